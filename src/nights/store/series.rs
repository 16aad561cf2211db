use super::read::read_id;
use crate::{
    nights::rules::{NightId, SeriesId, Week},
    platform::db::{Conn, DbResult, sql},
};

/// Those that have not been ended, each with the first week that does not exist yet.
pub async fn running(conn: &mut Conn) -> DbResult<Vec<(SeriesId, Week)>> {
    let query = sql("SELECT id, next_week FROM night_series WHERE next_week <> 'null'");
    query.all(conn, |row| Ok((SeriesId(row.get("id")?), row.json("next_week")?))).await
}

/// Makes the series' other writers wait for this transaction, and gives its next week, unless it has been ended.
pub async fn lock(conn: &mut Conn, id: SeriesId) -> DbResult<Option<Week>> {
    let query = sql("UPDATE night_series SET next_week = next_week WHERE id = $1 RETURNING next_week");
    query.int(id).one(conn, |row| row.json("next_week")).await
}

pub async fn insert(conn: &mut Conn) -> DbResult<SeriesId> {
    let query = sql("INSERT INTO night_series (next_week) VALUES ('null') RETURNING id");
    query.one(conn, |row| row.get("id").map(SeriesId)).await
}

/// With no next week, it is ended.
pub async fn save(conn: &mut Conn, id: SeriesId, next: Option<&Week>) -> DbResult<()> {
    sql("UPDATE night_series SET next_week = $2 WHERE id = $1").int(id).json(&next).run(conn).await.map(drop)
}

pub async fn nights_after(conn: &mut Conn, id: SeriesId, week: i32) -> DbResult<Vec<NightId>> {
    sql("SELECT id FROM nights WHERE series_id = $1 AND week > $2").int(id).int(week).all(conn, read_id).await
}
