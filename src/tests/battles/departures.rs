//! What a code is worth, and what becomes of a battle when a member or a friendship goes.

use super::*;
use crate::tests::{admin::owner, friends::befriend, harness::PASSWORD};

#[tokio::test(flavor = "multi_thread")]
async fn an_invitation_link_is_checked_before_it_promises_a_seat() {
    let (app, ada, marco) = two_members().await;
    let (guest, noor, owner) = (app.guest(), app.member("Noor").await, owner(&app).await);
    let (id, code) = create(&ada, json!({"visibility": "private"})).await;
    let says = async |visitor: &Client, code: &str, words: &str| {
        let page = visitor.page(&format!("/battles?code={code}")).await.text;
        assert!(page.contains(words), "{code}: {words}");
        assert_eq!(page.contains("/api/accounts/sign-up"), words == "your seat is ready", "{code}: {words}");
    };
    says(&guest, &code, "your seat is ready").await;
    for wrong in ["ZZZZZZ", "abc"] {
        says(&guest, wrong, "No battle has this code").await;
    }
    create(&noor, json!({})).await;
    says(&noor, &code, "already in a battle").await;
    owner.post("/api/admin/change-settings", json!({"is_invitation_only": true})).await.ok();
    says(&guest, &code, "takes an invitation link").await;
    marco.post(&route("battle-join"), json!({"join_code": code})).await.ok();
    says(&guest, &code, "Every seat").await;
    act(&ada, "battle-start", id).await;
    says(&guest, &code, "already started").await;
    assert_eq!(guest.get(&route(&format!("check-code?join_code={code}"))).await.ok()["battle_id"], Value::Null);
}

#[tokio::test(flavor = "multi_thread")]
async fn deleting_an_account_is_no_finish_and_leaves_nobody_to_befriend() {
    let (app, ada, marco) = two_members().await;
    let id = launched_with(&ada, &marco, json!({"criterion": "fastest"})).await;
    act(&ada, "chrono-start", id).await;
    act(&marco, "chrono-start", id).await;
    marco.post("/api/accounts/delete", json!({"password": PASSWORD})).await.ok();
    advance_time(&app, 9).await;
    let state = act(&ada, "chrono-stop", id).await;
    assert_eq!(
        (column(&state, "run"), column(&state, "outcome")),
        (json!(["finished", "gave_up"]), json!(["win", "loss"]))
    );
    assert!(!ada.page(&format!("/battles?battle_id={id}")).await.text.contains("Your opponents"));
    for name in ["Former member", " ANCIEN  mémbre"] {
        let fields = [("name", name), ("password", PASSWORD)];
        app.guest().form("/api/accounts/sign-up", &fields).await.assert_refused(400, "invalid_name");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_suspended_host_hands_over_and_the_owner_closes_any_lobby() {
    let (app, ada, marco) = two_members().await;
    let owner = owner(&app).await;
    let (id, code) = create(&ada, json!({"visibility": "private"})).await;
    marco.post(&route("battle-join"), json!({"join_code": code})).await.ok();
    owner.post("/api/admin/suspend", json!({"member_id": ada.id, "on": true})).await.ok();
    assert_eq!(column(&state_for(&marco, id).await, "is_host"), json!([true]));
    assert_eq!(pluck(&owner.get("/api/admin/lobbies").await.ok(), "players"), json!([["Marco"]]));
    owner.post("/api/admin/close-lobby", json!({"battle_id": id})).await.ok();
    assert_eq!(state_for(&marco, id).await["ending"], "closed_by_owner");
    marco.post(&route("battle-rematch"), json!({"battle_id": id})).await.assert_refused(409, "battle_over");
    assert_eq!(owner.get("/api/admin/lobbies").await.ok(), json!([]));
    let under_way = launched(&marco, &owner).await;
    owner.post("/api/admin/close-lobby", json!({"battle_id": under_way})).await.assert_refused(409, "already_started");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invitation_ends_with_its_friendship() {
    let (_app, ada, marco) = two_members().await;
    let (id, _) = create(&ada, json!({"visibility": "private"})).await;
    for (ender, other) in [(&ada, &marco), (&marco, &ada)] {
        befriend(&marco, &ada, "Ada").await;
        ada.post(&route("battle-invite-friend"), json!({"battle_id": id, "user_id": marco.id})).await.ok();
        ender.post("/api/friends/remove", json!({"user_id": other.id})).await.ok();
        marco.post(&route("battle-join"), json!({"battle_id": id})).await.assert_refused(404, "not_found");
    }
}
