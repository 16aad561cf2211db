//! Builds records from Scryfall's objects, which are one printing each.

mod card;
mod object;
mod printing;

pub use object::{Object, Prices};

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
}

struct CardEntry {
    place: u32,
    /// Described by a reversible printing, whose name and faces are doubled, until a plain one comes.
    is_provisional: bool,
    translated: Day,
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
        };
        builder.phrase("");
        builder
    }
}

impl RecordsBuilder {
    /// The error says what is wrong with the object.
    pub fn add(&mut self, object: &Object) -> Result<(), String> {
        let (id, oracle_id) = identify(object)?;
        if !self.printings.insert(id) {
            return Ok(());
        }
        let released = object.released_at.as_deref().and_then(Day::parse).unwrap_or_default();
        let flavors: Vec<&str> = object.faces().iter().filter_map(|face| face.flavor_text.as_deref()).collect();
        let printed_names: Vec<&str> = object.printed_face_names().flatten().collect();
        let printing = Printing {
            id,
            card: self.card(object, oracle_id, released),
            set: self.set(object),
            number: self.phrase(&object.collector_number),
            lang: self.phrase(if object.lang.is_empty() { "en" } else { &object.lang }),
            released,
            artist: self.phrase(object.or_front(|part| part.artist.as_deref()).unwrap_or_default()),
            art: object.or_front(|part| part.illustration_id).map_or(0, |id| self.illustration(id)),
            flavor: self.phrase(&object.flavor_text.clone().unwrap_or_else(|| flavors.join("\n"))),
            printed_name: self.phrase(&object.printed_name.clone().unwrap_or_else(|| printed_names.join(" // "))),
            ..printing::facts(object)
        };
        self.records.printings.push(printing);
        Ok(())
    }

    pub fn finish(self) -> Records {
        self.records
    }

    fn card(&mut self, object: &Object, oracle_id: Uuid, released: Day) -> u32 {
        let Records { cards, formats, .. } = &mut self.records;
        let entry = self.cards.entry(oracle_id).or_insert_with(|| {
            cards.push(card::describe(object, oracle_id, formats));
            CardEntry {
                place: cards.len() as u32 - 1,
                is_provisional: object.is_reversible(),
                translated: Day::default(),
            }
        });
        let card = &mut cards[entry.place as usize];
        if entry.is_provisional && !object.is_reversible() {
            let provisional = std::mem::replace(card, card::describe(object, oracle_id, formats));
            card.faces.iter_mut().zip(provisional.faces).for_each(|(face, old)| face.french = old.french);
            entry.is_provisional = false;
        }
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
