//! What a member's file said is kept, whatever the catalogue knows.

use super::{
    cards::with_samples,
    decks::import_without,
    harness::{Client, eventually, execute},
    imports::import,
};
use crate::platform::db::sql;
use serde_json::{Value, json};

async fn entries(member: &Client, query: &str) -> Value {
    member.get(&format!("/api/collection/list?{query}")).await.ok()["entries"].clone()
}

fn printing_of(entry: &Value) -> Value {
    let card = &entry["card"];
    json!([entry["id"], card["set"], card["number"], card["standing"], card["price"]])
}

#[tokio::test(flavor = "multi_thread")]
async fn an_unlisted_printing_is_kept_exported_and_completed() {
    let mut app = with_samples().await;
    let ada = app.member("Ada").await;
    import_without(&mut app, &["Core Set 2021"]).await;
    import(&ada, "", "Count,Name,Edition,Collector Number\n2,Cultivate,m21,1\n1,Cultivate,m11,313").await.ok();
    let entry = entries(&ada, "q=e:m21").await[0].clone();
    assert_eq!(
        printing_of(&entry),
        json!([entry["id"], "m21", "1", "printing_unlisted", {"cents": 40, "approximate": true}])
    );
    let whole = ada.get("/api/collection/list?q=t:sorcery").await.ok();
    assert_eq!(whole["value"], json!({"cents": 120, "approximate": true, "unpriced": 0}));
    assert_eq!(entries(&ada, "q=e:m11").await[0]["card"]["number"], "313");

    let export = ada.get("/api/collection/export").await.text;
    assert!(export.contains(r#""2","Cultivate","m21","Near Mint","English","","1","False","paper","","#), "{export}");
    assert_eq!(import(&ada, "mode=replace&dry_run=true", &export).await.ok()["removed_lines"], 0);

    import_without(&mut app, &[]).await;
    let completed = json!([entry["id"], "m21", "1", "listed", {"cents": 55, "approximate": false}]);
    eventually(async || printing_of(&entries(&ada, "q=e:m21").await[0]) == completed).await;
    ada.post("/api/collection/undo-import", json!({})).await.ok();
    assert_eq!(entries(&ada, "").await, json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deck_keeps_its_printings_and_foils_even_beside_a_damaged_one() {
    let mut app = with_samples().await;
    let ada = app.member("Ada").await;
    import_without(&mut app, &["Core Set 2021"]).await;
    ada.send("POST", "/api/decks/import", "1 Nothing").await.ok();
    execute(&app.platform.db, sql("UPDATE deck_strays SET line = '{'")).await;
    let list = "Deck\n1 Cultivate (M11) 1 *F*\n2 Cultivate (M21) 1\n";
    let id = ada.send("POST", "/api/decks/import", list).await.ok()["id"].clone();
    let load = async || ada.get(&format!("/api/decks/deck?deck_id={id}")).await.ok();
    let deck = load().await;
    assert_eq!(deck["cost"], json!({"cents": 280, "approximate": true, "unpriced": 0}));
    assert_eq!(ada.get(&format!("/api/decks/export?deck_id={id}&format=text")).await.text, list);

    let entry = &deck["entries"][1]["id"];
    ada.post("/api/decks/change", json!({"key": "a", "deck_id": id, "entry_id": entry, "quantity": {"by": 1}}))
        .await
        .ok();
    import_without(&mut app, &[]).await;
    eventually(async || load().await["entries"][1]["card"]["standing"] == "listed").await;
    ada.post("/api/decks/undo", json!({"key": "b", "deck_id": id})).await.ok();
    let undone = &load().await["entries"][1];
    assert_eq!(json!([undone["id"], undone["quantity"], undone["card"]["set"]]), json!([entry, 2, "m21"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn binders_and_prices_keep_copies_apart() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let file = "Name,Binder Name,Purchase price,Purchase price currency,Notes\nForest,=Red,1.25,EUR,\nForest,Blue,3,USD,Signed";
    import(&ada, "", file).await.ok();
    let export = ada.get("/api/collection/export").await.text;
    assert!(
        export.contains(r#""'=Red","1.25","EUR","""#) && export.contains(r#""Blue","3.00","USD","Signed""#),
        "{export}"
    );
    assert!(ada.page("/collection").await.text.contains("Blue · paid $3.00 · Signed"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_token_never_counts_as_the_card_of_its_name() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let report = import(&ada, "", "Name,Set code,Number\nKird Ape,tblb,20\nFireball Token,tst,").await.ok();
    assert_eq!(report["unmatched"][0]["text"], "Fireball Token (TST)");
    let token = &entries(&ada, "q=kird").await[0];
    assert_eq!(printing_of(token), json!([token["id"], "tblb", "20", "card_unlisted", null]));
    assert_eq!(ada.get("/api/cards/search?q=is:owned").await.ok()["total"], 0);
}
