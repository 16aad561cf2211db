//! Where the filters stand: in a sidebar, or on a phone in a bar and a bottom sheet.

use super::{
    controls::{ColorToggles, FormatChoice, ManaSlider, RarityToggles, Switch},
    finder::Finder,
};
use crate::{
    base::text::close,
    cards::text::rarity,
    search::{rules::Filters, text},
    ui::{dialog::Dialog, icon::Icon},
};
use leptos::prelude::*;

#[component]
pub fn Sidebar(finder: Finder) -> impl IntoView {
    view! {
        <aside class="search-sidebar panel stack wide-only" aria-label=text::filters()>
            <p class="kicker" aria-hidden="true">{text::filters()}</p>
            <AllControls finder />
            <Reset finder />
        </aside>
    }
    .into_any()
}

fn only(filters: &mut Filters) -> &mut bool {
    &mut filters.only
}

fn all_printings(filters: &mut Filters) -> &mut bool {
    &mut filters.all_printings
}

#[component]
fn AllControls(finder: Finder) -> impl IntoView {
    view! {
        <div>
            <p class="field-label" aria-hidden="true">{text::colors()}</p>
            <ColorToggles finder />
            <Switch finder label=text::only_these() field=only />
        </div>
        <ManaSlider finder />
        <RarityToggles finder />
        <div class="format-and-printings">
            <FormatChoice finder />
            <Switch finder label=text::all_printings() field=all_printings />
        </div>
    }
    .into_any()
}

#[component]
fn Reset(finder: Finder) -> impl IntoView {
    view! {
        <button class="button" type="button" on:click=move |_| finder.filter(|filters| *filters = Filters::default())>
            {text::reset()}
        </button>
    }
}

/// What the sheet was opened for.
#[derive(Clone, Copy)]
enum Part {
    Mana,
    Rarity,
    All,
}

impl Part {
    /// What its chip says beside its name, when it filters anything.
    fn summary(self, filters: &Filters) -> Option<String> {
        match self {
            Self::Mana => filters.limits_mana().then(|| text::mana_range(filters.least_mana, filters.most_mana)),
            Self::Rarity => (!filters.rarities.is_empty()).then(|| filters.rarities.len().to_string()),
            Self::All => (filters.count() > 0).then(|| filters.count().to_string()),
        }
    }
}

#[component]
pub fn FilterBar(finder: Finder) -> impl IntoView {
    let opened = RwSignal::new(None::<Part>);
    let chip = move |part: Part, label: &'static str| {
        let summary = move || part.summary(&finder.filters()).map(|summary| view! { <b>{summary}</b> });
        view! {
            <button class="chip" type="button" aria-haspopup="dialog" on:click=move |_| opened.set(Some(part))>
                {matches!(part, Part::All).then(|| view! { <Icon name="sliders" /> })}
                <span>{label}</span>
                {summary}
            </button>
        }
    };
    view! {
        <div class="filter-bar narrow-only">
            <ColorToggles finder />
            <div class="filter-chips">
                {chip(Part::Mana, text::mana())}
                {chip(Part::Rarity, rarity())}
                {chip(Part::All, text::filters())}
            </div>
        </div>
        <Sheet finder opened />
    }
    .into_any()
}

#[component]
fn Sheet(finder: Finder, opened: RwSignal<Option<Part>>) -> impl IntoView {
    let show = move || {
        let has_failed = finder.failure.read().is_some();
        let total = finder.with_found(|found| found.list.total).filter(|_| !has_failed);
        total.map_or_else(|| close().to_owned(), |total| text::show(&text::results(total)))
    };
    let content = move |part: Part| {
        let controls = match part {
            Part::Mana => view! { <ManaSlider finder /> }.into_any(),
            Part::Rarity => view! { <RarityToggles finder /> }.into_any(),
            Part::All => view! { <AllControls finder /> }.into_any(),
        };
        view! {
            <div class="stack">{controls}</div>
            <div class="filter-sheet-foot">
                {matches!(part, Part::All).then(|| view! { <Reset finder /> })}
                <button class="button primary" type="button" on:click=move |_| opened.set(None)>{show}</button>
            </div>
        }
    };
    let is_open = Signal::derive(move || opened.get().is_some());
    view! {
        <Dialog is_open on_close=move || opened.set(None) label=text::filters() class="filter-sheet">
            <div class="filter-sheet-head">
                <h2>{text::filters()}</h2>
                <button class="icon-button" type="button" aria-label=close() on:click=move |_| opened.set(None)>
                    <Icon name="close" />
                </button>
            </div>
            {move || opened.get().map(content)}
        </Dialog>
    }
    .into_any()
}
