//! A member's password, their data, and their leaving.

use super::{
    friends::befriend,
    harness::{Client, PASSWORD, TestApp, execute},
    routes::{SECRET, furnish},
};
use crate::{
    app::membership::{belongings, finish_deletions},
    platform::db::{migrations, sql},
};
use regex::Regex;
use serde_json::{Value, json};

/// Ada has something in every room, has lent Marco a card, and has fought him.
pub async fn furnished(app: &TestApp) -> (Client, Client, Value) {
    let ada = app.member("Adalovelace").await;
    let marco = app.member("Marco").await;
    befriend(&marco, &ada, "Adalovelace").await;
    let lobby = json!({"mode": "standalone", "max_players": 2, "visibility": "public"});
    let battle = json!({"battle_id": marco.post("/api/battle/battle-create", lobby).await.ok()["battle_id"]});
    for (player, action) in
        [(&ada, "battle-join"), (&marco, "battle-start"), (&ada, "chrono-start"), (&marco, "battle-end")]
    {
        player.post(&format!("/api/battle/{action}"), battle.clone()).await.ok();
    }
    let values = furnish(&ada, &marco).await;
    let number = |name| values.iter().find(|(each, _)| *each == name).unwrap().1.parse::<i64>().unwrap();
    ada.post("/api/loans/set-status", json!({"loan_id": number("LOAN"), "status": "lent"})).await.ok();
    marco.post("/api/links/favourite", json!({"link_id": number("LINK"), "on": true})).await.ok();
    ada.post("/api/battle/public-spectator-react", json!({"battle_id": number("BATTLE"), "emoji": "🔥"})).await.ok();
    ada.post("/api/battle/battle-show-name-public", json!({"enabled": true})).await.ok();
    ada.post("/api/eggs/find", json!({"slug": "konami-master"})).await.ok();
    ada.post("/api/members/choose", json!({"record": "club"})).await.ok();
    (ada, marco, battle["battle_id"].clone())
}

/// Each table and column that points at a member.
fn references() -> Vec<(&'static str, &'static str)> {
    let reference = Regex::new(r"(\w+) BIGINT[^,\n]* REFERENCES members").unwrap();
    let tables = migrations::SQLITE.iter().flat_map(|(_, text)| text.split(" TABLE ").skip(1));
    let of_table = |text: &'static str| {
        let name = text.split(' ').next().unwrap();
        reference.captures_iter(text).map(|found| (name, found.get(1).unwrap().as_str())).collect::<Vec<_>>()
    };
    let mut found: Vec<_> = tables.flat_map(of_table).collect();
    assert_eq!(
        found.len(),
        migrations::SQLITE.iter().map(|(_, text)| text.matches("REFERENCES members").count()).sum::<usize>()
    );
    let schema: String = migrations::SQLITE.iter().map(|(_, text)| *text).collect();
    found.retain(|(table, _)| {
        schema.rfind(&format!("DROP TABLE {table};")) < schema.rfind(&format!("CREATE TABLE {table} "))
    });
    found
}

#[test]
fn deletion_covers_every_table_that_refers_to_members() {
    // The club's owner cannot be deleted.
    for (table, _) in references().into_iter().filter(|(table, _)| *table != "club") {
        assert!(belongings().any(|belonging| belonging.table == table), "{table} is in no store's BELONGINGS");
    }
}

async fn assert_only_history_is_left(app: &TestApp, member: &Client) {
    let mut conn = app.platform.db.read().await.unwrap();
    for (table, column) in references() {
        let rows = sql("SELECT 1 FROM ").then(table).then(" WHERE ").then(column).then(" = $1");
        let is_gone = !rows.int(member.id.as_i64().unwrap()).exists(&mut conn).await.unwrap();
        assert!(is_gone || ["battles", "battle_players", "loans"].contains(&table), "{table}.{column}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_that_is_written_during_a_deletion_outlives_it() {
    let app = TestApp::start().await;
    let (ada, marco, _) = furnished(&app).await;
    let keep_writing = async |writer: &Client, route: &str, body: Value| {
        for round in 0..2000 {
            let reply = writer.send("POST", route, body.to_string().replace("ROUND", &round.to_string())).await;
            assert!(reply.status < 500, "{route}: {}", reply.text);
            if [401, 404].contains(&reply.status) {
                return;
            }
        }
    };
    let (deleted, ..) = tokio::join!(
        ada.post("/api/accounts/delete", json!({"password": PASSWORD})),
        keep_writing(&ada, "/api/eggs/find", json!({"slug": "konami-master"})),
        keep_writing(&ada, "/api/decks/create", json!({"name": "ROUND"})),
        keep_writing(&ada, "/api/links/add", json!({"title": "Go", "url": "go.example/late/ROUND"})),
        keep_writing(&ada, "/api/mines/prefer", json!({"member_id": ada.id, "choice": {"sound": false}})),
        keep_writing(&ada, "/api/mines/daily-start", json!({"level": "medium"})),
        keep_writing(&ada, "/api/battle/solo-start", json!({})),
        keep_writing(&marco, "/api/friends/request", json!({"name": "Adalovelace"})),
    );
    deleted.ok();
    assert_only_history_is_left(&app, &ada).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_member_leaves_only_others_history() {
    let app = TestApp::start().await;
    let (ada, marco, battle) = furnished(&app).await;
    let delete = async |password| ada.post("/api/accounts/delete", json!({"password": password})).await;
    delete("not the one").await.assert_refused(403, "wrong_password");
    delete(PASSWORD).await.ok();

    assert_only_history_is_left(&app, &ada).await;
    assert_eq!(ada.get("/api/decks/list").await.status, 401);
    let state = marco.get(&format!("/api/battle/battle-status?battle_id={battle}")).await.ok();
    assert_eq!(state["participants"][1]["name"], "Former member");
    let loan = &marco.in_french().get("/api/loans/list").await.ok()[0];
    assert_eq!(json!([loan["other_name"], loan["status"]]), json!(["Ancien membre", "lent"]));
    for page in ["/record", "/loans", "/friends", "/links"] {
        let reply = marco.page(page).await;
        assert!(reply.status == 200 && !reply.text.contains("Adalovelace"), "{page}");
    }
    marco.post("/api/loans/set-status", json!({"loan_id": loan["loan_id"], "status": "returned"})).await.ok();
    assert_ne!(app.member("Adalovelace").await.id, ada.id);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deletion_that_was_cut_short_is_finished() {
    let app = TestApp::start().await;
    let (ada, ..) = furnished(&app).await;
    let nameless = sql("UPDATE members SET name = '', name_key = NULL WHERE id = $1").int(ada.id.as_i64().unwrap());
    execute(&app.platform.db, nameless).await;
    finish_deletions(app.platform.clone()).await.unwrap();
    for table in ["decks", "deck_entries", "collections", "collection_entries", "collection_strays"] {
        assert!(
            !sql("SELECT 1 FROM ").then(table).exists(&mut app.platform.db.read().await.unwrap()).await.unwrap(),
            "{table}"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_download_has_the_members_data_and_no_secret() {
    let app = TestApp::start().await;
    let (ada, marco, _) = furnished(&app).await;
    let reply = ada.get("/api/accounts/export").await;
    let data = reply.ok();
    assert_eq!(
        json!([data["members"][0]["name"], data["collection_entries"][0]["name"]]),
        json!(["Adalovelace", "Cultivate"])
    );
    assert_eq!(data["friendships"][0]["is_accepted"], true);
    for part in ["decks", "deck_entries", "loans", "battles", "battle_reactions", "mines_history", "links", "egg_finds"]
    {
        assert_ne!(data[part].as_array().unwrap().len(), 0, "{part}");
    }
    assert!(["argon2", "token", "seed"].iter().all(|secret| !reply.text.contains(secret)), "{}", reply.text);
    assert!(reply.text.contains(SECRET) && !marco.get("/api/accounts/export").await.text.contains(SECRET));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_new_password_ends_the_other_sessions() {
    let app = TestApp::start().await;
    let here = app.member("Ada").await;
    let elsewhere = app.guest();
    let sign_in = async |password| elsewhere.sign_in("Ada", password).await.status;
    let change = async |old, new| {
        here.post("/api/accounts/change-password", json!({"password": old, "new_password": new})).await.status
    };
    assert_eq!(sign_in(PASSWORD).await, 200);
    assert_eq!([change("not the one", "battery staple").await, change(PASSWORD, "short").await], [403, 400]);
    assert_eq!(elsewhere.get("/api/decks/list").await.status, 200);
    assert_eq!(change(PASSWORD, "battery staple").await, 200);
    assert_eq!([here.get("/api/decks/list").await.status, elsewhere.get("/api/decks/list").await.status], [200, 401]);
    assert_eq!([sign_in(PASSWORD).await, sign_in("battery staple").await], [401, 200]);
}
