//! The spectators, and the actions that they wait for. An action is a visitor's reaction, which adds one to the version.

use crate::{
    figures::quantile,
    servers::{Server, cpu_seconds, request_json},
};
use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use std::time::{Duration, Instant};
use tokio::{net::TcpStream, task::JoinSet};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

/// Unmeasured, so that the peer's compiler has warmed up.
const WARM_UP_ACTIONS: usize = 10;
const TIMEOUT: Duration = Duration::from_secs(30);

type Socket = WebSocketStream<TcpStream>;

#[derive(Clone, Copy, clap::Args)]
pub struct Load {
    #[arg(long, default_value_t = 5000)]
    pub spectators: usize,
    #[arg(long, default_value_t = 200)]
    pub actions: usize,
    /// Actions a second, few enough for both servers to keep up
    #[arg(long, default_value_t = 5.0)]
    pub rate: f64,
}

#[derive(Clone, Copy)]
pub struct Outcome {
    /// In milliseconds, over every action and spectator.
    pub p50: f64,
    pub p99: f64,
    /// In per cent of a core.
    pub client_cpu: f64,
    pub server_cpu: f64,
    pub kilobytes: f64,
    pub missed: usize,
}

impl Load {
    pub fn run(self, server: Server) -> Result<Outcome> {
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(self.measure(&server))
    }

    async fn measure(self, server: &Server) -> Result<Outcome> {
        let idle = server.resident_kilobytes()?;
        let actions = WARM_UP_ACTIONS + self.actions;
        let first = server.state["version"].as_u64().context("no version")? as usize + 1;
        let mut spectators = JoinSet::new();
        for _ in 0..self.spectators {
            spectators.spawn(watch(connect(server).await?, first, actions));
        }
        let cpu = || anyhow::Ok([cpu_seconds(std::process::id())?, cpu_seconds(server.process.id())?]);
        let start = Instant::now() + Duration::from_millis(100);
        let cpu_before = cpu()?;
        let due = |action: usize| start + Duration::from_secs_f64(action as f64 / self.rate);
        let mut requests = JoinSet::new();
        for action in 0..actions {
            tokio::time::sleep_until(due(action).into()).await;
            // Never waiting for the last reply: a slow server must not slow the pace.
            let address = server.address;
            let body = json!({"battle_id": server.state["battle_id"], "emoji": "🔥"});
            requests
                .spawn_blocking(move || request_json(address, "POST /api/battle/public-spectator-react", "", &body));
        }
        let mut watched = Vec::new();
        while let Ok(Some(spectator)) = tokio::time::timeout(TIMEOUT, spectators.join_next()).await {
            watched.push(spectator?);
        }
        let seconds = start.elapsed().as_secs_f64();
        let cpu_after = cpu()?;
        let resident = server.resident_kilobytes()?;
        requests.join_all().await.into_iter().try_for_each(|reply| reply.map(drop))?;

        let arrivals = watched.iter().flat_map(|(arrivals, _)| arrivals.iter().enumerate().skip(WARM_UP_ACTIONS));
        let delays: Vec<f64> = arrivals.map(|(action, at)| (*at - due(action)).as_secs_f64() * 1000.0).collect();
        let [client_cpu, server_cpu] = [0, 1].map(|side| 100.0 * (cpu_after[side] - cpu_before[side]) / seconds);
        Ok(Outcome {
            p50: quantile(&delays, 0.5),
            p99: quantile(&delays, 0.99),
            client_cpu,
            server_cpu,
            kilobytes: (resident - idle) / self.spectators as f64,
            missed: self.spectators - watched.iter().filter(|(arrivals, _)| arrivals.len() == actions).count(),
        })
    }
}

/// Returns once the first state has come.
async fn connect(server: &Server) -> Result<Socket> {
    let stream = TcpStream::connect(server.address).await?;
    let config = WebSocketConfig::default().read_buffer_size(2048);
    let (mut socket, _) = client_async_with_config(server.socket_url(), stream, Some(config)).await?;
    if server.is_socket_io {
        socket.next().await.context("no handshake")??;
        socket.send(Message::text("40")).await?;
    }
    next_version(&mut socket).await.context("no first state")?;
    Ok(socket)
}

/// For each action, when it or a later state arrived. The socket stays open until all have finished.
async fn watch(mut socket: Socket, first_version: usize, actions: usize) -> (Vec<Instant>, Socket) {
    let mut arrivals = Vec::with_capacity(actions);
    while arrivals.len() < actions {
        let Some(version) = next_version(&mut socket).await else { break };
        arrivals.resize(arrivals.len().max((version + 1).saturating_sub(first_version)), Instant::now());
    }
    (arrivals, socket)
}

async fn next_version(socket: &mut Socket) -> Option<usize> {
    const FIELD: &str = "\"version\":";
    loop {
        let Message::Text(text) = socket.next().await?.ok()? else { continue };
        // Engine.IO's ping.
        if text.as_str() == "2" {
            socket.send(Message::text("3")).await.ok()?;
        } else if let Some(at) = memchr::memmem::find(text.as_bytes(), FIELD.as_bytes()) {
            return text[at + FIELD.len()..].split([',', '}']).next()?.parse().ok();
        }
    }
}
