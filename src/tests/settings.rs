//! What the owner sets at `/admin`.

use super::{
    admin::owner,
    harness::{Client, TestApp, eventually},
};
use crate::admin::rules::{AnnouncementDraft, Notice, PageDraft, Version};
use serde_json::{Value, from_value, json};
use std::time::Duration;

const CHANGE: &str = "/api/admin/change-settings";
pub const LOGO: &str = "<svg xmlns='http://www.w3.org/2000/svg'><script>alert(1)</script></svg>";

async fn draft_of(owner: &Client, kind: &str) -> Value {
    let pages = owner.get("/api/admin/pages").await.ok();
    pages.as_array().unwrap().iter().find(|page| page["kind"] == kind).unwrap()["draft"].clone()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_change_shows_at_once_reaches_every_node_and_outlasts_a_restart() {
    let mut app = TestApp::start().await;
    let (owner, other) = (owner(&app).await, app.second_node().await);
    let worker = app.guest().get("/minesweeper/worker.js").await.text;
    owner
        .form(CHANGE, &[("name", " Le Dé Pipé "), ("tagline_fr", "Le jeudi"), ("time_zone", "europe/paris")])
        .await
        .ok();
    let logo = owner.send("POST", "/api/admin/logo", LOGO).await.ok();
    let shows_all = async |app: &TestApp| {
        let page = app.guest().page("/").await.text;
        ["<title>Le Dé Pipé</title>", "Le jeudi", "Europe/Paris", logo.as_str().unwrap()]
            .iter()
            .all(|part| page.contains(part))
    };
    assert!(shows_all(&app).await);
    eventually(async || shows_all(&other).await).await;
    assert_eq!(other.guest().get("/logo").await.text, LOGO);
    assert_ne!(app.guest().get("/minesweeper/worker.js").await.text, worker, "the offline copy follows");
    app.restart().await;
    assert!(shows_all(&app).await);
    other.visited_by(&owner).post("/api/admin/remove-logo", json!({})).await.ok();
    eventually(async || app.guest().get("/logo").await.status == 404).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn bad_input_is_named_and_changes_nothing() {
    let app = TestApp::start().await;
    let owner = owner(&app).await;
    for (change, message) in [
        (json!({"name": " ", "is_invitation_only": true}), "The club’s name cannot be empty."),
        (json!({"name": "a".repeat(61)}), "The club’s name is too long: 60 characters at most."),
        (json!({"name": "Ours", "time_zone": "Paris"}), "“Paris” is not a time zone. Choose one such as Europe/Paris."),
    ] {
        assert_eq!(owner.post(CHANGE, change).await.message(), message);
    }
    owner.send("POST", "/api/admin/logo", LOGO).await.ok();
    assert!(owner.send("POST", "/api/admin/logo", "GIF89a").await.message().contains("may be damaged"));
    owner.send("POST", "/api/admin/logo", "%PDF").await.assert_refused(400, "bad_input");
    owner.send("POST", "/api/admin/logo", vec![0; 2_000_001]).await.assert_refused(413, "too_large");
    assert_eq!(owner.get("/logo").await.text, LOGO);
    let announcements = json!([{"title": {"en": "Draft"}}, {"title": {"fr": "Cube"}, "link": "javascript:alert(1)"}]);
    let refusal = owner.post("/api/admin/save-announcements", json!({"announcements": announcements})).await.message();
    assert!(refusal.starts_with("No. 2 of the list: The link “javascript:"), "{refusal}");
    let settings = owner.get("/api/admin/settings").await.ok();
    assert_eq!((&settings["name"]["value"], &settings["is_invitation_only"]), (&json!("Taverne"), &json!(false)));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_key_of_the_site_file_wins_and_is_locked_until_it_goes() {
    let mut app = TestApp::start().await;
    let owner = owner(&app).await;
    owner.post(CHANGE, json!({"name": "Stored"})).await.ok();
    let mut journey = draft_of(&owner, "journey").await;
    journey["title"] = json!({"en": "Stored story"});
    owner.post("/api/admin/save-page", json!({"kind": "journey", "draft": journey})).await.ok();
    std::fs::write(app.folder.path().join("ours.gif"), "GIF89a").unwrap();
    let file = "name = 'Filed'\nlogo = 'ours.gif'\njourney.title = 'Filed story'\n[[ads.announcements]]\ntitle = 'A'\ntext = 'B'";
    app.restart_with_site(file).await;

    let settings = owner.get("/api/admin/settings").await.ok();
    assert_eq!(["name", "logo", "time_zone"].map(|key| settings[key]["is_locked"] == true), [true, true, false]);
    assert!(owner.page("/admin/club").await.text.contains("Set by the site file."));
    owner.post(CHANGE, json!({"name": "Other"})).await.assert_refused(409, "locked");
    owner.send("POST", "/api/admin/logo", LOGO).await.assert_refused(409, "locked");
    owner.post("/api/admin/save-announcements", json!({"announcements": []})).await.assert_refused(409, "locked");
    let mut journey = draft_of(&owner, "journey").await;
    (journey["title"], journey["text"]) = (json!({"en": "Other story"}), json!({"en": "Since **1999**"}));
    owner.post("/api/admin/save-page", json!({"kind": "journey", "draft": journey})).await.ok();
    let page = app.guest().page("/journey").await.text;
    assert!(page.contains("<title>Filed story · Filed</title>") && page.contains("<strong>1999</strong>"));

    app.restart_with_site("").await;
    assert!(app.guest().page("/journey").await.text.contains("<title>Stored story · Stored</title>"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_is_previewed_saved_hidden_and_restored() {
    let app = TestApp::start().await;
    let (owner, guest) = (owner(&app).await, app.guest());
    let save =
        async |draft: Value| owner.post("/api/admin/save-page", json!({"kind": "journey", "draft": draft})).await.ok();
    let eggs = async || guest.get("/api/eggs/list").await.ok().as_array().unwrap().len();
    for kind in ["home", "projects", "journey", "skills", "legal", "privacy"] {
        owner.post("/api/admin/save-page", json!({"kind": kind, "draft": draft_of(&owner, kind).await})).await.ok();
    }
    assert!(
        !owner.get("/api/admin/pages").await.text.contains(r#""is_edited":true"#),
        "an untouched page stays the built-in one"
    );

    let mut draft = draft_of(&owner, "journey").await;
    draft["text"] = json!({"en": "", "fr": "Depuis *1999*"});
    draft["items"] = json!([{"title": {"en": "First night"}, "date": {"en": "1999"}, "link": "/nights"}]);
    let preview = owner.post("/api/admin/preview-page", json!({"kind": "journey", "draft": draft})).await.ok();
    assert_eq!(preview[0]["html"], "<p>Depuis <em>1999</em></p>\n");
    assert!(!guest.page("/journey").await.text.contains("First night"));
    save(draft.clone()).await;
    assert_eq!(guest.get("/api/pages/page?kind=journey").await.ok(), preview[0]);
    assert_eq!(eggs().await, 7, "the egg on a date that is gone leaves the hunt");
    draft["is_hidden"] = json!(true);
    save(draft).await;
    assert_eq!((guest.page("/journey").await.status, eggs().await), (404, 6));
    save(Value::Null).await;
    assert_eq!((guest.page("/journey").await.status, eggs().await), (200, 8));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_editor_left_open_undoes_nothing() {
    let app = TestApp::start().await;
    let owner = owner(&app).await;
    let page: PageDraft = from_value(draft_of(&owner, "legal").await).unwrap();
    let list: Vec<AnnouncementDraft> =
        from_value(owner.get("/api/admin/announcements").await.ok()["value"].clone()).unwrap();
    let form = owner.get("/api/admin/settings").await.ok()["version"].clone();
    let words = json!({"en": "WORDS"});
    for (route, body, shown_at) in [
        ("change-settings", json!({"name": "WORDS", "seen": form}), "/api/admin/settings"),
        ("save-page", json!({"kind": "legal", "draft": {"title": words}, "seen": Version::of(&page)}), "/legal"),
        (
            "save-announcements",
            json!({"announcements": [{"title": words}], "seen": Version::of(&list)}),
            "/api/mines/ads",
        ),
        ("post-notice", json!({"text": words, "seen": Version::of(&Notice::default())}), "/api/notice"),
    ] {
        let (route, body) = (format!("/api/admin/{route}"), body.to_string());
        let saying = |words: &str| serde_json::from_str::<Value>(&body.replace("WORDS", words)).unwrap();
        let first = format!("First at {route}");
        owner.post(&route, saying(&first)).await.ok();
        owner.post(&route, saying("Second")).await.assert_refused(409, "changed_elsewhere");
        assert!(owner.get(shown_at).await.text.contains(&first), "{route}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_announcements_are_replaced_and_come_back() {
    let app = TestApp::start().await;
    let owner = owner(&app).await;
    for (announcements, count, first) in
        [(json!([{"title": {"fr": "Cube"}}]), 1, "Cube"), (json!([]), 4, "One board, one try")]
    {
        owner.post("/api/admin/save-announcements", json!({"announcements": announcements})).await.ok();
        let shown = app.guest().get("/api/mines/ads").await.ok()["announcements"].clone();
        assert_eq!((shown.as_array().unwrap().len(), &shown[0]["title"]), (count, &json!(first)));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_notice_is_for_members_unless_it_is_made_public() {
    let app = TestApp::start().await;
    let (owner, ada) = (owner(&app).await, app.member("Ada").await);
    for (text, is_public, seen) in
        [("Door 1234", false, [true, true, false]), ("Door 1234", true, [true; 3]), (" ", true, [false; 3])]
    {
        owner.post("/api/admin/post-notice", json!({"text": {"fr": text}, "is_public": is_public})).await.ok();
        let pages = [ada.page("/dashboard").await, ada.page("/").await, app.guest().page("/").await];
        assert_eq!(pages.map(|page| page.text.contains("Door 1234")), seen);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn every_new_field_stays_text() {
    let text = |field: &str| format!("</title><u {field}=\"'>&lt;");
    let words = |field| json!({"en": text(field)});
    let app = TestApp::start().await;
    let owner = owner(&app).await;
    owner.post(CHANGE, json!({"name": text("name"), "tagline_en": text("tagline")})).await.ok();
    owner.post("/api/admin/post-notice", json!({"text": words("notice")})).await.ok();
    let invitation = owner.post("/api/admin/invite", json!({"label": text("label")})).await.ok();
    let item = json!({"title": words("item"), "text": words("body"), "date": {"en": "<u date="}, "link": format!("/{}", text("link"))});
    let draft = json!({"title": words("title"), "description": words("line"), "text": words("text"), "comment": words("print"), "items": [item]});
    for kind in ["home", "skills"] {
        owner.post("/api/admin/save-page", json!({"kind": kind, "draft": draft})).await.ok();
    }
    for (path, fields) in [
        ("/", "name tagline notice title line text print item body date link"),
        ("/skills", "title line text print item body date link"),
        ("/dashboard", "notice"),
        ("/admin", "label"),
        ("/admin/club", "name tagline"),
        ("/admin/pages", "title"),
        (invitation["path"].as_str().unwrap(), "name"),
    ] {
        let page = owner.page(path).await.text;
        assert!(!page.contains("<u "), "{path}");
        fields.split(' ').for_each(|field| assert!(page.contains(&format!("&lt;u {field}=")), "{field} on {path}"));
    }
    let drawing = owner.send("POST", "/api/admin/logo", LOGO).await.ok();
    assert!(owner.get(drawing.as_str().unwrap()).await.header("content-security-policy").contains("sandbox"));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_owner_sees_a_task_that_is_failing() {
    let app = TestApp::start().await;
    let owner = owner(&app).await;
    assert!(owner.page("/admin").await.text.contains("None is failing."));
    app.platform.every(Duration::from_secs(60), ("tap the keg", "percer le fût"), async |_| Err::<(), _>("no keg"));
    eventually(async || owner.get("/api/admin/health").await.ok()["failing"][0]["cause"] == "no keg").await;
    assert!(owner.in_french().page("/admin").await.text.contains("percer le fût"));
}
