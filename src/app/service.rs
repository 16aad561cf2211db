use crate::{
    accounts,
    base::{ApiResult, Member, MemberId, RefusedForm},
    battle, eggs,
    platform::{
        cookies::{self, Lifetime},
        db::Conn,
        request::Call,
        session,
    },
};
use leptos::server_fn::ServerFn;

/// What the sign-in and sign-up forms ask besides a name and a password.
pub struct Entry {
    pub remember: bool,
    pub keep_guest_data: bool,
    pub next: Option<String>,
}

/// Lets a member in, within the transaction that checked or created them.
pub async fn enter(call: &Call, mut conn: Conn, member: MemberId, entry: Entry) -> ApiResult<()> {
    if let Some(guest) = call.guest.as_ref().filter(|_| entry.keep_guest_data) {
        eggs::store::adopt(&mut conn, guest, member).await?;
    }
    if let Some(previous) = &call.session_token {
        session::close(&mut conn, previous).await?;
    }
    let token = session::open(&mut conn, member, entry.remember, call.arrived).await?;
    let member = accounts::store::find(&mut conn, member).await?;
    conn.commit().await?;
    call.set_cookie(
        cookies::SESSION,
        &token,
        if entry.remember { Lifetime::Long } else { Lifetime::UntilBrowserCloses },
    );
    let next = entry.next.unwrap_or_default();
    call.lead_to(&take_seat(call, member, &next).await.unwrap_or(next));
    Ok(())
}

/// Seats a member who came by an invitation link, and gives the lobby's address. If that fails, they land on
/// the link, whose form says why.
async fn take_seat(call: &Call, member: Member, next: &str) -> Option<String> {
    let code = next.strip_prefix("/battles?code=").or(next.strip_prefix("/battle-gooning?code="))?;
    let mut signed_in = call.clone();
    signed_in.member = Some(member);
    let seated = battle::service::lobby::join(&signed_in, None, Some(code.to_owned())).await;
    if let Err(error) = seated.clone() {
        let refused = RefusedForm { action: battle::api::BattleJoin::PATH.to_owned(), error, fields: Vec::new() };
        call.keep_refused(&refused).ok()?;
    }
    seated.ok().map(battle::api::page_of)
}

pub async fn has_guest_data(call: &Call) -> ApiResult<bool> {
    let Some(guest) = &call.guest else { return Ok(false) };
    Ok(eggs::store::count_of_guest(&mut call.platform.db.read().await?, guest).await? > 0)
}

pub async fn leave(call: &Call) -> ApiResult<()> {
    if let Some(token) = &call.session_token {
        let mut conn = call.platform.db.write().await?;
        session::close(&mut conn, token).await?;
        conn.commit().await?;
    }
    call.set_cookie(cookies::SESSION, "", Lifetime::Expired);
    if let Some(member) = &call.member {
        call.set_cookie(cookies::SIGNED_OUT, &member.id.to_string(), Lifetime::OneMinute);
    }
    call.lead_to("/");
    Ok(())
}
