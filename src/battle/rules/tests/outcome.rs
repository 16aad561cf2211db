use super::*;
use crate::battle::rules::Outcome::{self, Loss, NotCounted, Tie, Win};
use Criterion::{Duration, Fastest, Links};

const NO_RESULT: [Outcome; 3] = [NotCounted; 3];

pub fn outcomes(battle: &Battle) -> Vec<Outcome> {
    spectated(battle, 9000).participants.iter().filter_map(|one| one.outcome).collect()
}

/// Everyone starts at once, and stops at their second if they have one. The host comes first.
fn played(criterion: Criterion, stops: [Option<u32>; 3]) -> Battle {
    let mut battle = launched(criterion);
    for (player, stop) in battle.players.iter_mut().zip(stops) {
        (player.started_at, player.stopped_at) = (Some(at(0)), stop.map(at));
    }
    battle
}

#[test]
fn each_player_has_one_outcome() {
    for (criterion, stops, expected) in [
        (Duration, [Some(9), Some(5), Some(1)], [Win, Loss, Loss]),
        (Duration, [Some(9), Some(1), Some(9)], [Tie, Loss, Tie]),
        (Fastest, [None, Some(9), None], [Loss, Win, Loss]),
        (Fastest, [None; 3], NO_RESULT),
    ] {
        let battle = played(criterion, stops);
        assert_eq!(outcomes(&battle), expected, "{criterion:?} {stops:?}");
        assert_eq!(spectated(&battle, 9000).is_tie, expected.contains(&Tie));
    }
}

#[test]
fn an_early_end_counts_exactly_when_the_host_was_told_that_it_would() {
    for (criterion, stops, expected) in [
        (Duration, [Some(1), None, Some(2)], [Loss, Win, Loss]),
        (Duration, [Some(1), None, None], NO_RESULT),
        (Duration, [Some(7), None, Some(2)], NO_RESULT),
        (Duration, [None, Some(1), Some(2)], [Win, Loss, Loss]),
        (Links, [Some(1), None, Some(2)], [Loss, Win, Loss]),
        (Fastest, [Some(5), None, None], [Win, Loss, Loss]),
        (Fastest, [None, Some(5), None], [Loss, Win, Loss]),
        (Fastest, [Some(7), None, None], NO_RESULT),
        (Fastest, [None; 3], NO_RESULT),
    ] {
        let mut battle = played(criterion, stops);
        let is_told = battle.seen_by(Some(MemberId(1)), at(0)).unwrap().counts_if_ended(at(7));
        act(&mut battle, 1, Command::End, 7).unwrap();
        assert_eq!((outcomes(&battle), is_told), (expected.to_vec(), expected != NO_RESULT), "{criterion:?} {stops:?}");
    }
}

#[test]
fn giving_up_is_no_finish() {
    for criterion in [Fastest, Duration] {
        let mut battle = played(criterion, [Some(5), Some(5), None]);
        act(&mut battle, 3, Command::GiveUp, if criterion == Fastest { 1 } else { 9 }).unwrap();
        assert_eq!(outcomes(&battle), [Tie, Tie, Loss]);
    }
}

#[test]
fn a_stop_that_was_held_up_keeps_its_time_within_the_run() {
    let mut battle = launched(Duration);
    act(&mut battle, 2, Command::StartChrono, 100).unwrap();
    act(&mut battle, 1, Command::StartChrono, 10).unwrap();
    for (pressed, arrived, seconds) in [(49, 50, 40), (20, 50, 10), (90, 50, 40), (0, 50, 0), (20, 350, 10)] {
        let mut battle = battle.clone();
        act(&mut battle, 1, Command::StopChrono(Some(at(pressed))), arrived).unwrap();
        assert_eq!(runs(&spectated(&battle, arrived))[0], (RunStatus::Finished, seconds), "{pressed} {arrived}");
    }
}

#[test]
fn a_stop_that_was_held_up_past_the_close_is_refused_aloud() {
    let mut battle = played(Fastest, [Some(50), Some(60), None]);
    let stop = |pressed| Command::StopChrono(Some(at(pressed)));
    assert_eq!(act(&mut battle, 3, stop(20), 9000), Err(BattleError::StopTooLate));
    assert_eq!(act(&mut battle, 3, stop(8000), 9000), Ok(()), "the chrono had run out by then");
    assert_eq!(act(&mut battle, 1, stop(45), 9000), Ok(()), "a stop that had got through is sent again");
    assert_eq!(outcomes(&battle), [Win, Loss, Loss]);
}
