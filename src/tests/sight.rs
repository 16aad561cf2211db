//! What a guest, a stranger, a member, a friend and the owner each see of what the owner has opened to an audience.

use super::{
    cards::with_samples,
    friends::befriend,
    harness::{Client, TestApp},
    routes::SECRET,
};
use serde_json::{Value, json};

#[derive(Clone, Copy)]
enum Seen {
    /// By the audience, and by the owner.
    Shared,
    /// By the audience alone: the owner does not borrow from herself.
    Offered,
    Private,
}

/// What the owner opens, a route, and words that its reply has only for those who see it.
#[rustfmt::skip]
const ROWS: &[(&str, &str, &str, Seen)] = &[
    ("deck", "/api/decks/deck?deck_id=DECK", "Shared deck", Seen::Shared),
    ("deck", "/decks/DECK", "Shared deck", Seen::Shared),
    ("deck", "/api/decks/export?deck_id=DECK", "Kird Ape", Seen::Shared),
    ("deck", "/api/decks/pull-list?deck_id=DECK", "Kird Ape", Seen::Shared),
    ("deck", "/api/decks/gallery?of_others=true", "Shared deck", Seen::Offered),
    ("lending", "/api/cards/search?q=is:borrowable", "Fireball", Seen::Offered),
    ("lending", "/api/collection/supply?cards=CARD", "\"Ada\"", Seen::Offered),
    ("lending", "/api/collection/whereabouts?oracle_id=CARD", "\"Ada\"", Seen::Offered),
    ("lending", "/api/collection/wishes", "\"name\":\"Ada\"", Seen::Offered),
    ("lending", "/api/cards/search?q=is:borrowable", "Grizzly Bears", Seen::Private),
    ("lending", "/api/cards/search?q=is:borrowable", "Aether Vial", Seen::Private),
    ("wishlist", "/api/collection/wishes", "[\"Ada\",3]", Seen::Offered),
    ("record", "/api/members/profile?user_id=MEMBER", "\"wins\"", Seen::Shared),
    ("record", "/members/MEMBER", "Battle record<", Seen::Shared),
    ("bests", "/api/members/profile?user_id=MEMBER", "\"bests\":[", Seen::Shared),
];

async fn open(ada: &Client, deck: &Value, what: &str, audience: &str) {
    let (route, body) = match what {
        "deck" => ("decks/share", json!({"deck_id": deck, "audience": audience})),
        "lending" => ("collection/open", json!({"is_open": true, "audience": audience})),
        "wishlist" => ("collection/share-wishlist", json!({"audience": audience})),
        _ => ("members/choose", json!({what: audience})),
    };
    ada.post(&format!("/api/{route}"), body).await.ok();
}

/// A stranger has no tie with Ada, and a member has asked to be her friend. Each wishes for her spare Fireball, and
/// lends to the club the Forest that she wishes for.
async fn viewers(app: &TestApp, ada: &Client) -> [Client; 5] {
    let others = [app.member("Stranger").await, app.member("Member").await, app.member("Friend").await];
    for other in &others {
        other.send("POST", "/api/collection/import", "Name,Kind\nFireball,wishlist\nForest,").await.ok();
        other.post("/api/collection/open", json!({"is_open": true, "audience": "club"})).await.ok();
    }
    let [stranger, member, friend] = others;
    member.post("/api/friends/request", json!({"name": "Ada"})).await.ok();
    befriend(&friend, ada, "Ada").await;
    [app.guest(), stranger, member, friend, ada.clone()]
}

#[tokio::test(flavor = "multi_thread")]
async fn each_audience_sees_what_is_open_to_it_and_never_a_binder() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let file = format!(
        "Name,Qty,Kind,Binder,Note\nFireball,1,,{SECRET},{SECRET}\nAether Vial,1,kept,{SECRET},\nGrizzly Bears,1,,,\nForest,3,wishlist,,"
    );
    ada.send("POST", "/api/collection/import", file).await.ok();
    let built = ada.send("POST", &format!("/api/decks/import?name={SECRET}"), "1 Grizzly Bears").await.ok();
    ada.post("/api/decks/describe", json!({"deck_id": built["id"], "is_built": true})).await.ok();
    let deck =
        ada.send("POST", "/api/decks/import?name=Shared+deck", "1 Kird Ape\n1 Fireball").await.ok()["id"].clone();
    let card = ada.get("/api/search/quick?q=fireball").await.ok()["cards"][0]["oracle_id"].clone();
    let viewers = viewers(&app, &ada).await;

    for &(what, route, words, seen) in ROWS {
        let route = route.replace("DECK", &deck.to_string()).replace("MEMBER", &ada.id.to_string());
        let route = route.replace("CARD", card.as_str().unwrap());
        for (audience, club, friends) in [("club", true, true), ("friends", false, true), ("private", false, false)] {
            open(&ada, &deck, what, audience).await;
            let mut found = Vec::new();
            for viewer in &viewers {
                let reply = viewer.get(&route).await.text;
                assert!(viewer.id == ada.id || !reply.contains(SECRET), "{route} shows a secret: {reply}");
                found.push(reply.contains(words));
            }
            let expected = match seen {
                Seen::Shared => [false, club, club, friends, true],
                Seen::Offered => [false, club, club, friends, false],
                Seen::Private => [false; 5],
            };
            assert_eq!(found, expected, "{route}, with the {what} open to {audience}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn only_the_audience_may_ask_and_a_wish_shows_only_to_one_who_lends() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    ada.send("POST", "/api/collection/import", "Name,Kind\nFireball,\nForest,wishlist").await.ok();
    let card = ada.get("/api/search/quick?q=fireball").await.ok()["cards"][0]["oracle_id"].clone();
    let viewers = viewers(&app, &ada).await;
    for (choice, expected) in [
        (json!({"is_open": false, "audience": "club"}), [401, 403, 403, 403, 403]),
        (json!({"is_open": true, "audience": "club"}), [401, 200, 200, 200, 403]),
        (json!({"is_open": true}), [401, 403, 403, 200, 403]),
    ] {
        ada.post("/api/collection/open", choice.clone()).await.ok();
        for (viewer, status) in viewers.iter().zip(expected) {
            let reply = viewer.post("/api/loans/ask", json!({"user_id": ada.id, "oracle_id": card})).await;
            assert_eq!(reply.status, status, "{choice}");
        }
    }
    open(&ada, &Value::Null, "wishlist", "club").await;
    for (audience, wanted) in [("club", 1), ("friends", 0)] {
        open(&viewers[1], &Value::Null, "lending", audience).await;
        assert_eq!(viewers[1].get("/api/collection/wishes").await.ok()["wanted"].as_array().unwrap().len(), wanted);
    }
}
