//! Each newcomer to the demo gets cards, friends, requests, a table at the night, and a practice bot of their own.

use super::{REGULARS, add_member, bots, cards, fights, nights};
use crate::{
    accounts::{self, rules::Name},
    app::service::{self, SignInOptions},
    base::{ApiError, ApiResult, DAY_SECONDS, MemberId, text::lang},
    friends,
    platform::{failure::bug, limits::Limited, request::Call},
    state::AppState,
};

/// Signs the caller in as a new member.
pub async fn sign_in(call: &Call, state: &AppState, next: Option<String>) -> ApiResult<MemberId> {
    if !call.platform.settings.is_demo {
        return Err(ApiError::page_not_found());
    }
    call.spend(Limited::SignUp)?;
    let mut conn = call.write().await?;
    let member = add_member(&mut conn, lang().pick("Visitor", "Visiteur"), call.arrived).await?;
    let next = next.filter(|next| next != "/").or(Some("/dashboard".into()));
    service::start_session(call, conn, member.id, SignInOptions { remember: false, keep_guest_data: true, next })
        .await?;
    add_samples(call, state, member.id).await?;
    Ok(member.id)
}

/// They may also run the night.
pub async fn add_samples(call: &Call, state: &AppState, member: MemberId) -> ApiResult<()> {
    let mut conn = call.write().await?;
    let joined = call.arrived.minus_seconds(60 * DAY_SECONDS);
    let bot = add_member(&mut conn, lang().pick("Practice bot", "Robot d’entraînement"), joined).await?;
    accounts::service::set_organiser(&mut conn, member, true).await?;
    let member = accounts::service::find_member(&mut conn, member).await?;
    let mut regulars = Vec::new();
    for name in &REGULARS[..3] {
        let id =
            accounts::service::id_of(&mut conn, &Name::parse(name)?).await?.ok_or_else(|| bug("a regular is gone"))?;
        regulars.push(accounts::service::find_member(&mut conn, id).await?);
    }
    for friend in [&bot, &regulars[0], &regulars[1]] {
        friends::service::make_friends(&mut conn, friend.id, member.id).await?;
    }
    conn.commit().await?;

    let [own, bot, lender, borrower, stranger] = [&member, &bot, &regulars[0], &regulars[1], &regulars[2]]
        .map(|who| Call::on_behalf_of(who.clone(), call.platform.clone()));
    let zone = state.site().time_zone.clone();
    cards::furnish_visitor(&own, &bot, state).await?;
    fights::play_past_duels(&own, &bot).await;
    // Earlier visitors may have filled the night, borrowed every spare card or left many requests waiting.
    _ = nights::seat(&own, &zone, [&own, &bot]).await;
    _ = cards::start_loans(&own, &lender, &borrower, state).await;
    _ = friends::service::request(&stranger, &member.name).await;
    call.platform.spawn(bots::practise_with(bot, own));
    Ok(())
}
