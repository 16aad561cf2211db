//! The steps that undo a deck's latest edits.

use crate::{
    decks::rules::{DeckId, UndoStep},
    entries::rules::Action,
    platform::db::{Conn, DbResult, sql},
};

const EDITS_KEPT: u32 = 50;

pub async fn push_undo(conn: &mut Conn, deck: DeckId, action: &Action, steps: &[UndoStep]) -> DbResult<()> {
    sql("INSERT INTO deck_undo (deck_id, action, steps) VALUES ($1, $2, $3)")
        .int(deck)
        .json(action)
        .json(&steps)
        .run(conn)
        .await?;
    let query = sql(
        "DELETE FROM deck_undo WHERE deck_id = $1 AND id NOT IN (SELECT id FROM deck_undo WHERE deck_id = $1 ORDER BY id DESC LIMIT $2)",
    );
    query.int(deck).int(EDITS_KEPT).run(conn).await.map(drop)
}

pub async fn pop_undo(conn: &mut Conn, deck: DeckId) -> DbResult<Option<(Action, Vec<UndoStep>)>> {
    let query = sql("DELETE FROM deck_undo WHERE id = (SELECT MAX(id) FROM deck_undo WHERE deck_id = $1) RETURNING *");
    query.int(deck).first(conn, |row| Ok((row.json("action")?, row.json("steps")?))).await
}

pub async fn last_action(conn: &mut Conn, deck: DeckId) -> DbResult<Option<Action>> {
    let query = sql("SELECT action FROM deck_undo WHERE deck_id = $1 ORDER BY id DESC LIMIT 1");
    query.int(deck).first(conn, |row| row.json("action")).await
}
