//! The ways into a deck: its slide-over, and a card's page or a search's result.

use super::{
    open_deck::{DeckDialog, OpenDeck},
    tools::UndoInDeck,
};
use crate::{
    cards::rules::view::CardHit,
    collection::ui::CardPicker,
    decks::{
        api::{add_to_deck, create_deck, list_decks, list_decks_with_card, page_of},
        rules::{DeckId, DeckSummary, DeckWithCard, Zone},
        text,
    },
    entries::{
        rules::QUANTITY_MAX,
        text::{add_cards, cards},
        ui::WriteQueue,
    },
    ui::{
        dialog::{Dialog, DialogHead},
        form::{Field, SelectField},
        icon::Icon,
        task::Task,
    },
};
use leptos::{ev::SubmitEvent, prelude::*};
use uuid::Uuid;

#[component]
pub fn DeckPicker(open: OpenDeck) -> impl IntoView {
    let OpenDeck { id, deck, writes, .. } = open;
    let zone = RwSignal::new(Zone::Main);
    let is_open = RwSignal::new(false);
    Effect::new(move || {
        if let Some(DeckDialog::Add(first)) = open.asked.get() {
            zone.set(first);
            is_open.set(true);
        }
    });
    let count_label = Callback::new(move |oracle_id: Uuid| {
        let count: u32 = deck.with(|deck| {
            deck.entries.iter().filter(|entry| entry.card.oracle_id == oracle_id).map(|entry| entry.quantity).sum()
        });
        let fault = deck.read().problems_of(oracle_id).next().map(|_| format!(" · {}", text::problems::at_fault()));
        (count > 0).then(|| text::in_deck(count) + &fault.unwrap_or_default())
    });
    let on_pick = Callback::new(move |(card, copies): (CardHit, u32)| {
        let into = zone.get_untracked();
        writes.send(format!("{copies} {} {into:?}", card.id), move |key| {
            add_to_deck(key, id, card.id, Some(into), Some(copies))
        });
        // Most decks have one, and the next card is for the deck that it leads.
        if into == Zone::Commander {
            zone.set(Zone::Main);
        }
    });
    let is_narrowed = RwSignal::new(true);
    let allowed = open.part(|deck| deck.filters.clone());
    let filters = Memo::new(move |_| match (is_narrowed.get(), zone.get(), allowed.get()) {
        (false, ..) => String::new(),
        // A second commander may bring colours of its own.
        (_, Zone::Commander, [format, _]) if format == "f:commander" => format!("{format} is:commander"),
        (_, Zone::Commander, [format, _]) => format,
        (_, _, both) => both.join(" "),
    });
    let size = open.part(|deck| format!("{} · {}", cards(deck.summary.cards.into()), text::lands(deck.tuning.lands)));
    let foot = ViewFn::from(move || {
        view! {
            <strong>{size}</strong>
            <UndoInDeck open />
        }
    });
    view! {
        <CardPicker is_open title=add_cards() count_label on_pick filters foot>
            <ZoneChoice zone />
            <label class="checkbox" hidden=move || allowed.read().concat().is_empty()>
                <input type="checkbox" checked on:change=move |event| is_narrowed.set(event_target_checked(&event)) />
                <span>{text::narrowed()} " " <code>{move || allowed.read().join(" ").trim().to_owned()}</code></span>
            </label>
        </CardPicker>
    }
}

#[component]
fn ZoneChoice(zone: RwSignal<Zone>) -> impl IntoView {
    let option = move |each: Zone| {
        let is_chosen = move || zone.get() == each;
        view! {
            <label>
                <input
                    type="radio"
                    name="zone"
                    checked=untrack(is_chosen)
                    prop:checked=is_chosen
                    on:change=move |_| zone.set(each)
                />
                <span>{text::zone_name(each)}</span>
            </label>
        }
    };
    view! {
        <div class="segments zone-choice" role="radiogroup" aria-label=text::zone()>
            {[Zone::Commander, Zone::Main, Zone::Sideboard, Zone::Maybe].into_iter().map(option).collect_view()}
        </div>
    }
}

/// For a card's page, with the member's decks that hold it.
#[component]
pub fn AddToDeck(oracle_id: Uuid, printing_id: Uuid, name: String) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let decks = RwSignal::new(None::<Vec<DeckSummary>>);
    let task = Task::new();
    let writes = WriteQueue::new();
    // The dialog opens once it has something to show, so that the focus lands in it.
    let begin = move |_| {
        task.run(list_decks(), move |reply| {
            decks.set(Some(reply));
            request_animation_frame(move || _ = is_open.try_set(true));
        })
    };
    let content =
        move || decks.get().map(|decks| view! { <DeckChoice decks printing_id name=name.clone() is_open writes /> });
    let holding = RwSignal::new(Vec::new());
    writes.reload_after_writes(holding, false, move || list_decks_with_card(oracle_id));
    let link = |DeckWithCard { id, name, quantity, is_built }| {
        let built = if is_built { format!("\u{a0}· {}", text::borrowing::built()) } else { String::new() };
        view! {
            <a class="tag" href=page_of(id)>
                <bdi>{name}</bdi>
                {format!("\u{a0}×\u{a0}{quantity}{built}")}
            </a>
        }
    };
    view! {
        <button class="button primary" type="button" aria-haspopup="dialog" on:click=begin>
            <Icon name="deck" />
            {text::add_to_deck()}
        </button>
        <div class="card-offers card-decks" hidden=move || holding.read().is_empty()>
            <span class="kicker">{text::in_your_decks()}</span>
            {move || holding.get().into_iter().map(link).collect_view()}
        </div>
        <Dialog is_open on_close=move || is_open.set(false) label=text::add_to_deck()>
            <div class="stack">
                <DialogHead title=text::add_to_deck() on_close=move || is_open.set(false) />
                {content}
            </div>
        </Dialog>
    }
}

/// The form that puts a printing in one of `decks`, the first unless another is chosen, or in a new one.
#[component]
pub fn DeckChoice(
    decks: Vec<DeckSummary>,
    printing_id: Uuid,
    name: String,
    is_open: RwSignal<bool>,
    writes: WriteQueue,
    /// For a dialog that has another use for it.
    #[prop(default = RwSignal::new("1".to_owned()))]
    quantity: RwSignal<String>,
) -> impl IntoView {
    let has_none = decks.is_empty();
    // The place after the last deck stands for a new one.
    let options = Vec::from_iter(decks.iter().map(|deck| deck.name.clone()).chain([format!("{}…", text::new_deck())]));
    let place = RwSignal::new(0_usize);
    let new_name = RwSignal::new(String::new());
    let zone = RwSignal::new(Zone::Main);
    let chosen: Memo<Option<(DeckId, String)>> =
        Memo::new(move |_| decks.get(place.get()).map(|deck| (deck.id, deck.name.clone())));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if writes.is_busy() {
            return;
        }
        let (zone, chosen) = (zone.get_untracked(), chosen.get_untracked());
        let copies = quantity.read_untracked().parse().unwrap_or(0);
        let known = chosen.as_ref().map(|(id, _)| *id);
        let deck_name = chosen.map_or_else(|| new_name.get_untracked(), |(_, name)| name);
        let added = text::added(&name, deck_name.trim());
        writes.send(format!("{printing_id} {copies} {known:?} {zone:?} {deck_name}"), move |key: String| async move {
            let id = match known {
                Some(id) => id,
                None => create_deck(deck_name, None, Some(key.clone())).await?.id,
            };
            add_to_deck(key, id, printing_id, Some(zone), Some(copies)).await.map(|_| {
                is_open.try_set(false);
                writes.toasts.succeed(added);
            })
        });
    };
    let name_field = move || {
        chosen.with(Option::is_none).then(|| {
            view! {
                <Field label=text::deck_name()>
                    <input required autofocus autocomplete="off" dir="auto" bind:value=new_name />
                </Field>
            }
        })
    };
    view! {
        <form class="stack" on:submit=submit>
            <Field label=text::quantity()>
                <input
                    type="number"
                    inputmode="numeric"
                    required
                    min="1"
                    max=QUANTITY_MAX.to_string()
                    bind:value=quantity
                />
            </Field>
            <div hidden=has_none>
                <SelectField label=text::deck() options chosen=place on_choose=move |chosen: usize| place.set(chosen) />
            </div>
            {name_field}
            <ZoneChoice zone />
            <button class="button primary" autofocus>
                <Icon name="deck" />
                {text::add()}
            </button>
        </form>
    }
}
