use super::harness::{Client, PASSWORD, TestApp, execute};
use crate::{accounts::service::ownership_link, platform::db::sql};
use serde_json::{Value, json};

pub fn token(link: &Value) -> String {
    link["path"].as_str().unwrap().split_once('=').unwrap().1.to_owned()
}

async fn claim_token(app: &TestApp) -> Option<String> {
    ownership_link(&app.platform.db).await.unwrap().map(|path| token(&json!({"path": path})))
}

pub async fn owner(app: &TestApp) -> Client {
    let owner = app.member("Keeper").await;
    owner.post("/api/admin/claim", json!({"token": claim_token(app).await})).await.ok();
    owner
}

#[tokio::test(flavor = "multi_thread")]
async fn only_the_first_link_to_be_used_makes_an_owner() {
    let app = TestApp::start().await;
    let earlier = claim_token(&app).await;
    let other = app.member("Marco").await;
    let owner = owner(&app).await;
    other.post("/api/admin/claim", json!({"token": earlier})).await.assert_refused(410, "dead_link");
    assert_eq!(claim_token(&app).await, None);
    assert_eq!([owner.page("/admin").await.status, other.page("/admin").await.status], [200, 403]);
    owner.post("/api/accounts/delete", json!({"password": PASSWORD})).await.assert_refused(409, "is_owner");
    for route in ["/api/admin/suspend", "/api/admin/reset-link"] {
        assert_eq!(owner.post(route, json!({"member_id": owner.id, "on": true})).await.status, 409, "{route}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invitation_lets_one_person_into_a_closed_club() {
    let app = TestApp::start().await;
    let owner = owner(&app).await;
    let marco = app.member("Marco").await;
    owner.post("/api/admin/change-settings", json!({"is_invitation_only": true})).await.ok();
    let invitation = token(&owner.post("/api/admin/invite", json!({})).await.ok());
    let for_a_password = token(&owner.post("/api/admin/reset-link", json!({"member_id": marco.id})).await.ok());
    assert!(app.guest().page("/sign-up").await.text.contains("takes an invitation link"));
    for (name, token, status) in [
        ("Ada", "", 403),
        ("Ada", &for_a_password, 410),
        ("Keeper", &invitation, 409),
        ("Ada", &invitation, 200),
        ("Bob", &invitation, 410),
    ] {
        let fields = [("name", name), ("password", PASSWORD), ("invitation", token)];
        assert_eq!(app.guest().form("/api/accounts/sign-up", &fields).await.status, status, "{name}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_password_link_works_once_and_in_time() {
    let app = TestApp::start().await;
    let owner = owner(&app).await;
    let ada = app.member("Ada").await;
    let browser = app.guest();
    let link = async || token(&owner.post("/api/admin/reset-link", json!({"member_id": ada.id})).await.ok());
    let reset = async |token: &str, password| {
        browser.post("/api/accounts/reset-password", json!({"token": token, "password": password})).await.status
    };
    let replaced = link().await;
    let latest = link().await;
    assert_eq!([reset(&replaced, "battery staple").await, reset(&latest, "short").await], [410, 400]);
    assert_eq!([reset(&latest, "battery staple").await, reset(&latest, "another one").await], [200, 410]);
    assert_eq!([ada.get("/api/decks/list").await.status, browser.get("/api/decks/list").await.status], [401, 200]);
    app.guest().sign_in("Ada", "battery staple").await.ok();

    let late = link().await;
    execute(&app.platform.db, sql("UPDATE passes SET expires_at = expires_at - $1").int(2 * 86_400_000)).await;
    assert_eq!(reset(&late, "another one").await, 410);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_member_is_suspended_and_restored_and_their_link_removed() {
    let app = TestApp::start().await;
    let owner = owner(&app).await;
    let ada = app.member("Ada").await;
    let link = ada.post("/api/links/add", json!({"title": "Spam", "url": "spam.example"})).await.ok();
    owner.post("/api/admin/suspend", json!({"member_id": ada.id, "on": true})).await.ok();
    assert_eq!(
        owner.get("/api/admin/members?q=AD").await.ok(),
        json!([{"member_id": ada.id, "name": "Ada", "is_suspended": true, "is_organiser": false}])
    );
    assert_eq!(owner.get(&format!("/api/admin/members?q={}", "a".repeat(40))).await.ok(), json!([]));
    assert_eq!(ada.get("/api/decks/list").await.status, 401);
    app.guest().sign_in("Ada", PASSWORD).await.assert_refused(403, "suspended");
    assert_eq!(owner.get("/api/admin/links?q=ada").await.ok()[0]["id"], link["id"]);
    owner.post("/api/admin/remove-link", json!({"link_id": link["id"]})).await.ok();
    assert_eq!(owner.get(&format!("/l/{}", link["code"].as_str().unwrap())).await.status, 404);
    owner.post("/api/admin/suspend", json!({"member_id": ada.id, "on": false})).await.ok();
    app.guest().sign_in("Ada", PASSWORD).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_one_time_link_is_checked_before_its_form_is_shown() {
    let app = TestApp::start().await;
    let claim = format!("/admin?claim={}", claim_token(&app).await.unwrap());
    assert!(app.guest().page(&claim).await.text.contains("Take the keys"));
    let (owner, marco) = (owner(&app).await, app.member("Marco").await);
    owner.post("/api/admin/change-settings", json!({"is_invitation_only": true})).await.ok();
    let invitation = owner.post("/api/admin/invite", json!({})).await.ok();
    let reset = owner.post("/api/admin/reset-link", json!({"member_id": marco.id})).await.ok();
    for (link, route, words) in
        [(invitation, "sign-up", "Pull up a chair"), (reset, "reset-password", "that Marco will")]
    {
        let page = async || app.guest().page(link["path"].as_str().unwrap()).await.text;
        assert!(page().await.contains(words), "{route}");
        let fields = json!({"name": "Noor", "password": PASSWORD, "token": token(&link), "invitation": token(&link)});
        app.guest().post(&format!("/api/accounts/{route}"), fields).await.ok();
        let used = page().await;
        assert!(used.contains("This link no longer works") && !used.contains(r#"name="password""#), "{route}");
    }
    assert!(marco.page(&claim).await.text.contains("This link no longer works"));
}
