//! How a race's host gets to its projector view.

use super::live::LiveBattle;
use crate::{
    battle::{api, text},
    ui::{icon::Icon, share::CopyLink},
};
use leptos::prelude::*;

fn use_screen_page(live: LiveBattle) -> Memo<Option<String>> {
    live.select(|state| state.player_view.as_ref()?.screen_token.as_ref().map(api::screen_page))
}

#[component]
pub fn ProjectorPanel(live: LiveBattle) -> impl IntoView {
    let page = use_screen_page(live);
    let panel = |path: String| {
        let href = path.clone();
        view! {
            <section class="panel stack">
                <h2>{text::projector()}</h2>
                <p class="muted">{text::projector_hint()}</p>
                <CopyLink path label=text::projector_link() />
                <a class="button" href=href target="_blank">
                    <Icon name="eye" />
                    {text::open_projector()}
                </a>
            </section>
        }
    };
    move || page.get().map(panel)
}

/// Beside the board of a host who plays.
#[component]
pub fn ProjectorButton(live: LiveBattle) -> impl IntoView {
    let page = use_screen_page(live);
    move || {
        page.get().map(|href| {
            view! {
                <a class="button" href=href target="_blank">
                    {text::screen()}
                </a>
            }
        })
    }
}
