//! Who may come in here, and how a site gets its owner. The other use cases each have a file.

pub mod catalogue;
pub mod health;
pub mod members;
pub mod notice;
pub mod settings;

use super::store;
use crate::{
    accounts::{self, rules::AccountError},
    base::ApiResult,
    platform::{db::Conn, request::Call},
};

pub fn require_owner(call: &Call) -> ApiResult<()> {
    if call.signed_in()?.is_owner { Ok(()) } else { Err(AccountError::NotOwner.into()) }
}

async fn read(call: &Call) -> ApiResult<Conn> {
    require_owner(call)?;
    Ok(call.platform.db.read().await?)
}

async fn write(call: &Call) -> ApiResult<Conn> {
    require_owner(call)?;
    call.write().await
}

pub async fn claim(call: &Call, token: &str) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let mut conn = call.write().await?;
    // Each start prints a link, and only the first to be used counts.
    store::lock(&mut conn).await?;
    accounts::service::claim_ownership(&mut conn, member, token, call.arrived).await?;
    Ok(conn.commit().await?)
}
