//! `make bench-nights`: our Swiss pairing beside swisspair's on the same standings, then our pods.

// The library exposes nothing, so the pairing is compiled in here.
#[path = "../../src/nights/rules/pairing/field.rs"]
mod field;
#[allow(dead_code)]
#[path = "../figures.rs"]
mod figures;
#[path = "../../src/nights/rules/pairing/pods.rs"]
mod pods;
#[path = "../../src/nights/rules/pairing/swiss.rs"]
mod swiss;

use anyhow::{Context, Result, ensure};
use field::Field;
use figures::{median, quantile, verdict};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use std::{
    cmp::Reverse,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    time::Instant,
};

/// Players, rounds, nights, and the milliseconds that no round may take.
const SIZES: [(usize, usize, usize, f64); 4] =
    [(31, 5, 40, 20.0), (32, 5, 40, 20.0), (255, 8, 5, 1000.0), (256, 8, 5, 1000.0)];
const POD_ROUNDS: usize = 4;
const DRAWN_SHARE: f64 = 0.08;

#[derive(serde::Deserialize)]
struct Round {
    seconds: f64,
    tables: Vec<Vec<usize>>,
}

#[derive(Default)]
struct Side {
    millis: Vec<f64>,
    rematches: u32,
    second_byes: u32,
    pair_downs: u32,
}

impl Side {
    fn count(&mut self, field: &Field, round: &Round) -> Result<()> {
        let mut seated = round.tables.concat();
        seated.sort_unstable();
        ensure!(seated.into_iter().eq(0..field.points.len()), "a round does not seat everyone once");
        self.millis.push(round.seconds * 1000.0);
        for table in &round.tables {
            self.second_byes += u32::from(table.len() == 1 && field.meetings[table[0]][table[0]] > 0);
            self.pair_downs += u32::from(table.iter().any(|&player| field.points[player] != field.points[table[0]]));
            for (seat, &one) in table.iter().enumerate() {
                self.rematches += table[..seat].iter().filter(|&&other| field.meetings[one][other] > 0).count() as u32;
            }
        }
        Ok(())
    }

    fn print(&self, players: usize, name: &str, most_millis: Option<f64>) {
        let Self { millis, rematches, second_byes, pair_downs } = self;
        let (median, slowest) = (median(millis), quantile(millis, 1.0));
        let limit =
            most_millis.map(|most| format!("  under {most} ms: {}", verdict(slowest < most))).unwrap_or_default();
        println!(
            "{players:>7}  {name:<24}{median:>10.3}{slowest:>11.3}{rematches:>11}{second_byes:>13}{pair_downs:>12}{limit}"
        );
    }
}

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let python = arguments.next().context("give Python's path, then the peer's script")?;
    let mut peer = Command::new(python).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut rng = ChaCha8Rng::seed_from_u64(1993);
    let mut ratio = f64::INFINITY;
    println!("players  {:<24} median ms slowest ms  rematches  second byes  pair-downs", "");
    for (players, rounds, nights, most_millis) in SIZES {
        let [mut ours, mut theirs, mut hardest, mut in_pods] = [(); 4].map(|()| Side::default());
        for _ in 0..nights {
            let mut field = Field::new(vec![0; players]);
            for _ in 0..rounds {
                theirs.count(&field, &ask(&mut peer, &field)?)?;
                let round = timed(|| swiss::pair(&field, &mut rng));
                ours.count(&field, &round)?;
                field = played(field, &round.tables, 3, &mut rng);
            }
            // Two leaders who have met keep the first try from being ideal, and so force the whole graph.
            let top = field.points[0] + 3;
            (field.points[0], field.points[1], field.meetings[0][1], field.meetings[1][0]) = (top, top, 1, 1);
            hardest.count(&field, &timed(|| swiss::pair(&field, &mut rng)))?;

            let mut field = Field::new(vec![0; players]);
            for _ in 0..POD_ROUNDS {
                let round = timed(|| pods::seat(&field, &mut rng));
                in_pods.count(&field, &round)?;
                field = played(field, &round.tables, 5, &mut rng);
            }
        }
        ours.print(players, "Taverne", Some(most_millis));
        theirs.print(players, "swisspair", None);
        hardest.print(players, "Taverne, the worst case", Some(most_millis));
        in_pods.print(players, "Taverne, pods", Some(most_millis));
        let in_all = theirs.millis.iter().sum::<f64>() / ours.millis.iter().sum::<f64>();
        println!("{:>7}  swisspair takes {in_all:.2} times as long, over {} rounds\n", "", ours.millis.len());
        ratio = ratio.min(in_all);
    }
    drop(peer.stdin.take());
    peer.wait()?;
    println!("ratio: {ratio:.2}");
    Ok(())
}

fn timed(pair: impl FnOnce() -> Vec<Vec<usize>>) -> Round {
    let started = Instant::now();
    let tables = pair();
    Round { seconds: started.elapsed().as_secs_f64(), tables }
}

fn ask(peer: &mut Child, field: &Field) -> Result<Round> {
    let (input, output) = peer.stdin.as_mut().zip(peer.stdout.as_mut()).context("the peer has no pipes")?;
    input.write_all(
        format!("{}\n", serde_json::json!({"points": field.points, "meetings": field.meetings})).as_bytes(),
    )?;
    let mut line = String::new();
    BufReader::new(output).read_line(&mut line)?;
    serde_json::from_str(&line).context("swisspair gave no pairing")
}

/// The standings after a round with results at random, best first.
fn played(mut field: Field, tables: &[Vec<usize>], win: u32, rng: &mut ChaCha8Rng) -> Field {
    for table in tables {
        let winner = table.choose(rng).filter(|_| table.len() == 1 || !rng.random_bool(DRAWN_SHARE));
        for &one in table {
            field.points[one] += winner.map_or(1, |&winner| if winner == one { win } else { 0 });
            table
                .iter()
                .filter(|&&other| other != one || table.len() == 1)
                .for_each(|&other| field.meetings[one][other] += 1);
        }
    }
    let mut order: Vec<usize> = (0..field.points.len()).collect();
    order.sort_by_key(|&player| Reverse(field.points[player]));
    let reordered = |row: &[u32]| order.iter().map(|&player| row[player]).collect();
    Field {
        points: reordered(&field.points),
        meetings: order.iter().map(|&player| reordered(&field.meetings[player])).collect(),
    }
}
