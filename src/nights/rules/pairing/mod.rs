//! Who should meet whom next.

mod field;
mod pods;
mod swiss;
#[cfg(test)]
mod tests;

use super::{Kind, Night, NightError, PlayerId, rounds::meetings};
use field::Field;
use rand::{Rng, seq::SliceRandom};
use std::collections::HashMap;

impl Night {
    /// The tables of the next round, best first, for [`Night::pair`].
    pub fn draw_tables(&self, rng: &mut impl Rng) -> Result<Vec<Vec<PlayerId>>, NightError> {
        let mut standings = self.standings();
        standings.retain(|standing| !standing.player.is_dropped);
        let fewest = *self.plan.kind.table_sizes().start();
        if standings.len() < fewest {
            return Err(NightError::TooFewPlayers(fewest));
        }
        standings.shuffle(rng);
        standings.sort_by_key(|standing| standing.rank);
        let ids: Vec<PlayerId> = standings.iter().map(|standing| standing.player.player_id).collect();
        let places: HashMap<PlayerId, usize> = ids.iter().copied().zip(0..).collect();
        let mut field = Field::new(standings.iter().map(|standing| standing.points).collect());
        for (one, other) in self.tables.iter().flat_map(|table| meetings(&table.players)) {
            if let Some((&one, &other)) = places.get(&one).zip(places.get(&other)) {
                field.meetings[one][other] += 1;
            }
        }
        let tables = if self.plan.kind == Kind::Pods { pods::seat(&field, rng) } else { swiss::pair(&field, rng) };
        Ok(tables.into_iter().map(|table| table.into_iter().map(|place| ids[place]).collect()).collect())
    }
}
