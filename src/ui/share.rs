//! Ways to hand one of this site's addresses to someone else.

use super::{icon::Icon, page::facts, toast::Toasts};
use crate::base::text;
use leptos::{html, prelude::*};
use leptos_router::location::Url;
use wasm_bindgen::JsCast;

/// The owner's public address, or else the browser's own once it runs.
fn use_origin() -> RwSignal<Option<String>> {
    let origin = RwSignal::new(facts().public_url.clone());
    Effect::new(move || {
        if origin.with_untracked(Option::is_none) {
            origin.set(window().location().origin().ok());
        }
    });
    origin
}

#[component]
pub fn CopyLink(#[prop(into)] path: Signal<String>, label: &'static str) -> impl IntoView {
    let origin = use_origin();
    let field = NodeRef::<html::Input>::new();
    let toasts = Toasts::get();
    let link = move || origin.get().unwrap_or_default() + &path.get();
    let copy = move |_| {
        let Some(field) = field.get_untracked() else { return };
        _ = field.focus();
        field.select();
        copy_selection(toasts, text::link_copied());
    };
    view! {
        <div class="copy-link">
            <input type="text" readonly=true aria-label=label value=link node_ref=field />
            <button class="button" type="button" on:click=copy>
                <Icon name="copy" />
                {text::copy_link()}
            </button>
        </div>
    }
}

/// Copies the old way: `navigator.clipboard` does not exist over plain HTTP, as on a club's own network.
pub fn copy_selection(toasts: Toasts, success: &'static str) {
    let is_copied = document().unchecked_into::<web_sys::HtmlDocument>().exec_command("copy").unwrap_or(false);
    if is_copied { toasts.succeed(success) } else { toasts.inform(text::copy_by_hand()) }
}

fn qr_address(origin: &str, path: &str) -> String {
    format!("/qr.svg?origin={}&path={}", Url::escape(origin), Url::escape(path))
}

/// For a poster.
#[component]
pub fn QrDownload(path: String, label: &'static str) -> impl IntoView {
    let origin = use_origin();
    view! {
        <a class="button" download="qr.svg" href=move || origin.get().map(|origin| qr_address(&origin, &path))>
            <Icon name="download" />
            {label}
        </a>
    }
}

#[component]
pub fn Qr(#[prop(into)] path: Signal<String>, label: &'static str) -> impl IntoView {
    let origin = use_origin();
    let picture = move || {
        let source = qr_address(&origin.get()?, &path.get());
        Some(view! { <img src=source alt=label /> })
    };
    let warning = move || {
        let is_unreachable = origin.read().as_deref().is_some_and(is_loopback);
        is_unreachable.then(|| view! { <figcaption>{text::loopback_only()}</figcaption> })
    };
    view! {
        <figure class="qr">
            <div>{picture}</div>
            {warning}
        </figure>
    }
}

fn is_loopback(origin: &str) -> bool {
    let authority = origin.split("://").nth(1).unwrap_or_default();
    let host = authority.split(':').next().unwrap_or_default();
    let is_number = host.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    authority.starts_with("[::1]")
        || host.rsplit('.').next() == Some("localhost")
        || is_number && (host.starts_with("127.") || host == "0.0.0.0")
}

#[cfg(test)]
mod tests {
    use super::is_loopback;

    #[test]
    fn only_this_machines_own_names_are_out_of_a_phones_reach() {
        for origin in ["http://localhost:3000", "http://club.localhost", "http://127.0.0.1:80", "http://[::1]:3000"] {
            assert!(is_loopback(origin), "{origin}");
        }
        for origin in ["http://192.168.1.20:3000", "https://127.club.example", "https://localhost.example"] {
            assert!(!is_loopback(origin), "{origin}");
        }
    }
}
