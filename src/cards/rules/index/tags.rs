use super::postings::Postings;
use crate::cards::rules::{fold::reduced, records::Records};
use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use uuid::Uuid;

pub struct TagIndex {
    /// By reduced slug and label.
    by_name: HashMap<String, Vec<u32>>,
    /// Each tag's own cards.
    cards: Vec<Postings>,
}

impl TagIndex {
    pub fn new(records: &Records, cards_by_id: &HashMap<Uuid, u32>) -> Self {
        let mut index = Self { by_name: HashMap::default(), cards: Vec::new() };
        for (tag, place) in records.tags.iter().zip(0..) {
            for name in [&tag.slug, &tag.label].map(|name| reduced(name)).into_iter().filter(|name| !name.is_empty()) {
                index.by_name.entry(name).or_default().push(place);
            }
            let mut cards: Vec<u32> = tag.cards.iter().filter_map(|id| cards_by_id.get(id).copied()).collect();
            cards.sort_unstable();
            index.cards.push(Postings::new(cards, records.cards.len()));
        }
        index
    }

    pub fn knows(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    /// The cards of a tag and of all its descendants.
    pub fn cards_of(&self, name: &str, records: &Records) -> FixedBitSet {
        let mut cards = FixedBitSet::with_capacity(records.cards.len());
        // A tag may have several parents, and nothing promises that there is no loop.
        let mut seen = FixedBitSet::with_capacity(self.cards.len());
        let mut waiting = self.by_name.get(name).cloned().unwrap_or_default();
        while let Some(tag) = waiting.pop().map(|tag| tag as usize) {
            if !seen.put(tag) {
                self.cards[tag].add_to(&mut cards);
                waiting.extend(&records.tags[tag].children);
            }
        }
        cards
    }
}
