//! What a visitor gets: the same queries, and the popover's searches, through the server.

use crate::{
    cards::rules::catalogue::Catalogue,
    client::{escaped, search_path},
    compare,
    figures::{Times, median, verdict},
    site::{Server, Site},
};
use anyhow::{Result, anyhow, ensure};
use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

const QUERY_ROUNDS: usize = 51;
const PREFIXES: usize = 1000;
const CONNECTIONS: usize = 8;
const LOAD_ROUNDS: usize = 5;
const LOAD_TIME: Duration = Duration::from_secs(2);

pub fn run(binary: &Path, files: &[PathBuf], catalogue: &Catalogue, queries: &[String]) -> Result<()> {
    let site = Site::importing(binary, files)?;
    let server = site.serve(&[])?;
    time_queries(&server, catalogue, queries)?;

    let quick: Vec<String> =
        prefixes(catalogue).iter().map(|q| format!("/api/search/quick?q={}", escaped(q))).collect();
    let mut health_rates = Vec::new();
    let mut quick_rates = Vec::new();
    for _ in 0..LOAD_ROUNDS {
        health_rates.push(rate(&server, &["/healthz".to_owned()])?);
        quick_rates.push(rate(&server, &quick)?);
    }
    let health_rate = median(&health_rates);
    let quick_rate = median(&quick_rates);
    let share = quick_rate / health_rate;
    println!("\nRequests a second, on {CONNECTIONS} connections");
    println!("{health_rate:>9.0}  /healthz\n{quick_rate:>9.0}  /api/search/quick, on {} prefixes", quick.len());
    println!("{share:>9.2}  of /healthz (at least 0.25: {})", verdict(share >= 0.25));
    Ok(())
}

fn time_queries(server: &Server, catalogue: &Catalogue, queries: &[String]) -> Result<()> {
    let mut client = server.client()?;
    for query in queries {
        ensure!(client.total(query)? == compare::ours(catalogue, query)?.total, "the server disagrees on {query}");
    }
    let paths: Vec<String> = queries.iter().map(|query| search_path(query)).collect();
    let mut times = Times::of(queries);
    times.add(QUERY_ROUNDS, |at| client.get(&paths[at]).map(drop))?;
    println!("\nOver HTTP, with whole tiles in each reply");
    times.print(queries);
    Ok(())
}

/// Distinct beginnings of names, of 2 to 10 characters, from all over the catalogue. A quarter are French.
fn prefixes(catalogue: &Catalogue) -> Vec<String> {
    const STRIDE: usize = 7919;
    let cards = catalogue.cards();
    let mut seen = HashSet::new();
    let prefix = |turn: usize| {
        let face = &cards[turn * STRIDE % cards.len()].faces[0];
        let is_french = turn.is_multiple_of(4) && !face.french.name.is_empty();
        let name = if is_french { &face.french.name } else { &face.english.name };
        name.to_lowercase().chars().take(2 + turn % 9).collect::<String>()
    };
    (0..PREFIXES * 10).map(prefix).filter(|prefix| seen.insert(prefix.clone())).take(PREFIXES).collect()
}

fn rate(server: &Server, paths: &[String]) -> Result<f64> {
    let started = Instant::now();
    let load = |connection: usize| -> Result<usize> {
        let mut client = server.client()?;
        let turns = paths.iter().cycle().skip(connection * paths.len() / CONNECTIONS);
        turns.take_while(|_| started.elapsed() < LOAD_TIME).map(|path| client.get(path).map(|_| 1)).sum()
    };
    let answered = thread::scope(|scope| {
        let loads: Vec<_> = (0..CONNECTIONS).map(|connection| scope.spawn(move || load(connection))).collect();
        loads.into_iter().map(|load| load.join().map_err(|_| anyhow!("a client panicked"))?).sum::<Result<usize>>()
    })?;
    Ok(answered as f64 / started.elapsed().as_secs_f64())
}
