//! The catalogue in memory: the records, put in order, with their indexes.

pub use super::records::{CardAt, PrintingAt};
use super::{
    bitset::{full, retain},
    fold::reduced,
    index::{CardIndex, Names, PrintingIndex, PrintingRanges, ReprintIndex, SortKeys, TagIndex, Text, TextIndex},
    records::{Card, Mark, Phrase, Printing, Records, Set},
};
use crate::base::Day;
use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use std::{cmp::Reverse, ops::Range};
use uuid::Uuid;

/// Cards are in the order of their names. A card's printings are side by side, the one to show first.
pub struct Catalogue {
    pub records: Records,
    pub names: Names,
    pub card_index: CardIndex,
    pub english: TextIndex,
    pub french: TextIndex,
    /// English only.
    pub rules_with_reminders: Text,
    pub printing_index: PrintingIndex,
    pub reprints: ReprintIndex,
    pub tags: TagIndex,
    /// The cards that have a printing which is not an extra.
    pub regular_cards: FixedBitSet,
    pub is_starter: bool,
    pub printing_ranges: PrintingRanges,
    pub sort_keys: SortKeys,
    /// For each printing, the one that it translates, or itself.
    originals: Vec<u32>,
    /// By whether extras show, then translations.
    visible: [[FixedBitSet; 2]; 2],
    by_oracle_id: HashMap<Uuid, u32>,
    /// The printings in the order of their ids.
    by_id: Vec<u32>,
}

impl Catalogue {
    pub fn new(mut records: Records) -> Self {
        sort_cards(&mut records);
        let originals = sort_printings(&mut records);
        let Records { cards, printings, .. } = &records;
        let by_id = in_order_of_ids(printings);
        let by_oracle_id = cards.iter().map(|card| card.oracle_id).zip(0..).collect();
        let ((names, french, rules_with_reminders, reprints), (card_index, english, printing_index)) =
            std::thread::scope(|scope| {
                let aside = scope.spawn(|| {
                    (
                        Names::new(&records),
                        TextIndex::new(cards, |face| &face.french),
                        Text::of_rules(cards, |face| &face.english, |text| text.into()),
                        ReprintIndex::new(&records, &originals),
                    )
                });
                let here = (
                    CardIndex::new(&records),
                    TextIndex::new(cards, |face| &face.english),
                    PrintingIndex::new(&records),
                );
                (aside.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), here)
            });
        let visible = [false, true].map(|with_extras| {
            [false, true].map(|with_translations| {
                let mut visible = full(printings.len());
                retain(&mut visible, |at| {
                    (with_extras || !printings[at].is(Mark::Extra))
                        && (with_translations || originals[at] as usize == at)
                });
                visible
            })
        });
        let mut catalogue = Self {
            names,
            card_index,
            english,
            french,
            rules_with_reminders,
            printing_index,
            reprints,
            tags: TagIndex::new(&records, &by_oracle_id),
            regular_cards: FixedBitSet::new(),
            is_starter: false,
            printing_ranges: PrintingRanges::new(printings.iter().map(|printing| printing.card).collect(), cards.len()),
            sort_keys: SortKeys::default(),
            originals,
            visible,
            by_oracle_id,
            by_id,
            records,
        };
        catalogue.regular_cards = catalogue.printing_ranges.cards_of(&catalogue.visible(false, false));
        catalogue
    }

    /// The printings that a search may find.
    pub fn visible(&self, with_extras: bool, with_translations: bool) -> FixedBitSet {
        self.visible[usize::from(with_extras)][usize::from(with_translations)].clone()
    }

    pub fn card_of(&self, printing: PrintingAt) -> CardAt {
        self.printing_ranges.card_of(printing)
    }

    pub fn printing_by_id(&self, id: Uuid) -> Option<PrintingAt> {
        let place = self.by_id.binary_search_by_key(&id, |&printing| self.printings()[printing as usize].id).ok()?;
        Some(self.by_id[place] as usize)
    }

    pub fn release_of_set(&self, code: &str) -> Option<Day> {
        let printings = self.printing_index.sets.equal_to(code);
        printings.ones().map(|printing| self.printings()[printing].released).min()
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

    pub fn card(&self, oracle_id: Uuid) -> Option<&Card> {
        self.card_by_oracle_id(oracle_id).map(|card| &self.cards()[card])
    }

    pub fn printings_of(&self, card: CardAt) -> Range<PrintingAt> {
        self.printing_ranges.printings_of(card)
    }

    /// Its cheapest English printing, so that a guess never inflates a price.
    pub fn cheapest_printing(&self, card: CardAt) -> PrintingAt {
        let all = self.printings_of(card);
        let is_ordinary = |&at: &PrintingAt| {
            let printing = &self.printings()[at];
            printing.prices.eur > 0 && !printing.is(Mark::Extra) && self.phrase(printing.lang) == "en"
        };
        all.clone().filter(is_ordinary).min_by_key(|&at| self.printings()[at].prices.eur).unwrap_or(all.start)
    }

    /// Files of different ages may flag only some of its printings.
    pub fn is_game_changer(&self, card: CardAt) -> bool {
        self.printing_index.marks[Mark::GameChanger as usize].contains_any_in_range(self.printings_of(card))
    }

    /// Files from before 2025 flag none.
    pub fn knows_game_changers(&self) -> bool {
        !self.printing_index.marks[Mark::GameChanger as usize].is_clear()
    }

    pub fn original_of(&self, printing: PrintingAt) -> PrintingAt {
        self.originals[printing] as usize
    }
}

fn in_order_of_ids(printings: &[Printing]) -> Vec<u32> {
    let mut pairs: Vec<(Uuid, u32)> = printings.iter().map(|printing| printing.id).zip(0..).collect();
    pairs.sort_unstable();
    pairs.iter().map(|&(_, printing)| printing).collect()
}

/// Also done before storing, so that neighbours in a page of results are loaded side by side in memory.
pub fn sort_cards(records: &mut Records) {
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
    let lang = |printing: &Printing| phrases.get(printing.lang);
    let slot = |printing: &Printing| (printing.set, printing.number);
    printings.sort_unstable_by_key(|printing| printing.card);
    let mut originals = Vec::with_capacity(printings.len());
    for of_card in printings.chunk_by_mut(|one, other| one.card == other.card) {
        of_card.sort_unstable_by_key(|printing| (lang(printing) != "en", lang(printing) != "fr", printing.id));
        let mut original_ids = HashMap::default();
        for printing in of_card.iter() {
            original_ids.entry(slot(printing)).or_insert(printing.id);
        }
        of_card.sort_by_cached_key(|printing| {
            let is_translation = original_ids[&slot(printing)] != printing.id;
            let is_paper = printing.is(Mark::Paper);
            let merit =
                (lang(printing) == "en", is_paper && printing.prices.euros().is_some(), is_paper, printing.released);
            let number = phrases.get(printing.number);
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
        let mut places = HashMap::default();
        for printing in of_card.iter() {
            originals.push(*places.entry(slot(printing)).or_insert(originals.len() as u32));
        }
    }
    originals
}
