//! A search's result, in its two views.

use super::{CardName, Faces, ManaCost, card_href, picture::CardPicture};
use crate::cards::{
    rules::view::{CardTile, PrintingView},
    text,
};
use leptos::prelude::*;

#[component]
pub fn Tile(card: CardTile) -> impl IntoView {
    let CardTile { id, oracle_id, name, french_name, mana_cost, front, mut printing, .. } = card;
    view! {
        <a class="tile" href=card_href(oracle_id, Some(id))>
            <CardPicture face=front image=printing.image.take() />
            <CardName name french_name />
            <ManaCost cost=mana_cost />
            {set_and_price(printing)}
        </a>
    }
}

#[component]
pub fn ListedCard(card: CardTile) -> impl IntoView {
    let CardTile { id, oracle_id, name, french_name, mana_cost, front, other_faces, printing } = card;
    view! {
        <a class="listed-card" href=card_href(oracle_id, Some(id))>
            <span class="face-name">
                <CardName name french_name />
                <ManaCost cost=mana_cost />
            </span>
            <Faces faces=[vec![front], other_faces].concat() />
            {set_and_price(printing)}
        </a>
    }
}

fn set_and_price(printing: PrintingView) -> impl IntoView {
    view! {
        <span class="tile-line">
            <span class="muted" title=printing.set_name>
                {format!("{} {}", printing.set.to_ascii_uppercase(), printing.released.year())}
            </span>
            <span class="price">{text::euros(printing.price)}</span>
        </span>
    }
}
