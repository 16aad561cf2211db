//! The tab that says in which binder each of a deck's cards is.

use super::open_deck::OpenDeck;
use crate::{
    base::text::loading,
    cards::text::local_name,
    collection::text::whereabouts::copy_of,
    decks::{
        api::load_pull_list,
        rules::pull_list::{Pull, PullGroup, Source},
        text::{self as deck_text, borrowing as text},
    },
    ui::loaded::Failed,
};
use leptos::prelude::*;

#[component]
pub fn PullList(open: OpenDeck) -> impl IntoView {
    let fetched = RwSignal::new(None);
    open.writes.reload_after_writes(fetched, false, move || {
        let request = load_pull_list(open.id, open.share());
        async { Ok(Some(request.await)) }
    });
    let groups = Memo::new(move |_| fetched.get());
    let content = move || match groups.get() {
        None => view! { <p role="status">{loading()}</p> }.into_any(),
        Some(Err(error)) => view! { <Failed error on_retry=move || open.writes.refresh() /> }.into_any(),
        Some(Ok(groups)) if groups.is_empty() => view! { <p>{deck_text::empty()}</p> }.into_any(),
        Some(Ok(groups)) => groups.into_iter().map(|each| group(open, each)).collect_view().into_any(),
    };
    view! {
        <div class="title-row pull-head">
            <p class="muted">{text::pull_hint()}</p>
            <button class="button" type="button" on:click=|_| _ = window().print()>
                {text::print()}
            </button>
        </div>
        <div class="deck-groups pull-list">{content}</div>
    }
}

fn group(open: OpenDeck, PullGroup { source, cards }: PullGroup) -> impl IntoView {
    let name = text::source_name(&source);
    let copies: u32 = cards.iter().map(|card| card.quantity).sum();
    let row = |Pull { name: card, french_name, quantity, place }| {
        let copy = place.as_ref().map(copy_of).unwrap_or_default();
        let key = format!("{name} {quantity} {card} {copy}");
        let is_pulled = open.pulled.read_value().contains(&key);
        let tick = move |event| {
            let mut pulled = open.pulled.write_value();
            _ = if event_target_checked(&event) { pulled.insert(key.clone()) } else { pulled.remove(&key) };
        };
        view! {
            <li>
                <label class="checkbox">
                    <input type="checkbox" checked=is_pulled disabled=source == Source::Missing on:change=tick />
                    <span>{format!("{quantity} {}", local_name(&card, &french_name))}</span>
                    <small class="muted">{copy}</small>
                </label>
            </li>
        }
    };
    let rows = cards.into_iter().map(row).collect_view();
    view! {
        <section class="deck-group" aria-label=name.clone()>
            <h2>
                <bdi>{name.clone()}</bdi>
                <span>{copies}</span>
            </h2>
            <ul>{rows}</ul>
        </section>
    }
}
