//! Opening a lobby, and getting into one.

use super::{change, find, locate, play::act, save};
use crate::{
    accounts,
    base::{ApiResult, JoinCode, Member, MemberId, ScreenToken, Timestamp},
    battle::{
        rules::{
            Battle, BattleError, BattleId, BattleSetup, CheckedCode, Command, Contest, Criterion, Ending, LinkSnapshot,
            LobbySummary, Mode, Status,
        },
        store,
    },
    friends::{
        self,
        rules::{Friend, Relation},
    },
    links::{self, rules::LinkId},
    mines::rules::Level,
    platform::{
        db::{Conn, DbResult},
        request::Call,
    },
};

/// Each mode reads only one of `criterion`, `link` and `level`.
pub async fn contest(
    call: &Call,
    mode: Mode,
    criterion: Option<Criterion>,
    link: Option<LinkId>,
    level: Option<Level>,
) -> ApiResult<Contest> {
    call.signed_in()?;
    Ok(match mode {
        Mode::Standalone => Contest::Standalone(criterion.unwrap_or_default()),
        Mode::MinesRace => Contest::MinesRace(level.unwrap_or_default()),
        Mode::PveLink => {
            let link = links::service::find(call, link.ok_or(BattleError::NoLinkNamed)?).await?;
            Contest::PveLink(LinkSnapshot { title: link.title, url: link.url })
        }
    })
}

pub async fn create(call: &Call, setup: BattleSetup) -> ApiResult<Battle> {
    let host = call.signed_in()?;
    let setup = setup.checked()?;
    let mut conn = call.write().await?;
    if let Some(current) = lock_member_and_find_battle(&mut conn, host.id, call.arrived).await? {
        let is_retry = current.status() == Status::Waiting && current.host == host.id && current.setup == setup;
        return if is_retry { Ok(current) } else { Err(BattleError::InAnotherBattle.into()) };
    }
    let battle = open(&mut conn, setup, host, call.arrived).await?;
    let topics = save(&mut conn, &battle, call.arrived).await?;
    call.platform.commit_and_publish(conn, topics).await?;
    Ok(battle)
}

pub async fn join(call: &Call, id: Option<BattleId>, typed_code: Option<String>) -> ApiResult<BattleId> {
    let member = call.signed_in()?;
    let (id, code) = locate(call, id, typed_code).await?;
    let mut conn = call.write().await?;
    let current = lock_member_and_find_battle(&mut conn, member.id, call.arrived).await?;
    let mut battle = store::lock(&mut conn, id).await?.ok_or(BattleError::NotFound)?;
    let was_inside = battle.admit(member.id).is_ok();
    battle.join(member, code.as_ref(), call.arrived)?;
    if !was_inside {
        if current.is_some() {
            return Err(BattleError::InAnotherBattle.into());
        }
        let topics = save(&mut conn, &battle, call.arrived).await?;
        call.platform.commit_and_publish(conn, topics).await?;
    }
    Ok(id)
}

/// Tries the join on a copy of the battle. A wrong code counts against the caller as it does in a join.
pub async fn check_code(call: &Call, typed: String) -> ApiResult<CheckedCode> {
    let mut checked = CheckedCode {
        code: JoinCode::parse(&typed).map(|code| code.0).unwrap_or_default(),
        refusal: None,
        battle_id: None,
        is_invitation_only: accounts::service::is_invitation_only(call).await?,
    };
    let attempt = async {
        let (id, code) = locate(call, None, Some(typed)).await?;
        let mut battle = find(call, id).await?;
        checked.battle_id = battle.seen_by(call.member_id(), call.arrived).ok().map(|_| id);
        let newcomer = Member::plain(MemberId(0), String::new());
        let member = call.member.as_ref().unwrap_or(&newcomer);
        let was_inside = battle.admit(member.id).is_ok();
        battle.join(member, code.as_ref(), call.arrived)?;
        let current = current_battle(&mut call.platform.db.read().await?, member.id, call.arrived).await?;
        match was_inside {
            true if battle.close.is_some() => ApiResult::Err(BattleError::Closed.into()),
            false if current.is_some() => Err(BattleError::InAnotherBattle.into()),
            _ => Ok(()),
        }
    };
    match attempt.await {
        Err(failure) if failure.is_temporary() => Err(failure),
        verdict => Ok(CheckedCode { refusal: verdict.err().map(|refusal| refusal.message), ..checked }),
    }
}

/// The first to ask hosts a lobby on the same terms, to which the others are invited. Those who ask later join it.
pub async fn rematch(call: &Call, id: BattleId) -> ApiResult<BattleId> {
    let member = call.signed_in()?;
    let now = call.arrived;
    let mut conn = call.write().await?;
    let current = lock_member_and_find_battle(&mut conn, member.id, now).await?;
    let mut earlier = store::lock(&mut conn, id).await?.ok_or(BattleError::NotFound)?;
    earlier.admit(member.id)?;
    earlier.settle(now);
    if earlier.close.ok_or(BattleError::NotOver)?.ending == Ending::ClosedByOwner {
        return Err(BattleError::Closed.into());
    }
    if let Some(current) = current {
        let is_retry = earlier.rematch == Some(current.id);
        return if is_retry { Ok(current.id) } else { Err(BattleError::InAnotherBattle.into()) };
    }
    let mut offered = match earlier.rematch {
        Some(offered) => store::lock(&mut conn, offered).await?,
        None => None,
    };
    offered.iter_mut().for_each(|offered| offered.settle(now));
    let mut lobby = match offered.filter(|offered| offered.status() == Status::Waiting) {
        Some(lobby) => lobby,
        None => {
            let setup = BattleSetup { host_plays: !earlier.is_watching_host(member.id), ..earlier.setup.clone() };
            let mut lobby = open(&mut conn, setup, member, now).await?;
            lobby.invite_players_of(&earlier);
            lobby
        }
    };
    lobby.enter_rematch(&mut earlier, member, now)?;
    let topics = [save(&mut conn, &earlier, now).await?, save(&mut conn, &lobby, now).await?].concat();
    call.platform.commit_and_publish(conn, topics).await?;
    Ok(lobby.id)
}

pub async fn regenerate_code(call: &Call, id: BattleId) -> ApiResult<Battle> {
    let code = unused_code(&mut call.platform.db.read().await?).await?;
    act(call, id, Command::ChangeCode(code)).await
}

/// A friend, or anyone whom the host has removed from this lobby.
pub async fn invite(call: &Call, id: BattleId, other_member: MemberId) -> ApiResult<Battle> {
    let is_friend = friends::service::list(call).await?.relation_to(other_member) == Some(Relation::Friend);
    let battle = find(call, id).await?;
    battle.admit(call.signed_in()?.id)?;
    if !is_friend && !battle.removed.contains(&other_member) {
        return Err(BattleError::NotAFriend.into());
    }
    act(call, id, Command::Invite(other_member)).await
}

/// For the host, who may want them back.
pub async fn removed_players(call: &Call, id: BattleId) -> ApiResult<Vec<Friend>> {
    let member = call.signed_in()?.id;
    let battle = find(call, id).await?;
    battle.admit(member)?;
    if member != battle.host {
        return Err(BattleError::NotTheHost.into());
    }
    let mut conn = call.platform.db.read().await?;
    let mut players = Vec::new();
    for user_id in battle.removed {
        let name = accounts::service::find_member(&mut conn, user_id).await?.name;
        players.extend((!name.is_empty()).then_some(Friend { user_id, name }));
    }
    Ok(players)
}

/// Once the caller and `other` are no longer friends, neither stays invited by the other.
pub async fn end_invitations_with(call: &Call, other: MemberId) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    for (host, guest) in [(member, other), (other, member)] {
        let inviting = store::inviting(&mut call.platform.db.read().await?, guest).await?;
        for lobby in inviting.iter().filter(|lobby| lobby.host == host) {
            uninvite(call, lobby.id, guest).await?;
        }
    }
    Ok(())
}

/// For the site's owner. The caller checks that it is them.
pub async fn all_open(conn: &mut Conn) -> DbResult<Vec<LobbySummary>> {
    let summary = |lobby: Battle| LobbySummary {
        battle_id: lobby.id,
        title: lobby.setup.title,
        watching_host: (!lobby.setup.host_plays).then_some(lobby.host_name),
        players: lobby.players.into_iter().map(|player| player.name).collect(),
    };
    Ok(store::lobbies(conn).await?.into_iter().map(summary).collect())
}

/// For the site's owner. The caller checks that it is them.
pub async fn close_for_owner(call: &Call, id: BattleId) -> ApiResult<()> {
    change(call, id, |lobby| lobby.close_for_owner(call.arrived)).await.map(drop)
}

/// Succeeds whether or not there is such a battle, and so tells nothing of a private one.
pub async fn dismiss_invitation(call: &Call, id: BattleId) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let inviting = store::inviting(&mut call.platform.db.read().await?, member).await?;
    if inviting.iter().any(|lobby| lobby.id == id) {
        uninvite(call, id, member).await?;
    }
    Ok(())
}

async fn uninvite(call: &Call, id: BattleId, guest: MemberId) -> ApiResult<()> {
    let dismiss = |lobby: &mut Battle| {
        lobby.dismiss_invitation(guest);
        Ok(())
    };
    change(call, id, dismiss).await.map(drop)
}

async fn open(conn: &mut Conn, setup: BattleSetup, host: &Member, now: Timestamp) -> DbResult<Battle> {
    let unsaved = Battle::open(BattleId(0), unused_code(conn).await?, setup, host, now);
    let screen_token = unsaved.setup.contest.level().map(|_| ScreenToken::draw(&mut rand::rng()));
    Ok(Battle { id: store::insert(conn, &unsaved).await?, screen_token, ..unsaved })
}

/// Locks the member, so that two requests cannot seat them twice, and gives the battle that they are in.
async fn lock_member_and_find_battle(conn: &mut Conn, member: MemberId, now: Timestamp) -> DbResult<Option<Battle>> {
    accounts::service::lock_member(conn, member).await?;
    current_battle(conn, member, now).await
}

async fn current_battle(conn: &mut Conn, member: MemberId, now: Timestamp) -> DbResult<Option<Battle>> {
    let battles = store::recent_with(conn, member).await?;
    Ok(battles.into_iter().find(|battle| battle.holds(member, now)))
}

async fn unused_code(conn: &mut Conn) -> DbResult<JoinCode> {
    loop {
        let code = JoinCode::draw(&mut rand::rng());
        if store::id_of(conn, &code).await?.is_none() {
            return Ok(code);
        }
    }
}
