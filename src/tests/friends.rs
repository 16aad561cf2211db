use super::harness::{Client, TestApp};
use serde_json::{Value, json};

pub async fn befriend(asker: &Client, asked: &Client, name: &str) {
    asker.post("/api/friends/request", json!({ "name": name })).await.ok();
    asked.post("/api/friends/accept", json!({ "user_id": asker.id })).await.ok();
}

/// Friends, incoming and outgoing.
async fn counts(member: &Client) -> [usize; 3] {
    let lists = member.get("/api/friends").await.ok();
    ["friends", "incoming", "outgoing"].map(|list| lists[list].as_array().unwrap().len())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_request_is_declined_accepted_and_undone() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let zoe = app.member("Zoë").await;
    let by_name = json!({"name": " ZOË "});
    let of_ada = json!({"user_id": ada.id});
    let of_zoe = json!({"user_id": zoe.id});
    for (who, action, body, status, expected) in [
        (&ada, "request", &by_name, 200, [0, 0, 1]),
        (&ada, "request", &by_name, 200, [0, 0, 1]),
        (&ada, "accept", &of_zoe, 404, [0, 0, 1]),
        (&zoe, "decline", &of_ada, 200, [0, 0, 0]),
        (&zoe, "accept", &of_ada, 404, [0, 0, 0]),
        (&ada, "request", &by_name, 200, [0, 0, 1]),
        (&zoe, "accept", &of_ada, 200, [1, 0, 0]),
        (&zoe, "accept", &of_ada, 200, [1, 0, 0]),
        (&zoe, "decline", &of_ada, 200, [1, 0, 0]),
        (&zoe, "remove", &of_ada, 200, [0, 0, 0]),
        (&zoe, "request", &by_name, 400, [0, 0, 0]),
    ] {
        assert_eq!(who.post(&format!("/api/friends/{action}"), Value::clone(body)).await.status, status, "{action}");
        assert_eq!((counts(&ada).await, counts(&zoe).await), (expected, [expected[0], expected[2], 0]), "{action}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn two_who_ask_each_other_at_once_are_friends() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let zoe = app.member("Zoe").await;
    let ask = async |who: &Client, name| who.post("/api/friends/request", json!({ "name": name })).await.ok();
    tokio::join!(ask(&ada, "Zoe"), ask(&zoe, "Ada"));
    assert_eq!(ada.get("/api/friends").await.ok()["friends"], json!([{"user_id": zoe.id, "name": "Zoe"}]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_name_is_found_without_its_accents_unless_that_is_ambiguous() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let ask = async |name| ada.post("/api/friends/request", json!({"name": name})).await;
    app.member("Chloé").await;
    assert_eq!(ask("chloe").await.ok()["outgoing"][0]["name"], "Chloé");
    app.member("Chloë").await;
    assert!(ask("chloe").await.message().contains("Chloë, Chloé"));
    ask("chloë").await.ok();
    assert_eq!(counts(&ada).await, [0, 0, 2]);
}
