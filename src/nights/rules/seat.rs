use super::{Clock, Night, TableId};
use crate::base::{MemberId, Snapshot, Timestamp};
use serde::{Deserialize, Serialize};

/// The little that a phone needs in order to buzz, on any page.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    version: i64,
    now: Timestamp,
    pub round: u32,
    /// With its number.
    pub table: Option<(TableId, u32)>,
    pub clock: Clock,
}

impl Snapshot for Seat {
    fn taken_at(&self) -> Timestamp {
        self.now
    }

    fn supersedes(&self, shown: &Self) -> bool {
        self.version >= shown.version
    }
}

impl Night {
    pub fn seat_of(&self, member: MemberId, now: Timestamp) -> Seat {
        let own = self.player_of(member).map(|player| player.player_id);
        let table = self.tables_of(self.round()).find(|table| own.is_some_and(|own| table.players.contains(&own)));
        let table = table.map(|table| (table.table_id, table.number));
        Seat { version: self.version, now, round: self.round(), table, clock: self.clock }
    }
}
