use super::harness::{Client, TestApp, pluck};
use serde_json::{Value, json};

pub async fn add_link(member: &Client, title: &str) -> Value {
    member.post("/api/links/add", json!({"title": title, "url": format!("https://games.example/{title}")})).await.ok()
}

pub fn short(link: &Value) -> String {
    format!("/l/{}", link["code"].as_str().unwrap())
}

async fn titles(visitor: &Client, query: &str) -> Value {
    pluck(&visitor.get(&format!("/api/links/list?{query}")).await.ok()["links"], "title")
}

#[tokio::test(flavor = "multi_thread")]
async fn a_link_is_added_found_starred_edited_and_deleted() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let zoe = app.member("Zoe").await;
    assert_eq!(app.guest().get("/api/links/list").await.ok()["total"], 12);
    let link = add_link(&ada, "Mölkky").await;
    assert_eq!(add_link(&ada, "Mölkky").await, link);
    zoe.post("/api/links/favourite", json!({"link_id": link["id"], "on": true})).await.ok();
    assert_eq!(titles(&app.guest(), "q=MOLKKY").await, json!(["Mölkky"]));
    assert_eq!(
        (titles(&zoe, "favourites=true").await, titles(&ada, "favourites=true").await),
        (json!(["Mölkky"]), json!([]))
    );

    let edit = |url| json!({"link_id": link["id"], "title": "<b>Kubb", "url": url});
    ada.post("/api/links/edit", edit("javascript:go()")).await.assert_refused(400, "invalid_url");
    ada.post("/api/links/edit", edit("tetr.io")).await.assert_refused(409, "already_listed");
    ada.post("/api/links/edit", edit("kubb.example")).await.ok();
    assert_eq!(zoe.get(&short(&link)).await.header("location"), "https://kubb.example/");
    let page = zoe.page(&format!("/links/{}", link["id"])).await.text;
    assert!(page.contains("&lt;b&gt;Kubb") && !page.contains("<b>Kubb"));

    for _ in 0..2 {
        ada.post("/api/links/delete", json!({"link_id": link["id"]})).await.ok();
    }
    assert_eq!(zoe.get("/api/battle/battle-favorite-links").await.ok(), json!([]));
    for path in [short(&link).as_str(), "/l/%00", "/l/%ff", "/links/soon"] {
        assert_eq!(zoe.get(path).await.status, 404, "{path}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_clubs_links_follow_the_site_file_and_keep_their_clicks() {
    let link = |title: &str, host: &str| format!("[[links]]\ntitle = {title}\nurl = 'https://{host}.example'\n");
    let mut app = TestApp::with_site(&(link("'Go'", "go") + &link("'Chess'", "chess"))).await;
    let guest = app.guest();
    let ada = app.member("Ada").await;
    let go = guest.get("/api/links/list?q=go").await.ok()["links"][0].clone();
    assert_eq!(ada.post("/api/links/delete", json!({"link_id": go["id"]})).await.status, 403);
    guest.get(&short(&go)).await;
    add_link(&ada, "Own").await;

    app.restart_with_site(&link("{ en = 'Baduk', fr = 'Jeu de go' }", "go")).await;
    assert_eq!(titles(&guest, "").await, json!(["Own", "Baduk"]));
    assert_eq!(titles(&guest.in_french(), "").await, json!(["Own", "Jeu de go"]));
    assert_eq!(guest.get(&format!("/api/links/link?link_id={}", go["id"])).await.ok()["clicks"], 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_member_lists_only_so_many_links() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    for number in 0..200 {
        add_link(&ada, &number.to_string()).await;
    }
    let refused = ada.post("/api/links/add", json!({"title": "More", "url": "more.example"})).await;
    assert_eq!((refused.refusal(), titles(&ada, "q=more.example").await), ((409, "too_many_links".into()), json!([])));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_register_says_what_it_did_not_do() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let link = add_link(&ada, "Kubb").await;
    let again = json!({"title": "Kubb", "url": link["url"], "description": "On the lawn"});
    assert!(ada.post("/api/links/add", again).await.message().contains("You have already listed"));
    assert!(ada.page("/links?page=9").await.text.contains("Back to the first page"));
    let pve = json!({"mode": "pve_link", "max_players": 2, "visibility": "public", "timer": "default"});
    assert_eq!(
        ada.post("/api/battle/battle-create-form", pve).await.message(),
        "A PvE battle needs a link from the register. Choose one first."
    );
}
