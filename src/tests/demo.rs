use super::harness::{TestApp, eventually, pluck};
use serde_json::{Value, json};

#[tokio::test(flavor = "multi_thread")]
async fn one_click_gives_decks_and_a_bot_that_joins_and_plays() {
    let app = TestApp::demo().await;
    let visitor = app.guest();
    let other = app.guest();
    assert!(visitor.page("/").await.text.contains("Demo club."));
    assert_eq!(visitor.post("/api/accounts/enter-demo", json!({})).await.header("location"), "/dashboard");
    other.post("/api/accounts/enter-demo", json!({})).await.ok();
    assert_eq!(
        pluck(&other.get("/api/friends").await.ok()["friends"], "name"),
        json!(["Kraken", "Practice bot 2", "Sphinx"])
    );
    let decks = visitor.get("/api/decks/list").await.ok();
    assert_eq!(pluck(&decks, "cards"), json!([100, 100, 60]));
    let deck = format!("/api/decks/deck?deck_id={}", decks[0]["id"]);
    let lack = visitor.get(&deck).await.ok()["needs"]["lacks"][0]["supply"].clone();
    visitor
        .post("/api/loans/ask", json!({"user_id": lack["offers"][0]["user_id"], "oracle_id": lack["oracle_id"]}))
        .await
        .ok();
    let is_lent = |loan: &Value| loan["oracle_id"] == lack["oracle_id"] && loan["status"] == "lent";
    eventually(async || visitor.get("/api/loans/list").await.ok().as_array().unwrap().iter().any(is_lent)).await;
    let guessed = app.guest().sign_in("Practice bot", "").await;
    assert_eq!(guessed.status, 401);

    let setup = json!({"mode": "standalone", "max_players": 2, "visibility": "private"});
    let battle = visitor.post("/api/battle/battle-create", setup).await.ok();
    let bot = async || visitor.get("/api/battle/desk").await.ok()["battle"]["participants"][1].clone();
    eventually(async || bot().await["name"] == "Practice bot").await;
    visitor.post("/api/battle/battle-start", battle).await.ok();
    eventually(async || bot().await["session_open"] == true).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_club_has_a_past_season_and_a_night_under_way() {
    let app = TestApp::demo().await;
    assert_eq!(app.guest().get("/api/nights/next").await.ok()["summary"]["phase"], "under_way");
    let visitor = app.guest();
    visitor.post("/api/accounts/enter-demo", json!({})).await.ok();
    let next = visitor.get("/api/nights/next").await.ok();
    assert!(matches!(next["summary"]["starts"]["hour"].as_u64(), Some(19 | 20)), "in the evening: {next}");
    assert_eq!(next["table_number"], 6);
    let night = visitor.get(&format!("/api/nights/night?night_id={}", next["summary"]["night_id"])).await.ok();
    assert!(night["round"] == 2 && night["clock"]["running_since"].is_i64());
    let season = visitor.get("/api/nights/season").await.ok();
    assert!(season["nights"] == 6 && season["rows"][0]["points"].as_u64() > Some(10), "{season}");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_club_is_alive() {
    let app = TestApp::demo().await;
    let visitor = app.guest();
    let home = visitor.page("/").await.text;
    assert!(home.contains("Le Gobelin Doré") && home.contains("Get all the cards") && !home.contains("Unclaimed"));
    let race = async || visitor.get("/api/battle/public-spectator-list").await.text;
    let before = race().await;
    assert!(before.contains("mines_race") && before.contains("Satyre"), "{before}");
    let scores = async || {
        pluck(&visitor.get("/api/battle/public-spectator-watch?battle_id=13").await.ok()["participants"], "score")
    };
    let at_start = scores().await;
    eventually(async || scores().await != at_start).await;
    assert_eq!(visitor.get("/api/admin/catalogue").await.ok()["age_seconds"], Value::Null);

    visitor.post("/api/accounts/enter-demo", json!({})).await.ok();
    assert_eq!(visitor.get("/api/members").await.ok().as_array().unwrap().len(), 12 + 2);
    for (route, count) in [("/api/decks/gallery", 3), ("/api/decks/gallery?of_others=true", 12)] {
        let decks = visitor.get(route).await.ok()["decks"].as_array().unwrap().clone();
        assert_eq!(decks.len(), count);
        for deck in decks {
            assert!(
                deck["verdict"] == "legal"
                    && (1..deck["needed"].as_u64().unwrap()).contains(&deck["owned"].as_u64().unwrap()),
                "{deck}"
            );
        }
    }
    assert_eq!(visitor.get("/api/collection/binders").await.ok().as_array().unwrap().len(), 3);
    let dashboard = visitor.get("/api/dashboard").await.ok();
    assert_eq!(pluck(&dashboard["needs"], "topic"), json!(["loan", "loan", "member"]));
    let lately = pluck(&dashboard["lately"], "topic").to_string();
    assert!(["night", "deck", "board", "member"].iter().all(|topic| lately.contains(topic)), "{lately}");
    visitor.get("/api/admin/settings").await.assert_refused(403, "not_owner");
}
