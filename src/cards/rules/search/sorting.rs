//! Each order is one number for each printing, side by side, so that sorting reads little memory.

use super::{Window, matching::numeric_part};
use crate::{
    base::Lang,
    cards::rules::{
        catalogue::{Catalogue, PrintingAt},
        query::Order,
    },
};
use std::sync::OnceLock;

/// Each is worked out when first needed, in a few milliseconds.
#[derive(Default)]
pub struct SortKeys([OnceLock<Vec<u32>>; 16]);

pub fn keys(catalogue: &Catalogue, order: Order, lang: Lang) -> &[u32] {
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
        (0..catalogue.printings().len()).map(|printing| key(catalogue, printing, order, lang, &set_ranks)).collect()
    })
}

/// A missing value is the lowest, except for a rank.
fn key(catalogue: &Catalogue, at: PrintingAt, order: Order, lang: Lang, set_ranks: &[usize]) -> u32 {
    let (printing, card) = (&catalogue.printings()[at], &catalogue.cards()[catalogue.card_of(at)]);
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
        Order::Price(currency) => currency.cents(&printing.prices).unwrap_or(0),
        Order::Artist => catalogue.printing_index.artist_ranks[&printing.artist],
        Order::Edhrec => card.edhrec_rank.unwrap_or(u32::MAX),
    }
}

/// Sorts no more than the window needs. Ties stay in the order of the names.
pub fn page(
    printings: impl Iterator<Item = PrintingAt>,
    keys: &[u32],
    is_descending: bool,
    window: Window,
) -> Vec<PrintingAt> {
    let flip = if is_descending { u32::MAX } else { 0 };
    let mut keyed: Vec<u64> =
        printings.map(|printing| u64::from(keys[printing] ^ flip) << 32 | printing as u64).collect();
    let end = window.skip.saturating_add(window.take);
    if end < keyed.len() {
        keyed.select_nth_unstable(end);
        keyed.truncate(end);
    }
    keyed.sort_unstable();
    keyed.into_iter().skip(window.skip).map(|keyed| keyed as u32 as usize).collect()
}
