mod attendance;
mod rounds;
mod totals;

use super::{Kind, Night, Plan, PlayerId, PodPoints, Score, Table, TableId, Who};
use crate::base::{JoinCode, Member, MemberId, ScreenToken, Timestamp};

pub const NOW: Timestamp = Timestamp(1_800_000_000_000);

fn member(id: i64) -> Member {
    Member::plain(MemberId(id), format!("Player {id}"))
}

/// It starts now. Its players are members, numbered from 1 as both.
pub fn night(kind: Kind, players: usize) -> Night {
    let plan = Plan {
        title: "Thursday".into(),
        starts_at: NOW,
        place: String::new(),
        kind,
        format: String::new(),
        seats: None,
        round_minutes: 50,
        rounds: None,
        pod_points: PodPoints::default(),
    };
    let mut night = Night::new(plan, JoinCode("ABC234".into()), ScreenToken("0".into()), NOW);
    (0..players).for_each(|_| add(&mut night));
    night
}

pub fn add(night: &mut Night) {
    night.add_player(Who::member(&member(night.players.len() as i64 + 1))).unwrap();
    store(night);
}

/// Gives ids to what is new, as the database would.
pub fn store(night: &mut Night) {
    night.players.iter_mut().zip(1..).for_each(|(player, id)| player.player_id = PlayerId(id));
    for table in night.tables.iter_mut().filter(|table| table.table_id == Table::NEW) {
        night.version += 1;
        table.table_id = TableId(night.version);
    }
}

fn seating(tables: &[&[i64]]) -> Vec<Vec<PlayerId>> {
    tables.iter().map(|table| table.iter().copied().map(PlayerId).collect()).collect()
}

/// Gives the new tables' ids.
fn pair(night: &mut Night, tables: &[&[i64]]) -> Vec<TableId> {
    night.pair(night.round() + 1, &seating(tables), NOW).unwrap();
    store(night);
    night.tables_of(night.round()).map(|table| table.table_id).collect()
}

fn score(wins: &[u32]) -> Score {
    Score { wins: wins.to_vec(), draws: 0 }
}

/// A round of these tables, each with the games that its players won.
fn play(night: &mut Night, results: &[(&[i64], &[u32])]) {
    let tables = pair(night, &results.iter().map(|(players, _)| *players).collect::<Vec<_>>());
    for (table, (_, wins)) in tables.into_iter().zip(results).filter(|(_, (_, wins))| !wins.is_empty()) {
        night.rule(table, score(wins)).unwrap();
    }
}
