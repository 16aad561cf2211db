//! Backups, copies and migrations. On PostgreSQL, each goes to SQLite and back.

use super::{
    harness::{PASSWORD, TestApp, eventually, execute, new_database},
    membership::furnished,
};
use crate::{
    base::Day,
    platform::db::{Db, daily_backup::DailyBackups, migrations, sql, transfer, upgrade::upgrade},
};
use serde_json::json;
use std::path::Path;

pub fn sqlite(file: &Path) -> String {
    format!("sqlite://{}", file.display())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_taken_while_serving_is_restored_whole() {
    let app = TestApp::start().await;
    let (ada, ..) = furnished(&app).await;
    let gone = ada.post("/api/decks/create", json!({"name": "Gone"})).await.ok()["id"].clone();
    ada.post("/api/decks/delete", json!({"deck_id": gone})).await.ok();
    let file = app.folder.path().join("backup.db");
    transfer::backup(&app.platform.db, &file).await.unwrap();
    assert!(transfer::backup(&app.platform.db, &file).await.unwrap_err().to_string().contains("already exists"));

    let saved = Db::existing(&sqlite(&file)).await.unwrap();
    let url = new_database(&app.folder.path().join("new.db")).await;
    let target = Db::connect(&url).await.unwrap();
    assert!(transfer::copy(&saved, &target).await.unwrap() > 40);
    assert!(transfer::copy(&saved, &target).await.unwrap_err().to_string().contains("not empty"));
    let restored = app.on_database(url).await.guest();
    restored.cookies.lock().unwrap().clone_from(&ada.cookies.lock().unwrap());
    for route in ["/api/accounts/export", "/api/collection/export", "/api/loans/list"] {
        assert_eq!(restored.get(route).await.text, ada.get(route).await.text, "{route}");
    }
    let next = restored.post("/api/decks/create", json!({"name": "New"})).await.ok();
    assert!(next["id"].as_i64() > gone.as_i64(), "an id is never given twice");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_older_database_is_backed_up_once_before_it_is_migrated() {
    let folder = tempfile::tempdir().unwrap();
    let backups = tempfile::tempdir().unwrap();
    let url = new_database(&folder.path().join("old.db")).await;
    let db = Db::connect(&url).await.unwrap();
    let older = migrations::SQLITE.len() - 1;
    migrations::run(&db, older).await.unwrap();
    execute(&db, sql("INSERT INTO members (name, name_key, password_hash, created_at) VALUES ('Ada', 'ada', '', 0)"))
        .await;

    assert!(upgrade(&db, || Ok(folder.path().join("absent"))).await.is_err());
    assert_eq!(migrations::known_version(&db).await.unwrap(), older);
    execute(&db, sql("UPDATE _sqlx_migrations SET success = FALSE")).await;
    assert!(upgrade(&db, || Ok(backups.path().to_owned())).await.is_err());
    execute(&db, sql("UPDATE _sqlx_migrations SET success = TRUE")).await;
    for node in [&Db::connect(&url).await.unwrap(), &db] {
        let upgrade = upgrade(node, || Ok(backups.path().to_owned()));
        let finished = tokio::time::timeout(std::time::Duration::from_secs(60), upgrade).await;
        finished.expect("the failed migration kept its lock").unwrap();
    }
    assert_eq!(migrations::known_version(&db).await.unwrap(), older + 1);
    let files: Vec<_> = backups.path().read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(files.len(), 1, "{files:?}");
    let saved = Db::existing(&sqlite(&files[0])).await.unwrap();
    assert_eq!(migrations::known_version(&saved).await.unwrap(), older);
    assert_eq!(sql("SELECT 1 FROM members").rows(&mut saved.read().await.unwrap()).await.unwrap().len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_removes_what_a_killed_one_left_and_spares_one_under_way() {
    let app = TestApp::start().await;
    let folder = tempfile::tempdir().unwrap();
    for draft in [".taverne-backup-killed", ".taverne-backup-running"] {
        std::fs::create_dir(folder.path().join(draft)).unwrap();
        std::fs::write(folder.path().join(draft).join("half"), "SQLite").unwrap();
    }
    let running = std::fs::File::open(folder.path().join(".taverne-backup-running")).unwrap();
    running.lock().unwrap();
    transfer::backup(&app.platform.db, &folder.path().join("backup.db")).await.unwrap();
    let mut left: Vec<_> = folder.path().read_dir().unwrap().map(|file| file.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, [".taverne-backup-running", "backup.db"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_request_between_former_friends_ends_with_the_migration() {
    let folder = tempfile::tempdir().unwrap();
    let db = Db::connect(&new_database(&folder.path().join("old.db")).await).await.unwrap();
    migrations::run(&db, 11).await.unwrap();
    for statement in [
        "INSERT INTO members (name, password_hash, created_at) VALUES ('a', '', 0), ('b', '', 0), ('c', '', 0)",
        "INSERT INTO friendships VALUES (1, 2, 1, TRUE), (1, 3, 1, FALSE)",
        "INSERT INTO loans (lender_id, borrower_id, oracle_id, name, quantity, status, changed_at)
         VALUES (2, 1, '', '', 1, 'asked', 0), (3, 1, '', '', 1, 'asked', 0), (3, 1, '', '', 1, 'lent', 0)",
    ] {
        execute(&db, sql(statement)).await;
    }
    upgrade(&db, || Ok(folder.path().to_owned())).await.unwrap();
    let statuses = sql("SELECT status FROM loans ORDER BY id");
    let statuses: Vec<String> = statuses.all(&mut db.read().await.unwrap(), |row| row.get("status")).await.unwrap();
    assert_eq!(statuses, ["asked", "declined", "lent"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn sqlite_is_backed_up_each_day_and_the_last_seven_are_kept() {
    let app = TestApp::start().await;
    let app = app.on_database(sqlite(&app.folder.path().join("site/club.db"))).await;
    let owner = super::admin::owner(&app).await;
    eventually(async || owner.get("/api/admin/health").await.ok()["backup"]["kept"] == 1).await;
    assert!(owner.page("/admin").await.text.contains("The latest was made less than an hour ago."));

    let backups = DailyBackups::of(&app.platform.settings).unwrap();
    let others = [
        "taverne-version-9-1.db",
        "other-daily-2020-01-01.db",
        "club-daily-2020-01-01.db.keep",
        "club-daily-2999-01-01.db",
    ];
    let others = others.map(|name| app.folder.path().join("site/backups").join(name));
    others.iter().for_each(|file| std::fs::write(file, "").unwrap());
    for day in [1, 2, 3, 4, 5, 6, 7, 8, 8] {
        backups.make(&app.platform.db, Day(29000100 + day)).await.unwrap();
    }
    let kept = backups.list(Day(29000108));
    assert_eq!(Vec::from_iter(kept.iter().map(|(day, _)| day.0 % 100)), [8, 7, 6, 5, 4, 3, 2]);
    assert!(others.iter().all(|file| file.exists()));
    app.on_database(sqlite(&kept[0].1)).await.guest().sign_in("Keeper", PASSWORD).await.ok();

    let off = TestApp::with("", &["--daily-backup", "off"]).await;
    assert_eq!(super::admin::owner(&off).await.get("/api/admin/health").await.ok()["backup"]["state"], "off");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_newer_database_is_refused() {
    let app = TestApp::start().await;
    execute(&app.platform.db, sql("UPDATE _sqlx_migrations SET version = 999 WHERE version = 1")).await;
    let refusal = Db::open(&app.platform.settings.database_url().unwrap()).await.err().unwrap();
    assert!(format!("{refusal:#}").contains("a newer release of Taverne (version 999"), "{refusal:#}");
}
