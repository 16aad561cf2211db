//! Indexes over the catalogue. Each narrows a set of cards or printings, one bit for each.

mod name_keys;
mod names;
mod ngrams;
mod postings;
mod printing_ranges;
mod reprints;
mod sort_keys;
mod tags;
mod text;
mod typos;
mod values;

pub use names::Names;
pub use printing_ranges::PrintingRanges;
pub use reprints::ReprintIndex;
pub use sort_keys::{OrderKeys, SortKeys};
pub use tags::TagIndex;
pub use text::Text;
pub use values::{ValueIndex, WordIndex};

use super::{
    colors::Colors,
    fold::plain,
    query::{ColorField, Cost, Stat, Status, Trait},
    records::{Card, Face, Phrase, Printing, Rarity, Records, Wording},
    wording::without_reminders,
};
use fixedbitset::FixedBitSet;
use foldhash::HashMap;

pub struct CardIndex {
    colors: [ValueIndex<Colors>; 3],
    /// In hundredths, in ascending order.
    stats: [ValueIndex<i32>; 6],
    pub costs: ValueIndex<Option<Cost>>,
    /// Of the faces that are permanents, for devotion.
    pub permanent_costs: ValueIndex<Cost>,
    pub keywords: ValueIndex<String>,
    pub layouts: ValueIndex<String>,
    /// By the bit of the format.
    pub formats: ValueIndex<(Status, u64)>,
    pub traits: ValueIndex<Trait>,
}

impl CardIndex {
    pub fn new(records: &Records) -> Self {
        let cards = &records.cards;
        let commander = records.format_bit("commander").unwrap_or(0);
        let stats =
            [Stat::ManaValue, Stat::Power, Stat::Toughness, Stat::PowerAndToughness, Stat::Loyalty, Stat::Defense];
        Self {
            colors: [
                ValueIndex::new(cards, |card| card.faces.iter().map(|face| face.colors)),
                ValueIndex::new(cards, |card| [card.identity]),
                ValueIndex::new(cards, |card| [card.produces]),
            ],
            stats: stats.map(|stat| ValueIndex::new(cards, |card| card.stats(stat)).sorted_by(|&amount| amount)),
            costs: ValueIndex::new(cards, |card| card.faces.iter().map(|face| Cost::parse(&face.mana_cost))),
            permanent_costs: ValueIndex::new(cards, |card| {
                let permanents = card.faces.iter().filter(|face| face.is_permanent());
                permanents.map(|face| Cost::parse(&face.mana_cost).unwrap_or_default())
            }),
            keywords: ValueIndex::new(cards, |card| card.keywords.iter().map(|keyword| plain(keyword))),
            layouts: ValueIndex::new(cards, |card| [card.layout.clone()]),
            formats: ValueIndex::new(cards, statuses),
            traits: ValueIndex::new(cards, |card| card.traits(commander)),
        }
    }

    pub fn colors(&self, field: ColorField) -> &ValueIndex<Colors> {
        &self.colors[field as usize]
    }

    pub fn stat(&self, stat: Stat) -> &ValueIndex<i32> {
        &self.stats[stat as usize]
    }
}

fn bits(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

fn statuses(card: &Card) -> impl Iterator<Item = (Status, u64)> + use<> {
    let all = card.legalities;
    [(Status::Playable, all.legal | all.restricted), (Status::Restricted, all.restricted), (Status::Banned, all.banned)]
        .into_iter()
        .flat_map(|(status, formats)| bits(formats).map(move |format| (status, format)))
}

/// The type lines and rules text of one language.
pub struct TextIndex {
    pub types: Text,
    pub rules: Text,
}

impl TextIndex {
    pub fn new(cards: &[Card], wording: fn(&Face) -> &Wording) -> Self {
        Self {
            types: Text::new(cards, |face| plain(&wording(face).type_line)),
            rules: Text::of_rules(cards, wording, without_reminders),
        }
    }
}

pub struct PrintingIndex {
    pub rarities: ValueIndex<Rarity>,
    /// By code.
    pub sets: WordIndex,
    pub numbers: ValueIndex<Phrase>,
    pub languages: ValueIndex<Phrase>,
    /// By plain name.
    pub artists: WordIndex,
    pub artist_ranks: HashMap<Phrase, u32>,
    /// By each word of the look.
    pub looks: WordIndex,
    /// By `Mark`.
    pub marks: Vec<FixedBitSet>,
}

impl PrintingIndex {
    pub fn new(records: &Records) -> Self {
        let printings = &records.printings;
        let mut marks = vec![FixedBitSet::with_capacity(printings.len()); u32::BITS as usize];
        for (place, printing) in printings.iter().enumerate() {
            bits(printing.marks.into()).for_each(|mark| marks[mark.trailing_zeros() as usize].insert(place));
        }
        let name = |artist: &Phrase| plain(records.phrase(*artist));
        let artists = ValueIndex::new(printings, |printing: &Printing| [printing.artist]).sorted_by(name);
        let code = |set: &u32| records.sets[*set as usize].code.as_str();
        let looks = ValueIndex::new(printings, |printing| records.phrase(printing.look).split_ascii_whitespace());
        Self {
            looks: looks.sorted_by(|word| *word).spelled(|word| *word),
            rarities: ValueIndex::new(printings, |printing| [printing.rarity]),
            sets: ValueIndex::new(printings, |printing| [printing.set]).sorted_by(code).spelled(code),
            numbers: ValueIndex::new(printings, |printing| [printing.number]),
            languages: ValueIndex::new(printings, |printing| [printing.lang]),
            artist_ranks: artists.keys().copied().zip(0..).collect(),
            artists: artists.spelled(name),
            marks,
        }
    }
}
