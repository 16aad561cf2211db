use super::harness::TestApp;
use crate::eggs::rules::EggList;
use serde_json::{Value, json};
use std::collections::HashMap;

const LIST: &str = "/api/eggs/list";
const FIND: &str = "/api/eggs/find";

const CELLAR: &str = r#"[[eggs]]
slug = "cellar"
name = "Down the stairs"
trigger = "click"
spot = "logo"
clicks = 2
difficulty = 4
reward_type = "anecdote"
reward = { fr = "Sous le tonneau" }
"#;

fn found_slugs(list: &Value) -> Vec<&str> {
    let found = list.as_array().unwrap().iter().filter(|egg| egg["found"] == true);
    found.map(|egg| egg["slug"].as_str().unwrap()).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guest_finds_an_egg_once_and_keeps_it() {
    let mut app = TestApp::start().await;
    let guest = app.guest();
    let stranger = app.guest();

    let first = guest.post(FIND, json!({ "slug": "konami-master" })).await.ok();
    assert_eq!(first["slug"], "konami-master");
    assert_eq!(first["reward_type"], "snippet");
    assert_eq!(first["difficulty"], 3);
    assert!(first["reward"].as_str().unwrap().contains("Gradius"));
    assert_eq!(json!([first["found"], first["total"], first["is_new"]]), json!([1, 8, true]));

    let again = guest.post(FIND, json!({ "slug": "konami-master" })).await.ok();
    assert_eq!(json!([again["found"], again["is_new"]]), json!([1, false]));

    app.restart().await;
    assert_eq!(found_slugs(&guest.get(LIST).await.ok()), ["konami-master"]);
    assert!(found_slugs(&stranger.get(LIST).await.ok()).is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn finds_sent_together_count_once() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let find = || ada.post(FIND, json!({ "slug": "hidden-spider" }));
    let (one, other) = tokio::join!(find(), find());
    assert_ne!(one.ok()["is_new"], other.ok()["is_new"]);
    assert_eq!(found_slugs(&ada.get(LIST).await.ok()), ["hidden-spider"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_name_and_a_reward_are_secret_until_found() {
    let app = TestApp::with_site(CELLAR).await;
    let guest = app.guest();
    let secrets = ["Down the stairs", "Sous le tonneau"];
    for reply in [guest.get(LIST).await, guest.page("/").await, guest.page("/eggs").await] {
        assert_eq!(reply.status, 200);
        assert!(!secrets.iter().any(|&secret| reply.text.contains(secret)));
    }
    let egg = json!({ "slug": "cellar", "trigger": "click", "difficulty": 4, "found": false, "prize": null });
    assert_eq!(guest.get(LIST).await.ok(), json!([egg]));

    guest.post(FIND, json!({ "slug": "cellar" })).await.ok();
    let page = guest.page("/eggs").await.text;
    assert!(secrets.iter().all(|&secret| page.contains(secret)));
    assert!(page.contains("Collection complete!"));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_narrator_has_a_line_for_each_reward_in_each_language() {
    let app = TestApp::start().await;
    let mut lines = Vec::new();
    for language in ["en", "fr"] {
        let guest = app.guest().with_header("accept-language", language);
        for slug in ["hidden-spider", "konami-master", "secret-knock", "journeys-end"] {
            let line = guest.post(FIND, json!({ "slug": slug })).await.ok()["narration"].clone();
            assert!(!lines.contains(&line), "{line}");
            lines.push(line);
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn only_the_eggs_of_the_site_file_exist() {
    let app = TestApp::with_site(CELLAR).await;
    let guest = app.guest();
    for slug in ["konami-master", "", "cellar\0"] {
        guest.post(FIND, json!({ "slug": slug })).await.assert_refused(404, "unknown_egg");
    }
    assert_eq!(guest.post(FIND, json!({})).await.status, 400);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_site_without_eggs_awards_no_badge() {
    let app = TestApp::with_site("eggs = []").await;
    let page = app.guest().page("/eggs").await.text;
    assert!(page.contains("Nothing is hidden here yet") && !page.contains("Collection complete!"));
}

#[tokio::test(flavor = "multi_thread")]
async fn no_built_in_reward_is_in_a_page_and_a_picture_is_only_for_its_finder() {
    let app = TestApp::start().await;
    let finder = app.guest();
    let stranger = app.guest();
    let mut pages = String::new();
    for path in ["/", "/projects", "/journey", "/skills", "/eggs", "/minesweeper"] {
        pages += &stranger.page(path).await.text;
    }
    let mut kinds = std::collections::BTreeSet::new();
    for egg in finder.get(LIST).await.ok().as_array().unwrap() {
        let find = finder.post(FIND, json!({ "slug": egg["slug"] })).await.ok();
        assert!(!pages.contains(find["reward"].as_str().unwrap().lines().next().unwrap()), "{find}");
        kinds.insert(find["reward_type"].as_str().unwrap().to_owned());
        if let Some(picture) = find["picture"].as_str() {
            assert_eq!(finder.get(picture).await.header("content-type"), "image/svg+xml");
            assert_eq!(stranger.get(picture).await.status, 404);
        }
    }
    assert_eq!(Vec::from_iter(kinds), ["anecdote", "badge", "image", "snippet"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_found_egg_has_its_date_and_the_share_of_members_who_have_it() {
    let app = TestApp::with_site(CELLAR).await;
    let [ada, _, _] = [app.member("Ada").await, app.member("Marco").await, app.member("Noor").await];
    let guest = app.guest();
    let before = crate::platform::now().0;
    assert_eq!(guest.post(FIND, json!({ "slug": "cellar" })).await.ok()["share"], 0);
    let first = ada.post(FIND, json!({ "slug": "cellar" })).await.ok();
    assert!(first["found_at"].as_i64().unwrap() >= before);
    assert_eq!(ada.get(LIST).await.ok()[0]["prize"]["found_at"], first["found_at"]);
    assert_eq!(guest.get(LIST).await.ok()[0]["prize"]["share"], 33);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_narrator_speaks_of_what_is_still_hidden_on_the_page() {
    let app = TestApp::start().await;
    let guest = app.guest();
    let ask = async |query: &str| guest.get(&format!("/api/eggs/narrator?context={query}")).await.ok();
    assert_eq!(ask("hint").await["topic"], "hidden-spider");
    let hints = ask("hint&page=skills").await;
    assert_eq!(json!([hints["topic"], hints["lines"][2]]), json!(["full-stack", "Leptos, axum, sqlx, then SQLite."]));
    assert!(ask("arrival&page=skills").await["lines"][0].as_str().unwrap().contains("on this page"));
    guest.post(FIND, json!({ "slug": "full-stack" })).await.ok();
    assert_eq!(ask("arrival&page=skills").await["lines"], json!([]));
    assert_eq!(ask("hint&page=skills").await["topic"], "hidden-spider");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_egg_without_hints_gets_some_from_its_trigger() {
    let app = TestApp::with_site(CELLAR).await;
    let hints = app.guest().get("/api/eggs/narrator?context=hint&slug=cellar").await.ok();
    assert!(
        hints["lines"][1].as_str().unwrap().ends_with("the top of the screen. Something there wants 2 clicks running.")
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_total_and_the_badge_follow_the_pages() {
    let mut app = TestApp::start().await;
    let ada = app.member("Ada").await;
    for slug in ["hidden-spider", "konami-master", "secret-knock", "four-corners", "grey-dot"] {
        ada.post(FIND, json!({ "slug": slug })).await.ok();
    }
    app.restart_with_site("journey.shown = false\nprojects.comment = \"\"\nskills.items = [{ title = 'Go' }]").await;
    let page = ada.page("/eggs").await.text;
    assert!(page.contains("4 / 4 discovered") && page.contains("Collection complete!"));
    assert_eq!(ada.post(FIND, json!({ "slug": "journeys-end" })).await.status, 404);
    app.restart_with_site("").await;
    let page = ada.page("/eggs").await.text;
    assert!(page.contains("5 / 8 discovered") && !page.contains("Collection complete!"));
}

mod guest_finds {
    use super::*;
    use crate::{
        base::MemberId,
        eggs::service::{adopt_guest_finds, count_guest_finds},
        platform::{db::sql, visitor::GuestId},
    };

    #[tokio::test(flavor = "multi_thread")]
    async fn a_guests_finds_join_the_members_and_a_removed_egg_does_not_count() {
        let app = TestApp::start().await;
        let ada = app.member("Ada").await;
        ada.post(FIND, json!({ "slug": "hidden-spider" })).await.ok();

        let guest = GuestId::random();
        let mut conn = app.platform.db.write().await.unwrap();
        for slug in ["hidden-spider", "konami-master", "long-gone"] {
            let insert = sql("INSERT INTO egg_finds (slug, guest_id, found_at) VALUES ($1, $2, 0)");
            insert.text(slug).text(guest.as_str()).run(&mut conn).await.unwrap();
        }
        assert_eq!(count_guest_finds(&mut conn, &guest).await.unwrap(), 3);
        let member = sql("SELECT id FROM members").one(&mut conn, |row| row.get("id").map(MemberId)).await.unwrap();
        adopt_guest_finds(&mut conn, &guest, member).await.unwrap();
        assert_eq!(count_guest_finds(&mut conn, &guest).await.unwrap(), 0);
        conn.commit().await.unwrap();

        assert_eq!(found_slugs(&ada.get(LIST).await.ok()), ["hidden-spider", "konami-master"]);
        let last = ada.post(FIND, json!({ "slug": "secret-knock" })).await.ok();
        assert_eq!(json!([last["found"], last["total"]]), json!([3, 8]));
    }
}

#[test]
fn a_mistake_in_an_egg_names_its_line() {
    // The mistake is made in a second egg, which starts at line 10.
    for (right, wrong, line, cause) in [
        ("attic", "cellar", 10, "already has the slug `cellar`"),
        ("attic", "The Attic", 11, "lower-case letters"),
        ("Down the stairs", " ", 12, "cannot be empty"),
        ("\"click\"", "\"sneeze\"", 13, "`click`, `hover`, `konami`, `scroll`, `sequence`"),
        ("\"click\"", "\"konami\"", 10, "no use for `spot`"),
        ("\"click\"", "\"hover\"", 10, "no use for `clicks`"),
        ("\"click\"", "\"scroll\"", 10, "needs a `page`"),
        ("\"click\"", "\"sequence\"", 10, "needs 2 to 20 `spots`"),
        ("clicks = 2", "picture = \"us.png\"", 10, "no use for `picture`"),
        ("spot = \"logo\"", "", 10, "needs a `spot`"),
        ("clicks = 2", "clicks = 0", 15, "from 1 to 20"),
        ("clicks = 2", "clics = 2", 15, "unknown field `clics`"),
        ("difficulty = 4", "difficulty = 6", 16, "from 1 to 5"),
        ("difficulty = 4", "", 10, "missing field `difficulty`"),
        ("{ fr", "{ de", 18, "`en`, `fr` or both"),
    ] {
        let file = format!("{CELLAR}{}", CELLAR.replace("cellar", "attic").replace(right, wrong));
        let error = toml::from_str::<HashMap<String, EggList>>(&file).unwrap_err().to_string();
        assert!(error.contains(&format!("line {line},")) && error.contains(cause), "{error}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_narrator_reacts_to_a_find_by_its_reward_and_gives_none_away() {
    let app = TestApp::start().await;
    let guest = app.guest();
    let line = async |query: &str| {
        guest.get(&format!("/api/eggs/narrator?context=easter_egg_found{query}")).await.ok()["lines"][0].clone()
    };
    let plain = line("").await;
    assert_eq!(line("&slug=secret-knock").await, plain);
    let find = guest.post("/api/eggs/find", json!({"slug": "secret-knock"})).await.ok();
    assert_eq!(
        [line("").await, line("&slug=secret-knock").await],
        [find["narration"].clone(), find["narration"].clone()]
    );
    assert_ne!(find["narration"], plain);
}
