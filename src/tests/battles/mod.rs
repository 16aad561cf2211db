mod departures;
mod invitations;
mod race;
mod record;
mod room;
mod scoring;
mod spectators;

use super::harness::{Client, TestApp, pluck};
use crate::platform::db::sql;
use serde_json::{Value, json};

fn route(action: &str) -> String {
    format!("/api/battle/{action}")
}

fn about(action: &str, id: i64) -> String {
    format!("/api/battle/{action}?battle_id={id}")
}

/// Two seats, five minutes and the longest time wins, unless `changes` says otherwise.
fn setup(changes: Value) -> Value {
    let mut setup = json!({
        "mode": "standalone", "max_players": 2, "visibility": "public", "criterion": "duration",
        "timer_min_seconds": 300, "timer_max_seconds": 300,
    });
    setup.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    setup
}

async fn two_members() -> (TestApp, Client, Client) {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let marco = app.member("Marco").await;
    (app, ada, marco)
}

async fn state_for(player: &Client, id: i64) -> Value {
    player.get(&about("battle-status", id)).await.ok()
}

async fn create(host: &Client, changes: Value) -> (i64, String) {
    let lobby = host.post(&route("battle-create"), setup(changes)).await.ok();
    (lobby["battle_id"].as_i64().unwrap(), lobby["join_code"].as_str().unwrap().to_owned())
}

async fn act(player: &Client, action: &str, id: i64) -> Value {
    player.post(&route(action), json!({ "battle_id": id })).await.ok()
}

async fn launched(host: &Client, rival: &Client) -> i64 {
    launched_with(host, rival, json!({})).await
}

async fn launched_with(host: &Client, rival: &Client, changes: Value) -> i64 {
    let (id, _) = create(host, changes).await;
    act(rival, "battle-join", id).await;
    act(host, "battle-start", id).await;
    id
}

/// Moves every battle into the past.
async fn advance_time(app: &TestApp, seconds: i64) {
    let mut conn = app.platform.db.write().await.unwrap();
    for statement in [
        "UPDATE battles SET touched_at = touched_at - $1, launched_at = launched_at - $1, due_at = due_at - $1",
        "UPDATE battles SET closed_at = closed_at - $1",
        "UPDATE battle_players SET started_at = started_at - $1, stopped_at = stopped_at - $1",
        "UPDATE solo_chronos SET started_at = started_at - $1, stopped_at = stopped_at - $1",
        "UPDATE links SET created_at = created_at - $1",
    ] {
        sql(statement).int(seconds * 1000).run(&mut conn).await.unwrap();
    }
    conn.commit().await.unwrap();
}

fn column(state: &Value, field: &str) -> Value {
    pluck(&state["participants"], field)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_battle_goes_from_lobby_to_recap_through_a_restart() {
    let (mut app, ada, marco) = two_members().await;
    let (id, code) = create(&ada, json!({ "title": " Longest  plank " })).await;
    let typed = format!("{} {}", &code[..3], &code[3..]).to_lowercase();
    assert_eq!(marco.post(&route("battle-join"), json!({ "join_code": typed })).await.ok()["battle_id"], id);
    act(&ada, "battle-start", id).await;
    act(&ada, "chrono-start", id).await;
    act(&marco, "chrono-start", id).await;
    advance_time(&app, 40).await;
    assert_eq!(column(&act(&ada, "chrono-stop", id).await, "session_open"), json!([false, true]));

    app.restart().await;
    advance_time(&app, 60).await;
    act(&marco, "chrono-stop", id).await;
    let recap = state_for(&ada, id).await;
    assert_eq!(recap["status"], "finished");
    assert_eq!(recap["title"], "Longest plank");
    assert_eq!(column(&recap, "name"), json!(["Ada", "Marco"]));
    assert_eq!(column(&recap, "rank"), json!([2, 1]));
    assert_eq!(recap["winner_user_id"].as_i64().unwrap(), recap["participants"][1]["user_id"].as_i64().unwrap());
    assert!((40..70).contains(&recap["participants"][0]["duration_seconds"].as_i64().unwrap()));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_retry_changes_nothing() {
    let (_app, ada, marco) = two_members().await;
    let (id, code) = create(&ada, json!({})).await;
    assert_eq!(create(&ada, json!({})).await, (id, code));
    for (player, action) in [
        (&marco, "battle-join"),
        (&ada, "battle-start"),
        (&marco, "chrono-start"),
        (&marco, "chrono-stop"),
        (&ada, "battle-end"),
    ] {
        act(player, action, id).await;
        let version = state_for(&ada, id).await["version"].clone();
        act(player, action, id).await;
        assert_eq!(state_for(&ada, id).await["version"], version, "{action}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn spectators_never_get_a_name_an_id_or_the_code() {
    let app = TestApp::start().await;
    let host = app.member("Philomena").await;
    let rival = app.member("Barnaby").await;
    let guest = app.guest();
    let (id, code) = create(&host, json!({})).await;
    let mut socket = guest.socket(&about("live", id)).await.unwrap();
    let mut seen = vec![socket.until(|state| state["status"] == "waiting").await.to_string()];
    act(&rival, "battle-join", id).await;
    seen.push(socket.until(|state| state["participants"][1]["name"] == "B***y").await.to_string());
    for path in [
        route("public-list"),
        route("public-spectator-list"),
        about("public-spectator-watch", id),
        about("battle-view", id),
        route(&format!("public-spectator-watch?join_code={code}")),
    ] {
        seen.push(guest.get(&path).await.ok().to_string());
    }
    seen.push(guest.page("/battles").await.text);
    seen.push(guest.page(&format!("/battles?watch={id}")).await.text);
    for text in seen {
        assert!(text.contains("P***a"), "{text}");
        for secret in ["Philomena", "Barnaby", "user_id", code.as_str()] {
            assert!(!text.contains(secret), "{secret} is in {text}");
        }
    }
    let mut own = rival.socket(&about("live", id)).await.unwrap();
    assert_eq!(column(&own.until(|_| true).await, "name"), json!(["Philomena", "Barnaby"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_private_battle_looks_like_none() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let eve = app.member("Eve").await;
    let (id, code) = create(&ada, json!({ "visibility": "private" })).await;
    for action in ["public-spectator-watch", "battle-status", "battle-view", "live"] {
        let private = eve.get(&about(action, id)).await;
        let none = eve.get(&about(action, id + 1)).await;
        assert_eq!((private.status, private.text), (404, none.text), "{action}");
    }
    for action in ["battle-join", "battle-start", "battle-leave", "battle-end", "chrono-start", "regenerate-code"] {
        let private = eve.post(&route(action), json!({ "battle_id": id })).await;
        let none = eve.post(&route(action), json!({ "battle_id": id + 1 })).await;
        assert_eq!((private.status, private.text), (404, none.text), "{action}");
    }
    let by_code = eve.get(&route(&format!("public-spectator-watch?join_code={code}"))).await;
    let by_wrong_code = eve.get(&route("public-spectator-watch?join_code=ABC234")).await;
    assert_eq!((by_code.status, by_code.text), (404, by_wrong_code.text));
    assert_eq!(eve.socket(&about("live", id)).await.err(), Some(404));
    assert_eq!(eve.page(&format!("/battles?watch={id}")).await.status, 404);
    assert_eq!(eve.get(&route("public-spectator-list")).await.ok(), json!([]));

    let new_code = act(&ada, "regenerate-code", id).await["join_code"].clone();
    assert_eq!(eve.post(&route("battle-join"), json!({ "join_code": code })).await.status, 404);
    assert_eq!(eve.post(&route("battle-join"), json!({ "join_code": new_code })).await.status, 200);
}

/// Sends all the requests at once, and gives their statuses in rising order.
async fn join_together(attempts: Vec<(Client, i64)>) -> Vec<u16> {
    let mut requests = tokio::task::JoinSet::new();
    for (client, id) in attempts {
        requests.spawn(async move { client.post(&route("battle-join"), json!({ "battle_id": id })).await.status });
    }
    let mut statuses = requests.join_all().await;
    statuses.sort_unstable();
    statuses
}

#[tokio::test(flavor = "multi_thread")]
async fn exactly_one_gets_the_last_seat() {
    let app = TestApp::start().await;
    let (id, _) = create(&app.member("Ada").await, json!({})).await;
    let mut attempts = Vec::new();
    for number in 0..6 {
        attempts.push((app.member(&format!("Rival {number}")).await, id));
    }
    assert_eq!(join_together(attempts).await, [200, 409, 409, 409, 409, 409]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_member_plays_one_battle_at_a_time_until_their_run_is_over() {
    let (app, ada, marco) = two_members().await;
    let zoe = app.member("Zoe").await;
    let id = launched(&ada, &marco).await;
    act(&marco, "chrono-start", id).await;
    let refused = marco.post(&route("battle-create"), setup(json!({}))).await;
    refused.assert_refused(409, "in_another_battle");

    act(&marco, "chrono-stop", id).await;
    let (first, _) = create(&marco, json!({})).await;
    let (second, _) = create(&app.member("Noor").await, json!({})).await;
    assert_eq!(join_together(vec![(zoe.clone(), first), (zoe, second)]).await, [200, 409]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_battle_ends_by_itself_even_after_a_restart() {
    let (mut app, ada, marco) = two_members().await;
    let id = launched(&ada, &marco).await;
    act(&ada, "chrono-start", id).await;
    app.restart().await;
    let mut socket = app.guest().socket(&about("live", id)).await.unwrap();
    socket.until(|state| state["status"] == "active").await;

    advance_time(&app, 130).await;
    socket.until(|state| column(state, "run") == json!(["running", "missed"])).await;
    advance_time(&app, 200).await;
    let recap = socket.until(|state| state["status"] == "finished").await;
    assert_eq!(column(&recap, "run"), json!(["ran_out", "missed"]));
    assert_eq!(column(&recap, "duration_seconds"), json!([300, 0]));
    assert_eq!(recap["winner_seat"], 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lobby_passes_to_the_earliest_joiner_then_closes_once_empty() {
    let (_app, ada, marco) = two_members().await;
    let (id, _) = create(&ada, json!({})).await;
    act(&marco, "battle-join", id).await;
    act(&ada, "battle-leave", id).await;
    assert_eq!(column(&state_for(&marco, id).await, "is_host"), json!([true]));
    act(&marco, "battle-leave", id).await;
    assert_eq!(ada.get(&about("public-spectator-watch", id)).await.ok()["status"], "cancelled");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_site_file_sets_the_default_timer() {
    let app = TestApp::with_site("[battles]\ndefault_minutes = 7").await;
    let ada = app.member("Ada").await;
    let (id, _) = create(&ada, json!({ "timer_min_seconds": null, "timer_max_seconds": null })).await;
    assert_eq!(state_for(&ada, id).await["timer_max_seconds"], 420);
}

#[tokio::test(flavor = "multi_thread")]
async fn bad_input_is_named_and_saves_nothing() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    for (changes, named) in [
        (json!({ "mode": "chess" }), "standalone"),
        (json!({ "max_players": 5 }), "max_players"),
        (json!({ "max_players": -1 }), "max_players"),
        (json!({ "criterion": "luck" }), "criterion"),
        (json!({ "mode": "pve_link" }), "link_id"),
        (json!({ "mode": "mines_race", "level": "nightmare" }), "level"),
        (json!({ "mode": "mines_race", "max_players": 33 }), "32"),
        (json!({ "host_plays": false }), "host_plays"),
        (json!({ "timer_min_seconds": 9 }), "timer"),
        (json!({ "timer_min_seconds": 301 }), "timer"),
        (json!({ "title": "a\u{0}b" }), "title"),
        (json!({ "title": "a".repeat(61) }), "title"),
    ] {
        let reply = ada.post(&route("battle-create"), setup(changes)).await;
        assert!(reply.status == 400 && reply.text.contains(named), "{}", reply.text);
    }
    for (path, status) in [
        ("public-spectator-watch", 400),
        ("public-spectator-watch?join_code=ABC%0023", 404),
        ("battle-status?battle_id=99999999999999999999", 400),
        ("live?battle_id=soon", 400),
    ] {
        assert_eq!(ada.get(&route(path)).await.refusal().0, status, "{path}");
    }
    assert_eq!(ada.get(&route("desk")).await.ok()["battle"], Value::Null);
    let (id, _) = create(&ada, json!({})).await;
    ada.get(&about("live", id)).await.assert_refused(426, "upgrade_required");
}

#[tokio::test(flavor = "multi_thread")]
async fn only_wrong_codes_count_as_guesses() {
    let app = TestApp::start().await;
    let host = app.member("Ada").await;
    let guest = app.guest();
    let lobby = json!({"mode": "standalone", "max_players": 2, "visibility": "public"});
    let code = host.post("/api/battle/battle-create", lobby).await.ok()["join_code"].as_str().unwrap().to_owned();
    let watch =
        async |code: &str| guest.get(&format!("/api/battle/public-spectator-watch?join_code={code}")).await.status;
    for _ in 0..100 {
        assert_eq!((watch(&code).await, watch("wrong").await), (200, 404));
    }
    assert_eq!(watch(&code).await, 429);
}
