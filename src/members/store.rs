use super::rules::Choices;
use crate::{
    base::MemberId,
    platform::{
        belongings::Belonging,
        db::{Conn, DbResult, Row, sql},
    },
};
use std::collections::HashSet;

pub const BELONGINGS: &[Belonging] = &[Belonging::own("profiles", "is_listed, record_audience, bests_audience")];

pub async fn choices(conn: &mut Conn, member: MemberId) -> DbResult<Choices> {
    let read = |row: &Row| {
        let (record, bests) = (row.word("record_audience")?, row.word("bests_audience")?);
        Ok(Choices { is_listed: row.get("is_listed")?, record, bests })
    };
    Ok(sql("SELECT * FROM profiles WHERE member_id = $1").int(member).first(conn, read).await?.unwrap_or_default())
}

pub async fn unlisted(conn: &mut Conn) -> DbResult<HashSet<MemberId>> {
    let query = sql("SELECT member_id FROM profiles WHERE NOT is_listed");
    Ok(query.all(conn, |row| row.get("member_id").map(MemberId)).await?.into_iter().collect())
}

pub async fn save(conn: &mut Conn, member: MemberId, choices: Choices) -> DbResult<()> {
    let query =
        sql("INSERT INTO profiles (member_id, is_listed, record_audience, bests_audience) VALUES ($1, $2, $3, $4)
                     ON CONFLICT (member_id) DO UPDATE SET is_listed = $2, record_audience = $3, bests_audience = $4");
    query.int(member).flag(choices.is_listed).word(choices.record).word(choices.bests).run(conn).await.map(drop)
}
