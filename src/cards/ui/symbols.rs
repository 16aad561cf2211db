//! Mana and rules symbols, from the sprite that `scripts/mana-sprite` writes.

use crate::{
    cards::{
        rules::symbols::{Piece, pieces},
        text,
    },
    ui::icon::from_sprite,
};
use leptos::{attr, prelude::*};

/// The sprite's name for `{W/U}` is `m-wu`.
fn picture(symbol: &str) -> AnyView {
    let name = match symbol {
        "½" => "half".to_owned(),
        "∞" => "infinity".to_owned(),
        _ => symbol.replace('/', "").to_ascii_lowercase(),
    };
    from_sprite(&["mana.svg#m-", &name].concat())
}

#[component]
pub fn ManaSymbol(#[prop(into)] symbol: String) -> impl IntoView {
    view! {
        <svg class="mana" {..attr::role("img")} aria-label=text::symbol_name(&symbol)>
            {picture(&symbol)}
        </svg>
    }
}

/// In a decoration, which no screen reader reads, a symbol needs no name: a page of drawn cards has hundreds.
fn with_symbols(text: &str, is_decoration: bool) -> Vec<AnyView> {
    let draw = |piece: Piece| match piece {
        Piece::Words(words) => words.to_owned().into_any(),
        Piece::Symbol(symbol) if is_decoration => view! { <svg class="mana">{picture(symbol)}</svg> }.into_any(),
        Piece::Symbol(symbol) => view! { <ManaSymbol symbol /> }.into_any(),
    };
    pieces(text).map(draw).collect()
}

#[component]
pub fn ManaCost(#[prop(into)] cost: String, #[prop(optional)] is_decoration: bool) -> impl IntoView {
    view! { <span class="mana-cost">{with_symbols(&cost, is_decoration)}</span> }
}

#[component]
pub fn RulesText(text: String, #[prop(optional)] is_decoration: bool) -> impl IntoView {
    let paragraphs = text.lines().map(|line| view! { <p>{with_symbols(line, is_decoration)}</p> }).collect_view();
    view! { <div class="rules-text">{paragraphs}</div> }
}
