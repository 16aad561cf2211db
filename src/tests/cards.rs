use super::harness::{Client, TestApp, eventually, execute, pluck};
use crate::{
    cards::{import, rules::samples},
    platform::{self, db::sql},
};
use indicatif::ProgressBar;
use std::io::Write;

pub async fn import_file(app: &TestApp, bytes: &[u8], force: bool) -> Result<(), String> {
    let path = app.folder.path().join("cards.json");
    std::fs::write(&path, bytes).unwrap();
    let records = import::read_files(&[path], &ProgressBar::hidden()).map_err(|error| format!("{error:#}"))?;
    import::replace(&app.platform.db, records, force, &ProgressBar::hidden())
        .await
        .map(drop)
        .map_err(|error| format!("{error:#}"))
}

async fn total(client: &Client) -> u64 {
    client.get("/api/cards/search?q=").await.ok()["total"].as_u64().unwrap()
}

/// A site whose catalogue is the samples.
pub async fn with_samples() -> TestApp {
    with_samples_and(&[]).await
}

pub async fn with_samples_and(flags: &[&str]) -> TestApp {
    let mut app = TestApp::with("", flags).await;
    import_file(&app, samples::lines().join("\n").as_bytes(), false).await.unwrap();
    app.restart().await;
    app
}

fn gzipped(text: &str) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_starter_serves_until_a_running_site_picks_up_an_import() {
    let app = TestApp::start().await;
    let guest = app.guest();
    let hit = guest.get("/api/search/quick?q=culture").await.ok()["cards"][0].clone();
    assert_eq!((&hit["name"], &hit["french_name"]), (&"Cultivate".into(), &"Culture".into()));
    let page = guest.page(&format!("/cards/{}", hit["oracle_id"].as_str().unwrap())).await.text;
    assert!(page.contains("<title>Cultivate · Taverne") && page.contains("taverne cards import"));

    import_file(&app, &gzipped(&format!("[{}]", samples::lines().join(",\n"))), false).await.unwrap();
    eventually(async || total(&guest).await == 17).await;
    assert!(!guest.page("/search").await.text.contains("taverne cards import"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_or_much_smaller_file_leaves_the_catalogue_alone() {
    let mut app = with_samples().await;
    let lines = samples::lines();
    let packed = gzipped(&samples::lines().join("\n"));
    let english = lines.iter().filter(|line| !line.contains("\"lang\":\"fr\"")).cloned().collect::<Vec<_>>().join("\n");
    for (file, complaint) in [
        (&packed[..packed.len() / 2], "the file is cut off"),
        (&packed[..packed.len() - 4], "the file is cut off"),
        (b"", "cards.json: line 1: the file ends with no card"),
        (b"<html>", "not a Scryfall bulk file"),
        (english.as_bytes(), "no card in fr"),
        (lines[..9].join("\n").as_bytes(), "hold 3 cards, where the last import had 18"),
    ] {
        let error = import_file(&app, file, false).await.unwrap_err();
        assert!(error.contains(complaint), "{error}");
    }
    app.restart().await;
    assert_eq!(total(&app.guest()).await, 17);
    import_file(&app, lines[..9].join("\n").as_bytes(), true).await.unwrap();
    eventually(async || total(&app.guest()).await == 3).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn tags_and_cards_are_each_imported_without_losing_the_other() {
    let mut app = TestApp::start().await;
    let (cards, tags) = (samples::lines(), samples::tag_lines());
    let error = import_file(&app, tags.join("\n").as_bytes(), true).await.unwrap_err();
    assert!(error.contains("only tags"), "{error}");
    let art_tags = tags.join("\n").replace("\"oracle\"", "\"illustration\"");
    let error = import_file(&app, art_tags.as_bytes(), true).await.unwrap_err();
    assert!(error.contains("not one of Scryfall's Oracle tags"), "{error}");

    for (file, tagged) in [
        (cards.join("\n"), None),
        (format!("[{}]", tags.join(",")), Some(4)),
        (cards.join("\n"), Some(4)),
        ([&tags[..1], &cards].concat().join("\n"), Some(2)),
    ] {
        import_file(&app, &gzipped(&file), false).await.unwrap();
        app.restart().await;
        let reply = app.guest().get("/api/cards/search?q=otag:ramp+or+otag:removal").await;
        assert_eq!((reply.json()["total"].as_u64(), total(&app.guest()).await), (tagged, 17));
        assert_eq!(reply.text.contains("import the catalogue again"), tagged.is_none(), "{}", reply.text);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_import_that_died_is_swept_and_one_under_way_is_not() {
    let app = with_samples().await;
    let db = &app.platform.db;
    let now = platform::now();
    let mut conn = db.write().await.unwrap();
    let mut generations = Vec::new();
    for last_write in [now.minus_seconds(3600), now] {
        let generation = import::begin_generation(&mut conn, &samples::records().extent(), last_write).await.unwrap();
        import::add_batch(&mut conn, generation, 0, "half a batch".into(), last_write).await.unwrap();
        generations.push(generation);
    }
    conn.commit().await.unwrap();
    import::sweep(db).await.unwrap();

    let left = sql("SELECT generation FROM catalogue_batches WHERE records = 'half a batch'");
    assert_eq!(
        left.all(&mut db.read().await.unwrap(), |row| row.get::<i64>("generation")).await.unwrap(),
        [generations[1].0]
    );
    assert!(import::switch_to(&mut db.write().await.unwrap(), generations[0], now).await.is_err());
    assert_eq!(total(&app.guest()).await, 17);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_damaged_catalogue_leaves_the_site_open_on_the_starter() {
    let mut app = with_samples().await;
    execute(&app.platform.db, sql("UPDATE catalogue_batches SET records = '{' WHERE position = 2")).await;
    app.restart().await;
    assert_eq!(app.guest().get("/api/cards/search?q=").await.ok()["is_starter"], true);

    let error = import_file(&app, samples::tag_lines().join("\n").as_bytes(), false).await.unwrap_err();
    assert!(error.contains("the stored cards are damaged"), "{error}");
    execute(&app.platform.db, sql("UPDATE catalogue_batches SET records = '{'")).await;
    import_file(&app, samples::lines().join("\n").as_bytes(), false).await.unwrap();
    eventually(async || total(&app.guest()).await == 17).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn results_come_in_pages() {
    let app = with_samples().await;
    let guest = app.guest();
    for (page, names, has_more) in
        [(1, vec!["Fireball", "Fire // Ice"], true), (2, vec!["Wall of Fire"], false), (u32::MAX, vec![], false)]
    {
        let reply = guest.get(&format!("/api/cards/search?q=fire&page={page}&page_size=2")).await.ok();
        assert_eq!(pluck(&reply["cards"], "name"), serde_json::json!(names));
        assert_eq!((&reply["total"], &reply["has_more"]), (&3.into(), &has_more.into()));
    }
}
