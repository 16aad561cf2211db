//! A racer's own row, and their steps, which only a replay reads.

use crate::{
    base::MemberId,
    battle::rules::{BattleId, Player, Racer},
    mines::rules::{PackedGame, Step},
    platform::db::{Conn, DbResult, sql},
};

pub async fn save(conn: &mut Conn, racer: &Racer) -> DbResult<()> {
    let Racer { battle_id, player, new_steps, .. } = racer;
    save_board(conn, *battle_id, player).await?;
    let first = player.board.as_ref().map_or(0, PackedGame::steps).saturating_sub(new_steps.len());
    for (number, step) in (first as i64..).zip(new_steps) {
        let insert = sql("INSERT INTO battle_race_steps (battle_id, member_id, number, step) VALUES ($1, $2, $3, $4)");
        insert.int(*battle_id).int(player.member).int(number).json(step).run(conn).await?;
    }
    Ok(())
}

pub async fn save_board(conn: &mut Conn, id: BattleId, player: &Player) -> DbResult<()> {
    sql("UPDATE battle_players SET board = $3, stopped_at = $4 WHERE battle_id = $1 AND member_id = $2")
        .int(id)
        .int(player.member)
        .maybe_json(player.board.as_ref())
        .maybe_int(player.stopped_at)
        .run(conn)
        .await
        .map(drop)
}

/// Those after the opening.
pub async fn steps(conn: &mut Conn, id: BattleId, member: MemberId) -> DbResult<Vec<Step>> {
    let query = sql("SELECT step FROM battle_race_steps WHERE battle_id = $1 AND member_id = $2 ORDER BY number");
    query.int(id).int(member).all(conn, |row| row.json("step")).await
}

pub async fn lacking_boards(conn: &mut Conn) -> DbResult<Vec<BattleId>> {
    let query = sql("SELECT DISTINCT id FROM battles JOIN battle_players ON battle_id = id
                     WHERE race_seed IS NOT NULL AND board IS NULL ORDER BY id");
    query.all(conn, |row| row.get("id").map(BattleId)).await
}
