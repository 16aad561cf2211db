//! The eggs of a site, and where each hides.

use super::{Detector, EggEntry, EggError, Gesture, Prize, RewardType, StoredFind, highlight::highlight};
use crate::base::{Lang, Localized, Timestamp};
use std::{collections::HashMap, sync::Arc};

#[derive(Clone, Debug)]
pub struct Egg {
    pub slug: String,
    pub name: Localized,
    pub gesture: Gesture,
    pub difficulty: u8,
    pub reward_type: RewardType,
    pub reward: Localized,
    /// The file of an image.
    pub picture: Option<String>,
    /// Vague first.
    pub hints: Vec<Localized>,
    /// Filled in by [`EggList::among`].
    pub place: Option<Place>,
}

/// A part of the site in which eggs can hide.
#[derive(Clone, Debug)]
pub struct Place {
    /// For one of the club's pages.
    pub page: Option<String>,
    /// As it reads in the middle of a sentence.
    pub title: Localized,
    pub spots: Vec<String>,
    pub events: Vec<String>,
}

impl Place {
    fn allows(&self, gesture: &Gesture) -> bool {
        match gesture {
            Gesture::Konami => true,
            Gesture::Click { spot, .. } | Gesture::Hover { spot, .. } => self.spots.contains(spot),
            Gesture::Scroll { page } => self.page.as_ref() == Some(page),
            Gesture::Sequence { spots } => spots.iter().all(|spot| self.spots.contains(spot)),
            Gesture::Event { name } => self.events.contains(name),
        }
    }
}

/// How many members have each egg.
#[derive(Clone, Debug, Default)]
pub struct FinderCounts {
    pub members: u32,
    pub finders: HashMap<String, u32>,
}

impl FinderCounts {
    /// Rounded, but 0 only for nobody and 100 only for everybody.
    fn per_cent(&self, slug: &str) -> Option<u32> {
        let finders = self.finders.get(slug).copied().unwrap_or(0);
        let rounded = (100 * finders + self.members / 2).checked_div(self.members)?;
        Some(if finders == 0 || finders == self.members { rounded } else { rounded.clamp(1, 99) })
    }
}

impl Egg {
    pub fn prize(&self, found_at: Timestamp, finder_counts: &FinderCounts, lang: Lang) -> Prize {
        let reward = self.reward.get(lang).trim_end().to_owned();
        Prize {
            name: self.name.get(lang).trim().to_owned(),
            reward_type: self.reward_type,
            highlighted: if self.reward_type == RewardType::Snippet { highlight(&reward) } else { Vec::new() },
            picture: (self.reward_type == RewardType::Image).then(|| format!("/api/eggs/picture?slug={}", self.slug)),
            reward,
            found_at,
            share: finder_counts.per_cent(&self.slug),
        }
    }

    pub fn is_on(&self, page: &str) -> bool {
        self.place.as_ref().is_some_and(|place| place.page.as_deref() == Some(page))
    }

    pub fn found_at(&self, finds: &[StoredFind]) -> Option<Timestamp> {
        finds.iter().find(|find| find.slug == self.slug).map(|find| find.at)
    }
}

#[derive(Clone, Debug)]
pub struct EggList(pub(super) Arc<[Egg]>);

impl EggList {
    /// Gives the eggs that can be found in these places, and those that cannot.
    pub fn among(&self, places: &[Place]) -> (Self, Vec<Egg>) {
        let placed = self
            .iter()
            .map(|egg| Egg { place: places.iter().find(|place| place.allows(&egg.gesture)).cloned(), ..egg.clone() });
        let (kept, unplaced): (Vec<Egg>, Vec<Egg>) = placed.partition(|egg| egg.place.is_some());
        (Self(kept.into()), unplaced)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Egg> {
        self.0.iter()
    }

    pub fn get(&self, slug: &str) -> Result<&Egg, EggError> {
        self.iter().find(|egg| egg.slug == slug).ok_or(EggError::Unknown)
    }

    pub fn total(&self) -> usize {
        self.0.len()
    }

    /// A find of an egg that has since left the hunt does not count.
    pub fn count_among(&self, finds: &[StoredFind]) -> usize {
        self.iter().filter(|egg| egg.found_at(finds).is_some()).count()
    }

    /// The easiest egg still hidden, on this page if it has one.
    pub fn next_to_find(&self, finds: &[StoredFind], page: &str) -> Option<&Egg> {
        self.iter().filter(|egg| egg.found_at(finds).is_none()).min_by_key(|egg| (!egg.is_on(page), egg.difficulty))
    }

    pub fn collection(&self, finds: &[StoredFind], finder_counts: &FinderCounts, lang: Lang) -> Vec<EggEntry> {
        let entry = |egg: &Egg| {
            let prize = egg.found_at(finds).map(|at| egg.prize(at, finder_counts, lang));
            EggEntry {
                slug: egg.slug.clone(),
                trigger: egg.gesture.kind(),
                difficulty: egg.difficulty,
                found: prize.is_some(),
                prize,
            }
        };
        self.iter().map(entry).collect()
    }

    pub fn detectors(&self) -> Vec<Detector> {
        self.iter().map(|egg| Detector { slug: egg.slug.clone(), gesture: egg.gesture.clone() }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_never_rounds_to_nobody_or_everybody() {
        for (finders, members, share) in [
            (0, 0, None),
            (0, 5, Some(0)),
            (2, 3, Some(67)),
            (1, 900, Some(1)),
            (899, 900, Some(99)),
            (4, 4, Some(100)),
        ] {
            assert_eq!(FinderCounts { members, finders: [("egg".to_owned(), finders)].into() }.per_cent("egg"), share);
        }
    }
}
