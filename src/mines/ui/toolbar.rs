use super::HOME;
use crate::mines::text;
use leptos::prelude::*;

#[component]
pub fn BackButton(to: &'static str, label: &'static str) -> impl IntoView {
    // The variation selector keeps phones from drawing the arrow as an emoji.
    view! {
        <a class="pixel-button pixel-back" href=to aria-label=label title=label>
            "◀\u{fe0e}"
        </a>
    }
}

/// The bar of every page but the game's home.
#[component]
pub fn Toolbar(heading: String) -> impl IntoView {
    view! {
        <header class="pixel-toolbar">
            <BackButton to=HOME label=text::back_to_menu() />
            <h1>{heading}</h1>
        </header>
    }
}

/// An emoji that only decorates the words beside it.
#[component]
pub fn Emoji(symbol: &'static str) -> impl IntoView {
    view! {
        <span class="pixel-emoji" aria-hidden="true">
            {symbol}
        </span>
    }
}
