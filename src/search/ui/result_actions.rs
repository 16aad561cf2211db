//! What a member sees and does on a result: how many copies they own, and adding it to a deck or to the collection.

use super::state::SearchState;
use crate::{
    base::{ApiError, ApiResult},
    cards::{rules::view::CardTile, text::local_name},
    collection::{
        api::count_owned,
        rules::COUNTED_MAX,
        text::{add_to_collection, owned},
        ui::add_copies,
    },
    decks::{api::list_decks, rules::DeckSummary, ui::DeckChoice},
    entries::{rules::checked_quantity, ui::WriteQueue},
    search::text,
    ui::{
        dialog::{Dialog, DialogHead},
        icon::Icon,
        task::Task,
    },
};
use leptos::prelude::*;
use std::collections::HashMap;
use uuid::Uuid;

#[derive(Clone, Copy)]
pub struct ResultActions {
    writes: WriteQueue,
    owned: RwSignal<HashMap<Uuid, u32>>,
    /// A printing and its card's name, with the decks to choose from.
    adding: RwSignal<Option<(Uuid, String, Vec<DeckSummary>)>>,
    is_open: RwSignal<bool>,
    task: Task,
}

async fn count_all(cards: Vec<Uuid>) -> ApiResult<HashMap<Uuid, u32>> {
    let mut counts = HashMap::new();
    for some in cards.chunks(COUNTED_MAX) {
        counts.extend(count_owned(some.to_vec()).await?);
    }
    Ok(counts)
}

impl ResultActions {
    /// The counts are asked for apart from the results, which may be remembered from before a card was added.
    pub fn new(state: SearchState) -> Self {
        let actions = Self {
            writes: WriteQueue::new(),
            owned: RwSignal::default(),
            adding: RwSignal::new(None),
            is_open: RwSignal::new(false),
            task: Task::new(),
        };
        let cards = Memo::new(move |_| {
            state.with_loaded(|loaded| Vec::from_iter(loaded.list.cards.iter().map(|card| card.oracle_id)))
        });
        actions.writes.reload_after_writes(actions.owned, false, move || count_all(cards.get().unwrap_or_default()));
        actions
    }

    pub fn of(self, card: &CardTile) -> AnyView {
        let (oracle_id, printing_id) = (card.oracle_id, card.id);
        let name = local_name(&card.name, &card.french_name).to_owned();
        let label = text::add(&name);
        // The dialog opens once it has something to show, so that the focus lands in it.
        let begin = move |_| {
            let name = name.clone();
            self.task.run(list_decks(), move |decks| {
                self.adding.set(Some((printing_id, name, decks)));
                request_animation_frame(move || _ = self.is_open.try_set(true));
            });
        };
        let mark = move || {
            let count = self.owned.read().get(&oracle_id).copied().filter(|&count| count > 0)?;
            Some(view! {
                <span class="badge">
                    <Icon name="check" />
                    {owned(count)}
                </span>
            })
        };
        view! {
            <div class="result-actions">
                {mark} <button class="icon-button" type="button" aria-haspopup="dialog" aria-label=label on:click=begin>
                    <Icon name="plus" />
                </button>
            </div>
        }
        .into_any()
    }
}

#[component]
pub fn AddDialog(actions: ResultActions) -> impl IntoView {
    let ResultActions { writes, adding, is_open, .. } = actions;
    let content = move || {
        let (printing_id, name, decks) = adding.get()?;
        let quantity = RwSignal::new("1".to_owned());
        let card = name.clone();
        let collect = move |_| match checked_quantity(quantity.read_untracked().parse().unwrap_or(0)) {
            Ok(copies) => {
                add_copies(writes, printing_id, copies, &card);
                is_open.set(false);
            }
            Err(error) => writes.toasts.fail(ApiError::from(error).message),
        };
        Some(view! {
            <DialogHead title=name.clone() on_close=move || is_open.set(false) />
            <DeckChoice decks printing_id name is_open writes quantity />
            <button class="button" type="button" on:click=collect>
                <Icon name="box" />
                {add_to_collection()}
            </button>
        })
    };
    view! {
        <Dialog is_open on_close=move || is_open.set(false) label=text::add_card()>
            <div class="stack">{content}</div>
        </Dialog>
    }
}
