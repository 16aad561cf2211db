//! The strings that printings share, each kept once. There can be a million, so they are packed.

use super::packed::PackedStrings;
use foldhash::{HashMap, quality::FixedState};
use serde::{Deserialize, Serialize};
use std::hash::BuildHasher;

const CHUNK_LEN: usize = 4096;

/// A string, by its place in [`Phrases`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Phrase(pub u32);

/// In many small chunks, so that growing never copies the whole.
#[derive(Debug, Default, PartialEq)]
pub struct Phrases(Vec<PackedStrings>);

impl Phrases {
    pub fn len(&self) -> usize {
        self.0.last().map_or(0, |last| (self.0.len() - 1) * CHUNK_LEN + last.len())
    }

    pub fn get(&self, Phrase(place): Phrase) -> &str {
        self.0[place as usize / CHUNK_LEN].get(place as usize % CHUNK_LEN)
    }

    pub fn push(&mut self, text: &str) -> Phrase {
        let phrase = Phrase(self.len() as u32);
        match self.0.last_mut() {
            Some(chunk) if chunk.len() < CHUNK_LEN => chunk.push(text),
            full => {
                full.into_iter().for_each(PackedStrings::shrink_to_fit);
                self.0.push(PackedStrings::new([text]));
            }
        }
        phrase
    }
}

/// Remembers what has been pushed, by its hash rather than by a second copy.
#[derive(Default)]
pub struct Interner(HashMap<u64, Phrase>);

impl Interner {
    pub fn intern(&mut self, phrases: &mut Phrases, text: &str) -> Phrase {
        let known = *self.0.entry(FixedState::default().hash_one(text)).or_insert_with(|| phrases.push(text));
        if phrases.get(known) == text { known } else { phrases.push(text) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_string_is_kept_once_across_chunks() {
        let mut phrases = Phrases::default();
        let mut interner = Interner::default();
        for number in (0..10_000).chain(0..10_000) {
            let phrase = interner.intern(&mut phrases, &number.to_string());
            assert_eq!((phrase, phrases.get(phrase)), (Phrase(number), &*number.to_string()));
        }
        assert_eq!(phrases.len(), 10_000);
    }
}
