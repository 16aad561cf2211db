use super::{Night, TestApp, result};
use crate::{
    app::room_race::clear_screens,
    platform::db::sql,
    tests::harness::{execute, pluck},
};
use futures_util::future::join_all;
use serde_json::json;

#[tokio::test(flavor = "multi_thread")]
async fn a_double_tap_pairs_once_and_results_sent_at_once_all_count() {
    let app = TestApp::start().await;
    let night = Night::at(&app).await;
    night.add_walk_ins(9).await;
    let replies = join_all((0..4).map(|_| night.post("pair", json!({"round": 1})))).await;
    let paired = replies[0].ok();
    assert!(replies.iter().all(|reply| reply.ok() == paired));
    let tables = pluck(&paired["tables"], "table_id");
    assert_eq!(pluck(&paired["tables"], "number"), json!([1, 2, 3, 4, 0]));

    for reply in join_all([0, 1, 3].map(|place| result(&night.organiser, &tables[place], [2, 1]))).await {
        reply.ok();
    }
    let refused = night.post("pair", json!({"round": 2})).await;
    assert_eq!((refused.status, refused.message()), (409, "Table 3 has no result.".into()));
    let in_french = night.post_as(&night.organiser.in_french(), "pair", json!({"round": 2})).await;
    assert_eq!(in_french.message(), "La table 3 n’a pas de résultat.");
    result(&night.organiser, &tables[4], [2, 0]).await.assert_refused(400, "bad_input");
    result(&night.organiser, &tables[2], [1, 1]).await.ok();
    assert_eq!(pluck(&night.get("standings").await, "points"), json!([3, 3, 3, 3, 1, 1, 0, 0, 0]));

    night.post("pair", json!({"round": 2})).await.ok();
    result(&night.organiser, &tables[2], [0, 2]).await.ok();
    let corrected = night.get("standings").await;
    let points: u64 =
        pluck(&corrected, "points").as_array().unwrap().iter().map(|points| points.as_u64().unwrap()).sum();
    assert_eq!(points, 6 * 3, "four wins, and a bye in each round");
}

#[tokio::test(flavor = "multi_thread")]
async fn two_players_who_disagree_at_once_leave_it_to_the_organiser() {
    let app = TestApp::start().await;
    let night = Night::at(&app).await;
    let [ada, bob, eve] = [app.member("Ada").await, app.member("Bob").await, app.member("Eve").await];
    let code = night.get("links").await["join_code"].as_str().unwrap().to_lowercase();
    ada.post("/api/nights/check-in", json!({"code": "ZZZZZZ"})).await.assert_refused(404, "not_found");
    for player in [&ada, &bob, &ada] {
        assert_eq!(player.post("/api/nights/check-in", json!({"code": code})).await.ok()["night_id"], night.id);
    }
    let mut phone = bob.socket(&night.path("live")).await.unwrap();
    let table = night.post("pair", json!({"round": 1})).await.ok()["tables"][0]["table_id"].clone();
    assert_eq!(phone.until(|state| state["round"] == 1).await["players"].as_array().unwrap().len(), 2);

    result(&eve, &table, [2, 0]).await.assert_refused(403, "not_at_table");
    let (first, second) = tokio::join!(result(&ada, &table, [2, 0]), result(&bob, &table, [0, 2]));
    assert_ne!(first.ok()["is_contested"], second.ok()["is_contested"]);
    night.post("pair", json!({"round": 2})).await.assert_refused(409, "contested");
    result(&night.organiser, &table, [2, 1]).await.ok();
    phone.until(|state| state["tables"][0]["ruling"]["wins"] == json!([2, 1])).await;
    result(&bob, &table, [0, 2]).await.assert_refused(409, "ruled");
    assert_eq!(night.post("pair", json!({"round": 2})).await.ok()["tables"][0]["is_repeat"], true);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_restart_keeps_the_round_and_its_clock() {
    let mut app = TestApp::start().await;
    let night = Night::at(&app).await;
    night.add_walk_ins(4).await;
    let table = night.post("pair", json!({"round": 1})).await.ok()["tables"][0]["table_id"].clone();
    result(&night.organiser, &table, [2, 0]).await.ok();
    for _ in 0..2 {
        night.post("clock", json!({"is_running": true, "minutes": 55})).await.ok();
    }
    night.post("clock", json!({"round": 0, "reset": true})).await.assert_refused(409, "wrong_round");
    let before = night.get("night").await;
    assert!(before["clock"]["running_since"].is_i64() && before["clock"]["minutes"] == 55);
    app.restart().await;
    let after = night.get("night").await;
    for part in ["clock", "tables", "players", "version"] {
        assert_eq!(before[part], after[part], "{part}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_screen_needs_only_its_link_until_that_is_renewed() {
    let app = TestApp::start().await;
    let night = Night::at(&app).await;
    let (ada, absent) = (app.member("Ada").await, app.member("Absent").await);
    night.post_as(&absent, "answer", json!({"answer": "no"})).await.ok();
    let token = night.get("links").await["screen_token"].as_str().unwrap().to_owned();
    let mut screen = app.guest().socket(&format!("/api/nights/screen-live?token={token}")).await.unwrap();
    night.add(json!({"user_id": ada.id})).await;
    let shown = screen.until(|state| state["standings"][0]["name"] == "Ada").await;
    assert!(shown["standings"][0]["user_id"].is_null() && !shown.to_string().contains("Absent"));

    night.post("start-race", json!({"level": "expert"})).await.ok();
    let race = screen.until(|state| state["race_token"].is_string()).await["race_token"].as_str().unwrap().to_owned();
    assert!(!ada.get(&night.path("night")).await.text.contains(&race));
    let lobby = night.post_as(&ada, "join-race", json!({})).await;
    let battle = app.guest().get(&format!("/api/battle/screen?token={race}")).await.ok()["battle"].clone();
    assert_eq!(pluck(&battle["participants"], "name"), json!(["Ada"]));
    assert_eq!(lobby.header("location"), format!("/battles?battle_id={}", battle["battle_id"]));
    night.post_as(&absent, "join-race", json!({})).await.ok();
    night.organiser.post("/api/battle/battle-start", json!({"battle_id": battle["battle_id"]})).await.ok();
    execute(&app.platform.db, sql("UPDATE battles SET ending = 'completed', closed_at = touched_at, due_at = NULL"))
        .await;
    clear_screens(app.platform.clone()).await.unwrap();
    assert_eq!(night.get("night").await["has_race"], true);
    execute(&app.platform.db, sql("UPDATE battles SET closed_at = closed_at - 90000")).await;
    clear_screens(app.platform.clone()).await.unwrap();
    screen.until(|state| state["race_token"].is_null()).await;

    night.post("renew-links", json!({})).await.ok();
    screen.closed().await;
    assert_eq!(app.guest().page(&format!("/nights/screen?token={token}")).await.status, 404);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_largest_night_is_paired_and_takes_nobody_more() {
    let app = TestApp::start().await;
    let night = Night::at(&app).await;
    let players = night.add_walk_ins(256).await;
    let refused = night.post("add-player", json!({"name": "One more"})).await;
    assert_eq!((refused.status, refused.message()), (409, "A night takes 256 players at most.".into()));
    night.post("drop", json!({"player_id": players[0]})).await.ok();
    let tables = night.post("pair", json!({"round": 1})).await.ok()["tables"].clone();
    assert_eq!((tables.as_array().unwrap().len(), &tables[127]["number"]), (128, &json!(0)));
}

#[tokio::test(flavor = "multi_thread")]
async fn pods_seat_fourteen_and_refuse_two() {
    let app = TestApp::start().await;
    let night = Night::plan(&super::owner(&app).await, json!({"kind": "pods"})).await;
    let players = night.add_walk_ins(14).await;
    let tables = night.post("pair", json!({"round": 1})).await.ok()["tables"].clone();
    let mut sizes: Vec<_> =
        tables.as_array().unwrap().iter().map(|table| table["players"].as_array().unwrap().len()).collect();
    sizes.sort_unstable();
    assert_eq!(sizes, [3, 3, 4, 4]);
    night.post("take-back", json!({"round": 1})).await.ok();
    for player in &players[2..] {
        night.post("drop", json!({"player_id": player})).await.ok();
    }
    night.post("pair", json!({"round": 1})).await.assert_refused(409, "too_few_players");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_organiser_who_plays_can_be_contested_and_a_suspended_member_is_dropped() {
    let app = TestApp::start().await;
    let night = Night::at(&app).await;
    let ada = app.member("Ada").await;
    for player in [&night.organiser, &ada] {
        night.add(json!({"user_id": player.id})).await;
    }
    let table = night.post("pair", json!({"round": 1})).await.ok()["tables"][0]["table_id"].clone();
    night.post("result", json!({"table_id": table, "wins": [2, 0], "as_player": true})).await.ok();
    assert_eq!(result(&ada, &table, [0, 2]).await.ok()["is_contested"], true);
    let mut desk = night.organiser.socket(&night.path("live")).await.unwrap();
    night.organiser.post("/api/admin/suspend", json!({"member_id": ada.id, "on": true})).await.ok();
    desk.until(|state| pluck(&state["players"], "is_dropped") == json!([false, true])).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_room_that_opens_the_page_together_gets_it_whole() {
    let app = TestApp::start().await;
    let night = Night::at(&app).await;
    let path = format!("/nights/{}?tab=standings", night.id);
    for page in join_all((0..40).map(|_| night.organiser.page(&path))).await {
        assert!(page.status == 200 && !page.text.contains(r#"{\"Err\""#), "{}", page.text);
    }
}
