//! From matches to a page of results: one printing for each card (or as `unique:` says), in order.

use super::{
    Window,
    matching::{Matcher, Matches},
    sorting,
};
use crate::{
    base::Lang,
    cards::rules::{
        bitset::{count, members, retain},
        catalogue::{Catalogue, PrintingAt},
        index::OrderKeys,
        query::{Order, Query, Unique},
    },
};
use fixedbitset::FixedBitSet;

/// Gives the total and the window.
pub fn arrange(matcher: &Matcher, query: &Query, window: Window, lang: Lang) -> (usize, Vec<PrintingAt>) {
    let catalogue = matcher.catalogue;
    let unique = query.display.unique.unwrap_or_default();
    let order = query.display.order.unwrap_or_default();
    let is_descending =
        query.display.is_descending.unwrap_or(matches!(order, Order::Released | Order::Rarity | Order::Price(_)));
    let page = |results: &FixedBitSet, keys_of: fn(&OrderKeys) -> &[u32]| -> (usize, Vec<usize>) {
        let total = count(results);
        // The catalogue's own order.
        if order == Order::Name && !is_descending && lang == Lang::En {
            let mut page = Vec::with_capacity(window.take.min(total));
            page.extend(results.ones().take(total).skip(window.skip).take(window.take));
            return (total, page);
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
        (Unique::Cards, _) => catalogue.printing_ranges.keep_first_of_each(&mut printings),
        (Unique::Art, _) => {
            let mut card = 0;
            let mut seen = foldhash::HashSet::default();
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
    // One for each card: its price, then its place. With no branch, as none here could be predicted.
    let printings = members(printings);
    let mut bests = vec![u64::MAX; printings.len() + 1];
    let mut count = 0;
    let mut card = usize::MAX;
    for printing in printings {
        count += usize::from(std::mem::replace(&mut card, catalogue.card_of(printing as usize)) != card);
        // No price is 0, which this turns into the dearest.
        let keyed = u64::from(cents[printing as usize].wrapping_sub(1)) << 32 | u64::from(printing);
        bests[count] = bests[count].min(keyed);
    }
    cheapest.extend(bests[1..=count].iter().map(|&keyed| keyed as u32 as usize));
    cheapest
}
