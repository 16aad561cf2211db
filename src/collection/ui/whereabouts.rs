//! On a card's page: where the member's copies are, and who can lend more.

use super::{
    add_copies,
    offers::{LoanOffers, supply_badges},
    query::ListQuery,
};
use crate::{
    cards::rules::query::name_query,
    collection::{
        api::load_whereabouts,
        rules::{Loan, Place, Whereabouts},
        text::{self, binders::binder_name, loans, whereabouts},
    },
    entries::ui::WriteQueue,
    ui::icon::Icon,
};
use leptos::prelude::*;
use uuid::Uuid;

#[component]
pub fn OwnCopies(oracle_id: Uuid, printing_id: Uuid, name: String) -> impl IntoView {
    let writes = WriteQueue::new();
    let fetched = RwSignal::new(Whereabouts::default());
    writes.reload_after_writes(fetched, false, move || load_whereabouts(oracle_id));
    let known = Memo::new(move |_| fetched.get());
    let search = name_query(&name);
    let add = move |_| add_copies(writes, printing_id, 1, &name);
    let details = move || {
        let Whereabouts { supply, places, loans } = known.get();
        let places = places.iter().map(|place| on_shelf(place, &search));
        let decks = supply.decks.iter().map(|deck| {
            line(
                "deck",
                whereabouts::of_which(deck.quantity),
                format!("/decks/{}", deck.deck_id),
                whereabouts::in_your_deck(&deck.name),
                None,
            )
        });
        let rows: Vec<AnyView> =
            places.chain(decks.filter(|_| supply.at_home() > 0)).chain(loans.iter().map(on_loan)).collect();
        let own = (!rows.is_empty()).then(|| {
            view! {
                <section class="panel whereabouts" aria-label=whereabouts::where_is_mine()>
                    <div class="card-offers">
                        <h2 class="kicker">{whereabouts::where_is_mine()}</h2>
                        {supply_badges(&supply)}
                    </div>
                    <ul>{rows}</ul>
                </section>
            }
        });
        let others = (!supply.offers.is_empty()).then(|| {
            view! {
                <div class="card-offers">
                    <span class="kicker">{loans::others_have()}</span>
                    <LoanOffers supply wanted=1 writes />
                </div>
            }
        });
        (own, others)
    };
    view! {
        <button class="button" type="button" on:click=add>
            <Icon name="box" />
            {text::add_to_collection()}
        </button>
        {details}
    }
}

fn on_shelf(place: &Place, search: &str) -> AnyView {
    let href = ListQuery { q: search.to_owned(), binder: Some(place.binder.clone()), ..ListQuery::default() }.href();
    line(
        "box",
        place.quantity.to_string(),
        href,
        binder_name(&place.binder).to_owned(),
        Some(whereabouts::copy_of(place)),
    )
}

fn on_loan(loan: &Loan) -> AnyView {
    let quantity = if loan.is_lender { whereabouts::of_which(loan.quantity) } else { format!("+{}", loan.quantity) };
    line("users", quantity, "/loans".to_owned(), loans::describe(loan), loans::deadline(loan))
}

fn line(icon: &'static str, quantity: String, href: String, place: String, details: Option<String>) -> AnyView {
    view! {
        <li>
            <Icon name=icon />
            <b>{quantity}</b>
            <a href=href>
                <bdi>{place}</bdi>
            </a>
            <small class="muted">{details}</small>
        </li>
    }
    .into_any()
}
