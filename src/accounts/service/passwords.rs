//! A new password, for a member who knows the old one or has a link.

use super::{hash, sign_in};
use crate::{
    accounts::{
        rules::{AccountError, Password, Purpose},
        store::{self, club},
    },
    base::{ApiResult, MemberId},
    platform::{
        self,
        db::{Conn, DbResult},
        limits::Limited,
        request::Call,
        session,
    },
};

/// Asks the signed-in member for their password again, and gives the transaction that has locked their row.
pub async fn confirm(call: &Call, password: &str) -> ApiResult<Conn> {
    match sign_in(call, &call.signed_in()?.name, password).await {
        Err(refusal) if refusal.status == 401 => Err(AccountError::WrongPassword.into()),
        outcome => Ok(outcome?.0),
    }
}

pub async fn change(call: &Call, current: &str, new: &str) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let hash = hash(Password::choose(new)?).await?;
    let mut conn = confirm(call, current).await?;
    replace(&mut conn, member, &hash, call.session_token.as_deref()).await?;
    Ok(conn.commit().await?)
}

/// Gives the link's path. This member's earlier links are revoked.
pub async fn reset_link(conn: &mut Conn, member: MemberId) -> DbResult<String> {
    club::revoke_links(conn, member).await?;
    club::issue(conn, Purpose::Reset, Some(member), platform::now()).await.map(|token| Purpose::Reset.path(&token))
}

/// Hands back its open transaction, as signing in does.
pub async fn reset(call: &Call, token: &str, new: &str) -> ApiResult<(Conn, MemberId)> {
    call.spend(Limited::SignUp)?;
    let hash = hash(Password::choose(new)?).await?;
    let mut conn = call.platform.db.write().await?;
    let member =
        club::redeem(&mut conn, Purpose::Reset, token, call.arrived).await?.flatten().ok_or(AccountError::DeadLink)?;
    replace(&mut conn, member, &hash, None).await?;
    if store::is_suspended(&mut conn, member).await? {
        return Err(AccountError::Suspended.into());
    }
    Ok((conn, member))
}

async fn replace(conn: &mut Conn, member: MemberId, hash: &str, spared_session: Option<&str>) -> DbResult<()> {
    store::set_password(conn, member, hash).await?;
    club::revoke_links(conn, member).await?;
    session::close_all(conn, member, spared_session).await
}
