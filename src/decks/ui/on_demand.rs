//! The parts of a deck's page that its first screen does without. In the optimised build their code is a bundle of its
//! own, which keeps the page within its budget, and is fetched as soon as the visitor moves.

use super::{
    add::DeckPicker,
    compare::Compare,
    notes::Notes,
    open_deck::OpenDeck,
    pull_list::PullList,
    rename_delete::{Delete, Rename},
    sharing::Share,
    sheet::CardSheet,
    shopping::Shopping,
    text_editor::TextEditor,
    tuning::TuningPanels,
};
use crate::{base::text::loading, ui::page::on_window};
use leptos::{ev, prelude::*, task::spawn_local};

#[derive(Clone, Copy)]
pub enum Part {
    Dialogs,
    Tuning,
    Shopping,
    Pull,
    Notes,
}

type Draw = fn(OpenDeck, Part) -> AnyView;

#[cfg_attr(feature = "split", leptos::lazy(workshop))]
async fn load_code() -> Draw {
    draw as Draw
}

fn draw(open: OpenDeck, part: Part) -> AnyView {
    match part {
        Part::Dialogs => dialogs(open),
        Part::Tuning => view! { <TuningPanels open /> }.into_any(),
        Part::Shopping => view! { <Shopping open /> }.into_any(),
        Part::Pull => view! { <PullList open /> }.into_any(),
        Part::Notes => view! { <Notes open /> }.into_any(),
    }
}

fn dialogs(open: OpenDeck) -> AnyView {
    let owners = open.is_yours.then(|| {
        view! {
            <DeckPicker open />
            <Rename open />
            <TextEditor open />
            <Delete open />
        }
    });
    view! {
        <CardSheet open />
        <Compare open />
        <Share open />
        {owners}
    }
    .into_any()
}

#[derive(Clone, Copy)]
pub struct OnDemand {
    open: OpenDeck,
    is_wanted: StoredValue<bool>,
    code: RwSignal<Option<Draw>>,
}

impl OnDemand {
    pub fn new(open: OpenDeck) -> Self {
        let parts = Self { open, is_wanted: StoredValue::new(false), code: RwSignal::new(None) };
        on_window(ev::pointerover, move |_| parts.fetch());
        on_window(ev::keydown, move |_| parts.fetch());
        parts
    }

    fn fetch(self) {
        if self.is_wanted.try_update_value(|is_wanted| std::mem::replace(is_wanted, true)) == Some(false) {
            spawn_local(async move { _ = self.code.try_set(Some(load_code().await)) });
        }
    }

    pub fn draw(self, part: Part) -> AnyView {
        Effect::new(move || self.fetch());
        let waiting = move || {
            view! {
                <p class="loading" role="status" hidden=matches!(part, Part::Dialogs)>
                    {loading()}
                </p>
            }
        };
        (move || self.code.get().map_or_else(|| waiting().into_any(), |draw| untrack(|| draw(self.open, part))))
            .into_any()
    }
}
