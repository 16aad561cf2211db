//! Tuning a deck: its text, tags, notes, figures and shopping list.

use super::{
    cards::{import_file, with_samples},
    decks::{Deck, import_without, printing},
    friends::befriend,
    harness::{Client, Reply, eventually, pluck},
};
use crate::cards::rules::samples;
use serde_json::{Value, json};

impl Deck {
    async fn import(owner: &Client, list: &str) -> Self {
        Self(owner.clone(), owner.send("POST", "/api/decks/import", list.to_owned()).await.ok()["id"].clone())
    }

    async fn set_text(&self, options: &str, list: &str) -> Reply {
        self.0.send("POST", &format!("/api/decks/set-text?deck_id={}&{options}", self.1), list.to_owned()).await
    }

    async fn get(&self, action: &str, options: &str) -> Reply {
        self.0.get(&format!("/api/decks/{action}?deck_id={}&{options}", self.1)).await
    }

    async fn text(&self) -> String {
        self.get("export", "format=text").await.text
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_new_list_is_previewed_applied_once_and_undone_in_one_step() {
    let app = with_samples().await;
    let deck =
        Deck::import(&app.member("Ada").await, "2 Cultivate (M21) 1 *F* #Ramp\n4 Fireball #Burn\n1 Old Typo").await;
    let before = deck.load().await;
    let list = "3 Cultivate\n2 Sol Ring #Ramp\n2 Firebal #Burn\nnonsense";
    let preview = deck.set_text("dry_run=true", list).await.ok();
    assert_eq!(json!([preview["added"], preview["removed"], preview["discarded"]]), json!([3, 4, ["1 × Old Typo"]]));
    assert_eq!(pluck(&preview["unmatched"], "text"), json!(["Firebal", "nonsense"]));
    assert_eq!(pluck(&preview["guessed"], "text"), json!(["Sol Ring"]));
    assert_eq!(deck.load().await, before);

    let as_previewed = format!("key=once&revision={}", preview["revision"].as_str().unwrap());
    deck.add(&printing("Forest", "tst", "en"), "main", 1).await;
    deck.set_text(&as_previewed, list).await.assert_refused(409, "deck_changed");
    deck.send("undo", json!({})).await.ok();
    assert_eq!(deck.set_text(&as_previewed, list).await.ok(), preview);
    assert_eq!(deck.set_text("key=once", "1 Forest").await.ok()["is_unchanged"], true);
    assert_eq!(
        deck.text().await,
        "Deck\n3 Cultivate (M21) 1 *F* #Ramp\n2 Sol Ring (TST) 2 #Ramp\n2 Firebal #Burn\n1 nonsense\n"
    );
    assert_eq!(deck.entry_id(0).await, before["entries"][0]["id"]);
    assert_eq!(deck.set_text("", &deck.text().await).await.ok()["is_unchanged"], true);
    assert_eq!(deck.send("undo", json!({})).await.ok()["message"], "Undone: the new list.");
    assert_eq!(deck.load().await, before);
    for list in ["", "Dear club,"] {
        deck.set_text("", list).await.assert_refused(400, "unreadable_file");
    }
    assert_eq!(deck.set_text("", "Deck").await.ok()["removed"], 6);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_line_that_a_newer_catalogue_matched_still_goes_with_its_undo() {
    let mut app = with_samples().await;
    import_without(&mut app, &["Fireball"]).await;
    let mut deck = Deck::import(&app.member("Ada").await, "1 Forest").await;
    deck.set_text("", "1 Forest\n2 Fireball #Burn").await.ok();
    import_without(&mut app, &[]).await;
    deck.0 = app.guest();
    deck.0.sign_in("Ada", super::harness::PASSWORD).await.ok();
    eventually(async || deck.load().await["entries"][0]["tags"] == json!(["Burn"])).await;
    deck.send("undo", json!({})).await.ok();
    assert_eq!(deck.lines().await, ["main 1 Forest tst"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn tags_and_notes_follow_every_edit_its_undo_and_a_copy() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let deck = Deck::import(&ada, "1x Cultivate (m11) 1 [Ramp,ETB]\n1 Cultivate (M21) 1 #!Fixing #ramp").await;
    let state = async || {
        let loaded = deck.load().await;
        json!([pluck(&loaded["entries"], "tags"), loaded["notes"]])
    };
    let first = deck.entry_id(0).await;
    let mut states = vec![state().await];
    for (action, body, expected) in [
        ("change", json!({"tag": "<b>, Draw", "untag": "etb"}), json!([["Ramp", "<b>", "Draw"], ["Fixing", "ramp"]])),
        ("describe", json!({"notes": " Plan:\r\n\0<win> "}), json!([["Ramp", "<b>", "Draw"], ["Fixing", "ramp"]])),
        (
            "change",
            json!({"printing_id": printing("Cultivate", "m21", "en")}),
            json!([["Ramp", "<b>", "Draw", "Fixing"]]),
        ),
        ("remove", json!({}), json!([])),
    ] {
        let mut body: Value = body;
        body["entry_id"] = first.clone();
        deck.send(action, body).await.ok();
        states.push(state().await);
        assert_eq!(state().await[0], expected, "{action}");
    }
    assert_eq!(state().await[1], "Plan:\n<win>");
    while states.len() > 3 {
        states.pop();
        deck.send("undo", json!({})).await.ok();
        assert_eq!(Some(&state().await), states.last());
    }
    let copy = Deck(ada, deck.send("copy", json!({})).await.ok()["id"].clone());
    assert_eq!((copy.text().await, &copy.load().await["notes"]), (deck.text().await, &states[2][1]));
    for earlier in [&states[1], &states[0]] {
        deck.send("undo", json!({})).await.ok();
        assert_eq!(&state().await, earlier);
    }
    let many = Vec::from_iter((0..21).map(|number| number.to_string())).join(",");
    for (action, body, cause) in [
        ("change", json!({"entry_id": first, "tag": "a".repeat(41)}), "40"),
        ("change", json!({"entry_id": first, "tag": many}), "20 tags"),
        ("describe", json!({"notes": "a".repeat(10_001)}), "10,000"),
    ] {
        let refusal = deck.send(action, body).await;
        assert!(refusal.status == 400 && refusal.message().contains(cause), "{}", refusal.text);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deck_is_analysed_priced_and_shopped_for() {
    let app = with_samples().await;
    let (ada, marco) = (app.member("Ada").await, app.member("Marco").await);
    befriend(&ada, &marco, "Marco").await;
    marco.send("POST", "/api/collection/import", "Count,Name\n1,Sol Ring\n1,Fire // Ice").await.ok();
    marco.post("/api/collection/open", json!({"is_open": true})).await.ok();
    ada.send("POST", "/api/collection/import", "Count,Name\n1,Cultivate\n9,Forest").await.ok();
    let list = "Commander\n1 Atraxa, Test Voice\nDeck\n3 Cultivate (NEW) 1 #Rampé\n9 Forest\n1 Sol Ring #Mana ramp\nSideboard\n2 Fire/Ice\nMaybe\n1 Fireball";
    let deck = Deck::import(&ada, list).await;
    let analysis = deck.get("analysis", "").await.ok();
    assert_eq!(
        ["lands", "average_mana_value", "game_changers", "lowest_bracket"].map(|field| analysis[field].clone()),
        [json!(9), json!(2.8), json!([]), json!(1)]
    );
    let loaded = deck.load().await;
    assert_eq!(loaded["entries"][1]["card"]["price"], json!({"cents": 40, "approximate": true}));
    assert_eq!(json!([loaded["cost"]["approximate"], loaded["cost"]["unpriced"]]), json!([true, 0]));
    assert_eq!(
        pluck(&loaded["entries"], "availability"),
        json!(["lacking", "lacking", "owned", "borrowable", "lacking", "lacking"])
    );
    assert_eq!(loaded["needs"]["lacks"][3]["card"]["set"], "m11");
    let shopping = Deck(ada.in_french(), deck.1.clone()).get("shopping-list", "").await;
    assert_eq!(shopping.text, "1 Atraxa, Test Voice\n2 Cultivate\n1 Sol Ring\n2 Fire // Ice\n");
    assert!(shopping.header("content-type").starts_with("text/plain"));

    for (query, places) in [
        ("t:land", vec![2]),
        ("culture", vec![1]),
        ("-is:owned+mv=1", vec![3, 5]),
        ("e:m11", vec![]),
        ("%23RAMP", vec![1, 3]),
        ("%23mana+r", vec![3]),
    ] {
        let ids = Vec::from_iter(places.into_iter().map(|place: usize| &loaded["entries"][place]["id"]));
        assert_eq!(deck.get("search", &format!("q={query}")).await.ok()["entry_ids"], json!(ids), "{query}");
    }
    let card = loaded["entries"][1]["card"]["oracle_id"].as_str().unwrap();
    for (member, copies) in [(&ada, json!([3])), (&marco, json!([]))] {
        assert_eq!(
            pluck(&member.get(&format!("/api/decks/with-card?oracle_id={card}")).await.ok(), "quantity"),
            copies
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn only_decks_that_may_be_seen_are_compared_and_only_ones_own_is_rewritten() {
    let app = with_samples().await;
    let (ada, marco) = (app.member("Ada").await, app.member("Marco").await);
    let own = Deck::import(&ada, "3 Cultivate (M11) 1\n1 Sol Ring").await;
    let other = Deck::import(&marco, "2 Cultivate (M21) 1\n4 Fireball").await;
    own.get("compare", &format!("other_id={}", other.1)).await.assert_refused(404, "no_such_deck");
    other.send("share", json!({"audience": "link"})).await.ok();
    let token = other.load().await["share_token"].as_str().unwrap().to_owned();
    let found = own.get("compare", &format!("other_id={}&other_share={token}", other.1)).await.ok();
    assert_eq!(
        json!([found["shared"], pluck(&found["removed"], "quantity"), pluck(&found["added"], "quantity")]),
        json!([2, [1, 1], [4]])
    );
    assert_eq!(Deck(app.guest(), other.1.clone()).get("analysis", &format!("share={token}")).await.status, 200);

    befriend(&ada, &marco, "Marco").await;
    other.send("share", json!({"audience": "friends"})).await.ok();
    for options in ["", "dry_run=true"] {
        Deck(ada.clone(), other.1.clone()).set_text(options, "1 Forest").await.assert_refused(404, "no_such_deck");
    }
    assert_eq!(pluck(&ada.get("/api/decks/gallery?of_others=true").await.ok()["decks"], "owner"), json!(["Marco"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_list_of_decks_shows_each_by_its_best_known_card_a_page_at_a_time() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    for number in 0..23 {
        Deck::create(&ada, &number.to_string()).await;
    }
    ada.send("POST", "/api/collection/import", "Count,Name\n1,Sol Ring").await.ok();
    Deck::import(&ada, "Commander\n1 Atraxa, Test Voice\nDeck\n1 Sol Ring").await;
    Deck::import(&ada, "Deck\n4 Fireball\n2 Cultivate\n9 Forest\nSideboard\n1 Sol Ring").await;
    let first = ada.get("/api/decks/gallery").await.ok();
    let tile = |deck: &Value| json!([deck["cover"]["face"]["name"], deck["verdict"], deck["owned"], deck["needed"]]);
    assert_eq!(tile(&first["decks"][0]), json!(["Cultivate", "no_format", 1, 16]));
    assert_eq!(tile(&first["decks"][1]), json!(["Atraxa, Test Voice", {"problems": 1}, 1, 2]));
    let last = ada.get("/api/decks/gallery?page=9").await.ok();
    assert_eq!(json!([last["page"], last["pages"], last["decks"].as_array().unwrap().len()]), json!([2, 2, 1]));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_slide_over_gives_every_card_once_in_the_order_asked() {
    let mut app = with_samples().await;
    let elf = |number: u32| {
        let id = uuid::Uuid::from_u128(number.into());
        let mut card: Value = serde_json::from_str(&samples::lines()[0]).unwrap();
        let own = json!({"id": id, "oracle_id": id, "name": format!("Elf {number:02}"), "edhrec_rank": 100 - number});
        card.as_object_mut().unwrap().extend(own.as_object().unwrap().clone());
        card.to_string()
    };
    import_file(&app, Vec::from_iter((1..=70).map(elf)).join("\n").as_bytes(), true).await.unwrap();
    app.restart().await;
    let ada = app.member("Ada").await;
    ada.send("POST", "/api/collection/import", "Count,Name\n3,Elf 70").await.ok();
    for (query, first) in [("q=t:sorcery", "Elf 70"), ("q=elf&order=name", "Elf 01"), ("q=elf", "Elf 70")] {
        let mut names = Vec::new();
        for page in 1..=3 {
            let picks = ada.get(&format!("/api/cards/pick?{query}&page={page}")).await.ok();
            assert_eq!(picks["has_more"], page < 3);
            names.extend(picks["cards"].as_array().unwrap().iter().map(|card| card["name"].to_string()));
        }
        assert_eq!(names[0], json!(first).to_string(), "{query}");
        assert_eq!((names.len(), names.iter().collect::<std::collections::HashSet<_>>().len()), (70, 70));
    }
    let best = &ada.get("/api/cards/pick?q=&filters=c:g").await.ok()["cards"][0];
    assert_eq!(json!([best["owned"], best["text"]]), json!([3, "Fetch two basic land cards from your library."]));
}
