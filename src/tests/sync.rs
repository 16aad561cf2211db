mod stand_in;

use super::harness::{Client, TestApp, eventually, execute};
use crate::{
    admin::service::catalogue::refresh_if_due,
    cards::{
        import,
        rules::{records::Printing, samples},
        sync::{Job, Outcome, Timeouts},
    },
    platform::{
        self, Platform,
        db::{Db, sql},
        settings::Settings,
    },
};
use indicatif::ProgressBar;
use serde_json::json;
use stand_in::{Manner, StandIn};
use std::{io::Write, time::Duration};
use uuid::Uuid;

const HOUR: u32 = 3600;
const TIMEOUTS: Timeouts = Timeouts { idle: Duration::from_secs(2), backoff: Duration::from_millis(200) };

fn packed(lines: &[String]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(lines.join("\n").as_bytes()).unwrap();
    encoder.finish().unwrap()
}

/// The samples, and a German printing.
fn all_cards() -> Vec<String> {
    let mut lines = samples::lines();
    let mut german: serde_json::Value = serde_json::from_str(&lines[0]).unwrap();
    german["id"] = Uuid::from_u128(1).to_string().into();
    german["lang"] = "de".into();
    lines.push(german.to_string());
    lines
}

async fn site(flags: &[&str]) -> (TestApp, StandIn) {
    let scryfall = StandIn::serving(packed(&all_cards())).unwrap();
    let app = TestApp::with("", &[&["--scryfall-url", scryfall.url.as_str()], flags].concat()).await;
    (app, scryfall)
}

async fn run(db: &Db, settings: &Settings, hours_later: u32, force: bool) -> Result<Outcome, String> {
    let job = Job { db, settings, force, timeouts: TIMEOUTS, progress: ProgressBar::hidden() };
    job.run(platform::now().plus_seconds(hours_later * HOUR)).await.map_err(|error| format!("{error:#}"))
}

async fn sync_in(app: &TestApp, hours_later: u32) -> Result<Outcome, String> {
    run(&app.platform.db, &app.platform.settings, hours_later, false).await
}

#[track_caller]
fn languages_of(outcome: Result<Outcome, String>) -> String {
    match outcome {
        Ok(Outcome::Imported(summary)) => summary.extent.languages.join(" "),
        other => panic!("{other:?}"),
    }
}

async fn generation(app: &TestApp) -> Option<i64> {
    let mut conn = app.platform.db.read().await.unwrap();
    sql("SELECT generation FROM catalogue").one(&mut conn, |row| row.get("generation")).await.unwrap()
}

async fn is_on_starter(client: &Client) -> bool {
    client.get("/api/cards/search?q=bolt").await.ok()["is_starter"] == true
}

#[tokio::test(flavor = "multi_thread")]
async fn a_sync_names_itself_follows_a_redirect_and_keeps_english_and_french() {
    let (app, scryfall) = site(&[]).await;
    assert_eq!(languages_of(sync_in(&app, 0).await), "en fr");
    let requests = scryfall.requests();
    let paths: Vec<&str> = requests.iter().map(|request| request.path.as_str()).collect();
    assert_eq!(paths, ["/bulk-data", "/latest", "/file"]);
    for request in &requests {
        assert!(request.head.contains("user-agent: taverne/"), "{}", request.head);
        assert!(request.head.contains("accept: application/json"), "{}", request.head);
    }
    eventually(async || !is_on_starter(&app.guest()).await).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_is_downloaded_within_a_day_or_when_unchanged_unless_forced() {
    let (app, scryfall) = site(&[]).await;
    sync_in(&app, 0).await.unwrap();
    assert_eq!((sync_in(&app, 23).await, scryfall.requests().len()), (Ok(Outcome::Recent), 3));
    assert_eq!((sync_in(&app, 25).await, scryfall.downloads()), (Ok(Outcome::Unchanged), 1));
    scryfall.publish(packed(&all_cards()));
    assert_eq!(languages_of(sync_in(&app, 26).await), "en fr");
    assert_eq!(languages_of(run(&app.platform.db, &app.platform.settings, 26, true).await), "en fr");

    // What a file brought is not Scryfall's edition.
    import::replace(&app.platform.db, samples::records(), false, &ProgressBar::hidden()).await.unwrap();
    assert_eq!(languages_of(sync_in(&app, 26).await), "en fr");
}

#[tokio::test(flavor = "multi_thread")]
async fn other_languages_are_fetched_at_once_and_dropped_without_complaint() {
    let (app, _scryfall) = site(&[]).await;
    for (asked, kept) in [("all", "de en fr"), ("fr,en", "en fr"), ("de", "de en")] {
        let card_languages = asked.split(',').map(str::to_owned).collect();
        let settings = Settings { card_languages, ..Settings::clone(&app.platform.settings) };
        assert_eq!(languages_of(run(&app.platform.db, &settings, 0, false).await), kept);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_printing_with_no_english_twin_is_kept_and_a_malformed_card_is_not() {
    let mut lines = all_cards();
    let mut japanese: serde_json::Value = serde_json::from_str(&lines[0]).unwrap();
    japanese["id"] = Uuid::from_u128(2).to_string().into();
    japanese["lang"] = "ja".into();
    japanese["collector_number"] = "551".into();
    lines.extend([japanese.to_string(), r#"{"object": "card", "cmc": "three"}"#.to_owned()]);
    for _each_order in 0..2 {
        lines.reverse();
        let scryfall = StandIn::serving(packed(&lines)).unwrap();
        let app = TestApp::with("", &["--scryfall-url", &scryfall.url]).await;
        assert_eq!(languages_of(sync_in(&app, 0).await), "en fr ja");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_loss_is_refused_unless_forced() {
    let (app, scryfall) = site(&[]).await;
    sync_in(&app, 0).await.unwrap();
    let before = generation(&app).await;
    let english: Vec<String> = all_cards().into_iter().filter(|line| !line.contains("\"lang\":\"fr\"")).collect();
    for (lines, complaint) in [(&english[..], "no card in fr"), (&english[..2], "where the last import had")] {
        scryfall.publish(packed(lines));
        let error = sync_in(&app, 25).await.unwrap_err();
        assert!(error.contains(complaint) && error.contains("--force"), "{error}");
    }
    assert_eq!(generation(&app).await, before);
    assert_eq!(languages_of(run(&app.platform.db, &app.platform.settings, 25, true).await), "en");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_failed_download_changes_nothing_and_a_slow_one_succeeds() {
    let (app, scryfall) = site(&[]).await;
    for (manners, complaint) in [
        ([Manner::Down, Manner::Well], "answered 503"),
        ([Manner::NotJson, Manner::Well], "lists no all_cards file"),
        ([Manner::Stalled, Manner::Well], "timeout"),
        ([Manner::Well, Manner::Down], "answered 503"),
        ([Manner::Well, Manner::NotJson], "not a Scryfall bulk file"),
        ([Manner::Well, Manner::CutOff], "cut off"),
        ([Manner::Well, Manner::Stalled], "timeout"),
    ] {
        scryfall.behave(&manners);
        let error = sync_in(&app, 0).await.unwrap_err();
        assert!(error.contains(complaint), "{manners:?}: {error}");
        assert_eq!(generation(&app).await, None);
    }
    scryfall.behave(&[Manner::Well, Manner::Slowly]);
    assert_eq!(languages_of(sync_in(&app, 0).await), "en fr");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_sync_brings_the_tags_and_keeps_the_old_ones_when_it_cannot() {
    let (mut app, scryfall) = site(&[]).await;
    let tags = samples::tag_lines();
    for (file, manner, expected) in [
        (&tags[..], Manner::Down, (0, true)),
        (&tags[..], Manner::Well, (4, false)),
        (&tags[..1], Manner::Down, (4, true)),
        (&tags[..1], Manner::CutOff, (4, true)),
        (&tags[..1], Manner::NotJson, (4, true)),
        (&[], Manner::Well, (4, true)),
        (&all_cards(), Manner::Well, (4, true)),
        (&tags[..3], Manner::Well, (3, false)),
    ] {
        let before = generation(&app).await;
        scryfall.publish_tags(packed(file));
        scryfall.behave(&[Manner::Well, Manner::Well, manner]);
        let outcome = run(&app.platform.db, &app.platform.settings, 0, true).await;
        let Ok(Outcome::Imported(summary)) = outcome else { panic!("{manner:?}: {outcome:?}") };
        assert_eq!((summary.tags, summary.kept_tags), expected, "{manner:?}");
        assert_ne!(generation(&app).await, before);
    }
    app.restart().await;
    assert_eq!(app.guest().get("/api/cards/search?q=otag:removal").await.ok()["total"], 1);

    // The cards are still Scryfall's edition.
    super::cards::import_file(&app, &packed(&tags), false).await.unwrap();
    assert_eq!(sync_in(&app, 25).await, Ok(Outcome::Unchanged));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_429_is_waited_out_and_never_hammered() {
    let (app, scryfall) = site(&[]).await;
    let refusal = |retry_after| Manner::TooManyRequests { retry_after };
    for (manners, requests_so_far) in [(vec![refusal(0); 9], 3), (vec![refusal(HOUR)], 4)] {
        scryfall.behave(&manners);
        assert!(sync_in(&app, 0).await.unwrap_err().contains("(429)"));
        assert_eq!(scryfall.requests().len(), requests_so_far);
    }
    scryfall.behave(&[refusal(1)]);
    assert_eq!(languages_of(sync_in(&app, 0).await), "en fr");

    let requests = scryfall.requests();
    let wait_after = |request: usize| requests[request + 1].at - requests[request].at;
    assert!(wait_after(0) >= TIMEOUTS.backoff && wait_after(1) >= TIMEOUTS.backoff * 2);
    assert!(wait_after(4) >= Duration::from_secs(1));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_site_asks_scryfall_nothing_unless_told_to() {
    let (mut quiet, unasked) = site(&[]).await;
    quiet.guest().page("/search?q=bolt").await;
    quiet.restart().await;
    // Started later, so by the time that it is done the quiet one has had its chance.
    let (refreshing, _scryfall) = site(&["--card-refresh", "on"]).await;
    eventually(async || !is_on_starter(&refreshing.guest()).await).await;
    assert!(unasked.requests().is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn servers_on_one_database_refresh_once_a_day_between_them() {
    let (mut app, scryfall) = site(&[]).await;
    let other = Platform::open(Settings::clone(&app.platform.settings)).await.unwrap();
    let start = platform::now();
    for (hours_later, downloads) in [(0, 1), (1, 1), (23, 1), (24, 2), (25, 2)] {
        scryfall.publish(packed(&all_cards()));
        let now = start.plus_seconds(hours_later * HOUR);
        let (one, two) = tokio::join!(refresh_if_due(app.platform.clone(), now), refresh_if_due(other.clone(), now));
        one.and(two).unwrap();
        assert_eq!(scryfall.requests().len(), downloads * 3, "after {hours_later} h");
        app.restart().await;
    }

    scryfall.behave(&[Manner::Down]);
    refresh_if_due(other.clone(), start.plus_seconds(48 * HOUR)).await.unwrap();
    let page = super::admin::owner(&app).await.in_french().page("/admin").await.text;
    assert!(page.contains("Le dernier téléchargement a échoué") && page.contains("Scryfall a refusé la requête"));
    refresh_if_due(other.clone(), start.plus_seconds(49 * HOUR)).await.unwrap();
    assert_eq!(scryfall.requests().len(), 7);
    other.stop().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_that_stops_hangs_up_on_its_download() {
    let (app, scryfall) = site(&[]).await;
    scryfall.behave(&[Manner::Well, Manner::Stalled]);
    let refresh = refresh_if_due(app.platform.clone(), platform::now());
    app.platform.spawn(async move { _ = refresh.await });
    eventually(async || scryfall.downloads() == 1).await;
    app.platform.stop().await;
    eventually(async || scryfall.hang_ups() == 1).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn searches_and_writes_go_on_during_an_import() {
    let app = TestApp::with("", &["--rate-limits", "off"]).await;
    let mut records = samples::records();
    let models = records.printings.clone();
    let copies = (1..30_000).zip(models.iter().cycle());
    records.printings.extend(copies.map(|(id, model)| Printing { id: Uuid::from_u128(id), ..*model }));
    // Connections of its own, as the command has.
    let db = Db::open(&app.platform.settings.database_url().unwrap()).await.unwrap();
    let import = tokio::spawn(async move { import::replace(&db, records, false, &ProgressBar::hidden()).await });

    let guest = app.guest();
    let mut members = 0;
    while !import.is_finished() {
        members += 1;
        let visit = async {
            app.member(&format!("Member{members}")).await;
            assert_eq!(guest.get("/api/search/quick?q=cultivate").await.ok()["cards"][0]["name"], "Cultivate");
        };
        tokio::time::timeout(Duration::from_secs(5), visit).await.expect("the import held up a visitor");
    }
    import.await.unwrap().unwrap();
    assert!(members > 0);
    eventually(async || !is_on_starter(&guest).await).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_owners_download_is_followed_from_any_node() {
    let (app, scryfall) = site(&[]).await;
    let owner = super::admin::owner(&app).await;
    let other_node = app.second_node().await;
    let elsewhere = other_node.guest();
    elsewhere.cookies.lock().unwrap().clone_from(&owner.cookies.lock().unwrap());
    let overview = async || elsewhere.get("/api/admin/catalogue").await.ok();
    scryfall.behave(&[Manner::Well, Manner::CutOff]);
    for end in ["failed", "done", "up_to_date"] {
        owner.send("POST", "/api/admin/download-cards", "").await.ok();
        eventually(async || overview().await["download"]["step"] == end).await;
    }
    eventually(async || overview().await["age_seconds"].is_u64()).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_daily_refresh_is_the_owners_choice_unless_the_server_is_told() {
    let (app, _scryfall) = site(&[]).await;
    let owner = super::admin::owner(&app).await;
    owner.post("/api/admin/card-refresh", json!({"on": true})).await.ok();
    eventually(async || !is_on_starter(&app.guest()).await).await;

    let (mut app, _scryfall) = site(&[]).await;
    let ticked = sql("UPDATE club SET settings = $1, settings_version = 1").json(&json!({"card_refresh": true}));
    execute(&app.platform.db, ticked).await;
    app.restart().await;
    eventually(async || !is_on_starter(&app.guest()).await).await;

    let (told, _scryfall) = site(&["--card-refresh", "off"]).await;
    super::admin::owner(&told)
        .await
        .post("/api/admin/card-refresh", json!({"on": true}))
        .await
        .assert_refused(409, "locked");
}
