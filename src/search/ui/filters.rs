//! Where the filters stand: in a sidebar, or on a phone in a bar and a bottom sheet.

use super::{
    controls::{ColorToggles, FormatChoice, ManaSlider, RarityToggles, Switch},
    state::SearchState,
};
use crate::{
    base::text::close,
    cards::text::rarity,
    search::{rules::Filters, text},
    ui::{
        dialog::{CloseButton, Dialog},
        icon::Icon,
    },
};
use leptos::prelude::*;

#[component]
pub fn Sidebar(state: SearchState) -> impl IntoView {
    view! {
        <aside class="search-sidebar panel stack wide-only" aria-label=text::filters()>
            <p class="kicker" aria-hidden="true">
                {text::filters()}
            </p>
            <AllControls state />
            <Reset state />
        </aside>
    }
}

fn only(filters: &mut Filters) -> &mut bool {
    &mut filters.only
}

fn all_printings(filters: &mut Filters) -> &mut bool {
    &mut filters.all_printings
}

#[component]
fn AllControls(state: SearchState) -> impl IntoView {
    view! {
        <div>
            <p class="field-label" aria-hidden="true">
                {text::colors()}
            </p>
            <ColorToggles state />
            <Switch state label=text::only_these() field=only />
        </div>
        <ManaSlider state />
        <RarityToggles state />
        <div class="format-and-printings">
            <FormatChoice state />
            <Switch state label=text::all_printings() field=all_printings />
        </div>
    }
}

#[component]
fn Reset(state: SearchState) -> impl IntoView {
    view! {
        <button class="button" type="button" on:click=move |_| state.filter(|filters| *filters = Filters::default())>
            {text::reset()}
        </button>
    }
}

/// What the sheet was opened for.
#[derive(Clone, Copy)]
enum SheetContent {
    Mana,
    Rarity,
    All,
}

impl SheetContent {
    /// What its chip says beside its name, when it filters anything.
    fn summary(self, filters: &Filters) -> Option<String> {
        match self {
            Self::Mana => filters.limits_mana().then(|| text::mana_range(filters.min_mana, filters.max_mana)),
            Self::Rarity => (!filters.rarities.is_empty()).then(|| filters.rarities.len().to_string()),
            Self::All => (filters.count() > 0).then(|| filters.count().to_string()),
        }
    }
}

#[component]
pub fn FilterBar(state: SearchState) -> impl IntoView {
    let opened = RwSignal::new(None::<SheetContent>);
    let chip = move |part: SheetContent, label: &'static str| {
        let summary = move || part.summary(&state.filters()).map(|summary| view! { <b>{summary}</b> });
        let is_all = matches!(part, SheetContent::All);
        view! {
            <button
                class="chip"
                class:drops=!is_all
                type="button"
                aria-haspopup="dialog"
                on:click=move |_| opened.set(Some(part))
            >
                {is_all.then(|| view! { <Icon name="sliders" /> })}
                <span>{label}</span>
                {summary}
            </button>
        }
    };
    view! {
        <div class="filter-bar narrow-only">
            <ColorToggles state />
            <div class="filter-chips">
                {chip(SheetContent::Mana, text::mana_value())} {chip(SheetContent::Rarity, rarity())}
                {chip(SheetContent::All, text::filters())}
            </div>
        </div>
        <Sheet state opened />
    }
}

#[component]
fn Sheet(state: SearchState, opened: RwSignal<Option<SheetContent>>) -> impl IntoView {
    let show = move || {
        let has_failed = state.failure.read().is_some();
        let total = state.with_loaded(|loaded| loaded.list.total).filter(|_| !has_failed);
        total.map_or_else(|| close().to_owned(), |total| text::show(&text::results(total)))
    };
    let content = move |part: SheetContent| {
        let controls = match part {
            SheetContent::Mana => view! { <ManaSlider state /> }.into_any(),
            SheetContent::Rarity => view! { <RarityToggles state /> }.into_any(),
            SheetContent::All => view! { <AllControls state /> }.into_any(),
        };
        view! {
            <div class="stack">{controls}</div>
            <div class="filter-sheet-foot">
                {matches!(part, SheetContent::All).then(|| view! { <Reset state /> })}
                <button class="button primary" type="button" on:click=move |_| opened.set(None)>
                    {show}
                </button>
            </div>
        }
    };
    let is_open = Signal::derive(move || opened.get().is_some());
    view! {
        <Dialog is_open on_close=move || opened.set(None) label=text::filters() class="filter-sheet">
            <div class="filter-sheet-head">
                <h2>{text::filters()}</h2>
                <CloseButton on_close=move || opened.set(None) />
            </div>
            {move || opened.get().map(content)}
        </Dialog>
    }
}
