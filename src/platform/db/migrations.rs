use super::{Conn, Db, DbResult, sql};
use anyhow::ensure;
use sqlx::{
    SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};

/// Listed by hand: sqlx's `migrate!` would compile both drivers a second time, for its macro.
macro_rules! migrations {
    ($folder:literal) => {
        migrations!($folder: "0001_accounts", "0002_catalogue", "0003_battles", "0004_eggs", "0005_decks", "0006_collection", "0007_mines", "0008_friends", "0009_links", "0010_club", "0011_entries", "0012_outcomes", "0013_workshop", "0014_library", "0015_races", "0016_nights", "0017_streaks", "0018_settings", "0019_shown_boards")
    };
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../../migrations/", $folder, "/", $name, ".sql")))),+]
    };
}

/// Each migration's name and SQL. A database's version is how many it has had.
pub const SQLITE: &[(&str, &str)] = migrations!("sqlite");
const POSTGRES: &[(&str, &str)] = migrations!("postgres");
const LEDGER: &str = "_sqlx_migrations";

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

#[cfg(test)]
mod tests {
    #[test]
    fn every_file_is_listed() {
        for folder in ["sqlite", "postgres"] {
            let files = std::fs::read_dir(format!("{}/migrations/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
            let mut names: Vec<String> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
            names.sort();
            assert_eq!(names, Vec::from_iter(super::SQLITE.iter().map(|(name, _)| format!("{name}.sql"))));
        }
    }
}
