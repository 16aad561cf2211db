//! The bar above a deck's cards, which stays in reach however far they are scrolled.

use super::open_deck::{DeckDialog, OpenDeck};
use crate::{
    cards::{text::sort_by, ui::ViewSwitch},
    decks::{
        api::{choose_deck_view, undo_in_deck},
        rules::{
            DeckView, Zone,
            grouping::{DeckSort, Grouping},
        },
        text,
    },
    entries::{
        text::add_cards,
        ui::{OptionsButton, UndoButton},
    },
    ui::{form::SelectField, icon::Icon, loaded::Failed, search_field::SearchField},
};
use leptos::prelude::*;

#[component]
pub fn Tools(open: OpenDeck) -> impl IntoView {
    let OpenDeck { writes, query, .. } = open;
    let shows_options = RwSignal::new(false);
    let owners = open.is_yours.then(|| {
        view! {
            <UndoInDeck open />
            <button
                class="button primary"
                type="button"
                aria-haspopup="dialog"
                on:click=move |_| open.asked.set(Some(DeckDialog::Add(Zone::Main)))
            >
                <Icon name="plus" />
                <span>{add_cards()}</span>
            </button>
        }
    });
    let remarks = move || {
        open.found.get().map(|found| match found {
            Err(error) => view! { <Failed error on_retry=move || writes.refresh() /> }.into_any(),
            Ok(found) => {
                let nothing = found.entry_ids.is_empty().then(|| text::none_matches().to_owned());
                found.warnings.into_iter().chain(nothing).map(|line| view! { <p>{line}</p> }).collect_view().into_any()
            }
        })
    };
    view! {
        <div class="list-tools">
            <div class="search-box">
                <Icon name="search" />
                <SearchField
                    query
                    label=text::narrow()
                    placeholder=text::narrow_example()
                    on_type=move |typed: String| query.set(typed)
                />
            </div>
            <OptionsButton label=text::view_options() shows_options />
            {owners}
            <div class="list-options" hidden=move || !shows_options.get()>
                <ViewOptions open />
            </div>
        </div>
        <div class="deck-remarks" role="status">
            {remarks}
        </div>
    }
}

#[component]
pub fn UndoInDeck(open: OpenDeck) -> impl IntoView {
    let OpenDeck { id, writes, .. } = open;
    let action = open.part(|deck| deck.last_action.clone());
    view! { <UndoButton action on_undo=move || writes.undo(move |key| undo_in_deck(key, id)) /> }
}

#[component]
fn ViewOptions(open: OpenDeck) -> impl IntoView {
    let view = open.view;
    let choose = move |chosen: DeckView| {
        view.set(chosen);
        // If it is lost, the next visit merely opens on the view before.
        leptos::task::spawn_local(async move { _ = choose_deck_view(chosen).await });
    };
    view! {
        <SelectField
            label=text::group_by()
            options=Vec::from(Grouping::ALL.map(|each| text::grouping_name(each).to_owned()))
            chosen=Signal::derive(move || view.get().grouping as usize)
            on_choose=move |place: usize| choose(DeckView {
                grouping: Grouping::ALL[place],
                ..view.get_untracked()
            })
        />
        <SelectField
            label=sort_by()
            options=Vec::from(DeckSort::ALL.map(|each| text::sort_name(each).to_owned()))
            chosen=Signal::derive(move || view.get().sort as usize)
            on_choose=move |place: usize| choose(DeckView {
                sort: DeckSort::ALL[place],
                ..view.get_untracked()
            })
        />
        <ViewSwitch
            has_pictures=Signal::derive(move || view.get().has_pictures)
            on_choose=move |has_pictures: bool| choose(DeckView {
                has_pictures,
                ..view.get_untracked()
            })
        />
    }
}
