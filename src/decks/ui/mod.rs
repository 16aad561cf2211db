mod add;
mod builder;
mod card_list;
mod compare;
mod difference;
mod gallery;
mod hand;
mod head;
mod import;
mod new_deck;
mod notes;
mod odds;
mod on_demand;
mod open_deck;
mod pull_list;
mod rename_delete;
mod sharing;
mod sheet;
mod shopping;
mod shortages;
mod tabs;
mod text_editor;
mod tools;
mod tuning;

pub use add::{AddToDeck, DeckChoice};
pub use builder::DeckPage;
pub use gallery::DecksPage;
pub use import::ImportPage;
pub use new_deck::NewDeckPage;

use super::{rules::Verdict, text};
use crate::{
    cards::ui::ManaCost,
    ui::{icon::Icon, invitation::Invitation},
};
use leptos::prelude::*;
use leptos_meta::Title;

fn invitation() -> AnyView {
    view! {
        <Title text=text::decks() />
        <Invitation icon="deck" title=text::invitation() pitch=text::pitch() />
    }
    .into_any()
}

fn color_symbols(letters: &str) -> AnyView {
    let cost: String = letters.chars().map(|letter| format!("{{{letter}}}")).collect();
    view! { <ManaCost cost /> }.into_any()
}

pub fn verdict_label(verdict: Verdict, format: &str) -> Option<AnyView> {
    let (icon, words) = text::problems::verdict(verdict, format)?;
    let label = view! {
        <span class="verdict" data-icon=icon>
            <Icon name=icon />
            {words}
        </span>
    };
    Some(label.into_any())
}

fn back_to_decks() -> AnyView {
    view! {
        <a class="back-link" href="/decks">
            <Icon name="arrow-left" />
            {text::my_decks()}
        </a>
    }
    .into_any()
}
