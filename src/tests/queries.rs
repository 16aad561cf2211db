use super::{
    cards::with_samples,
    harness::{Client, Reply, TestApp},
};
use crate::cards::{import, rules::samples};
use futures_util::{StreamExt, stream::FuturesUnordered};
use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

async fn search(client: &Client, query: &str) -> Reply {
    client.get(&format!("/api/cards/search?{}", serde_html_form::to_string([("q", query)]).unwrap())).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refusal_or_a_warning_names_the_term_in_the_visitors_language() {
    let app = with_samples().await;
    let english = app.guest();
    let french = app.guest().in_french();
    let deep = "(".repeat(40);
    for (query, code, span, in_english, in_french) in [
        ("t:elf o:/a(?=b)/", "bad_query", json!([6, 16]), "At character 7: lookaround", "Au caractère 7"),
        ("foo:bar", "bad_query", json!([0, 7]), "“foo:bar” was left out", "a été ignoré"),
        ("o:/(a{999}){999}/", "query_too_big", json!([0, 17]), "too large", "trop grande"),
        (&deep, "query_too_deep", json!([32, 33]), "32 deep", "32 niveaux"),
        (&"a".repeat(1001), "query_too_long", Value::Null, "1000 characters", "1000 caractères"),
    ] {
        for (client, cause) in [(&english, in_english), (&french, in_french)] {
            let reply = search(client, query).await;
            assert_eq!((reply.refusal(), &reply.json()["span"]), ((400, code.into()), &span));
            assert!(reply.message().contains(cause), "{}", reply.text);
        }
    }
    let reply = search(&french, "foudre is:nonsense").await.ok();
    assert!(reply["total"] == 1 && reply["warnings"][0].as_str().unwrap().contains("is:nonsense"));
}

#[tokio::test(flavor = "multi_thread")]
async fn in_french_a_card_keeps_its_english_name_and_gains_a_translation() {
    let app = with_samples().await;
    let card = search(&app.guest().in_french(), "lang:fr culture").await.ok()["cards"][0].clone();
    assert_eq!([&card["name"], &card["french_name"], &card["front"]["type_line"]], ["Cultivate", "Culture", "Rituel"]);
    assert_eq!(card["printing"]["price"], json!({"cents": 40, "approximate": true}));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_typo_gets_a_suggestion_but_a_filtered_name_does_not() {
    let app = with_samples().await;
    assert_eq!(search(&app.guest(), "c:r lightnig bolt").await.ok()["suggestions"][0]["name"], "Lightning Bolt");
    let filtered = app.guest().get("/api/cards/search?q=lightning+bolt&filters=c:g").await.ok();
    assert_eq!((&filtered["total"], &filtered["suggestions"]), (&json!(0), &json!([])));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_empty_search_names_the_term_to_drop() {
    let app = with_samples().await;
    let filtered = app.guest().get("/api/cards/search?q=lightning+bolt&filters=c:g+mv=1").await.ok();
    assert_eq!(filtered["dead_end"], json!({"term": "c:g", "query": "lightning bolt", "filters": "mv=1", "total": 1}));
    assert_eq!(search(&app.guest(), "lightning bolt").await.ok()["dead_end"], json!(null));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_term_that_cannot_be_answered_here_says_why_in_both_languages() {
    let app = TestApp::start().await;
    for (term, english, french) in [
        ("cube:vintage", "not available here", "pas disponibles ici"),
        ("border:black", "import the catalogue again", "réimporter le catalogue"),
        ("otag:ramp", "Oracle tags", "étiquettes Oracle"),
    ] {
        for (client, expected) in [(app.guest(), english), (app.guest().in_french(), french)] {
            let reply = search(&client, &format!("cultivate {term}")).await.ok();
            let warning = reply["warnings"][0].as_str().unwrap();
            assert!(reply["total"] == 1 && warning.contains(term) && warning.contains(expected), "{warning}");
        }
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn slow_searches_hold_up_nobody_else() {
    let mut app = TestApp::start().await;
    let mut records = samples::records();
    // On random text, the pattern below meets a new state at every letter.
    let mut chance = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let long_text: String = (0..60_000).map(|_| if chance.random() { 'a' } else { 'b' }).collect();
    records.cards.iter_mut().for_each(|card| card.faces[0].english.text = long_text.clone());
    import::replace(&app.platform.db, records, false, &ProgressBar::hidden()).await.unwrap();
    app.restart().await;

    let slow_query = vec!["o:/a.{40}a.{40}[^ab]/"; 39].join(" or ");
    let mut slow: FuturesUnordered<_> = (0..16)
        .map(|_| {
            let client = app.guest();
            let query = slow_query.clone();
            tokio::spawn(async move { search(&client, &query).await.refusal() })
        })
        .collect();
    let mut refusals = Vec::new();
    while !refusals.contains(&(429, "busy".into())) {
        refusals.push(slow.next().await.expect("the queue never filled").unwrap());
    }
    // The queue is full, so eight slow searches are still running or waiting.
    assert_eq!(search(&app.guest(), "cultivate").await.ok()["total"], 1);
    assert!(slow.iter().any(|search| !search.is_finished()));
    while !refusals.contains(&(400, "query_too_slow".into())) {
        refusals.push(slow.next().await.expect("none ran out of time").unwrap());
    }
    slow.iter().for_each(|search| search.abort());
}
