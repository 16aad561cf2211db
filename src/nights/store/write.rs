use super::{
    NIGHTS_OF_MEMBER,
    read::{find, read_id},
};
use crate::{
    base::{MemberId, Timestamp},
    nights::rules::{Night, NightId, Player, PlayerId, Table, TableId},
    platform::db::{Conn, DbResult, sql},
};
use std::collections::HashMap;

/// Takes the next version, which makes the night's other writers wait for this transaction.
pub async fn lock(conn: &mut Conn, id: NightId) -> DbResult<Option<Night>> {
    sql("UPDATE nights SET version = version + 1 WHERE id = $1").int(id).run(conn).await?;
    find(conn, id).await
}

/// For a night that nobody has answered or come to.
pub async fn insert(conn: &mut Conn, night: &Night, key: Option<&str>) -> DbResult<NightId> {
    sql("INSERT INTO nights (version, write_key, series_id, plan, status, created_at, starts_at, lapses_at, clock,
                             join_code, screen_token, week)
         VALUES (1, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) RETURNING id")
    .maybe_text(key)
    .maybe_int(night.series)
    .json(&night.plan)
    .word(night.status)
    .int(night.created_at)
    .int(night.plan.starts_at)
    .int(night.lapses_at())
    .json(&night.clock)
    .text(&night.code.0)
    .text(&night.screen_token.0)
    .int(night.week)
    .one(conn, read_id)
    .await
}

/// For such a night too.
pub async fn delete(conn: &mut Conn, id: NightId) -> DbResult<()> {
    sql("DELETE FROM nights WHERE id = $1").int(id).run(conn).await.map(drop)
}

/// Drops a member from the nights that are not over, and frees their seats. Gives every night that names them.
pub async fn withdraw(conn: &mut Conn, member: MemberId, now: Timestamp) -> DbResult<Vec<NightId>> {
    let lock = sql("UPDATE nights SET version = version + 1 WHERE ").then(NIGHTS_OF_MEMBER).then(" RETURNING id");
    let nights = lock.int(member).all(conn, read_id).await?;
    for update in ["UPDATE night_players SET is_dropped = TRUE", "UPDATE night_answers SET answer = 'no'"] {
        let own =
            " WHERE member_id = $1 AND night_id IN (SELECT id FROM nights WHERE status = 'open' AND lapses_at > $2)";
        sql(update).then(own).int(member).int(now).run(conn).await?;
    }
    Ok(nights)
}

/// Writes what differs from `before`, and gives new players and tables their ids.
pub async fn save(conn: &mut Conn, before: &Night, night: &mut Night) -> DbResult<()> {
    sql("UPDATE nights SET series_id = $2, plan = $3, status = $4, paired_at = $5, starts_at = $6, lapses_at = $7,
                           clock = $8, join_code = $9, screen_token = $10, race_token = $11, week = $12
         WHERE id = $1")
    .int(night.id)
    .maybe_int(night.series)
    .json(&night.plan)
    .word(night.status)
    .maybe_int(night.paired_at)
    .int(night.plan.starts_at)
    .int(night.lapses_at())
    .json(&night.clock)
    .text(&night.code.0)
    .text(&night.screen_token.0)
    .maybe_text(night.race.as_ref().map(|token| &token.0))
    .int(night.week)
    .run(conn)
    .await?;
    save_answers(conn, before, night).await?;
    save_players(conn, before, night).await?;
    save_tables(conn, before, night).await
}

async fn save_answers(conn: &mut Conn, before: &Night, night: &Night) -> DbResult<()> {
    for answered in night.answers.iter().filter(|&answered| before.answer_of(answered.member) != Some(answered)) {
        sql("INSERT INTO night_answers (night_id, member_id, answer, turn, deck, is_seat_held) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (night_id, member_id) DO UPDATE SET answer = $3, turn = $4, deck = $5, is_seat_held = $6")
        .int(night.id)
        .int(answered.member)
        .word(answered.answer)
        .int(answered.turn)
        .json(&answered.deck)
        .flag(answered.is_seat_held)
        .run(conn)
        .await?;
    }
    Ok(())
}

async fn save_players(conn: &mut Conn, before: &Night, night: &mut Night) -> DbResult<()> {
    let mut stored: HashMap<PlayerId, &Player> =
        before.players.iter().map(|player| (player.player_id, player)).collect();
    for player in &mut night.players {
        let (statement, id) = match stored.remove(&player.player_id) {
            Some(same) if same == player => continue,
            Some(_) => (
                "UPDATE night_players SET member_id = $2, walk_in_name = $3, is_dropped = $4 WHERE id = $1 RETURNING id",
                player.player_id.0,
            ),
            None => (
                "INSERT INTO night_players (night_id, member_id, walk_in_name, is_dropped) VALUES ($1, $2, $3, $4)
                 RETURNING id",
                night.id.0,
            ),
        };
        let walk_in_name = player.user_id.is_none().then_some(&player.name);
        let query = sql(statement).int(id).maybe_int(player.user_id).maybe_text(walk_in_name).flag(player.is_dropped);
        player.player_id = query.one(conn, |row| row.get("id").map(PlayerId)).await?;
    }
    for id in stored.into_keys() {
        sql("DELETE FROM night_players WHERE id = $1").int(id).run(conn).await?;
    }
    Ok(())
}

async fn save_tables(conn: &mut Conn, before: &Night, night: &mut Night) -> DbResult<()> {
    let mut stored: HashMap<TableId, &Table> = before.tables.iter().map(|table| (table.table_id, table)).collect();
    for table in &mut night.tables {
        match stored.remove(&table.table_id) {
            Some(same) if same == table => {}
            Some(_) => {
                let query = sql("UPDATE night_tables SET reports = $2, ruling = $3 WHERE id = $1");
                query.int(table.table_id).json(&table.reports).json(&table.ruling).run(conn).await?;
            }
            None => table.table_id = insert_table(conn, night.id, table).await?,
        }
    }
    for id in stored.into_keys() {
        sql("DELETE FROM night_tables WHERE id = $1").int(id).run(conn).await?;
    }
    Ok(())
}

async fn insert_table(conn: &mut Conn, night: NightId, table: &Table) -> DbResult<TableId> {
    sql("INSERT INTO night_tables (night_id, round, number, players, is_repeat, reports, ruling)
         VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id")
    .int(night)
    .int(table.round)
    .int(table.number)
    .json(&table.players)
    .flag(table.is_repeat)
    .json(&table.reports)
    .json(&table.ruling)
    .one(conn, |row| row.get("id").map(TableId))
    .await
}
