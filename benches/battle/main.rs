//! `make bench-battle`: how long a race's move takes, then how long a change takes to reach every spectator, here and
//! with Socket.IO.

#[path = "../figures.rs"]
#[allow(dead_code, reason = "the benchmarks share it")]
mod figures;
mod load;
mod moves;
mod servers;

use anyhow::{Result, ensure};
use clap::Parser;
use figures::{median, verdict};
use load::{Load, Outcome};
use servers::Server;
use std::path::PathBuf;

const MOST_KB_PER_SPECTATOR: f64 = 20.0;

#[derive(Parser)]
struct Flags {
    #[arg(long)]
    binary: PathBuf,
    /// The script of the Socket.IO server
    #[arg(long)]
    peer: PathBuf,
    #[arg(long, default_value_t = 5)]
    runs: usize,
    #[command(flatten)]
    load: Load,
}

fn main() -> Result<()> {
    let Flags { binary, peer, runs, load } = Flags::parse();
    servers::pin_client()?;
    moves::run(&binary)?;
    println!("{} spectators, {} actions at {} a second", load.spectators, load.actions, load.rate);
    println!(
        "{:<12}{:>11}{:>11}{:>13}{:>13}{:>14}{:>8}",
        "", "median ms", "99th ms", "client CPU", "server CPU", "kB/spectator", "missed"
    );
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for _ in 0..runs {
        let taverne = Server::taverne(&binary)?;
        let state = taverne.state.clone();
        ours.push(show("Taverne", load.run(taverne)?));
        theirs.push(show("Socket.IO", load.run(Server::socket_io(&peer, state)?)?));
    }
    println!("Median of {runs} runs, and all that was missed:");
    let ours = show("Taverne", summary(&ours));
    let theirs = show("Socket.IO", summary(&theirs));
    println!("99th percentile no worse than Socket.IO's: {}", verdict(ours.p99 <= theirs.p99));
    println!("At most {MOST_KB_PER_SPECTATOR} kB a spectator: {}", verdict(ours.kilobytes <= MOST_KB_PER_SPECTATOR));
    ensure!(ours.missed + theirs.missed == 0, "some spectators never got the final state");
    println!("ratio: {:.2}", theirs.p99 / ours.p99);
    Ok(())
}

fn summary(runs: &[Outcome]) -> Outcome {
    let middle = |figure: fn(&Outcome) -> f64| median(&runs.iter().map(figure).collect::<Vec<_>>());
    Outcome {
        p50: middle(|run| run.p50),
        p99: middle(|run| run.p99),
        client_cpu: middle(|run| run.client_cpu),
        server_cpu: middle(|run| run.server_cpu),
        kilobytes: middle(|run| run.kilobytes),
        missed: runs.iter().map(|run| run.missed).sum(),
    }
}

fn show(name: &str, outcome: Outcome) -> Outcome {
    let Outcome { p50, p99, client_cpu, server_cpu, kilobytes, missed } = outcome;
    println!("{name:<12}{p50:>11.1}{p99:>11.1}{client_cpu:>12.0}%{server_cpu:>12.0}%{kilobytes:>14.1}{missed:>8}");
    outcome
}
