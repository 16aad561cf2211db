//! The two ways into a deck: its slide-over, and a card's page.

use super::open_deck::OpenDeck;
use crate::{
    collection::ui::CardPicker,
    decks::{
        api::{add_to_deck, create_deck, list_decks},
        rules::{DeckSummary, Zone},
        text,
    },
    entries::{text::add_cards, ui::WriteQueue},
    ui::{
        dialog::{Dialog, DialogActions},
        form::Field,
        icon::Icon,
        task::Task,
        toast::Toasts,
    },
};
use leptos::{ev::SubmitEvent, prelude::*};
use uuid::Uuid;

#[component]
pub fn DeckPicker(open: OpenDeck, is_open: RwSignal<bool>) -> impl IntoView {
    let OpenDeck { id, deck, writes } = open;
    let zone = RwSignal::new(Zone::Main);
    let count_label = Callback::new(move |oracle_id: Uuid| {
        let count: u32 = deck.with(|deck| {
            deck.entries.iter().filter(|entry| entry.card.oracle_id == oracle_id).map(|entry| entry.quantity).sum()
        });
        (count > 0).then(|| text::in_deck(count))
    });
    let on_pick = Callback::new(move |printing_id: Uuid| {
        let zone = zone.get_untracked();
        writes.send(format!("{printing_id} {zone:?}"), move |key| add_to_deck(key, id, printing_id, Some(zone), None));
    });
    let is_narrowed = RwSignal::new(true);
    let allowed = open.part(|deck| deck.filters.clone());
    let filters = Memo::new(move |_| match (is_narrowed.get(), zone.get(), allowed.get()) {
        (false, ..) => String::new(),
        // A second commander may bring colours of its own.
        (_, Zone::Commander, [format, _]) => format,
        (_, _, both) => both.join(" "),
    });
    view! {
        <CardPicker is_open title=add_cards() count_label on_pick filters>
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
        let is_chosen = zone.get_untracked() == each;
        view! {
            <label>
                <input type="radio" name="zone" checked=is_chosen on:change=move |_| zone.set(each) />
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

#[component]
pub fn AddToDeck(printing_id: Uuid, name: String) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let decks = RwSignal::new(None::<Vec<DeckSummary>>);
    let name = StoredValue::new(name);
    let zone = RwSignal::new(Zone::Main);
    let task = Task::new();
    let writes = WriteQueue::new();
    // The dialog opens once it has something to show, so that the focus lands in it.
    let begin = move |_| {
        task.run(list_decks(), move |reply| {
            decks.set(Some(reply));
            request_animation_frame(move || {
                is_open.try_set(true);
            });
        })
    };
    let content = move || decks.get().map(|decks| view! { <DeckChoice decks printing_id name zone is_open writes /> });
    view! {
        <button class="button primary" type="button" aria-haspopup="dialog" on:click=begin>
            <Icon name="deck" />
            {text::add_to_deck()}
        </button>
        <Dialog is_open on_close=move || is_open.set(false) label=text::add_to_deck()>
            <div class="stack">
                <h2>{text::add_to_deck()}</h2>
                {content}
            </div>
        </Dialog>
    }
}

#[component]
fn DeckChoice(
    decks: Vec<DeckSummary>,
    printing_id: Uuid,
    name: StoredValue<String>,
    zone: RwSignal<Zone>,
    is_open: RwSignal<bool>,
    writes: WriteQueue,
) -> impl IntoView {
    let has_none = decks.is_empty();
    // The place after the last deck stands for a new one.
    let labels = decks.iter().map(|deck| deck.name.clone()).chain([format!("{}…", text::new_deck())]);
    let option = |(place, label): (usize, String)| view! { <option value=place.to_string()>{label}</option> };
    let options = labels.enumerate().map(option).collect_view();
    let place = RwSignal::new(0_usize);
    let new_name = RwSignal::new(String::new());
    let toasts = Toasts::get();
    let chosen = Memo::new(move |_| decks.get(place.get()).map(|deck| (deck.id, deck.name.clone())));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if writes.is_busy() {
            return;
        }
        let zone = zone.get_untracked();
        let chosen = chosen.get_untracked();
        let known = chosen.as_ref().map(|(id, _)| *id);
        let deck_name = chosen.map_or_else(|| new_name.get_untracked(), |(_, name)| name);
        let added = text::added(&name.get_value(), deck_name.trim());
        writes.send(format!("{known:?} {zone:?} {deck_name}"), move |key: String| async move {
            let id = match known {
                Some(id) => id,
                None => create_deck(deck_name, None, Some(key.clone())).await?.id,
            };
            add_to_deck(key, id, printing_id, Some(zone), None).await.map(|_| {
                is_open.try_set(false);
                toasts.succeed(added);
            })
        });
    };
    let name_field = move || {
        chosen.with(Option::is_none).then(|| {
            view! {
                <Field label=text::deck_name()>
                    <input required autocomplete="off" dir="auto" bind:value=new_name />
                </Field>
            }
        })
    };
    view! {
        <form class="stack" on:submit=submit>
            <div hidden=has_none>
                <Field label=text::deck()>
                    <select
                        prop:value=move || place.get().to_string()
                        on:change=move |event| place.set(event_target_value(&event).parse().unwrap_or_default())
                    >
                        {options}
                    </select>
                </Field>
            </div>
            {name_field}
            <ZoneChoice zone />
            <DialogActions is_open>
                <button class="button primary">{text::add()}</button>
            </DialogActions>
        </form>
    }
}
