//! Every write locks, applies a rule, saves, commits and publishes, in that order. When a member
//! and a battle are both locked, the member comes first.

use super::{
    rules::{Battle, BattleError, BattleId, BattleState, Command, JoinCode, Setup, Status},
    store,
};
use crate::{
    accounts,
    base::{ApiResult, MemberId, Timestamp},
    platform::{
        self, Platform,
        db::{Conn, Db, DbResult},
        limits::Limited,
        request::Call,
    },
};

/// Lets an action that arrived just before a deadline reach the lock ahead of the chore.
const CHORE_DELAY_MS: i64 = 250;

pub fn topic(id: BattleId) -> String {
    format!("battle/{id}")
}

pub async fn create(call: &Call, setup: Setup) -> ApiResult<Battle> {
    let (host, setup) = (call.signed_in()?, setup.checked()?);
    let mut conn = call.platform.db.write().await?;
    if let Some(held) = claim_member(&mut conn, host.id, call.arrived).await? {
        let is_retry = held.status() == Status::Waiting && held.host == host.id && held.setup == setup;
        return if is_retry { Ok(held) } else { Err(BattleError::InAnotherBattle.into()) };
    }
    let code = unused_code(&mut conn).await?;
    let id = store::insert(&mut conn, &code, &setup, host.id, call.arrived).await?;
    let battle = Battle::open(id, code, setup, host, call.arrived);
    commit(&call.platform, conn, &battle, call.arrived).await?;
    Ok(battle)
}

pub async fn join(call: &Call, id: Option<BattleId>, typed_code: Option<String>) -> ApiResult<BattleId> {
    let member = call.signed_in()?;
    let (id, code) = locate(call, id, typed_code).await?;
    let mut conn = call.platform.db.write().await?;
    let held = claim_member(&mut conn, member.id, call.arrived).await?;
    let before = store::lock(&mut conn, id).await?.ok_or(BattleError::NotFound)?;
    let mut battle = before.clone();
    battle.join(member, code.as_ref(), call.arrived)?;
    if battle.players != before.players {
        if held.is_some() {
            return Err(BattleError::InAnotherBattle.into());
        }
        commit(&call.platform, conn, &battle, call.arrived).await?;
    }
    Ok(id)
}

pub async fn act(call: &Call, id: BattleId, command: Command) -> ApiResult<Battle> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.write().await?;
    let before = store::lock(&mut conn, id).await?.ok_or(BattleError::NotFound)?;
    let mut battle = before.clone();
    battle.apply(member, command, call.arrived, &mut platform::chance())?;
    if battle == before {
        // A retry: the version that the lock took is rolled back, and nobody is woken.
        battle.version -= 1;
    } else {
        commit(&call.platform, conn, &battle, call.arrived).await?;
    }
    Ok(battle)
}

pub async fn regenerate_code(call: &Call, id: BattleId) -> ApiResult<Battle> {
    let code = unused_code(&mut call.platform.db.read().await?).await?;
    act(call, id, Command::ChangeCode(code)).await
}

/// Closes the battles whose time is up, and announces each chrono that has run out.
pub async fn settle_due(platform: Platform) -> ApiResult<()> {
    let now = Timestamp(platform::now().0 - CHORE_DELAY_MS);
    let due = store::due(&mut platform.db.read().await?, now).await?;
    let mut outcome = Ok(());
    for id in due {
        // One battle's failure must not hold up the others.
        outcome = outcome.and(settle(&platform, id, now).await);
    }
    outcome
}

async fn settle(platform: &Platform, id: BattleId, now: Timestamp) -> ApiResult<()> {
    let mut conn = platform.db.write().await?;
    let Some(mut battle) = store::lock(&mut conn, id).await? else { return Ok(()) };
    battle.settle(now);
    commit(platform, conn, &battle, now).await
}

pub async fn load(db: &Db, id: BattleId) -> DbResult<Option<Battle>> {
    store::find(&mut db.read().await?, id).await
}

pub async fn find(call: &Call, id: BattleId) -> ApiResult<Battle> {
    Ok(load(&call.platform.db, id).await?.ok_or(BattleError::NotFound)?)
}

pub fn shown_to_caller(call: &Call, battle: &Battle) -> ApiResult<BattleState> {
    Ok(battle.seen_by(call.member.as_ref().map(|member| member.id), platform::now())?)
}

pub async fn status(call: &Call, id: BattleId) -> ApiResult<BattleState> {
    let member = call.signed_in()?.id;
    let battle = find(call, id).await?;
    battle.place_of(member)?;
    shown_to_caller(call, &battle)
}

pub async fn spectate(call: &Call, id: Option<BattleId>, typed_code: Option<String>) -> ApiResult<BattleState> {
    let (id, code) = locate(call, id, typed_code).await?;
    let state = find(call, id).await?.seen_by(None, platform::now());
    // A private battle's code must look like any wrong one.
    Ok(state.map_err(|refusal| if code.is_some() { BattleError::WrongCode } else { refusal })?)
}

/// The public battles in each of these statuses, as a spectator sees them.
pub async fn listed(call: &Call, statuses: &[Status]) -> ApiResult<Vec<BattleState>> {
    let mut conn = call.platform.db.read().await?;
    let mut listed: Vec<BattleState> = Vec::new();
    for &status in statuses {
        let battles = store::open_to_all(&mut conn, status == Status::Active).await?;
        let states = battles.iter().filter_map(|battle| battle.seen_by(None, call.arrived).ok());
        listed.extend(states.filter(|state| state.status == status));
    }
    Ok(listed)
}

/// The battle that holds the caller, or else the latest in which others are still playing.
pub async fn current(call: &Call) -> ApiResult<Option<BattleState>> {
    let Some(member) = &call.member else { return Ok(None) };
    let battles = store::open_with(&mut call.platform.db.read().await?, member.id).await?;
    let current = battles.iter().find(|battle| battle.holds(member.id, call.arrived)).or(battles.first());
    current.map(|battle| shown_to_caller(call, battle)).transpose()
}

/// Finds the battle that a request names, by its code or else by its id.
async fn locate(
    call: &Call,
    id: Option<BattleId>,
    typed_code: Option<String>,
) -> ApiResult<(BattleId, Option<JoinCode>)> {
    let Some(typed) = typed_code.filter(|typed| !typed.trim().is_empty()) else {
        return Ok((id.ok_or(BattleError::NoBattleNamed)?, None));
    };
    call.check(Limited::WrongCode)?;
    let code = JoinCode::parse(&typed);
    let id = match &code {
        Some(code) => store::id_of(&mut call.platform.db.read().await?, code).await?,
        None => None,
    };
    if id.is_none() {
        call.spend(Limited::WrongCode)?;
    }
    Ok((id.ok_or(BattleError::WrongCode)?, code))
}

/// Locks the member, so that two requests cannot seat them twice, and gives the battle that holds them.
async fn claim_member(conn: &mut Conn, member: MemberId, now: Timestamp) -> DbResult<Option<Battle>> {
    accounts::store::lock(conn, member).await?;
    let battles = store::open_with(conn, member).await?;
    Ok(battles.into_iter().find(|battle| battle.holds(member, now)))
}

async fn unused_code(conn: &mut Conn) -> DbResult<JoinCode> {
    loop {
        let code = JoinCode::draw(&mut platform::chance());
        if store::id_of(conn, &code).await?.is_none() {
            return Ok(code);
        }
    }
}

async fn commit(platform: &Platform, mut conn: Conn, battle: &Battle, now: Timestamp) -> ApiResult<()> {
    store::save(&mut conn, battle, now).await?;
    let (bus, topic) = (platform.bus.clone(), topic(battle.id));
    // In a task of its own: a caller who hangs up now must not leave a change unannounced.
    let announced = tokio::spawn(async move {
        conn.commit().await?;
        bus.publish(&topic).await;
        DbResult::Ok(())
    });
    Ok(announced.await.map_err(platform::failure::bug)??)
}
