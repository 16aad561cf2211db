//! Adding cards to the collection: one from elsewhere, or a stack from the slide-over.

use super::{
    CardPicker,
    fields::{BinderField, DetailFields, Subject},
    open_collection::OpenCollection,
};
use crate::{
    cards::rules::view::CardHit,
    collection::{
        api::{add_edited, count_owned},
        rules::Edit,
        text,
    },
    entries::{text::finish_name, ui::WriteQueue},
};
use leptos::prelude::*;
use uuid::Uuid;

/// Sends the write, and says so once it is done.
pub fn add_copies(writes: WriteQueue, printing_id: Uuid, quantity: u32, name: &str) {
    let added = text::added(name);
    writes.send(format!("{printing_id} {quantity}"), move |key| async move {
        add_edited(key, printing_id, quantity, Edit::default()).await.map(|_| writes.toasts.succeed(added))
    });
}

#[component]
pub fn CollectionPicker(open: OpenCollection) -> impl IntoView {
    let OpenCollection { writes, query, binders, is_adding, .. } = open;
    let owned = RwSignal::new(std::collections::HashMap::new());
    let added = RwSignal::new(std::collections::HashMap::<Uuid, u32>::new());
    let edit = RwSignal::new(Edit::default());
    // Cards go where the page is looking, until the member says otherwise.
    let shown = Memo::new(move |_| query.with(|query| (query.binder.clone(), query.kind)));
    Effect::new(move || {
        let (binder, kind) = shown.get();
        edit.update(|edit| (edit.binder, edit.kind) = (binder, kind));
    });
    let on_pick = Callback::new(move |(card, copies): (CardHit, u32)| {
        let edit = edit.get_untracked();
        writes.send(format!("{copies} {} {edit:?}", card.id), move |key| async move {
            add_edited(key, card.id, copies, edit).await?;
            added.try_update(|added| *added.entry(card.oracle_id).or_default() += copies);
            // The write stands even if its count cannot be read.
            let counts = count_owned(vec![card.oracle_id]).await.unwrap_or_default();
            owned.try_update(|owned| owned.extend(counts));
            Ok(())
        });
    });
    let count_label = Callback::new(move |card: Uuid| added.read().get(&card).copied().map(text::just_added));
    let summary = move || {
        let Edit { kind, condition, language, finish, purchase_price, note, .. } = edit.get();
        let words = [
            kind.map(|kind| text::kind_name(kind).to_owned()),
            condition.map(|condition| condition.code().to_owned()),
            language.map(|language| language.code().to_uppercase()),
            finish.map(|finish| finish_name(finish).to_owned()),
            purchase_price,
            note,
        ];
        let words: Vec<String> = words.into_iter().flatten().collect();
        if words.is_empty() { text::more_details().to_owned() } else { words.join(" · ") }
    };
    view! {
        <CardPicker is_open=is_adding title=text::add_to_collection() on_pick owned count_label>
            <div class="entry-fields">
                <BinderField binders edit />
            </div>
            <details class="stack-details">
                <summary>{summary}</summary>
                <div class="entry-fields">
                    <DetailFields edit subject=Subject::NewCopies />
                </div>
            </details>
        </CardPicker>
    }
}
