//! Whole nights, with drops and late arrivals, whose every round is held against brute force.

use super::pods::table_sizes;
use crate::nights::rules::{
    Kind, Night, PlayerId, Score, Table,
    tests::{NOW, add, night, store},
};
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

type Seating = Vec<Vec<PlayerId>>;

/// Every way to seat the players at tables of these sizes.
fn seatings(players: &[PlayerId], sizes: &[usize]) -> Vec<Seating> {
    let Some((&first, others)) = players.split_first() else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for place in (0..sizes.len()).filter(|&place| !sizes[..place].contains(&sizes[place])) {
        let rest_sizes = [&sizes[..place], &sizes[place + 1..]].concat();
        for chosen in (0_u32..1 << others.len()).filter(|chosen| chosen.count_ones() as usize == sizes[place] - 1) {
            let part = |is_in| {
                others.iter().zip(0..).filter(move |(_, bit)| (chosen >> bit & 1 == 1) == is_in).map(|(&id, _)| id)
            };
            let table: Vec<_> = [first].into_iter().chain(part(true)).collect();
            let rests = seatings(&part(false).collect::<Vec<_>>(), &rest_sizes);
            all.extend(rests.into_iter().map(|rest| [vec![table.clone()], rest].concat()));
        }
    }
    all
}

/// For any seating: its repeats, how well placed the bye is, and its gaps in points. Lower is better, in that order.
fn judge(night: &Night) -> impl Fn(&Seating) -> (usize, u32, u32) {
    let standings = night.standings();
    move |seating| {
        let of = |id| standings.iter().find(|standing| standing.player.player_id == id).unwrap();
        let mut faults = (0, 0, 0);
        for table in seating {
            if let [alone] = table[..] {
                faults.0 += of(alone).byes as usize;
                faults.1 = u32::MAX - of(alone).rank;
            }
            for (seat, &one) in table.iter().enumerate() {
                for &other in &table[..seat] {
                    faults.0 += of(one).opponents.iter().filter(|&&met| met == other).count();
                    faults.2 += of(one).points.abs_diff(of(other).points).pow(2);
                }
            }
        }
        faults
    }
}

fn play(night: &mut Night, seating: &Seating, rng: &mut ChaCha8Rng) {
    night.pair(night.round() + 1, seating, NOW).unwrap();
    store(night);
    for Table { table_id, players, .. } in
        night.tables_of(night.round()).filter(|table| !table.is_bye()).cloned().collect::<Vec<_>>()
    {
        let wins = players.iter().map(|_| rng.random_range(0..3)).collect();
        night.rule(table_id, Score { wins, draws: rng.random_range(0..2) }).unwrap();
    }
}

fn check_night(kind: Kind, at_first: usize, rounds: u32, seed: u64) -> Result<(), TestCaseError> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut night = night(kind, at_first);
    for _ in 0..rounds {
        if night.players.len() < 10 && rng.random_bool(0.3) {
            add(&mut night);
        }
        for player in &mut night.players {
            player.is_dropped ^= rng.random_bool(if player.is_dropped { 0.4 } else { 0.08 });
        }
        let present: Vec<PlayerId> = night.present().map(|player| player.player_id).collect();
        let Ok(drawn) = night.draw_tables(&mut rng) else {
            let fewest = if kind == Kind::Pods { 3 } else { 2 };
            prop_assert!(present.len() < fewest);
            continue;
        };
        let sizes = match kind {
            Kind::Pods => table_sizes(present.len()),
            _ => [vec![2; present.len() / 2], vec![1; present.len() % 2]].concat(),
        };
        let mut seated = drawn.concat();
        seated.sort();
        prop_assert_eq!(&seated, &present);
        let mut drawn_sizes: Vec<usize> = drawn.iter().map(Vec::len).collect();
        drawn_sizes.sort_by(|one, other| other.cmp(one));
        prop_assert_eq!(&drawn_sizes, &sizes);
        let (found, best) = {
            let judge = judge(&night);
            (judge(&drawn), seatings(&present, &sizes).iter().map(judge).min().unwrap())
        };
        // Among players who are level on everything, chance says who is lowest, whatever it does to the gaps.
        let is_bye_drawn = sizes.contains(&1)
            && night.standings().iter().filter(|standing| u32::MAX - standing.rank == found.1).count() > 1;
        prop_assert_eq!((found.0, found.1), (best.0, best.1));
        prop_assert!(is_bye_drawn || found.2 == best.2, "gaps of {} where {} would do", found.2, best.2);
        play(&mut night, &drawn, &mut rng);
        prop_assert_eq!(night.tables_of(night.round()).any(|table| table.is_repeat), found.0 > 0);
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(19), cases: 150, ..ProptestConfig::default() })]

    #[test]
    fn no_swiss_round_could_be_better(players in 2..=10_usize, rounds in 1..=9_u32, seed: u64) {
        check_night(Kind::Swiss, players, rounds, seed)?;
    }

    #[test]
    fn no_pods_could_be_better(players in 3..=10_usize, rounds in 1..=4_u32, seed: u64) {
        check_night(Kind::Pods, players, rounds, seed)?;
    }
}

#[test]
fn brute_force_tries_every_seating() {
    let ten: Vec<PlayerId> = (0..10).map(PlayerId).collect();
    assert_eq!([seatings(&ten, &[2; 5]).len(), seatings(&ten, &[4, 3, 3]).len()], [945, 2100]);
}

#[test]
fn pods_are_fours_then_threes() {
    for (players, sizes) in
        [(3, &[3][..]), (5, &[5]), (6, &[3, 3]), (9, &[3, 3, 3]), (14, &[4, 4, 3, 3]), (16, &[4; 4])]
    {
        assert_eq!(table_sizes(players), sizes);
    }
}

#[test]
fn a_full_room_meets_nobody_twice() {
    let mut rng = ChaCha8Rng::seed_from_u64(19);
    for (kind, players, rounds) in [(Kind::Swiss, 65, 7), (Kind::Pods, 16, 3), (Kind::Pods, 30, 5)] {
        let mut night = night(kind, players);
        for _ in 0..rounds {
            let drawn = night.draw_tables(&mut rng).unwrap();
            play(&mut night, &drawn, &mut rng);
        }
        assert!(night.tables.iter().all(|table| !table.is_repeat), "{kind:?} {players}");
    }
}

#[test]
fn the_first_round_is_drawn_at_random() {
    let night = night(Kind::Swiss, 5);
    let draw = |seed| {
        let mut tables = night.draw_tables(&mut ChaCha8Rng::seed_from_u64(seed)).unwrap();
        tables.iter_mut().for_each(|table| table.sort());
        tables.sort();
        tables
    };
    assert_eq!((0..200).map(draw).collect::<std::collections::HashSet<_>>().len(), 15);
}
