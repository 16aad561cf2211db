use crate::{
    base::{ApiResult, MemberId},
    eggs,
    platform::{
        cookies::{self, Lifetime},
        db::Conn,
        request::Call,
        session,
    },
};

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
    conn.commit().await?;
    call.set_cookie(
        cookies::SESSION,
        &token,
        if entry.remember { Lifetime::Long } else { Lifetime::UntilBrowserCloses },
    );
    call.lead_to(entry.next.as_deref().unwrap_or("/"));
    Ok(())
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
