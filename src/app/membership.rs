//! All that the site keeps of a member: to take away, or to delete.

use super::service;
use crate::{
    accounts::{self, rules::AccountError, service::passwords},
    base::{ApiResult, MemberId},
    battle, collection, decks, eggs, entries, friends, links, members, mines, nights,
    platform::{
        Platform,
        belongings::Belonging,
        db::Db,
        download::{self, Draft},
        failure::bug,
        request::Call,
    },
};
use axum::{Extension, response::IntoResponse};
use http::header;
use std::{io::Write, sync::Arc};

pub fn belongings() -> impl Iterator<Item = &'static Belonging> {
    cards().chain(all_but_cards())
}

/// They may be millions of rows. In both lists, rows that refer to others come before them.
fn cards() -> impl Iterator<Item = &'static Belonging> {
    [decks::BELONGINGS, collection::BELONGINGS].into_iter().flatten()
}

fn all_but_cards() -> impl Iterator<Item = &'static Belonging> {
    [
        entries::BELONGINGS,
        battle::BELONGINGS,
        nights::BELONGINGS,
        mines::BELONGINGS,
        links::BELONGINGS,
        eggs::BELONGINGS,
        members::BELONGINGS,
        friends::BELONGINGS,
        accounts::BELONGINGS,
    ]
    .into_iter()
    .flatten()
}

pub async fn download(Extension(call): Extension<Arc<Call>>) -> ApiResult<impl IntoResponse> {
    let member = call.signed_in()?.id;
    let slot = call.platform.slots.transfer(member)?;
    let file = call.platform.heavy_jobs.run(member, write_download(call.platform.db.clone(), member)).await?;
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"my-data.json\""),
    ];
    Ok((headers, download::send(file, slot)?))
}

async fn write_download(db: Db, member: MemberId) -> ApiResult<Draft> {
    let mut conn = db.snapshot().await?;
    let mut file = download::draft()?;
    let mut before = "{";
    for belonging in belongings() {
        if belonging.is_downloaded() {
            write!(file, "{before}\n\"{}\": [", belonging.table).map_err(bug)?;
            belonging.export(&mut conn, member, &mut file).await?;
            before = "],";
        }
    }
    writeln!(file, "]\n}}").map_err(bug)?;
    Ok(file)
}

pub async fn delete(call: &Call, password: &str) -> ApiResult<()> {
    let member = call.signed_in()?;
    passwords::confirm(call, password).await?.commit().await?;
    if member.is_owner {
        return Err(AccountError::IsOwner.into());
    }
    // Every other write comes wholly before it, and is erased, or wholly after, and finds no such member.
    let mut conn = call.platform.db.write_alone().await?;
    collection::service::loans::end_requests(&mut conn, member.id, None, call.arrived).await?;
    let changed = nights::service::attendance::withdraw(&mut conn, member.id, call.arrived).await?;
    for belonging in all_but_cards() {
        belonging.erase(&mut conn, member.id).await?;
    }
    accounts::service::erase_name(&mut conn, member.id).await?;
    call.platform.commit_and_publish(conn, changed).await?;
    finish_deletion(&call.platform, member.id).await?;
    service::end_session(call).await
}

async fn finish_deletion(platform: &Platform, member: MemberId) -> ApiResult<()> {
    battle::service::play::withdraw(platform, member).await?;
    for belonging in cards() {
        belonging.erase_in_batches(&platform.db, member).await?;
    }
    Ok(())
}

/// Ends the deletions that a stop or a lost connection cut short.
pub async fn finish_deletions(platform: Platform) -> ApiResult<()> {
    let members = accounts::service::former_members(&mut platform.db.read().await?).await?;
    for member in members {
        finish_deletion(&platform, member).await?;
    }
    Ok(())
}
