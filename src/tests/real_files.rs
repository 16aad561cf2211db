//! Real exports. `EXPORTS` names a folder with `collections`, `decks`, and a README whose tables give their totals.

use super::harness::TestApp;
use crate::cards::{import, rules::fold::reduced};
use indicatif::ProgressBar;
use serde_json::Value;
use std::{
    collections::{BTreeMap, HashSet},
    path::PathBuf,
};

/// The copies in each binder at each price paid, in cents, read with a plain CSV reader. Nothing if the file has neither.
fn by_binder_and_price(file: &str) -> Option<BTreeMap<(String, Option<u64>), u64>> {
    let table = file.trim_start_matches('\u{feff}').trim_start_matches("\"sep=,\"\n");
    let mut reader = csv::ReaderBuilder::new().flexible(true).from_reader(table.as_bytes());
    let headers: Vec<String> = reader.headers().unwrap().iter().map(reduced).collect();
    let column = |names: &[&str]| headers.iter().position(|header| names.contains(&header.as_str()));
    let binder = column(&["binder", "bindername", "foldername", "tags"]);
    let price = column(&["purchaseprice", "pricebought", "acquiredprice"]);
    let quantity = binder.or(price).and(column(&["count", "quantity"]))?;
    let mut copies = BTreeMap::new();
    for row in reader.records().map(Result::unwrap) {
        let cell = |column: Option<usize>| column.and_then(|column| row.get(column)).unwrap_or_default().trim();
        let cents = (!cell(price).is_empty()).then(|| (cell(price).parse::<f64>().unwrap() * 100.0).round() as u64);
        *copies.entry((cell(binder).to_owned(), cents)).or_default() += row[quantity].parse::<u64>().unwrap();
    }
    Some(copies)
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs EXPORTS and CARDS, and `make test` runs it when it has them"]
async fn every_real_file_gives_its_totals_and_every_known_card_matches() {
    let [files, cards] = ["EXPORTS", "CARDS"].map(|name| PathBuf::from(std::env::var(name).expect(name)));
    let bulk: Vec<PathBuf> = cards
        .read_dir()
        .unwrap()
        .map(|file| file.unwrap().path())
        .filter(|path| path.to_string_lossy().contains(".json"))
        .collect();
    let records = import::read_files(&bulk, &ProgressBar::hidden()).unwrap();
    let names = records.cards.iter().flat_map(|card| [&card.name, &card.faces[0].english.name]);
    let known: HashSet<String> = names.map(|name| reduced(name)).collect();
    let mut app = TestApp::start().await;
    import::replace(&app.platform.db, records, false, &ProgressBar::hidden()).await.unwrap();
    app.restart().await;

    let readme = std::fs::read_to_string(files.join("README.md")).unwrap();
    let mut tried = 0;
    let mut with_prices = 0;
    for row in readme.lines().filter(|line| line.starts_with("| `")) {
        let name = row.split('`').nth(1).unwrap();
        let totals: Vec<u64> =
            row.split('|').filter_map(|cell| cell.trim().trim_end_matches('*').parse().ok()).collect();
        let (folder, route) = if name.ends_with(".csv") { ("collections", "collection") } else { ("decks", "decks") };
        let member = app.member(&format!("Member {tried}")).await;
        let bytes = std::fs::read(files.join(folder).join(name)).unwrap();
        let report = member.send("POST", &format!("/api/{route}/import"), bytes.clone()).await.ok();
        let unmatched = report["unmatched"].as_array().unwrap();
        let count = |value: &Value| value.as_u64().unwrap();
        let missing: u64 = unmatched.iter().map(|line| count(&line["quantity"])).sum();
        if folder == "collections" {
            assert_eq!([count(&report["rows"]), count(&report["quantity"]) + missing], totals[..], "{name}");
            assert_eq!(member.get("/api/collection/list").await.ok()["quantity"], report["quantity"], "{name}");
            if let Some(written) = by_binder_and_price(&String::from_utf8_lossy(&bytes)) {
                let exported = by_binder_and_price(&member.get("/api/collection/export").await.text);
                assert_eq!(exported.as_ref(), Some(&written), "{name}");
                with_prices += usize::from(written.keys().any(|(_, cents)| cents.is_some()));
            }
        } else {
            let zones = ["main", "sideboard", "commander"].map(|zone| count(&report[zone]));
            assert!(zones.iter().zip(&totals).all(|(found, total)| found <= total), "{name}: {zones:?}");
            assert_eq!(zones.iter().sum::<u64>() + missing, totals.iter().sum::<u64>(), "{name}");
        }
        for line in unmatched {
            assert!(
                !known.contains(&reduced(line["text"].as_str().unwrap().split(" (").next().unwrap())),
                "{name}: {line}"
            );
        }
        tried += 1;
    }
    assert!(with_prices > 0);
    assert_eq!(
        tried,
        ["collections", "decks"].map(|folder| files.join(folder).read_dir().unwrap().count()).iter().sum::<usize>()
    );
}
