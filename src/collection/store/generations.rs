//! A collection written whole, a batch at a time, and unseen until it becomes the current generation.

use super::{INSERT_ENTRIES, entry_values, read_entry};
use crate::{
    base::{MemberId, Timestamp, id_type},
    collection::rules::{Copies, Entry, UndoStep},
    entries::rules::{Line, UnmatchedLineId},
    platform::db::{Conn, DbResult, Query, sql},
};

id_type!(Generation);

/// SQLite finds a placeholder by walking those before it, so a longer statement is slower.
const ROWS_PER_STATEMENT: usize = 20;

pub async fn begin(conn: &mut Conn, member: MemberId, rows: usize, now: Timestamp) -> DbResult<Generation> {
    let query = sql("INSERT INTO collection_generations (member_id, rows_written, rows_expected, touched_at)
                     VALUES ($1, 0, $2, $3) RETURNING id");
    query.int(member).int(rows as i64).int(now).one(conn, |row| row.get("id").map(Generation)).await
}

/// Gives whether it is still wanted.
pub async fn advance(conn: &mut Conn, generation: Generation, rows: usize, now: Timestamp) -> DbResult<bool> {
    let query = sql(
        "UPDATE collection_generations SET rows_written = rows_written + $2, touched_at = $3 WHERE id = $1 AND touched_at > 0",
    );
    Ok(query.int(generation).int(rows as i64).int(now).run(conn).await? > 0)
}

/// The rows written and expected by the member's import that is under way.
pub async fn progress(conn: &mut Conn, member: MemberId) -> DbResult<Option<(u32, u32)>> {
    let query = sql("SELECT rows_written, rows_expected FROM collection_generations g JOIN collections c ON c.member_id = g.member_id
                     WHERE g.member_id = $1 AND g.id > c.generation AND g.touched_at > 0 ORDER BY g.id DESC LIMIT 1");
    query.int(member).first(conn, |row| Ok((row.small("rows_written")?, row.small("rows_expected")?))).await
}

/// Gives whether the collection was still at `version`.
pub async fn switch(conn: &mut Conn, member: MemberId, generation: Generation, version: i64) -> DbResult<bool> {
    let query =
        sql("UPDATE collections SET generation = $2, version = version + 1 WHERE member_id = $1 AND version = $3");
    Ok(query.int(member).int(generation).int(version).run(conn).await? > 0)
}

pub async fn give_up(conn: &mut Conn, generation: Generation) -> DbResult<()> {
    sql("UPDATE collection_generations SET touched_at = 0 WHERE id = $1").int(generation).run(conn).await.map(drop)
}

pub async fn abandoned(conn: &mut Conn, before: Timestamp) -> DbResult<Vec<Generation>> {
    let query = sql("SELECT g.id FROM collection_generations g JOIN collections c ON c.member_id = g.member_id
                     WHERE g.id <> c.generation AND g.touched_at < $1");
    query.int(before).all(conn, |row| row.get("id").map(Generation)).await
}

/// Deletes a batch of its rows, and itself with the last. Gives whether there is more.
pub async fn sweep(conn: &mut Conn, generation: Generation, before: Timestamp) -> DbResult<bool> {
    // Its import may have resumed since it was listed.
    let claim = sql("UPDATE collection_generations SET touched_at = 0 WHERE id = $1 AND touched_at < $2");
    if claim.int(generation).int(before).run(conn).await? == 0 {
        return Ok(false);
    }
    for batch in [
        "DELETE FROM collection_entries WHERE id IN (SELECT id FROM collection_entries WHERE generation = $1 LIMIT 1000)",
        "DELETE FROM collection_strays WHERE id IN (SELECT id FROM collection_strays WHERE generation = $1 LIMIT 1000)",
        "DELETE FROM collection_undo WHERE id IN (SELECT id FROM collection_undo WHERE generation = $1 LIMIT 5)",
    ] {
        if sql(batch).int(generation).run(conn).await? > 0 {
            return Ok(true);
        }
    }
    sql("DELETE FROM collection_generations WHERE id = $1").int(generation).run(conn).await.map(|_| false)
}

pub async fn entries(conn: &mut Conn, generation: Generation) -> DbResult<Vec<Entry>> {
    sql("SELECT * FROM collection_entries WHERE generation = $1").int(generation).all(conn, read_entry).await
}

pub async fn add_entries(conn: &mut Conn, generation: Generation, entries: &[Copies]) -> DbResult<()> {
    for some in entries.chunks(ROWS_PER_STATEMENT) {
        let with = |query: Query, copies| query.tuple(|query| entry_values(query.int(generation), copies));
        some.iter().fold(sql(INSERT_ENTRIES), with).run(conn).await?;
    }
    Ok(())
}

pub async fn unmatched_lines(
    conn: &mut Conn,
    generation: Generation,
    most: u32,
) -> DbResult<Vec<(UnmatchedLineId, Line)>> {
    let query = sql("SELECT id, line FROM collection_strays WHERE generation = $1 ORDER BY id LIMIT $2");
    query.int(generation).int(most).all(conn, |row| Ok((UnmatchedLineId(row.get("id")?), row.json("line")?))).await
}

pub async fn count_unmatched_lines(conn: &mut Conn, generation: Generation) -> DbResult<u32> {
    let query = sql("SELECT COUNT(*) AS total FROM collection_strays WHERE generation = $1");
    query.int(generation).one(conn, |row| row.small("total")).await
}

pub async fn add_unmatched_lines(conn: &mut Conn, generation: Generation, lines: &[Line]) -> DbResult<()> {
    for some in lines.chunks(ROWS_PER_STATEMENT) {
        let start = sql("INSERT INTO collection_strays (generation, line) VALUES ");
        some.iter().fold(start, |query, line| query.tuple(|query| query.int(generation).json(line))).run(conn).await?;
    }
    Ok(())
}

pub async fn find_unmatched_line(conn: &mut Conn, member: MemberId, id: UnmatchedLineId) -> DbResult<Option<Line>> {
    let query = sql(
        "SELECT line FROM collection_strays s JOIN collections c ON c.generation = s.generation WHERE member_id = $1 AND id = $2",
    );
    query.int(member).int(id).first(conn, |row| row.json("line")).await
}

/// Gives whether it was still there.
pub async fn remove_unmatched_line(conn: &mut Conn, generation: Generation, id: UnmatchedLineId) -> DbResult<bool> {
    Ok(sql("DELETE FROM collection_strays WHERE generation = $1 AND id = $2").int(generation).int(id).run(conn).await?
        > 0)
}

pub async fn replace_undo_step(
    conn: &mut Conn,
    generation: Generation,
    before: &UndoStep,
    after: UndoStep,
) -> DbResult<()> {
    let containing =
        sql("SELECT id, steps FROM collection_undo WHERE generation = $1 AND replace(steps, $2, '') <> steps LIMIT 1");
    let found = containing
        .int(generation)
        .json(before)
        .first(conn, |row| Ok((row.get::<i64>("id")?, row.json::<Vec<UndoStep>>("steps")?)));
    let Some((id, mut steps)) = found.await? else { return Ok(()) };
    if let Some(step) = steps.iter_mut().find(|step| *step == before) {
        *step = after;
    }
    sql("UPDATE collection_undo SET steps = $2 WHERE id = $1").int(id).json(&steps).run(conn).await.map(drop)
}

pub async fn undo_steps(conn: &mut Conn, generation: Generation) -> DbResult<Vec<UndoStep>> {
    let query = sql("SELECT steps FROM collection_undo WHERE generation = $1 ORDER BY id");
    Ok(query.int(generation).all(conn, |row| row.json::<Vec<UndoStep>>("steps")).await?.into_iter().flatten().collect())
}

pub async fn can_undo(conn: &mut Conn, generation: Generation) -> DbResult<bool> {
    sql("SELECT id FROM collection_undo WHERE generation = $1 LIMIT 1").int(generation).exists(conn).await
}

pub async fn add_undo_steps(conn: &mut Conn, generation: Generation, steps: &[UndoStep]) -> DbResult<()> {
    sql("INSERT INTO collection_undo (generation, steps) VALUES ($1, $2)")
        .int(generation)
        .json(&steps)
        .run(conn)
        .await
        .map(drop)
}

pub async fn has_imported(conn: &mut Conn, member: MemberId, digest: &str) -> DbResult<bool> {
    let query = sql("SELECT id FROM collection_imports WHERE member_id = $1 AND digest = $2 LIMIT 1");
    query.int(member).text(digest).exists(conn).await
}

pub async fn note_import(conn: &mut Conn, member: MemberId, digest: &str, now: Timestamp) -> DbResult<()> {
    let query = sql("INSERT INTO collection_imports (member_id, digest, imported_at) VALUES ($1, $2, $3)");
    query.int(member).text(digest).int(now).run(conn).await.map(drop)
}

pub async fn forget_latest_import(conn: &mut Conn, member: MemberId) -> DbResult<()> {
    let query =
        sql("DELETE FROM collection_imports WHERE id = (SELECT MAX(id) FROM collection_imports WHERE member_id = $1)");
    query.int(member).run(conn).await.map(drop)
}

/// Unless the collection has moved on from `version`.
pub async fn set_matched_with(conn: &mut Conn, member: MemberId, catalogue: i64, version: i64) -> DbResult<()> {
    let query = sql("UPDATE collections SET matched_with = $2 WHERE member_id = $1 AND version = $3");
    query.int(member).int(catalogue).int(version).run(conn).await.map(drop)
}

/// The members with unmatched lines that this catalogue has not been tried on.
pub async fn to_rematch(conn: &mut Conn, catalogue: i64) -> DbResult<Vec<MemberId>> {
    let query = sql("SELECT member_id FROM collections c
                     WHERE matched_with < $1 AND EXISTS (SELECT 1 FROM collection_strays s WHERE s.generation = c.generation)");
    query.int(catalogue).all(conn, |row| row.get("member_id").map(MemberId)).await
}

pub async fn lower_matched_with(conn: &mut Conn, member: MemberId, catalogue: i64) -> DbResult<()> {
    let query = sql("UPDATE collections SET matched_with = $2 WHERE member_id = $1 AND matched_with > $2");
    query.int(member).int(catalogue).run(conn).await.map(drop)
}
