use super::{
    Db, Options, describe, files,
    migrations::{SQLITE, known_version, run},
    sql, transfer,
};
use anyhow::Context;
use std::path::{Path, PathBuf};

pub(super) const BACKUPS: &str = "backups";
/// Any number that no other program on the database locks.
const LOCK: i64 = 0x0074_6176_6572_6e65;

/// Brings a database up to date, after a backup if it holds anything. Nodes that start together take turns.
pub async fn upgrade(db: &Db, backups: impl FnOnce() -> anyhow::Result<PathBuf>) -> anyhow::Result<()> {
    let _turn = match db {
        Db::Postgres(_) => {
            let mut conn = db.write().await?;
            sql("SELECT pg_advisory_xact_lock($1)").int(LOCK).run(&mut conn).await?;
            Some(conn)
        }
        Db::Sqlite { .. } => None,
    };
    let found = known_version(db).await?;
    if !(1..SQLITE.len()).contains(&found) {
        return run(db, SQLITE.len()).await;
    }
    let file = backups()?.join(format!("taverne-version-{found}-{}.db", crate::platform::now().0));
    transfer::backup(db, &file).await.context("nothing was migrated, as its backup failed")?;
    tracing::info!(file = %file.display(), "backed up before migrating");
    let outcome = run(db, SQLITE.len()).await;
    // Nothing changed, and a service that keeps restarting would fill the disk with copies.
    if outcome.is_err() && known_version(db).await.is_ok_and(|version| version == found) {
        _ = std::fs::remove_file(&file);
    }
    outcome
}

/// Beside a SQLite file, and in the user's data folder for PostgreSQL.
pub fn backup_folder(url: &str) -> anyhow::Result<PathBuf> {
    let folder = match Options::parse(url)? {
        Options::Sqlite(file) => file.parent().unwrap_or(Path::new("")).to_owned(),
        Options::Postgres(_) => crate::platform::settings::data_folder()
            .with_context(|| format!("{} is backed up first: set XDG_DATA_HOME", describe(url)))?,
    };
    let folder = folder.join(BACKUPS);
    files::create_private_folder(&folder)?;
    Ok(folder)
}
