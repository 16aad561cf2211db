use super::{Night, TestApp, owner};
use crate::tests::harness::{PASSWORD, pluck};
use serde_json::json;

#[tokio::test(flavor = "multi_thread")]
async fn a_season_adds_up_the_nights_of_its_days_in_the_clubs_zone() {
    let app = TestApp::with_site("time_zone = 'Europe/Paris'").await;
    let (owner, ada) = (owner(&app).await, app.member("Ada").await);
    for starts_at in ["2025-12-31T23:30", "2026-01-01T00:30", "2026-03-31T23:30", "2026-04-01T00:30"] {
        let night = Night::plan(&owner, json!({"starts_at": starts_at})).await;
        let [zoe, bob] = [night.add(json!({"name": "Zoé"})).await, night.add(json!({"name": "Bob"})).await];
        night.play(1, [&zoe, &bob]).await;
        night.post("set-status", json!({"status": "finished"})).await.ok();
        night.post("identify-player", json!({"player_id": zoe, "user_id": ada.id})).await.ok();
    }
    let terms = json!({"title": "Winter", "first_day": "2026-01-01", "last_day": "2026-03-31", "place_points": "10 4", "attendance_points": 1});
    let saved = owner.post("/api/nights/save-season", terms.clone()).await.ok();
    assert_eq!(owner.post("/api/nights/save-season", terms).await.ok(), saved);
    let rows = ada.get("/api/nights/season").await.ok()["rows"].clone();
    assert_eq!([pluck(&rows, "name"), pluck(&rows, "points")], [json!(["Ada", "Bob"]), json!([22, 10])]);
    let history = owner.get(&format!("/api/members/profile?user_id={}", ada.id)).await.ok()["nights"].clone();
    assert_eq!(history["head_to_head"], json!([{"name": "Bob", "matches": {"won": 4, "drawn": 0, "lost": 0}}]));
    owner.post("/api/nights/delete-season", saved).await.ok();
    assert!(ada.get("/api/nights/season").await.ok()["season"].is_null());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_account_stays_as_a_nameless_row_and_is_not_paired_again() {
    let app = TestApp::start().await;
    let night = Night::at(&app).await;
    let ada = app.member("Sesame").await;
    let deck = ada.post("/api/decks/create", json!({"name": "Sesame’s deck"})).await.ok()["id"].clone();
    night.post_as(&ada, "name-deck", json!({"deck_id": deck})).await.ok();
    let walk_in = night.add(json!({"name": "Sesame"})).await;
    night.post("identify-player", json!({"player_id": walk_in, "user_id": ada.id})).await.ok();
    let others = night.add_walk_ins(2).await;
    night.play(1, [&walk_in, &others[0]]).await;
    assert_eq!(ada.get("/api/accounts/export").await.ok()["night_tables"].as_array().unwrap().len(), 1);
    let before = night.get("standings").await;

    ada.post("/api/accounts/delete", json!({"password": PASSWORD})).await.ok();
    let after = night.get("standings").await;
    assert_eq!(after[0]["name"], crate::accounts::text::former_member());
    for figure in ["player_id", "points", "omw", "gw", "ogw"] {
        assert_eq!(pluck(&before, figure), pluck(&after, figure));
    }
    assert_eq!(night.post("pair", json!({"round": 2})).await.ok()["tables"].as_array().unwrap().len(), 1);
    night.post("take-back", json!({"round": 2})).await.ok();
    night.post("set-status", json!({"status": "finished"})).await.ok();
    for action in ["night", "standings", "standings.csv"] {
        assert!(!night.organiser.get(&night.path(action)).await.text.contains("Sesame"), "{action}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_standings_download_runs_no_formula() {
    let app = TestApp::start().await;
    let night = Night::at(&app).await;
    let [first, second] = [night.add(json!({"name": "=1+1"})).await, night.add(json!({"name": "Zoé \"Z\", Jr"})).await];
    night.play(1, [&first, &second]).await;
    let sheet = night.organiser.get(&night.path("standings.csv")).await.text;
    let rows: Vec<_> = csv::Reader::from_reader(sheet.as_bytes()).into_records().map(Result::unwrap).collect();
    assert_eq!(rows[0], vec!["1", "'=1+1", "3", "1", "0", "0", "0.3333", "1.0000", "0.3333", "", "False"]);
    assert_eq!(&rows[1][1], "Zoé \"Z\", Jr");
}
