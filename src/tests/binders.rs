//! Binders as files bring them, and what is worked out from them.

use super::{
    cards::with_samples,
    decks::printing,
    harness::{Client, pluck},
};
use crate::platform::random_token;
use proptest::{
    prelude::*,
    sample::select,
    strategy::ValueTree,
    test_runner::{Config, RngSeed, TestRunner},
};
use serde_json::{Value, json};

pub async fn import(member: &Client, options: &str, file: &str) -> Value {
    member.send("POST", &format!("/api/collection/import?again=true&{options}"), file.to_owned()).await.ok()
}

fn described(binders: &Value) -> String {
    let describe = |binder: &Value| format!("{} {} {}", binder["name"], binder["quantity"], binder["kind"]);
    binders.as_array().unwrap().iter().map(describe).collect::<Vec<_>>().join(", ").replace('"', "").trim().to_owned()
}

/// `Red 3 paper, Proxies 1 proxy`.
pub async fn binders(member: &Client) -> String {
    described(&member.get("/api/collection/binders").await.ok())
}

const MANABOX: &str = "Binder Name,Binder Type,Name,Quantity,ManaBox ID
Proxies,binder,Aether Vial,2,1
Trade,binder,Fireball,3,1
Trade,binder,No such card,4,1
Atraxa,deck,Forest,5,1
Someday,list,Kird Ape,1,1";

#[tokio::test(flavor = "multi_thread")]
async fn a_binder_is_marked_as_its_name_or_type_says_unless_the_member_chooses() {
    let app = with_samples().await;
    let [ada, marco] = [app.member("Ada").await, app.member("Marco").await];
    let preview = import(&ada, "dry_run=true", MANABOX).await;
    assert_eq!(described(&preview["binders"]), "Atraxa 5 kept, Proxies 2 proxy, Someday 1 wishlist, Trade 7 paper");
    import(&ada, "", MANABOX).await;
    let list = ada.get("/api/collection/list").await.ok();
    assert_eq!(json!([list["quantity"], list["value"]["cents"], list["unvalued"]]), json!([11, 325, 3]));

    import(&marco, "binder=Proxies&mark=paper&binder=Trade&mark=kept&binder=Someday&mark=paper", MANABOX).await;
    assert_eq!(binders(&marco).await, "Atraxa 5 kept, Proxies 2 paper, Someday 1 paper, Trade 3 kept");
    import(&marco, "", "Binder,Name\nProxies,Forest\nTrade,Forest\n,Forest").await;
    assert_eq!(binders(&marco).await, "1 paper, Atraxa 5 kept, Proxies 3 paper, Someday 1 paper, Trade 4 kept");
    assert_eq!(marco.send("POST", "/api/collection/import?binder=Trade", MANABOX).await.status, 400);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_binder_and_a_spare_copy_are_found_in_any_search() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let file = "Binder,Name,Qty,Kind\nRed,Fireball,1,\nRed box,Fireball,2,kept\nRed box,Kird Ape,1,\nÉtagère 🔥,Forest,9,\n,Aether Vial,1,";
    import(&ada, "", file).await;
    let deck = ada.send("POST", "/api/decks/import", "1 Kird Ape\n1 Fireball\n4 Forest").await.ok()["id"].clone();
    ada.post("/api/decks/describe", json!({"deck_id": deck, "is_built": true})).await.ok();
    for (query, copies, cards, in_deck) in [
        ("binder:red", 1, 1, 1),
        ("binder:ed", 4, 2, 2),
        ("binder:%22RED+BOX%22", 3, 2, 2),
        ("binder:etagere+or+t:artifact", 10, 3, 1),
        ("binder:%F0%9F%94%A5", 9, 1, 1),
        ("fireball+-binder:red", 2, 0, 0),
        ("binder:blue", 0, 0, 0),
        ("is:spare", 11, 3, 2),
        ("is:owned+-is:spare", 3, 1, 1),
    ] {
        let get = async |route: &str| ada.get(&format!("/api/{route}q={query}")).await.ok();
        let found = get(&format!("decks/search?deck_id={deck}&")).await["entry_ids"].as_array().unwrap().len();
        let counts = json!([get("collection/list?").await["quantity"], get("cards/search?").await["total"], found]);
        assert_eq!(counts, json!([copies, cards, in_deck]), "{query}");
    }
    assert_eq!(ada.get("/api/collection/list?binder=").await.ok()["entries"][0]["card"]["name"], "Aether Vial");
    // The catalogue lacks this token.
    import(&ada, "", "Binder,Name,Set,Number\nRed,Kird Ape,tznr,4").await;
    for (query, copies) in [("binder:red", 2), ("-binder:red", 13), ("binder:red+t:sorcery", 1)] {
        assert_eq!(ada.get(&format!("/api/collection/list?q={query}")).await.ok()["quantity"], copies, "{query}");
    }
    assert_eq!(app.guest().get("/api/cards/search?q=binder:red+or+is:spare").await.ok()["total"], 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn value_is_set_against_what_was_paid_in_the_same_currency() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let file = "Name;Qty;Price paid;Kind\nAether Vial;2;10 €;\nForest;10;0,10;\nFireball;1;£3;\nKird Ape;4;9;proxy\nGrizzly Bears;1;;";
    import(&ada, "", file).await;
    let binder = ada.get("/api/collection/binders").await.ok()[0].clone();
    let mut paid = binder["paid"].as_array().unwrap().clone();
    paid.sort_by_key(|spending| spending["currency"].to_string());
    assert_eq!(
        json!([binder["value"]["cents"], paid]),
        json!([2750, [
            {"currency": "EUR", "quantity": 12, "paid_cents": 2100, "worth_cents": 2550},
            {"currency": "GBP", "quantity": 1, "paid_cents": 300, "worth_cents": null},
        ]])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_set_counts_each_paper_card_once() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let file = "Name,Set,Language,Kind\nForest,tst,en,\nForest,tst,fr,\nFireball,tst,,kept\nKird Ape,tst,,proxy\nCultivate,m11,,\nSol Ring,zzz,,";
    import(&ada, "", file).await;
    let sets = ada.get("/api/collection/sets").await.ok();
    let in_set = ada.get("/api/cards/search?q=e:tst").await.ok()["total"].clone();
    assert_eq!([pluck(&sets, "code"), pluck(&sets, "owned")], [json!(["m11", "tst"]), json!([1, 2])]);
    assert_eq!(pluck(&sets, "total"), json!([1, in_set]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_set_and_a_number_pick_that_printing() {
    let app = with_samples().await;
    for typed in ["tst+8", "TST+%23008"] {
        let picks = app.guest().get(&format!("/api/cards/pick?q={typed}")).await.ok();
        assert_eq!(pluck(&picks["cards"], "id"), json!([printing("Fireball", "tst", "en")]), "{typed}");
    }
    let hidden = app.guest().get("/api/cards/pick?q=tst+8&filters=c:g").await.ok();
    assert_eq!(json!([hidden["cards"], hidden["names_hidden_card"]]), json!([[], true]));
    assert_eq!(app.guest().get("/api/cards/pick?q=tst+999").await.ok()["cards"], json!([]));
}

fn any_copies() -> impl Strategy<Value = Value> {
    let binder = prop_oneof!["[-=+@'\"\t ]{0,2}[a-zé(),;\"=]{0,6}", "=SUM\\(A1:A9\\)|Proxies|sep=;|Total|@wishlist|-1"];
    let card = select(&["Fireball", "Forest", "Lim-Dûl's Vault", "Fire // Ice"][..]);
    let kind = select(&["paper", "kept", "proxy", "digital", "wishlist"][..]);
    let paid = "|[0-9]{1,4}([.,][0-9]{1,2})?( €|\\$| chf)?";
    let note = "[-=+@'\",;é\n a]{0,12}";
    (card, 1..99_u32, select(&["NM", "LP", "MP", "HP", "DMG"][..]), kind, binder, paid, note).prop_map(
        |(card, quantity, condition, kind, binder, paid, note)| {
            json!({"key": random_token(), "printing_id": printing(card, "tst", "en"), "quantity": quantity,
                   "condition": condition, "kind": kind, "binder": binder, "purchase_price": paid, "note": note})
        },
    )
}

#[tokio::test(flavor = "multi_thread")]
async fn export_then_import_is_the_identity() {
    let app = with_samples().await;
    let [ada, marco] = [app.member("Ada").await, app.member("Marco").await];
    let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(7), ..Config::default() });
    let collections = prop::collection::vec(any_copies(), 1..8);
    let collections: Vec<_> = (0..25).map(|_| collections.new_tree(&mut runner).unwrap().current()).collect();
    let entries = async |member: &Client| {
        let mut entries = member.get("/api/collection/list").await.ok()["entries"].as_array().unwrap().clone();
        entries.iter_mut().for_each(|entry| entry["id"] = Value::Null);
        entries.sort_by_key(Value::to_string);
        entries
    };
    for collection in collections {
        for member in [&ada, &marco] {
            member.post("/api/collection/remove-many", json!({"selection": {"found": {}}})).await.ok();
        }
        for copies in &collection {
            ada.post("/api/collection/add", copies.clone()).await.ok();
        }
        let file = ada.get("/api/collection/export").await.text;
        import(&marco, "", &file).await;
        assert_eq!(entries(&marco).await, entries(&ada).await, "{file}");
        assert_eq!(marco.get("/api/collection/export").await.text, file);
        for record in csv::Reader::from_reader(file.as_bytes()).records() {
            assert!(record.unwrap().iter().all(|cell| !cell.starts_with(['=', '+', '-', '@', '\t'])), "{file}");
        }
    }
}
