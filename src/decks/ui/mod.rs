mod add;
mod builder;
mod groups;
mod head;
mod import;
mod insights;
mod list;
mod open_deck;
mod sharing;
mod zones;

pub use add::AddToDeck;
pub use builder::DeckPage;
pub use import::ImportPage;
pub use list::DecksPage;

use super::text;
use crate::{cards::ui::ManaCost, ui::invitation::Invitation};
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
