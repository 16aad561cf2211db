//! `make bench-cards`: our search beside PostgreSQL's, then the whole server over HTTP and at full size.

#![recursion_limit = "256"]

// The library exposes nothing, so the parts that need no server are compiled in here.
#[allow(dead_code)]
#[path = "../../src/platform/allocator.rs"]
mod allocator;
#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../../src/base/mod.rs"]
mod base;
#[allow(dead_code, unused_imports)]
#[path = "../../src/cards/mod.rs"]
mod cards;
#[allow(dead_code)]
#[path = "../figures.rs"]
mod figures;
#[allow(dead_code)]
#[path = "../../src/tests/sync/stand_in.rs"]
mod stand_in;

mod answer;
mod client;
mod compare;
mod generate;
mod http;
mod input;
mod peer;
mod scale;
mod site;

use clap::{Parser, ValueEnum};
use std::path::PathBuf;

#[derive(Parser)]
struct Options {
    /// A folder of Scryfall bulk files, as JSON Lines, gzipped or not
    #[arg(long)]
    cards: PathBuf,
    /// One query on each line
    #[arg(long, default_value = "benches/cards/queries.txt")]
    queries: PathBuf,
    /// The server to measure
    #[arg(long, default_value = "dist/taverne")]
    binary: PathBuf,
    #[arg(required = true)]
    parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// The queries in process and nothing else, for a profiler
    Alone,
    /// The queries in process, beside the PostgreSQL of `scripts/with-postgres`
    Postgres,
    /// The queries and the popover's searches, through the server
    Http,
    /// Import, start and refresh at the size of all_cards
    Scale,
}

fn main() -> anyhow::Result<()> {
    let Options { cards, queries, binary, parts } = Options::parse();
    let files = input::files(&cards)?;
    let queries = input::queries(&queries)?;
    let catalogue = input::catalogue(&files)?;
    println!("{} printings of {} cards", catalogue.printings().len(), catalogue.cards().len());

    if parts.contains(&Part::Alone) {
        compare::run_alone(&catalogue, &queries)?;
    }
    let ratio = parts.contains(&Part::Postgres).then(|| compare::run(&catalogue, &queries)).transpose()?;
    if parts.contains(&Part::Http) {
        http::run(&binary, &files, &catalogue, &queries)?;
    }
    if parts.contains(&Part::Scale) {
        scale::run(&binary, &files, &queries)?;
    }
    if let Some(ratio) = ratio {
        println!("\nratio: {ratio:.1}");
    }
    Ok(())
}
