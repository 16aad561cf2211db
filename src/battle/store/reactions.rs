use crate::{
    battle::rules::{Battle, BattleId, Emoji},
    platform::{
        db::{Conn, DbResult, sql},
        visitor::Visitor,
    },
};

fn key(visitor: &Visitor) -> String {
    match visitor {
        Visitor::Guest(id) => id.as_str().to_owned(),
        Visitor::Member(id) => format!("u:{id}"),
    }
}

pub async fn of_visitor(conn: &mut Conn, id: BattleId, visitor: &Visitor) -> DbResult<Vec<Emoji>> {
    let query = sql("SELECT emoji FROM battle_reactions WHERE battle_id = $1 AND visitor_key = $2");
    query.int(id).text(key(visitor)).all(conn, |row| row.word("emoji")).await
}

/// Saves one reaction, and the battle's counts.
pub async fn save(conn: &mut Conn, battle: &Battle, visitor: &Visitor, emoji: Emoji, is_on: bool) -> DbResult<()> {
    let query = sql(if is_on {
        "INSERT INTO battle_reactions (battle_id, visitor_key, emoji) VALUES ($1, $2, $3)"
    } else {
        "DELETE FROM battle_reactions WHERE battle_id = $1 AND visitor_key = $2 AND emoji = $3"
    });
    query.int(battle.id).text(key(visitor)).word(emoji).run(conn).await?;
    let update = sql("UPDATE battles SET reactions = $2 WHERE id = $1");
    update.int(battle.id).json(&battle.reactions).run(conn).await.map(drop)
}
