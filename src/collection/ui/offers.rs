//! What any list says of one card's supply, and the buttons that ask to borrow it.

use crate::{
    collection::{
        api::{ask_loan, set_loan_status},
        rules::{DeckUse, LoanStatus, Offer, Supply},
        text::{self, loans, whereabouts},
    },
    entries::ui::WriteQueue,
};
use leptos::prelude::*;

pub fn supply_badges(supply: &Supply) -> AnyView {
    let counts = [
        (supply.owned, text::owned as fn(u32) -> String),
        (supply.spare, whereabouts::spare),
        (supply.lent, whereabouts::lent),
        (supply.borrowed, whereabouts::borrowed),
    ];
    let shown = counts.into_iter().filter(|&(count, _)| count > 0);
    shown.map(|(count, label)| view! { <span class="badge">{label(count)}</span> }).collect_view().into_any()
}

pub fn deck_links<'a>(decks: impl Iterator<Item = &'a DeckUse>) -> AnyView {
    let link = |deck: &DeckUse| {
        view! {
            <a class="tag in-deck" href=format!("/decks/{}", deck.deck_id)>
                {whereabouts::in_your_deck(&deck.name)}
            </a>
        }
    };
    decks.map(link).collect_view().into_any()
}

/// A button for each member who can spare the card: it asks for up to `wanted` copies, or withdraws the request.
#[component]
pub fn LoanOffers(supply: Supply, wanted: u32, writes: WriteQueue) -> impl IntoView {
    let card = supply.oracle_id;
    let button = |Offer { user_id, name, spare, asked, has_declined }: Offer| {
        let label = if asked.is_some() {
            format!("{} · {}", loans::asked(&name), loans::withdraw())
        } else if has_declined {
            loans::ask_again(&name)
        } else {
            loans::ask(&name, spare)
        };
        let act = move |_| {
            writes.send(format!("{card} {user_id} {asked:?}"), move |_| async move {
                match asked {
                    Some(loan) => set_loan_status(Some(loan), Vec::new(), LoanStatus::Withdrawn).await,
                    None => ask_loan(user_id, card, Some(wanted.min(spare))).await,
                }
            });
        };
        view! {
            <button class="button offer" class:asked=asked.is_some() type="button" on:click=act>
                {label}
            </button>
        }
    };
    supply.offers.into_iter().map(button).collect_view()
}
