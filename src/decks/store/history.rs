//! The steps that undo a deck's latest edits.

use crate::{
    decks::rules::{DeckId, UndoStep},
    platform::db::{Conn, DbResult, sql},
};

const EDITS_KEPT: u32 = 50;

pub async fn push_undo(conn: &mut Conn, deck: DeckId, steps: &[UndoStep]) -> DbResult<()> {
    sql("INSERT INTO deck_undo (deck_id, steps) VALUES ($1, $2)").int(deck).json(&steps).run(conn).await?;
    let query = sql(
        "DELETE FROM deck_undo WHERE deck_id = $1 AND id NOT IN (SELECT id FROM deck_undo WHERE deck_id = $1 ORDER BY id DESC LIMIT $2)",
    );
    query.int(deck).int(EDITS_KEPT).run(conn).await.map(drop)
}

pub async fn pop_undo(conn: &mut Conn, deck: DeckId) -> DbResult<Option<Vec<UndoStep>>> {
    let query =
        sql("DELETE FROM deck_undo WHERE id = (SELECT MAX(id) FROM deck_undo WHERE deck_id = $1) RETURNING steps");
    query.int(deck).first(conn, |row| row.json("steps")).await
}

pub async fn can_undo(conn: &mut Conn, deck: DeckId) -> DbResult<bool> {
    sql("SELECT id FROM deck_undo WHERE deck_id = $1 LIMIT 1").int(deck).exists(conn).await
}
