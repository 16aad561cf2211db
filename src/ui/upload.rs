//! A file of the visitor's, from the field that takes it to the server.

use super::icon::Icon;
use crate::base::{ApiError, ApiResult, page_visitor};
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

/// A file or a text, as `fetch` takes it.
#[derive(Clone)]
pub struct Upload {
    pub name: String,
    pub bytes: f64,
    body: JsValue,
}

impl Upload {
    pub fn of_text(text: &str) -> Self {
        Self { name: String::new(), bytes: text.len() as f64, body: text.into() }
    }

    fn of_field(field: &web_sys::HtmlInputElement) -> Option<Self> {
        let file = field.files()?.get(0)?;
        Some(Self { name: file.name(), bytes: file.size(), body: file.into() })
    }

    pub async fn send<T: DeserializeOwned>(self, address: String) -> ApiResult<T> {
        let (reply, _) = super::form::post_body(&address, &self.body, page_visitor::header_value()).await?;
        serde_json::from_str(&reply).map_err(|_| ApiError::internal())
    }
}

/// The field fills the zone, so the browser itself takes what is dropped on it.
#[component]
pub fn DropZone(label: &'static str, hint: &'static str, on_file: impl Fn(Upload) + 'static) -> impl IntoView {
    let chosen = RwSignal::new(None::<String>);
    let is_ready = super::page::use_is_in_browser();
    let take = move |event| {
        let field = event_target::<web_sys::HtmlInputElement>(&event);
        if let Some(upload) = Upload::of_field(&field) {
            chosen.set(Some(upload.name.clone()));
            // So that choosing the same file again, once mended, is a change too.
            field.set_value("");
            on_file(upload);
        }
    };
    view! {
        <label class="drop-zone">
            <Icon name="upload" />
            <strong>{label}</strong>
            <small>
                <bdi>{move || chosen.get().unwrap_or(hint.to_owned())}</bdi>
            </small>
            <input type="file" disabled=move || !is_ready.get() on:change=take />
        </label>
    }
}
