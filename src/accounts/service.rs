//! Signing up and in. Both hand back their open transaction, for `app` to add the session to.

use super::{
    rules::{AccountError, FAILURE_WINDOW_SECONDS, Name, Password},
    store,
};
use crate::{
    base::{ApiResult, MemberId},
    platform::{
        self, Platform,
        db::{Conn, DbResult},
        failure::bug,
        limits::{Limited, household},
        request::Call,
        session,
    },
};
use argon2::{Argon2, PasswordHasher, PasswordVerifier, password_hash::phc::PasswordHash};
use std::sync::{Arc, LazyLock};
use tokio::sync::Semaphore;

pub async fn sign_up(call: &Call, name: &str, password: &str) -> ApiResult<(Conn, MemberId)> {
    let (name, password) = (Name::parse(name)?, Password::choose(password)?);
    call.spend(Limited::SignUp)?;
    let hash = hashing(move || Argon2::default().hash_password(password.as_bytes())).await.map_err(bug)?;
    let mut conn = call.platform.db.write().await?;
    let member = store::insert(&mut conn, &name, &hash.to_string(), call.arrived).await?;
    Ok((conn, member.ok_or(AccountError::NameTaken)?))
}

pub async fn sign_in(call: &Call, name: &str, password: &str) -> ApiResult<(Conn, MemberId)> {
    let (name, password) = (Name::parse(name)?, Password::as_typed(password));
    let address = household(call.address).to_string();
    let credentials = count_attempt(call, &name, &address).await?;
    // Sign-up already tells which names exist, so there is no point in hiding it here with a decoy hash.
    let (member, hash) = credentials.ok_or(AccountError::WrongCredentials)?;
    let hash = PasswordHash::new(&hash).map_err(bug)?;
    let verdict = hashing(move || Argon2::default().verify_password(password.as_bytes(), &hash)).await;
    verdict.map_err(|_| AccountError::WrongCredentials)?;
    let mut conn = call.platform.db.write().await?;
    store::clear_failures(&mut conn, &name, &address).await?;
    Ok((conn, member))
}

/// An attempt is a failure until proved otherwise, so that guesses sent together all count.
async fn count_attempt(call: &Call, name: &Name, address: &str) -> ApiResult<Option<(MemberId, String)>> {
    let mut conn = call.platform.db.write().await?;
    let credentials = store::credentials(&mut conn, name).await?;
    if let Some((member, _)) = &credentials {
        store::lock(&mut conn, *member).await?;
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

/// A hash takes 19 MB and a core, so only a few run at once.
async fn hashing<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    static TURNS: LazyLock<Arc<Semaphore>> = LazyLock::new(|| Arc::new(Semaphore::new(4)));
    platform::blocking_in_turn(&TURNS, work).await
}

pub async fn sweep(platform: Platform) -> DbResult<()> {
    let now = platform::now();
    let mut conn = platform.db.write().await?;
    session::sweep(&mut conn, now).await?;
    store::sweep_failures(&mut conn, now.minus_seconds(FAILURE_WINDOW_SECONDS)).await?;
    conn.commit().await
}
