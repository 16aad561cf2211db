use super::rules::{Battle, BattleId, Close, Ending, JoinCode, Launch, Player, Setup, TimerRange};
use crate::{
    base::{MemberId, Timestamp},
    platform::db::{Conn, DbResult, Row, sql},
};

/// Battles and their players in one statement, so that both are read at the same instant.
macro_rules! battles_where {
    ($condition:literal) => {
        sql(concat!(
            "SELECT b.id, b.version, b.join_code, b.host_id, b.title, b.mode, b.criterion, b.visibility, b.max_players,
                    b.timer_min_seconds, b.timer_max_seconds, b.touched_at, b.launched_at, b.timer_seconds,
                    b.closed_at, b.ending, p.member_id, m.name, p.started_at, p.stopped_at, p.links
             FROM battles b
             LEFT JOIN battle_players p ON p.battle_id = b.id
             LEFT JOIN members m ON m.id = p.member_id
             WHERE ",
            $condition,
            " ORDER BY b.id DESC, p.seat"
        ))
    };
}

pub async fn find(conn: &mut Conn, id: BattleId) -> DbResult<Option<Battle>> {
    let rows = battles_where!("b.id = $1").int(id).rows(conn).await?;
    Ok(assemble(&rows)?.pop())
}

/// The battles that the member sits in and that are not closed, newest first.
pub async fn open_with(conn: &mut Conn, member: MemberId) -> DbResult<Vec<Battle>> {
    let query =
        battles_where!("b.due_at IS NOT NULL AND b.id IN (SELECT battle_id FROM battle_players WHERE member_id = $1)");
    assemble(&query.int(member).rows(conn).await?)
}

/// The newest public lobbies, or the newest public battles under way.
pub async fn open_to_all(conn: &mut Conn, is_launched: bool) -> DbResult<Vec<Battle>> {
    let query = battles_where!(
        "b.id IN (SELECT id FROM battles
                  WHERE due_at IS NOT NULL AND visibility = 'public' AND (launched_at IS NOT NULL) = $1
                  ORDER BY id DESC LIMIT 50)"
    );
    assemble(&query.flag(is_launched).rows(conn).await?)
}

pub async fn id_of(conn: &mut Conn, code: &JoinCode) -> DbResult<Option<BattleId>> {
    let query = sql("SELECT id FROM battles WHERE join_code = $1").text(code.0.as_str());
    query.first(conn, |row| row.get("id").map(BattleId)).await
}

pub async fn due(conn: &mut Conn, now: Timestamp) -> DbResult<Vec<BattleId>> {
    let query = sql("SELECT id FROM battles WHERE due_at <= $1 ORDER BY due_at").int(now);
    query.all(conn, |row| row.get("id").map(BattleId)).await
}

/// Takes the next version, which makes the battle's other writers wait for this transaction.
pub async fn lock(conn: &mut Conn, id: BattleId) -> DbResult<Option<Battle>> {
    sql("UPDATE battles SET version = version + 1 WHERE id = $1").int(id).run(conn).await?;
    find(conn, id).await
}

/// Writes what never changes. [`save`] writes the rest.
pub async fn insert(
    conn: &mut Conn,
    code: &JoinCode,
    setup: &Setup,
    host: MemberId,
    now: Timestamp,
) -> DbResult<BattleId> {
    sql("INSERT INTO battles (version, join_code, host_id, title, mode, criterion, visibility, max_players,
                              timer_min_seconds, timer_max_seconds, touched_at)
         VALUES (1, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING id")
    .text(code.0.as_str())
    .int(host)
    .maybe_text(setup.title.as_deref())
    .word(setup.mode)
    .word(setup.criterion)
    .word(setup.visibility)
    .int(setup.max_players)
    .int(setup.timer.min_seconds)
    .int(setup.timer.max_seconds)
    .int(now)
    .one(conn, |row| row.get("id").map(BattleId))
    .await
}

pub async fn save(conn: &mut Conn, battle: &Battle, now: Timestamp) -> DbResult<()> {
    let update = sql("UPDATE battles SET join_code = $1, host_id = $2, touched_at = $3, launched_at = $4,
                                         timer_seconds = $5, closed_at = $6, ending = $7, due_at = $8
                      WHERE id = $9")
    .text(battle.code.0.as_str())
    .int(battle.host)
    .int(battle.touched_at)
    .maybe_int(battle.launch.map(|launch| launch.at))
    .maybe_int(battle.launch.map(|launch| launch.timer_seconds))
    .maybe_int(battle.close.map(|close| close.at))
    .word(battle.close.map(|close| close.ending))
    .maybe_int(battle.due_at(now))
    .int(battle.id);
    update.run(conn).await?;
    sql("DELETE FROM battle_players WHERE battle_id = $1").int(battle.id).run(conn).await?;
    for (seat, player) in (1_i64..).zip(&battle.players) {
        sql("INSERT INTO battle_players (battle_id, member_id, seat, started_at, stopped_at, links)
             VALUES ($1, $2, $3, $4, $5, $6)")
        .int(battle.id)
        .int(player.member)
        .int(seat)
        .maybe_int(player.started_at)
        .maybe_int(player.stopped_at)
        .int(player.links)
        .run(conn)
        .await?;
    }
    Ok(())
}

fn assemble(rows: &[Row]) -> DbResult<Vec<Battle>> {
    let mut battles: Vec<Battle> = Vec::new();
    for row in rows {
        let (id, player) = (BattleId(row.get("id")?), read_player(row)?);
        match battles.last_mut() {
            Some(battle) if battle.id == id => battle.players.extend(player),
            _ => battles.push(read_battle(row, player)?),
        }
    }
    Ok(battles)
}

fn read_battle(row: &Row, first_player: Option<Player>) -> DbResult<Battle> {
    let launch = match read_time(row, "launched_at")? {
        Some(at) => Some(Launch { at, timer_seconds: row.small("timer_seconds")? }),
        None => None,
    };
    let ending: Option<Ending> = row.word("ending")?;
    Ok(Battle {
        id: BattleId(row.get("id")?),
        version: row.get("version")?,
        code: JoinCode(row.get("join_code")?),
        host: MemberId(row.get("host_id")?),
        setup: Setup {
            title: row.get("title")?,
            mode: row.word("mode")?,
            criterion: row.word("criterion")?,
            visibility: row.word("visibility")?,
            max_players: row.small("max_players")?,
            timer: TimerRange {
                min_seconds: row.small("timer_min_seconds")?,
                max_seconds: row.small("timer_max_seconds")?,
            },
        },
        touched_at: Timestamp(row.get("touched_at")?),
        launch,
        close: read_time(row, "closed_at")?.zip(ending).map(|(at, ending)| Close { at, ending }),
        players: first_player.into_iter().collect(),
    })
}

/// A deserted lobby's only row has no player.
fn read_player(row: &Row) -> DbResult<Option<Player>> {
    let Some(member) = row.get::<Option<i64>>("member_id")? else { return Ok(None) };
    Ok(Some(Player {
        member: MemberId(member),
        name: row.get("name")?,
        started_at: read_time(row, "started_at")?,
        stopped_at: read_time(row, "stopped_at")?,
        links: row.small("links")?,
    }))
}

fn read_time(row: &Row, column: &str) -> DbResult<Option<Timestamp>> {
    Ok(row.get::<Option<i64>>(column)?.map(Timestamp))
}
