//! The ways into a battle. All of them work before the wasm has loaded.

use crate::{
    battle::{
        api::{BattleCreateForm, BattleJoin},
        rules::{BattleId, JoinCode},
        text,
    },
    ui::{
        form::{Choice, Field, Form, typed},
        icon::Icon,
        page::{through, use_here},
    },
};
use leptos::{prelude::*, server_fn::ServerFn};
use leptos_router::hooks::use_query_map;

const CREATE: &str = <BattleCreateForm as ServerFn>::PATH;
const JOIN: &str = <BattleJoin as ServerFn>::PATH;

/// The code of the invitation link that led here.
fn use_invited_code() -> Memo<Option<String>> {
    let query = use_query_map();
    Memo::new(move |_| query.with(|query| query.get_str("code").and_then(JoinCode::parse)).map(|code| code.0))
}

#[component]
pub fn JoinPanel() -> impl IntoView {
    let (invited, refused) = (use_invited_code(), typed(JOIN, "join_code"));
    let code = move || refused.clone().or(invited.get());
    let heading = move || invited.get().map_or_else(|| text::join_heading().to_owned(), |code| text::invited(&code));
    view! {
        <section class="panel stack" class:battle-invited=move || invited.read().is_some()>
            <h2>{heading}</h2>
            <Form action=JOIN class="battle-join">
                <Field label=text::join_code()>
                    <input
                        type="text"
                        name="join_code"
                        value=code
                        required=true
                        placeholder="ABC234"
                        autocomplete="off"
                        autocapitalize="characters"
                        spellcheck="false"
                    />
                </Field>
                <button class="button primary" type="submit">{text::join()}</button>
            </Form>
        </section>
    }
    .into_any()
}

#[component]
pub fn TakeSeatForm(battle_id: BattleId) -> impl IntoView {
    let id = battle_id.to_string();
    view! {
        <Form action=JOIN class="stack">
            <input type="hidden" name="battle_id" value=id />
            <button class="button primary large" type="submit">{text::take_seat()}</button>
        </Form>
    }
}

fn kept(field: &str, default: &str) -> String {
    typed(CREATE, field).unwrap_or_else(|| default.to_owned())
}

#[component]
pub fn CreatePanel(default_seconds: u32) -> impl IntoView {
    let criteria = vec![("duration", text::duration()), ("fastest", text::fastest())];
    let sizes = vec![("2", "2"), ("3", "3"), ("4", "4")];
    let visibilities = vec![("public", text::public()), ("private", text::private())];
    view! {
        <section class="panel stack">
            <h2>{text::create_heading()}</h2>
            <Form action=CREATE class="stack battle-create">
                <Field label=text::title_label()>
                    <input type="text" name="title" value=kept("title", "") placeholder=text::title_example() autocomplete="off" />
                </Field>
                <div>
                    <Choice label=text::criterion_label() name="criterion" options=criteria chosen=kept("criterion", "duration") />
                    <p class="battle-hint">{text::criterion_hint()}</p>
                </div>
                <Choice label=text::players_label() name="max_players" options=sizes chosen=kept("max_players", "2") />
                <div>
                    <Choice
                        label=text::visibility_label()
                        name="visibility"
                        options=visibilities
                        chosen=kept("visibility", "public")
                    />
                    <p class="battle-hint">{text::visibility_hint()}</p>
                </div>
                <TimerFields default_seconds />
                <button class="button primary large" type="submit"><Icon name="swords" />{text::create()}</button>
            </Form>
        </section>
    }
    .into_any()
}

/// The stylesheet shows the fields that the choice calls for. They carry no bounds, since a hidden
/// field that is invalid would block the form in silence.
#[component]
fn TimerFields(default_seconds: u32) -> impl IntoView {
    let timers =
        vec![("default", text::timer_default()), ("fixed", text::timer_fixed()), ("range", text::timer_range())];
    let default_hint = text::timer_default_hint(&text::length(default_seconds));
    view! {
        <div class="battle-timer">
            <Choice label=text::timer_label() name="timer" options=timers chosen=kept("timer", "default") />
            <p class="battle-hint">{default_hint}</p>
            <div class="battle-bounds">
                <Field label=text::minutes_label() hint=text::minutes_hint().to_owned()>
                    <input type="number" step="any" name="minutes" value=kept("minutes", "20") />
                </Field>
                <Field label=text::up_to_label() hint=text::up_to_hint().to_owned()>
                    <input type="number" step="any" name="up_to_minutes" value=kept("up_to_minutes", "30") />
                </Field>
            </div>
        </div>
    }
    .into_any()
}

#[component]
pub fn GuestPanel() -> impl IntoView {
    let invited = use_invited_code();
    let hint = move || invited.get().map_or_else(|| text::guest_hint().to_owned(), |code| text::guest_invited(&code));
    view! {
        <section class="panel stack">
            <h2>{text::guest_heading()}</h2>
            <p>{hint}</p>
            <SignInLinks />
        </section>
    }
}

#[component]
pub fn SignInLinks() -> impl IntoView {
    let here = use_here();
    let sign_in = move || through("/sign-in", &here.get());
    let sign_up = move || through("/sign-up", &here.get());
    view! {
        <div class="actions">
            <a class="button primary" href=sign_in>{text::sign_in_to_play()}</a>
            <a class="button" href=sign_up>{text::sign_up_to_play()}</a>
        </div>
    }
}
