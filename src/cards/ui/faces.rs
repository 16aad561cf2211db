//! What a card says, as text.

use super::{CardName, ManaCost, card_href, symbols::RulesText};
use crate::cards::rules::view::{FaceView, TokenView};
use leptos::prelude::*;

/// Each face's type and rules. They are named only if there are several, as the card's own name stands above.
#[component]
pub fn Faces(faces: Vec<FaceView>) -> impl IntoView {
    let is_named = faces.len() > 1;
    let face = |FaceView { name, french_name, mana_cost, type_line, text, stats, .. }| {
        let heading = is_named.then(|| {
            view! {
                <p class="face-name">
                    <CardName name french_name />
                    <ManaCost cost=mana_cost />
                </p>
            }
        });
        view! {
            <div class="card-face">
                {heading} <p class="card-type">
                    <span>{type_line}</span>
                    {stats.map(|stats| view! { <span class="badge">{stats}</span> })}
                </p> <RulesText text />
            </div>
        }
    };
    faces.into_iter().map(face).collect_view()
}

/// A token that the catalogue lacks leads to Scryfall.
#[component]
pub fn TokenLinks(tokens: Vec<TokenView>) -> impl IntoView {
    let link = |TokenView { name, type_line, printing_id, oracle_id }| {
        let elsewhere = format!("https://scryfall.com/card/{printing_id}");
        let address = oracle_id.map_or(elsewhere, |oracle_id| card_href(oracle_id, Some(printing_id)));
        view! {
            <li lang="en">
                <a href=address rel=oracle_id.is_none().then_some("external noopener")>
                    {name}
                    <small>{type_line}</small>
                </a>
            </li>
        }
    };
    view! { <ul class="token-links">{tokens.into_iter().map(link).collect_view()}</ul> }
}
