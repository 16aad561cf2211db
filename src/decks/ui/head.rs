//! A deck's name, format and figures, and what is done to it as a whole.

use super::{
    color_symbols,
    open_deck::{DeckDialog, OpenDeck},
    sharing::CopyDeck,
    tabs::{Tab, Tabs},
    verdict_label,
};
use crate::{
    cards::{text::local_name, ui::CardPicture},
    decks::{
        api::describe_deck,
        rules::{DeckEntry, Zone},
        text::{self, borrowing, workshop},
    },
    entries::{
        text::{cards, cost},
        ui::Select,
    },
    ui::icon::Icon,
};
use leptos::prelude::*;
use leptos_meta::Title;

/// Two oathbreakers and their spells. More are a mistake, which the list shows.
const COMMANDERS_SHOWN: usize = 4;

#[component]
pub fn DeckHeader(open: OpenDeck, tabs: Tabs) -> impl IntoView {
    let name = open.part(|deck| deck.summary.name.clone());
    let commanders = open.part(|deck| {
        let commanders = deck.entries.iter().filter(|entry| entry.zone == Zone::Commander);
        commanders.take(COMMANDERS_SHOWN).cloned().collect::<Vec<_>>()
    });
    let portrait = move |DeckEntry { id, card, look, .. }| {
        let name = local_name(&card.name, &card.french_name).to_owned();
        look.map(|look| {
            view! {
                <button
                    type="button"
                    aria-haspopup="dialog"
                    aria-label=name
                    on:click=move |_| open.chosen.set(Some(id))
                >
                    <CardPicture face=look.face image=look.image />
                </button>
            }
        })
    };
    let byline = move || {
        let led_by =
            commanders.get().into_iter().map(|entry| local_name(&entry.card.name, &entry.card.french_name).to_owned());
        let deck = open.deck.read();
        let about = (!open.is_yours).then(|| [text::format_of(&deck.summary.format), text::by(&deck.owner)]);
        led_by.chain(about.into_iter().flatten()).collect::<Vec<_>>().join(" · ")
    };
    let actions = if open.is_yours {
        view! { <OwnerActions open /> }.into_any()
    } else {
        view! {
            {opener(open, DeckDialog::Compare, "compare", workshop::compare())}
            {opener(open, DeckDialog::Share, "upload", text::export())}
            <CopyDeck open />
        }
        .into_any()
    };
    view! {
        {move || view! { <Title text=name.get() /> }}
        <header class="deck-head">
            <div class="deck-portraits" hidden=move || commanders.read().is_empty()>
                {move || commanders.get().into_iter().map(portrait).collect_view()}
            </div>
            <div class="deck-title">
                <h1>
                    <bdi>{name}</bdi>
                </h1>
                <bdi class="muted">{byline}</bdi>
                <Facts open tabs />
            </div>
            <div class="actions deck-actions">{actions}</div>
        </header>
    }
}

#[component]
fn Facts(open: OpenDeck, tabs: Tabs) -> impl IntoView {
    let deck = open.deck;
    let unpriced = move || {
        let count = deck.read().cost.unpriced;
        (count > 0).then(|| view! { <small class="muted">{text::unpriced(count)}</small> })
    };
    let colors = open.part(|deck| deck.summary.colors.clone());
    let verdict = open.part(|deck| (deck.verdict, deck.summary.format.clone()));
    let is_empty = open.part(|deck| deck.entries.is_empty());
    let ownership = open.part(|deck| {
        let needs = deck.needs.as_ref()?;
        Some(match needs.missing {
            missing @ 1.. if deck.is_yours && deck.summary.is_built => {
                borrowing::built_but_short(&cards(missing.into()))
            }
            missing => text::owned_summary(needs.needed - missing, needs.needed),
        })
    });
    view! {
        <p class="deck-facts">
            <span>{move || cards(deck.read().summary.cards.into())}</span>
            <span class="price" title=text::cost_hint()>
                {move || cost(deck.read().cost)}
            </span>
            {unpriced}
            {move || color_symbols(&colors.get())}
        </p>
        <p class="deck-conclusions" hidden=is_empty>
            <button type="button" hidden=move || verdict.read().1.is_empty() on:click=move |_| tabs.show(Tab::Tuning)>
                {move || verdict.with(|(verdict, format)| verdict_label(*verdict, format))}
            </button>
            <button type="button" hidden=move || deck.read().needs.is_none() on:click=move |_| tabs.show(Tab::Shopping)>
                {ownership}
            </button>
            {open.is_yours.then(|| view! { <BuiltSwitch open /> })}
        </p>
    }
}

#[component]
fn BuiltSwitch(open: OpenDeck) -> impl IntoView {
    let is_built = move || {
        open.writes.track_failures();
        open.deck.read().summary.is_built
    };
    let choose = move |event| {
        let is_built = event_target_checked(&event);
        open.writes
            .send(format!("built {is_built}"), move |_| describe_deck(open.id, None, None, None, Some(is_built)));
    };
    let input = NodeRef::<leptos::html::Input>::new();
    Effect::new(move || _ = input.get().inspect(|input| input.set_checked(is_built())));
    view! {
        <label class="checkbox" title=borrowing::built_hint()>
            <input type="checkbox" checked=untrack(is_built) node_ref=input on:change=choose />
            <span>{borrowing::built()}</span>
        </label>
    }
}

#[component]
fn OwnerActions(open: OpenDeck) -> impl IntoView {
    let OpenDeck { id, writes, .. } = open;
    let saved = Signal::from(open.part(|deck| deck.summary.format.clone()));
    let on_choose = Callback::new(move |code: String| {
        writes.send(code.clone(), move |_| describe_deck(id, None, Some(code), None, None));
    });
    view! {
        <Select label=text::format_label() options=text::formats() saved on_choose writes />
        {opener(open, DeckDialog::Rename, "edit", text::rename())}
        {opener(open, DeckDialog::Text, "text", workshop::edit_as_text())}
        {opener(open, DeckDialog::Compare, "compare", workshop::compare())}
        {opener(open, DeckDialog::Share, "upload", text::share())}
        {opener(open, DeckDialog::Delete, "trash", text::delete())}
    }
}

fn opener(open: OpenDeck, dialog: DeckDialog, icon: &'static str, label: &'static str) -> AnyView {
    view! {
        <button
            class="icon-button"
            type="button"
            aria-haspopup="dialog"
            aria-label=label
            title=label
            on:click=move |_| open.asked.set(Some(dialog))
        >
            <Icon name=icon />
        </button>
    }
    .into_any()
}
