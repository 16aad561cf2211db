//! Answering, naming a deck, coming in and leaving.

use super::{change, find, organise, topic};
use crate::{
    accounts::{self, rules::AccountError, service::require_organiser},
    base::{ApiResult, JoinCode, MemberId, Timestamp},
    cards::rules::catalogue::Catalogue,
    decks::{
        self,
        rules::{DeckError, DeckId},
    },
    friends::rules::Friend,
    nights::{
        rules::{Answer, DeckCheck, NamedDeck, Night, NightError, NightId, PlayerId, Who},
        store,
    },
    platform::{
        db::{Conn, DbResult},
        limits::Limited,
        request::Call,
    },
};

const MEMBERS_SUGGESTED: usize = 8;

pub async fn answer(call: &Call, id: NightId, answer: Answer) -> ApiResult<()> {
    let member = call.signed_in()?;
    change(&call.platform, call.write().await?, id, |night| night.answer(member, answer, call.arrived)).await.map(drop)
}

/// A deck that is not legal is named all the same: there is time to mend it.
pub async fn name_deck(call: &Call, id: NightId, deck: Option<DeckId>) -> ApiResult<()> {
    let member = call.signed_in()?;
    let own = decks::service::list(call).await?;
    let named = |id| {
        let found = own.into_iter().find(|deck| deck.id == id);
        found.map(|deck| NamedDeck { id, name: deck.name }).ok_or(DeckError::NotFound)
    };
    let deck = deck.map(named).transpose()?;
    change(&call.platform, call.write().await?, id, |night| night.name_deck(member, deck, call.arrived)).await.map(drop)
}

/// The caller's own deck as it is now or, for an organiser who asks, everyone's.
pub async fn check_decks(call: &Call, catalogue: &Catalogue, id: NightId, of_all: bool) -> ApiResult<Vec<DeckCheck>> {
    let member = call.signed_in()?.id;
    if of_all {
        require_organiser(call)?;
    }
    let night = find(call, id).await?;
    let mut checks = Vec::new();
    for answered in night.answers.into_iter().filter(|answered| of_all || answered.member == member) {
        let Some(deck) = answered.deck else { continue };
        let user_id = answered.member;
        let found = decks::service::analysis::check(call, catalogue, (user_id, deck.id), &night.plan.format).await?;
        let (verdict, problems) = found.unzip();
        let problems = problems.filter(|_| user_id == member).unwrap_or_default();
        checks.push(DeckCheck { user_id, deck_id: deck.id, name: deck.name, verdict, problems });
    }
    Ok(checks)
}

/// The night whose screen shows this code. A wrong one counts against the caller.
pub async fn with_code(call: &Call, typed: &str) -> ApiResult<NightId> {
    call.check(Limited::WrongCode)?;
    if let Some(code) = JoinCode::parse(typed)
        && let Some(id) = store::id_of_code(&mut call.platform.db.read().await?, &code).await?
    {
        return Ok(id);
    }
    call.spend(Limited::WrongCode)?;
    Err(NightError::WrongCode.into())
}

pub async fn check_in(call: &Call, typed_code: &str) -> ApiResult<NightId> {
    let member = call.signed_in()?;
    let id = with_code(call, typed_code).await?;
    change(&call.platform, call.write().await?, id, |night| night.check_in(member, call.arrived)).await.map(|_| id)
}

/// For a member who has checked in: they drop, or return.
pub async fn set_playing(call: &Call, id: NightId, is_playing: bool) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let rule = |night: &mut Night| night.set_playing(member, is_playing, call.arrived);
    change(&call.platform, call.write().await?, id, rule).await.map(drop)
}

/// For an organiser, who must be able to seat a member who stays off the club's list.
pub async fn find_members(call: &Call, typed: &str) -> ApiResult<Vec<Friend>> {
    require_organiser(call)?;
    let mut found = accounts::service::search_members(&mut call.platform.db.read().await?, typed).await?;
    found.retain(|account| !account.is_suspended);
    found.sort_by_key(|account| account.name.len());
    let suggested = found.into_iter().take(MEMBERS_SUGGESTED);
    Ok(suggested.map(|account| Friend { user_id: account.member_id, name: account.name }).collect())
}

pub async fn add_player(
    call: &Call,
    id: NightId,
    name: Option<String>,
    member: Option<MemberId>,
) -> ApiResult<PlayerId> {
    let (night, place) = change_with(call, id, name, member, Night::add_player).await?;
    Ok(night.players[place].player_id)
}

pub async fn identify(
    call: &Call,
    id: NightId,
    player: PlayerId,
    name: Option<String>,
    member: Option<MemberId>,
) -> ApiResult<()> {
    change_with(call, id, name, member, |night, who| night.identify(player, who)).await.map(drop)
}

/// An organiser's change about a member, or else about a walk-in of this name.
async fn change_with<T>(
    call: &Call,
    id: NightId,
    name: Option<String>,
    member: Option<MemberId>,
    rule: impl FnOnce(&mut Night, Who) -> Result<T, NightError>,
) -> ApiResult<(Night, T)> {
    require_organiser(call)?;
    let mut conn = call.write().await?;
    let who = match member {
        Some(member) if !accounts::service::member_exists(&mut conn, member).await? => Err(AccountError::NoSuchMember)?,
        Some(member) => Who::member(&accounts::service::find_member(&mut conn, member).await?),
        None => Who::walk_in(&name.ok_or(NightError::NobodyNamed)?)?,
    };
    change(&call.platform, conn, id, |night| rule(night, who)).await
}

pub async fn set_dropped(call: &Call, id: NightId, player: PlayerId, is_dropped: bool) -> ApiResult<()> {
    organise(call, id, |night| night.set_dropped(player, is_dropped)).await.map(drop)
}

pub async fn remove_player(call: &Call, id: NightId, player: PlayerId) -> ApiResult<()> {
    organise(call, id, |night| night.remove_player(player)).await.map(drop)
}

/// For a member who is being deleted or suspended: nobody waits for them any more. Gives the topics to publish.
pub async fn withdraw(conn: &mut Conn, member: MemberId, now: Timestamp) -> DbResult<Vec<String>> {
    Ok(store::withdraw(conn, member, now).await?.into_iter().map(topic).collect())
}
