//! What another feature needs to show a board on a page of its own.

pub use super::{board::Zoom, remote_game::RemoteGame, remote_panel::RemoteGamePanel, review::review_of};

use super::{board::ZoomButton, pixel::Toolbar, storage::ProgressStorage};
use crate::ui::page::use_is_in_browser;
use leptos::prelude::*;

/// The game's look and the player's sound settings, without its ads or its offline copy.
#[component]
pub fn EmbeddedScreen(heading: String, back_to: String, zoom: Zoom, children: Children) -> impl IntoView {
    provide_context(ProgressStorage::open());
    // A board and its clock only work in the browser.
    let is_in_browser = use_is_in_browser();
    let mut children = Some(children);
    let content = move || is_in_browser.get().then(|| children.take().map(untrack));
    view! {
        <div class="pixel mines-embedded">
            <Toolbar heading back_to>
                <ZoomButton zoom />
            </Toolbar>
            {content}
        </div>
    }
}
