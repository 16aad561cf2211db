//! The stylesheet shows the fields that the chosen mode and timer call for. They carry no bounds, since
//! a hidden field that is invalid would block the form in silence.

use crate::{
    battle::{
        api::{BattleCreateForm, SoloStart},
        text,
    },
    links::{rules::Link, ui::RandomPicker},
    mines::{self, rules::Level},
    ui::{
        form::{Checkbox, Choice, Field, Form, typed},
        icon::Icon,
        page::facts,
    },
};
use leptos::{prelude::*, server_fn::ServerFn};

const CREATE: &str = BattleCreateForm::PATH;
const SOLO: &str = SoloStart::PATH;

fn typed_or(field: &str, default: &str) -> String {
    typed(CREATE, field).unwrap_or_else(|| default.to_owned())
}

#[component]
pub fn CreateForm(link: Option<Link>) -> impl IntoView {
    let sizes = vec![("2", "2"), ("3", "3"), ("4", "4")];
    let race_sizes = ["2", "3", "4", "8", "16", "32"].map(|size| (size, size)).to_vec();
    let visibilities = vec![("public", text::public()), ("private", text::private())];
    view! {
        <Form action=CREATE class="stack battle-create">
            <ModeFields link />
            <TitleField action=CREATE />
            <div class="for-chronos">
                <Choice
                    label=text::players_label()
                    name="max_players"
                    options=sizes
                    chosen=typed_or("max_players", "2")
                />
            </div>
            <div class="for-race">
                <Choice
                    label=text::racers_label()
                    name="max_racers"
                    options=race_sizes
                    chosen=typed_or("max_racers", "4")
                />
                <Checkbox
                    name="host_watches"
                    label=text::host_watches()
                    checked=typed(CREATE, "host_watches").is_some()
                />
            </div>
            <TimerFields action=CREATE />
            <div>
                <Choice
                    label=text::visibility_label()
                    name="visibility"
                    options=visibilities
                    chosen=typed_or("visibility", "public")
                />
                <p class="battle-hint">{text::visibility_hint()}</p>
                <div class="for-public">
                    <Checkbox
                        name="hide_scores"
                        label=text::hide_scores()
                        checked=typed(CREATE, "hide_scores").is_some()
                    />
                </div>
            </div>
            <button class="button primary large" type="submit">
                <Icon name="swords" />
                {text::create()}
            </button>
        </Form>
    }
}

#[component]
pub fn SoloForm(#[prop(into)] on_done: Callback<String>) -> impl IntoView {
    view! {
        <Form action=SOLO on_done class="stack">
            <TitleField action=SOLO />
            <TimerFields action=SOLO />
            <button class="button primary large" type="submit">
                <Icon name="play" />
                {text::start_chrono()}
            </button>
        </Form>
    }
}

#[component]
fn ModeFields(link: Option<Link>) -> impl IntoView {
    let modes = vec![("standalone", text::free_for_all()), ("pve_link", text::pve()), ("mines_race", text::race())];
    let criteria = vec![
        ("duration", text::duration()),
        ("fastest", text::fastest()),
        ("links", text::links()),
        ("mix", text::mix()),
    ];
    let levels = Level::ALL.map(|level| (level.code(), mines::text::size(level.into()))).to_vec();
    let mode = typed_or("mode", if link.is_some() { "pve_link" } else { "standalone" });
    let chosen = RwSignal::new(link);
    let named =
        move || chosen.read().as_ref().map_or_else(|| text::no_link_yet().to_owned(), |link| link.title.clone());
    view! {
        <Choice label=text::mode_label() name="mode" options=modes chosen=mode />
        <div class="for-standalone">
            <Choice
                label=text::criterion_label()
                name="criterion"
                options=criteria
                chosen=typed_or("criterion", "duration")
            />
            <p class="battle-hint">{text::criterion_hint()}</p>
        </div>
        <div class="for-pve">
            <input
                type="hidden"
                name="link_id"
                disabled=move || chosen.read().is_none()
                value=move || chosen.read().as_ref().map(|link| link.id.to_string())
            />
            <p class="notice" aria-live="polite">
                <Icon name="link" />
                <bdi>{named}</bdi>
            </p>
            <RandomPicker chosen />
            <p class="battle-hint">{text::pve_hint()} " " <a href="/links">{text::browse_register()}</a></p>
        </div>
        <div class="for-race">
            <Choice label=text::level_label() name="level" options=levels chosen=typed_or("level", "easy") />
            <p class="battle-hint">{text::race_hint()}</p>
        </div>
    }
}

#[component]
fn TitleField(action: &'static str) -> impl IntoView {
    view! {
        <Field label=text::title_label()>
            <input
                type="text"
                name="title"
                value=typed(action, "title")
                placeholder=text::title_example()
                autocomplete="off"
                dir="auto"
            />
        </Field>
    }
}

#[component]
fn TimerFields(action: &'static str) -> impl IntoView {
    let typed_or = move |field, default: &str| typed(action, field).unwrap_or_else(|| default.to_owned());
    let timers =
        vec![("default", text::timer_default()), ("fixed", text::timer_fixed()), ("range", text::timer_range())];
    view! {
        <div class="battle-timer">
            <Choice label=text::timer_label() name="timer" options=timers chosen=typed_or("timer", "default") />
            <p class="battle-hint">{text::timer_default_hint(&text::length(facts().default_timer_seconds))}</p>
            <div class="battle-bounds">
                <Field label=text::minutes_label() hint=text::minutes_hint()>
                    <input type="number" step="any" name="minutes" value=typed_or("minutes", "20") />
                </Field>
                <Field label=text::up_to_label() hint=text::up_to_hint()>
                    <input type="number" step="any" name="up_to_minutes" value=typed_or("up_to_minutes", "30") />
                </Field>
            </div>
        </div>
    }
}
