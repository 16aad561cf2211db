use super::*;
use crate::{
    base::{Member, MemberId},
    platform::{db::Db, request::Call, socket},
};
use std::sync::Arc;

#[tokio::test(flavor = "multi_thread")]
async fn a_name_shows_once_its_owner_opts_in_unless_the_host_hides_scores() {
    let app = TestApp::start().await;
    let host = app.member("Philomena").await;
    let rival = app.member("Barnaby").await;
    let guest = app.guest();
    let id = launched(&host, &rival).await;
    let mut socket = guest.socket(&about("live", id)).await.unwrap();
    for (enabled, name) in [(true, "Barnaby"), (false, "B***y"), (true, "Barnaby")] {
        rival.post(&route("battle-show-name-public"), json!({ "enabled": enabled })).await.ok();
        socket.until(|state| column(state, "name") == json!(["P***a", name])).await;
    }
    act(&host, "battle-end", id).await;

    let id = launched_with(&host, &rival, json!({ "hide_scores": true })).await;
    act(&rival, "chrono-start", id).await;
    let state = guest.socket(&about("live", id)).await.unwrap().until(|_| true).await;
    assert_eq!(column(&state, "name"), json!(["Anonyme", "Anonyme"]));
    for figure in ["started_at", "duration_seconds", "links", "score", "rank"] {
        assert_eq!(column(&state, figure), json!([null, null]), "{figure}");
    }
    assert!(!guest.page(&format!("/battles?watch={id}")).await.text.contains("Barnaby"));
    act(&host, "battle-end", id).await;
    assert_eq!(column(&guest.get(&about("public-spectator-watch", id)).await.ok(), "rank"), json!([2, 1]));
}

#[tokio::test(flavor = "multi_thread")]
async fn each_visitor_has_one_of_each_reaction() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let guest = app.guest();
    let (id, _) = create(&ada, json!({})).await;
    let react = async |who: &Client, emoji: &str, on: Option<bool>| {
        who.post(&route("public-spectator-react"), json!({"battle_id": id, "emoji": emoji, "on": on})).await
    };
    for (who, on, count) in [(&guest, None, 1), (&ada, Some(true), 2), (&ada, Some(true), 2), (&guest, None, 1)] {
        assert_eq!(react(who, "🔥", on).await.ok()["reactions"][0], json!({"emoji": "🔥", "count": count}));
    }
    assert!(react(&guest, "🍺", None).await.message().contains("🔥"));

    let crowd: Vec<Client> = (0..10).map(|_| app.guest()).collect();
    let all = crowd.iter().chain([&ada, &ada]).map(|visitor| react(visitor, "👀", Some(true)));
    futures_util::future::join_all(all).await;
    let viewed = ada.get(&about("battle-view", id)).await.ok();
    assert_eq!(viewed["state"]["reactions"][5]["count"], 11);
    assert_eq!(viewed["your_reactions"].as_array().unwrap().len(), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn any_node_serves_any_battle() {
    let (app, ada, marco) = two_members().await;
    let other = app.second_node().await;
    let (id, _) = create(&ada, json!({})).await;
    let visitor = other.guest();
    let mut socket = visitor.socket(&about("live", id)).await.unwrap();
    socket.until(|state| state["status"] == "waiting").await;
    act(&marco, "battle-join", id).await;
    act(&ada, "battle-start", id).await;
    assert_eq!(visitor.get(&about("public-spectator-watch", id)).await.ok()["status"], "active");
    // Only PostgreSQL carries pushes between nodes.
    if matches!(app.platform.db, Db::Postgres(_)) {
        socket.until(|state| state["status"] == "active").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_spectator_who_stops_reading_delays_nobody_and_misses_no_final_state() {
    let app = TestApp::start().await;
    let (states, feed) = tokio::sync::watch::channel(None);
    let mut call = Call::on_behalf_of(Member::plain(MemberId(0), String::new()), app.platform.clone());
    call.member = None;
    let call = Arc::new(call);
    // Messages so large that a few fill the buffers of a socket that nobody reads.
    let render = |number: &u32| Some(format!("{number}{}", " ".repeat(1 << 20)).into());
    let serve = move |upgrade| std::future::ready(socket::push(upgrade, call.clone(), feed.clone(), render));
    let client = Client::of(axum::Router::new().route("/", axum::routing::get(serve)));
    let mut asleep = client.socket("/").await.unwrap();
    let mut awake = client.socket("/").await.unwrap();
    for number in 1..=40 {
        states.send_replace(Some(number.into()));
        awake.until(|state| *state == number).await;
    }
    let received = std::cell::Cell::new(0);
    asleep
        .until(|state| {
            received.update(|count| count + 1);
            *state == 40
        })
        .await;
    assert!(received.get() < 40, "it skips what it was too slow for");
}
