use super::*;
use crate::{
    battle::{rules::BattleId, service},
    mines::rules::Position,
};

/// The cells left to open on the board that only the server knows, and its mines.
async fn safe_and_mined(app: &TestApp, id: i64) -> (Vec<Position>, Vec<Position>) {
    let battle = service::load(&app.platform.db, BattleId(id)).await.unwrap().unwrap();
    let recorded = &battle.players[0].game.as_ref().unwrap().recorded;
    let hidden = recorded.log().variant.setup().grid.positions().filter(|&at| !recorded.game().cell(at).is_open());
    hidden.partition(|&at| !recorded.game().field().unwrap().has_mine(at))
}

fn reveal(id: i64, at: Position) -> Value {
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
    assert!(guest.page(&format!("/battles?watch={id}&replay=1")).await.text.contains("mines-embedded"));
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
