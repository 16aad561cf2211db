//! `make bench-mines`: our no-guess boards beside those of the ms_toollib crate.

// The library exposes nothing, so the rules are compiled in here.
#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../../src/base/mod.rs"]
mod base;
#[allow(dead_code)]
#[path = "../figures.rs"]
mod figures;
#[allow(dead_code, unused_imports)]
#[path = "../../src/mines/mod.rs"]
mod mines;

use anyhow::{Result, ensure};
use figures::{quantile, timed, verdict};
use mines::rules::{Action, Game, Level, Minefield, Move, Position, Seed, Setup, logic::no_guess_seed};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const BOARDS: usize = 3000;
const FLOODS_TRIED: usize = 200_000;

#[derive(Default)]
struct Timings {
    micros: Vec<f64>,
    bbbv: usize,
}

fn main() -> Result<()> {
    if std::env::args().any(|argument| argument == "largest-flood") {
        println!("{}", String::from(largest_flood()));
        return Ok(());
    }
    let hard = compare(Level::Hard.setup())?;
    println!("\nratio: {:.1}", hard.min(compare(Level::Expert.setup())?));
    Ok(())
}

/// The two take turns, board by board, on the same first clicks. Gives the lower of the two ratios.
fn compare(setup: Setup) -> Result<f64> {
    let Setup { grid, mines } = setup;
    let mut rng = ChaCha8Rng::seed_from_u64(1989);
    let mut ours = Timings::default();
    let mut theirs = Timings::default();
    for _ in 0..BOARDS {
        let click = Position { x: rng.random_range(0..grid.width), y: rng.random_range(0..grid.height) };
        let seed = Seed(rng.random());
        ours.bbbv += timed(&mut ours.micros, || Minefield::deal(setup, no_guess_seed(setup, seed, click), click))
            .needed_clicks()
            .len();
        let [rows, columns, row, column] = [grid.height, grid.width, click.y, click.x].map(usize::from);
        let (board, is_found) = timed(&mut theirs.micros, || {
            ms_toollib::laymine_solvable(rows, columns, mines.into(), row, column, 1_000_000)
        });
        ensure!(is_found, "ms_toollib found no board");
        theirs.bbbv += ms_toollib::cal_bbbv(&board);
    }

    println!("\n{}×{}, {mines} mines, {BOARDS} boards each", grid.width, grid.height);
    println!("{:16}{:>10}{:>12}{:>8}", "", "Taverne", "ms_toollib", "ratio");
    let ratios = [("median, µs", 0.5), ("99%, µs", 0.99)].map(|(name, share)| {
        let ours = quantile(&ours.micros, share);
        let theirs = quantile(&theirs.micros, share);
        println!("{name:16}{ours:>10.1}{theirs:>12.1}{:>8.1}", theirs / ours);
        theirs / ours
    });
    let [ours, theirs] = [ours, theirs].map(|side| side.bbbv as f64 / BOARDS as f64);
    let is_as_hard = (ours / theirs - 1.0).abs() <= 0.05;
    println!("{:16}{ours:>10.1}{theirs:>12.1}{:>8.3}  (within 5%: {})", "mean 3BV", ours / theirs, verdict(is_as_hard));
    ensure!(is_as_hard, "the two sides do not deal boards of the same difficulty");
    Ok(ratios[0].min(ratios[1]))
}

/// For the browser's benchmark: the Hard board that opens widest from (8, 8).
fn largest_flood() -> Seed {
    let opened = |&seed: &Seed| {
        let mut game = Game::new(Level::Hard.setup());
        game.play(Move { action: Action::Reveal, at: Position { x: 8, y: 8 } }, seed);
        game.opened()
    };
    let seeds = std::iter::successors(Some(Seed::default()), |seed| Some(seed.next()));
    seeds.take(FLOODS_TRIED).max_by_key(opened).unwrap_or_default()
}
