//! What anyone may read of a night.

use crate::nights::{
    api::page_of,
    rules::{NightSummary, Phase},
    text,
};
use leptos::prelude::*;

pub fn phase_badge(phase: Phase) -> Option<AnyView> {
    let class = if phase == Phase::UnderWay { "badge live" } else { "badge" };
    text::phase(phase).map(|name| view! { <span class=class>{name}</span> }.into_any())
}

/// Its title as a link, then when, where and what.
pub fn lines(night: &NightSummary) -> AnyView {
    view! {
        <div class="night-lines">
            <a href=page_of(night.night_id)>
                <bdi>{night.plan.title.clone()}</bdi>
            </a>
            <span>{text::when_and_where(night)}</span>
            <small class="muted">{text::terms(night)}</small>
        </div>
    }
    .into_any()
}
