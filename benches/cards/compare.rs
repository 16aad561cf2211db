//! Our search in process, parsing included, beside PostgreSQL's. Each gives the total and the first cards.

use crate::{
    answer::{Answer, PAGE},
    cards::rules::{
        catalogue::Catalogue,
        search::{SearchInput, Window},
    },
    figures::{Times, geometric_mean, seconds, verdict},
    peer::{Peer, Plan},
};
use anyhow::{Context, Result, anyhow, ensure};
use std::time::{Duration, Instant};

const ROUNDS: usize = 21;
const PASSES: usize = 5;
const PASSES_ALONE: usize = 1001;

pub fn ours(catalogue: &Catalogue, query: &str) -> Result<Answer> {
    // It watches the clock, as in the server.
    let deadline = Instant::now() + Duration::from_secs(2);
    let found =
        catalogue.find(&SearchInput { query, ..SearchInput::default() }, Window { skip: 0, take: PAGE }, &|| {
            Instant::now() > deadline
        });
    let found = found.map_err(|error| anyhow!("{query}: {:?}", error.fault))?;
    let describe = |&at: &usize| {
        let printing = &catalogue.printings()[at];
        let card = &catalogue.cards()[catalogue.card_of(at)];
        (printing.id, card.oracle_id, &card.name)
    };
    let cards: Vec<_> = found.printings.iter().map(describe).collect();
    let cards = cards.into_iter().map(|(id, oracle_id, name)| (id, oracle_id, name.clone())).collect();
    Ok(Answer { total: found.total as u64, cards })
}

/// Gives how many times faster we are, by geometric mean.
pub fn run(catalogue: &Catalogue, queries: &[String]) -> Result<f64> {
    let mut peer = Peer::load(catalogue)?;
    println!("Finding the quickest way for {} to answer each query…", peer.version()?);
    let plans = queries.iter().map(|query| plan(&mut peer, catalogue, query)).collect::<Result<Vec<Plan>>>()?;

    // The sides take turns. Each goes through the whole list, so no query is asked twice in a row.
    let mut our_times = Times::of(queries);
    let mut their_times = Times::of(queries);
    for _ in 0..ROUNDS {
        our_times.add(PASSES, |at| ours(catalogue, &queries[at]))?;
        their_times.add(PASSES, |at| peer.ask(&plans[at]))?;
    }
    let our_medians = our_times.medians();
    let their_medians = their_times.medians();
    println!("\nMedians of {} runs, in µs. Both sides gave the same totals and cards.", ROUNDS * PASSES);
    println!("{:>7} {:>8} {:>10} {:>7}  {:<58} its quickest way", "total", "Taverne", "PostgreSQL", "ratio", "query");
    for (at, query) in queries.iter().enumerate() {
        let total = ours(catalogue, query)?.total;
        let us = our_medians[at];
        let them = their_medians[at];
        println!("{total:>7} {us:>8.1} {them:>10.0} {:>7.1}  {query:<58} {}", them / us, plans[at].label);
    }
    let us = geometric_mean(&our_medians);
    let them = geometric_mean(&their_medians);
    let ratio = them / us;
    println!("{us:>16.1} {them:>10.0} {ratio:>7.1}  geometric mean (at least 50: {})", verdict(ratio >= 50.0));

    let mut our_times = Times::of(queries);
    let mut their_times = Times::of(queries);
    for at in (0..ROUNDS).flat_map(|_| 0..queries.len()) {
        our_times.0[at].push(seconds(|| ours(catalogue, &queries[at]))?);
        their_times.0[at].push(seconds(|| peer.ask(&plans[at]))?);
    }
    let us = geometric_mean(&our_times.medians());
    let them = geometric_mean(&their_times.medians());
    println!(
        "{us:>16.1} {them:>10.0} {:>7.1}  the same on cold processor caches, changing sides at each query",
        them / us
    );
    Ok(ratio)
}

pub fn run_alone(catalogue: &Catalogue, queries: &[String]) -> Result<()> {
    let mut times = Times::of(queries);
    times.add(PASSES_ALONE, |at| ours(catalogue, &queries[at]))?;
    println!("\nIn process");
    times.print(queries);
    Ok(())
}

fn plan(peer: &mut Peer, catalogue: &Catalogue, text: &str) -> Result<Plan> {
    let query = catalogue.read(&SearchInput { query: text, ..SearchInput::default() }, &|| false);
    let query = query.map_err(|error| anyhow!("{text}: {:?}", error.fault))?;
    ensure!(query.warnings.is_empty(), "{text}: {:?}", query.warnings);
    peer.quickest(catalogue, &query, &ours(catalogue, text)?).with_context(|| text.to_owned())
}
