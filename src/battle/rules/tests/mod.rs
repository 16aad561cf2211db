mod alerts;
mod outcome;
mod properties;
mod race;
mod room;

use super::{
    Battle, BattleError, BattleId, BattleSetup, BattleState, Command, Contest, Criterion, Ending, LinkSnapshot,
    RunStatus, Status, TimerRange, Visibility,
};
use crate::{
    base::{JoinCode, Member, MemberId, Timestamp},
    links::rules::LinkId,
    mines::rules::Level,
};
use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;

fn member(id: i64) -> Member {
    Member::plain(MemberId(id), format!("Player {id}"))
}

fn at(second: u32) -> Timestamp {
    Timestamp(0).plus_seconds(second)
}

/// Three seats and a timer of five minutes. Member 1 hosts.
fn lobby(criterion: Criterion, players: i64) -> Battle {
    lobby_for(Contest::Standalone(criterion), players)
}

fn pve() -> Contest {
    Contest::PveLink(LinkSnapshot { title: "Secret game".into(), url: "https://secret.example/".into() })
}

fn lobby_for(contest: Contest, players: i64) -> Battle {
    let timer = contest.timer_or(Ok(TimerRange { min_seconds: 300, max_seconds: 300 })).unwrap();
    let visibility = Visibility::Public;
    let setup =
        BattleSetup { title: None, contest, visibility, hide_scores: false, max_players: 3, timer, host_plays: true };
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

fn spectated(battle: &Battle, second: u32) -> BattleState {
    battle.seen_by(None, at(second)).unwrap()
}

fn runs(state: &BattleState) -> Vec<(RunStatus, u32)> {
    state.participants.iter().map(|one| (one.run, one.duration_seconds.unwrap())).collect()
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
                player.links = (0..links).map(LinkId).collect();
            }
        }
        let state = spectated(&battle, 1000);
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
    assert_eq!(
        runs(&spectated(&battle, 418)),
        [(RunStatus::RanOut, 300), (RunStatus::Running, 299), (RunStatus::Missed, 0)]
    );
    assert_eq!([1, 2, 3].map(|id| battle.holds(MemberId(id), at(418))), [false, true, false]);
    assert_eq!(spectated(&battle, 419).status, Status::Finished);
}

#[test]
fn a_forced_end_freezes_everyone() {
    let mut battle = launched(Criterion::Duration);
    act(&mut battle, 1, Command::StartChrono, 0).unwrap();
    act(&mut battle, 2, Command::StartChrono, 5).unwrap();
    act(&mut battle, 1, Command::StopChrono(None), 10).unwrap();
    act(&mut battle, 1, Command::End, 60).unwrap();
    let state = spectated(&battle, 9000);
    assert_eq!(runs(&state), [(RunStatus::Finished, 10), (RunStatus::Frozen, 55), (RunStatus::Missed, 0)]);
    assert_eq!((state.ending, state.winner_seat), (Some(Ending::EndedByHost), Some(2)));
    assert!(!state.is_on_record);
}

#[test]
fn a_battle_that_nobody_plays_is_cancelled() {
    let idle = lobby(Criterion::Mix, 2);
    assert_eq!(spectated(&idle, 4 * 3600 - 1).status, Status::Waiting);
    assert_eq!(spectated(&idle, 4 * 3600).ending, Some(Ending::Idle));
    assert_eq!(spectated(&launched(Criterion::Mix), 120).ending, Some(Ending::NobodyStarted));

    let mut deserted = lobby(Criterion::Mix, 3);
    for (leaver, next_host) in [(1, 2), (2, 3), (3, 3)] {
        act(&mut deserted, leaver, Command::Leave, 1).unwrap();
        assert_eq!(deserted.host, MemberId(next_host));
    }
    assert_eq!(deserted.status(), Status::Cancelled);
}

#[test]
fn what_is_out_of_turn_is_refused() {
    let alone = lobby(Criterion::Mix, 1);
    let waiting = lobby(Criterion::Mix, 2);
    let active = launched(Criterion::Mix);
    for (battle, id, command, refusal) in [
        (&alone, 1, Command::Launch, BattleError::TooFewPlayers),
        (&waiting, 2, Command::Launch, BattleError::NotTheHost),
        (&waiting, 9, Command::Leave, BattleError::NotAPlayer),
        (&waiting, 2, Command::StartChrono, BattleError::NotLaunched),
        (&active, 2, Command::StopChrono(None), BattleError::ChronoNotStarted),
        (&active, 2, Command::Leave, BattleError::AlreadyLaunched),
        (&active, 2, Command::End, BattleError::NotTheHost),
        (&active, 1, Command::ChangeCode(JoinCode("XYZ789".into())), BattleError::AlreadyLaunched),
    ] {
        assert_eq!(act(&mut battle.clone(), id, command, 1), Err(refusal));
    }
}

#[test]
fn a_forced_end_counts_only_if_no_rival_could_still_change_the_winner() {
    // The third player never starts, and could until second 120.
    for (rival_stops, end, is_on_record) in [(true, 119, false), (true, 120, true), (false, 120, false)] {
        let mut battle = launched(Criterion::Duration);
        act(&mut battle, 1, Command::StartChrono, 0).unwrap();
        act(&mut battle, 2, Command::StartChrono, 0).unwrap();
        if rival_stops {
            act(&mut battle, 2, Command::StopChrono(None), 10).unwrap();
        }
        act(&mut battle, 1, Command::End, end).unwrap();
        assert_eq!(spectated(&battle, 9000).is_on_record, is_on_record, "{rival_stops} {end}");
    }
}

#[test]
fn a_link_counts_once_while_the_chrono_runs_if_it_existed_at_launch() {
    let open = |id, created| Command::OpenLink { id: LinkId(id), created_at: at(created) };
    for (contest, counted) in [(Contest::Standalone(Criterion::Links), vec![LinkId(3)]), (pve(), vec![])] {
        let mut battle = lobby_for(contest, 2);
        let commands =
            [open(1, 0), Command::Launch, open(2, 0), Command::StartChrono, open(3, 1), open(3, 1), open(4, 2)];
        for (command, second) in commands.into_iter().chain([Command::StopChrono(None), open(5, 0)]).zip(0..) {
            act(&mut battle, 1, command, second).unwrap();
        }
        assert_eq!(battle.players[0].links, counted);
    }
}

#[test]
fn a_removed_player_needs_an_invitation() {
    let mut battle = lobby(Criterion::Mix, 2);
    let code = JoinCode("ABC234".into());
    assert_eq!(act(&mut battle, 1, Command::Remove(MemberId(1)), 1), Err(BattleError::RemovingYourself));
    act(&mut battle, 1, Command::Remove(MemberId(2)), 1).unwrap();
    assert_eq!(battle.join(&member(2), Some(&code), at(2)), Err(BattleError::Removed));
    act(&mut battle, 1, Command::Invite(MemberId(2)), 3).unwrap();
    battle.dismiss_invitation(MemberId(2));
    assert_eq!(battle.join(&member(2), None, at(4)), Err(BattleError::Removed));
    act(&mut battle, 1, Command::Invite(MemberId(2)), 5).unwrap();
    assert_eq!(battle.join(&member(2), None, at(6)), Ok(()));
}

#[test]
fn hidden_scores_hide_every_name_and_until_the_end_every_figure() {
    let mut battle = launched(Criterion::Mix);
    battle.players[0].shows_name = true;
    act(&mut battle, 1, Command::StartChrono, 0).unwrap();
    let first = |battle: &Battle, second| {
        let one = spectated(battle, second).standings(at(second)).remove(0);
        (one.name, one.started_at.is_some(), [one.duration_seconds, one.links, one.score], one.rank)
    };
    assert_eq!(first(&battle, 9), ("Player 1".into(), true, [Some(9), Some(0), Some(9)], Some(1)));
    battle.setup.hide_scores = true;
    assert_eq!(first(&battle, 9), ("Anonyme".into(), false, [None; 3], None));
    assert_eq!(first(&battle, 900), ("Anonyme".into(), true, [Some(300), Some(0), Some(300)], Some(1)));
}
