//! A battle is read and written whole, except by a move in a race.

pub mod race;
pub mod reactions;
pub mod record;
pub mod solo;

use super::rules::{
    Battle, BattleError, BattleId, BattleSetup, Close, Ending, Launch, Player, Racer, StopToken, TimerRange,
};
use crate::{
    accounts,
    base::{JoinCode, MemberId, ScreenToken, Timestamp},
    platform::{
        belongings::Belonging,
        db::{Conn, DbResult, Row, sql},
    },
};

/// A race's board and steps are not for download: they give the mines away.
pub const BELONGINGS: &[Belonging] = &[
    Belonging::shared("battles", "id, title, contest, launched_at, closed_at, ending")
        .found_by("id IN (SELECT battle_id FROM battle_players WHERE member_id = $1) OR host_id = $1"),
    Belonging::shared("battle_race_steps", ""),
    Belonging::shared("battle_players", "battle_id, started_at, stopped_at, links, final_rank, outcome"),
    Belonging::own("battle_reactions", "battle_id, emoji").found_by("visitor_key = 'u:' || CAST($1 AS TEXT)"),
    Belonging::own("battle_invitations", "battle_id"),
    Belonging::own("battle_public_names", "member_id"),
    Belonging::own("solo_chronos", "title, started_at, timer_seconds, stopped_at"),
];

/// Battles and their players in one statement, so that both are read at the same instant.
macro_rules! battles_where {
    ($condition:literal) => {
        battles_where!($condition, players: "TRUE")
    };
    ($condition:literal, players: $players:literal) => {
        sql(concat!(
            "SELECT b.id, b.version, b.join_code, b.host_id, b.title, b.contest, b.visibility, b.hide_scores,
                    b.max_players, b.timer_min_seconds, b.timer_max_seconds, b.touched_at, b.launched_at,
                    b.timer_seconds, b.closed_at, b.ending, b.reactions, b.removed, b.rematch_id,
                    b.host_plays, b.screen_token, b.race_seed, h.name AS host_name,
                    '[' || COALESCE((SELECT string_agg(CAST(i.member_id AS TEXT), ',')
                                     FROM battle_invitations i WHERE i.battle_id = b.id), '') || ']' AS invited,
                    p.member_id, m.name, p.started_at, p.stopped_at, p.has_given_up, p.stop_token, p.links, p.board,
                    n.member_id IS NOT NULL AS shows_name
             FROM battles b
             JOIN members h ON h.id = b.host_id
             LEFT JOIN battle_players p ON p.battle_id = b.id AND ",
            $players,
            " LEFT JOIN members m ON m.id = p.member_id
             LEFT JOIN battle_public_names n ON n.member_id = p.member_id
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

/// The battles that the member sits in or hosts and that are not closed, and the last to have closed. Newest first.
pub async fn recent_with(conn: &mut Conn, member: MemberId) -> DbResult<Vec<Battle>> {
    let query = battles_where!(
        "b.id IN (WITH own AS (SELECT id, due_at, closed_at FROM battles JOIN battle_players ON battle_id = id
                               WHERE member_id = $1
                               UNION ALL SELECT id, due_at, closed_at FROM battles WHERE host_id = $1 AND NOT host_plays)
                  SELECT id FROM own WHERE due_at IS NOT NULL OR closed_at = (SELECT MAX(closed_at) FROM own))"
    );
    assemble(&query.int(member).rows(conn).await?)
}

/// Private ones too. Newest first.
pub async fn lobbies(conn: &mut Conn) -> DbResult<Vec<Battle>> {
    assemble(&battles_where!("b.due_at IS NOT NULL AND b.launched_at IS NULL").rows(conn).await?)
}

pub async fn inviting(conn: &mut Conn, member: MemberId) -> DbResult<Vec<Battle>> {
    let query = battles_where!(
        "b.due_at IS NOT NULL AND b.id IN (SELECT battle_id FROM battle_invitations WHERE member_id = $1)"
    );
    assemble(&query.int(member).rows(conn).await?)
}

/// The newest public lobbies, or the newest public battles under way.
pub async fn public_battles(conn: &mut Conn, is_launched: bool) -> DbResult<Vec<Battle>> {
    let query = battles_where!(
        "b.id IN (SELECT id FROM battles
                  WHERE due_at IS NOT NULL AND visibility = 'public' AND (launched_at IS NOT NULL) = $1
                  ORDER BY id DESC LIMIT 50)"
    );
    assemble(&query.flag(is_launched).rows(conn).await?)
}

pub async fn on_screen(conn: &mut Conn, token: &ScreenToken) -> DbResult<Option<Battle>> {
    Ok(assemble(&battles_where!("b.screen_token = $1").text(&token.0).rows(conn).await?)?.pop())
}

pub async fn id_of(conn: &mut Conn, code: &JoinCode) -> DbResult<Option<BattleId>> {
    let query = sql("SELECT id FROM battles WHERE join_code = $1").text(code.0.as_str());
    query.first(conn, |row| row.get("id").map(BattleId)).await
}

pub async fn player_with_token(conn: &mut Conn, token: &StopToken) -> DbResult<Option<(BattleId, MemberId)>> {
    let query = sql("SELECT battle_id, member_id FROM battle_players WHERE stop_token = $1").text(&token.0);
    query.first(conn, |row| Ok((BattleId(row.get("battle_id")?), MemberId(row.get("member_id")?)))).await
}

pub async fn due(conn: &mut Conn, now: Timestamp) -> DbResult<Vec<BattleId>> {
    let query = sql("SELECT id FROM battles WHERE due_at <= $1 ORDER BY due_at").int(now);
    query.all(conn, |row| row.get("id").map(BattleId)).await
}

pub async fn lock(conn: &mut Conn, id: BattleId) -> DbResult<Option<Battle>> {
    take_next_version(conn, id).await?;
    find(conn, id).await
}

/// Locks the battle, and reads no player but this one.
pub async fn lock_racer(conn: &mut Conn, id: BattleId, member: MemberId) -> DbResult<Result<Racer, BattleError>> {
    take_next_version(conn, id).await?;
    let rows = battles_where!("b.id = $1", players: "p.member_id = $2").int(id).int(member).rows(conn).await?;
    Ok(assemble(&rows)?.pop().ok_or(BattleError::NotFound).and_then(|battle| battle.racer(member)))
}

/// It makes the battle's other writers wait for this transaction.
async fn take_next_version(conn: &mut Conn, id: BattleId) -> DbResult<()> {
    sql("UPDATE battles SET version = version + 1 WHERE id = $1").int(id).run(conn).await.map(drop)
}

/// Writes what never changes. [`save`] writes the rest.
pub async fn insert(conn: &mut Conn, battle: &Battle) -> DbResult<BattleId> {
    let setup = &battle.setup;
    sql("INSERT INTO battles (version, join_code, host_id, title, contest, visibility, hide_scores, max_players,
                              timer_min_seconds, timer_max_seconds, touched_at, reactions, removed)
         VALUES (1, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, '[]') RETURNING id")
    .text(&battle.code.0)
    .int(battle.host)
    .maybe_text(setup.title.as_deref())
    .json(&setup.contest)
    .word(setup.visibility)
    .flag(setup.hide_scores)
    .int(setup.max_players)
    .int(setup.timer.min_seconds)
    .int(setup.timer.max_seconds)
    .int(battle.touched_at)
    .json(&battle.reactions)
    .one(conn, |row| row.get("id").map(BattleId))
    .await
}

pub async fn save(conn: &mut Conn, battle: &Battle, now: Timestamp) -> DbResult<()> {
    let update = sql("UPDATE battles SET join_code = $2, host_id = $3, touched_at = $4, launched_at = $5,
                             timer_seconds = $6, closed_at = $7, ending = $8, due_at = $9, removed = $10, rematch_id = $11,
                             host_plays = $12, screen_token = $13, race_seed = $14
                      WHERE id = $1")
    .int(battle.id)
    .text(&battle.code.0)
    .int(battle.host)
    .int(battle.touched_at)
    .maybe_int(battle.launch.map(|launch| launch.at))
    .maybe_int(battle.launch.map(|launch| launch.timer_seconds))
    .maybe_int(battle.close.map(|close| close.at))
    .word(battle.close.map(|close| close.ending))
    .maybe_int(battle.due_at(now))
    .json(&battle.removed)
    .maybe_int(battle.rematch)
    .flag(battle.setup.host_plays)
    .word(&battle.screen_token)
    .word(battle.race_seed);
    update.run(conn).await?;
    sql("DELETE FROM battle_invitations WHERE battle_id = $1").int(battle.id).run(conn).await?;
    for &member in &battle.invited {
        let insert = sql("INSERT INTO battle_invitations (battle_id, member_id)
                          SELECT $1, id FROM members WHERE id = $2 AND name_key IS NOT NULL");
        insert.int(battle.id).int(member).run(conn).await?;
    }
    sql("DELETE FROM battle_players WHERE battle_id = $1").int(battle.id).run(conn).await?;
    let results = battle.results(now);
    for (index, player) in battle.players.iter().enumerate() {
        let (rank, outcome) = results.get(index).copied().unzip();
        sql("INSERT INTO battle_players (battle_id, member_id, seat, started_at, stopped_at, stop_token, links, board,
                                         has_given_up, final_rank, outcome)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)")
        .int(battle.id)
        .int(player.member)
        .int(index as i64 + 1)
        .maybe_int(player.started_at)
        .maybe_int(player.stopped_at)
        .maybe_text(player.stop_token.as_ref().map(|token| &token.0))
        .json(&player.links)
        .maybe_json(player.board.as_ref())
        .flag(player.has_given_up)
        .maybe_int(rank.map(|rank| rank as i64))
        .word(outcome)
        .run(conn)
        .await?;
    }
    Ok(())
}

pub async fn shows_name(conn: &mut Conn, member: MemberId) -> DbResult<bool> {
    sql("SELECT 1 FROM battle_public_names WHERE member_id = $1").int(member).exists(conn).await
}

pub async fn set_shows_name(conn: &mut Conn, member: MemberId, is_shown: bool) -> DbResult<()> {
    let query = sql(if is_shown {
        "INSERT INTO battle_public_names (member_id) VALUES ($1) ON CONFLICT DO NOTHING"
    } else {
        "DELETE FROM battle_public_names WHERE member_id = $1"
    });
    query.int(member).run(conn).await.map(drop)
}

fn assemble(rows: &[Row]) -> DbResult<Vec<Battle>> {
    let mut battles: Vec<Battle> = Vec::new();
    for row in rows {
        let id = BattleId(row.get("id")?);
        let player = read_player(row)?;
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
        host_name: accounts::service::read_name(row, "host_name")?,
        setup: BattleSetup {
            title: row.get("title")?,
            contest: row.json("contest")?,
            visibility: row.word("visibility")?,
            hide_scores: row.get("hide_scores")?,
            max_players: row.small("max_players")?,
            host_plays: row.get("host_plays")?,
            timer: TimerRange {
                min_seconds: row.small("timer_min_seconds")?,
                max_seconds: row.small("timer_max_seconds")?,
            },
        },
        touched_at: Timestamp(row.get("touched_at")?),
        launch,
        close: read_time(row, "closed_at")?.zip(ending).map(|(at, ending)| Close { at, ending }),
        players: first_player.into_iter().collect(),
        invited: row.json("invited")?,
        removed: row.json("removed")?,
        reactions: row.json("reactions")?,
        rematch: row.get::<Option<i64>>("rematch_id")?.map(BattleId),
        screen_token: row.word("screen_token")?,
        race_seed: row.word("race_seed")?,
    })
}

/// An empty lobby's only row has no player.
fn read_player(row: &Row) -> DbResult<Option<Player>> {
    let Some(member) = row.get::<Option<i64>>("member_id")? else { return Ok(None) };
    Ok(Some(Player {
        member: MemberId(member),
        name: accounts::service::read_name(row, "name")?,
        has_left: row.get::<&str>("name")?.is_empty(),
        shows_name: row.get("shows_name")?,
        started_at: read_time(row, "started_at")?,
        stopped_at: read_time(row, "stopped_at")?,
        has_given_up: row.get("has_given_up")?,
        stop_token: row.get::<Option<String>>("stop_token")?.map(StopToken),
        links: row.json("links")?,
        board: row.maybe_json("board")?,
    }))
}

fn read_time(row: &Row, column: &str) -> DbResult<Option<Timestamp>> {
    Ok(row.get::<Option<i64>>(column)?.map(Timestamp))
}
