//! The round under way: its clock, and the member's own table.

use super::{live::LiveNight, own_table::OwnTable};
use crate::nights::{
    rules::{Kind, Status},
    text,
    ui::{clock::ClockFace, is_organiser},
};
use leptos::prelude::*;

#[component]
pub fn RoundPanel(live: LiveNight) -> impl IntoView {
    let clock = live.select(|night| night.clock);
    let planned = live.select(|night| night.planned_rounds);
    let is_open = live.select(|night| night.summary.status == Status::Open);
    let is_organiser = is_organiser();
    let is_shown = move || {
        let is_timed = live.round.get() > 0 || live.kind.get() == Kind::Casual && clock.get().has_started();
        is_timed && (live.is_current() || is_organiser && is_open.get())
    };
    let heading = move || match live.round.get() {
        0 => text::casual().to_owned(),
        round => text::round_of(round, planned.get()),
    };
    view! {
        <Show when=is_shown>
            <section class="panel stack round-panel">
                <div class="title-row">
                    <h2>{heading}</h2>
                    <ClockFace clock time=live.time />
                </div>
                <OwnTable live />
            </section>
        </Show>
    }
}
