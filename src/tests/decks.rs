use super::{
    cards::{import_file, with_samples},
    harness::{Client, Reply, TestApp, eventually, pluck},
};
use crate::{cards::rules::samples, platform::random_token};
use futures_util::future::join_all;
use serde_json::{Value, json};

/// The id of a printing of the samples.
pub fn printing(name: &str, set: &str, lang: &str) -> Value {
    let mut objects = samples::lines().into_iter().map(|line| serde_json::from_str::<Value>(&line).unwrap());
    objects.find(|card| card["name"] == name && card["set"] == set && card["lang"] == lang).unwrap()["id"].clone()
}

/// Replaces the catalogue by the samples whose JSON holds none of `marks`.
pub async fn import_without(app: &mut TestApp, marks: &[&str]) {
    let mut lines = samples::lines();
    lines.retain(|line| !marks.iter().any(|mark| line.contains(mark)));
    import_file(app, lines.join("\n").as_bytes(), true).await.unwrap();
    app.restart().await;
}

/// A deck and its owner.
pub struct Deck(pub Client, pub Value);

impl Deck {
    pub async fn create(owner: &Client, name: &str) -> Self {
        Self(owner.clone(), owner.post("/api/decks/create", json!({"name": name})).await.ok()["id"].clone())
    }

    /// With a new key, unless `body` has one.
    pub async fn send(&self, action: &str, mut body: Value) -> Reply {
        body["deck_id"] = self.1.clone();
        body.as_object_mut().unwrap().entry("key").or_insert(random_token().into());
        self.0.post(&format!("/api/decks/{action}"), body).await
    }

    pub async fn add(&self, printing: &Value, zone: &str, quantity: u32) {
        self.send("add", json!({"printing_id": printing, "zone": zone, "quantity": quantity})).await.ok();
    }

    pub async fn load(&self) -> Value {
        self.0.get(&format!("/api/decks/deck?deck_id={}", self.1)).await.ok()
    }

    pub async fn entry_id(&self, place: usize) -> Value {
        self.load().await["entries"][place]["id"].clone()
    }

    pub async fn lines(&self) -> Vec<String> {
        let line = |entry: &Value| {
            let card = &entry["card"];
            format!("{} {} {} {}", entry["zone"], entry["quantity"], card["name"], card["set"]).replace('"', "")
        };
        self.load().await["entries"].as_array().unwrap().iter().map(line).collect()
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deck_is_built_renamed_and_deleted() {
    let mut app = with_samples().await;
    let ada = app.member("Ada").await;
    let deck = Deck::create(&ada, "  Ramp   Tribal ").await;
    deck.add(&printing("Atraxa, Test Voice", "tst", "en"), "commander", 1).await;
    deck.add(&printing("Cultivate", "m11", "en"), "main", 2).await;
    deck.add(&printing("Colossal Wurm", "tst", "en"), "main", 1).await;
    deck.add(&printing("Fireball", "tst", "en"), "sideboard", 3).await;
    deck.add(&printing("Aether Vial", "tst", "en"), "maybe", 4).await;
    deck.send("describe", json!({"format": "commander"})).await.ok();
    app.restart().await;
    let summary = json!({"id": deck.1, "name": "Ramp Tribal", "format": "commander", "colors": "WUBG", "cards": 4, "is_built": false});
    assert_eq!(ada.get("/api/decks/list").await.ok(), json!([summary]));
    assert_eq!(deck.load().await["cost"], json!({"cents": 2380, "approximate": false, "unpriced": 1}));

    deck.send("describe", json!({"name": "<b>Élan</b>"})).await.ok();
    assert_eq!(deck.load().await["summary"]["format"], "commander");
    assert!(ada.page(&format!("/decks/{}", deck.1)).await.text.contains("<title>&lt;b&gt;Élan"));
    deck.send("delete", json!({})).await.ok();
    assert_eq!(ada.get("/api/decks/list").await.ok(), json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_entry_moved_onto_another_merges_with_it_once() {
    let app = with_samples().await;
    let deck = Deck::create(&app.member("Ada").await, "Ramp").await;
    let old = printing("Cultivate", "m11", "en");
    let new = printing("Cultivate", "m21", "en");
    deck.add(&old, "main", 1).await;
    deck.add(&new, "main", 2).await;
    deck.add(&new, "sideboard", 4).await;
    let first = deck.entry_id(0).await;
    for _retry in 0..2 {
        deck.send("change", json!({"key": "reprint", "entry_id": first, "printing_id": new})).await.ok();
        assert_eq!(deck.lines().await, ["main 3 Cultivate m21", "sideboard 4 Cultivate m21"]);
    }
    deck.send("change", json!({"entry_id": first, "zone": "sideboard"})).await.ok();
    assert_eq!(deck.lines().await, ["sideboard 7 Cultivate m21"]);
    for _retry in 0..2 {
        deck.send("remove", json!({"entry_id": first})).await.ok();
    }
    assert!(deck.lines().await.is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn writes_at_once_all_count_and_their_retries_do_not() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let creation = json!({"name": "Ramp", "key": "once"});
    let created = join_all((0..3).map(|_| ada.post("/api/decks/create", creation.clone()))).await;
    assert!(created.iter().all(|reply| reply.ok() == created[0].ok()));
    let deck = Deck(ada, created[0].ok()["id"].clone());
    let forest = printing("Forest", "tst", "en");

    let adds = (0..16).map(|turn| deck.send("add", json!({"key": format!("add-{}", turn % 8), "printing_id": forest})));
    assert!(join_all(adds).await.iter().all(|reply| reply.status == 200));
    let entry = deck.entry_id(0).await;
    let edits = [
        json!({"entry_id": entry, "quantity": {"by": 1}}),
        json!({"entry_id": entry, "zone": "maybe"}),
        json!({"entry_id": entry, "quantity": {"by": 1}}),
    ];
    assert!(join_all(edits.map(|edit| deck.send("change", edit))).await.iter().all(|reply| reply.status == 200));
    assert_eq!(deck.lines().await, ["maybe 10 Forest tst"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn entries_outlive_the_catalogue() {
    let mut app = with_samples().await;
    let ada = app.member("Ada").await;
    let deck = Deck::create(&ada, "Ramp").await;
    deck.add(&printing("Cultivate", "m21", "en"), "main", 1).await;
    deck.add(&printing("Grizzly Bears", "tst", "en"), "main", 2).await;
    import_without(&mut app, &["Core Set 2021", "Grizzly"]).await;
    assert_eq!(deck.lines().await, ["main 1 Cultivate m21", "main 2 Grizzly Bears tst"]);
    let page = ada.in_french().page(&format!("/decks/{}", deck.1)).await.text;
    for words in ["Cette édition n’est plus", "Cette carte n’est plus", ">Grizzlis<", "title=\"Grizzly Bears\""] {
        assert!(page.contains(words), "{words}");
    }

    let cultivate = deck.entry_id(0).await;
    let bears = deck.entry_id(1).await;
    deck.send("change", json!({"entry_id": cultivate, "printing_id": printing("Cultivate", "m11", "en")})).await.ok();
    deck.send("change", json!({"entry_id": bears, "zone": "maybe", "quantity": {"to": 5}})).await.ok();
    assert_eq!(deck.lines().await, ["main 1 Cultivate m11", "maybe 5 Grizzly Bears tst"]);
    import_without(&mut app, &[]).await;
    assert_eq!(deck.load().await["entries"][1]["card"]["standing"], "listed");
}

#[tokio::test(flavor = "multi_thread")]
async fn bad_input_is_refused_and_changes_nothing() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let deck = Deck::create(&ada, "Ramp").await;
    let forest = printing("Forest", "tst", "en");
    deck.add(&forest, "main", 999_999).await;
    deck.add(&forest, "maybe", 1).await;
    let entry = deck.entry_id(1).await;
    for (action, body, status, words) in [
        ("create", json!({"name": " "}), 400, "cannot be empty"),
        ("describe", json!({"name": "x".repeat(81)}), 400, "80 characters"),
        ("describe", json!({"name": "a\u{0}b"}), 400, "invisible"),
        ("describe", json!({"format": "poker"}), 400, "standard, pioneer"),
        ("add", json!({"printing_id": forest, "zone": "hand"}), 400, "commander, companion, main"),
        ("add", json!({"printing_id": forest, "quantity": 0}), 400, "between 1 and 999,999"),
        ("add", json!({"printing_id": forest}), 400, "between 1 and 999,999"),
        ("add", json!({"printing_id": forest, "key": ""}), 400, "key"),
        ("add", json!({"printing_id": "forest"}), 400, "printing_id"),
        ("add", json!({"printing_id": uuid::Uuid::nil()}), 404, "not in the catalogue"),
        ("change", json!({"entry_id": entry, "zone": "main"}), 400, "between 1 and 999,999"),
        ("change", json!({"entry_id": entry, "printing_id": printing("Fireball", "tst", "en")}), 400, "another card"),
        ("change", json!({"entry_id": 0, "zone": "main"}), 404, "line is gone"),
    ] {
        let reply = deck.send(action, body).await;
        assert!(reply.status == status && reply.message().contains(words), "{action} {words}: {}", reply.text);
    }
    assert_eq!(deck.lines().await, ["main 999999 Forest tst", "maybe 1 Forest tst"]);
    let french = ada.in_french().post("/api/decks/create", json!({"name": ""})).await;
    assert_eq!(french.message(), "Le nom ne peut pas être vide.");
    assert_eq!(ada.page("/decks/ramp").await.status, 404);
}

#[tokio::test(flavor = "multi_thread")]
async fn another_members_deck_is_like_none() {
    let app = with_samples().await;
    let deck = Deck::create(&app.member("Ada").await, "Ramp").await;
    let bob = app.member("Bob").await;
    deck.add(&printing("Forest", "tst", "en"), "main", 1).await;
    let theirs = bob.get(&format!("/api/decks/deck?deck_id={}", deck.1)).await;
    assert_eq!((theirs.status, theirs.text), (404, bob.get("/api/decks/deck?deck_id=999").await.text));
    let own = Deck::create(&bob, "Burn").await;
    let entry = deck.entry_id(0).await;
    assert_eq!(own.send("change", json!({"entry_id": entry, "zone": "maybe"})).await.status, 404);
    own.send("remove", json!({"entry_id": entry})).await.ok();
    assert_eq!(deck.lines().await, ["main 1 Forest tst"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_header_finds_decks_by_their_name_then_by_their_cards() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    for name in ["Culture", "Agriculture", "Burn"] {
        Deck::create(&ada, name).await;
    }
    Deck::create(&ada, "Ramp").await.add(&printing("Cultivate", "m11", "en"), "main", 1).await;
    let decks = ada.get("/api/search/quick?q=culture").await.ok()["decks"].clone();
    assert_eq!(pluck(&decks, "name"), json!(["Culture", "Agriculture", "Ramp"]));
    assert_eq!(decks[2]["colors"], "G");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_slide_over_puts_names_first_and_takes_the_syntax() {
    let app = with_samples().await;
    for (typed, names) in [
        ("fire", vec!["Fire // Ice", "Fireball", "Wall of Fire"]),
        ("fire+t:wall", vec!["Wall of Fire"]),
        ("lightnig+bolt", vec!["Lightning Bolt"]),
    ] {
        let picks = app.guest().get(&format!("/api/cards/pick?q={typed}")).await.ok();
        assert_eq!(pluck(&picks["cards"], "name"), json!(names), "{typed}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_slide_over_says_why_a_name_is_hidden() {
    let app = with_samples().await;
    for (query, hidden, is_named, cards) in [
        ("q=fire&filters=id<=R", "Fire // Ice is outside your colours.", true, json!(["Fireball", "Wall of Fire"])),
        ("q=fir&filters=id<=R", "Fire // Ice is outside your colours.", false, json!(["Fireball", "Wall of Fire"])),
        ("q=sol+ring&filters=f:legacy+id<=G", "Sol Ring is banned in Legacy.", true, json!([])),
        ("q=sol+rin&filters=f:modern", "Sol Ring is not legal in Modern.", true, json!([])),
    ] {
        let picks = app.guest().get(&format!("/api/cards/pick?{}", query.replace('<', "%3C"))).await.ok();
        assert_eq!(
            json!([picks["hidden"], picks["names_hidden_card"], pluck(&picks["cards"], "name")]),
            json!([[hidden], is_named, cards])
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_preview_moves_a_block_to_another_zone() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    for (zones, counts) in [("", [60, 0]), ("zones=main&zones=sideboard", [36, 24])] {
        let report = ada.send("POST", &format!("/api/decks/import?{zones}"), "36 Fireball\n\n24 Forest").await.ok();
        assert_eq!(json!([report["main"], report["sideboard"]]), json!(counts));
        assert_eq!(pluck(&report["blocks"], "first"), json!(["Fireball", "Forest"]));
        assert_eq!(Deck(ada.clone(), report["id"].clone()).load().await["summary"]["cards"], counts[0]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn edits_are_undone_one_by_one_merges_included() {
    let app = with_samples().await;
    let deck = Deck::create(&app.member("Ada").await, "Ramp").await;
    let mut states = vec![deck.lines().await];
    for (set, quantity) in [("m11", 2), ("m21", 3)] {
        deck.add(&printing("Cultivate", set, "en"), "main", quantity).await;
        states.push(deck.lines().await);
    }
    deck.send("change", json!({"entry_id": deck.entry_id(0).await, "printing_id": printing("Cultivate", "m21", "en")}))
        .await
        .ok();
    states.push(deck.lines().await);
    deck.send("remove", json!({"entry_id": deck.entry_id(0).await})).await.ok();
    for (turn, mut state) in states.into_iter().enumerate().rev() {
        for _retry in 0..2 {
            deck.send("undo", json!({"key": format!("undo-{turn}")})).await.ok();
        }
        let mut lines = deck.lines().await;
        lines.sort();
        state.sort();
        assert_eq!(lines, state);
    }
    deck.send("undo", json!({})).await.assert_refused(409, "nothing_to_undo");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deck_is_seen_and_copied_only_by_its_audience() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let marco = app.member("Marco").await;
    let noor = app.member("Noor").await;
    super::friends::befriend(&ada, &marco, "Marco").await;
    let deck = Deck::create(&ada, "Ramp").await;
    deck.add(&printing("Forest", "tst", "en"), "main", 3).await;
    let mut token = "none".to_owned();
    for (audience, renews, statuses) in [
        ("friends", true, [200, 404, 404]),
        ("link", true, [200; 3]),
        ("private", false, [404; 3]),
        ("link", false, [404; 3]),
    ] {
        deck.send("share", json!({"audience": audience})).await.ok();
        token = deck.load().await["share_token"].as_str().filter(|_| renews).map_or(token, str::to_owned);
        for (viewer, status) in [&marco, &noor, &app.guest()].into_iter().zip(statuses) {
            for path in ["/api/decks/deck?deck_id=ID&", "/api/decks/export?deck_id=ID&", "/decks/ID?"] {
                let path = format!("{}share={token}", path.replace("ID", &deck.1.to_string()));
                assert_eq!(viewer.get(&path).await.status, status, "{audience} {path}");
            }
        }
        let copied = marco.post("/api/decks/copy", json!({"deck_id": deck.1, "share": token})).await;
        assert_eq!(copied.status, statuses[0]);
        assert_eq!(
            marco.get("/api/decks/of-friends").await.ok().as_array().unwrap().len(),
            usize::from(audience == "friends")
        );
        assert_eq!(Deck(marco.clone(), deck.1.clone()).send("delete", json!({"share": token})).await.status, 404);
    }
    assert_eq!(marco.get("/api/decks/list").await.ok()[0]["cards"], 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_imported_deck_keeps_its_unmatched_lines_and_finds_its_commander() {
    let mut app = with_samples().await;
    let ada = app.member("Ada").await;
    import_without(&mut app, &["Kird Ape"]).await;
    let list = "96 Forest\n1 Kird Ape\n1 Fire/Ice\n1 Sol Rnig\n\n1 Atraxa, Test Voice";
    let report = ada.send("POST", "/api/decks/import", list).await.ok();
    assert_eq!(json!([report["main"], report["sideboard"], report["commander"]]), json!([97, 0, 1]));
    assert_eq!(json!([report["unmatched"][1]["line"], report["unmatched"][1]["suggestion"]]), json!([4, "Sol Ring"]));
    let deck = Deck(ada.clone(), report["id"].clone());
    let export = ada.get(&format!("/api/decks/export?deck_id={}&format=mtgo", deck.1)).await.text;
    assert_eq!(export, "1 Fire/Ice\n96 Forest\n1 Kird Ape\n1 Sol Rnig\n\n1 Atraxa, Test Voice\n");

    deck.send("correct", json!({"stray_id": deck.load().await["strays"][1]["id"], "name": "sol ring"})).await.ok();
    import_without(&mut app, &[]).await;
    eventually(async || deck.load().await["summary"]["cards"] == 100).await;
    let loaded = deck.load().await;
    assert_eq!(loaded["problems"][1], "Kird Ape (R) is outside the commander’s colour identity.");
    assert_eq!(
        json!([loaded["filters"], loaded["tuning"]["curve"]]),
        json!([["f:commander", "id<=WUBG"], [0, 2, 0, 0, 2, 0, 0, 0]])
    );
    for (filters, found) in [("", 3), ("id<=WUBG", 0)] {
        let picks = ada.get(&format!("/api/cards/pick?q=fire&filters={}", filters.replace("<=", "%3C%3D"))).await.ok();
        assert_eq!(picks["cards"].as_array().unwrap().len(), found);
    }

    let unmarked = ada.send("POST", "/api/decks/import?dry_run=true", "99 Forest\n1 Atraxa, Test Voice").await.ok();
    let path = format!("/api/decks/import?dry_run=true&commander={}", unmarked["candidates"][0][0].as_str().unwrap());
    assert_eq!(ada.send("POST", &path, "99 Forest\n1 Atraxa, Test Voice").await.ok()["commander"], 1);
    assert_eq!(ada.get("/api/decks/list").await.ok().as_array().unwrap().len(), 1);
}
