//! What tells this deck from another that the visitor may see.

use super::{
    difference::copies_list,
    open_deck::{DeckDialog, OpenDeck},
};
use crate::{
    base::{ApiError, ApiResult},
    decks::{
        api::{compare_decks, list_decks, list_friends_decks, page_of},
        rules::{Comparison, DeckId},
        text::{self, workshop},
    },
    ui::{
        dialog::{Dialog, DialogHead},
        form::{Field, SelectField},
        latest_reply::LatestReply,
        loaded::Failed,
        page::member,
        task::Task,
    },
};
use leptos::prelude::*;

/// The deck and the token in a deck's address, whole or from its path on.
fn read_link(link: &str) -> Option<(DeckId, Option<String>)> {
    let (_, rest) = link.trim().split_once("/decks/")?;
    let id = rest.split(['?', '#', '/']).next()?.parse().ok()?;
    let share = rest.split(['?', '&', '#']).find_map(|part| part.strip_prefix("share="));
    Some((id, share.map(str::to_owned)))
}

/// Each with its name.
async fn visible_decks() -> ApiResult<Vec<(DeckId, String)>> {
    let own = list_decks().await?.into_iter().map(|deck| (deck.id, deck.name));
    let shared = list_friends_decks()
        .await?
        .into_iter()
        .map(|deck| (deck.id, format!("{} · {}", deck.name, text::by(&deck.owner))));
    Ok(own.chain(shared).collect())
}

#[component]
pub fn Compare(open: OpenDeck) -> impl IntoView {
    let is_open = open.opens_on(DeckDialog::Compare);
    let is_member = member().is_some();
    let decks = RwSignal::new(Vec::<(DeckId, String)>::new());
    let link = RwSignal::new(String::new());
    let reply = LatestReply::<Comparison>::new();
    let ask = move || {
        reply.ask(link.get(), |link| {
            let request = read_link(&link).map(|(id, share)| compare_decks(open.id, open.share(), id, share));
            async move { request.ok_or_else(|| ApiError::bad_input(workshop::not_a_deck_link()))?.await }
        });
    };
    let task = Task::new();
    Effect::new(move || {
        if is_open.get() && is_member {
            task.run(visible_decks(), move |all| decks.set(all.into_iter().filter(|deck| deck.0 != open.id).collect()));
        }
    });
    Effect::new(move || _ = is_open.get().then(ask));
    let names =
        move || [workshop::choose_deck().to_owned()].into_iter().chain(decks.get().into_iter().map(|deck| deck.1));
    let chosen =
        move || decks.read().iter().position(|deck| page_of(deck.0) == link.get()).map_or(0, |place| place + 1);
    let choose = move |place: usize| {
        link.set(place.checked_sub(1).map(|place| page_of(decks.read_untracked()[place].0)).unwrap_or_default());
    };
    let outcome = move || {
        reply.get().map(|(_, reply)| match reply {
            Err(error) => view! { <Failed error on_retry=ask /> }.into_any(),
            Ok(Comparison { other_name, difference }) => view! {
                <p role="status">{workshop::in_common(difference.shared)}</p>
                <div class="deck-difference">
                    {copies_list(workshop::only_in(&open.deck.read_untracked().summary.name), "", difference.removed)}
                    {copies_list(workshop::only_in(&other_name), "", difference.added)}
                </div>
            }
            .into_any(),
        })
    };
    view! {
        <Dialog is_open on_close=move || is_open.set(false) label=workshop::compare() class="wide-dialog">
            <div class="stack">
                <DialogHead title=workshop::compare() on_close=move || is_open.set(false) />
                <div hidden=!is_member>
                    <SelectField
                        label=workshop::other_deck()
                        options=Signal::derive(move || names().collect::<Vec<_>>())
                        chosen=Signal::derive(chosen)
                        on_choose=choose
                    />
                </div>
                <Field label=workshop::paste_link()>
                    <input
                        inputmode="url"
                        autocomplete="off"
                        prop:value=move || if chosen() == 0 { link.get() } else { String::new() }
                        on:input=move |event| link.set(event_target_value(&event))
                    />
                </Field>
                {outcome}
            </div>
        </Dialog>
    }
}
