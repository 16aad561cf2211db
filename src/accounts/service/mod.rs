//! Signing up and in. Both hand back their open transaction, for `app` to add the session to.

pub mod invitations;
pub mod passwords;

pub use super::store::{
    club::{set_invitation_only, set_owner},
    count_members, erase_name, find_member, former_members, id_of, insert_member, joined_since, lock_member,
    member_exists, read_name, set_organiser, set_suspended,
};

use super::{
    rules::{Account, AccountError, CheckedLink, FAILURE_WINDOW_SECONDS, Name, Password, Purpose},
    store::{self, club},
};
use crate::{
    base::{ApiResult, MemberId, Timestamp, label::fold},
    platform::{
        self, Platform,
        db::{Conn, Db, DbResult},
        failure::bug,
        limits::{Limited, subnet},
        request::Call,
        session,
    },
};
use argon2::{Argon2, PasswordHasher, PasswordVerifier, password_hash::phc::PasswordHash};
use std::sync::{Arc, LazyLock};
use tokio::sync::Semaphore;

pub async fn sign_up(call: &Call, name: &str, password: &str, invitation: &str) -> ApiResult<(Conn, MemberId)> {
    let name = Name::choose(name)?;
    let password = Password::choose(password)?;
    call.spend(Limited::SignUp)?;
    let hash = hash(password).await?;
    let mut conn = call.platform.db.write().await?;
    let is_invited = store::invitations::redeem(&mut conn, invitation, call.arrived).await?;
    if !is_invited && club::read(&mut conn).await?.is_invitation_only {
        return Err(if invitation.is_empty() { AccountError::NeedsInvitation } else { AccountError::DeadLink }.into());
    }
    let member = insert_member(&mut conn, &name, &hash, call.arrived).await?;
    Ok((conn, member.ok_or(AccountError::NameTaken)?))
}

pub async fn sign_in(call: &Call, name: &str, password: &str) -> ApiResult<(Conn, MemberId)> {
    let name = Name::parse(name)?;
    let password = Password::as_typed(password);
    let address = subnet(call.client.address).to_string();
    let credentials = count_attempt(call, &name, &address).await?;
    // Sign-up already tells which names exist, so there is no point in hiding it here with a decoy hash.
    let (member, stored) = credentials.ok_or(AccountError::WrongCredentials)?;
    let hash = PasswordHash::new(&stored).map_err(bug)?;
    let verdict = hashing(move || Argon2::default().verify_password(password.as_bytes(), &hash)).await;
    verdict.map_err(|_| AccountError::WrongCredentials)?;
    let mut conn = call.platform.db.write().await?;
    // The password may have been changed, or the member suspended, during the hashing.
    lock_member(&mut conn, member).await?;
    if store::credentials(&mut conn, &name).await? != Some((member, stored)) {
        return Err(AccountError::WrongCredentials.into());
    }
    if store::is_suspended(&mut conn, member).await? {
        return Err(AccountError::Suspended.into());
    }
    store::clear_failures(&mut conn, &name, &address).await?;
    Ok((conn, member))
}

/// An attempt is a failure until proved otherwise, so that guesses sent together all count.
async fn count_attempt(call: &Call, name: &Name, address: &str) -> ApiResult<Option<(MemberId, String)>> {
    let mut conn = call.platform.db.write().await?;
    let credentials = store::credentials(&mut conn, name).await?;
    if let Some((member, _)) = &credentials {
        lock_member(&mut conn, *member).await?;
    }
    let failures =
        store::failures(&mut conn, name, address, call.arrived.minus_seconds(FAILURE_WINDOW_SECONDS)).await?;
    if call.platform.limits.is_on() && !failures.allow_another_try() {
        return Err(AccountError::TooManyFailures.into());
    }
    store::add_failure(&mut conn, name, address, call.arrived).await?;
    conn.commit().await?;
    Ok(credentials)
}

pub fn require_organiser(call: &Call) -> ApiResult<()> {
    if call.signed_in()?.is_organiser { Ok(()) } else { Err(AccountError::NotOrganiser.into()) }
}

pub async fn is_invitation_only(call: &Call) -> ApiResult<bool> {
    Ok(club::read(&mut call.platform.db.read().await?).await?.is_invitation_only)
}

pub async fn check_link(call: &Call, purpose: Purpose, token: &str) -> ApiResult<CheckedLink> {
    let conn = &mut call.platform.db.read().await?;
    Ok(match purpose {
        Purpose::Invitation => {
            CheckedLink { is_valid: store::invitations::works(conn, token, call.arrived).await?, name: None }
        }
        Purpose::Ownership | Purpose::Reset => club::look_up(conn, purpose, token, call.arrived).await?,
    })
}

/// The members whose name contains `typed`, whatever its case and accents. Newest first.
pub async fn search_members(conn: &mut Conn, typed: &str) -> DbResult<Vec<Account>> {
    let typed = fold(&typed.split_whitespace().collect::<Vec<_>>().join(" "));
    Ok(store::members(conn).await?.into_iter().filter(|member| fold(&member.name).contains(&typed)).collect())
}

/// The member of this name. Failing that, those whose name differs from it only by its accents.
pub async fn members_named(conn: &mut Conn, name: &Name) -> DbResult<Vec<(MemberId, String)>> {
    if let Some(member) = id_of(conn, name).await? {
        return Ok(vec![(member, name.as_str().to_owned())]);
    }
    let typed = fold(name.as_str());
    let alike = store::members(conn).await?.into_iter().filter(|member| fold(&member.name) == typed);
    Ok(alike.map(|member| (member.member_id, member.name)).collect())
}

/// The path of a link that makes its user the owner, while the site has none.
pub async fn ownership_link(db: &Db) -> DbResult<Option<String>> {
    let mut conn = db.write().await?;
    if club::read(&mut conn).await?.owner.is_some() {
        return Ok(None);
    }
    let token = club::issue(&mut conn, Purpose::Ownership, None, platform::now()).await?;
    conn.commit().await.map(|()| Some(Purpose::Ownership.path(&token)))
}

/// Uses up an ownership link, and makes `member` the owner.
pub async fn claim_ownership(conn: &mut Conn, member: MemberId, token: &str, now: Timestamp) -> ApiResult<()> {
    club::redeem(conn, Purpose::Ownership, token, now).await?.ok_or(AccountError::DeadLink)?;
    Ok(set_owner(conn, member).await?)
}

async fn hash(password: Password) -> ApiResult<String> {
    Ok(hashing(move || Argon2::default().hash_password(password.as_bytes())).await.map_err(bug)?.to_string())
}

/// A hash takes 19 MB and a core, so only a few run at once.
async fn hashing<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    static PERMITS: LazyLock<Arc<Semaphore>> = LazyLock::new(|| Arc::new(Semaphore::new(4)));
    platform::blocking_in_turn(&PERMITS, work).await
}

pub async fn sweep(platform: Platform) -> DbResult<()> {
    let now = platform::now();
    let mut conn = platform.db.write().await?;
    session::sweep(&mut conn, now).await?;
    club::sweep_links(&mut conn, now).await?;
    store::invitations::sweep(&mut conn, now).await?;
    store::sweep_failures(&mut conn, now.minus_seconds(FAILURE_WINDOW_SECONDS)).await?;
    conn.commit().await
}
