//! Built decks, and borrowing for a whole deck.

use super::{
    binders::import,
    cards::with_samples,
    harness::{Client, Reply, TestApp, pluck},
};
use crate::platform::random_token;
use futures_util::future::join_all;
use serde_json::{Value, json};

async fn lender(app: &TestApp, name: &str, rows: &str) -> Client {
    let member = app.member(name).await;
    import(&member, "", &format!("Qty,Name,Binder,Kind\n{rows}")).await;
    member.post("/api/collection/open", json!({"is_open": true, "audience": "club"})).await.ok();
    member
}

async fn deck(member: &Client, name: &str, list: &str) -> Value {
    member.send("POST", &format!("/api/decks/import?name={name}"), list.to_owned()).await.ok()["id"].clone()
}

async fn build(member: &Client, deck: &Value, is_built: bool) {
    member.post("/api/decks/describe", json!({"deck_id": deck, "is_built": is_built})).await.ok();
}

async fn ask(member: &Client, deck: &Value, key: &str) -> Vec<String> {
    let reply = member.post("/api/loans/ask-for-deck", json!({"deck_id": deck, "key": key})).await.ok();
    let describe = |card: &Value| format!("{} {}", card["name"].as_str().unwrap(), card["quantity"]);
    reply["asked"].as_array().unwrap().iter().map(describe).collect()
}

async fn loans(member: &Client) -> Value {
    member.get("/api/loans/list").await.ok()
}

async fn set_all(member: &Client, status: &str) -> Reply {
    let ids = pluck(&loans(member).await, "loan_id");
    member.post("/api/loans/set-status", json!({"loan_ids": ids, "status": status})).await
}

async fn borrowable(member: &Client) -> Value {
    member.get("/api/cards/search?q=is:borrowable").await.ok()["total"].clone()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_built_decks_copies_are_in_use_until_it_is_taken_apart() {
    let app = with_samples().await;
    let [ada, marco] = [lender(&app, "Ada", "1,Sol Ring,,").await, app.member("Marco").await];
    let [atraxa, other] = [deck(&ada, "Atraxa", "1 Sol Ring").await, deck(&ada, "Other", "1 Sol Ring").await];
    let load = async |deck: &Value| ada.get(&format!("/api/decks/deck?deck_id={deck}")).await.ok();
    let shortages = async || pluck(&ada.get("/api/collection/shortages").await.ok(), "name");
    assert_eq!(borrowable(&marco).await, 1);

    build(&ada, &atraxa, true).await;
    assert_eq!([borrowable(&marco).await, shortages().await], [json!(0), json!([])]);
    assert_eq!(load(&atraxa).await["entries"][0]["availability"], "owned");
    assert_eq!(load(&other).await["entries"][0]["availability"], "in_use");
    assert!(ada.page(&format!("/decks/{other}")).await.text.contains("In your Atraxa deck"));
    let card = load(&other).await["entries"][0]["card"]["oracle_id"].clone();
    marco
        .post("/api/loans/ask", json!({"user_id": ada.id, "oracle_id": card}))
        .await
        .assert_refused(409, "too_few_copies");
    let copy = ada.post("/api/decks/copy", json!({"deck_id": atraxa})).await.ok()["id"].clone();
    assert_eq!(load(&copy).await["summary"]["is_built"], false);

    build(&ada, &other, true).await;
    assert_eq!(shortages().await, json!(["Sol Ring"]));
    let undone = ada.post("/api/decks/undo", json!({"key": "undo", "deck_id": other})).await.ok();
    assert_eq!([&undone["message"], &shortages().await], [&json!("Undone: marking it as built."), &json!([])]);

    let entry = load(&atraxa).await["entries"][0]["id"].clone();
    for (zone, spare) in [("maybe", 1), ("sideboard", 0)] {
        ada.post("/api/decks/change", json!({"key": zone, "deck_id": atraxa, "entry_id": entry, "zone": zone}))
            .await
            .ok();
        assert_eq!(borrowable(&marco).await, spare, "{zone}");
    }
    ada.post("/api/decks/delete", json!({"deck_id": atraxa})).await.ok();
    assert_eq!(borrowable(&marco).await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_pull_list_says_where_each_copy_is() {
    let app = with_samples().await;
    let rows = "2,Fireball,Red,\n4,Fireball,Attic,\n1,Kird Ape,Red,\n1,Sol Ring,Deck box,kept\n1,Forest,Lands,proxy\n1,Forest,Wishes,wishlist";
    let ada = lender(&app, "Ada", rows).await;
    let marco = lender(&app, "Marco", "1,Aether Vial,,").await;
    build(&ada, &deck(&ada, "Atraxa", "1 Sol Ring").await, true).await;
    let list = "3 Fireball\n1 Kird Ape\n1 Sol Ring\n1 Aether Vial\n3 Forest\n\nMaybeboard\n1 Grizzly Bears";
    let wanted = deck(&ada, "Burn", list).await;
    ask(&ada, &wanted, "k").await;
    set_all(&marco, "lent").await.ok();
    let groups = ada.get(&format!("/api/decks/pull-list?deck_id={wanted}")).await.ok();
    let group =
        |group: &Value| json!([group["source"], pluck(&group["cards"], "quantity"), pluck(&group["cards"], "name")]);
    assert_eq!(
        Value::from_iter(groups.as_array().unwrap().iter().map(group)),
        json!([
            [{"binder": "Attic"}, [1], ["Fireball"]],
            [{"binder": "Lands"}, [1], ["Forest"]],
            [{"binder": "Red"}, [2, 1], ["Fireball", "Kird Ape"]],
            ["borrowed", [1], ["Aether Vial"]],
            [{"deck": "Atraxa"}, [1], ["Sol Ring"]],
            ["missing", [2], ["Forest"]],
        ])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn one_request_asks_the_fewest_lenders_and_is_answered_and_returned_whole() {
    let app = with_samples().await;
    let ada = lender(&app, "Ada", "1,Forest,,").await;
    let _most = lender(&app, "Bob", "1,Fireball,,\n1,Kird Ape,,\n1,Sol Ring,,\n1,Forest,,").await;
    let marco = lender(&app, "Marco", "1,Fireball,Red,\n1,Kird Ape,Box,\n1,Aether Vial,Red,").await;
    let noor = lender(&app, "Noor", "1,Sol Ring,,\n9,Forest,,\n1,Cultivate,,kept").await;
    let wanted = deck(&ada, "All", "1 Fireball\n1 Kird Ape\n1 Aether Vial\n1 Sol Ring\n3 Forest\n1 Cultivate").await;
    for _retry in 0..2 {
        assert_eq!(ask(&ada, &wanted, "k").await, ["Marco 1", "Marco 1", "Marco 1", "Noor 2", "Noor 1"]);
    }
    assert_eq!(ask(&ada, &wanted, "another").await, [""; 0]);
    assert_eq!(marco.get("/api/accounts/requests").await.ok()["loans"], 1);
    assert_eq!(pluck(&loans(&marco).await, "binders"), json!([["Box"], ["Red"], ["Red"]]));
    assert!(!loans(&ada).await.to_string().contains("Red"));

    let taken = deck(&marco, "Taken", "1 Kird Ape").await;
    build(&marco, &taken, true).await;
    let refusal = set_all(&marco, "lent").await;
    assert!(refusal.status == 409 && refusal.message().contains("Kird Ape"), "{}", refusal.text);
    assert_eq!(pluck(&loans(&marco).await, "status"), json!(["asked", "asked", "asked"]));
    build(&marco, &taken, false).await;

    let missing = async || ada.get(&format!("/api/decks/shopping-list?deck_id={wanted}")).await.text;
    for member in [&marco, &noor] {
        set_all(member, "lent").await.ok();
    }
    assert_eq!(missing().await, "1 Cultivate\n");
    set_all(&noor, "returned").await.ok();
    assert_eq!(missing().await.lines().count(), 3);
    let ids = pluck(&loans(&noor).await, "loan_id");
    noor.post("/api/loans/undo-return", json!({"loan_ids": ids})).await.ok();
    assert_eq!(missing().await, "1 Cultivate\n");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_spare_copy_is_never_promised_twice() {
    let app = with_samples().await;
    let other_node = app.second_node().await;
    let ada = lender(&app, "Ada", "3,Fireball,,\n5,Fireball,,kept").await;
    let mut borrowers = Vec::new();
    for number in 0..8 {
        let member = [&app, &other_node][number % 2].member(&format!("Borrower {number}")).await;
        borrowers.push((deck(&member, "Burn", "1 Fireball").await, member));
    }
    let twice = borrowers.iter().chain(&borrowers);
    let asked = join_all(twice.map(|(deck, member)| async { ask(member, deck, &random_token()).await })).await;
    assert_eq!(asked.concat(), ["Ada 1"; 3]);
    let mut names = pluck(&loans(&ada).await, "other_name").as_array().unwrap().clone();
    names.sort_by_key(Value::to_string);
    names.dedup();
    assert_eq!(names.len(), 3);

    // Anyone may still join the queue for one card, and the lender then chooses.
    let card = loans(&ada).await[0]["oracle_id"].clone();
    for (_, member) in &borrowers {
        member.post("/api/loans/ask", json!({"user_id": ada.id, "oracle_id": card})).await.ok();
    }
    let waiting = pluck(&loans(&ada).await, "loan_id");
    let lend = |id: &Value| ada.post("/api/loans/set-status", json!({"loan_id": id, "status": "lent"}));
    let mut statuses: Vec<u16> =
        join_all(waiting.as_array().unwrap().iter().map(lend)).await.iter().map(|reply| reply.status).collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 200, 200, 409, 409, 409, 409, 409]);
}

#[tokio::test(flavor = "multi_thread")]
async fn one_who_has_declined_is_passed_over() {
    let app = with_samples().await;
    let lenders = [lender(&app, "Bob", "1,Fireball,,").await, lender(&app, "Noor", "1,Fireball,,").await];
    let ada = app.member("Ada").await;
    let wanted = deck(&ada, "Burn", "1 Fireball").await;
    for (lender, asked) in lenders.iter().zip(["Bob 1", "Noor 1"]) {
        assert_eq!(ask(&ada, &wanted, &random_token()).await, [asked]);
        set_all(lender, "declined").await.ok();
    }
    assert_eq!(ask(&ada, &wanted, &random_token()).await, [""; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_returns_of_one_copy_are_not_both_undone() {
    let app = with_samples().await;
    let ada = lender(&app, "Ada", "1,Fireball,,").await;
    for name in ["Marco", "Noor"] {
        let member = app.member(name).await;
        ask(&member, &deck(&member, "Burn", "1 Fireball").await, "k").await;
        // A club's request does not hang on a friendship.
        member.post("/api/friends/request", json!({"name": "Ada"})).await.ok();
        member.post("/api/friends/remove", json!({"user_id": ada.id})).await.ok();
        let loan = loans(&member).await[0]["loan_id"].clone();
        for status in ["lent", "returned"] {
            ada.post("/api/loans/set-status", json!({"loan_id": loan, "status": status})).await.ok();
        }
    }
    let both = json!({"loan_ids": pluck(&loans(&ada).await, "loan_id")});
    ada.post("/api/loans/undo-return", both).await.assert_refused(409, "too_few_copies");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_pull_list_passes_over_a_copy_that_is_lent() {
    let app = with_samples().await;
    let ada = lender(&app, "Ada", "1,Fireball,Big,\n1,Forest,Big,\n1,Fireball,Safe,kept").await;
    let marco = app.member("Marco").await;
    ask(&marco, &deck(&marco, "Burn", "1 Fireball").await, "k").await;
    set_all(&ada, "lent").await.ok();
    let own = deck(&ada, "Burn", "1 Fireball\n1 Forest").await;
    let groups = ada.get(&format!("/api/decks/pull-list?deck_id={own}")).await.ok();
    assert_eq!(json!([groups[1]["source"], groups[1]["cards"][0]["name"]]), json!([{"binder": "Safe"}, "Fireball"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_late_loan_shows_on_both_dashboards() {
    let app = with_samples().await;
    let [ada, marco] = [lender(&app, "Ada", "1,Fireball,Red,").await, app.member("Marco").await];
    ask(&marco, &deck(&marco, "Burn", "1 Fireball").await, "k").await;
    let loan = loans(&ada).await[0].clone();
    let set_due = async |member: &Client, day: Value| {
        member.post("/api/loans/set-due", json!({"loan_id": loan["loan_id"], "due_on": day})).await
    };
    set_due(&marco, json!(29990101)).await.assert_refused(403, "other_side");
    assert_eq!(set_due(&ada, json!(20270231)).await.status, 400);
    set_due(&ada, json!(20200301)).await.ok();
    assert_eq!(loans(&marco).await[0]["is_late"], false);
    set_all(&ada, "lent").await.ok();
    for member in [&ada, &marco] {
        assert!(member.page("/dashboard").await.text.contains("Late: due on 1 March 2020"));
    }
    let own =
        ada.get(&format!("/api/collection/whereabouts?oracle_id={}", loan["oracle_id"].as_str().unwrap())).await.ok();
    assert_eq!(json!([own["places"][0]["binder"], own["loans"][0]["other_name"]]), json!(["Red", "Marco"]));

    for day in [json!(29990101), Value::Null] {
        set_due(&ada, day).await.ok();
        assert!(!marco.page("/dashboard").await.text.contains("Late:"));
    }
}
