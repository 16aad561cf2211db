//! What comes of comparing a card's printings: how many there are, which brought something new, and which is the
//! cheapest. A translation is not counted, and has its original's answers.

use super::ValueIndex;
use crate::cards::rules::{
    look::LookPart,
    query::{Currency, Novelty, Tally},
    records::{Mark, Phrase, Printing, PrintingAt, Records},
};
use fixedbitset::FixedBitSet;

const TALLIES: [Tally; 5] = [Tally::Prints, Tally::Sets, Tally::PaperPrints, Tally::PaperSets, Tally::Illustrations];
const NOVELTIES: [Novelty; 5] = [Novelty::Art, Novelty::Artist, Novelty::Flavor, Novelty::Frame, Novelty::Rarity];
const CURRENCIES: [Currency; 3] = [Currency::Eur, Currency::Usd, Currency::Tix];

pub struct ReprintIndex {
    tallies: [ValueIndex<u32>; 5],
    novelties: [FixedBitSet; 5],
    cheapest: [FixedBitSet; 3],
}

impl ReprintIndex {
    /// The printings are in the order of their cards. `originals` gives the one that each translates, or itself.
    pub fn new(records: &Records, originals: &[u32]) -> Self {
        let printings = &records.printings;
        let mut of_cards = vec![Vec::<PrintingAt>::new(); records.cards.len()];
        for at in (0..printings.len()).filter(|&at| originals[at] as usize == at) {
            of_cards[printings[at].card as usize].push(at);
        }
        let with_translations = |chosen: Vec<PrintingAt>| {
            let mut set = FixedBitSet::with_capacity(printings.len());
            set.extend(chosen);
            (0..printings.len()).for_each(|at| set.set(at, set[originals[at] as usize]));
            set
        };
        Self {
            tallies: TALLIES.map(|tally| ValueIndex::new(&of_cards, |own| [count(tally, own, printings)])),
            novelties: NOVELTIES.map(|novelty| {
                with_translations(of_cards.iter().flat_map(|own| firsts(novelty, own, records)).collect())
            }),
            cheapest: CURRENCIES.map(|currency| {
                with_translations(of_cards.iter().filter_map(|own| cheapest(currency, own, printings)).collect())
            }),
        }
    }

    /// Of cards.
    pub fn tally(&self, tally: Tally) -> &ValueIndex<u32> {
        &self.tallies[tally as usize]
    }

    pub fn bringing(&self, novelty: Novelty) -> &FixedBitSet {
        &self.novelties[novelty as usize]
    }

    pub fn cheapest_in(&self, currency: Currency) -> &FixedBitSet {
        &self.cheapest[currency as usize]
    }
}

fn count(tally: Tally, own: &[PrintingAt], printings: &[Printing]) -> u32 {
    let counted = |&at: &PrintingAt| match (tally, &printings[at]) {
        (Tally::PaperPrints | Tally::PaperSets, printing) if !printing.is(Mark::Paper) => None,
        (Tally::Prints | Tally::PaperPrints, _) => Some(at as u32),
        (Tally::Sets | Tally::PaperSets, printing) => Some(printing.set),
        (Tally::Illustrations, printing) => Some(printing.art).filter(|&art| art > 0),
    };
    let mut values: Vec<u32> = own.iter().filter_map(counted).collect();
    values.sort_unstable();
    values.dedup();
    values.len() as u32
}

/// The first printing with each value. On one day, a set comes before its promos.
fn firsts(novelty: Novelty, own: &[PrintingAt], records: &Records) -> Vec<PrintingAt> {
    let dated = |&at: &PrintingAt| {
        let printing = &records.printings[at];
        let known = |Phrase(place)| (place > 0).then_some((place, ""));
        let value = match novelty {
            Novelty::Art => (printing.art > 0).then_some((printing.art, "")),
            Novelty::Artist => known(printing.artist),
            // The same text in another language is not new.
            Novelty::Flavor => known(printing.flavor).filter(|_| records.phrase(printing.lang) == "en"),
            Novelty::Frame => LookPart::Frame.values_in(records.phrase(printing.look)).next().map(|frame| (0, frame)),
            Novelty::Rarity => Some((printing.rarity as u32, "")),
        };
        Some((value?, printing.released, printing.is(Mark::Promo), at))
    };
    let mut firsts: Vec<_> = own.iter().filter_map(dated).collect();
    firsts.sort_unstable();
    firsts.dedup_by_key(|(value, ..)| *value);
    firsts.into_iter().map(|(.., at)| at).collect()
}

/// A gold-bordered copy must not win, as searches would then hide the card.
fn cheapest(currency: Currency, own: &[PrintingAt], printings: &[Printing]) -> Option<PrintingAt> {
    let priced = |&at: &PrintingAt| Some((printings[at].is(Mark::Extra), currency.cents(&printings[at].prices)?, at));
    own.iter().filter_map(priced).min().map(|(.., at)| at)
}
