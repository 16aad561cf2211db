use super::Db;
use sqlx::{
    SqlStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};

/// Listed by hand: sqlx's `migrate!` would compile both drivers a second time, for its macro.
macro_rules! migrations {
    ($folder:literal) => {
        migrations!($folder: "0001_accounts", "0002_catalogue", "0003_battles", "0004_eggs", "0005_decks", "0006_collection", "0007_mines", "0008_friends", "0009_links")
    };
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../../migrations/", $folder, "/", $name, ".sql")))),+]
    };
}

pub async fn run(db: &Db) -> Result<(), MigrateError> {
    match db {
        Db::Sqlite { writer, .. } => migrator(migrations!("sqlite")).run(writer).await,
        Db::Postgres(pool) => migrator(migrations!("postgres")).run(pool).await,
    }
}

fn migrator(files: &[(&'static str, &'static str)]) -> Migrator {
    let migrations = (1..).zip(files).map(|(version, &(name, text))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(text), false)
    });
    Migrator::with_migrations(migrations.collect())
}
