use super::*;
use crate::tests::{friends::befriend, harness::PASSWORD};

async fn invited_to(member: &Client) -> Value {
    pluck(&member.get(&route("pending-invites")).await.ok(), "battle_id")
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invitation_opens_a_private_lobby_even_to_one_who_was_removed() {
    let (_app, ada, marco) = two_members().await;
    let (id, code) = create(&ada, json!({ "visibility": "private" })).await;
    let of_marco = json!({ "battle_id": id, "user_id": marco.id });
    let invite = async || ada.post(&route("battle-invite-friend"), of_marco.clone()).await;
    invite().await.assert_refused(403, "not_a_friend");
    befriend(&ada, &marco, "Marco").await;

    let mut activity = marco.socket(&route("desk-live")).await.unwrap();
    invite().await.ok();
    activity.until(|activity| activity["invitations"][0]["host_name"] == "Ada").await;
    assert!(marco.page("/dashboard").await.text.contains("dashboard-battle-invite-banner"));
    act(&marco, "battle-invite-dismiss", id).await;
    activity.until(|activity| activity["invitations"] == json!([])).await;
    assert_eq!(marco.post(&route("battle-join"), json!({ "battle_id": id })).await.status, 404);

    marco.post(&route("battle-join"), json!({ "join_code": code })).await.ok();
    activity.until(|activity| activity["battle"]["battle_id"] == id).await;
    ada.post(&route("battle-remove"), of_marco.clone()).await.ok();
    activity.until(|activity| activity["battle"].is_null()).await;
    marco.post(&route("battle-join"), json!({ "join_code": code })).await.assert_refused(403, "removed");
    invite().await.ok();
    assert_eq!(invited_to(&marco).await, json!([id]));
    act(&marco, "battle-join", id).await;
    assert_eq!(invited_to(&marco).await, json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_newcomer_who_follows_an_invitation_link_is_seated() {
    let app = TestApp::start().await;
    let (id, code) = create(&app.member("Ada").await, json!({ "visibility": "private" })).await;
    let link = format!("/battles?code={code}");
    // The second finds the lobby full, and keeps their account.
    for (name, landing) in [("Noor", &format!("/battles?battle_id={id}")), ("Zoe", &link)] {
        let newcomer = app.guest();
        let reply =
            newcomer.form("/api/accounts/sign-up", &[("name", name), ("password", PASSWORD), ("next", &link)]).await;
        assert_eq!((reply.header("location"), newcomer.page(landing).await.status), (landing.as_str(), 200));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn players_who_offer_a_rematch_together_meet_in_one_lobby() {
    let (_app, ada, marco) = two_members().await;
    let id = launched_with(&ada, &marco, json!({ "title": "Plank" })).await;
    marco.post(&route("battle-rematch"), json!({ "battle_id": id })).await.assert_refused(409, "not_over");
    act(&ada, "battle-end", id).await;
    let offers = tokio::join!(
        act(&ada, "battle-rematch", id),
        act(&marco, "battle-rematch", id),
        act(&ada, "battle-rematch", id)
    );
    assert!(offers.0 == offers.1 && offers.1 == offers.2 && offers.0["battle_id"] != id);
    let rematch = offers.0["battle_id"].as_i64().unwrap();
    let lobby = state_for(&ada, rematch).await;
    assert_eq!((&lobby["title"], column(&lobby, "seat")), (&json!("Plank"), json!([1, 2])));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rematch_invites_the_other_players() {
    let (_app, ada, marco) = two_members().await;
    let id = launched(&ada, &marco).await;
    act(&ada, "battle-end", id).await;
    let rematch = act(&marco, "battle-rematch", id).await["battle_id"].clone();
    assert_eq!(invited_to(&ada).await, json!([rematch]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_newcomer_whose_link_is_dead_is_told_why() {
    let app = TestApp::start().await;
    let newcomer = app.guest();
    let link = "/battles?code=ZZZZZZ";
    newcomer
        .form("/api/accounts/sign-up", &[("name", "Noor"), ("password", "correct horse"), ("next", link)])
        .await
        .ok();
    assert!(newcomer.page(link).await.text.contains("<p>No battle has this code."));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_socket_closes_once_its_member_has_signed_out() {
    let (_app, ada, marco) = two_members().await;
    let (id, _) = create(&ada, json!({})).await;
    let mut socket = ada.socket(&about("live", id)).await.unwrap();
    ada.post("/api/accounts/sign-out", json!({})).await.ok();
    let keep_changing = async {
        loop {
            marco.post(&route("public-spectator-react"), json!({"battle_id": id, "emoji": "🔥"})).await.ok();
            tokio::time::sleep(std::time::Duration::from_millis(200)).await;
        }
    };
    tokio::select! {
        () = socket.closed() => {}
        () = keep_changing => {}
    }
}
