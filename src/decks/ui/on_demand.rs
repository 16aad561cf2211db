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
use crate::{base::text::loading, ui::lazy_code::LazyCode};
use leptos::prelude::*;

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
    code: LazyCode<Draw>,
}

impl OnDemand {
    pub fn new(open: OpenDeck) -> Self {
        Self { open, code: LazyCode::new(|| Box::pin(load_code())) }
    }

    pub fn draw(self, part: Part) -> AnyView {
        Effect::new(move || self.code.fetch());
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
