use super::api::Requests;
use crate::{
    accounts,
    base::{ApiResult, Member, MemberId},
    battle, collection, eggs, friends, nights,
    platform::{
        cookies::{self, Lifetime},
        db::Conn,
        request::Call,
        session,
    },
};

/// What the sign-in and sign-up forms ask besides a name and a password.
pub struct SignInOptions {
    pub remember: bool,
    pub keep_guest_data: bool,
    pub next: Option<String>,
}

/// Signs a member in, within the transaction that checked or created them.
pub async fn start_session(call: &Call, mut conn: Conn, member: MemberId, options: SignInOptions) -> ApiResult<()> {
    if let Some(guest) = call.guest.as_ref().filter(|_| options.keep_guest_data) {
        eggs::service::adopt_guest_finds(&mut conn, guest, member).await?;
    }
    if let Some(previous) = &call.session_token {
        session::close(&mut conn, previous).await?;
    }
    let token = session::open(&mut conn, member, options.remember, call.arrived).await?;
    let member = accounts::service::find_member(&mut conn, member).await?;
    conn.commit().await?;
    let lifetime = if options.remember { Lifetime::Long } else { Lifetime::UntilBrowserCloses };
    call.set_cookie(cookies::SESSION, &token, lifetime);
    // The games are in the browser's storage, which only a page whose wasm has loaded can move.
    match options.keep_guest_data {
        true => call.set_cookie(cookies::ADOPTER, &member.id.to_string(), lifetime),
        false => call.set_cookie(cookies::ADOPTER, "", Lifetime::Expired),
    }
    let next = options.next.unwrap_or_default();
    call.redirect_to(&join_invited_lobby(call, member, &next).await.unwrap_or(next));
    Ok(())
}

/// Joins the lobby of a member who came by an invitation link, and gives the lobby's address. If that fails, they land on
/// the link, which says why.
async fn join_invited_lobby(call: &Call, member: Member, next: &str) -> Option<String> {
    let code = next.strip_prefix("/battles?code=").or(next.strip_prefix("/battle-gooning?code="))?;
    let mut signed_in = call.clone();
    signed_in.member = Some(member);
    let joined = battle::service::lobby::join(&signed_in, None, Some(code.to_owned())).await;
    joined.ok().map(battle::api::page_of)
}

pub async fn count_requests(call: &Call) -> ApiResult<Requests> {
    Ok(Requests {
        friends: friends::service::list(call).await?.incoming.len(),
        loans: collection::rules::by_request(collection::service::loans::to_answer(call).await?).len(),
        night: nights::service::next::playing(call).await?,
    })
}

pub async fn after_friendship(call: &Call, other: MemberId) -> ApiResult<()> {
    collection::service::loans::end_requests_with(call, other).await?;
    battle::service::lobby::end_invitations_with(call, other).await
}

pub async fn has_guest_data(call: &Call) -> ApiResult<bool> {
    let Some(guest) = &call.guest else { return Ok(false) };
    Ok(eggs::service::count_guest_finds(&mut call.platform.db.read().await?, guest).await? > 0)
}

pub async fn end_session(call: &Call) -> ApiResult<()> {
    if let Some(token) = &call.session_token {
        let mut conn = call.platform.db.write().await?;
        session::close(&mut conn, token).await?;
        conn.commit().await?;
    }
    call.set_cookie(cookies::SESSION, "", Lifetime::Expired);
    call.set_cookie(cookies::ADOPTER, "", Lifetime::Expired);
    if let Some(member) = &call.member {
        call.set_cookie(cookies::SIGNED_OUT, &member.id.to_string(), Lifetime::OneMinute);
    }
    call.redirect_to("/");
    Ok(())
}
