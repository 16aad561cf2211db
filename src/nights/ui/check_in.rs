//! The page that the screen's QR code opens. It works before the wasm has loaded.

use super::summary::lines;
use crate::{
    nights::{
        api::{CheckIn, night_with_code},
        rules::NightSummary,
        text,
    },
    ui::{
        form::{Field, Form, typed},
        invitation::for_members,
        loaded::Loaded,
        page::use_query,
    },
};
use leptos::{prelude::*, server_fn::ServerFn};

#[derive(Default, PartialEq, serde::Deserialize)]
struct CheckInQuery {
    code: Option<String>,
}

#[component]
pub fn CheckInPage() -> impl IntoView {
    for_members("calendar", text::check_in_title(), text::check_in_pitch(), || {
        let form = match use_query::<CheckInQuery>().read_untracked().code.clone() {
            Some(code) => scanned(code),
            None => view! { <CodeForm /> }.into_any(),
        };
        view! {
            <div class="narrow-page">
                <h1>{text::check_in_title()}</h1>
                {form}
            </div>
        }
    })
}

fn scanned(code: String) -> AnyView {
    let code = StoredValue::new(code);
    let night = Resource::new(move || code.get_value(), night_with_code);
    let form = move |night: NightSummary| {
        view! {
            <Form action=CheckIn::PATH class="panel stack">
                {lines(&night)}
                <input type="hidden" name="code" value=code.get_value() />
                <button class="button primary large">{text::check_in()}</button>
            </Form>
        }
    };
    view! { <Loaded from=night children=form /> }.into_any()
}

#[component]
pub fn CodeForm() -> impl IntoView {
    view! {
        <Form action=CheckIn::PATH class="inline-form">
            <Field label=text::code()>
                <input
                    name="code"
                    required
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    value=typed(CheckIn::PATH, "code")
                />
            </Field>
            <button class="button primary">{text::check_in()}</button>
        </Form>
    }
}
