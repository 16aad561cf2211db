use super::{
    admin::{owner, token},
    harness::{Client, PASSWORD, TestApp, execute, new_database, pluck},
};
use crate::platform::{
    self,
    db::{Db, migrations, sql, upgrade::upgrade},
};
use serde_json::json;

async fn closed_club() -> (TestApp, Client, Client) {
    let app = TestApp::start().await;
    let (owner, noor) = (owner(&app).await, app.member("Noor").await);
    owner.post("/api/admin/change-settings", json!({"is_invitation_only": true})).await.ok();
    owner.post("/api/admin/organiser", json!({"member_id": noor.id, "on": true})).await.ok();
    (app, owner, noor)
}

async fn join(app: &TestApp, name: &str, token: &str) -> u16 {
    app.guest()
        .post("/api/accounts/sign-up", json!({"name": name, "password": PASSWORD, "invitation": token}))
        .await
        .status
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invitation_serves_as_many_as_it_says_even_all_at_once() {
    let (app, owner, _) = closed_club().await;
    let token = token(&owner.post("/api/admin/invite", json!({"uses": 3, "label": "Poster"})).await.ok());
    assert_eq!(join(&app, "Noor", &token).await, 409, "a name that is taken spends no use");
    let mut statuses =
        futures_util::future::join_all(["A", "B", "C", "D", "E"].map(|name| join(&app, name, &token))).await;
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 200, 200, 410, 410]);
    assert_eq!(owner.get("/api/admin/invitations").await.ok()["invitations"][0]["used"], 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invitation_ends_with_its_last_day_in_the_clubs_zone() {
    let (app, owner, _) = closed_club().await;
    owner.post("/api/admin/change-settings", json!({"time_zone": "Pacific/Auckland"})).await.ok();
    let today = crate::base::Day(owner.get("/api/admin/invitations").await.ok()["today"].as_u64().unwrap() as u32);
    let made = owner.post("/api/admin/invite", json!({"uses": 5, "last_day": today.next().iso()})).await.ok();
    assert_eq!(made["last_day"], today.next().0);
    assert_eq!(join(&app, "Ada", &token(&made)).await, 200);
    execute(&app.platform.db, sql("UPDATE invitations SET expires_at = expires_at - $1").int(49 * 3_600_000)).await;
    assert_eq!(join(&app, "Bob", &token(&made)).await, 410);
    for bad in
        [json!({"last_day": "2020-01-01"}), json!({"uses": 0}), json!({"uses": 1001}), json!({"label": "a".repeat(61)})]
    {
        owner.post("/api/admin/invite", bad).await.assert_refused(400, "bad_input");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_organiser_has_only_their_own_and_loses_them_with_their_role() {
    let (app, owner, noor) = closed_club().await;
    let invite =
        async |maker: &Client, label| maker.post("/api/admin/invite", json!({"uses": 9, "label": label})).await.ok();
    let labels =
        async |reader: &Client| pluck(&reader.get("/api/admin/invitations").await.ok()["invitations"], "label");
    let (owners, first, second) = (invite(&owner, "a").await, invite(&noor, "b").await, invite(&noor, "c").await);
    noor.post("/api/admin/revoke-invitation", owners.clone()).await.ok();
    assert_eq!([labels(&owner).await, labels(&noor).await], [json!(["c", "b", "a"]), json!(["c", "b"])]);
    owner.post("/api/admin/revoke-invitation", first.clone()).await.ok();
    assert_eq!([join(&app, "Ada", &token(&first)).await, join(&app, "Ada", &token(&second)).await], [410, 200]);
    owner.post("/api/admin/organiser", json!({"member_id": noor.id, "on": false})).await.ok();
    assert_eq!([join(&app, "Bob", &token(&second)).await, join(&app, "Bob", &token(&owners)).await], [410, 200]);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invitation_made_in_the_first_format_still_works_once() {
    let app = TestApp::start().await;
    let url = new_database(&app.folder.path().join("old.db")).await;
    let db = Db::connect(&url).await.unwrap();
    migrations::run(&db, 10).await.unwrap();
    execute(&db, sql("INSERT INTO members (name, name_key, password_hash, created_at) VALUES ('K', 'k', '', 0)")).await;
    execute(&db, sql("UPDATE club SET owner_id = 1, is_invitation_only = TRUE")).await;
    let pass = sql("INSERT INTO passes VALUES ($1, 'invitation', NULL, $2)").text(platform::token_hash("old"));
    execute(&db, pass.int(platform::now().plus_seconds(3600))).await;
    upgrade(&db, || Ok(app.folder.path().to_owned())).await.unwrap();
    let app = app.on_database(url).await;
    assert_eq!([join(&app, "Ada", "old").await, join(&app, "Bob", "old").await], [200, 410]);
}
