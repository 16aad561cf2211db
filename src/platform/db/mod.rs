//! SQLite and PostgreSQL behind one small face, so that each query is written once.
//!
//! sqlx's `Any` driver would do, but cannot read a SQLite boolean.

mod migrations;
mod query;

pub use query::{Query, Row, sql};

use anyhow::{Context, bail};
use sqlx::{
    PgPool, Postgres, Sqlite, SqlitePool, Transaction,
    pool::PoolConnection,
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use std::{path::Path, time::Duration};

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
    SqliteWrite(Transaction<'static, Sqlite>),
    PostgresRead(PoolConnection<Postgres>),
    PostgresWrite(Transaction<'static, Postgres>),
}

impl Db {
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        let name = describe(url);
        let opened = match url.split_once("://") {
            Some(("sqlite", path)) => Self::open_sqlite(path).await,
            Some(("postgres" | "postgresql", _)) => Self::open_postgres(url).await,
            _ => bail!("the database URL must start with sqlite:// or postgres://"),
        };
        let db = opened.with_context(|| format!("cannot open the database {name}"))?;
        migrations::run(&db).await.with_context(|| format!("cannot migrate the database {name}"))?;
        Ok(db)
    }

    async fn open_sqlite(path: &str) -> anyhow::Result<Self> {
        let path = Path::new(path.strip_suffix("?mode=rwc").unwrap_or(path));
        if path.file_name().is_none_or(|name| name == ":memory:") {
            bail!("SQLite needs a file, as in sqlite://club.db");
        }
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
        }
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
        Ok(Self::Sqlite { readers, writer })
    }

    async fn open_postgres(url: &str) -> anyhow::Result<Self> {
        let options: PgConnectOptions = url.parse()?;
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
        Ok(match self {
            Self::Sqlite { writer, .. } => Conn::SqliteWrite(writer.begin_with("BEGIN IMMEDIATE").await?),
            Self::Postgres(pool) => Conn::PostgresWrite(pool.begin().await?),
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
    pub async fn commit(self) -> DbResult<()> {
        match self {
            Self::SqliteWrite(transaction) => transaction.commit().await,
            Self::PostgresWrite(transaction) => transaction.commit().await,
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
            let (user, host, port) = (options.get_username(), options.get_host(), options.get_port());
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
