//! A race for a whole room: a host who does not play, and the projector.

use super::{
    race::{reveal, reveal_all, safe_and_mined},
    *,
};
use crate::{
    base::{Member, MemberId},
    battle::{rules::BattleSetup, service::lobby},
    mines::rules::Level,
    platform::request::Call,
    tests::{admin::owner, friends::befriend, harness::PASSWORD},
};

fn room_setup() -> Value {
    json!({"mode": "mines_race", "max_players": 32, "visibility": "private", "host_plays": false})
}

/// Gives its id and the query of its screen.
async fn room(host: &Client, racers: &[&Client]) -> (i64, String) {
    let (id, code) = create(host, room_setup()).await;
    for racer in racers {
        racer.post(&route("battle-join"), json!({"join_code": code})).await.ok();
    }
    (id, format!("?token={}", state_for(host, id).await["screen_token"].as_str().unwrap()))
}

#[tokio::test(flavor = "multi_thread")]
async fn thirty_two_race_on_expert_while_the_projector_follows() {
    let app = TestApp::start().await;
    let host = app.member("Hana").await;
    let member = Member::plain(MemberId(host.id.as_i64().unwrap()), "Hana".into());
    let call = Call::on_behalf_of(member, app.platform.clone());
    let open = async || lobby::create(&call, BattleSetup::for_room(Level::Expert)).await.unwrap();
    let race = open().await;
    assert_eq!(open().await, race);
    let (id, token) = (race.id.0, race.screen_token.unwrap().0);
    let mut screen = app.guest().socket(&route(&format!("screen-live?token={token}"))).await.unwrap();
    assert_eq!(screen.until(|_| true).await["join_code"], race.code.0);

    let mut racers = Vec::new();
    for number in 1..=33 {
        let racer = app.member(&format!("Racer {number}")).await;
        let joined = racer.post(&route("battle-join"), json!({"join_code": race.code})).await;
        assert_eq!(joined.status, if number <= 32 { 200 } else { 409 });
        racers.push(racer);
    }
    assert_eq!(state_for(&racers[0], id).await["screen_token"], Value::Null);
    assert_eq!(act(&host, "battle-start", id).await["timer_seconds"], 1200);
    advance_time(&app, 6).await;
    let (safe, mines) = safe_and_mined(&app, id).await;
    host.post(&route("race-move"), reveal(id, safe[0])).await.assert_refused(403, "not_a_player");
    let moves = racers[..32].iter().map(|racer| racer.post("/api/battle/race-moves", reveal_all(id, &safe[..3])));
    let opened = futures_util::future::join_all(moves).await[0].ok()["open"].as_array().unwrap().len();
    screen.until(|shown| column(&shown["battle"], "cells") == json!(vec![opened; 32])).await;
    racers[4].post(&route("race-move"), reveal(id, mines[0])).await.ok();
    racers[31].post(&route("race-moves"), reveal_all(id, &safe)).await.ok();
    let end = &screen.until(|shown| shown["battle"]["status"] == "finished").await["battle"];
    assert_eq!(json!([end["winner_seat"], end["participants"][4]["run"]]), json!([32, "exploded"]));
    assert!(app.guest().page(&format!("/battles/screen?token={token}")).await.text.contains("Racer 32 wins"));

    let record = host.get(&route("record")).await.ok();
    assert_eq!(json!([record["battles"], record["score"]]), json!([[], {"wins": 0, "ties": 0, "losses": 0}]));
    assert!(racers[0].page("/record").await.text.contains("against Racer 2, Racer 3, Racer 4 and 28 others"));
    assert_eq!(host.get("/api/accounts/export").await.ok()["battles"][0]["id"], id);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_host_who_does_not_play_runs_one_lobby_at_a_time() {
    let (app, ada, marco) = two_members().await;
    let (id, _) = room(&ada, &[]).await;
    assert_eq!(create(&ada, room_setup()).await.0, id);
    ada.post(&route("battle-create"), setup(json!({}))).await.assert_refused(409, "in_another_battle");
    assert_eq!(ada.get(&route("desk")).await.ok()["battle"]["battle_id"], id);
    assert!(owner(&app).await.page("/admin/members").await.text.contains("Hosted by Ada, who is not playing"));

    befriend(&marco, &ada, "Ada").await;
    let guest = json!({"battle_id": id, "user_id": marco.id});
    ada.post(&route("battle-invite-friend"), guest.clone()).await.ok();
    assert_eq!(marco.get(&route("pending-invites")).await.ok()[0]["host_name"], "Ada");
    act(&marco, "battle-join", id).await;
    assert_eq!(ada.post(&route("battle-remove"), guest).await.ok()["participants"], json!([]));
    assert_eq!(ada.get(&about("removed-players", id)).await.ok()[0]["name"], "Marco");
    act(&ada, "regenerate-code", id).await;
    act(&ada, "battle-leave", id).await;
    create(&ada, json!({})).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_rematch_keeps_its_host_and_its_projector_whoever_asks_first() {
    let (app, ada, marco) = two_members().await;
    let noor = app.member("Noor").await;
    let (id, query) = room(&ada, &[&marco, &noor]).await;
    let projector = app.guest();
    let shown = async || projector.get(&(route("screen") + &query)).await.ok()["battle"]["battle_id"].clone();
    act(&ada, "battle-start", id).await;
    act(&ada, "battle-end", id).await;
    let mut socket = projector.socket(&(route("screen-live") + &query)).await.unwrap();
    let next = act(&marco, "battle-rematch", id).await["battle_id"].as_i64().unwrap();
    assert_eq!(shown().await, id);
    for member in [&ada, &ada, &noor] {
        assert_eq!(act(member, "battle-rematch", id).await["battle_id"], next);
    }
    socket.closed().await;
    assert_eq!(shown().await, next);
    let lobby = act(&ada, "battle-start", next).await;
    assert_eq!(json!([column(&lobby, "name"), lobby["your_seat"]]), json!([["Marco", "Noor"], null]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lobby_passes_on_and_a_race_goes_on_when_the_host_loses_their_account() {
    let (app, ada, marco) = two_members().await;
    let (noor, zoe) = (app.member("Noor").await, app.member("Zoe").await);
    let (id, _) = room(&ada, &[&marco, &noor]).await;
    owner(&app).await.post("/api/admin/suspend", json!({"member_id": ada.id, "on": true})).await.ok();
    assert_eq!(column(&state_for(&marco, id).await, "is_host"), json!([true, false]));
    act(&marco, "battle-end", id).await;

    let (id, _) = room(&zoe, &[&marco, &noor]).await;
    act(&zoe, "battle-start", id).await;
    advance_time(&app, 6).await;
    zoe.post("/api/accounts/delete", json!({"password": PASSWORD})).await.ok();
    noor.post(&route("race-moves"), reveal_all(id, &safe_and_mined(&app, id).await.0)).await.ok();
    let state = state_for(&marco, id).await;
    assert_eq!(json!([state["host_name"], column(&state, "outcome")]), json!(["Former member", ["loss", "win"]]));
}
