//! Each order is one number for each printing, side by side, so that sorting reads little memory.

use super::Window;
use crate::{
    base::Lang,
    cards::rules::{
        bitset::members,
        catalogue::{Catalogue, PrintingAt},
        index::OrderKeys,
        query::Order,
    },
};
use fixedbitset::FixedBitSet;

pub fn keys(catalogue: &Catalogue, order: Order, lang: Lang) -> &OrderKeys {
    let slot = match order {
        Order::Name => lang as usize,
        Order::Set => 2,
        Order::Released => 3,
        Order::Rarity => 4,
        Order::Color => 5,
        Order::Artist => 6,
        Order::Edhrec => 7,
        Order::Price(currency) => 8 + currency as usize,
        Order::Stat(stat) => 11 + stat as usize,
    };
    catalogue.sort_keys.0[slot].get_or_init(|| {
        let codes = &catalogue.printing_index.sets.spellings.strings;
        let set_ranks: Vec<usize> =
            catalogue.records.sets.iter().map(|set| codes.starting_with(&set.code).start).collect();
        let of_printings: Vec<u32> = (0..catalogue.printings().len())
            .map(|printing| key(catalogue, printing, order, lang, &set_ranks))
            .collect();
        let of_cards =
            (0..catalogue.cards().len()).map(|card| of_printings[catalogue.printings_of(card).start]).collect();
        OrderKeys { of_printings, of_cards }
    })
}

/// The first run of digits of a collector number.
pub fn numeric_part(number: &str) -> Option<u32> {
    number.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

/// A missing value is the lowest, except for a rank.
fn key(catalogue: &Catalogue, at: PrintingAt, order: Order, lang: Lang, set_ranks: &[usize]) -> u32 {
    let printing = &catalogue.printings()[at];
    let card = &catalogue.cards()[catalogue.card_of(at)];
    match order {
        Order::Name => lang.pick(printing.card, catalogue.names.french_rank(catalogue.card_of(at))),
        Order::Set => {
            let number = numeric_part(catalogue.phrase(printing.number)).unwrap_or(0);
            (set_ranks[printing.set as usize] as u32) << 16 | number.min(0xffff)
        }
        Order::Released => printing.released.0,
        Order::Rarity => printing.rarity as u32,
        // White, blue, black, red, green, then gold cards by their number of colours, then colourless ones.
        Order::Color => match card.faces[0].colors.0 {
            0 => u32::MAX,
            colors => colors.count_ones() << 8 | u32::from(colors),
        },
        Order::Stat(stat) => card.stats(stat).next().map_or(0, |amount| amount.abs_diff(i32::MIN)),
        Order::Price(currency) => [at, catalogue.original_of(at)]
            .iter()
            .find_map(|&at| currency.cents(&catalogue.printings()[at].prices))
            .unwrap_or(0),
        Order::Artist => catalogue.printing_index.artist_ranks[&printing.artist],
        Order::Edhrec => card.edhrec_rank.unwrap_or(u32::MAX),
    }
}

/// Sorts no more than the window. Ties stay in the order of the names.
pub fn page(results: &FixedBitSet, total: usize, keys: &[u32], is_descending: bool, window: Window) -> Vec<usize> {
    let flip = if is_descending { u32::MAX } else { 0 };
    let with_key = |result: u32| u64::from(keys[result as usize] ^ flip) << 32 | u64::from(result);
    let mut keyed: Vec<u64> = members(results).into_iter().map(with_key).collect();
    let end = window.skip.saturating_add(window.take).min(total);
    let start = window.skip.min(end);
    if end < total {
        keyed.select_nth_unstable(end);
    }
    if 0 < start && start < end {
        keyed[..end].select_nth_unstable(start);
    }
    keyed[start..end].sort_unstable();
    keyed[start..end].iter().map(|&keyed| keyed as u32 as usize).collect()
}
