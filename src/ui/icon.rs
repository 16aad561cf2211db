use super::page::asset;
use leptos::{attr, prelude::*};

/// A decorative symbol of `public/icons.svg`.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            {from_sprite(&format!("icons.svg#{name}"))}
        </svg>
    }
}

/// Hydration writes an SVG element's plain attributes again, and a new `href` makes the browser copy the symbol anew.
pub fn from_sprite(symbol: &str) -> AnyView {
    view! { <use {..attr::href(asset(symbol))} /> }.into_any()
}
