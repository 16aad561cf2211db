//! SQLite and PostgreSQL behind one small face, so that each query is written once.
//!
//! sqlx's `Any` driver would do, but cannot read a SQLite boolean.

pub mod daily_backup;
mod files;
pub mod migrations;
mod query;
pub mod transfer;
pub mod upgrade;

pub use query::{Query, Row, sql};

use anyhow::{Context, bail, ensure};
use sqlx::{
    PgPool, Postgres, Sqlite, SqlitePool, Transaction,
    pool::PoolConnection,
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use std::{
    path::{Path, PathBuf},
    time::Duration,
};

pub type DbResult<T> = Result<T, sqlx::Error>;

const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub enum Db {
    /// SQLite takes one writer at a time: ours queue fairly for one connection instead of polling its lock.
    Sqlite {
        readers: SqlitePool,
        writer: SqlitePool,
    },
    Postgres(PgPool),
}

/// A connection from [`Db::read`], or a transaction from [`Db::write`] that rolls back unless committed.
pub enum Conn {
    SqliteRead(PoolConnection<Sqlite>),
    SqliteTransaction(Transaction<'static, Sqlite>),
    PostgresRead(PoolConnection<Postgres>),
    PostgresTransaction(Transaction<'static, Postgres>),
}

enum Options {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl Options {
    fn parse(url: &str) -> anyhow::Result<Self> {
        match url.split_once("://") {
            Some(("sqlite", path)) => {
                let path = Path::new(path.strip_suffix("?mode=rwc").unwrap_or(path));
                ensure!(
                    path.file_name().is_some_and(|name| name != ":memory:"),
                    "SQLite needs a file, as in sqlite://club.db"
                );
                Ok(Self::Sqlite(path.to_owned()))
            }
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(Box::new(url.parse()?))),
            _ => bail!("the database URL must start with sqlite:// or postgres://"),
        }
    }
}

impl Db {
    /// Creates and migrates it as needed.
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        if let Options::Sqlite(file) = Options::parse(url)? {
            ensure!(
                !file.metadata().is_ok_and(|file| file.is_file() && file.len() == 0),
                "the database {} is an empty file, so its data may have been lost. Restore a backup over it, or \
                 delete it to start a new site",
                describe(url)
            );
        }
        let db = Self::connect(url).await?;
        let upgraded = upgrade::upgrade(&db, || upgrade::backup_folder(url)).await;
        upgraded.with_context(|| format!("cannot use the database {}", describe(url)))?;
        Ok(db)
    }

    /// A site's database as it stands: never created, and never migrated.
    pub async fn existing(url: &str) -> anyhow::Result<Self> {
        let missing = format!("there is no Taverne database at {}", describe(url));
        if let Options::Sqlite(file) = Options::parse(url)? {
            ensure!(file.metadata().is_ok_and(|file| file.len() > 0), missing);
        }
        let db = Self::connect(url).await?;
        let version = migrations::known_version(&db).await;
        ensure!(version.with_context(|| format!("cannot use the database {}", describe(url)))? > 0, missing);
        Ok(db)
    }

    /// Creates a SQLite file if need be, and leaves its tables alone.
    pub async fn connect(url: &str) -> anyhow::Result<Self> {
        let connected = match Options::parse(url)? {
            Options::Sqlite(file) => Self::connect_sqlite(&file).await,
            Options::Postgres(options) => Self::connect_postgres(*options).await,
        };
        connected.with_context(|| format!("cannot open the database {}", describe(url)))
    }

    async fn connect_sqlite(path: &Path) -> anyhow::Result<Self> {
        path.parent().map(files::create_private_folder).transpose()?;
        // An owner who names a file that exists has chosen who may read it.
        let is_ours = !path.exists() || files::is_in_data_folder(path);
        let options = SqliteConnectOptions::new().filename(path).busy_timeout(PATIENCE);
        let writing = options
            .clone()
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        let pool =
            |size| SqlitePoolOptions::new().max_connections(size).acquire_timeout(PATIENCE).test_before_acquire(false);
        let writer = pool(1).connect_with(writing).await?;
        let readers = pool(8).connect_with(options.pragma("query_only", "on")).await?;
        if is_ours {
            files::make_private(path)?;
        }
        Ok(Self::Sqlite { readers, writer })
    }

    async fn connect_postgres(options: PgConnectOptions) -> anyhow::Result<Self> {
        // A pool would retry in silence, then report a time-out rather than the cause.
        sqlx::Connection::close(sqlx::ConnectOptions::connect(&options).await?).await?;
        Ok(Self::Postgres(
            PgPoolOptions::new().max_connections(16).acquire_timeout(PATIENCE).connect_lazy_with(options),
        ))
    }

    pub async fn read(&self) -> DbResult<Conn> {
        Ok(match self {
            Self::Sqlite { readers, .. } => Conn::SqliteRead(readers.acquire().await?),
            Self::Postgres(pool) => Conn::PostgresRead(pool.acquire().await?),
        })
    }

    pub async fn write(&self) -> DbResult<Conn> {
        self.begin_writing("BEGIN; SELECT pg_advisory_xact_lock_shared(7262, 1)").await
    }

    /// With no other write under way, as is always so on SQLite. Keep it short.
    pub async fn write_alone(&self) -> DbResult<Conn> {
        self.begin_writing("BEGIN; SELECT pg_advisory_xact_lock(7262, 1)").await
    }

    async fn begin_writing(&self, on_postgres: &'static str) -> DbResult<Conn> {
        Ok(match self {
            Self::Sqlite { writer, .. } => Conn::SqliteTransaction(writer.begin_with("BEGIN IMMEDIATE").await?),
            Self::Postgres(pool) => Conn::PostgresTransaction(pool.begin_with(on_postgres).await?),
        })
    }

    /// Reads everything as it stood at one instant.
    pub async fn snapshot(&self) -> DbResult<Conn> {
        Ok(match self {
            Self::Sqlite { readers, .. } => Conn::SqliteTransaction(readers.begin().await?),
            Self::Postgres(pool) => {
                Conn::PostgresTransaction(pool.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?)
            }
        })
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite { readers, writer } => {
                readers.close().await;
                writer.close().await;
            }
            Self::Postgres(pool) => pool.close().await,
        }
    }
}

impl Conn {
    fn is_sqlite(&self) -> bool {
        matches!(self, Self::SqliteRead(_) | Self::SqliteTransaction(_))
    }

    pub async fn commit(self) -> DbResult<()> {
        match self {
            Self::SqliteTransaction(transaction) => transaction.commit().await,
            Self::PostgresTransaction(transaction) => transaction.commit().await,
            Self::SqliteRead(_) | Self::PostgresRead(_) => Ok(()),
        }
    }
}

/// Names a database without its password.
pub fn describe(url: &str) -> String {
    if url.starts_with("sqlite://") {
        return url.to_owned();
    }
    url.parse::<PgConnectOptions>().map_or_else(
        |_| "at the given URL".to_owned(),
        |options| {
            let user = options.get_username();
            let host = options.get_host();
            let port = options.get_port();
            format!("postgres://{user}@{host}:{port}/{}", options.get_database().unwrap_or(user))
        },
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_password_is_never_printed() {
        for url in ["postgres://ada:hunter2@localhost/club", "postgres://ada@localhost/club?password=hunter2"] {
            assert_eq!(super::describe(url), "postgres://ada@localhost:5432/club");
        }
    }
}
