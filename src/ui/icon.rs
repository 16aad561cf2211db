use super::page::asset;
use leptos::prelude::*;

/// A decorative symbol of `public/icons.svg`.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=asset(&format!("icons.svg#{name}")) />
        </svg>
    }
}
