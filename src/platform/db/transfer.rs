//! Whole databases, copied as they stood at one instant while the site goes on.

use super::{Conn, Db, DbResult, Query, migrations, query::Cell, sql};
use anyhow::{Context, ensure};
use futures_util::TryStreamExt;
use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

const ROWS_PER_STATEMENT: usize = 20;
/// Starts the name of the folder in which a backup is written. It stays locked while its writer lives.
const DRAFT: &str = ".taverne-backup-";
/// A migration gives each of these its one row.
const SEEDED: [&str; 2] = ["catalogue", "club"];

/// Writes a SQLite file, whichever the database. The name is only taken once the file is whole.
pub async fn backup(db: &Db, file: &Path) -> anyhow::Result<()> {
    let name = file.display();
    ensure!(!file.exists(), "{name} already exists, and was left as it is");
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "the folder {} does not exist", folder.display());
    remove_abandoned_drafts(folder);
    let drafts = tempfile::Builder::new().prefix(DRAFT).tempdir_in(folder);
    let drafts = drafts.with_context(|| format!("cannot write in {}", folder.display()))?;
    let lock = File::open(drafts.path())?;
    // Where locks do not work, no draft is ever taken for abandoned.
    _ = lock.try_lock();
    let draft = tempfile::NamedTempFile::new_in(drafts.path())?;
    let path = draft.path().to_str().context("the folder's name is not UTF-8")?;
    match db {
        Db::Sqlite { writer, .. } => {
            // A connection of its own, as readers may not write even to another file.
            let mut conn = sqlx::ConnectOptions::connect(&*writer.connect_options()).await?;
            sqlx::query("VACUUM INTO $1").bind(path).execute(&mut conn).await?;
            sqlx::Connection::close(conn).await?;
        }
        Db::Postgres(_) => {
            let target = Db::connect(&format!("sqlite://{path}")).await?;
            let copied = copy(db, &target).await;
            target.close().await;
            copied?;
        }
    }
    draft.as_file().sync_all()?;
    draft.persist_noclobber(file).with_context(|| format!("cannot write {name}"))?;
    Ok(())
}

/// Those of backups that were killed.
fn remove_abandoned_drafts(folder: &Path) {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    for draft in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(DRAFT)) {
        let path = draft.path();
        if File::open(&path).is_ok_and(|lock| lock.try_lock().is_ok()) {
            _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
        }
    }
}

/// All or nothing, and each table is read back and compared. Gives the number of rows.
pub async fn copy(source: &Db, target: &Db) -> anyhow::Result<u64> {
    const NOT_EMPTY: &str = "the target is not empty, and was left as it is";
    let version = migrations::known_version(source).await?;
    let found = migrations::known_version(target).await?;
    // A copy that failed leaves its tables, with nothing in them.
    let is_bare = migrations::tables(&mut target.read().await?).await?.is_empty();
    ensure!(is_bare || found == version, NOT_EMPTY);
    migrations::run(target, version).await?;

    let mut from = source.snapshot().await?;
    let mut to = target.write().await?;
    let mut rows = 0;
    let tables = migrations::tables(&mut from).await?;
    for table in &tables {
        if SEEDED.contains(&table.as_str()) {
            sql("DELETE FROM ").name(table).run(&mut to).await?;
        }
        ensure!(!sql("SELECT 1 FROM ").name(table).then(" LIMIT 1").exists(&mut to).await?, NOT_EMPTY);
    }
    for table in &tables {
        let sent = copy_rows(&mut from, &mut to, table).await.with_context(|| format!("cannot copy {table}"))?;
        ensure!(sent == digest(&mut to, table).await?, "the copy of {table} differs from the original");
        copy_counter(&mut from, &mut to, table).await?;
        rows += sent.rows;
    }
    to.commit().await?;
    Ok(rows)
}

/// Of a table's rows, in whatever order.
#[derive(Debug, Default, PartialEq)]
struct Digest {
    rows: u64,
    sum: u64,
}

impl Digest {
    fn add(&mut self, cells: &[Cell]) {
        let mut hasher = DefaultHasher::new();
        cells.hash(&mut hasher);
        (self.rows, self.sum) = (self.rows + 1, self.sum.wrapping_add(hasher.finish()));
    }
}

async fn digest(conn: &mut Conn, table: &str) -> DbResult<Digest> {
    let mut rows = sql("SELECT * FROM ").name(table).stream(conn);
    let mut digest = Digest::default();
    while let Some(row) = rows.try_next().await? {
        digest.add(&row.cells()?);
    }
    Ok(digest)
}

/// Both databases have their columns in the same order.
async fn copy_rows(from: &mut Conn, to: &mut Conn, table: &str) -> DbResult<Digest> {
    let mut batches = sql("SELECT * FROM ").name(table).stream(from).try_chunks(ROWS_PER_STATEMENT);
    let mut digest = Digest::default();
    while let Some(rows) = batches.try_next().await.map_err(|failure| failure.1)? {
        let mut insert = sql("INSERT INTO ").name(table).then(" VALUES ");
        for row in rows {
            let cells = row.cells()?;
            digest.add(&cells);
            insert = insert.tuple(|query| cells.into_iter().fold(query, Query::cell));
        }
        insert.run(to).await?;
    }
    Ok(digest)
}

/// So that the id of a deleted row, which may live on in a link, is never given again.
async fn copy_counter(from: &mut Conn, to: &mut Conn, table: &str) -> DbResult<()> {
    let read = if from.is_sqlite() {
        "SELECT seq FROM sqlite_sequence WHERE name = $1 AND seq > 0"
    } else {
        "SELECT last_value AS seq FROM pg_sequences
         WHERE schemaname = current_schema() AND sequencename = $1 || '_id_seq' AND last_value > 0"
    };
    let Some(last) = sql(read).text(table).first(from, |row| row.get::<i64>("seq")).await? else { return Ok(()) };
    let write = if to.is_sqlite() {
        sql("DELETE FROM sqlite_sequence WHERE name = $1").text(table).run(to).await?;
        "INSERT INTO sqlite_sequence (name, seq) VALUES ($1, $2)"
    } else {
        "SELECT setval(pg_get_serial_sequence($1, 'id'), $2)"
    };
    sql(write).text(table).int(last).run(to).await.map(drop)
}
