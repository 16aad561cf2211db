use super::*;
use crate::battle::rules::{Activity, ActivityState, alerts};

fn activity(battle: &Battle, second: u32) -> ActivityState {
    Activity { battles: vec![battle.clone()], inviting: Vec::new(), solo: None }.seen_by(MemberId(1), at(second))
}

fn due(battle: &Battle, second: u32) -> String {
    let keys =
        alerts::due(&activity(battle, second), at(second)).into_iter().map(|(key, _)| key.replace("battle-1.", ""));
    keys.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_player_is_told_of_the_launch_of_each_rival_and_of_the_end() {
    let mut battle = launched(Criterion::Duration);
    assert_eq!(due(&battle, 0), "launched");
    for (id, command, expected) in [
        (1, Command::StartChrono, ""),
        (2, Command::StartChrono, ""),
        (2, Command::StopChrono(None), "done-2 reminder"),
        (3, Command::StartChrono, "done-2 reminder"),
        (3, Command::StopChrono(None), "done-2 done-3 last"),
        (1, Command::StopChrono(None), "over"),
    ] {
        act(&mut battle, id, command, 1).unwrap();
        assert_eq!(due(&battle, 1), expected);
    }
    assert_eq!(due(&battle, 3600), "");
}

#[test]
fn giving_up_is_no_finish_to_be_reminded_of() {
    let mut battle = launched(Criterion::Duration);
    act(&mut battle, 1, Command::StartChrono, 0).unwrap();
    for (id, expected) in [(2, "done-2"), (3, "done-2 done-3 last")] {
        act(&mut battle, id, Command::GiveUp, 1).unwrap();
        assert_eq!(due(&battle, 1), expected);
    }
}

#[test]
fn a_warning_comes_on_time_and_only_while_it_is_true() {
    let mut battle = launched(Criterion::Duration);
    act(&mut battle, 1, Command::StartChrono, 0).unwrap();
    assert_eq!([0, 239, 240].map(|second| due(&battle, second)), ["", "", "left-1"]);
    battle.launch.as_mut().unwrap().timer_seconds = 600;
    assert_eq!([299, 300, 360, 540].map(|second| due(&battle, second)), ["", "left-5", "", "left-1"]);
    let next = |second| alerts::next_at(&activity(&battle, second), at(second));
    assert_eq!([0, 300, 540].map(next), [Some(at(300)), Some(at(540)), None]);
}
