//! Headers, proxies, limits, and members' text.

use super::{
    friends::befriend,
    harness::{Client, PASSWORD, TestApp},
};
use serde_json::json;

async fn guess(client: &Client, forwarded_for: &str) -> u16 {
    client.with_header("x-forwarded-for", forwarded_for).sign_in("Ada", "a wrong guess").await.status
}

#[tokio::test(flavor = "multi_thread")]
async fn only_a_named_proxy_is_believed() {
    for (proxies, is_believed) in [("10.0.0.1", false), ("10.0.0.0/8,127.0.0.1", true)] {
        let app = TestApp::with("", &["--trusted-proxies", proxies]).await;
        let guest = app.guest().with_header("x-forwarded-proto", "https");
        let reply = guest.form("/api/accounts/sign-up", &[("name", "Ada"), ("password", PASSWORD)]).await;
        assert_eq!(reply.header("set-cookie").contains("Secure"), is_believed);
        assert_eq!(reply.header("strict-transport-security").is_empty(), !is_believed);
        for made_up in 0..10 {
            assert_eq!(guess(&guest, &format!("198.51.100.{made_up}, 192.0.2.1, 10.1.1.1")).await, 401);
        }
        assert_eq!(guess(&guest, "192.0.2.1:4000").await, 429);
        assert_eq!(guess(&guest, "192.0.2.2").await, if is_believed { 401 } else { 429 });
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn every_kind_of_reply_has_the_security_headers() {
    let guest = TestApp::start().await.guest();
    for path in ["/", "/nowhere", "/healthz", "/api/eggs/list", "/api/nothing"] {
        let reply = guest.page(path).await;
        assert!(reply.header("content-security-policy").contains("frame-ancestors 'none'"), "{path}");
        for name in ["x-content-type-options", "x-frame-options", "referrer-policy", "permissions-policy"] {
            assert_ne!(reply.header(name), "", "{path} {name}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn made_up_guests_store_no_more_than_real_ones() {
    use crate::platform::{client::Client, limits::Limited, now};
    let app = TestApp::start().await;
    let member = app.member("Ada").await;
    app.platform.limits.spend(Limited::GuestWrite, 2999, Client::LOCAL.address, now()).unwrap();
    for (number, status) in [(1, 200), (2, 429)] {
        let guest = app.guest().with_header("cookie", &format!("taverne_guest={number:032}"));
        assert_eq!(guest.post("/api/eggs/find", json!({"slug": "konami-master"})).await.status, status);
    }
    member.post("/api/eggs/find", json!({"slug": "konami-master"})).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_members_text_stays_text_on_every_page() {
    const TEXT: &str = "</title></script><u x=\"'>&lt;";
    let app = TestApp::start().await;
    let keeper = super::admin::owner(&app).await;
    let member = app.member(TEXT).await;
    befriend(&keeper, &member, TEXT).await;
    let name = serde_html_form::to_string([("name", TEXT), ("q", TEXT)]).unwrap();
    let deck = member.send("POST", &format!("/api/decks/import?{name}"), format!("1 {TEXT}")).await.ok()["id"].clone();
    member.post("/api/decks/share", json!({"deck_id": deck, "audience": "friends"})).await.ok();
    member.send("POST", "/api/collection/import", format!("Name\n{TEXT}")).await.ok();
    let link =
        member.post("/api/links/add", json!({"title": TEXT, "description": TEXT, "url": "go.example"})).await.ok();
    let lobby = json!({"mode": "standalone", "max_players": 2, "visibility": "public", "title": TEXT});
    let battle = member.post("/api/battle/battle-create", lobby).await.ok();
    let paths = format!(
        "/ /dashboard /friends /decks /decks/{deck} /collection?{name} /links /links/{} /battles /battles?battle_id={} /admin/members /search?{name}",
        link["id"], battle["battle_id"]
    );
    for path in paths.split(' ') {
        let pages = [member.page(path).await.text, keeper.page(path).await.text];
        assert!(pages.iter().all(|page| !page.contains("<u x") && !page.contains("</title></script>")), "{path}");
        assert!(pages[0].contains("&lt;u x="), "{path}");
    }
}
