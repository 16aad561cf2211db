//! The `[[eggs]]` of the site file.

use super::{Egg, EggList, Gesture, HARDEST, RewardType, TriggerKind, sequence};
use crate::base::{Slug, Words};
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, Error, MapAccess, SeqAccess, Unexpected, Visitor, value::MapAccessDeserializer},
};
use std::fmt;

const MOST_CLICKS: u8 = 20;
const MOST_SECONDS: u8 = 30;
const USUAL_SECONDS: u32 = 2;

/// One `[[eggs]]` table, each field checked alone.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EggTable {
    slug: Slug,
    name: Words,
    trigger: TriggerKind,
    spot: Option<Slug>,
    clicks: Option<UpTo<MOST_CLICKS>>,
    seconds: Option<UpTo<MOST_SECONDS>>,
    page: Option<Slug>,
    spots: Option<Vec<Slug>>,
    event: Option<Slug>,
    difficulty: UpTo<HARDEST>,
    reward_type: RewardType,
    reward: Words,
    picture: Option<String>,
    #[serde(default)]
    hints: Vec<Words>,
}

impl EggTable {
    fn into_egg(mut self, earlier: &[Egg]) -> Result<Egg, String> {
        if earlier.iter().any(|egg| egg.slug == self.slug.0) {
            return Err(format!("an earlier egg already has the slug `{}`", self.slug.0));
        }
        let gesture = self.take_gesture()?;
        if let Some(key) = self.unused_key() {
            return Err(format!("this egg's trigger or reward has no use for `{key}`"));
        }
        Ok(Egg {
            slug: self.slug.0,
            name: self.name.0,
            gesture,
            difficulty: self.difficulty.0,
            reward_type: self.reward_type,
            reward: self.reward.0,
            picture: self.picture,
            hints: self.hints.into_iter().map(|hint| hint.0).collect(),
            place: None,
        })
    }

    /// Takes the keys that the trigger uses.
    fn take_gesture(&mut self) -> Result<Gesture, String> {
        Ok(match self.trigger {
            TriggerKind::Konami => Gesture::Konami,
            TriggerKind::Click => Gesture::Click {
                spot: self.spot.take().ok_or("a `click` egg needs a `spot`")?.0,
                clicks: self.clicks.take().map_or(1, |clicks| clicks.0.into()),
            },
            TriggerKind::Hover => Gesture::Hover {
                spot: self.spot.take().ok_or("a `hover` egg needs a `spot`")?.0,
                seconds: self.seconds.take().map_or(USUAL_SECONDS, |seconds| seconds.0.into()),
            },
            TriggerKind::Scroll => Gesture::Scroll { page: self.page.take().ok_or("a `scroll` egg needs a `page`")?.0 },
            TriggerKind::Sequence => match self.event.take() {
                Some(Slug(name)) => Gesture::Event { name },
                None => {
                    let spots = self.spots.take().filter(|spots| (2..=sequence::LONGEST).contains(&spots.len()));
                    let lack = || format!("a `sequence` egg needs 2 to {} `spots`, or an `event`", sequence::LONGEST);
                    Gesture::Sequence { spots: spots.ok_or_else(lack)?.into_iter().map(|spot| spot.0).collect() }
                }
            },
        })
    }

    fn unused_key(&self) -> Option<&'static str> {
        let left = [
            ("spot", self.spot.is_some()),
            ("clicks", self.clicks.is_some()),
            ("seconds", self.seconds.is_some()),
            ("page", self.page.is_some()),
            ("spots", self.spots.is_some()),
            ("event", self.event.is_some()),
            ("picture", self.picture.is_some() && self.reward_type != RewardType::Image),
        ];
        left.into_iter().find_map(|(key, is_left)| is_left.then_some(key))
    }
}

struct UpTo<const MOST: u8>(u8);

impl<'de, const MOST: u8> Deserialize<'de> for UpTo<MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(Self(0))
    }
}

impl<const MOST: u8> Visitor<'_> for UpTo<MOST> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number from 1 to {MOST}")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Self, E> {
        let small = u8::try_from(number).ok().filter(|small| (1..=MOST).contains(small));
        small.map(Self).ok_or_else(|| E::invalid_value(Unexpected::Signed(number), &self))
    }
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
        EggTable::deserialize(MapAccessDeserializer::new(fields))?.into_egg(self.earlier).map_err(A::Error::custom)
    }
}
