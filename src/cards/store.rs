use super::rules::records::Extent;
use crate::{
    base::{Timestamp, id_type},
    platform::db::{Conn, DbResult, sql},
};

id_type!(Generation);

/// Which of Scryfall's files the catalogue was made from.
pub struct DownloadRecord {
    pub edition: String,
    pub languages: String,
    pub started: Timestamp,
}

pub async fn current(conn: &mut Conn) -> DbResult<Option<(Generation, Extent)>> {
    sql("SELECT g.id, g.card_count, g.languages FROM catalogue c JOIN catalogue_generations g ON g.id = c.generation")
        .first(conn, |row| {
            let languages = row.get::<&str>("languages")?.split_whitespace().map(Into::into).collect();
            Ok((Generation(row.get("id")?), Extent { cards: row.small("card_count")?, languages }))
        })
        .await
}

/// When the catalogue was last replaced.
pub async fn imported_at(conn: &mut Conn) -> DbResult<Option<Timestamp>> {
    let query = sql("SELECT g.touched_at FROM catalogue c JOIN catalogue_generations g ON g.id = c.generation");
    query.first(conn, |row| row.get("touched_at").map(Timestamp)).await
}

pub async fn begin(conn: &mut Conn, extent: &Extent, now: Timestamp) -> DbResult<Generation> {
    sql("INSERT INTO catalogue_generations (touched_at, card_count, languages) VALUES ($1, $2, $3) RETURNING id")
        .int(now)
        .int(extent.cards)
        .text(extent.languages.join(" "))
        .one(conn, |row| row.get("id").map(Generation))
        .await
}

/// Says that the generation is still being written. Fails once a sweep has marked it as abandoned.
async fn touch(conn: &mut Conn, generation: Generation, now: Timestamp) -> DbResult<()> {
    let query = sql("UPDATE catalogue_generations SET touched_at = $1 WHERE id = $2 AND touched_at > 0 RETURNING id");
    query.int(now).int(generation).one(conn, |_| Ok(())).await
}

pub async fn add_batch(
    conn: &mut Conn,
    generation: Generation,
    position: u32,
    records: String,
    now: Timestamp,
) -> DbResult<()> {
    touch(conn, generation, now).await?;
    let query = sql("INSERT INTO catalogue_batches (generation, position, records) VALUES ($1, $2, $3)");
    query.int(generation).int(position).text(records).run(conn).await.map(drop)
}

pub async fn batch_count(conn: &mut Conn, generation: Generation) -> DbResult<usize> {
    let query = sql("SELECT COUNT(*) AS batches FROM catalogue_batches WHERE generation = $1");
    query.int(generation).one(conn, |row| row.small("batches")).await
}

pub async fn batches(conn: &mut Conn, generation: Generation, from: u32, count: u32) -> DbResult<Vec<String>> {
    sql("SELECT records FROM catalogue_batches WHERE generation = $1 AND position >= $2 ORDER BY position LIMIT $3")
        .int(generation)
        .int(from)
        .int(count)
        .all(conn, |row| row.get("records"))
        .await
}

/// Makes `generation` the catalogue, and leaves the one before it to be swept.
pub async fn switch_to(conn: &mut Conn, generation: Generation, now: Timestamp) -> DbResult<()> {
    touch(conn, generation, now).await?;
    sql("UPDATE catalogue_generations SET touched_at = 0 WHERE id = (SELECT generation FROM catalogue)")
        .run(conn)
        .await?;
    sql("UPDATE catalogue SET generation = $1").int(generation).run(conn).await.map(drop)
}

pub async fn last_download(conn: &mut Conn) -> DbResult<Option<DownloadRecord>> {
    sql("SELECT download_edition, download_languages, download_started_at FROM catalogue
         WHERE download_edition IS NOT NULL")
    .first(conn, |row| {
        Ok(DownloadRecord {
            edition: row.get("download_edition")?,
            languages: row.get("download_languages")?,
            started: Timestamp(row.get("download_started_at")?),
        })
    })
    .await
}

pub async fn set_download(conn: &mut Conn, download: Option<DownloadRecord>) -> DbResult<()> {
    let query = sql("UPDATE catalogue SET download_edition = $1, download_languages = $2, download_started_at = $3")
        .maybe_text(download.as_ref().map(|download| download.edition.clone()))
        .maybe_text(download.as_ref().map(|download| download.languages.clone()))
        .maybe_int(download.map(|download| download.started));
    query.run(conn).await.map(drop)
}

pub async fn note_sync(conn: &mut Conn, now: Timestamp) -> DbResult<()> {
    sql("UPDATE catalogue SET synced_at = $1").int(now).run(conn).await.map(drop)
}

/// Notes a sync unless there has been one after `since`. Of several servers that try, one is told yes.
pub async fn claim_sync(conn: &mut Conn, since: Timestamp, now: Timestamp) -> DbResult<bool> {
    Ok(sql("UPDATE catalogue SET synced_at = $1 WHERE synced_at <= $2").int(now).int(since).run(conn).await? == 1)
}

/// Deletes a few rows of the generations that are unused and untouched since `before`. Gives whether more are left.
pub async fn sweep_some(conn: &mut Conn, before: Timestamp) -> DbResult<bool> {
    let unused = sql("UPDATE catalogue_generations SET touched_at = 0
         WHERE touched_at < $1 AND id NOT IN (SELECT generation FROM catalogue WHERE generation IS NOT NULL)
         RETURNING id");
    let Some(generation) = unused.int(before).first(conn, |row| row.get("id").map(Generation)).await? else {
        return Ok(false);
    };
    let some = sql("DELETE FROM catalogue_batches WHERE generation = $1
         AND position IN (SELECT position FROM catalogue_batches WHERE generation = $1 LIMIT 4)");
    if some.int(generation).run(conn).await? == 0 {
        sql("DELETE FROM catalogue_generations WHERE id = $1").int(generation).run(conn).await?;
    }
    Ok(true)
}
