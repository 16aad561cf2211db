//! From matches to a page of results: one printing for each card (or as `unique:` says), in order.

use super::{
    Window,
    matching::{Matcher, Matches},
    sorting,
};
use crate::{
    base::Lang,
    cards::rules::{
        catalogue::{Catalogue, PrintingAt},
        index::{members, retain},
        query::{Order, Query, Unique},
    },
};
use fixedbitset::FixedBitSet;

/// Gives the total and the window.
pub fn arrange(matcher: &Matcher, query: &Query, window: Window, lang: Lang) -> (usize, Vec<PrintingAt>) {
    let catalogue = matcher.catalogue;
    let (unique, order) = (query.display.unique.unwrap_or_default(), query.display.order.unwrap_or_default());
    let is_descending =
        query.display.is_descending.unwrap_or(matches!(order, Order::Released | Order::Rarity | Order::Price(_)));
    let page = |results: &FixedBitSet, keys_of: fn(&sorting::Keys) -> &[u32]| -> (usize, Vec<usize>) {
        let total = results.count_ones(..);
        // The catalogue's own order.
        if order == Order::Name && !is_descending && lang == Lang::En {
            return (total, results.ones().skip(window.skip).take(window.take).collect());
        }
        (total, sorting::page(results, total, keys_of(sorting::keys(catalogue, order, lang)), is_descending, window))
    };

    let mut printings = match matcher.run(query, unique != Unique::Cards || matches!(order, Order::Price(_))) {
        Matches::Printings(printings) => printings,
        Matches::Cards(cards) => {
            let (total, cards) = page(&cards, |keys| &keys.of_cards);
            return (total, cards.into_iter().map(|card| catalogue.printings_of(card).start).collect());
        }
    };
    match (unique, order) {
        (Unique::Prints, _) => {}
        (Unique::Cards, Order::Price(_)) => {
            printings = cheapest_of_each(catalogue, &printings, &sorting::keys(catalogue, order, lang).of_printings)
        }
        (Unique::Cards, _) => catalogue.runs.keep_first_of_each(&mut printings),
        (Unique::Art, _) => {
            let (mut card, mut seen) = (0, foldhash::HashSet::default());
            retain(&mut printings, |printing| {
                if std::mem::replace(&mut card, catalogue.card_of(printing)) != card {
                    seen.clear();
                }
                seen.insert(catalogue.printings()[printing].art)
            });
        }
    }
    page(&printings, |keys| &keys.of_printings)
}

/// A card ranks by its cheapest printing, so that is the one to show.
fn cheapest_of_each(catalogue: &Catalogue, printings: &FixedBitSet, cents: &[u32]) -> FixedBitSet {
    let mut cheapest = FixedBitSet::with_capacity(printings.len());
    let (mut card, mut best) = (usize::MAX, 0);
    for printing in members(printings).into_iter().map(|printing| printing as usize) {
        let is_same_card = std::mem::replace(&mut card, catalogue.card_of(printing)) == card;
        // No price is 0, which this turns into the dearest.
        if !is_same_card || cents[printing].wrapping_sub(1) < cents[best].wrapping_sub(1) {
            if is_same_card {
                cheapest.remove(best);
            }
            cheapest.insert(printing);
            best = printing;
        }
    }
    cheapest
}
