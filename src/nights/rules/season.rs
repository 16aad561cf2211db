//! A season adds up the nights between two dates.

use super::{Identity, Night, NightError, SeasonId, Setting, TITLE_MAX, YEARS};
use crate::base::{Day, MemberId, label};
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, collections::BTreeMap, ops::RangeInclusive};

pub const SEASON_POINTS: RangeInclusive<u32> = 0..=1000;
pub const BEST_NIGHTS: RangeInclusive<u32> = 1..=1000;

/// Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeasonTerms {
    pub title: String,
    pub first_day: Day,
    pub last_day: Day,
    /// For the first place, the second and so on.
    pub place_points: Vec<u32>,
    pub attendance_points: u32,
    /// None counts them all.
    pub best_nights: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Season {
    pub season_id: SeasonId,
    #[serde(flatten)]
    pub terms: SeasonTerms,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeasonRow {
    pub rank: u32,
    pub user_id: Option<MemberId>,
    /// Empty once their account is deleted.
    pub name: String,
    pub points: u32,
    /// What each of their nights earned, best first, whether it counts or not.
    pub nights: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeasonTable {
    /// Latest first.
    pub seasons: Vec<Season>,
    pub season: Option<Season>,
    pub nights: u32,
    pub rows: Vec<SeasonRow>,
}

/// Reads `10, 7, 5`, whatever stands between the numbers.
pub fn parse_place_points(typed: &str) -> Result<Vec<u32>, NightError> {
    let numbers = typed.split(|c: char| c.is_whitespace() || ",;/".contains(c)).filter(|part| !part.is_empty());
    numbers.map(|number| number.parse().map_err(|_| NightError::PlacePoints)).collect()
}

impl SeasonTerms {
    pub fn checked(self) -> Result<Self, NightError> {
        let title = label::parse(&self.title, TITLE_MAX).map_err(NightError::Title)?;
        let is_valid = |day: Day| day.exists() && YEARS.contains(&day.year());
        if !(is_valid(self.first_day) && is_valid(self.last_day) && self.first_day <= self.last_day) {
            return Err(NightError::SeasonDates);
        }
        // Rising points are most likely a decimal comma.
        if self.place_points.len() > super::PLAYERS_MAX || !self.place_points.iter().rev().is_sorted() {
            return Err(NightError::PlacePoints);
        }
        Setting::SeasonPoints
            .check(SEASON_POINTS, self.place_points.iter().copied().chain([self.attendance_points]))?;
        Setting::BestNights.check(BEST_NIGHTS, self.best_nights)?;
        Ok(Self { title, ..self })
    }

    /// Best first. Only a player who has a result earns points for their place.
    pub fn rows(&self, nights: &[Night]) -> Vec<SeasonRow> {
        let mut rows: BTreeMap<Identity, SeasonRow> = BTreeMap::new();
        for standing in nights.iter().flat_map(Night::standings) {
            let for_place = self.place_points.get(standing.rank as usize - 1).filter(|_| standing.matches.played() > 0);
            let player = standing.player;
            let row = rows.entry(player.identity()).or_insert(SeasonRow {
                rank: 1,
                user_id: player.user_id,
                name: player.name,
                points: 0,
                nights: Vec::new(),
            });
            row.nights.push(self.attendance_points + for_place.unwrap_or(&0));
        }
        let mut rows: Vec<SeasonRow> = rows.into_values().collect();
        for row in &mut rows {
            row.nights.sort_by_key(|&points| Reverse(points));
            row.points = row.nights.iter().take(self.best_nights.map_or(usize::MAX, |best| best as usize)).sum();
        }
        rows.sort_by_cached_key(|row| (Reverse(row.points), label::fold(&row.name)));
        for place in 1..rows.len() {
            let is_tied = rows[place].points == rows[place - 1].points;
            rows[place].rank = if is_tied { rows[place - 1].rank } else { place as u32 + 1 };
        }
        rows
    }
}
