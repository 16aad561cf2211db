use super::read::read_id;
use crate::{
    base::Timestamp,
    nights::rules::{NightId, Plan, SeriesId},
    platform::db::{Conn, DbResult, sql},
};

/// Each with the plan of its next night.
pub async fn all(conn: &mut Conn) -> DbResult<Vec<(SeriesId, Plan)>> {
    let query = sql("SELECT id, next_plan FROM night_series");
    query.all(conn, |row| Ok((SeriesId(row.get("id")?), row.json("next_plan")?))).await
}

/// Makes the series' other writers wait for this transaction, and gives the plan of its next night.
pub async fn lock(conn: &mut Conn, id: SeriesId) -> DbResult<Option<Plan>> {
    let query = sql("UPDATE night_series SET next_plan = next_plan WHERE id = $1 RETURNING next_plan");
    query.int(id).first(conn, |row| row.json("next_plan")).await
}

pub async fn insert(conn: &mut Conn, next: &Plan) -> DbResult<SeriesId> {
    let query = sql("INSERT INTO night_series (next_plan) VALUES ($1) RETURNING id");
    query.json(next).one(conn, |row| row.get("id").map(SeriesId)).await
}

pub async fn save(conn: &mut Conn, id: SeriesId, next: &Plan) -> DbResult<()> {
    sql("UPDATE night_series SET next_plan = $2 WHERE id = $1").int(id).json(next).run(conn).await.map(drop)
}

/// Its nights stay.
pub async fn delete(conn: &mut Conn, id: SeriesId) -> DbResult<()> {
    sql("UPDATE nights SET series_id = NULL WHERE series_id = $1").int(id).run(conn).await?;
    sql("DELETE FROM night_series WHERE id = $1").int(id).run(conn).await.map(drop)
}

/// Soonest first.
pub async fn nights_after(conn: &mut Conn, id: SeriesId, time: Timestamp) -> DbResult<Vec<NightId>> {
    let query = sql("SELECT id FROM nights WHERE series_id = $1 AND starts_at > $2 ORDER BY starts_at");
    query.int(id).int(time).all(conn, read_id).await
}
