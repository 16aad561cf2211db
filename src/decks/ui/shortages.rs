//! On `/decks`: the cards of which built decks take more than the member has.

use crate::{
    cards::{text::local_name, ui::card_href},
    collection::rules::Shortage,
    decks::text::borrowing as text,
    entries::{text::cards, ui::MoreLines},
    ui::icon::Icon,
};
use leptos::prelude::*;

const SHOWN: usize = 100;

pub fn shortages(shortages: Vec<Shortage>) -> Option<AnyView> {
    let count = Some(shortages.len()).filter(|&count| count > 0)?;
    let row = |Shortage { oracle_id, name, french_name, at_home, decks }| {
        let decks: Vec<String> = decks.into_iter().map(|deck| format!("{} × {}", deck.name, deck.quantity)).collect();
        view! {
            <li>
                <div>
                    <a href=card_href(oracle_id, None)>{local_name(&name, &french_name).to_owned()}</a>
                    <small class="muted">{decks.join(" · ")}</small>
                </div>
                <span class="muted">{text::you_have(at_home)}</span>
            </li>
        }
    };
    let panel = view! {
        <details class="panel to-check">
            <summary>
                <Icon name="alert" />
                {text::shortages(&cards(count as u64))}
            </summary>
            <ul class="rows">{shortages.into_iter().take(SHOWN).map(row).collect_view()}</ul>
            <MoreLines count=count.saturating_sub(SHOWN) />
        </details>
    };
    Some(panel.into_any())
}
