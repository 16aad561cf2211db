use super::{
    friends::befriend,
    harness::{Client, TestApp, pluck},
};
use serde_json::{Value, json};

async fn titles(member: &Client, list: &str) -> Value {
    pluck(&member.get("/api/dashboard").await.ok()[list], "title")
}

#[tokio::test(flavor = "multi_thread")]
async fn only_what_needs_the_member_is_listed_first() {
    let app = TestApp::start().await;
    let (ada, marco) = (app.member("Ada").await, app.member("Marco").await);
    befriend(&marco, &ada, "Ada").await;
    app.member("Noor").await.post("/api/friends/request", json!({"name": "Ada"})).await.ok();
    let card = ada.get("/api/search/quick?q=cultivate").await.ok()["cards"][0].clone();
    ada.post("/api/collection/add", json!({"key": "k", "printing_id": card["id"]})).await.ok();
    ada.post("/api/collection/open", json!({"is_open": true})).await.ok();
    marco.post("/api/loans/ask", json!({"user_id": ada.id, "oracle_id": card["oracle_id"]})).await.ok();
    assert_eq!(
        titles(&ada, "needs").await,
        json!(["Marco would like to borrow from you", "Noor sent you a friend request"])
    );
    assert_eq!(titles(&marco, "needs").await, json!([]));

    let loan_id = ada.get("/api/loans/list").await.ok()[0]["loan_id"].clone();
    ada.post("/api/loans/set-status", json!({"loan_id": loan_id, "status": "lent"})).await.ok();
    let tomorrow = crate::base::Day::of(crate::platform::now()).next();
    for (due_on, needs) in [(29990101, json!([])), (tomorrow.0, json!(["1 × Cultivate · Borrowed from Ada"]))] {
        ada.post("/api/loans/set-due", json!({"loan_id": loan_id, "due_on": due_on})).await.ok();
        assert_eq!(titles(&marco, "needs").await, needs);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn lately_tells_each_member_only_what_they_may_see() {
    let app = TestApp::start().await;
    let (ada, friend, stranger) = (app.member("Ada").await, app.member("Marco").await, app.member("Noor").await);
    befriend(&friend, &ada, "Ada").await;
    ada.post("/api/members/choose", json!({"is_listed": false})).await.ok();
    for audience in ["private", "link", "friends", "club"] {
        let deck = ada.post("/api/decks/create", json!({"name": audience})).await.ok();
        ada.post("/api/decks/share", json!({"deck_id": deck["id"], "audience": audience})).await.ok();
    }
    let (club, friends) = ("Ada worked on the deck “club”", "Ada worked on the deck “friends”");
    assert_eq!(titles(&friend, "lately").await, json!([club, friends, "Noor joined the club", "Ada joined the club"]));
    assert_eq!(titles(&stranger, "lately").await, json!([club, "Marco joined the club"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_finished_night_names_who_came_first() {
    let app = TestApp::start().await;
    let (owner, ada) = (super::admin::owner(&app).await, app.member("Ada").await);
    for (title, wins, line) in
        [("Cup", [2, 0], "Zoé won the night “Cup”"), ("Tie", [1, 1], "First place at “Tie” was shared by")]
    {
        let hour_ago = crate::platform::now().minus_seconds(3600 - wins[1]);
        let starts_at = jiff::Timestamp::from_millisecond(hour_ago.0).unwrap().to_string();
        let night = owner
            .post("/api/nights/create", json!({"title": title, "starts_at": starts_at, "kind": "swiss"}))
            .await
            .ok();
        let night_id = &night["night_id"];
        let mut table = Vec::new();
        for name in ["Zoé", "Ivo"] {
            table.push(owner.post("/api/nights/add-player", json!({"night_id": night_id, "name": name})).await.ok()["player_id"].clone());
        }
        let paired =
            owner.post("/api/nights/pair", json!({"night_id": night_id, "round": 1, "tables": [table]})).await.ok();
        owner.post("/api/nights/result", json!({"table_id": paired["tables"][0]["table_id"], "wins": wins})).await.ok();
        assert!(!titles(&ada, "lately").await.to_string().contains(title));
        owner.post("/api/nights/set-status", json!({"night_id": night_id, "status": "finished"})).await.ok();
        assert!(titles(&ada, "lately").await.to_string().contains(line), "{line}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn many_requests_are_counted_after_the_first_few() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    for number in 0..7 {
        app.member(&format!("Fan {number}")).await.post("/api/friends/request", json!({"name": "Ada"})).await.ok();
    }
    assert_eq!(titles(&ada, "needs").await[5], "And 2 more");
}
