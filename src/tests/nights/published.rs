//! Real events, replayed through the routes. `EVENTS` names their file, which the project does not hold.

use super::{Night, TestApp, owner};
use serde_json::{Value, json};

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn figures(standing: &Value) -> [f64; 4] {
    ["points", "omw", "gw", "ogw"].map(|name| standing[name].as_f64().unwrap())
}

fn are_level(one: &Value, other: &Value) -> bool {
    figures(one).into_iter().zip(figures(other)).all(|(one, other)| (one - other).abs() < 1e-4)
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs EVENTS"]
async fn real_events_give_their_published_figures_and_order() {
    let events: Value = serde_json::from_slice(&std::fs::read(std::env::var("EVENTS").unwrap()).unwrap()).unwrap();
    assert!(!list(&events).is_empty());
    let app = TestApp::start().await;
    let organiser = owner(&app).await;
    for (number, event) in list(&events).iter().enumerate() {
        let night = Night::plan(&organiser, json!({})).await;
        let ids = night.add_walk_ins(event["players"].as_u64().unwrap() as usize).await;
        let id_of = |player: &Value| &ids[player.as_u64().unwrap() as usize];
        for (tables, round) in list(&event["rounds"]).iter().zip(1..) {
            let seating: Vec<Vec<_>> =
                list(tables).iter().map(|table| list(&table["players"]).iter().map(id_of).collect()).collect();
            let paired = night.post("pair", json!({"round": round, "tables": seating})).await.ok();
            for (table, played) in
                list(&paired["tables"]).iter().zip(list(tables)).filter(|(_, played)| played["wins"].is_array())
            {
                let score = json!({"table_id": table["table_id"], "wins": played["wins"], "draws": played["draws"]});
                organiser.post("/api/nights/result", score).await.ok();
            }
        }
        let standings = night.get("standings").await;
        assert_eq!(list(&standings).len(), list(&event["standings"]).len());
        for (in_place, published) in list(&standings).iter().zip(list(&event["standings"])) {
            let own = list(&standings).iter().find(|own| own["player_id"] == *id_of(&published["player"])).unwrap();
            assert!(are_level(own, published), "event {number}: {own} is not {published}");
            // Players who are level on everything share a rank, and were published in any order.
            assert_eq!(own["rank"], in_place["rank"], "event {number}: {published}");
        }
    }
}
