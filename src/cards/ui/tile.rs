use super::{CardName, ManaCost, card_href, picture::CardPicture};
use crate::cards::{rules::view::CardTile, text};
use leptos::prelude::*;

#[component]
pub fn Tile(card: CardTile) -> impl IntoView {
    let CardTile { id, oracle_id, name, french_name, mana_cost, front, printing } = card;
    view! {
        <a class="tile" href=card_href(oracle_id, Some(id))>
            <CardPicture face=front image=printing.image />
            <CardName name french_name />
            <ManaCost cost=mana_cost />
            <span class="tile-line">
                <span class="muted" title=printing.set_name>
                    {format!("{} {}", printing.set.to_ascii_uppercase(), printing.released.year())}
                </span>
                <span class="price">{text::euros(printing.price)}</span>
            </span>
        </a>
    }
}
