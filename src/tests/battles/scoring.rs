use super::*;
use crate::tests::{
    friends::befriend,
    links::{add_link, short},
};

#[tokio::test(flavor = "multi_thread")]
async fn only_a_real_first_click_on_an_older_link_scores() {
    let (app, ada, marco) = two_members().await;
    let old = add_link(&ada, "old").await;
    let peeked = add_link(&ada, "peeked").await;
    let id = launched_with(&ada, &marco, json!({ "criterion": "mix" })).await;
    advance_time(&app, 1).await;
    let late = add_link(&ada, "late").await;
    marco.get(&short(&old)).await;
    act(&ada, "chrono-start", id).await;

    let path = short(&old);
    let clicks = tokio::join!(ada.get(&path), ada.get(&path), ada.get(&path));
    assert_eq!((clicks.2.status, clicks.2.header("location")), (302, "https://games.example/old"));
    ada.get(&short(&late)).await;
    assert_eq!(ada.send("HEAD", &short(&peeked), "").await.status, 302);
    for (header, value) in [("sec-purpose", "prefetch;prerender"), ("purpose", "prefetch"), ("x-moz", "prefetch")] {
        ada.with_header(header, value).get(&short(&peeked)).await;
    }
    for (link, clicks) in [(&old, 4), (&late, 1), (&peeked, 0)] {
        assert_eq!(ada.get(&format!("/api/links/link?link_id={}", link["id"])).await.ok()["clicks"], clicks);
    }
    ada.post("/api/links/delete", json!({"link_id": old["id"]})).await.ok();
    let state = act(&ada, "chrono-stop", id).await;
    let figure = |name: &str| state["participants"][0][name].as_i64().unwrap();
    assert_eq!((column(&state, "links"), figure("score")), (json!([1, 0]), figure("duration_seconds") + 30));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_pve_link_is_for_players_only_and_outlives_its_entry() {
    let (app, ada, marco) = two_members().await;
    let guest = app.guest();
    let link = add_link(&ada, "Sesame").await;
    let id = launched_with(&ada, &marco, json!({ "mode": "pve_link", "link_id": link["id"] })).await;
    ada.post("/api/links/edit", json!({"link_id": link["id"], "title": "Other", "url": "other.example"})).await.ok();
    ada.post("/api/links/delete", json!({"link_id": link["id"]})).await.ok();
    let state = state_for(&marco, id).await;
    assert_eq!(state["link"], json!({"title": "Sesame", "url": "https://games.example/Sesame"}));
    let page = guest.in_french().page(&format!("/battles?watch={id}")).await.text;
    assert!(page.contains("Lien masqué") && !page.contains("Sesame") && !page.contains("games.example"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_qr_code_stops_its_own_chrono_only_once_confirmed() {
    let (app, ada, marco) = two_members().await;
    // Over plain HTTP a browser sends `Origin`, but no `Sec-Fetch-Site`.
    let phone = app.guest().with_header("host", "192.168.1.20:3000").with_header("origin", "http://192.168.1.20:3000");
    let id = launched(&ada, &marco).await;
    act(&marco, "chrono-start", id).await;
    let token = act(&ada, "chrono-start", id).await["stop_token"].as_str().unwrap().to_owned();
    let running = async || {
        let state = marco.get(&about("battle-status", id)).await;
        assert!(!state.text.contains(&token));
        column(&state.ok(), "session_open")
    };
    let picture = phone.get(&format!("/qr.svg?origin=http://192.168.1.20:3000&path=/stop%3Ftoken={token}")).await;
    assert_eq!((picture.status, picture.header("content-type")), (200, "image/svg+xml"));
    assert!(phone.page(&format!("/stop?token={token}")).await.text.contains("Stop this chrono?"));
    assert_eq!(running().await, json!([true, true]));
    for _ in 0..2 {
        assert_eq!(phone.form(&route("qr-stop"), &[("token", &token)]).await.ok()["run"], "finished");
    }
    assert_eq!(running().await, json!([false, true]));
    for wrong in ["", "\0", &token[1..]] {
        assert_eq!(phone.form(&route("qr-stop"), &[("token", wrong)]).await.status, 404);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn solo_chronos_run_one_at_a_time_and_are_kept() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let start = async |title: &str| ada.post(&route("solo-start"), json!({"title": title, "minutes": 1})).await.ok();
    let (first, again) = tokio::join!(start("Plank"), start("Plank"));
    assert_eq!(first, again);
    advance_time(&app, 61).await;
    assert!(ada.post(&route("solo-stop"), json!({"chrono_id": first["chrono_id"]})).await.ok()["stopped_at"].is_null());
    let second = start("Puzzle").await;
    app.guest().post(&route("qr-stop"), json!({"token": second["stop_token"]})).await.ok();
    let solos = ada.get(&route("record")).await.ok()["solos"].clone();
    assert_eq!([&solos[0]["title"], &solos[1]["title"]], ["Puzzle", "Plank"]);
    assert!(solos[0]["stopped_at"].is_i64());
}

#[tokio::test(flavor = "multi_thread")]
async fn the_record_leaves_out_a_battle_that_the_host_cut_short() {
    let (app, ada, marco) = two_members().await;
    befriend(&ada, &marco, "Marco").await;
    for is_cut_short in [true, false] {
        let id = launched(&ada, &marco).await;
        act(&ada, "chrono-start", id).await;
        advance_time(&app, if is_cut_short { 10 } else { 130 }).await;
        assert_eq!(act(&ada, "battle-end", id).await["winner_user_id"], ada.id);
    }
    let record = marco.get(&route("record")).await.ok();
    let one_loss = json!({"wins": 0, "ties": 0, "losses": 1});
    assert_eq!([&record["score"], &record["head_to_head"][0]["score"]], [&one_loss; 2]);
    assert_eq!(record["battles"].as_array().unwrap().len(), 2);
}
