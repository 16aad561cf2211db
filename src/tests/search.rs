use super::{
    cards::{import_file, with_samples},
    harness::{Client, TestApp},
};
use crate::cards::rules::samples;
use serde_json::{Value, json};

fn with_query(path: &str, query: &str) -> String {
    format!("{path}?{}", serde_html_form::to_string([("q", query)].as_slice()).unwrap())
}

/// A page as it is drawn, without the data that it carries for the wasm.
async fn drawn(client: &Client, path: &str) -> String {
    let page = client.page(path).await;
    assert_eq!(page.status, 200, "{path}");
    page.text.split("<main").nth(1).unwrap().split("</main>").next().unwrap().to_owned()
}

fn tiles(page: &str) -> usize {
    page.matches("class=\"tile\"").count()
}

#[tokio::test(flavor = "multi_thread")]
async fn every_example_of_the_help_runs_without_complaint() {
    let mut app = TestApp::start().await;
    let old = json!({"name": "Old", "border_color": "white", "frame": "1997", "watermark": "izzet", "security_stamp": "oval"});
    let file = [samples::lines_with(&[old]), samples::tag_lines()].concat().join("\n");
    import_file(&app, file.as_bytes(), false).await.unwrap();
    app.restart().await;
    let guest = app.guest();
    let topics = guest.get("/api/search/syntax").await.ok();
    let mut queries: Vec<&Value> = Vec::new();
    for topic in topics.as_array().unwrap() {
        queries.extend(topic["examples"].as_array().unwrap().iter().map(|example| &example["q"]));
        queries.extend(topic["terms"].as_array().unwrap());
    }
    assert!(queries.len() > 100);
    for query in queries {
        let reply = guest.get(&with_query("/api/cards/search", query.as_str().unwrap())).await;
        assert_eq!((reply.status, &reply.json()["warnings"]), (200, &json!([])), "{query}: {}", reply.text);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_help_is_rendered_in_both_languages() {
    let app = TestApp::start().await;
    for (lang, title) in [("en", "Land nicknames"), ("fr", "Surnoms des terrains")] {
        let page = drawn(&app.guest().with_header("accept-language", lang), "/search/syntax").await;
        assert!(page.contains(title) && page.contains("href=\"/search?q=is%3Afetchland\""), "{page}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_popover_finds_only_ones_own_decks_and_collection() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let bob = app.member("Bob").await;
    let guest = app.guest();
    let card = guest.get("/api/search/quick?q=cultivate").await.ok()["cards"][0]["id"].clone();
    let deck = json!({"name": "Cult of the Forest", "format": "commander"});
    let deck = ada.post("/api/decks/create", deck).await.ok()["id"].clone();
    ada.post("/api/decks/add", json!({"key": "deck", "deck_id": deck, "printing_id": card})).await.ok();
    ada.post("/api/collection/add", json!({"key": "collection", "printing_id": card, "quantity": 4})).await.ok();

    let own = ada.get("/api/search/quick?q=cult").await.ok();
    assert_eq!(own["decks"], json!([{"id": deck, "name": "Cult of the Forest", "format": "commander", "colors": "G"}]));
    let copies = ["name", "quantity", "condition", "set"].map(|field| &own["collection"][0][field]);
    assert_eq!(json!(copies), json!(["Cultivate", 4, "NM", "a25"]));
    for other in [bob, guest] {
        let reply = other.get("/api/search/quick?q=cult").await.ok();
        assert_eq!([&reply["cards"], &reply["decks"], &reply["collection"]], [&own["cards"], &json!([]), &json!([])]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_filtered_address_is_rendered_on_the_server() {
    let app = with_samples().await;
    let guest = app.guest();
    for (query, names) in [
        ("c=ur", vec!["Fire // Ice"]),
        ("q=fire&c=r&only=1", vec!["Fireball", "Wall of Fire"]),
        ("q=fire&mv=3-7&order=cmc&dir=desc", vec!["Fire // Ice", "Wall of Fire"]),
        ("c=c&r=m", vec!["Aether Vial"]),
        ("q=t%3Aartifact&c=r&only=1", vec![]),
        ("q=t%3Aartifact&c=rc&only=1", vec!["Aether Vial", "Sol Ring"]),
        ("f=pauper", vec!["Cultivate"]),
    ] {
        let page = drawn(&guest, &format!("/search?{query}")).await;
        let places: Vec<_> = names.iter().map(|name| page.find(name)).collect();
        assert!(tiles(&page) == names.len() && !places.contains(&None) && places.is_sorted(), "{query}: {page}");
    }
    assert!(tiles(&drawn(&guest, "/search?q=cultivate&prints=1").await) > 1);
    assert_eq!(tiles(&drawn(&guest, "/search?c=%FF&mv=x&f=%28&order=&pages=4000000000").await), 17);
}

#[tokio::test(flavor = "multi_thread")]
async fn load_more_is_a_link_to_a_longer_page() {
    let app = TestApp::start().await;
    let first = drawn(&app.guest(), "/search").await;
    let both = drawn(&app.guest(), "/search?pages=2").await;
    assert!(tiles(&first) == 60 && first.contains("href=\"/search?pages=2\""));
    assert!(tiles(&both) > 60 && !both.contains("pages=3"));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_page_marks_a_fault_and_names_a_dropped_term() {
    let app = TestApp::start().await;
    let page = drawn(&app.guest(), &with_query("/search", "éé (bolt")).await;
    assert!(page.contains("<mark>(<") && page.contains("never closed"), "{page}");
    let page = drawn(&app.guest(), &with_query("/search", "bolt taste:salty")).await;
    assert!(page.contains("“taste:salty” was left out") && tiles(&page) == 1, "{page}");
}
