//! Mana and rules symbols, from the sprite that `scripts/mana-sprite` writes.

use crate::{
    cards::{
        rules::symbols::{Piece, pieces},
        text,
    },
    ui::icon::from_sprite,
};
use leptos::{attr, prelude::*};

/// The sprite's name for a symbol: `{W/U}` is `m-wu`.
fn sprite_id(symbol: &str) -> String {
    match symbol {
        "½" => "m-half".to_owned(),
        "∞" => "m-infinity".to_owned(),
        _ => format!("m-{}", symbol.replace('/', "").to_ascii_lowercase()),
    }
}

#[component]
pub fn ManaSymbol(#[prop(into)] symbol: String) -> impl IntoView {
    view! {
        <svg class="mana" {..attr::role("img")} aria-label=text::symbol_name(&symbol)>
            {from_sprite(&format!("mana.svg#{}", sprite_id(&symbol)))}
        </svg>
    }
}

fn with_symbols(text: &str) -> Vec<AnyView> {
    let draw = |piece: Piece| match piece {
        Piece::Words(words) => words.to_owned().into_any(),
        Piece::Symbol(symbol) => view! { <ManaSymbol symbol /> }.into_any(),
    };
    pieces(text).map(draw).collect()
}

#[component]
pub fn ManaCost(#[prop(into)] cost: String) -> impl IntoView {
    view! { <span class="mana-cost">{with_symbols(&cost)}</span> }
}

#[component]
pub fn RulesText(text: String) -> impl IntoView {
    let paragraphs = text.lines().map(|line| view! { <p>{with_symbols(line)}</p> }).collect_view();
    view! { <div class="rules-text">{paragraphs}</div> }
}
