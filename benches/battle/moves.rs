//! The time of one move in an Expert race, early and late in the game, with few and with many racers.

use crate::{
    figures::{median, quantile, seconds, verdict},
    servers::{Server, request_json},
};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::{path::Path, time::Duration};

const RACERS: [usize; 2] = [2, 32];
const TIMED_MOVES: usize = 200;
/// By each racer, between the early moves and the late ones.
const BATCHES: usize = 10;
const MOVES_PER_BATCH: usize = 200;
const COUNTDOWN: Duration = Duration::from_millis(5500);
const MOST_GROWTH: f64 = 1.5;

pub fn run(binary: &Path) -> Result<()> {
    println!("A move in an Expert race, from its request to its reply");
    println!("{:<8}{:>20}{:>11}{:>11}", "racers", "earlier moves each", "median ms", "99th ms");
    let mut medians = Vec::new();
    for racers in RACERS {
        let race = Race::launch(binary, racers)?;
        for earlier in [0, BATCHES * MOVES_PER_BATCH] {
            race.play_ahead(earlier / MOVES_PER_BATCH)?;
            let times = race.time_moves()?;
            println!("{racers:<8}{earlier:>20}{:>11.2}{:>11.2}", median(&times), quantile(&times, 0.99));
            medians.push(median(&times));
        }
    }
    let growth = medians[medians.len() - 1] / medians[0];
    println!(
        "Late among 32 takes {growth:.2} times early among 2, at most {MOST_GROWTH}: {}",
        verdict(growth <= MOST_GROWTH)
    );
    Ok(())
}

/// Its moves put a flag on one cell and take it off, which needs no knowledge of the mines.
struct Race {
    server: Server,
    id: Value,
    cookies: Vec<String>,
    hidden: (u64, u64),
}

impl Race {
    fn launch(binary: &Path, racers: usize) -> Result<Self> {
        let server = Server::empty_taverne(binary)?;
        let cookies = (1..=racers).map(|seat| server.sign_up(&format!("Racer {seat}"))).collect::<Result<Vec<_>>>()?;
        let setup = json!({"mode": "mines_race", "level": "expert", "max_players": racers, "visibility": "public"});
        let id = server.post("battle/battle-create", &cookies[0], &setup)?["battle_id"].clone();
        for cookie in &cookies {
            server.post("battle/battle-join", cookie, &json!({"battle_id": id}))?;
        }
        server.post("battle/battle-start", &cookies[0], &json!({"battle_id": id}))?;
        std::thread::sleep(COUNTDOWN);
        let status = format!("GET /api/battle/battle-status?battle_id={id}");
        let state = request_json(server.address, &status, &cookies[0], &Value::Null)?.0;
        let open = state["board"]["open"].as_array().context("no board")?;
        let mut cells = (0..30).flat_map(|x| (0..16).map(move |y| (x, y)));
        let hidden = cells.find(|&(x, y)| !open.iter().any(|cell| cell["x"] == x && cell["y"] == y));
        Ok(Self { server, id, cookies, hidden: hidden.context("no hidden cell")? })
    }

    fn play_ahead(&self, batches: usize) -> Result<()> {
        let (x, y) = self.hidden;
        let moves: Vec<Value> =
            toggles(MOVES_PER_BATCH).map(|action| json!({"action": action, "at": {"x": x, "y": y}})).collect();
        let batch = json!({"battle_id": self.id, "moves": moves});
        let mut senders = self.cookies.iter().cycle().take(batches * self.cookies.len());
        senders.try_for_each(|cookie| self.server.post("battle/race-moves", cookie, &batch).map(drop))
    }

    /// In milliseconds.
    fn time_moves(&self) -> Result<Vec<f64>> {
        let (x, y) = self.hidden;
        let time = |action| {
            let next = json!({"battle_id": self.id, "action": action, "x": x, "y": y});
            Ok(1000.0 * seconds(|| self.server.post("battle/race-move", &self.cookies[0], &next))?)
        };
        toggles(TIMED_MOVES).map(time).collect()
    }
}

fn toggles(count: usize) -> impl Iterator<Item = &'static str> {
    ["flag", "unflag"].into_iter().cycle().take(count)
}
