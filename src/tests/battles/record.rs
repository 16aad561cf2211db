use super::*;
use crate::tests::{friends::befriend, harness::execute};

/// The first player hosts, and each stops after so many seconds.
async fn play(app: &TestApp, runs: [(&Client, i64); 3]) {
    let (id, _) = create(runs[0].0, json!({"max_players": 3})).await;
    for (player, _) in runs {
        act(player, "battle-join", id).await;
    }
    act(runs[0].0, "battle-start", id).await;
    for (player, seconds) in runs {
        let state = act(player, "chrono-start", id).await;
        advance_time(app, 30).await;
        let started_at =
            state["participants"][state["your_seat"].as_u64().unwrap() as usize - 1]["started_at"].as_i64();
        let pressed_at = started_at.unwrap() + (seconds - 30) * 1000;
        player.post(&route("chrono-stop"), json!({"battle_id": id, "pressed_at": pressed_at})).await.ok();
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_record_is_read_from_stored_outcomes_and_places_each_friend() {
    let (mut app, ada, marco) = two_members().await;
    let noor = app.member("Noor").await;
    for friend in [&app.member("Abel").await, &marco, &noor] {
        befriend(friend, &ada, "Ada").await;
    }
    for seconds in [[9, 5, 1], [5, 1, 9], [9, 1, 9]] {
        play(&app, [(&ada, seconds[0]), (&marco, seconds[1]), (&noor, seconds[2])]).await;
    }
    let cut_short = launched(&ada, &marco).await;
    act(&ada, "chrono-start", cut_short).await;
    act(&ada, "battle-end", cut_short).await;
    let score = |wins, ties, losses| json!({"wins": wins, "ties": ties, "losses": losses});
    let check = async || {
        let record = ada.get(&route("record")).await.ok();
        assert_eq!(record["score"], score(1, 1, 1));
        assert_eq!(pluck(&record["battles"], "outcome"), json!(["not_counted", "tie", "loss", "win"]));
        assert_eq!(pluck(&record["head_to_head"], "score"), json!([score(3, 0, 0), score(1, 1, 1), score(0, 0, 0)]));
    };
    check().await;
    assert!(marco.in_french().page("/battles?battle_id=3").await.text.contains("En tête ex æquo\u{a0}: Ada, Noor"));
    assert!(ada.page("/battles?battle_id=3").await.text.contains("0 links · mix score 00:09"));

    // As the first format stored them.
    execute(&app.platform.db, sql("UPDATE battle_players SET outcome = NULL, final_rank = NULL")).await;
    app.restart().await;
    // A battle that had to be loaded would now fail.
    execute(&app.platform.db, sql("UPDATE battle_players SET board = 'damaged'")).await;
    check().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_early_end_does_not_place_two_who_were_still_playing() {
    let (app, ada, marco) = two_members().await;
    let noor = app.member("Noor").await;
    let (id, _) = create(&ada, json!({"max_players": 3, "criterion": "fastest"})).await;
    for friend in [&marco, &noor] {
        befriend(friend, &ada, "Ada").await;
        act(friend, "battle-join", id).await;
    }
    act(&ada, "battle-start", id).await;
    for player in [&ada, &marco, &noor] {
        act(player, "chrono-start", id).await;
    }
    act(&marco, "chrono-stop", id).await;
    advance_time(&app, 30).await;
    act(&ada, "battle-end", id).await;
    let record = ada.get(&route("record")).await.ok();
    let score = |losses| json!({"wins": 0, "ties": 0, "losses": losses});
    assert_eq!(pluck(&record["head_to_head"], "score"), json!([score(1), score(0)]));
}
