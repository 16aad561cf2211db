//! The `[[eggs]]` of the site file.

use super::{Detector, Egg, EggError, Entry, Gesture, HARDEST, RewardType, TriggerKind};
use crate::base::{Lang, Localized};
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor, value::MapAccessDeserializer},
};
use std::{fmt, sync::Arc};

const LONGEST_KEY: usize = 64;
const MOST_CLICKS: u8 = 20;

#[derive(Clone, Debug)]
pub struct EggList(Arc<[Egg]>);

impl EggList {
    pub fn get(&self, slug: &str) -> Result<&Egg, EggError> {
        self.0.iter().find(|egg| egg.slug == slug).ok_or(EggError::Unknown)
    }

    pub fn total(&self) -> usize {
        self.0.len()
    }

    /// A find of an egg that has since left the file does not count.
    pub fn count_among(&self, found: &[String]) -> usize {
        self.0.iter().filter(|egg| found.contains(&egg.slug)).count()
    }

    pub fn collection(&self, found: &[String], lang: Lang) -> Vec<Entry> {
        self.0.iter().map(|egg| egg.entry(found.contains(&egg.slug), lang)).collect()
    }

    pub fn detectors(&self) -> Vec<Detector> {
        self.0.iter().map(|egg| Detector { slug: egg.slug.clone(), gesture: egg.gesture.clone() }).collect()
    }
}

/// One `[[eggs]]` table, each field checked alone.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Draft {
    slug: Key,
    #[serde(deserialize_with = "words")]
    name: Localized,
    trigger: TriggerKind,
    spot: Option<Key>,
    clicks: Option<UpTo<MOST_CLICKS>>,
    difficulty: UpTo<HARDEST>,
    reward_type: RewardType,
    #[serde(deserialize_with = "words")]
    reward: Localized,
}

impl Draft {
    fn into_egg(self, earlier: &[Egg]) -> Result<Egg, String> {
        let Self { slug: Key(slug), name, trigger, spot, clicks, difficulty, reward_type, reward } = self;
        if earlier.iter().any(|egg| egg.slug == slug) {
            return Err(format!("an earlier egg already has the slug `{slug}`"));
        }
        let gesture = match (trigger, spot, clicks) {
            (TriggerKind::Konami, None, None) => Gesture::Konami,
            (TriggerKind::Konami, ..) => return Err("a `konami` egg takes neither `spot` nor `clicks`".to_owned()),
            (TriggerKind::Click, None, _) => return Err("a `click` egg needs a `spot`".to_owned()),
            (TriggerKind::Click, Some(Key(spot)), clicks) => {
                Gesture::Click { spot, clicks: clicks.map_or(1, |clicks| clicks.0.into()) }
            }
        };
        Ok(Egg { slug, name, gesture, difficulty: difficulty.0, reward_type, reward })
    }
}

/// A slug, or the name of a spot.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Key(String);

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        let is_plain = key.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        if is_plain && (1..=LONGEST_KEY).contains(&key.len()) {
            Ok(Self(key))
        } else {
            Err(format!("expected 1 to {LONGEST_KEY} lower-case letters, digits or hyphens"))
        }
    }
}

struct UpTo<const MOST: u8>(u8);

impl<'de, const MOST: u8> Deserialize<'de> for UpTo<MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u8::try_from(i64::deserialize(deserializer)?).ok().filter(|number| (1..=MOST).contains(number));
        number.map(Self).ok_or_else(|| D::Error::custom(format!("expected a whole number from 1 to {MOST}")))
    }
}

fn words<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Localized, D::Error> {
    let words = Localized::deserialize(deserializer)?;
    let is_blank = [Lang::En, Lang::Fr].into_iter().any(|lang| words.get(lang).trim().is_empty());
    if is_blank { Err(D::Error::custom("this text cannot be empty")) } else { Ok(words) }
}

// Written out because an error gets the line of the table being visited. With `try_from`, every
// mistake would be blamed on the file's first egg.
impl<'de> Deserialize<'de> for EggList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(AllEggs)
    }
}

struct AllEggs;

impl<'de> Visitor<'de> for AllEggs {
    type Value = EggList;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of eggs, each under `[[eggs]]`")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut tables: A) -> Result<EggList, A::Error> {
        let mut eggs: Vec<Egg> = Vec::new();
        while let Some(egg) = tables.next_element_seed(NextEgg { earlier: &eggs })? {
            eggs.push(egg);
        }
        Ok(EggList(eggs.into()))
    }
}

struct NextEgg<'a> {
    earlier: &'a [Egg],
}

impl<'de> DeserializeSeed<'de> for NextEgg<'_> {
    type Value = Egg;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Egg, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for NextEgg<'_> {
    type Value = Egg;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an egg's table")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Egg, A::Error> {
        Draft::deserialize(MapAccessDeserializer::new(fields))?.into_egg(self.earlier).map_err(A::Error::custom)
    }
}
