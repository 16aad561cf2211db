//! What another feature needs to show a board on a page of its own.

pub use super::{board::Zoom, held::HeldGame, held_table::HeldTable, pages::replay_player};

use super::{board::ZoomButton, keeping::Locker, pixel::Toolbar};
use crate::ui::page::use_is_in_browser;
use leptos::prelude::*;

/// The game's look and the player's sound settings, without its ads or its offline copy.
#[component]
pub fn Screen(heading: String, back_to: String, zoom: Zoom, children: Children) -> impl IntoView {
    provide_context(Locker::open());
    // A board and its clock only work in the browser.
    let is_in_browser = use_is_in_browser();
    let mut children = Some(children);
    let content = move || is_in_browser.get().then(|| children.take().map(untrack));
    view! {
        <div class="pixel mines-lent">
            <Toolbar heading back_to><ZoomButton zoom /></Toolbar>
            {content}
        </div>
    }
    .into_any()
}
