//! A night's pages, with the race for the room, which `battle` runs.

use crate::{
    app::{
        api::{JoinRoomRace, StartRoomRace},
        text,
    },
    battle::{self, ui::RaceScreen},
    mines::{self, rules::Level},
    nights::{
        rules::NightId,
        ui::{NightPage, ScreenPage},
    },
    ui::{
        dialog::{DialogHead, dialog_for},
        form::{Choice, Form},
        loaded::in_browser,
    },
};
use leptos::{prelude::*, server_fn::ServerFn};

#[component]
pub fn Night() -> impl IntoView {
    view! { <NightPage race_launcher join_race=JoinRoomRace::PATH /> }
}

#[component]
pub fn Screen() -> impl IntoView {
    view! { <ScreenPage race_screen /> }
}

fn race_screen(token: String) -> AnyView {
    view! {
        <h1 class="visually-hidden">{text::room_race()}</h1>
        {in_browser(move || view! { <RaceScreen token=token.clone() /> }.into_any())}
    }
    .into_any()
}

fn race_launcher(night: NightId) -> AnyView {
    let is_open = RwSignal::new(None::<()>);
    let form = move |()| {
        let levels = Level::ALL.map(|level| (level.code(), mines::text::size(level.into()))).to_vec();
        view! {
            <DialogHead title=text::room_race() on_close=move || is_open.set(None) />
            <Form action=StartRoomRace::PATH class="stack">
                <p>{text::room_race_hint()}</p>
                <input type="hidden" name="night_id" value=night.to_string() />
                <Choice label=battle::text::level_label() name="level" options=levels chosen="medium".to_owned() />
                <button class="button primary">{text::open_room_race()}</button>
            </Form>
        }
        .into_any()
    };
    view! {
        <button class="button quiet" type="button" on:click=move |_| is_open.set(Some(()))>
            {text::room_race()}
        </button>
        {dialog_for(is_open, text::room_race(), "", form)}
    }
    .into_any()
}
