//! Builds records from Scryfall's objects, which are one printing or one tag each.

mod card;
mod object;
mod printing;
mod tags;

pub use object::{Object, Prices};
pub use tags::TagsBuilder;

use super::phrases::Interner;
use super::records::{Phrase, Printing, Records, Set};
use crate::base::Day;
use std::collections::{HashMap, HashSet};
use uuid::Uuid;

/// Room for all of Scryfall, so that the list is never copied to grow.
const EXPECTED_BATCHES: usize = 1000;

pub struct RecordsBuilder {
    records: Records,
    cards: HashMap<Uuid, CardEntry>,
    sets: HashMap<String, u32>,
    phrases: Interner,
    illustrations: HashMap<Uuid, u32>,
    printings: HashSet<Uuid>,
    tags: TagsBuilder,
    /// By set and number, the printings that wait to see if an English one comes. `None` once it has.
    without_english: HashMap<(u32, Phrase), Option<Vec<Draft>>>,
}

/// A printing whose own texts are not in the records yet.
struct Draft {
    printing: Printing,
    flavor: String,
    printed_name: String,
}

impl Draft {
    fn slot(&self) -> (u32, Phrase) {
        (self.printing.set, self.printing.number)
    }
}

struct CardEntry {
    place: u32,
    /// Described by a reversible printing, whose name and faces are doubled, until a plain one comes.
    is_provisional: bool,
    translated: Day,
    /// The release of the printing whose tokens it has.
    tokens_listed: Day,
}

impl Default for RecordsBuilder {
    fn default() -> Self {
        let mut builder = Self {
            records: Records::expecting(EXPECTED_BATCHES),
            cards: HashMap::new(),
            sets: HashMap::new(),
            phrases: Interner::default(),
            illustrations: HashMap::new(),
            printings: HashSet::new(),
            tags: TagsBuilder::default(),
            without_english: HashMap::new(),
        };
        builder.phrase("");
        builder
    }
}

impl RecordsBuilder {
    /// The error says what is wrong with the object.
    pub fn add(&mut self, object: &Object) -> Result<(), String> {
        if object.object == "tag" {
            return self.tags.add(object);
        }
        let Some(draft) = self.draft(object)? else { return Ok(()) };
        if object.language() == "en" {
            self.without_english.insert(draft.slot(), None);
        }
        self.push(draft);
        Ok(())
    }

    /// For a language that is not wanted: the printing is kept only if its set and number have no English one.
    pub fn add_unless_translation(&mut self, object: &Object) -> Result<(), String> {
        identify(object)?;
        let slot = (self.set(object), self.phrase(&object.collector_number));
        if !matches!(self.without_english.get(&slot), Some(None)) {
            let draft = self.draft(object)?;
            self.without_english.entry(slot).or_default().get_or_insert_default().extend(draft);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Records {
        let mut drafts: Vec<Draft> =
            std::mem::take(&mut self.without_english).into_values().flatten().flatten().collect();
        drafts.sort_unstable_by_key(|draft| draft.printing.id);
        drafts.into_iter().for_each(|draft| self.push(draft));
        Records { tags: self.tags.finish(), ..self.records }
    }

    /// Nothing for a printing that was seen before.
    fn draft(&mut self, object: &Object) -> Result<Option<Draft>, String> {
        let (id, oracle_id) = identify(object)?;
        if !self.printings.insert(id) {
            return Ok(None);
        }
        let released = object.released_at.as_deref().and_then(Day::parse).unwrap_or_default();
        let flavors: Vec<&str> = object.faces().iter().filter_map(|face| face.flavor_text.as_deref()).collect();
        let printing = Printing {
            id,
            card: self.card(object, oracle_id, released),
            set: self.set(object),
            number: self.phrase(&object.collector_number),
            lang: self.phrase(object.language()),
            released,
            artist: self.phrase(object.or_front(|part| part.artist.as_deref()).unwrap_or_default()),
            art: object.or_front(|part| part.illustration_id).map_or(0, |id| self.illustration(id)),
            look: self.phrase(&printing::look(object)),
            ..printing::facts(object)
        };
        let flavor = object.flavor_text.clone().unwrap_or_else(|| flavors.join("\n"));
        Ok(Some(Draft { printing, flavor, printed_name: object.name_as_printed() }))
    }

    fn push(&mut self, Draft { printing, flavor, printed_name }: Draft) {
        let printing = Printing { flavor: self.phrase(&flavor), printed_name: self.phrase(&printed_name), ..printing };
        self.records.printings.push(printing);
    }

    fn card(&mut self, object: &Object, oracle_id: Uuid, released: Day) -> u32 {
        let Records { cards, formats, .. } = &mut self.records;
        let entry = self.cards.entry(oracle_id).or_insert_with(|| {
            cards.push(card::describe(object, oracle_id, formats));
            CardEntry {
                place: cards.len() as u32 - 1,
                is_provisional: object.is_reversible(),
                translated: Day::default(),
                tokens_listed: Day::default(),
            }
        });
        let card = &mut cards[entry.place as usize];
        if entry.is_provisional && !object.is_reversible() {
            let provisional = std::mem::replace(card, card::describe(object, oracle_id, formats));
            card.faces.iter_mut().zip(provisional.faces).for_each(|(face, old)| face.french = old.french);
            card.tokens = provisional.tokens;
            entry.is_provisional = false;
        }
        if card::note_tokens(card, object, released > entry.tokens_listed) {
            entry.tokens_listed = released;
        }
        card::note_old_school(card, object, formats);
        if object.lang == "fr" {
            card::translate(card, object, released >= entry.translated);
            entry.translated = entry.translated.max(released);
        }
        entry.place
    }

    fn set(&mut self, object: &Object) -> u32 {
        let sets = &mut self.records.sets;
        let place = *self.sets.entry(object.set.to_lowercase()).or_insert_with_key(|code| {
            sets.push(Set { code: code.clone(), name: object.set_name.clone(), kind: String::new() });
            sets.len() as u32 - 1
        });
        if let Some(kind) = &object.set_type {
            sets[place as usize].kind.clone_from(kind);
        }
        place
    }

    fn phrase(&mut self, text: &str) -> Phrase {
        self.phrases.intern(&mut self.records.phrases, text)
    }

    fn illustration(&mut self, id: Uuid) -> u32 {
        let next = self.illustrations.len() as u32 + 1;
        *self.illustrations.entry(id).or_insert(next)
    }
}

fn identify(object: &Object) -> Result<(Uuid, Uuid), String> {
    match object.object.as_str() {
        "card" => {}
        "" => return Err("this is not a Scryfall card: it lacks \"object\": \"card\"".into()),
        other => return Err(format!("this is a Scryfall {other:?} object, not a card")),
    }
    let lacks = |field: &str| format!("the card {:?} has no {field}", object.name);
    for (field, value) in [("name", &object.name), ("set", &object.set)] {
        if value.is_empty() {
            return Err(lacks(field));
        }
    }
    Ok((
        object.id.ok_or_else(|| lacks("id"))?,
        object.or_front(|part| part.oracle_id).ok_or_else(|| lacks("oracle_id"))?,
    ))
}
