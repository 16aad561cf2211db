//! The page at `/decks`.

use super::{color_symbols, invitation};
use crate::{
    decks::{
        api::{CreateDeck, list_decks, list_friends_decks, page_of},
        rules::{DeckSummary, FriendsDeck},
        text,
    },
    entries::{text::cards, ui::new_key},
    ui::{
        form::{Field, Form, typed},
        icon::Icon,
        loaded::{Empty, Loaded},
        page::member,
    },
};
use leptos::{prelude::*, server_fn::ServerFn};
use leptos_meta::Title;

#[component]
pub fn DecksPage() -> impl IntoView {
    if member().is_none() {
        return invitation();
    }
    let decks = Resource::new(|| (), |()| list_decks());
    let shared = Resource::new(|| (), |()| list_friends_decks());
    view! {
        <Title text=text::decks() />
        <div class="stack">
            <header class="list-head">
                <h1>{text::my_decks()}</h1>
                <a class="button" href="/decks/import">
                    {text::import()}
                </a>
            </header>
            <NewDeck />
            <Loaded from=decks children=own_grid />
            <Loaded from=shared children=friends_grid />
        </div>
    }
    .into_any()
}

fn own_grid(decks: Vec<DeckSummary>) -> AnyView {
    if decks.is_empty() {
        return view! {
            <Empty icon="deck" title=text::no_decks()>
                <p>{text::no_decks_hint()}</p>
            </Empty>
        }
        .into_any();
    }
    let tile = |deck: DeckSummary| {
        view! {
            <li>
                <a class="panel deck-tile" href=page_of(deck.id)>
                    <h2>
                        <bdi>{deck.name}</bdi>
                    </h2>
                    <p class="deck-facts">
                        <span class="badge">{text::format_of(&deck.format)}</span>
                        <span class="muted">{cards(deck.cards.into())}</span>
                        {color_symbols(&deck.colors)}
                    </p>
                </a>
            </li>
        }
    };
    view! { <ul class="deck-grid">{decks.into_iter().map(tile).collect_view()}</ul> }.into_any()
}

fn friends_grid(decks: Vec<FriendsDeck>) -> impl IntoView {
    let tile = |FriendsDeck { id, name, format, owner }: FriendsDeck| {
        view! {
            <li>
                <a class="panel deck-tile" href=page_of(id)>
                    <h3>
                        <bdi>{name}</bdi>
                    </h3>
                    <p class="deck-facts">
                        <span class="badge">{text::format_of(&format)}</span>
                        <bdi class="muted">{text::by(&owner)}</bdi>
                    </p>
                </a>
            </li>
        }
    };
    let is_shown = !decks.is_empty();
    let tiles = decks.into_iter().map(tile).collect_view();
    is_shown.then(|| {
        view! {
            <h2>{text::friends_decks()}</h2>
            <ul class="deck-grid">{tiles}</ul>
        }
    })
}

#[component]
fn NewDeck() -> impl IntoView {
    let action = CreateDeck::PATH;
    let name = typed(action, "name");
    let chosen = typed(action, "format").unwrap_or_default();
    let key = RwSignal::new(String::new());
    Effect::new(move || key.set(new_key()));
    let option = |(code, label): (String, String)| {
        let is_chosen = code == chosen;
        view! {
            <option value=code selected=is_chosen>
                {label}
            </option>
        }
    };
    let formats = text::formats().into_iter().map(option).collect_view();
    view! {
        <Form action class="panel new-deck">
            <input type="hidden" name="key" value=key />
            <Field label=text::deck_name()>
                <input name="name" required autocomplete="off" dir="auto" value=name />
            </Field>
            <Field label=text::format_label()>
                <select name="format">{formats}</select>
            </Field>
            <button class="button primary">
                <Icon name="plus" />
                {text::create()}
            </button>
        </Form>
    }
}
