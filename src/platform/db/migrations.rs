use super::{Conn, Db, DbResult, Options, describe, sql, transfer};
use anyhow::{Context, ensure};
use sqlx::{
    SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};
use std::path::{Path, PathBuf};

/// Listed by hand: sqlx's `migrate!` would compile both drivers a second time, for its macro.
macro_rules! migrations {
    ($folder:literal) => {
        migrations!($folder: "0001_accounts", "0002_catalogue", "0003_battles", "0004_eggs", "0005_decks", "0006_collection", "0007_mines", "0008_friends", "0009_links", "0010_club")
    };
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../../migrations/", $folder, "/", $name, ".sql")))),+]
    };
}

/// Each migration's name and SQL. A database's version is how many it has had.
pub const SQLITE: &[(&str, &str)] = migrations!("sqlite");
const POSTGRES: &[(&str, &str)] = migrations!("postgres");
const LEDGER: &str = "_sqlx_migrations";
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
    let folder = folder.join("backups");
    std::fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(folder)
}

pub async fn run(db: &Db, version: usize) -> anyhow::Result<()> {
    match db {
        Db::Sqlite { writer, .. } => migrator(&SQLITE[..version]).run(writer).await?,
        Db::Postgres(pool) => migrator(&POSTGRES[..version]).run(pool).await?,
    }
    Ok(())
}

pub async fn known_version(db: &Db) -> anyhow::Result<usize> {
    let mut conn = db.read().await?;
    if !all_tables(&mut conn).await?.iter().any(|table| table == LEDGER) {
        return Ok(0);
    }
    let latest = sql("SELECT COALESCE(MAX(version), 0) AS version FROM ").then(LEDGER);
    let (found, ours): (usize, usize) = (latest.one(&mut conn, |row| row.small("version")).await?, SQLITE.len());
    ensure!(
        found <= ours,
        "it comes from a newer release of Taverne (version {found}, and this one knows up to {ours}), and was left as \
         it is. Run that release, or restore the backup that it took before migrating"
    );
    Ok(found)
}

/// In the migrations' order, so each comes after those that it refers to. The database's own is lost in a `pg_dump`.
pub async fn tables(conn: &mut Conn) -> DbResult<Vec<String>> {
    let mut tables: Vec<String> = all_tables(conn).await?.into_iter().filter(|table| table != LEDGER).collect();
    let schema: String = SQLITE.iter().map(|(_, text)| *text).collect();
    tables.sort_by_cached_key(|table| schema.find(&format!("CREATE TABLE {table} ")));
    Ok(tables)
}

async fn all_tables(conn: &mut Conn) -> DbResult<Vec<String>> {
    let query = if conn.is_sqlite() {
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    } else {
        "SELECT CAST(relname AS TEXT) AS name FROM pg_class
         WHERE relkind = 'r' AND relnamespace = to_regnamespace(current_schema())"
    };
    sql(query).all(conn, |row| row.get("name")).await
}

fn migrator(files: &[(&'static str, &'static str)]) -> Migrator {
    let migrations = (1..).zip(files).map(|(version, &(name, text))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(text), false)
    });
    let mut migrator = Migrator::with_migrations(migrations.collect());
    // sqlx keeps its own lock when a migration fails, and the next try would wait for ever. `upgrade` takes ours.
    migrator.set_locking(false);
    migrator
}
