//! All that the site keeps of a member: to take away, or to delete.

use super::service;
use crate::{
    accounts::{self, rules::AccountError, service::passwords},
    base::ApiResult,
    battle, collection, decks, eggs, entries, friends, links, mines,
    platform::{belongings::Belonging, request::Call},
};
use axum::{Extension, response::IntoResponse};
use http::header;
use std::sync::Arc;

/// Rows that refer to others come before them.
pub fn belongings() -> impl Iterator<Item = &'static Belonging> {
    [
        decks::BELONGINGS,
        collection::BELONGINGS,
        entries::BELONGINGS,
        battle::BELONGINGS,
        mines::BELONGINGS,
        links::BELONGINGS,
        eggs::BELONGINGS,
        friends::BELONGINGS,
        accounts::BELONGINGS,
    ]
    .into_iter()
    .flatten()
}

pub async fn download(Extension(call): Extension<Arc<Call>>) -> ApiResult<impl IntoResponse> {
    let member = call.signed_in()?.id;
    let _slot = call.platform.slots.transfer(member)?;
    let mut conn = call.platform.db.snapshot().await?;
    let mut parts = Vec::new();
    for belonging in belongings() {
        parts.extend(belonging.export(&mut conn, member).await?.map(|rows| format!("\"{}\": {rows}", belonging.table)));
    }
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"my-data.json\""),
    ];
    Ok((headers, format!("{{\n{}\n}}\n", parts.join(",\n"))))
}

pub async fn delete(call: &Call, password: &str) -> ApiResult<()> {
    let member = call.signed_in()?;
    passwords::confirm(call, password).await?.commit().await?;
    if member.is_owner {
        return Err(AccountError::IsOwner.into());
    }
    battle::service::play::withdraw(call).await?;
    let mut conn = call.platform.db.write().await?;
    accounts::service::lock_member(&mut conn, member.id).await?;
    collection::service::loans::end_requests(&mut conn, member.id, call.arrived).await?;
    for belonging in belongings() {
        belonging.erase(&mut conn, member.id).await?;
    }
    accounts::service::erase_name(&mut conn, member.id).await?;
    conn.commit().await?;
    service::end_session(call).await
}
