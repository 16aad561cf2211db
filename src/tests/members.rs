use super::{
    admin::owner,
    friends::befriend,
    harness::{PASSWORD, TestApp, pluck},
};
use serde_json::json;

#[tokio::test(flavor = "multi_thread")]
async fn the_list_ignores_case_and_accents_and_leaves_out_those_who_ask() {
    let app = TestApp::start().await;
    let keeper = owner(&app).await;
    let [zoe, elodie, eloi] = [app.member("Zoé").await, app.member("Élodie").await, app.member("eloi").await];
    let names = async |typed: &str| pluck(&zoe.get(&format!("/api/members?q={typed}")).await.ok(), "name");
    assert_eq!(names("").await, json!(["Élodie", "eloi", "Keeper", "Zoé"]));
    assert_eq!([names("%C3%89LO").await, names("%25").await], [json!(["Élodie", "eloi"]), json!([])]);

    elodie.post("/api/members/choose", json!({"is_listed": false})).await.ok();
    elodie.post("/api/members/choose", json!({"record": "club"})).await.ok();
    let page = format!("/api/members/profile?user_id={}", elodie.id);
    assert_eq!((names("elo").await, zoe.get(&page).await.status), (json!(["eloi"]), 404));
    befriend(&zoe, &elodie, "Élodie").await;
    assert_eq!(zoe.get(&page).await.ok()["record"]["wins"], 0);

    keeper.post("/api/admin/suspend", json!({"member_id": eloi.id, "on": true})).await.ok();
    elodie.post("/api/accounts/delete", json!({"password": PASSWORD})).await.ok();
    assert_eq!((names("").await, zoe.get(&page).await.status), (json!(["Keeper", "Zoé"]), 404));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_lists_the_decks_that_its_viewer_may_see() {
    let app = TestApp::start().await;
    let [ada, marco, zoe] = [app.member("Ada").await, app.member("Marco").await, app.member("Zoe").await];
    befriend(&marco, &ada, "Ada").await;
    for audience in ["private", "link", "club", "friends"] {
        let deck = ada.post("/api/decks/create", json!({"name": audience})).await.ok()["id"].clone();
        ada.post("/api/decks/share", json!({"deck_id": deck, "audience": audience})).await.ok();
    }
    for (viewer, names) in [(&zoe, json!(["club"])), (&marco, json!(["friends", "club"]))] {
        let page = viewer.get(&format!("/api/members/profile?user_id={}", ada.id)).await.ok();
        assert_eq!(pluck(&page["decks"], "name"), names);
        let gallery = viewer.get("/api/decks/gallery?of_others=true").await.ok();
        assert_eq!(pluck(&pluck(&gallery["decks"], "summary"), "name"), names);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn each_choice_of_the_whole_club_says_when_anyone_may_sign_up() {
    let app = TestApp::start().await;
    let keeper = owner(&app).await;
    for is_invitation_only in [false, true] {
        keeper.post("/api/admin/change-settings", json!({"is_invitation_only": is_invitation_only})).await.ok();
        for path in ["/loans", "/collection/wishes", &format!("/members/{}", keeper.id)] {
            let warns = keeper.page(path).await.text.contains("Anyone can create an account");
            assert_eq!(warns, !is_invitation_only, "{path}");
        }
    }
}
