//! The page at `/nights`.

use super::{
    is_organiser,
    plan_form::plan_form,
    summary::{lines, phase_badge},
};
use crate::{
    nights::{
        api::{CALENDAR, list_nights},
        rules::{Attendee, NightList, NightSummary, Phase},
        text::{self, desk, seasons},
    },
    ui::{
        dialog::{DialogHead, dialog_for},
        icon::Icon,
        loaded::{Empty, Loaded},
        page::use_query,
        rows::rows_panel,
        share::CopyLink,
    },
};
use leptos::prelude::*;
use leptos_meta::Title;

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
struct ListQuery {
    page: Option<u32>,
}

#[component]
pub fn NightsPage() -> impl IntoView {
    let query = use_query::<ListQuery>();
    let page = Memo::new(move |_| query.read().page.unwrap_or(1).max(1));
    let loaded = Resource::new(move || Some(page.get()), list_nights);
    let planning = RwSignal::new(None::<()>);
    let subscribing = RwSignal::new(None::<()>);
    let plan_button = is_organiser().then(|| {
        view! {
            <button class="button primary" type="button" on:click=move |_| planning.set(Some(()))>
                <Icon name="plus" />
                {desk::plan_night()}
            </button>
        }
    });
    view! {
        <Title text=text::nights() />
        <div class="stack reading-page">
            <header class="title-row">
                <h1>{text::nights()}</h1>
                <div class="actions">
                    {plan_button} <a class="button" href="/nights/seasons">
                        <Icon name="trophy" />
                        {seasons::season()}
                    </a> <button class="button" type="button" on:click=move |_| subscribing.set(Some(()))>
                        <Icon name="calendar" />
                        {text::calendar()}
                    </button>
                </div>
            </header>
            <Loaded from=loaded children=move |list| nights(list, page.get_untracked()) />
        </div>
        {dialog_for(
            planning,
            desk::plan_night(),
            "",
            move |()| plan_form(None, Callback::new(move |()| planning.set(None))),
        )}
        {dialog_for(subscribing, text::calendar(), "", move |()| subscription(subscribing))}
    }
}

fn nights(NightList { upcoming, past, has_more }: NightList, page: u32) -> impl IntoView {
    let hint = if is_organiser() { text::nothing_planned_for_organiser() } else { text::nothing_planned_hint() };
    let nothing = upcoming.is_empty().then(|| {
        view! {
            <Empty icon="calendar" title=text::nothing_planned()>
                <p>{hint}</p>
            </Empty>
        }
    });
    let link = |page: u32, label| {
        view! {
            <a class="button" href=format!("/nights?page={page}")>
                {label}
            </a>
        }
    };
    view! {
        {nothing}
        {rows_panel(text::upcoming(), upcoming.into_iter().filter(|_| page == 1).map(|(night, own)| row(night, own)))}
        {rows_panel(text::past(), past.into_iter().map(|night| row(night, None)))}
        <div class="actions">
            {(page > 1).then(|| link(page - 1, text::newer()))} {has_more.then(|| link(page + 1, text::older()))}
        </div>
    }
}

fn row(night: NightSummary, own: Option<Attendee>) -> impl IntoView {
    let own = own.filter(|_| night.phase != Phase::Cancelled).map(|own| text::own_answer(&own));
    view! {
        <li class="night-row">
            {lines(&night)} {phase_badge(night.phase).filter(|_| night.phase != Phase::Over)}
            {own.map(|own| view! { <span class="badge">{own}</span> })}
        </li>
    }
}

fn subscription(is_open: RwSignal<Option<()>>) -> AnyView {
    view! {
        <div class="stack">
            <DialogHead title=text::calendar() on_close=move || is_open.set(None) />
            <p>{text::calendar_hint()}</p>
            <CopyLink path=CALENDAR.to_owned() label=text::calendar_address() />
            <a class="button" href=CALENDAR download="nights.ics">
                <Icon name="download" />
                {text::download_calendar()}
            </a>
        </div>
    }
    .into_any()
}
