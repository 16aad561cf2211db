//! From matches to a page of results: one printing for each card (or as `unique:` says), in order.

use super::{
    Window,
    matching::{Matches, numeric_part},
};
use crate::{
    base::Lang,
    cards::rules::{
        catalogue::{Catalogue, PrintingAt},
        query::{Order, Query, Unique},
    },
};
use fixedbitset::FixedBitSet;

/// Gives the total and the window.
pub fn arrange(catalogue: &Catalogue, query: &Query, matches: Matches, window: Window, lang: Lang) -> (usize, Vec<PrintingAt>) {
    let (unique, order) = (query.display.unique.unwrap_or_default(), query.display.order.unwrap_or_default());
    let is_descending = query.display.is_descending.unwrap_or(matches!(order, Order::Released | Order::Rarity | Order::Price(_)));
    // The catalogue's own order.
    let is_sorted = order == Order::Name && !is_descending && lang == Lang::En;
    let first_of = |card| catalogue.printings_of(card).start;

    let mut results: Vec<PrintingAt> = match matches.printings {
        None if unique == Unique::Cards && is_sorted => {
            return (matches.cards.count_ones(..), matches.cards.ones().skip(window.skip).take(window.take).map(first_of).collect());
        }
        None if unique == Unique::Cards && !matches!(order, Order::Price(_)) => matches.cards.ones().map(first_of).collect(),
        printings => {
            let printings = printings.unwrap_or_else(|| catalogue.visible(query.shows_extras(), false));
            one_of_each(catalogue, matching_printings(catalogue, &matches.cards, &printings), unique, order)
        }
    };
    let total = results.len();
    if !is_sorted {
        results = sorted(results, window.skip.saturating_add(window.take), |printing| {
            let key = sort_key(catalogue, printing, order, lang);
            if is_descending { !key } else { key }
        });
    }
    (total, results.into_iter().skip(window.skip).take(window.take).collect())
}

/// Walks whichever of the two sets is the shorter way.
fn matching_printings(catalogue: &Catalogue, cards: &FixedBitSet, printings: &FixedBitSet) -> Vec<PrintingAt> {
    let printings_per_card = printings.len().div_ceil(cards.len().max(1));
    let (by_cards, by_printings) = (cards.count_ones(..) * printings_per_card, printings.count_ones(..));
    let mut matching = Vec::with_capacity(by_cards.min(by_printings));
    if by_cards < by_printings {
        cards.ones().for_each(|card| matching.extend(catalogue.printings_of(card).filter(|&printing| printings[printing])));
    } else {
        matching.extend(printings.ones().filter(|&printing| cards[catalogue.card_of(printing)]));
    }
    matching
}

fn one_of_each(catalogue: &Catalogue, mut printings: Vec<PrintingAt>, unique: Unique, order: Order) -> Vec<PrintingAt> {
    match (unique, order) {
        (Unique::Prints, _) => {}
        // A card ranks by its cheapest printing, so that is the one to show.
        (Unique::Cards, Order::Price(currency)) => printings.dedup_by(|next, kept| {
            let price = |printing: PrintingAt| currency.cents(&catalogue.printings()[printing].prices).unwrap_or(u32::MAX);
            let is_same_card = catalogue.card_of(*next) == catalogue.card_of(*kept);
            if is_same_card && price(*next) < price(*kept) {
                *kept = *next;
            }
            is_same_card
        }),
        (Unique::Cards, _) => printings.dedup_by_key(|printing| catalogue.card_of(*printing)),
        (Unique::Art, _) => {
            let mut seen = foldhash::HashSet::default();
            printings.retain(|&printing| seen.insert((catalogue.card_of(printing), catalogue.printings()[printing].art)));
        }
    }
    printings
}

/// The first `count` by key. Ties stay in the order of the names.
fn sorted(printings: Vec<PrintingAt>, count: usize, key: impl Fn(PrintingAt) -> u64) -> Vec<PrintingAt> {
    let mut keyed: Vec<u128> = printings.into_iter().map(|printing| u128::from(key(printing)) << 32 | printing as u128).collect();
    if count < keyed.len() {
        keyed.select_nth_unstable(count);
        keyed.truncate(count);
    }
    keyed.sort_unstable();
    keyed.into_iter().map(|keyed| keyed as u32 as usize).collect()
}

/// A missing value is the lowest, except for a rank.
fn sort_key(catalogue: &Catalogue, at: PrintingAt, order: Order, lang: Lang) -> u64 {
    let (printing, card) = (&catalogue.printings()[at], &catalogue.cards()[catalogue.card_of(at)]);
    match order {
        Order::Name => lang.pick(catalogue.card_of(at) as u64, catalogue.names.french_rank(catalogue.card_of(at)).into()),
        Order::Set => {
            let code = catalogue.set_of(printing).code.bytes().chain([0; 6]).take(6).fold(0, |key, byte| key << 8 | u64::from(byte));
            code << 16 | u64::from(numeric_part(catalogue.phrase(printing.number)).unwrap_or(0).min(0xffff))
        }
        Order::Released => printing.released.0.into(),
        Order::Rarity => printing.rarity as u64,
        // White, blue, black, red, green, then gold cards by their number of colours, then colourless ones.
        Order::Color => match card.faces[0].colors.0 {
            0 => u64::MAX,
            colors => u64::from(colors.count_ones()) << 8 | u64::from(colors),
        },
        Order::Stat(stat) => card.stats(stat).next().map_or(0, |amount| (i64::from(amount) - i64::from(i32::MIN)) as u64 + 1),
        Order::Price(currency) => currency.cents(&printing.prices).unwrap_or(0).into(),
        Order::Artist => catalogue.printing_index.artist_ranks[&printing.artist].into(),
        Order::Edhrec => card.edhrec_rank.map_or(u64::MAX, u64::from),
    }
}
