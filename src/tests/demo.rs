use super::harness::{TestApp, eventually};
use serde_json::json;

#[tokio::test(flavor = "multi_thread")]
async fn one_click_gives_decks_and_a_bot_that_joins_and_plays() {
    let app = TestApp::demo().await;
    let visitor = app.guest();
    let other = app.guest();
    assert!(visitor.page("/").await.text.contains("Demo club."));
    assert_eq!(visitor.post("/api/accounts/enter-demo", json!({})).await.header("location"), "/dashboard");
    other.post("/api/accounts/enter-demo", json!({})).await.ok();
    assert_eq!(other.get("/api/friends").await.ok()["friends"][0]["name"], "Practice bot 2");
    let decks = visitor.get("/api/decks/list").await.ok();
    assert_eq!([&decks[0]["cards"], &decks[1]["cards"]], [60, 60]);
    let deck = format!("/api/decks/deck?deck_id={}", decks[0]["id"]);
    let lack = visitor.get(&deck).await.ok()["needs"]["lacks"][0]["supply"].clone();
    visitor
        .post("/api/loans/ask", json!({"user_id": lack["offers"][0]["user_id"], "oracle_id": lack["oracle_id"]}))
        .await
        .ok();
    eventually(async || visitor.get("/api/loans/list").await.ok()[0]["status"] == "lent").await;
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
    assert_eq!(next["table_number"], 6);
    let night = visitor.get(&format!("/api/nights/night?night_id={}", next["summary"]["night_id"])).await.ok();
    assert!(night["round"] == 2 && night["clock"]["running_since"].is_i64());
    let season = visitor.get("/api/nights/season").await.ok();
    assert!(season["nights"] == 6 && season["rows"][0]["points"].as_u64() > Some(10), "{season}");
}
