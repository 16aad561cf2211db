//! From matches to a page of results: one printing for each card (or as `unique:` says), in order.

use super::{Window, matching::Matches, sorting};
use crate::{
    base::Lang,
    cards::rules::{
        catalogue::{Catalogue, PrintingAt},
        index::retain,
        query::{Order, Query, Unique},
    },
};
use fixedbitset::FixedBitSet;

/// Gives the total and the window.
pub fn arrange(
    catalogue: &Catalogue,
    query: &Query,
    matches: Matches,
    window: Window,
    lang: Lang,
) -> (usize, Vec<PrintingAt>) {
    let (unique, order) = (query.display.unique.unwrap_or_default(), query.display.order.unwrap_or_default());
    let is_descending =
        query.display.is_descending.unwrap_or(matches!(order, Order::Released | Order::Rarity | Order::Price(_)));
    let page = |results: &FixedBitSet, printing_of: &dyn Fn(usize) -> PrintingAt| {
        // The catalogue's own order.
        let page = if order == Order::Name && !is_descending && lang == Lang::En {
            results.ones().skip(window.skip).take(window.take).map(printing_of).collect()
        } else {
            sorting::page(results.ones().map(printing_of), sorting::keys(catalogue, order, lang), is_descending, window)
        };
        (results.count_ones(..), page)
    };

    let Matches { cards, printings } = matches;
    if printings.is_none() && unique == Unique::Cards && !matches!(order, Order::Price(_)) {
        return page(&cards, &|card| catalogue.printings_of(card).start);
    }
    let mut printings = printings.unwrap_or_else(|| catalogue.visible(query.shows_extras(), false));
    // Regular cards already own every regular printing.
    if query.shows_extras() && !cards.is_full() || !query.shows_extras() && cards != catalogue.regular_cards {
        catalogue.runs.keep_of_cards(&cards, &mut printings);
    }
    match (unique, order) {
        (Unique::Prints, _) => {}
        (Unique::Cards, Order::Price(_)) => {
            printings = cheapest_of_each(catalogue, &printings, sorting::keys(catalogue, order, lang))
        }
        (Unique::Cards, _) => catalogue.runs.keep_first_of_each(&mut printings),
        (Unique::Art, _) => {
            let mut seen = foldhash::HashSet::default();
            retain(&mut printings, |printing| {
                seen.insert((catalogue.card_of(printing), catalogue.printings()[printing].art))
            });
        }
    }
    page(&printings, &|printing| printing)
}

/// A card ranks by its cheapest printing, so that is the one to show.
fn cheapest_of_each(catalogue: &Catalogue, printings: &FixedBitSet, cents: &[u32]) -> FixedBitSet {
    // No price is 0, which this turns into the dearest.
    let offers =
        printings.ones().map(|printing| (catalogue.card_of(printing), (cents[printing].wrapping_sub(1), printing)));
    let offers: Vec<_> = offers.collect();
    let mut cheapest = FixedBitSet::with_capacity(printings.len());
    let of_each_card = offers.chunk_by(|one, other| one.0 == other.0);
    cheapest.extend(of_each_card.filter_map(|offers| offers.iter().min()).map(|&(_, (_, printing))| printing));
    cheapest
}
