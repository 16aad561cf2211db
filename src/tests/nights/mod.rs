mod evening;
mod planning;
mod published;
mod records;

use super::{
    admin::owner,
    harness::{Client, Reply, TestApp},
};
use crate::platform;
use serde_json::{Value, json};

/// In RFC 3339, so many hours from now.
fn in_hours(hours: i64) -> String {
    jiff::Timestamp::from_millisecond(platform::now().0 + hours * 3_600_000).unwrap().to_string()
}

/// One night, and its organiser.
struct Night {
    organiser: Client,
    id: Value,
}

impl Night {
    /// A Swiss night that starts now, unless `plan` says otherwise.
    async fn plan(organiser: &Client, plan: Value) -> Self {
        let usual = json!({"title": "Thursday", "starts_at": in_hours(0), "kind": "swiss"});
        let id = organiser.post("/api/nights/create", merged(usual, plan)).await.ok()["night_id"].clone();
        Self { organiser: organiser.clone(), id }
    }

    async fn at(app: &TestApp) -> Self {
        Self::plan(&owner(app).await, json!({})).await
    }

    async fn post_as(&self, client: &Client, action: &str, fields: Value) -> Reply {
        client.post(&format!("/api/nights/{action}"), merged(json!({"night_id": self.id}), fields)).await
    }

    async fn post(&self, action: &str, fields: Value) -> Reply {
        self.post_as(&self.organiser, action, fields).await
    }

    fn path(&self, action: &str) -> String {
        format!("/api/nights/{action}?night_id={}", self.id)
    }

    async fn get(&self, action: &str) -> Value {
        self.organiser.get(&self.path(action)).await.ok()
    }

    /// Gives their player id.
    async fn add(&self, who: Value) -> Value {
        self.post("add-player", who).await.ok()["player_id"].clone()
    }

    async fn add_walk_ins(&self, count: usize) -> Vec<Value> {
        let mut ids = Vec::new();
        for number in 0..count {
            ids.push(self.add(json!({"name": format!("Walk-in {number}")})).await);
        }
        ids
    }

    /// One round of one table, which the first player wins. Gives the table's id.
    async fn play(&self, round: u32, players: [&Value; 2]) -> Value {
        let table =
            self.post("pair", json!({"round": round, "tables": [players]})).await.ok()["tables"][0]["table_id"].clone();
        result(&self.organiser, &table, [2, 0]).await.ok();
        table
    }
}

/// For the table of routes: a night of two walk-ins at a table, and a spare one that takes the answers.
pub async fn furnish(app: &TestApp) -> [(&'static str, String); 3] {
    let night = Night::at(app).await;
    let players = night.add_walk_ins(2).await;
    let table = night.play(1, [&players[0], &players[1]]).await;
    let spare = Night::plan(&night.organiser, json!({"starts_at": in_hours(48)})).await;
    [("NIGHT", night.id), ("TABLE", table), ("SPARE", spare.id)].map(|(name, value)| (name, value.to_string()))
}

async fn result(client: &Client, table: &Value, wins: [u32; 2]) -> Reply {
    client.post("/api/nights/result", json!({"table_id": table, "wins": wins})).await
}

fn merged(mut fields: Value, more: Value) -> Value {
    fields.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    fields
}
