use super::harness::{Client, PASSWORD, TestApp, execute};
use crate::platform::db::sql;
use serde_json::json;

const SIGN_UP: &str = "/api/accounts/sign-up";
const SIGN_IN: &str = "/api/accounts/sign-in";

async fn is_signed_in(client: &Client) -> bool {
    client.page("/settings").await.text.contains("/api/accounts/sign-out")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_member_signs_up_out_and_in_across_a_restart() {
    let mut app = TestApp::start().await;
    let member = app.member("Élodie 李").await;
    app.restart().await;
    assert!(is_signed_in(&member).await);

    let thief = app.guest();
    thief.cookies.lock().unwrap().clone_from(&member.cookies.lock().unwrap());
    member.send("POST", "/api/accounts/sign-out", "").await.ok();
    assert!(!is_signed_in(&member).await && !is_signed_in(&thief).await);

    member.sign_in("Élodie 李", "wrong horse").await.assert_refused(401, "wrong_credentials");
    member.sign_in("e\u{301}LODIE 李", PASSWORD).await.ok();
    assert!(member.page("/").await.text.contains("Élodie 李"));
}

#[tokio::test(flavor = "multi_thread")]
async fn of_many_who_want_one_name_exactly_one_gets_it() {
    let app = TestApp::start().await;
    let tries = ["Zoé", "ZOÉ", "zoe\u{301}", "Ｚｏé"]
        .map(async |name| app.guest().form(SIGN_UP, &[("name", name), ("password", PASSWORD)]).await.status);
    let mut statuses = futures_util::future::join_all(tries).await;
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409]);
}

#[tokio::test(flavor = "multi_thread")]
async fn only_hashes_are_stored() {
    let app = TestApp::start().await;
    let token = app.member("Ada").await.cookies.lock().unwrap()["taverne_session"].clone();
    let query = sql("SELECT password_hash, token_hash FROM members JOIN sessions ON member_id = id");
    let read =
        |row: &crate::platform::db::Row| Ok((row.get::<String>("password_hash")?, row.get::<String>("token_hash")?));
    let (password, stored_token) = query.one(&mut app.platform.db.read().await.unwrap(), read).await.unwrap();
    assert!(password.starts_with("$argon2id$"));
    assert_ne!(stored_token, token);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_session_outlives_the_browser_only_when_remembered() {
    let app = TestApp::with("", &["--public-url", "https://club.example"]).await;
    let brief = app.member("Ada").await;
    let lasting = app.guest();
    let cookie = brief.sign_in("Ada", PASSWORD).await.header("set-cookie").to_owned();
    assert!(
        ["HttpOnly", "SameSite=Lax", "Secure"].iter().all(|part| cookie.contains(part)) && !cookie.contains("Max-Age"),
        "{cookie}"
    );
    let reply = lasting.form(SIGN_IN, &[("name", "Ada"), ("password", PASSWORD), ("remember", "true")]).await;
    assert!(reply.header("set-cookie").contains("Max-Age"));

    execute(&app.platform.db, sql("UPDATE sessions SET expires_at = expires_at - $1").int(3 * 86_400_000)).await;
    assert_eq!((is_signed_in(&brief).await, is_signed_in(&lasting).await), (false, true));
}

#[tokio::test(flavor = "multi_thread")]
async fn failed_sign_ins_are_counted_in_the_database() {
    let mut app = TestApp::start().await;
    app.member("Ada").await;
    app.member("Bob").await;
    let guest = app.guest();
    let guesses = (0..14).map(async |_| guest.sign_in("ada", "a wrong guess").await.status);
    let statuses = futures_util::future::join_all(guesses).await;
    assert_eq!(statuses.iter().filter(|&&status| status == 401).count(), 10, "{statuses:?}");
    app.restart().await;
    guest.sign_in("Ada", PASSWORD).await.assert_refused(429, "rate_limited");
    guest.sign_in("Bob", PASSWORD).await.ok();

    execute(&app.platform.db, sql("UPDATE sign_in_failures SET failed_at = failed_at - 901000")).await;
    guest.sign_in("Ada", PASSWORD).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_whole_club_signs_up_from_one_address() {
    let app = TestApp::start().await;
    for seat in 0..20 {
        assert!(app.member(&format!("Player {seat}")).await.cookies.lock().unwrap().contains_key("taverne_session"));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_plain_form_leads_back_to_this_site_only() {
    let app = TestApp::start().await;
    app.member("Ada").await;
    for (next, location) in [("/battles?code=ABC234", "/battles?code=ABC234"), ("//elsewhere.example", "/"), ("", "/")]
    {
        let browser = app.guest().with_header("accept", "text/html");
        let reply = browser.form(SIGN_IN, &[("name", "Ada"), ("password", PASSWORD), ("next", next)]).await;
        assert_eq!((reply.status, reply.header("location")), (303, location));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_plain_form_comes_back_once_with_what_was_typed() {
    let app = TestApp::start().await;
    let browser =
        app.guest().with_header("accept", "text/html").with_header("referer", "http://localhost/sign-up?next=%2Feggs");
    let reply = browser.form(SIGN_UP, &[("name", "\"><b>Ada"), ("password", "s3cr3t")]).await;
    assert_eq!((reply.status, reply.header("location")), (303, "/sign-up?next=%2Feggs"));
    assert!(!reply.header("set-cookie").contains("s3cr3t"));
    let page = browser.page("/sign-up").await.text;
    assert!(page.contains("needs at least 8 characters") && page.contains("value=\"&quot;&gt;&lt;b&gt;Ada\""));
    assert!(!page.contains("<b>Ada"));
    assert!(!browser.page("/sign-up").await.text.contains("needs at least"));
}

#[tokio::test(flavor = "multi_thread")]
async fn guest_finds_join_an_account_only_when_asked() {
    let app = TestApp::start().await;
    for (name, keep) in [("Ada", "true"), ("Bob", "false")] {
        let browser = app.guest();
        browser.post("/api/eggs/find", json!({"slug": "konami-master"})).await.ok();
        assert_eq!(browser.get("/api/accounts/has-guest-data").await.ok(), true);
        browser.form(SIGN_UP, &[("name", name), ("password", PASSWORD), ("keep_guest_data", keep)]).await.ok();
        assert_eq!(browser.get("/api/eggs/list").await.text.contains("\"found\":true"), keep == "true");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_that_was_made_for_someone_else_is_refused() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let find = async |claimed: &str| {
        ada.with_header("taverne-visitor", claimed).post("/api/eggs/find", json!({"slug": "konami-master"})).await
    };
    find("guest").await.assert_refused(409, "other_visitor");
    find(&ada.id.to_string()).await.ok();
    ada.post("/api/accounts/sign-out", json!({})).await.ok();
    find(&ada.id.to_string()).await.assert_refused(401, "session_ended");
    assert_eq!(find("guest").await.ok()["is_new"], true);
}
