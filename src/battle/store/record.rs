//! A record is read from the outcomes that were stored when each battle finished, with no game replayed.

use crate::{
    accounts,
    base::{MemberId, Timestamp},
    battle::rules::{BattleId, Contest, PastBattle, Score},
    platform::db::{Conn, DbResult, Row, sql},
};
use std::collections::HashMap;

pub async fn score(conn: &mut Conn, member: MemberId) -> DbResult<Score> {
    let query = sql("SELECT COUNT(*) FILTER (WHERE outcome = 'win') AS wins,
                            COUNT(*) FILTER (WHERE outcome = 'tie') AS ties,
                            COUNT(*) FILTER (WHERE outcome = 'loss') AS losses
                     FROM battle_players WHERE member_id = $1");
    query.int(member).one(conn, read_score).await
}

/// Against each member whom they have met in a battle that counts. An early end settles who is first, but not the
/// order of two others while one of them was still playing.
pub async fn head_to_head(conn: &mut Conn, member: MemberId) -> DbResult<HashMap<MemberId, Score>> {
    let query = sql("SELECT rival.member_id,
                            COUNT(*) FILTER (WHERE own.final_rank < rival.final_rank) AS wins,
                            COUNT(*) FILTER (WHERE own.final_rank = rival.final_rank) AS ties,
                            COUNT(*) FILTER (WHERE own.final_rank > rival.final_rank) AS losses
                     FROM battle_players own JOIN battle_players rival ON rival.battle_id = own.battle_id
                     JOIN battles b ON b.id = own.battle_id
                     WHERE own.member_id = $1 AND own.outcome <> 'not_counted'
                       AND NOT (b.ending = 'ended_by_host' AND own.outcome = 'loss' AND rival.outcome = 'loss'
                                AND (own.stopped_at IS NULL OR rival.stopped_at IS NULL))
                     GROUP BY rival.member_id");
    let scores = query.int(member).all(conn, |row| Ok((MemberId(row.get("member_id")?), read_score(row)?))).await?;
    Ok(scores.into_iter().collect())
}

/// Newest first.
pub async fn past_battles(conn: &mut Conn, member: MemberId, most: u32) -> DbResult<Vec<PastBattle>> {
    let query = sql("SELECT b.id, b.title, b.contest, b.closed_at, own.outcome, m.name
                     FROM (SELECT battle_id, outcome FROM battle_players WHERE member_id = $1 AND outcome IS NOT NULL
                           ORDER BY battle_id DESC LIMIT $2) own
                     JOIN battles b ON b.id = own.battle_id
                     JOIN battle_players rival ON rival.battle_id = b.id AND rival.member_id <> $1
                     JOIN members m ON m.id = rival.member_id
                     ORDER BY b.id DESC, rival.seat");
    let mut battles: Vec<PastBattle> = Vec::new();
    for one_rival in query.int(member).int(most).all(conn, read_past_battle).await? {
        match battles.last_mut() {
            Some(battle) if battle.battle_id == one_rival.battle_id => battle.rivals.extend(one_rival.rivals),
            _ => battles.push(one_rival),
        }
    }
    Ok(battles)
}

pub async fn lacking_outcomes(conn: &mut Conn) -> DbResult<Vec<BattleId>> {
    let query = sql("SELECT id FROM battles JOIN battle_players ON battle_id = id
                     WHERE seat = 1 AND outcome IS NULL AND ending IN ('completed', 'ended_by_host') ORDER BY id");
    query.all(conn, |row| row.get("id").map(BattleId)).await
}

fn read_score(row: &Row) -> DbResult<Score> {
    Ok(Score { wins: row.small("wins")?, ties: row.small("ties")?, losses: row.small("losses")? })
}

fn read_past_battle(row: &Row) -> DbResult<PastBattle> {
    let contest: Contest = row.json("contest")?;
    Ok(PastBattle {
        battle_id: BattleId(row.get("id")?),
        title: row.get("title")?,
        mode: contest.mode(),
        criterion: contest.criterion(),
        level: contest.level(),
        closed_at: Timestamp(row.get("closed_at")?),
        outcome: row.word("outcome")?,
        rivals: vec![accounts::service::read_name(row, "name")?],
    })
}
