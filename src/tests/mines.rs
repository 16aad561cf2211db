use super::harness::{Client, Reply, TestApp};
use crate::mines::paths;
use serde_json::{Value, json};

/// On the easy board of seed 7, which `mines::rules::tests::records` draws.
fn game(id: &str, steps: Value, at: i64) -> Value {
    json!({"id": id, "variant": "easy", "seed": "07".repeat(32), "steps": steps, "millis": 0, "at": at})
}

pub fn lost_game(id: &str) -> Value {
    game(id, json!([["r", 4, 4, 0], ["r", 6, 2, 900]]), 1)
}

fn won_game(id: &str, millis: u32) -> Value {
    let safe = [
        (4, 4),
        (8, 2),
        (0, 3),
        (7, 3),
        (8, 3),
        (0, 4),
        (1, 4),
        (8, 4),
        (1, 5),
        (8, 5),
        (0, 7),
        (0, 8),
        (1, 6),
        (1, 7),
        (8, 8),
    ];
    game(id, safe.map(|(x, y)| json!(["r", x, y, millis])).into(), 2)
}

async fn record(member: &Client, log: Value) -> Reply {
    member.post("/api/mines/record", json!({"member_id": member.id, "log": log})).await
}

pub async fn progress(member: &Client) -> Value {
    member.get(&format!("/api/mines/progress?member_id={}", member.id)).await.ok()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_server_works_out_the_result_and_counts_it_once() {
    let mut app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let twice = tokio::join!(record(&ada, won_game("a", 4_321)), record(&ada, won_game("a", 4_321)));
    assert_eq!((twice.0.status, twice.1.status), (200, 200));
    let mut boast = lost_game("b");
    boast["is_won"] = true.into();
    record(&ada, boast).await.ok();
    app.restart().await;

    let kept = progress(&ada).await;
    let tally = &kept["tally"];
    assert_eq!((&tally["games"], &tally["wins"], &tally["bests"]), (&json!(2), &json!(1), &json!([["easy", 4_321]])));
    assert_eq!((&kept["history"][0]["bbbv"], &kept["history"][1]["is_won"]), (&json!(15), &json!(false)));
    assert_eq!(ada.get("/api/mines/replay?id=b").await.ok()["steps"], lost_game("b")["steps"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_that_nobody_could_have_played_is_refused_with_its_cause() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let after_the_end = record(&ada, game("a", json!([["r", 4, 4, 0], ["r", 6, 2, 1], ["r", 0, 3, 2]]), 1)).await;
    after_the_end.assert_refused(400, "impossible_game");
    assert!(after_the_end.message().starts_with("Move 3 "));
    for (field, value) in
        [("variant", json!("99x99x1")), ("seed", json!("é7")), ("id", json!("<b>")), ("steps", json!([1]))]
    {
        let mut log = lost_game("a");
        log[field] = value;
        let reply = record(&ada, log).await;
        assert!(reply.status == 400 && reply.message().contains(field), "{}", reply.text);
    }
    assert_eq!(progress(&ada).await["tally"]["games"], 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_history_keeps_a_hundred_and_a_late_retry_does_not_refill_it() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    for number in 1..=102 {
        record(&ada, game(&number.to_string(), json!([["r", 4, 4, 0]]), number)).await.ok();
    }
    let history = progress(&ada).await["history"].as_array().unwrap().clone();
    assert_eq!((history.len(), &history[0]["id"], &history[99]["id"]), (100, &json!("102"), &json!("3")));

    ada.post("/api/mines/clear-history", json!({"member_id": ada.id, "until": 102})).await.ok();
    record(&ada, lost_game("7")).await.ok();
    let cleared = progress(&ada).await;
    assert_eq!((&cleared["history"], &cleared["tally"]["games"]), (&json!([]), &json!(102)));
    ada.get("/api/mines/replay?id=7").await.assert_refused(404, "unknown_game");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guests_progress_is_taken_once_and_spares_a_members_own_settings() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let bob = app.member("Bob").await;
    bob.post("/api/mines/prefer", json!({"member_id": bob.id, "choice": {"retro": false}})).await.ok();
    for member in [&ada, &ada, &bob] {
        let tally = json!({"games": 3, "wins": 1, "bests": [["hard", 90_000]]});
        let guest = json!({"member_id": member.id, "key": "k", "tally": tally, "preferences": {"sound": false}});
        member.post("/api/mines/adopt", guest).await.ok();
    }
    ada.post("/api/mines/record", json!({"member_id": ada.id, "log": lost_game("a"), "is_counted": true})).await.ok();

    let hers = progress(&ada).await;
    let his = progress(&bob).await;
    assert_eq!((&hers["tally"]["games"], &hers["history"][0]["id"]), (&json!(3), &json!("a")));
    assert_eq!((&hers["preferences"]["sound"], &his["preferences"]["sound"]), (&json!(false), &json!(true)));
}

#[tokio::test(flavor = "multi_thread")]
async fn one_choice_leaves_the_others_as_they_are() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    for choice in [json!({"consent": true}), json!({"consent": false}), json!({"sound": false})] {
        ada.post("/api/mines/prefer", json!({"member_id": ada.id, "choice": choice})).await.ok();
    }
    let chosen = json!({"sound": false, "vibration": true, "retro": true, "no_guess": false, "consent": false, "between_games": null, "lesson_offered": false});
    assert_eq!(progress(&ada).await["preferences"], chosen);
}

#[tokio::test(flavor = "multi_thread")]
async fn no_page_of_the_game_depends_on_its_query() {
    let app = TestApp::start().await;
    let main = async |path: &str| {
        let page = app.guest().page(path).await.text;
        page[page.find("<main").unwrap()..page.find("</main>").unwrap()].to_owned()
    };
    let seed = "07".repeat(32);
    for path in paths::PAGES {
        assert_eq!(main(path).await, main(&format!("{path}?level=hard&id=a&open=44&seed={seed}")).await, "{path}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_site_file_picks_the_ads() {
    let mut app = TestApp::start().await;
    let ads = app.guest().in_french().get("/api/mines/ads").await.ok();
    assert_eq!(
        (&ads["provider"], &ads["announcements"][0]["title"]),
        (&json!("house"), &json!("Une grille, un essai"))
    );

    app.restart_with_site("[ads]\nprovider = 'google-h5'\npublisher_id = 'ca-pub-42'").await;
    assert_eq!(app.guest().get("/api/mines/ads").await.ok()["announcements"].as_array().unwrap().len(), 4);
    assert!(app.guest().page(paths::AD_FRAME).await.text.contains(r#"data-publisher="ca-pub-42""#));
    assert!(!app.guest().page(paths::PLAY).await.header("content-security-policy").contains("https: "));

    app.restart_with_site("[[ads.announcements]]\ntitle = 'Pizza'\ntext = 'On Thursday'").await;
    let own = json!([{"title": "Pizza", "text": "On Thursday", "link": null}]);
    assert_eq!(app.guest().get("/api/mines/ads").await.ok()["announcements"], own);
}

#[test]
fn a_mistake_among_the_ads_is_named() {
    for (table, cause) in [
        ("provider = 'tradplus'", "expected one of `house`, `google-h5`, `off`"),
        ("provider = 'google-h5'", "needs a `publisher_id`"),
        ("provider = 'google-h5'\npublisher_id = 'ca-pub-1\"><b>'", "needs a `publisher_id`"),
        ("announcements = [{title = 'a', text = 'b', link = 'javascript:1'}]", "must start with /"),
    ] {
        let error = toml::from_str::<crate::mines::rules::ads::AdSection>(table).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_site_with_googles_ads_names_its_publisher() {
    let app = TestApp::with_site("[ads]\nprovider = 'google-h5'\npublisher_id = 'ca-pub-42'").await;
    assert_eq!(app.guest().get("/ads.txt").await.text, "google.com, pub-42, DIRECT, f08c47fec0942fa0\n");
}
