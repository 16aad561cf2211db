use super::{
    cards::with_samples,
    friends::befriend,
    harness::{Client, Reply, TestApp},
};
use serde_json::{Value, json};

/// Ada has one paper Fireball and a proxy, and is a friend of Marco and of Noor.
async fn club() -> (TestApp, [Client; 3], Value) {
    let app = with_samples().await;
    let [ada, marco, noor] = [app.member("Ada").await, app.member("Marco").await, app.member("Noor").await];
    befriend(&marco, &ada, "Ada").await;
    befriend(&noor, &ada, "Ada").await;
    ada.send("POST", "/api/collection/import", "Name,Proxy\nFireball,\nFireball,yes\nKird Ape,yes").await.ok();
    let card = ada.get("/api/collection/list").await.ok()["entries"][0]["card"]["oracle_id"].clone();
    (app, [ada, marco, noor], card)
}

async fn ask(borrower: &Client, lender: &Client, card: &Value) -> Reply {
    borrower.post("/api/loans/ask", json!({"user_id": lender.id, "oracle_id": card})).await
}

async fn loans(member: &Client) -> Value {
    member.get("/api/loans/list").await.ok()
}

async fn set(member: &Client, loan: &Value, status: &str) -> Reply {
    member.post("/api/loans/set-status", json!({"loan_id": loan["loan_id"], "status": status})).await
}

async fn total(member: &Client, query: &str) -> Value {
    member.get(&format!("/api/cards/search?q={query}")).await.ok()["total"].clone()
}

#[tokio::test(flavor = "multi_thread")]
async fn only_an_open_collection_is_seen_and_only_by_friends() {
    let (app, [ada, marco, _], card) = club().await;
    let stranger = app.member("Zoe").await;
    assert_eq!((total(&marco, "is:borrowable").await, ask(&marco, &ada, &card).await.status), (json!(0), 403));
    ada.post("/api/collection/open", json!({"is_open": true})).await.ok();
    for (viewer, owned, borrowable) in [(&ada, 1, 0), (&marco, 0, 1), (&stranger, 0, 0), (&app.guest(), 0, 0)] {
        assert_eq!([total(viewer, "is:owned").await, total(viewer, "c:r+is:borrowable").await], [owned, borrowable]);
    }
    assert_eq!(ask(&stranger, &ada, &card).await.status, 403);
    let deck = marco.send("POST", "/api/decks/import", "2 Fireball\n1 Kird Ape").await.ok()["id"].clone();
    let needs = marco.get(&format!("/api/decks/deck?deck_id={deck}")).await.ok()["needs"].clone();
    assert_eq!(
        json!([needs["missing"], needs["cost"]["cents"], needs["lacks"][1]["supply"]["offers"]]),
        json!([3, 300, []])
    );
    assert_eq!(
        needs["lacks"][0]["supply"]["offers"],
        json!([{"user_id": ada.id, "name": "Ada", "spare": 1, "asked": null, "has_declined": false}])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn one_copy_is_lent_once_and_nothing_erases_the_loan() {
    let (_app, [ada, marco, noor], card) = club().await;
    ada.post("/api/collection/open", json!({"is_open": true})).await.ok();
    for borrower in [&marco, &marco, &noor] {
        ask(borrower, &ada, &card).await.ok();
    }
    let asked = loans(&ada).await;
    assert_eq!(asked.as_array().unwrap().len(), 2);
    set(&noor, &asked[0], "lent").await.assert_refused(403, "other_side");
    let (one, other) = tokio::join!(set(&ada, &asked[0], "lent"), set(&ada, &asked[1], "lent"));
    assert_eq!(one.status + other.status, 200 + 409);
    let (lucky, unlucky, loan) =
        if one.status == 200 { (&noor, &marco, &asked[0]) } else { (&marco, &noor, &asked[1]) };
    assert_eq!(total(unlucky, "is:borrowable").await, 0);
    set(unlucky, &loans(unlucky).await[0], "withdrawn").await.ok();

    ada.send("POST", "/api/collection/import?mode=replace", "Name\nForest").await.ok();
    assert_eq!(loans(lucky).await[0]["status"], "lent");
    ada.post("/api/collection/undo-import", json!({})).await.ok();
    ada.post("/api/friends/remove", json!({"user_id": lucky.id})).await.ok();
    assert_eq!(json!([loans(lucky).await[0]["status"], loans(lucky).await[0]["other_name"]]), json!(["lent", "Ada"]));
    set(&ada, loan, "returned").await.ok();
    assert_eq!([total(lucky, "is:borrowable").await, total(unlucky, "is:borrowable").await], [0, 1]);
    assert_eq!(loans(lucky).await[0]["status"], "returned");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_return_is_undone_unless_the_copy_has_gone_to_another() {
    let (_app, [ada, marco, noor], card) = club().await;
    ada.post("/api/collection/open", json!({"is_open": true})).await.ok();
    ask(&marco, &ada, &card).await.ok();
    let loan = loans(&ada).await[0].clone();
    let undo = async |who: &Client| who.post("/api/loans/undo-return", json!({"loan_id": loan["loan_id"]})).await;
    set(&ada, &loan, "lent").await.ok();
    set(&ada, &loan, "returned").await.ok();
    undo(&marco).await.assert_refused(403, "other_side");
    undo(&ada).await.ok();
    assert_eq!(loans(&marco).await[0]["status"], "lent");
    set(&ada, &loan, "returned").await.ok();
    ask(&noor, &ada, &card).await.ok();
    set(&ada, &loans(&noor).await[0], "lent").await.ok();
    undo(&ada).await.assert_refused(409, "too_few_copies");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_ended_friendship_ends_its_requests_and_a_suspended_member_offers_nothing() {
    let (app, [ada, marco, noor], card) = club().await;
    ada.post("/api/collection/open", json!({"is_open": true})).await.ok();
    ask(&marco, &ada, &card).await.ok();
    ask(&noor, &ada, &card).await.ok();
    marco.post("/api/friends/remove", json!({"user_id": ada.id})).await.ok();
    assert_eq!([&loans(&marco).await[0]["status"], &loans(&noor).await[0]["status"]], ["withdrawn", "asked"]);
    assert_eq!(ada.get("/api/accounts/requests").await.ok(), json!({"friends": 0, "loans": 1, "night": null}));

    super::admin::owner(&app).await.post("/api/admin/suspend", json!({"member_id": ada.id, "on": true})).await.ok();
    assert_eq!((total(&noor, "is:borrowable").await, ask(&noor, &ada, &card).await.status), (json!(0), 403));
}
