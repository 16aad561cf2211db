//! The two ways into the collection: a card's page, and the slide-over.

use super::{CardPicker, LoanOffers};
use crate::{
    cards::rules::view::CardHit,
    collection::{
        api::{add_to_collection, count_owned, load_supply},
        rules::Supply,
        text,
    },
    entries::ui::WriteQueue,
    ui::icon::Icon,
};
use leptos::prelude::*;
use uuid::Uuid;

/// Sends the write, and says so once it is done.
pub fn add_copies(writes: WriteQueue, printing_id: Uuid, quantity: u32, name: &str) {
    let added = text::added(name);
    writes.send(format!("{printing_id} {quantity}"), move |key| async move {
        add_to_collection(key, printing_id, Some(quantity), None, None, None, None).await?;
        writes.toasts.succeed(added);
        Ok(())
    });
}

#[component]
pub fn AddToCollection(oracle_id: Uuid, printing_id: Uuid, name: String) -> impl IntoView {
    let writes = WriteQueue::new();
    let supplies = RwSignal::new(Vec::<Supply>::new());
    writes.reload_after_writes(supplies, false, move || load_supply(vec![oracle_id]));
    let add = move |_| add_copies(writes, printing_id, 1, &name);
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
    let owned = RwSignal::new(std::collections::HashMap::new());
    let on_pick = Callback::new(move |(card, copies): (CardHit, u32)| {
        writes.send(format!("{copies} {}", card.id), move |key| async move {
            add_to_collection(key, card.id, Some(copies), None, None, None, None).await?;
            // The write stands even if its count cannot be read.
            let counts = count_owned(vec![card.oracle_id]).await.unwrap_or_default();
            owned.try_update(|owned| owned.extend(counts));
            Ok(())
        });
    });
    view! { <CardPicker is_open title=text::add_to_collection() on_pick owned /> }
}
