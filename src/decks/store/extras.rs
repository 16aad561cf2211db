//! What a deck keeps beside its entries: unmatched lines, and the way back from its edits.

use crate::{
    collection::rules::import::{Line, StrayId},
    decks::rules::{DeckId, Step, Zone},
    platform::db::{Conn, DbResult, sql},
};

const EDITS_KEPT: u32 = 50;

pub async fn strays(conn: &mut Conn, deck: DeckId) -> DbResult<Vec<(StrayId, Zone, Line)>> {
    let query = sql("SELECT id, zone, line FROM deck_strays WHERE deck_id = $1 ORDER BY id");
    query.int(deck).all(conn, |row| Ok((StrayId(row.get("id")?), row.word("zone")?, row.json("line")?))).await
}

pub async fn add_stray(conn: &mut Conn, deck: DeckId, zone: Zone, line: &Line, catalogue: i64) -> DbResult<()> {
    let query = sql("INSERT INTO deck_strays (deck_id, zone, line, matched_with) VALUES ($1, $2, $3, $4)");
    query.int(deck).word(zone).json(line).int(catalogue).run(conn).await.map(drop)
}

pub async fn take_stray(conn: &mut Conn, deck: DeckId, id: StrayId) -> DbResult<Option<(Zone, Line)>> {
    let query = sql("DELETE FROM deck_strays WHERE deck_id = $1 AND id = $2 RETURNING zone, line");
    query.int(deck).int(id).first(conn, |row| Ok((row.word("zone")?, row.json("line")?))).await
}

pub async fn to_rematch(conn: &mut Conn, catalogue: i64) -> DbResult<Vec<DeckId>> {
    let query = sql("SELECT DISTINCT deck_id FROM deck_strays WHERE matched_with < $1");
    query.int(catalogue).all(conn, |row| row.get("deck_id").map(DeckId)).await
}

pub async fn set_matched_with(conn: &mut Conn, deck: DeckId, catalogue: i64) -> DbResult<()> {
    sql("UPDATE deck_strays SET matched_with = $2 WHERE deck_id = $1")
        .int(deck)
        .int(catalogue)
        .run(conn)
        .await
        .map(drop)
}

pub async fn push_undo(conn: &mut Conn, deck: DeckId, steps: &[Step]) -> DbResult<()> {
    sql("INSERT INTO deck_undo (deck_id, steps) VALUES ($1, $2)").int(deck).json(&steps).run(conn).await?;
    let query = sql(
        "DELETE FROM deck_undo WHERE deck_id = $1 AND id NOT IN (SELECT id FROM deck_undo WHERE deck_id = $1 ORDER BY id DESC LIMIT $2)",
    );
    query.int(deck).int(EDITS_KEPT).run(conn).await.map(drop)
}

pub async fn pop_undo(conn: &mut Conn, deck: DeckId) -> DbResult<Option<Vec<Step>>> {
    let query =
        sql("DELETE FROM deck_undo WHERE id = (SELECT MAX(id) FROM deck_undo WHERE deck_id = $1) RETURNING steps");
    query.int(deck).first(conn, |row| row.json("steps")).await
}

pub async fn can_undo(conn: &mut Conn, deck: DeckId) -> DbResult<bool> {
    sql("SELECT id FROM deck_undo WHERE deck_id = $1 LIMIT 1").int(deck).exists(conn).await
}
