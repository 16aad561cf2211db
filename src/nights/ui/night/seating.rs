//! The dialog that swaps seats in the latest round, or pairs the next one by hand.

use super::live::LiveNight;
use crate::{
    nights::{
        api::{pair_round, reseat_round},
        rules::{Draft, DraftTable, PlayerId, Spot},
        text::{self, desk},
    },
    ui::dialog::{DialogHead, dialog_for},
};
use leptos::prelude::*;

pub fn dialog(live: LiveNight, round: RwSignal<Option<u32>>) -> AnyView {
    let on_close = Callback::new(move |()| round.set(None));
    dialog_for(round, desk::seating(), "wide-dialog", move |round| view! { <Editor live round on_close /> }.into_any())
}

#[component]
fn Editor(live: LiveNight, round: u32, on_close: Callback<()>) -> impl IntoView {
    let is_new = round > live.round.get_untracked();
    let draft = RwSignal::new(Draft::of(&live.state.read_untracked(), round));
    let picked = RwSignal::new(None::<Spot>);
    let tap = move |spot: Spot| {
        let next_seat = draft.read_untracked().next_free_seat().filter(|_| is_new && matches!(spot, Spot::Bench(_)));
        match picked.get_untracked().or(next_seat) {
            Some(other) => {
                draft.write().swap(other, spot);
                picked.set(None);
            }
            None => picked.set(Some(spot)),
        }
    };
    let button = move |spot: Spot, player: Option<PlayerId>| {
        let empty = if matches!(spot, Spot::Bench(_)) { desk::sit_out() } else { desk::empty_seat() };
        view! {
            <button
                class="button seat"
                class:empty-seat=player.is_none()
                type="button"
                aria-pressed=move || (picked.get() == Some(spot)).to_string()
                on:click=move |_| tap(spot)
            >
                <bdi>{player.map_or_else(|| empty.to_owned(), |player| live.name(player))}</bdi>
            </button>
        }
    };
    let table = move |(table, DraftTable { number, seats }): (usize, DraftTable)| {
        let label = match seats.iter().flatten().count() {
            1 => text::bye().to_owned(),
            _ if is_new => text::table_number(table as u32 + 1),
            _ => number.map_or_else(|| desk::new_table().to_owned(), text::table_number),
        };
        let seats = seats.into_iter().enumerate().map(|(seat, player)| button(Spot::Seat { table, seat }, player));
        view! {
            <fieldset class="field">
                <legend class="field-label">{label}</legend>
                <div class="seats">{seats.collect_view()}</div>
            </fieldset>
        }
    };
    let bench = move || {
        let players = draft.get().bench.into_iter().map(Some).chain([None]);
        players.map(|player| button(Spot::Bench(player), player)).collect_view()
    };
    let save = move |_| {
        let tables = draft.read_untracked().seating();
        match is_new {
            true => live.send_then(pair_round(live.id, round, Some(tables)), move |_| on_close.run(())),
            false => live.send_then(reseat_round(live.id, round, tables), move |_| on_close.run(())),
        }
    };
    view! {
        <div class="stack seating" class:by-hand=is_new>
            <DialogHead title=text::round_number(round) on_close />
            <p class="muted">{if is_new { desk::by_hand_hint() } else { desk::swap_hint() }}</p>
            <div class="seating-tables">
                {move || draft.get().tables.into_iter().enumerate().map(table).collect_view()}
            </div>
            <fieldset class="field bench">
                <legend class="field-label">{desk::sitting_out()}</legend>
                <div class="seats">{bench}</div>
            </fieldset>
            <div class="actions dialog-foot">
                <button class="button primary" type="button" on:click=save>
                    {desk::save()}
                </button>
            </div>
        </div>
    }
}
