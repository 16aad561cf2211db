//! Rounds and their results. Each change names its round or its table, so that a repeat or a late one does no harm.

use super::{Clock, Kind, Night, NightError, PlayerId, ROUNDS, Score, Setting, Table, TableId};
use crate::base::{MemberId, Timestamp};
use std::collections::HashSet;

impl Night {
    /// The latest one, from 1. It is 0 before the first.
    pub fn round(&self) -> u32 {
        self.tables.last().map_or(0, |table| table.round)
    }

    pub fn tables_of(&self, round: u32) -> impl Iterator<Item = &Table> {
        self.tables.iter().filter(move |table| table.round == round)
    }

    /// Fixed by the first round, so that a late player does not lengthen the night.
    pub fn planned_rounds(&self) -> u32 {
        let at_first: usize = self.tables_of(1).map(|table| table.players.len()).sum();
        self.plan.rounds_for(if at_first > 0 { at_first } else { self.present().count() }).max(self.round())
    }

    /// Gives whether the round is still to be paired.
    pub fn may_pair(&self, round: u32) -> Result<bool, NightError> {
        if self.plan.kind == Kind::Casual {
            return Err(NightError::HasNoRounds);
        }
        Setting::Rounds.check(ROUNDS, [round])?;
        if round <= self.round() {
            return Ok(false);
        }
        self.require_open()?;
        if round > self.round() + 1 {
            return Err(NightError::NotTheNextRound(self.round() + 1));
        }
        self.require_results().map(|()| true)
    }

    /// Each list is a table, and one of one player is a bye.
    pub fn pair(&mut self, round: u32, seating: &[Vec<PlayerId>], now: Timestamp) -> Result<(), NightError> {
        if !self.may_pair(round)? {
            let is_retry = self.tables_of(round).map(|table| &table.players).eq(seating);
            return if is_retry { Ok(()) } else { Err(NightError::AlreadyPaired(round)) };
        }
        self.seat(round, seating)?;
        (self.paired_at, self.clock, self.race) = (Some(now), Clock::new(self.plan.round_minutes), None);
        Ok(())
    }

    /// Changes who sits where in the latest round. A table that has a result must stay as it is.
    pub fn reseat(&mut self, round: u32, seating: &[Vec<PlayerId>]) -> Result<(), NightError> {
        self.require_latest(round)?;
        self.seat(round, seating)
    }

    pub fn take_back(&mut self, round: u32) -> Result<(), NightError> {
        if round > self.round() {
            return Ok(());
        }
        self.require_latest(round)?;
        self.unseat(round, &[])?;
        self.clock = Clock::new(self.plan.round_minutes);
        Ok(())
    }

    /// A player's word on their own table, while its round is the latest.
    pub fn report(&mut self, member: MemberId, id: TableId, score: Score, now: Timestamp) -> Result<(), NightError> {
        let player = self.player_of(member).ok_or(NightError::NotAtTable)?.player_id;
        let (round, is_current) = (self.round(), self.require_current(now));
        let table = self.table_mut(id)?;
        table.seat_of(player).ok_or(NightError::NotAtTable)?;
        if table.round == round && is_current.is_ok() {
            return table.report(player, score);
        }
        // A phone that slept through the end of the round may send again what has already counted.
        if table.result() == Some(&score) { Ok(()) } else { is_current.and(Err(NightError::RoundClosed)) }
    }

    /// The organiser's word, on any round.
    pub fn rule(&mut self, id: TableId, score: Score) -> Result<(), NightError> {
        self.table_mut(id)?.rule(score)
    }

    /// Only in the latest round: an earlier one's results have made the pairings that followed.
    pub fn clear_result(&mut self, id: TableId) -> Result<(), NightError> {
        let round = self.table_mut(id)?.round;
        self.require_latest(round)?;
        self.table_mut(id).map(|table| (table.ruling, table.reports) = (None, Vec::new()))
    }

    pub(super) fn require_results(&self) -> Result<(), NightError> {
        let unsettled = self.tables_of(self.round()).filter(|table| !table.is_settled());
        let (contested, missing): (Vec<&Table>, Vec<&Table>) = unsettled.partition(|table| table.is_contested());
        let mut missing: Vec<u32> = missing.iter().map(|table| table.number).collect();
        missing.sort_unstable();
        match contested.first() {
            _ if !missing.is_empty() => Err(NightError::NoResult(missing)),
            Some(table) => Err(NightError::Contested(table.number)),
            None => Ok(()),
        }
    }

    fn require_latest(&self, round: u32) -> Result<(), NightError> {
        self.require_open()?;
        if round > 0 && round == self.round() { Ok(()) } else { Err(NightError::NotTheLatestRound(round)) }
    }

    /// A table that stays keeps its id and its number, and the others take the numbers that are free.
    fn seat(&mut self, round: u32, seating: &[Vec<PlayerId>]) -> Result<(), NightError> {
        self.check_seating(round, seating)?;
        self.unseat(round, seating)?;
        let taken: HashSet<u32> = self.tables_of(round).map(|table| table.number).collect();
        let mut free = (1..).filter(|number| !taken.contains(number));
        let earlier = self.tables.iter().filter(|table| table.round < round);
        let met: HashSet<_> = earlier.flat_map(|table| meetings(&table.players)).collect();
        for players in seating {
            if self.tables_of(round).all(|table| table.players != *players) {
                self.tables.push(Table {
                    table_id: Table::NEW,
                    round,
                    number: if players.len() == 1 { 0 } else { free.next().unwrap_or_default() },
                    players: players.clone(),
                    is_repeat: meetings(players).any(|meeting| met.contains(&meeting)),
                    reports: Vec::new(),
                    ruling: None,
                });
            }
        }
        Ok(())
    }

    /// Removes the round's tables, but for those that are kept.
    fn unseat(&mut self, round: u32, kept: &[Vec<PlayerId>]) -> Result<(), NightError> {
        let goes = |table: &Table| table.round == round && !kept.contains(&table.players);
        if let Some(played) = self.tables.iter().find(|table| goes(table) && table.result().is_some()) {
            return Err(NightError::HasResult(played.number));
        }
        self.tables.retain(|table| !goes(table));
        Ok(())
    }

    fn check_seating(&self, round: u32, seating: &[Vec<PlayerId>]) -> Result<(), NightError> {
        let kind = self.plan.kind;
        if seating.iter().any(|players| players.len() != 1 && !kind.table_sizes().contains(&players.len())) {
            return Err(NightError::TableSize(kind));
        }
        let mut seated = HashSet::new();
        for &id in seating.iter().flatten() {
            let player = self.player(id)?;
            if !seated.insert(id) {
                return Err(NightError::SeatedTwice(player.name.clone()));
            }
            if player.is_dropped && self.tables_of(round).all(|table| !table.players.contains(&id)) {
                return Err(NightError::HasDropped(player.name.clone()));
            }
        }
        if seated.is_empty() { Err(NightError::NobodySeated) } else { Ok(()) }
    }

    fn table_mut(&mut self, id: TableId) -> Result<&mut Table, NightError> {
        self.tables.iter_mut().find(|table| table.table_id == id).ok_or(NightError::NoSuchTable)
    }
}

/// Each two players of a table, both ways round. A bye is a meeting with oneself.
pub(super) fn meetings(players: &[PlayerId]) -> impl Iterator<Item = (PlayerId, PlayerId)> {
    let all = players.iter().flat_map(move |&one| players.iter().map(move |&other| (one, other)));
    all.filter(move |(one, other)| one != other || players.len() == 1)
}
