//! `make bench-review`: our chances beside those of the ms_toollib crate.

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

use anyhow::{Context, Result, ensure};
use figures::{quantile, timed, verdict};
use mines::rules::{
    Action, Cell, Game, Grid, Key, Level, Move, Position, RecordedGame, Seed, Setup, Size, Status, Variant,
    logic::{Chances, Knowledge},
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const GAMES: usize = 300;
const TOLERANCE: f64 = 1e-6;
const TARGET: f64 = 3.0;
/// ms_toollib's code for a closed cell.
const CLOSED: i32 = 10;

fn main() -> Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(1989);
    let games: Vec<RecordedGame> = (0..GAMES).map(|_| play(Seed(rng.random()))).collect::<Result<_>>()?;
    if std::env::args().any(|argument| argument == "logs") {
        let longest = games.iter().map(RecordedGame::log).max_by_key(|log| log.steps.len());
        println!("{}", serde_json::to_string(&(longest, scatter().log()))?);
        return Ok(());
    }
    compare(&games)
}

fn chances(game: &Game) -> Option<Chances> {
    Knowledge::of(game.setup(), game.cells()).chances()
}

fn opened(size: Size, seed: Seed) -> RecordedGame {
    let mut recorded = RecordedGame::new(Key(size.code()), Variant { size, no_guess: false }, seed);
    reveal(&mut recorded, size.setup().grid.centre());
    recorded
}

fn reveal(recorded: &mut RecordedGame, at: Position) {
    recorded.play(Move { action: Action::Reveal, at }, recorded.log().steps.len() as u32 * 500);
}

/// Reveals one cell at a time: the nearest of the safest.
fn play(seed: Seed) -> Result<RecordedGame> {
    let mut recorded = opened(Level::Expert.into(), seed);
    while let (Status::Playing, Some(last)) = (recorded.status(), recorded.log().steps.last()) {
        let game = recorded.game();
        let chances = chances(game).context("a position was too tangled to count")?;
        let closed = game.setup().grid.positions().filter(|&at| !game.cell(at).is_open());
        let next = closed.min_by_key(|&at| ((chances.at(at) * 1e9).round() as u32, at.distance(last.at)));
        reveal(&mut recorded, next.context("no cell is left")?);
    }
    Ok(recorded)
}

/// For the browser's benchmark: the largest board, tangled by a player who knows its mines and opens one cell in four.
fn scatter() -> RecordedGame {
    let mut recorded =
        opened(Size::Custom(Setup { grid: Grid { width: 30, height: 24 }, mines: 250 }), Seed::default());
    for at in recorded.game().setup().grid.positions().filter(|at| at.x % 2 == 1 && at.y % 2 == 1) {
        if recorded.game().field().is_some_and(|field| !field.has_mine(at)) {
            reveal(&mut recorded, at);
        }
    }
    recorded
}

/// The three take turns, position by position. ms_toollib's manual advises `mark_board` first, so it is timed both ways.
fn compare(games: &[RecordedGame]) -> Result<()> {
    let [mut ours, mut theirs, mut theirs_marked]: [Vec<f64>; 3] = Default::default();
    let (mut compared, mut widest_gap) = (0, 0.0_f64);
    for (log, steps) in games.iter().flat_map(|game| (1..game.log().steps.len()).map(|steps| (game.log(), steps))) {
        let position = RecordedGame::replay_until(log, steps).ok().context("a game does not replay")?;
        let game = position.game();
        let (grid, mines) = (game.setup().grid, f64::from(game.setup().mines));
        let code = |cell: &Cell| if let Cell::Open(number) = *cell { number.into() } else { CLOSED };
        let mut board: Vec<Vec<i32>> =
            game.cells().chunks(grid.width.into()).map(|row| row.iter().map(code).collect()).collect();

        let our_chances = timed(&mut ours, || chances(game));
        let their_chances = timed(&mut theirs, || ms_toollib::cal_probability_onboard(&board, mines));
        _ = timed(&mut theirs_marked, || {
            ms_toollib::mark_board(&mut board, false).and_then(|_| ms_toollib::cal_probability_onboard(&board, mines))
        });
        if let (Some(ours), Ok((theirs, _))) = (our_chances, their_chances) {
            for at in grid.positions() {
                let gap = (ours.at(at) - theirs[usize::from(at.y)][usize::from(at.x)]).abs();
                ensure!(gap <= TOLERANCE, "chances differ by {gap} at {at:?}, after {steps} moves on {:?}", log.seed);
                widest_gap = widest_gap.max(gap);
            }
            compared += 1;
        }
    }
    ensure!(compared > 0, "no position was compared");

    let won = games.iter().filter(|game| game.status() == Status::Won).count();
    println!("\n{GAMES} Expert games, {won} of them won, {} positions", ours.len());
    println!("Both are exact on {compared}, and differ by {widest_gap:.0e} at most");
    println!("{:12}{:>10}{:>12}{:>14}{:>8}", "", "Taverne", "ms_toollib", "marked first", "ratio");
    let ratios = [("median, µs", 0.5), ("99%, µs", 0.99)].map(|(name, share)| {
        let [ours, theirs, marked] = [&ours, &theirs, &theirs_marked].map(|micros| quantile(micros, share));
        let ratio = theirs.min(marked) / ours;
        println!("{name:12}{ours:>10.1}{theirs:>12.1}{marked:>14.1}{ratio:>8.1}  ({})", verdict(ratio >= TARGET));
        ratio
    });
    println!("\nratio: {:.1}", ratios[0].min(ratios[1]));
    Ok(())
}
