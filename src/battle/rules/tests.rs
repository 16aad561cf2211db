use super::{
    Battle, BattleError, BattleId, BattleState, Command, Criterion, Ending, JoinCode, Mode, Run, Setup, Status,
    TimerRange, Visibility,
};
use crate::base::{Member, MemberId, Timestamp};
use proptest::{collection::vec, prop_assert, prop_assert_eq, proptest, test_runner};
use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;

fn member(id: i64) -> Member {
    Member { id: MemberId(id), name: format!("Player {id}") }
}

fn at(second: u32) -> Timestamp {
    Timestamp(0).plus_seconds(second)
}

/// Three seats and a timer of five minutes. Member 1 hosts.
fn lobby(criterion: Criterion, players: i64) -> Battle {
    let timer = TimerRange { min_seconds: 300, max_seconds: 300 };
    let setup =
        Setup { title: None, mode: Mode::Standalone, criterion, visibility: Visibility::Public, max_players: 3, timer };
    let mut battle = Battle::open(BattleId(1), JoinCode("ABC234".into()), setup, &member(1), at(0));
    for id in 2..=players {
        battle.join(&member(id), None, at(0)).unwrap();
    }
    battle
}

fn launched(criterion: Criterion) -> Battle {
    let mut battle = lobby(criterion, 3);
    act(&mut battle, 1, Command::Launch, 0).unwrap();
    battle
}

fn act(battle: &mut Battle, id: i64, command: Command, second: u32) -> Result<(), BattleError> {
    battle.apply(MemberId(id), command, at(second), &mut ChaCha20Rng::seed_from_u64(second.into()))
}

fn watched(battle: &Battle, second: u32) -> BattleState {
    battle.seen_by(None, at(second)).unwrap()
}

fn runs(state: &BattleState) -> Vec<(Run, u32)> {
    state.participants.iter().map(|one| (one.run, one.duration_seconds)).collect()
}

#[test]
fn each_criterion_ranks_in_its_own_way() {
    use Criterion::{Duration, Fastest, Links, Mix};
    // A run is its stop time and its links. A stop after 300 seconds comes too late.
    for (criterion, played, ranks, winner, is_tie) in [
        (Duration, [Some((50, 0)), Some((90, 0)), Some((50, 1))], [3, 1, 2], Some(2), false),
        (Duration, [Some((90, 0)), Some((90, 0)), Some((50, 9))], [1, 1, 3], None, true),
        (Duration, [None, Some((0, 0)), None], [2, 1, 2], Some(2), false),
        (Links, [Some((10, 2)), Some((90, 1)), Some((20, 2))], [2, 3, 1], Some(3), false),
        (Mix, [Some((40, 2)), Some((100, 0)), Some((20, 3))], [3, 2, 1], Some(3), false),
        (Fastest, [Some((400, 0)), Some((90, 0)), Some((50, 0))], [3, 2, 1], Some(3), false),
        (Fastest, [Some((400, 0)), None, None], [1, 2, 2], None, false),
    ] {
        let mut battle = launched(criterion);
        for (player, run) in battle.players.iter_mut().zip(played) {
            if let Some((stop, links)) = run {
                player.started_at = Some(at(0));
                player.stopped_at = (stop < 300).then_some(at(stop));
                player.links = links;
            }
        }
        let state = watched(&battle, 1000);
        let found: Vec<usize> = state.participants.iter().filter_map(|one| one.rank).collect();
        assert_eq!(
            (found, state.winner_seat, state.is_tie),
            (ranks.to_vec(), winner, is_tie),
            "{criterion:?} {played:?}"
        );
    }
}

#[test]
fn each_player_gets_the_whole_timer_from_their_own_start() {
    let mut battle = launched(Criterion::Duration);
    act(&mut battle, 1, Command::StartChrono, 0).unwrap();
    act(&mut battle, 2, Command::StartChrono, 119).unwrap();
    assert_eq!(act(&mut battle, 3, Command::StartChrono, 120), Err(BattleError::RunOver));
    assert_eq!(runs(&watched(&battle, 418)), [(Run::RanOut, 300), (Run::Running, 299), (Run::Missed, 0)]);
    assert_eq!([1, 2, 3].map(|id| battle.holds(MemberId(id), at(418))), [false, true, false]);
    assert_eq!(watched(&battle, 419).status, Status::Finished);
}

#[test]
fn a_forced_end_freezes_everyone() {
    let mut battle = launched(Criterion::Duration);
    act(&mut battle, 1, Command::StartChrono, 0).unwrap();
    act(&mut battle, 2, Command::StartChrono, 5).unwrap();
    act(&mut battle, 1, Command::StopChrono, 10).unwrap();
    act(&mut battle, 1, Command::End, 60).unwrap();
    let state = watched(&battle, 9000);
    assert_eq!(runs(&state), [(Run::Finished, 10), (Run::Frozen, 55), (Run::Missed, 0)]);
    assert_eq!((state.ending, state.winner_seat), (Some(Ending::EndedByHost), Some(2)));
}

#[test]
fn a_battle_that_nobody_plays_is_cancelled() {
    let idle = lobby(Criterion::Mix, 2);
    assert_eq!(watched(&idle, 4 * 3600 - 1).status, Status::Waiting);
    assert_eq!(watched(&idle, 4 * 3600).ending, Some(Ending::Idle));
    assert_eq!(watched(&launched(Criterion::Mix), 120).ending, Some(Ending::NobodyStarted));

    let mut deserted = lobby(Criterion::Mix, 3);
    for (leaver, next_host) in [(1, 2), (2, 3), (3, 3)] {
        act(&mut deserted, leaver, Command::Leave, 1).unwrap();
        assert_eq!(deserted.host, MemberId(next_host));
    }
    assert_eq!(deserted.status(), Status::Cancelled);
}

#[test]
fn what_is_out_of_turn_is_refused() {
    let (alone, waiting, active) = (lobby(Criterion::Mix, 1), lobby(Criterion::Mix, 2), launched(Criterion::Mix));
    for (battle, id, command, refusal) in [
        (&alone, 1, Command::Launch, BattleError::TooFewPlayers),
        (&waiting, 2, Command::Launch, BattleError::NotTheHost),
        (&waiting, 9, Command::Leave, BattleError::NotAPlayer),
        (&waiting, 2, Command::StartChrono, BattleError::NotLaunched),
        (&active, 2, Command::StopChrono, BattleError::ChronoNotStarted),
        (&active, 2, Command::Leave, BattleError::AlreadyLaunched),
        (&active, 2, Command::End, BattleError::NotTheHost),
        (&active, 1, Command::ChangeCode(JoinCode("XYZ789".into())), BattleError::AlreadyLaunched),
    ] {
        assert_eq!(act(&mut battle.clone(), id, command, 1), Err(refusal));
    }
}

/// Ending and leaving are rare, so that most battles get somewhere.
fn play(battle: &mut Battle, id: i64, roll: u8, second: u32) -> Result<(), BattleError> {
    let command = match roll {
        0 => Command::End,
        1..=2 => Command::Leave,
        3..=9 => return battle.join(&member(id), None, at(second)),
        10..=17 => Command::Launch,
        18..=31 => Command::StartChrono,
        _ => Command::StopChrono,
    };
    act(battle, id, command, second)
}

proptest! {
    #![proptest_config(test_runner::Config {
        rng_seed: test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        ..test_runner::Config::default()
    })]

    #[test]
    fn any_sequence_of_actions_keeps_to_the_rules(
        criterion in 0..4usize,
        steps in vec((1..=4i64, 0..40u8, 0..15u32), 0..80),
    ) {
        let mut battle = lobby([Criterion::Mix, Criterion::Duration, Criterion::Links, Criterion::Fastest][criterion], 2);
        battle.setup.timer = TimerRange { min_seconds: 30, max_seconds: 200 };
        let mut second = 0;
        for (id, roll, pause) in steps {
            second += pause;
            battle.settle(at(second));
            let before = battle.clone();
            if play(&mut battle, id, roll, second).is_err() || before.close.is_some() {
                prop_assert_eq!(&battle, &before, "a refusal or a closed battle changed something");
            }
            let mut retried = battle.clone();
            _ = play(&mut retried, id, roll, second);
            prop_assert_eq!(&retried, &battle, "a retry changed something");

            prop_assert!(battle.players.len() <= 3);
            prop_assert!(battle.players.is_empty() || battle.place_of(battle.host).is_ok());
            prop_assert!(before.launch.is_none() || before.launch == battle.launch);
            prop_assert!(battle.launch.is_none_or(|launch| (30..=200).contains(&launch.timer_seconds)));
            prop_assert_eq!(battle.due_at(at(second)).is_some_and(|due| due > at(second)), battle.close.is_none());
            for (earlier, later) in watched(&before, second).participants.iter().zip(watched(&battle, second).participants) {
                prop_assert!(!earlier.run.is_over() || earlier.duration_seconds == later.duration_seconds);
                prop_assert!(later.user_id.is_none() && later.name.contains("***"));
            }
        }

        let end = watched(&battle, second + 5 * 3600);
        let firsts = end.participants.iter().filter(|one| one.rank == Some(1)).count();
        prop_assert!(end.ending.is_some());
        prop_assert_eq!(end.status == Status::Finished, end.participants.iter().any(|one| one.started_at.is_some()));
        prop_assert_eq!(end.is_tie, firsts > 1);
        prop_assert!(end.winner_seat.is_none() || firsts == 1);
        prop_assert!(end.participants.iter().all(|one| one.duration_seconds <= end.timer_seconds.unwrap_or(0)));
    }
}
