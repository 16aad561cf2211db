//! A seating that an organiser is making or changing by hand, before it is sent.

use super::{Kind, NightState, PlayerId, Table};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Seat {
        table: usize,
        seat: usize,
    },
    /// Among those who sit the round out. With no player, it is the place to send one to.
    Bench(Option<PlayerId>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct DraftTable {
    /// None for a new table or a bye.
    pub number: Option<u32>,
    pub seats: Vec<Option<PlayerId>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// The last one is always empty.
    pub tables: Vec<DraftTable>,
    pub bench: Vec<PlayerId>,
    /// They have a result, and cannot change.
    played: Vec<Vec<PlayerId>>,
    kind: Kind,
}

impl Draft {
    /// Of the latest round as it is, or of an empty later one.
    pub fn of(night: &NightState, round: u32) -> Self {
        let tables = night.tables.iter().filter(|table| table.round == round);
        let (played, mut open): (Vec<&Table>, Vec<&Table>) = tables.clone().partition(|table| table.result().is_some());
        open.sort_by_key(|table| (table.is_bye(), table.number));
        let present = night.players.iter().filter(|player| !player.is_dropped).map(|player| player.player_id);
        let mut draft = Self {
            tables: Vec::new(),
            bench: present.filter(|id| tables.clone().all(|table| !table.players.contains(id))).collect(),
            played: played.into_iter().map(|table| table.players.clone()).collect(),
            kind: night.summary.plan.kind,
        };
        open.into_iter().for_each(|table| draft.add_table((!table.is_bye()).then_some(table.number), &table.players));
        draft.add_table(None, &[]);
        draft
    }

    /// A pod's fifth seat is only ever filled on purpose.
    pub fn next_free_seat(&self) -> Option<Spot> {
        self.tables.iter().enumerate().find_map(|(table, DraftTable { seats, .. })| {
            Some(Spot::Seat { table, seat: seats.iter().take(4).position(Option::is_none)? })
        })
    }

    pub fn swap(&mut self, one: Spot, other: Spot) {
        if let (Spot::Bench(_), Spot::Bench(_)) = (one, other) {
            return;
        }
        let (first, second) = (self.player_at(one), self.player_at(other));
        self.put(one, second);
        self.put(other, first);
        if self.tables.last().is_some_and(|last| last.seats.iter().any(Option::is_some)) {
            self.add_table(None, &[]);
        }
    }

    pub fn seating(&self) -> Vec<Vec<PlayerId>> {
        let drafted = self.tables.iter().map(|table| table.seats.iter().flatten().copied().collect::<Vec<_>>());
        self.played.iter().cloned().chain(drafted.filter(|players| !players.is_empty())).collect()
    }

    fn player_at(&self, spot: Spot) -> Option<PlayerId> {
        match spot {
            Spot::Seat { table, seat } => self.tables[table].seats[seat],
            Spot::Bench(player) => player,
        }
    }

    fn put(&mut self, spot: Spot, player: Option<PlayerId>) {
        match spot {
            Spot::Seat { table, seat } => self.tables[table].seats[seat] = player,
            Spot::Bench(leaving) => {
                self.bench.retain(|&waiting| Some(waiting) != leaving);
                self.bench.extend(player);
            }
        }
    }

    fn add_table(&mut self, number: Option<u32>, players: &[PlayerId]) {
        let seats = (0..*self.kind.table_sizes().end()).map(|seat| players.get(seat).copied()).collect();
        self.tables.push(DraftTable { number, seats });
    }
}
