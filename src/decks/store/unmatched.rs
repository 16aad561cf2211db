//! The lines of an imported list that matched no card.

use crate::{
    decks::rules::{DeckId, Zone},
    entries::rules::{Line, UnmatchedLineId},
    platform::db::{Conn, DbResult, sql},
};

pub async fn list(conn: &mut Conn, deck: DeckId) -> DbResult<Vec<(UnmatchedLineId, Zone, Line)>> {
    let query = sql("SELECT id, zone, line FROM deck_strays WHERE deck_id = $1 ORDER BY id");
    query.int(deck).all(conn, |row| Ok((UnmatchedLineId(row.get("id")?), row.word("zone")?, row.json("line")?))).await
}

pub async fn add(conn: &mut Conn, deck: DeckId, zone: Zone, line: &Line, catalogue: i64) -> DbResult<()> {
    let query = sql("INSERT INTO deck_strays (deck_id, zone, line, matched_with) VALUES ($1, $2, $3, $4)");
    query.int(deck).word(zone).json(line).int(catalogue).run(conn).await.map(drop)
}

pub async fn take(conn: &mut Conn, deck: DeckId, id: UnmatchedLineId) -> DbResult<Option<(Zone, Line)>> {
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
