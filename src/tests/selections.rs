//! Changes to many entries at once, and so to whole binders.

use super::{
    binders::{binders, import},
    cards::with_samples,
    decks::printing,
    harness::{Client, Reply, execute, pluck},
};
use crate::platform::{db::sql, random_token};
use serde_json::{Value, json};

async fn change(member: &Client, found: Value, change: Value) -> Reply {
    member.post("/api/collection/change-many", json!({"selection": {"found": found}, "change": change})).await
}

async fn undo(member: &Client) -> Value {
    member.post("/api/collection/undo-last", json!({"key": random_token()})).await.ok()["message"].clone()
}

async fn export(member: &Client) -> String {
    member.get("/api/collection/export").await.text
}

async fn ids(member: &Client) -> Value {
    pluck(&member.get("/api/collection/list").await.ok()["entries"], "id")
}

const FILE: &str = "Binder,Name,Qty\nRed,Fireball,3\nRed,Kird Ape,1\nRed,Mystery,1\nBlue,Fireball,2\nBlue,Forest,4";

#[tokio::test(flavor = "multi_thread")]
async fn a_binder_is_renamed_merged_marked_and_emptied_and_each_is_undone() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    import(&ada, "", FILE).await;
    let before = (export(&ada).await, ids(&ada).await);
    for (edit, after, line) in [
        (json!({"binder": "=Rouge"}), "=Rouge 4 paper, Blue 6 paper", "\"paper\",\"\",\"\",\"\",\"\",\"'=Rouge\""),
        (json!({"binder": "RED"}), "Blue 6 paper, RED 4 paper", "\"RED\""),
        (json!({"binder": " blue"}), "Blue 10 paper", "\"Blue\""),
        (json!({"kind": "proxy"}), "Blue 6 paper, Red 4 proxy", "\"proxy\""),
        (json!({"binder": ""}), "4 paper, Blue 6 paper", "\"paper\",\"\",\"\",\"\",\"\",\"\""),
    ] {
        assert!(change(&ada, json!({"binder": "Red"}), edit.clone()).await.ok()["change_id"].is_i64());
        assert_eq!(binders(&ada).await, after);
        assert!(export(&ada).await.lines().last().unwrap().contains(line), "the unmatched line follows {edit}");
        assert_eq!(change(&ada, json!({"binder": "Red"}), edit).await.ok()["change_id"], Value::Null);
        assert_eq!(undo(&ada).await, "Undone: the change to 4 cards.");
        assert_eq!((export(&ada).await, ids(&ada).await), before);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_import_is_undone_wherever_its_cards_have_gone() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    import(&ada, "", "Binder,Name,Qty\nBox,Fireball,7").await;
    import(&ada, "", FILE).await;
    for (from, to) in [("Red", "Blue"), ("Blue", "Red"), ("Red", "Box")] {
        change(&ada, json!({"binder": from}), json!({"binder": to})).await.ok();
    }
    assert_eq!(binders(&ada).await, "Box 17 paper");
    ada.post("/api/collection/undo-import", json!({})).await.ok();
    assert_eq!((binders(&ada).await.as_str(), export(&ada).await.lines().count()), ("Box 7 paper", 2));
}

#[tokio::test(flavor = "multi_thread")]
async fn some_copies_move_and_paper_cards_take_their_binders_kind() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    import(&ada, "binder=Blue&mark=kept", FILE).await;
    let entry = ada.get("/api/collection/list?binder=Red").await.ok()["entries"][0]["id"].clone();
    for _retry in 0..2 {
        ada.post("/api/collection/change", json!({"key": "k", "entry_id": entry, "binder": "blue", "only": 2}))
            .await
            .ok();
        assert_eq!(binders(&ada).await, "Blue 8 kept, Red 2 paper");
    }
    undo(&ada).await;
    assert_eq!(binders(&ada).await, "Blue 6 kept, Red 4 paper");
    let forest = printing("Forest", "tst", "en");
    ada.post("/api/collection/add", json!({"key": "add", "printing_id": forest, "binder": "Blue"})).await.ok();
    assert_eq!(binders(&ada).await, "Blue 7 kept, Red 4 paper");
    let proxy = json!({"key": "proxy", "printing_id": forest, "binder": "Blue", "kind": "proxy"});
    ada.post("/api/collection/add", proxy).await.ok();
    import(&ada, "", "Binder,Name\nBLUE,Kird Ape\nProxies,Kird Ape").await;
    change(&ada, json!({"binder": "Red"}), json!({"binder": "proxies"})).await.ok();
    assert_eq!(binders(&ada).await, "BLUE 1 kept, Blue 8 kept, Proxies 5 proxy");
}

#[tokio::test(flavor = "multi_thread")]
async fn undoing_a_move_brings_back_only_the_copies_that_are_left() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    import(&ada, "", "Binder,Name,Qty\nRed,Fireball,4\nRed,Kird Ape,2").await;
    let moved = change(&ada, json!({}), json!({"binder": "Blue"})).await.ok();
    let ids = ids(&ada).await;
    ada.post("/api/collection/change", json!({"key": "k", "entry_id": ids[0], "quantity": {"by": -1}})).await.ok();
    ada.post("/api/collection/remove", json!({"entry_id": ids[1]})).await.ok();
    ada.post("/api/collection/undo", moved).await.ok();
    assert_eq!(binders(&ada).await, "Red 3 paper");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_change_names_its_cause_and_changes_nothing() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    import(&ada, "", "Binder,Name,Qty\nRed,Kird Ape,1\nRed,Forest,999999\nBlue,Forest,1").await;
    let before = export(&ada).await;
    for (edit, words) in [
        (json!({"binder": "Blue"}), "between 1 and 999,999"),
        (json!({"binder": "a".repeat(61)}), "60 characters"),
        (json!({"purchase_price": "1,234"}), "“1,234” is not a price"),
        (json!({"purchase_price": "=3"}), "is not a price"),
        (json!({"note": "a".repeat(2001)}), "2,000 characters"),
        (json!({"quantity": 3}), "quantity"),
    ] {
        let reply = change(&ada, json!({"binder": "Red"}), edit).await;
        assert!(reply.status == 400 && reply.message().contains(words), "{}", reply.text);
    }
    // A misspelt filter must not stand for the whole collection.
    assert_eq!(
        ada.post("/api/collection/remove-many", json!({"selection": {"found": {"query": "ape"}}})).await.status,
        400
    );
    let stale = json!({"selection": {"found": {"q": "forest"}}, "total": 1});
    ada.post("/api/collection/remove-many", stale).await.assert_refused(409, "changed_meanwhile");
    assert_eq!(export(&ada).await, before);
}

/// More entries than one transaction takes.
fn large_file() -> String {
    (0..1200).fold("Binder,Name,Qty,Note\n".to_owned(), |file, note| file + &format!("Red,Forest,2,{note}\n"))
}

#[tokio::test(flavor = "multi_thread")]
async fn all_that_a_search_finds_is_changed_or_removed_and_comes_back() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    import(&ada, "", &(large_file() + "Red,Fireball,1,")).await;
    let before = export(&ada).await;
    change(&ada, json!({"q": "t:land"}), json!({"note": "", "condition": "LP", "purchase_price": "0,5"})).await.ok();
    let page = ada.get("/api/collection/list?q=forest").await.ok();
    let only = &page["entries"][0];
    assert_eq!(json!([page["total"], only["quantity"], only["annotations"]["paid_cents"]]), json!([1, 2400, 50]));
    undo(&ada).await;
    assert_eq!(export(&ada).await, before);

    ada.post("/api/collection/remove-many", json!({"selection": {"found": {"q": "t:land"}}, "total": 1200})).await.ok();
    assert_eq!(binders(&ada).await, "Red 1 paper");
    assert_eq!(undo(&ada).await, "Undone: removing 2,400 cards.");
    assert_eq!(export(&ada).await, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_large_move_that_fails_half_way_is_never_seen_and_leaves_nothing() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    import(&ada, "", &large_file()).await;
    import(&ada, "", "Binder,Name,Qty\nRed,Fireball,999999\nBlue,Fireball,1").await;
    let before = export(&ada).await;
    assert_eq!(change(&ada, json!({"binder": "Red"}), json!({"binder": "Blue"})).await.status, 400);
    assert_eq!(export(&ada).await, before);
    execute(&app.platform.db, sql("UPDATE collection_changes SET touched_at = 1")).await;
    import(&ada, "", &large_file()).await;
    let forests = ada.get("/api/collection/list?q=forest").await.ok();
    assert_eq!(json!([forests["total"], forests["quantity"]]), json!([1200, 4800]));
}
