use super::{
    cards::with_samples,
    collection::lines,
    decks::{import_without, printing},
    harness::{Client, Reply, eventually, execute},
};
use crate::{
    collection::{rules::ENTRIES_MAX, service},
    platform::db::sql,
};
use serde_json::{Value, json};

pub async fn import(member: &Client, options: &str, file: &str) -> Reply {
    member.send("POST", &format!("/api/collection/import?{options}"), file.to_owned()).await
}

async fn undo(member: &Client) -> Reply {
    member.post("/api/collection/undo-import", json!({})).await
}

async fn unmatched_lines(member: &Client) -> Value {
    member.get("/api/collection/overview").await.ok()["strays"].clone()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_preview_names_every_doubt_and_changes_nothing() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let file = "Qty;Name;Set;Number;Condition\n2;Cultivate;;;shiny\n3;Kird Ape;tst;8;\n4;Firebal;;;\nlots;Forest;;;";
    let report = import(&ada, "dry_run=true", file).await.ok();
    assert_eq!(json!([report["source"], report["rows"], report["quantity"]]), json!(["Spreadsheet", 4, 5]));
    let typo = json!({"line": 4, "quantity": 4, "text": "Firebal", "reason": "The catalogue has no card of this name.", "suggestion": "Fireball"});
    assert_eq!(report["unmatched"][0], typo);
    assert_eq!(report["unmatched"][1]["reason"], "“lots” is not a number of copies, such as 4 or 1200.");
    for (place, words) in
        ["“shiny” is no condition", "is that of Fireball", "No printing is given: M11"].into_iter().enumerate()
    {
        assert!(report["guessed"][place]["reason"].as_str().unwrap().contains(words), "{report}");
    }
    let french = import(&ada.in_french(), "dry_run=true", file).await.ok();
    assert_eq!(french["unmatched"][0]["reason"], "Aucune carte du catalogue ne porte ce nom.");
    assert!(lines(&ada, "").await.is_empty() && unmatched_lines(&ada).await == json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_same_file_counts_once_even_when_sent_twice_at_once() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let file = "Name,Qty\nForest,2";
    let (one, other) = tokio::join!(import(&ada, "", file), import(&ada, "", file));
    assert_eq!(one.status + other.status, 200 + 409);
    import(&ada, "", file).await.assert_refused(409, "already_imported");
    import(&ada, "again=true", file).await.ok();
    assert_eq!(lines(&ada, "").await, ["4 Forest NM en nonfoil"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_replacement_is_shown_then_undone_after_a_restart_and_later_edits_stay() {
    let mut app = with_samples().await;
    let ada = app.member("Ada").await;
    import(&ada, "", "Name,Qty\nForest,5\nFireball,2\nNothing,1").await.ok();
    for empty in ["Name,Qty", "Name,Qty\nNothing,1"] {
        import(&ada, "mode=replace", empty).await.assert_refused(400, "nothing_matches");
    }
    let file = "Name,Qty\nForest,4\nKird Ape,3";
    let preview = import(&ada, "mode=replace&dry_run=true", file).await.ok();
    assert_eq!(
        json!([preview["removed"], preview["removed_quantity"]]),
        json!([["2 Fireball (TST) 8", "1 Forest (TST) 16", "1 Nothing"], 4])
    );
    import(&ada, "mode=replace", file).await.ok();
    let ape = ada.get("/api/collection/list?q=kird").await.ok()["entries"][0]["id"].clone();
    ada.post("/api/collection/change", json!({"key": "a", "entry_id": ape, "quantity": {"to": 1}})).await.ok();
    ada.post(
        "/api/collection/add",
        json!({"key": "b", "printing_id": printing("Forest", "tst", "en"), "quantity": 10}),
    )
    .await
    .ok();

    app.restart().await;
    undo(&ada).await.ok();
    assert_eq!(lines(&ada, "").await, ["2 Fireball NM en nonfoil", "15 Forest NM en nonfoil"]);
    assert_eq!(unmatched_lines(&ada).await[0]["text"], "Nothing");
    undo(&ada).await.assert_refused(409, "nothing_to_undo");
    import(&ada, "mode=replace", file).await.ok();
    import(&ada, "mode=replace&again=true", file).await.ok();
    import(&ada, "mode=replace&again=true", file).await.ok();

    service::history::sweep(app.platform.clone()).await.unwrap();
    for (table, rows) in [("collection_entries", 2), ("collection_strays", 0), ("collection_undo", 0)] {
        let left = sql("SELECT id FROM ").then(table).rows(&mut app.platform.db.read().await.unwrap()).await.unwrap();
        assert_eq!(left.len(), rows, "{table}");
    }
}

/// Its export writes the unmatched lines last, with one column for the set, and a finish for each.
const SHOP_FILE: &str = "Quantity,Name,Simple Name,Set,Card Number,Set Code,Product ID
3,Nothing (Promo),Nothing,Lost Set,7,LST,41
5,Forest,Forest,,,,
1,Nobody,Nobody,,,,
1,Nobody,Nobody,,,,
lots,Kird Ape,Kird Ape,,,,
2,Fireball,Fireball,,,,";

#[tokio::test(flavor = "multi_thread")]
async fn undoing_an_import_that_changed_nothing_leaves_the_one_before() {
    let app = with_samples().await;
    for (name, file, options, second_file) in [
        ("Ada", "Name,Qty\nForest,5\nFireball,2", "mode=replace", None),
        ("Marco", SHOP_FILE, "mode=replace", None),
        ("Noor", SHOP_FILE, "mode=replace&again=true", Some(SHOP_FILE)),
        ("Zoe", SHOP_FILE, "mode=add", Some("Name,Qty")),
    ] {
        let member = app.member(name).await;
        import(&member, "", file).await.ok();
        let export = member.get("/api/collection/export").await.text;
        import(&member, options, second_file.unwrap_or(&export)).await.ok();
        undo(&member).await.ok();
        let again = undo(&member).await;
        assert_eq!(again.refusal(), (409, "nothing_to_undo".into()), "{name}");
        assert_eq!(lines(&member, "").await, ["2 Fireball NM en nonfoil", "5 Forest NM en nonfoil"], "{name}");
        assert_eq!(member.get("/api/collection/export").await.text, export, "{name}");
        assert_eq!(import(&member, "", file).await.refusal(), (409, "already_imported".into()), "{name}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_replacement_warns_only_of_the_unmatched_copies_that_it_removes() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    import(&ada, "", SHOP_FILE).await.ok();
    let export = ada.get("/api/collection/export").await.text;
    let nothing_times = |quantity: u32| export.replace("\"3\",\"Nothing\"", &format!("\"{quantity}\",\"Nothing\""));
    for (file, removed) in [
        (export.clone(), json!([[], 0, 0])),
        (nothing_times(4), json!([[], 0, 0])),
        (nothing_times(1), json!([["2 Nothing (LST) 7"], 1, 2])),
        (export.replacen("Nobody", "Somebody", 1), json!([["1 Nobody"], 1, 1])),
    ] {
        let report = import(&ada, "mode=replace", &file).await.ok();
        assert_eq!(json!([report["removed"], report["removed_lines"], report["removed_quantity"]]), removed, "{file}");
        undo(&ada).await.ok();
        let unmatched = unmatched_lines(&ada).await;
        let mut left: Vec<_> =
            unmatched.as_array().unwrap().iter().map(|line| format!("{} {}", line["quantity"], line["text"])).collect();
        left.sort();
        assert_eq!(left, [r#"0 "Kird Ape""#, r#"1 "Nobody""#, r#"1 "Nobody""#, r#"3 "Nothing (LST) 7""#], "{file}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_import_leaves_nothing_behind() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    assert_eq!(import(&ada, "", "Name,Qty\nKird Ape,1\nForest,999999\nForest,1").await.status, 400);
    assert_eq!(import(&ada, "mode=merge", "Name\nForest").await.status, 400);
    import(&ada, "", &" ".repeat(50_000_001)).await.assert_refused(413, "too_large");
    assert!(lines(&ada, "").await.is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn unmatched_lines_are_corrected_exported_and_matched_again() {
    let mut app = with_samples().await;
    let ada = app.member("Ada").await;
    let marco = app.member("Marco").await;
    import_without(&mut app, &["Kird Ape"]).await;
    let file = "Name,Qty,Condition,Language,Foil,Kind\nKird Ape,2,LP,ja,foil,proxy\nFirebal,3,,,,\n=1+1,4,,,,\nLim-Dûl's Vault,1,HP,zhs,etched,";
    import(&ada, "", file).await.ok();
    let correct = async |name: &str| {
        ada.post("/api/collection/correct", json!({"stray_id": unmatched_lines(&ada).await[1]["id"], "name": name}))
            .await
    };
    correct("Firebal").await.assert_refused(404, "no_such_card");
    correct("fireball").await.ok();
    assert_eq!(lines(&ada, "q=fireball").await, ["3 Fireball NM en nonfoil"]);

    let export = ada.get("/api/collection/export").await.text;
    assert!(export.contains("\"4\",\"'=1+1\""), "{export}");
    assert_eq!(import(&marco, "", &export).await.ok()["source"], "Taverne");
    assert_eq!(marco.get("/api/collection/export").await.text, export);

    import_without(&mut app, &[]).await;
    eventually(async || lines(&ada, "q=kird").await == ["2 Kird Ape LP ja foil"]).await;
    assert_eq!(unmatched_lines(&ada).await.as_array().unwrap().len(), 1);
    undo(&ada).await.ok();
    assert_eq!(lines(&ada, "").await, [""; 0], "corrected and rematched lines go with their import");
}

#[tokio::test(flavor = "multi_thread")]
async fn unmatched_lines_count_towards_a_full_collection() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    import(&ada, "", "Name\nFirebal").await.ok();
    execute(&app.platform.db, sql("UPDATE collections SET entry_count = entry_count + $1 - 1").int(ENTRIES_MAX)).await;
    let forest = json!({"key": "one-more", "printing_id": printing("Forest", "tst", "en")});
    ada.post("/api/collection/add", forest).await.assert_refused(409, "full");
    import(&ada, "", "Name\nForest").await.assert_refused(409, "full");
}

/// Too many rows for one transaction.
fn large_file(last_row: &str) -> String {
    let rows: String = (0..600).map(|binder| format!("Fireball,1,Box {binder}\nNothing {binder},1,\n")).collect();
    format!("Name,Qty,Binder\n{rows}{last_row}")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_large_import_that_fails_late_is_never_seen() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    import(&ada, "", "Name,Qty,Binder\nForest,999999,\nFireball,2,Box 1").await.ok();
    let before = ada.get("/api/collection/export").await.text;
    assert_eq!(import(&ada, "", &large_file("Forest,1,")).await.status, 400);
    let mut conn = app.platform.db.read().await.unwrap();
    assert!(sql("SELECT id FROM collection_entries").rows(&mut conn).await.unwrap().len() > 400, "it had begun");
    assert_eq!(ada.get("/api/collection/export").await.text, before);
    assert!(!ada.get("/api/accounts/export").await.text.contains("Box 2"));
    drop(conn);

    let forest = json!({"key": "meanwhile", "printing_id": printing("Forest", "tst", "en"), "condition": "LP"});
    let file = large_file("");
    let (imported, added) = tokio::join!(import(&ada, "", &file), ada.post("/api/collection/add", forest));
    assert_eq!([imported.status, added.status], [200, 200]);
    assert_eq!(ada.get("/api/collection/list").await.ok()["quantity"], 999_999 + 603);
    undo(&ada).await.ok();
    assert_eq!(lines(&ada, "").await.len(), 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn every_unmatched_line_can_be_reached() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    let names: Vec<String> = (0..120).map(|number| format!("Énigme {number}")).collect();
    import(&ada, "", &format!("Name\n{}", names.join("\n"))).await.ok();
    let deck = ada.send("POST", "/api/decks/import", format!("1 {}", names.join("\n1 "))).await.ok()["id"].clone();
    for route in ["collection/unmatched?".to_owned(), format!("decks/unmatched?deck_id={deck}&")] {
        for (query, first, shape) in
            [("", 0, [50, 1, 3]), ("page=9", 100, [20, 3, 3]), ("q=117+ENIGME", 117, [1, 1, 1])]
        {
            let page = ada.get(&format!("/api/{route}{query}")).await.ok();
            assert_eq!(page["lines"][0]["text"], names[first]);
            assert_eq!(json!([page["lines"].as_array().unwrap().len(), page["page"], page["pages"]]), json!(shape));
        }
    }
}
