use super::{
    cards::with_samples,
    decks::{import_without, printing},
    harness::{Client, Reply, pluck},
};
use crate::platform::random_token;
use futures_util::future::join_all;
use serde_json::{Value, json};

/// With a new key, unless `body` has one.
async fn send(member: &Client, action: &str, mut body: Value) -> Reply {
    body.as_object_mut().unwrap().entry("key").or_insert(random_token().into());
    member.post(&format!("/api/collection/{action}"), body).await
}

async fn list(member: &Client, query: &str) -> Value {
    member.get(&format!("/api/collection/list?{query}")).await.ok()
}

pub async fn lines(member: &Client, query: &str) -> Vec<String> {
    let line = |entry: &Value| {
        let parts =
            [&entry["quantity"], &entry["card"]["name"], &entry["condition"], &entry["language"], &entry["finish"]];
        parts.map(Value::to_string).join(" ").replace('"', "")
    };
    list(member, query).await["entries"].as_array().unwrap().iter().map(line).collect()
}

async fn first_id(member: &Client) -> Value {
    list(member, "").await["entries"][0]["id"].clone()
}

#[tokio::test(flavor = "multi_thread")]
async fn copies_that_differ_are_apart_and_merge_once_alike() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let forest = printing("Forest", "tst", "en");
    send(&ada, "add", json!({"printing_id": forest})).await.ok();
    send(&ada, "add", json!({"printing_id": forest, "quantity": 2, "condition": "LP"})).await.ok();
    send(&ada, "add", json!({"printing_id": forest, "quantity": 4, "language": "ja", "finish": "foil"})).await.ok();
    assert_eq!(lines(&ada, "").await, ["1 Forest NM en nonfoil", "2 Forest LP en nonfoil", "4 Forest NM ja foil"]);
    let entry = first_id(&ada).await;
    for _retry in 0..2 {
        send(&ada, "change", json!({"key": "wear", "entry_id": entry, "condition": "LP"})).await.ok();
        assert_eq!(lines(&ada, "").await, ["3 Forest LP en nonfoil", "4 Forest NM ja foil"]);
    }
    let card = list(&ada, "").await["entries"][0]["card"]["oracle_id"].as_str().unwrap().to_owned();
    assert_eq!(ada.get(&format!("/api/collection/owned?cards={card}")).await.ok(), json!([[card, 7]]));

    send(&app.member("Bob").await, "remove", json!({"entry_id": entry})).await.ok();
    assert_eq!(list(&ada, "").await["quantity"], 7);
    send(&ada, "remove", json!({"entry_id": entry})).await.ok();
    assert_eq!(lines(&ada, "").await, ["4 Forest NM ja foil"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn writes_at_once_all_count_and_their_retries_do_not() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let forest = printing("Forest", "tst", "en");
    let adds =
        (0..16).map(|turn| send(&ada, "add", json!({"key": format!("add-{}", turn % 8), "printing_id": forest})));
    assert!(join_all(adds).await.iter().all(|reply| reply.status == 200));
    let entry = first_id(&ada).await;
    let edits = [
        json!({"entry_id": entry, "quantity": {"by": -1}}),
        json!({"entry_id": entry, "condition": "HP"}),
        json!({"entry_id": entry, "finish": "etched"}),
    ];
    assert!(join_all(edits.map(|edit| send(&ada, "change", edit))).await.iter().all(|reply| reply.status == 200));
    assert_eq!(lines(&ada, "").await, ["7 Forest HP en etched"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_list_is_narrowed_and_sorted_in_either_language() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    for name in ["Wall of Fire", "Fireball", "Fire // Ice", "Kird Ape", "Grizzly Bears"] {
        send(&ada, "add", json!({"printing_id": printing(name, "tst", "en")})).await.ok();
    }
    for (typed, total) in [("", 5), ("FIRE", 3), ("beringei", 1), ("fire+wall", 1), ("%25", 0), ("_", 0), ("%00", 0)] {
        assert_eq!(list(&ada, &format!("q={typed}")).await["total"], total, "{typed}");
    }
    let french = ada.in_french();
    assert!(lines(&ada, "").await[2].contains("Grizzly Bears") && lines(&french, "").await[2].contains("Kird Ape"));
    let page = french.page("/collection?q=grizzly").await.text;
    assert!(page.contains(">Grizzlis<") && page.contains("lang=\"en\">Grizzly Bears<") && !page.contains("Fireball"));

    let hits = ada.get("/api/search/quick?q=fire").await.ok()["collection"].clone();
    assert_eq!(pluck(&hits, "name"), json!(["Fire // Ice", "Fireball", "Wall of Fire"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_long_list_comes_in_pages() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let forest = printing("Forest", "tst", "en");
    for condition in ["NM", "LP", "MP", "HP", "DMG"] {
        for language in ["en", "fr", "de", "es", "it", "pt", "ja", "ko", "ru", "zhs", "zht"] {
            send(&ada, "add", json!({"printing_id": forest, "condition": condition, "language": language})).await.ok();
        }
    }
    for (page, length) in [(1, 50), (2, 5), (u32::MAX, 5)] {
        assert_eq!(lines(&ada, &format!("page={page}")).await.len(), length);
    }
    assert!(ada.page("/collection?q=forest").await.text.contains("/collection?q=forest&amp;page=2"));
    assert_eq!(ada.get("/api/collection/list?page=0").await.status, 400);
}

#[tokio::test(flavor = "multi_thread")]
async fn entries_follow_the_catalogue_and_outlive_it() {
    let mut app = with_samples().await;
    let ada = app.member("Ada").await;
    import_without(&mut app, &["\"lang\":\"fr\""]).await;
    send(&ada, "add", json!({"printing_id": printing("Kird Ape", "tst", "en")})).await.ok();
    import_without(&mut app, &[]).await;
    assert_eq!(list(&ada, "q=gorille").await["entries"][0]["card"]["french_name"], "Gorille beringeï");

    import_without(&mut app, &["Kird Ape"]).await;
    assert!(ada.page("/collection?q=kird").await.text.contains("This card is no longer in the catalogue."));
    let entry = first_id(&ada).await;
    send(&ada, "change", json!({"entry_id": entry, "quantity": {"to": 3}, "condition": "MP"})).await.ok();
    assert_eq!(lines(&ada, "q=kird").await, ["3 Kird Ape MP en nonfoil"]);
    send(&ada, "remove", json!({"entry_id": entry})).await.ok();
    assert_eq!(list(&ada, "").await["total"], 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn bad_input_is_refused_and_does_not_spend_its_key() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let forest = printing("Forest", "tst", "en");
    for (field, value, words) in [
        ("quantity", json!(1_000_000), "between 1 and 999,999"),
        ("quantity", json!(-1), "quantity"),
        ("condition", json!("mint"), "NM, LP, MP, HP, DMG"),
        ("language", json!("xx"), "en, fr"),
        ("finish", json!("shiny"), "nonfoil, foil, etched"),
    ] {
        let mut body = json!({"key": "same", "printing_id": forest});
        body[field] = value;
        let reply = send(&ada, "add", body).await;
        assert!(reply.status == 400 && reply.message().contains(words), "{}", reply.text);
    }
    send(&ada, "add", json!({"key": "same", "printing_id": forest})).await.ok();
    assert_eq!(lines(&ada, "").await, ["1 Forest NM en nonfoil"]);
    assert_eq!(ada.get(&format!("/api/collection/list?q={}", "a".repeat(1001))).await.status, 400);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_whole_syntax_searches_the_copies_and_only_paper_is_valued() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let file = "Name,Qty,Language,Foil,Kind\nAether Vial,2,de,,\nForest,10,,,\nFireball,3,fr,foil,\nKird Ape,4,,,proxy\nGoblin,1,,,wishlist";
    ada.send("POST", "/api/collection/import", file).await.ok();
    let whole = list(&ada, "").await;
    assert_eq!(json!([whole["value"]["cents"], whole["value"]["unpriced"], whole["unvalued"]]), json!([2550, 3, 5]));
    for (query, names) in [
        ("q=t:creature", "Goblin, Kird Ape"),
        ("q=is:foil+or+lang:de", "Aether Vial, Fireball"),
        ("q=c:r+-is:owned", "Goblin, Kird Ape"),
        ("q=-t:creature&sort=price", "Aether Vial, Forest, Fireball"),
        ("q=is:owned&sort=quantity", "Forest, Fireball, Aether Vial"),
    ] {
        let page = list(&ada, query).await;
        let found: Vec<_> =
            page["entries"].as_array().unwrap().iter().map(|entry| entry["card"]["name"].as_str().unwrap()).collect();
        assert_eq!(found.join(", "), names, "{query}");
    }
}
