//! Backups, copies and accounts. None creates a missing database.

use super::{Settings, start_logs, stop_signal};
use crate::{
    accounts::{self, rules::Name, service::passwords},
    base::{ApiError, Lang, MemberId},
    platform::db::{self, Conn, Db, migrations, transfer},
};
use anyhow::{Context, ensure};
use std::path::PathBuf;

pub async fn backup(settings: Settings, file: PathBuf) -> anyhow::Result<()> {
    let db = Db::existing(&start_logs(&settings)?).await?;
    // Dropping it removes its draft, which dying of the signal would not.
    let written = stop_signal()?.run_until_cancelled(transfer::backup(&db, &file)).await;
    db.close().await;
    written.context("interrupted").flatten().context("no backup was written")?;
    println!("Wrote {}. It is a whole database, which `--database-url sqlite://{0}` would serve.", file.display());
    Ok(())
}

pub async fn copy_database(settings: Settings, to: String) -> anyhow::Result<()> {
    let source = Db::existing(&start_logs(&settings)?).await?;
    let target = Db::connect(&to).await?;
    let copied = transfer::copy(&source, &target).await;
    source.close().await;
    target.close().await;
    let rows = Lang::En.number(copied.context("nothing was copied")?);
    println!("Copied {rows} rows to {}, and read them back the same.", db::describe(&to));
    Ok(())
}

pub async fn reset_password(settings: Settings, name: String) -> anyhow::Result<()> {
    let (db, mut conn, member) = find_member(&settings, &name).await?;
    let path = passwords::reset_link(&mut conn, member).await?;
    conn.commit().await?;
    db.close().await;
    let origin = settings.public_url.clone().unwrap_or(format!("http://{}", super::address(&settings)?));
    println!(
        "{name} can choose a new password here, once, within {} days:\n{origin}{path}",
        accounts::rules::Purpose::Reset.days()
    );
    Ok(())
}

pub async fn make_owner(settings: Settings, name: String) -> anyhow::Result<()> {
    let (db, mut conn, member) = find_member(&settings, &name).await?;
    accounts::service::set_owner(&mut conn, member).await?;
    accounts::service::set_suspended(&mut conn, member, false).await?;
    conn.commit().await?;
    db.close().await;
    println!("{name} is now the site's one owner.");
    Ok(())
}

async fn find_member(settings: &Settings, name: &str) -> anyhow::Result<(Db, Conn, MemberId)> {
    let db = Db::existing(&start_logs(settings)?).await?;
    let is_current = migrations::known_version(&db).await? == migrations::SQLITE.len();
    ensure!(is_current, "the database is from an earlier release: start the site once, which migrates it");
    let mut conn = db.write().await?;
    let member = accounts::service::id_of(&mut conn, &Name::parse(name).map_err(ApiError::from)?).await?;
    Ok((db, conn, member.with_context(|| format!("no member is named {name}"))?))
}
