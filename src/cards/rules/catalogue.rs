//! The catalogue in memory: the records, put in order, with their indexes.

use super::{
    fold::reduced,
    index::Names,
    records::{Card, Mark, Phrase, Printing, Records, Set},
};
use fixedbitset::FixedBitSet;
use std::{cmp::Reverse, collections::HashMap, ops::Range};
use uuid::Uuid;

/// A card's place in [`Catalogue::cards`].
pub type CardAt = usize;
/// A printing's place in [`Catalogue::printings`].
pub type PrintingAt = usize;

/// Cards are in the order of their names. A card's printings are side by side, the one to show first.
pub struct Catalogue {
    pub records: Records,
    pub names: Names,
    /// The cards that have a printing which is not an extra.
    pub regular_cards: FixedBitSet,
    pub is_starter: bool,
    first_printings: Vec<u32>,
    /// For each printing, the one that it translates, or itself.
    originals: Vec<u32>,
    by_oracle_id: HashMap<Uuid, u32>,
}

impl Catalogue {
    pub fn new(mut records: Records) -> Self {
        sort_cards(&mut records);
        let originals = sort_printings(&mut records);
        let first_printings: Vec<u32> = (0..=records.cards.len() as u32)
            .map(|card| records.printings.partition_point(|printing| printing.card < card) as u32)
            .collect();
        let mut regular_cards = FixedBitSet::with_capacity(records.cards.len());
        regular_cards.extend(records.printings.iter().filter(|p| !p.is(Mark::Extra)).map(|p| p.card as usize));
        Self {
            names: Names::new(&records.cards),
            by_oracle_id: records.cards.iter().map(|card| card.oracle_id).zip(0..).collect(),
            regular_cards,
            is_starter: false,
            first_printings,
            originals,
            records,
        }
    }

    pub fn cards(&self) -> &[Card] {
        &self.records.cards
    }

    pub fn printings(&self) -> &[Printing] {
        &self.records.printings
    }

    pub fn phrase(&self, phrase: Phrase) -> &str {
        self.records.phrase(phrase)
    }

    pub fn set_of(&self, printing: &Printing) -> &Set {
        &self.records.sets[printing.set as usize]
    }

    pub fn card_by_oracle_id(&self, oracle_id: Uuid) -> Option<CardAt> {
        self.by_oracle_id.get(&oracle_id).map(|&card| card as usize)
    }

    pub fn printings_of(&self, card: CardAt) -> Range<PrintingAt> {
        self.first_printings[card] as usize..self.first_printings[card + 1] as usize
    }

    pub fn original_of(&self, printing: PrintingAt) -> PrintingAt {
        self.originals[printing] as usize
    }
}

fn sort_cards(records: &mut Records) {
    let mut cards: Vec<(usize, Card)> = std::mem::take(&mut records.cards).into_iter().enumerate().collect();
    cards.sort_by_cached_key(|(_, card)| (reduced(&card.name), card.oracle_id));
    let mut new_places = vec![0; cards.len()];
    for (new_place, (old_place, _)) in (0..).zip(&cards) {
        new_places[*old_place] = new_place;
    }
    records.cards = cards.into_iter().map(|(_, card)| card).collect();
    records.printings.iter_mut().for_each(|printing| printing.card = new_places[printing.card as usize]);
}

/// Puts each card's newest priced paper printing first and its translations last, and gives each
/// printing's original: the English one of the same set and number, if there is one.
fn sort_printings(records: &mut Records) -> Vec<u32> {
    let Records { printings, phrases, .. } = records;
    let lang = |printing: &Printing| &*phrases[printing.lang.0 as usize];
    let slot = |printing: &Printing| (printing.set, printing.number);
    printings.shrink_to_fit();
    printings.sort_unstable_by_key(|printing| printing.card);
    let mut originals = Vec::with_capacity(printings.len());
    for of_card in printings.chunk_by_mut(|one, other| one.card == other.card) {
        of_card.sort_unstable_by_key(|printing| (lang(printing) != "en", lang(printing) != "fr", printing.id));
        let mut original_ids = HashMap::new();
        for printing in of_card.iter() {
            original_ids.entry(slot(printing)).or_insert(printing.id);
        }
        of_card.sort_by_cached_key(|printing| {
            let is_translation = original_ids[&slot(printing)] != printing.id;
            let is_paper = printing.is(Mark::Paper);
            let merit =
                (lang(printing) == "en", is_paper && printing.prices.euros().is_some(), is_paper, printing.released);
            let number = &phrases[printing.number.0 as usize];
            (
                is_translation,
                printing.is(Mark::Extra),
                Reverse(merit),
                printing.is(Mark::Promo),
                number.len(),
                number,
                printing.id,
            )
        });
        let mut places = HashMap::new();
        for printing in of_card.iter() {
            originals.push(*places.entry(slot(printing)).or_insert(originals.len() as u32));
        }
    }
    originals
}
