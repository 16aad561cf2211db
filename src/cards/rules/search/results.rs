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
        query::{Order, Preference, Query, Unique},
        records::Mark,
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

    let preference = query.display.preference;
    let needs_printings = unique != Unique::Cards || matches!(order, Order::Price(_)) || preference.is_some();
    let mut printings = match matcher.run(query, needs_printings) {
        Matches::Printings(printings) => printings,
        Matches::Cards(cards) => {
            let (total, cards) = page(&cards, |keys| &keys.of_cards);
            return (total, cards.into_iter().map(|card| catalogue.printings_of(card).start).collect());
        }
    };
    match (unique, order) {
        (Unique::Prints, _) => {}
        _ if let Some(preference) = preference => printings = preferred(catalogue, &printings, unique, preference),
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

/// One printing for each card, or for each of its illustrations. Ties go to the usual one.
fn preferred(catalogue: &Catalogue, printings: &FixedBitSet, unique: Unique, preference: Preference) -> FixedBitSet {
    let cents = |currency, at: PrintingAt| sorting::keys(catalogue, Order::Price(currency), Lang::En).of_printings[at];
    let ranked = |at: PrintingAt| {
        let printing = &catalogue.printings()[at];
        let rank = match preference {
            Preference::Oldest => printing.released.0,
            Preference::Newest => !printing.released.0,
            // No price is 0, which both of these put last.
            Preference::Cheapest(currency) => cents(currency, at).wrapping_sub(1),
            Preference::Dearest(currency) => !cents(currency, at),
            Preference::Promo => u32::from(!printing.is(Mark::Promo)),
        };
        ((printing.card, if unique == Unique::Art { printing.art } else { 0 }), rank, at)
    };
    let mut ranked: Vec<_> = printings.ones().map(ranked).collect();
    ranked.chunk_by_mut(|one, other| one.0.0 == other.0.0).for_each(<[_]>::sort_unstable);
    ranked.dedup_by_key(|(group, ..)| *group);
    let mut preferred = FixedBitSet::with_capacity(printings.len());
    preferred.extend(ranked.into_iter().map(|(.., at)| at));
    preferred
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
