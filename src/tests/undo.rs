//! Random imports, edits, corrections and undos, against a plain list.

use super::{
    cards::{with_samples, with_samples_and},
    collection::lines,
    decks::{import_without, printing},
    harness::{Client, TestApp, eventually, execute},
    imports::import,
};
use crate::{
    collection::service::history,
    platform::{db::sql, random_token},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

const CARDS: [&str; 3] = ["Fireball", "Forest", "Kird Ape"];
const NO_CARDS: [&str; 2] = ["Nothing", "Nobody"];
const TURNS: usize = 120;

/// An entry, whose `place` is its condition or its zone, or an unmatched line.
#[derive(Clone, Debug)]
struct Row {
    name: &'static str,
    place: &'static str,
    quantity: u64,
    /// Learnt from the site when the row first shows, and never to change.
    id: Option<i64>,
    /// The copies that the latest import gave it.
    imported: u64,
}

impl Row {
    fn is_unmatched(&self) -> bool {
        NO_CARDS.contains(&self.name)
    }
}

#[derive(Clone, Debug, Default)]
struct List {
    /// A removed row stays, with no copies. The last touched are last.
    rows: Vec<Row>,
    /// What the latest import removed, if it can be undone.
    lost: Option<Vec<Row>>,
}

impl List {
    fn shown(&self) -> Vec<usize> {
        (0..self.rows.len()).filter(|&at| self.rows[at].quantity > 0).collect()
    }

    fn add(&mut self, mut row: Row) {
        let is_alike =
            |at: &usize| !row.is_unmatched() && (self.rows[*at].name, self.rows[*at].place) == (row.name, row.place);
        if let Some(at) = (0..self.rows.len()).filter(is_alike).max_by_key(|&at| self.rows[at].quantity) {
            let alike = self.rows.remove(at);
            row.id = alike.id.filter(|_| alike.quantity > 0);
            row.quantity += alike.quantity;
            row.imported += alike.imported;
        }
        self.rows.push(row);
    }

    fn take(&mut self, at: usize, quantity: u64) -> Row {
        let mut row = self.rows.remove(at);
        row.quantity -= quantity;
        self.rows.push(row.clone());
        Row { quantity, imported: 0, ..row }
    }

    fn move_to(&mut self, at: usize, place: &'static str) {
        let mut row = Row { place, ..self.rows.remove(at) };
        if let Some(other) =
            self.rows.iter().position(|other| (other.name, other.place) == (row.name, place) && other.quantity > 0)
        {
            let other = self.rows.remove(other);
            row.quantity += other.quantity;
            row.imported += other.imported;
        }
        self.rows.push(row);
    }

    fn correct(&mut self, at: usize, name: &'static str) {
        let line = self.rows.remove(at);
        self.add(Row { name, id: None, ..line });
    }

    fn forget_import(&mut self) {
        self.lost = None;
        self.rows.iter_mut().for_each(|row| row.imported = 0);
    }

    fn import(&mut self, file: &[Row], replaces: bool) {
        self.forget_import();
        let mut new = Self::default();
        file.iter().for_each(|row| new.add(row.clone()));
        let mut lost = Vec::new();
        for old in self.rows.iter_mut().filter(|old| replaces && old.quantity > 0) {
            let is_same = |row: &&mut Row| {
                (row.name, row.place) == (old.name, old.place) && (!old.is_unmatched() || row.quantity == old.quantity)
            };
            let kept = new.rows.iter_mut().find(is_same).map_or(0, |same| {
                let kept = same.quantity.min(old.quantity);
                same.quantity -= kept;
                kept
            });
            lost.push(Row { quantity: old.quantity - kept, ..old.clone() });
            old.quantity = kept;
        }
        new.rows
            .into_iter()
            .filter(|row| row.quantity > 0)
            .for_each(|row| self.add(Row { imported: row.quantity, ..row }));
        self.lost = Some(lost);
    }

    fn undo_import(&mut self) {
        self.rows.iter_mut().for_each(|row| row.quantity = row.quantity.saturating_sub(row.imported));
        for row in self.lost.take().unwrap().into_iter().filter(|row| row.quantity > 0) {
            self.add(row);
        }
        self.forget_import();
    }

    /// `place` names that field of an entry.
    fn check(&mut self, entries: &Value, unmatched: &Value, place: &str, story: &[String]) {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let entries =
            entries.as_array().unwrap().iter().map(|entry| (text(&entry["card"]["name"]), text(&entry[place]), entry));
        let lines = unmatched.as_array().unwrap().iter().map(|line| (text(&line["text"]), String::new(), line));
        let mut found: Vec<_> = entries
            .chain(lines)
            .map(|(name, place, row)| (name, place, row["quantity"].as_u64().unwrap(), row["id"].as_i64()))
            .collect();
        found.sort();
        let key =
            |row: &Row| (row.name.to_owned(), if row.is_unmatched() { "" } else { row.place }.to_owned(), row.quantity);
        let mut shown = self.shown();
        shown.sort_by_key(|&at| (key(&self.rows[at]), self.rows[at].id.unwrap_or(i64::MAX)));
        let expected = shown.iter().enumerate().map(|(nth, &at)| {
            let row = &mut self.rows[at];
            row.id = row.id.or(found.get(nth).and_then(|found| found.3));
            let (name, place, quantity) = key(row);
            (name, place, quantity, row.id)
        });
        assert_eq!(expected.collect::<Vec<_>>(), found, "{story:#?}");
    }
}

fn any_row(random: &mut ChaCha8Rng, names: &[&'static str], places: &[&'static str]) -> Row {
    let name = *names.choose(random).unwrap();
    let place = if NO_CARDS.contains(&name) { places[0] } else { places.choose(random).unwrap() };
    Row { name, place, quantity: random.random_range(1..4), id: None, imported: 0 }
}

/// Applies an edit to the list, and gives the action and the body that ask the site for it. It always changes something.
fn any_edit(random: &mut ChaCha8Rng, list: &mut List, field: &str, places: [&'static str; 2]) -> (&'static str, Value) {
    let Some(&at) = list.shown().choose(random).filter(|_| random.random_ratio(4, 5)) else {
        let row = any_row(random, &CARDS, &places);
        list.add(row.clone());
        return (
            "add",
            json!({"printing_id": printing(row.name, "tst", "en"), "quantity": row.quantity, field: row.place}),
        );
    };
    let row = list.rows[at].clone();
    match (row.is_unmatched(), random.random_range(0..3)) {
        (true, 0) => {
            list.rows.remove(at);
            ("correct", json!({"stray_id": row.id}))
        }
        (true, _) => {
            let name = CARDS.choose(random).unwrap();
            list.correct(at, name);
            ("correct", json!({"stray_id": row.id, "name": name}))
        }
        (false, 0) => {
            list.take(at, row.quantity);
            ("remove", json!({"entry_id": row.id}))
        }
        (false, 1) => {
            list.rows[at].quantity = if row.quantity > 2 { 1 } else { row.quantity + 2 };
            ("change", json!({"entry_id": row.id, "quantity": {"to": list.rows[at].quantity}}))
        }
        (false, _) => {
            let place = places[usize::from(row.place == places[0])];
            list.move_to(at, place);
            ("change", json!({"entry_id": row.id, field: place}))
        }
    }
}

async fn forget_history(app: &TestApp, member: &Client) {
    execute(
        &app.platform.db,
        sql("DELETE FROM collection_changes WHERE member_id = $1").int(member.id.as_i64().unwrap()),
    )
    .await;
}

async fn send(member: &Client, route: String, mut body: Value, story: &mut Vec<String>) -> Value {
    story.push(format!("{route} {body}"));
    body["key"] = random_token().into();
    member.post(&format!("/api/{route}"), body).await.ok()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_collection_follows_a_plain_list() {
    const CONDITIONS: [&str; 2] = ["NM", "LP"];
    let app = with_samples_and(&["--rate-limits", "off"]).await;
    for seed in 0..3 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let member = app.member(&format!("Member {seed}")).await;
        let mut list = List::default();
        // The list before each change that can be undone, and whether that was an import.
        let mut past: Vec<(List, bool)> = Vec::new();
        let story = &mut Vec::new();
        let mut overview = Value::Null;
        for _ in 0..TURNS {
            match random.random_range(0..12) {
                0 | 1 => {
                    let mut file = vec![any_row(random, &CARDS, &CONDITIONS)];
                    file.extend(
                        (0..random.random_range(0..5))
                            .map(|_| any_row(random, &[&CARDS[..], &NO_CARDS].concat(), &CONDITIONS)),
                    );
                    let rows: String =
                        file.iter().map(|row| format!("\n{},{},{}", row.name, row.quantity, row.place)).collect();
                    let mode = *["add", "replace"].choose(random).unwrap();
                    story.push(format!("{mode} {rows:?}"));
                    import(&member, &format!("again=true&mode={mode}"), &format!("Name,Qty,Condition{rows}"))
                        .await
                        .ok();
                    past.drain(..past.iter().position(|(_, is_import)| *is_import).map_or(0, |at| at + 1));
                    past.push((list.clone(), true));
                    past.iter_mut().for_each(|(list, _)| list.forget_import());
                    list.import(&file, mode == "replace");
                }
                2..5 if let Some((before, _)) = past.pop() => {
                    send(
                        &member,
                        "collection/undo".into(),
                        json!({"change_id": overview["last_change"]["change_id"]}),
                        story,
                    )
                    .await;
                    list = before;
                }
                5 if list.lost.is_some() => {
                    send(&member, "collection/undo-import".into(), json!({}), story).await;
                    list.undo_import();
                    past.truncate(past.iter().position(|(_, is_import)| *is_import).unwrap());
                    assert_eq!(
                        member.get("/api/collection/overview").await.ok()["last_change"].is_null(),
                        past.is_empty()
                    );
                    // The edits left would be undone on a list that no longer is as it was, which `past` cannot foretell.
                    past.clear();
                    forget_history(&app, &member).await;
                }
                6 => history::sweep(app.platform.clone()).await.unwrap(),
                _ => {
                    past.push((list.clone(), false));
                    let (action, body) = any_edit(random, &mut list, "condition", CONDITIONS);
                    send(&member, format!("collection/{action}"), body, story).await;
                }
            }
            overview = member.get("/api/collection/overview").await.ok();
            list.check(
                &member.get("/api/collection/list").await.ok()["entries"],
                &overview["strays"],
                "condition",
                story,
            );
            assert_eq!(overview["can_undo"], list.lost.is_some(), "{story:#?}");
        }
        let count = sql("SELECT entry_count FROM collections WHERE member_id = $1").int(member.id.as_i64().unwrap());
        let count: usize =
            count.one(&mut app.platform.db.read().await.unwrap(), |row| row.small("entry_count")).await.unwrap();
        assert_eq!(count, list.shown().len());
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deck_follows_a_plain_list() {
    const ZONES: [&str; 2] = ["main", "sideboard"];
    let app = with_samples_and(&["--rate-limits", "off"]).await;
    let random = &mut ChaCha8Rng::seed_from_u64(7);
    let member = app.member("Ada").await;
    let mut list = List::default();
    let file = Vec::from_iter((0..12).map(|_| any_row(random, &[&CARDS[..], &NO_CARDS].concat(), &ZONES[..1])));
    list.import(&file, false);
    let text: String = file.iter().map(|row| format!("{} {}\n", row.quantity, row.name)).collect();
    let id = member.send("POST", "/api/decks/import?name=0", text).await.ok()["id"].clone();
    let mut details = json!({"name": "0", "format": "", "audience": "private"});
    let mut past = Vec::new();
    let story = &mut Vec::new();
    for turn in 1..=TURNS {
        let deck = member.get(&format!("/api/decks/deck?deck_id={id}")).await.ok();
        list.check(&deck["entries"], &deck["strays"], "zone", story);
        assert_eq!(
            json!({"name": deck["summary"]["name"], "format": deck["summary"]["format"], "audience": deck["audience"]}),
            details
        );
        assert_eq!(member.get("/api/decks/list").await.ok()[0], deck["summary"]);
        let choice = random.random_range(0..10);
        if choice < 4
            && let Some(before) = past.pop()
        {
            let undone = send(&member, "decks/undo".into(), json!({"deck_id": id}), story).await;
            assert_eq!(undone["message"], format!("Undone: {}.", deck["last_action"].as_str().unwrap()));
            (list, details) = before;
            continue;
        }
        past.push((list.clone(), details.clone()));
        let mut set = |action, field: &str, [one, other]: [&str; 2]| {
            details[field] = if details[field] == one { other } else { one }.into();
            (action, json!({field: details[field]}))
        };
        let (action, mut body) = match choice {
            4 => set("describe", "name", [&turn.to_string(), ""]),
            5 => set("describe", "format", ["modern", "legacy"]),
            6 => set("share", "audience", ["friends", "link"]),
            _ => any_edit(random, &mut list, "zone", ZONES),
        };
        body["deck_id"] = id.clone();
        send(&member, format!("decks/{action}"), body, story).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_undo_says_what_it_undid_and_counts_once() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    import(&ada, "", "Name,Qty\nForest,2").await.ok();
    let entry = ada.get("/api/collection/list").await.ok()["entries"][0].clone();
    let removal = ada.post("/api/collection/remove", json!({"entry_id": entry["id"]})).await.ok();
    import(&ada, "", "Name\nKird Ape").await.ok();
    history::sweep(app.platform.clone()).await.unwrap();
    ada.post("/api/collection/undo-last", json!({"key": "a"})).await.assert_refused(409, "nothing_to_undo");
    for key in ["b", "c"] {
        ada.post("/api/collection/add", json!({"key": key, "printing_id": printing("Kird Ape", "tst", "en")}))
            .await
            .ok();
    }
    for _retry in 0..2 {
        ada.post("/api/collection/undo-last", json!({"key": "d"})).await.ok();
        assert_eq!(lines(&ada, "").await, ["2 Kird Ape NM en nonfoil"]);
    }
    let undone = ada.in_french().post("/api/collection/undo", removal.clone()).await.ok();
    assert!(undone["message"].as_str().unwrap().starts_with("Retour en arrière sur le retrait de 2 × For"), "{undone}");
    ada.post("/api/collection/undo", removal).await.assert_refused(409, "nothing_to_undo");
    assert_eq!(ada.get("/api/collection/list").await.ok()["entries"][0], entry);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_correction_goes_with_its_import_and_is_not_undone_again() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    import(&ada, "", "Name,Qty\nForest,4").await.ok();
    import(&ada, "", "Name,Qty\nForst,3").await.ok();
    let line = ada.get("/api/collection/overview").await.ok()["strays"][0]["id"].clone();
    let correction = ada.post("/api/collection/correct", json!({"stray_id": line, "name": "Forest"})).await.ok();
    ada.post("/api/collection/undo-import", json!({})).await.ok();
    ada.post("/api/collection/undo", correction).await.assert_refused(409, "nothing_to_undo");
    assert_eq!(lines(&ada, "").await, ["4 Forest NM en nonfoil"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_undo_leaves_alone_the_copies_that_the_catalogue_has_since_matched() {
    let mut app = with_samples().await;
    let ada = app.member("Ada").await;
    import_without(&mut app, &["\"lang\":\"fr\""]).await;
    import(&ada, "", "Name,Qty,Condition\nKird Ape,1,NM\nGorille beringeï,3,LP").await.ok();
    let entry = ada.get("/api/collection/list").await.ok()["entries"][0]["id"].clone();
    ada.post("/api/collection/change", json!({"key": "a", "entry_id": entry, "condition": "LP"})).await.ok();
    import_without(&mut app, &[]).await;
    eventually(async || lines(&ada, "").await == ["4 Kird Ape LP en nonfoil"]).await;
    ada.post("/api/collection/undo", ada.get("/api/collection/overview").await.ok()["last_change"].clone()).await.ok();
    assert_eq!(lines(&ada, "").await, ["1 Kird Ape NM en nonfoil", "3 Kird Ape LP en nonfoil"]);
}
