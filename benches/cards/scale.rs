//! The server at the size of Scryfall's all_cards, with every language kept.

use crate::{
    client::search_path,
    figures::{median, quantile, seconds, verdict},
    generate::{self, CARDS, PRINTINGS, QUARTERS},
    site::{Server, Site},
    stand_in::StandIn,
};
use anyhow::{Result, ensure};
use std::{
    fs,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

const NEWCOMER: &str = "Zzyzxqueue";
const LONGEST_REFRESH: Duration = Duration::from_secs(900);
const PAUSE: Duration = Duration::from_millis(20);
const SEARCHES_PER_WRITE: usize = 10;

pub fn run(binary: &Path, files: &[PathBuf], queries: &[String]) -> Result<()> {
    println!("\nAt {PRINTINGS} printings of {CARDS} cards");
    let folder = tempfile::tempdir()?;
    let quarters = generate::quarters(files, folder.path())?;
    let (_, quarter_time) = import(binary, &quarters[..1])?;
    import(binary, &quarters[..2])?;
    let (site, whole_time) = import(binary, &quarters)?;
    let growth = whole_time / quarter_time;
    println!("{growth:>9.2} ×   as long for four times the size (linear, so under 5: {})", verdict(growth < 5.0));

    let started = Instant::now();
    let server = site.serve(&[])?;
    let ready = started.elapsed().as_secs_f64();
    ensure!(server.client()?.total("include:extras")? == CARDS as u64, "the server did not load every card");
    println!("{ready:>9.2} s   until ready (within 5: {})", verdict(ready <= 5.0));
    println!("{:>9.0} MB  at most until then", server.peak_memory()?);
    drop(server);

    let mut file = quarters.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?.concat();
    file.extend(generate::newcomer(NEWCOMER)?);
    let scryfall = StandIn::serving(file)?;
    let server = site.serve(&["--scryfall-url", &scryfall.url, "--card-refresh", "on", "--card-languages", "all"])?;
    visit_during_refresh(&server, queries)?;
    let peak = server.peak_memory()?;
    println!("{peak:>9.0} MB  at most, serving and refreshing (under 600: {})", verdict(peak < 600.0));
    Ok(())
}

fn import(binary: &Path, quarters: &[PathBuf]) -> Result<(Site, f64)> {
    let started = Instant::now();
    let site = Site::importing(binary, quarters)?;
    let time = started.elapsed().as_secs_f64();
    println!("{time:>9.2} s   to import {} printings", PRINTINGS * quarters.len() / QUARTERS);
    Ok((site, time))
}

/// Searches and signs up until the new catalogue is served. Any refusal is an error.
fn visit_during_refresh(server: &Server, queries: &[String]) -> Result<()> {
    let started = Instant::now();
    let mut client = server.client()?;
    let mut paths = queries.iter().map(|query| search_path(query)).cycle();
    let mut searches = Vec::new();
    let mut sign_ups = Vec::new();
    while client.total(NEWCOMER)? == 0 {
        ensure!(started.elapsed() < LONGEST_REFRESH, "the refresh never came");
        for path in paths.by_ref().take(SEARCHES_PER_WRITE) {
            searches.push(seconds(|| client.get(&path))? * 1e3);
            thread::sleep(PAUSE);
        }
        let form = format!("name=Member{}&password=correct+horse", sign_ups.len());
        sign_ups.push(seconds(|| client.post("/api/accounts/sign-up", &form))? * 1e3);
    }
    println!("{:>9.2} s   to refresh while serving", started.elapsed().as_secs_f64());
    for (what, times) in [("searches", searches), ("sign-ups", sign_ups)] {
        let middle = median(&times);
        let high = quantile(&times, 0.99);
        let worst = quantile(&times, 1.0);
        println!("{middle:>9.1} ms  median of {} {what} meanwhile; 99% {high:.1} ms, worst {worst:.1} ms", times.len());
    }
    // Whatever a search builds on first use counts too.
    queries.iter().try_for_each(|query| client.total(query).map(drop))
}
