//! The two ways into the collection: a card's page, and the slide-over.

use super::{CardPicker, LoanOffers};
use crate::{
    collection::{
        api::{add_to_collection, count_owned, load_supply},
        rules::Supply,
        text,
    },
    entries::ui::WriteQueue,
    ui::{icon::Icon, toast::Toasts},
};
use leptos::prelude::*;
use uuid::Uuid;

fn owned_label(counts: &[(Uuid, u32)], oracle_id: Uuid) -> Option<String> {
    counts.iter().find(|&&(card, count)| card == oracle_id && count > 0).map(|&(_, count)| text::owned(count))
}

#[component]
pub fn AddToCollection(oracle_id: Uuid, printing_id: Uuid, name: String) -> impl IntoView {
    let writes = WriteQueue::new();
    let toasts = Toasts::get();
    let supplies = RwSignal::new(Vec::<Supply>::new());
    writes.reload_after_writes(supplies, false, move || load_supply(vec![oracle_id]));
    let add = move |_| {
        let added = text::added(&name);
        writes.send(printing_id.to_string(), move |key| async move {
            add_to_collection(key, printing_id, None, None, None, None, None).await.map(|_| toasts.succeed(added))
        });
    };
    let owned = move || {
        let supply = supplies.get().pop()?;
        let counts = [
            (supply.owned, text::owned as fn(u32) -> String),
            (supply.lent, text::loans::lent_count),
            (supply.borrowed, text::loans::borrowed_count),
        ];
        let badges = counts
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, label)| view! { <span class="badge">{label(count)}</span> });
        let friends = (!supply.offers.is_empty()).then(|| {
            view! {
                <div class="card-offers">
                    <span class="kicker">{text::loans::friends_have()}</span>
                    <LoanOffers supply wanted=1 writes />
                </div>
            }
        });
        Some((badges.collect_view(), friends))
    };
    view! {
        <button class="button" type="button" on:click=add>
            <Icon name="box" />
            {text::add_to_collection()}
        </button>
        {owned}
    }
}

#[component]
pub fn CollectionPicker(is_open: RwSignal<bool>, writes: WriteQueue) -> impl IntoView {
    let found = RwSignal::new(Vec::<Uuid>::new());
    let counts = RwSignal::new(Vec::<(Uuid, u32)>::new());
    writes.reload_after_writes(counts, true, move || {
        let cards = found.get();
        async move { if cards.is_empty() { Ok(Vec::new()) } else { count_owned(cards).await } }
    });
    let on_found = Callback::new(move |cards: Vec<Uuid>| found.set(cards));
    let count_label = Callback::new(move |oracle_id: Uuid| counts.with(|counts| owned_label(counts, oracle_id)));
    let on_pick = Callback::new(move |printing_id: Uuid| {
        writes.send(printing_id.to_string(), move |key| {
            add_to_collection(key, printing_id, None, None, None, None, None)
        });
    });
    view! { <CardPicker is_open title=text::add_to_collection() count_label on_pick on_found /> }
}
