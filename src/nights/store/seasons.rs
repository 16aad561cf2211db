use crate::{
    nights::rules::{Season, SeasonId, SeasonTerms},
    platform::db::{Conn, DbResult, sql},
};

pub async fn all(conn: &mut Conn) -> DbResult<Vec<Season>> {
    let query = sql("SELECT id, terms FROM seasons");
    query.all(conn, |row| Ok(Season { season_id: SeasonId(row.get("id")?), terms: row.json("terms")? })).await
}

pub async fn insert(conn: &mut Conn, terms: &SeasonTerms) -> DbResult<SeasonId> {
    let query = sql("INSERT INTO seasons (terms) VALUES ($1) RETURNING id");
    query.json(terms).one(conn, |row| row.get("id").map(SeasonId)).await
}

/// Gives whether there is such a season.
pub async fn save(conn: &mut Conn, id: SeasonId, terms: &SeasonTerms) -> DbResult<bool> {
    Ok(sql("UPDATE seasons SET terms = $2 WHERE id = $1").int(id).json(terms).run(conn).await? > 0)
}

pub async fn delete(conn: &mut Conn, id: SeasonId) -> DbResult<()> {
    sql("DELETE FROM seasons WHERE id = $1").int(id).run(conn).await.map(drop)
}
