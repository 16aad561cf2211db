//! What each release stored, as kept in `tests/formats`. Those files are never edited.

use super::{
    backups::sqlite,
    harness::{Client, PASSWORD, TestApp, eventually, execute, new_database, pluck},
};
use crate::{
    mines::rules::review::{self, Verdict},
    platform::db::{Db, sql, transfer, upgrade::upgrade},
};
use serde_json::json;
use std::path::{Path, PathBuf};

fn kept(format: u32, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/formats/{format}/{name}"))
}

/// The site on a format's database and site file, and its owner, signed in.
async fn opened(format: u32) -> (TestApp, Client) {
    let app = TestApp::with_site(&std::fs::read_to_string(kept(format, "site.toml")).unwrap()).await;
    let file = app.folder.path().join("kept.db");
    let url = new_database(&app.folder.path().join("new.db")).await;
    std::fs::copy(kept(format, "club.db"), &file).unwrap();
    transfer::copy(&Db::open(&sqlite(&file)).await.unwrap(), &Db::connect(&url).await.unwrap()).await.unwrap();
    let ada = app.on_database(url).await.guest();
    ada.sign_in("Adalovelace", PASSWORD).await.ok();
    (app, ada)
}

#[tokio::test(flavor = "multi_thread")]
async fn the_first_formats_open_whole() {
    let (_app, ada) = opened(1).await;
    for (route, pointer, value) in [
        ("/api/collection/list", "/entries/0/card/name", json!("Cultivate")),
        ("/api/collection/overview", "/strays/0/text", json!("Mystery")),
        ("/api/decks/deck?deck_id=1", "/entries/0/quantity", json!(5)),
        ("/api/decks/deck?deck_id=1", "/strays/0/text", json!("Mystery")),
        ("/api/loans/list", "/0/other_name", json!("Marco")),
        ("/api/loans/list", "/0/request_id", json!(1)),
        ("/api/collection/sharing", "", json!({"lending": "friends", "wishlist": "private"})),
        ("/api/collection/binders", "/0/name", json!("")),
        ("/api/decks/list", "/0/is_built", json!(false)),
        ("/api/members/profile?user_id=2", "/record", json!(null)),
        ("/api/friends", "/friends/0/name", json!("Marco")),
        ("/api/battle/battle-status?battle_id=1", "/participants/1/name", json!("Marco")),
        ("/api/battle/battle-status?battle_id=2", "/mode", json!("mines_race")),
        ("/api/battle/battle-status?battle_id=2", "/board/flags/0", json!({"x": 0, "y": 0})),
        ("/api/battle/race-replays?battle_id=2", "/0/log/steps/1", json!(["f", 0, 0, 565])),
        ("/api/battle/record", "/battles/0/rivals/0", json!("Marco")),
        ("/api/mines/progress?member_id=1", "/history/0/id", json!("kept")),
        ("/api/links/favourites", "/0/title", json!("Go")),
        ("/api/eggs/list", "/0/found", json!(true)),
        ("/api/admin/settings", "/is_invitation_only", json!(true)),
    ] {
        assert_eq!(ada.get(route).await.ok().pointer(pointer), Some(&value), "{route}");
    }
    let log = serde_json::from_value(ada.get("/api/mines/replay?id=kept").await.ok()).unwrap();
    assert!(matches!(review::verdicts(log).collect::<Vec<_>>()[..], [Verdict::Opening, Verdict::Needless(_)]));
    ada.post("/api/mines/clear-history", json!({"member_id": 1, "until": 1})).await.ok();
    let progress = ada.get("/api/mines/progress?member_id=1").await.ok();
    assert_eq!((&progress["history"], &progress["tally"]["levels"][0]["games"]), (&json!([]), &json!(1)));
    ada.post("/api/decks/undo", json!({"key": "later", "deck_id": 1})).await.ok();
    ada.post("/api/collection/undo-import", json!({})).await.ok();
    assert_eq!(ada.get("/api/decks/deck?deck_id=1").await.ok()["entries"][0]["quantity"], 4);
    assert_eq!(ada.get("/api/collection/export").await.text.lines().count(), 1);
    assert!(ada.page("/").await.text.contains("The Cellar"));
}

/// The first format's file has no replacement to undo, and is never migrated on PostgreSQL.
#[tokio::test(flavor = "multi_thread")]
async fn a_replacement_made_in_the_first_format_can_be_undone() {
    let app = TestApp::start().await;
    let file = app.folder.path().join("kept.db");
    std::fs::copy(kept(1, "club.db"), &file).unwrap();
    let url = new_database(&app.folder.path().join("old.db")).await;
    let old = Db::connect(&url).await.unwrap();
    transfer::copy(&Db::existing(&sqlite(&file)).await.unwrap(), &old).await.unwrap();
    let card = json!({"oracle_id": uuid::Uuid::max(), "printing_id": uuid::Uuid::max(), "name": "Lim-Dûl’s Vault", "french_name": null,
                      "set": "all", "number": "107", "lang": null, "mana_cost": "", "price": null, "standing": "card_gone"});
    let copies =
        json!({"card": card, "condition": "LP", "language": "de", "finish": "foil", "kind": "paper", "quantity": 3});
    let steps = json!([{"give": copies}, {"give_stray": {"line": 9, "quantity": 4, "name": "Énigme"}}]);
    execute(&old, sql("INSERT INTO collection_undo (generation, steps) VALUES (2, $1)").json(&steps)).await;
    upgrade(&old, || Ok(app.folder.path().to_owned())).await.unwrap();

    let ada = app.on_database(url).await.guest();
    ada.sign_in("Adalovelace", PASSWORD).await.ok();
    eventually(async || ada.get("/api/decks/list").await.ok()[0]["colors"] == "G").await;
    assert_eq!(ada.get("/api/decks/list").await.ok()[0]["cards"], 5);
    ada.post("/api/collection/undo-import", json!({})).await.ok();
    assert_eq!(super::collection::lines(&ada, "").await, ["3 Lim-Dûl’s Vault LP de foil"]);
    assert_eq!(pluck(&ada.get("/api/collection/overview").await.ok()["strays"], "text"), json!(["Énigme"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_second_formats_open_whole() {
    let (_app, ada) = opened(2).await;
    for (route, pointer, value) in [
        ("/api/collection/list", "/entries/0/annotations/binder", json!("Green")),
        ("/api/collection/list", "/entries/0/annotations/paid_cents", json!(150)),
        ("/api/collection/list", "/entries/0/annotations/note", json!("Signed")),
        ("/api/collection/overview", "/strays/0/text", json!("Mystery")),
        ("/api/collection/sharing", "", json!({"lending": "club", "wishlist": "friends"})),
        ("/api/decks/deck?deck_id=1", "/entries/0/tags", json!(["Lands"])),
        ("/api/decks/deck?deck_id=1", "/notes", json!("Lands first")),
        ("/api/decks/deck?deck_id=1", "/audience", json!("club")),
        ("/api/decks/list", "/0/is_built", json!(true)),
        ("/api/loans/list", "/0/due_on", json!(20_270_301)),
        ("/api/members/profile?user_id=2", "/record/wins", json!(0)),
        ("/api/friends", "/incoming/0/name", json!("Noor")),
        ("/api/battle/battle-status?battle_id=1", "/title", json!("Quick one")),
        ("/api/battle/race-replays?battle_id=1", "/0/log/steps/1", json!(["f", 0, 0, 909])),
        ("/api/mines/progress?member_id=1", "/history/0/needless_guesses", json!(1)),
        ("/api/mines/progress?member_id=1", "/preferences/between_games", json!(false)),
        ("/api/mines/replay?id=kept", "/steps/1", json!(["r", 6, 2, 900])),
        ("/api/nights/night?night_id=1", "/tables/0/ruling/wins", json!([1, 2])),
        ("/api/nights/night?night_id=2", "/summary/is_weekly", json!(true)),
        ("/api/nights/standings?night_id=1", "/0/deck", json!("Ramp")),
        ("/api/nights/season?season_id=1", "/rows/0/points", json!(6)),
        ("/api/links/favourites", "/0/title", json!("Go")),
        ("/api/eggs/list", "/0/found", json!(true)),
        ("/api/admin/settings", "/name/value", json!("The Cellar")),
        ("/api/admin/settings", "/tagline/value/en", json!("Thursdays from seven")),
        ("/api/admin/settings", "/time_zone/value", json!("Europe/Paris")),
        ("/api/admin/settings", "/is_invitation_only", json!(true)),
        ("/api/admin/members", "/1/is_organiser", json!(true)),
        ("/api/admin/invitations", "/invitations/0/used", json!(1)),
        ("/api/notice", "/text/fr", json!("Porte de derrière")),
        ("/api/mines/ads", "/announcements/0/title", json!("Draft night")),
        ("/api/pages/page?kind=projects", "/items/0/title", json!("A cube")),
        ("/api/pages/page?kind=journey", "/items/0/title", json!("Founded")),
    ] {
        assert_eq!(ada.get(route).await.ok().pointer(pointer), Some(&value), "{route}");
    }
    assert!(ada.get("/logo").await.text.contains("<circle"));
    for (key, pointer, value) in [("a", "/audience", json!("private")), ("b", "/entries/0/quantity", json!(4))] {
        ada.post("/api/decks/undo", json!({"key": key, "deck_id": 1})).await.ok();
        assert_eq!(ada.get("/api/decks/deck?deck_id=1").await.ok().pointer(pointer), Some(&value));
    }
    ada.post("/api/collection/undo-import", json!({})).await.ok();
    assert_eq!(super::collection::lines(&ada, "").await, ["3 Cultivate NM fr foil"]);
}
