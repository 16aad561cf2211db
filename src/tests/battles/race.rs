use super::*;
use crate::{
    battle::{rules::BattleId, service},
    mines::rules::{Position, RecordedGame, Status},
    platform::db::{Db, Row, transfer, upgrade::upgrade},
    tests::harness::{PASSWORD, execute, new_database},
};

/// The cells left to open on the board that only the server knows, and its mines.
pub async fn safe_and_mined(app: &TestApp, id: i64) -> (Vec<Position>, Vec<Position>) {
    let battle = service::load(&app.platform.db, BattleId(id)).await.unwrap().unwrap();
    let game = battle.players[0].board.as_ref().unwrap().unpack();
    let hidden = game.setup().grid.positions().filter(|&at| !game.cell(at).is_open());
    hidden.partition(|&at| !game.field().unwrap().has_mine(at))
}

pub fn reveal_all(id: i64, cells: &[Position]) -> Value {
    json!({"battle_id": id, "moves": cells.iter().map(|at| json!({"action": "reveal", "at": at})).collect::<Vec<_>>()})
}

pub fn reveal(id: i64, at: Position) -> Value {
    json!({"battle_id": id, "action": "reveal", "x": at.x, "y": at.y})
}

#[tokio::test(flavor = "multi_thread")]
async fn a_race_is_sealed_until_its_end_and_survives_a_restart() {
    let (mut app, ada, marco) = two_members().await;
    let guest = app.guest();
    let (id, _) = create(&ada, json!({ "mode": "mines_race", "level": "hard" })).await;
    act(&marco, "battle-join", id).await;
    let mut socket = marco.socket(&about("live", id)).await.unwrap();
    let launched = act(&ada, "battle-start", id).await;
    assert_eq!((&launched["board"], &launched["timer_seconds"]), (&Value::Null, &json!(600)));
    let opening = socket.until(|state| state["board"].is_object()).await["board"]["open"].clone();

    let (safe, mines) = safe_and_mined(&app, id).await;
    assert_eq!(ada.post(&route("race-move"), reveal(id, safe[0])).await.ok()["status"], "playing");
    ada.post(&route("race-move"), reveal(id, Position { x: 16, y: 0 })).await.assert_refused(400, "off_board");
    let state = state_for(&marco, id).await;
    assert_eq!(state["board"]["open"], opening);
    assert!(state["participants"][0]["cells"].as_u64() > state["participants"][1]["cells"].as_u64());

    app.restart().await;
    assert_eq!(marco.post(&route("race-move"), reveal(id, mines[0])).await.ok(), json!({"status": "lost", "open": []}));
    for viewer in [&guest, &marco] {
        viewer.get(&about("race-replays", id)).await.assert_refused(409, "not_over");
        let page = viewer.page(&format!("/battles?watch={id}")).await;
        assert!(page.status == 200 && page.text.contains("</html>") && !page.text.contains("seed"));
    }
    let moves: Vec<Value> = safe.iter().map(|at| json!({"action": "reveal", "at": at})).collect();
    assert_eq!(ada.post(&route("race-moves"), json!({"battle_id": id, "moves": moves})).await.ok()["status"], "won");
    assert_eq!(state_for(&marco, id).await["winner_user_id"], ada.id);
    let replays = guest.get(&about("race-replays", id)).await.ok();
    assert_eq!(replays[0]["log"]["seed"].as_str().unwrap(), replays[1]["log"]["seed"]);
    let ends = |replay: &Value| {
        RecordedGame::replay(&serde_json::from_value(replay["log"].clone()).unwrap()).unwrap().status()
    };
    assert_eq!([&replays[0], &replays[1]].map(ends), [Status::Won, Status::Lost]);
    assert_eq!(guest.get(&(about("race-replays", id) + "&seat=2")).await.ok(), json!([replays[1]]));
    assert!(guest.page(&format!("/battles/replay?battle_id={id}&seat=1")).await.text.contains("mines-embedded"));
}

#[tokio::test(flavor = "multi_thread")]
async fn of_two_who_clear_it_at_once_exactly_one_wins() {
    let (app, ada, marco) = two_members().await;
    let id = launched_with(&ada, &marco, json!({ "mode": "mines_race" })).await;
    advance_time(&app, 6).await;
    let moves: Vec<Value> =
        safe_and_mined(&app, id).await.0.iter().map(|at| json!({"action": "reveal", "at": at})).collect();
    let clear =
        async |who: &Client| who.post(&route("race-moves"), json!({"battle_id": id, "moves": moves})).await.ok();
    let (first, second) = tokio::join!(clear(&ada), clear(&marco));
    let winners: Vec<_> =
        [(first, &ada), (second, &marco)].into_iter().filter(|(board, _)| board["status"] == "won").collect();
    assert_eq!(winners.len(), 1);
    assert_eq!(state_for(&ada, id).await["winner_user_id"], winners[0].1.id);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_clear_comes_wholly_before_or_after_the_hosts_end() {
    let (app, ada, marco) = two_members().await;
    for _ in 0..5 {
        let id = launched_with(&ada, &marco, json!({ "mode": "mines_race" })).await;
        advance_time(&app, 6).await;
        let moves = reveal_all(id, &safe_and_mined(&app, id).await.0);
        let (board, ended) = tokio::join!(marco.post("/api/battle/race-moves", moves), act(&ada, "battle-end", id));
        let state = state_for(&marco, id).await;
        assert_eq!(state["participants"], ended["participants"]);
        assert_eq!(state["ending"], if board.ok()["status"] == "won" { "completed" } else { "ended_by_host" });
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_neither_reads_nor_writes_a_rivals_row_or_an_earlier_step() {
    let (app, ada, marco) = two_members().await;
    let id = launched_with(&ada, &marco, json!({ "mode": "mines_race", "level": "expert" })).await;
    advance_time(&app, 6).await;
    // So that the countdown's end has been announced, which saves the whole battle.
    service::play::settle_due(app.platform.clone()).await.unwrap();
    let (safe, mines) = safe_and_mined(&app, id).await;
    let flag = json!({"battle_id": id, "action": "flag", "x": mines[0].x, "y": mines[0].y});
    ada.post(&route("race-move"), flag).await.ok();

    // Reading either would fail, and rewriting them would mend them.
    let db = &app.platform.db;
    execute(db, sql("UPDATE battle_players SET board = 'damaged', links = 'damaged' WHERE seat = 2")).await;
    execute(db, sql("UPDATE battle_race_steps SET step = 'damaged'")).await;
    let rival = async || {
        let row = sql("SELECT * FROM battle_players WHERE seat = 2");
        row.one(&mut db.read().await.unwrap(), Row::to_json).await.unwrap()
    };
    let before = rival().await;
    let activities = [&ada, &marco].map(|racer| app.platform.bus.subscribe(&format!("desk/{}", racer.id)));
    let battle = app.platform.bus.subscribe(&service::topic(BattleId(id)));
    assert_ne!(ada.post(&route("race-move"), reveal(id, safe[0])).await.ok()["open"], json!([]));
    assert_eq!(rival().await, before);
    assert!(battle.has_changed().unwrap() && activities.iter().all(|activity| !activity.has_changed().unwrap()));
    let steps = sql("SELECT step FROM battle_race_steps ORDER BY number");
    let steps: Vec<String> = steps.all(&mut db.read().await.unwrap(), |row| row.get("step")).await.unwrap();
    assert!(steps.len() == 2 && steps[0] == "damaged", "{steps:?}");
}

/// The first format's file is copied before it is migrated, so that PostgreSQL's migration is tried too.
#[tokio::test(flavor = "multi_thread")]
async fn a_race_stored_as_logs_goes_on_and_keeps_its_replays() {
    let app = TestApp::start().await;
    let file = app.folder.path().join("kept.db");
    std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1/club.db"), &file).unwrap();
    let url = new_database(&app.folder.path().join("old.db")).await;
    let old = Db::connect(&url).await.unwrap();
    transfer::copy(&Db::existing(&format!("sqlite://{}", file.display())).await.unwrap(), &old).await.unwrap();
    let logs = sql("SELECT game FROM battle_players WHERE battle_id = 2 ORDER BY seat");
    let logs: Vec<Value> = logs.all(&mut old.read().await.unwrap(), |row| row.json("game")).await.unwrap();
    for reopen in [
        "UPDATE battles SET launched_at = $1 - 9000, due_at = $1, closed_at = NULL, ending = NULL WHERE id = 2",
        "UPDATE battle_players SET started_at = $1 - 4000 WHERE battle_id = 2",
    ] {
        execute(&old, sql(reopen).int(crate::platform::now())).await;
    }
    upgrade(&old, || Ok(app.folder.path().to_owned())).await.unwrap();

    let app = app.on_database(url).await;
    let ada = app.guest();
    ada.sign_in("Adalovelace", PASSWORD).await.ok();
    let state = state_for(&ada, 2).await;
    assert_eq!(state["board"]["flags"], json!([{"x": 0, "y": 0}]));
    app.guest().get(&route(&format!("screen?token={}", state["screen_token"].as_str().unwrap()))).await.ok();
    ada.post(&route("race-move"), json!({"battle_id": 2, "action": "unflag", "x": 0, "y": 0})).await.ok();
    act(&ada, "battle-end", 2).await;
    let mut replays = pluck(&ada.get(&about("race-replays", 2)).await.ok(), "log");
    assert_eq!(replays[0]["steps"].as_array_mut().unwrap().pop().unwrap()[0], "u");
    for field in ["id", "variant", "seed", "steps"] {
        assert_eq!(pluck(&replays, field), pluck(&json!(logs), field));
    }
}
