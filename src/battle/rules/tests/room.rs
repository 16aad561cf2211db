//! A race for a whole room, whose host does not play.

use super::{race::reveal, *};
use crate::base::ScreenToken;
use crate::battle::rules::{Activity, alerts};

const HOST: i64 = 99;

fn token() -> ScreenToken {
    ScreenToken("5ec2e7".into())
}

fn room(level: Level, players: i64) -> Battle {
    let code = JoinCode("ABC234".into());
    let mut battle = Battle::open(BattleId(1), code.clone(), BattleSetup::for_room(level), &member(HOST), at(0));
    battle.screen_token = Some(token());
    for id in 1..=players {
        battle.join(&member(id), Some(&code), at(0)).unwrap();
    }
    battle
}

#[test]
fn only_a_race_takes_32_and_a_host_who_does_not_play() {
    let race = Contest::MinesRace(Level::Easy);
    for (contest, max_players, host_plays, refusal) in [
        (race.clone(), 32, false, None),
        (race.clone(), 33, true, Some(BattleError::PlayerCount { most: 32 })),
        (race, 1, false, Some(BattleError::PlayerCount { most: 32 })),
        (pve(), 4, true, None),
        (pve(), 5, true, Some(BattleError::PlayerCount { most: 4 })),
        (pve(), 4, false, Some(BattleError::HostMustPlay)),
    ] {
        let setup = BattleSetup { contest, max_players, host_plays, ..BattleSetup::for_room(Level::Easy) };
        assert_eq!(setup.checked().err(), refusal);
    }
}

#[test]
fn the_host_runs_the_race_with_no_seat_board_or_result() {
    let mut battle = room(Level::Expert, 32);
    let code = battle.code.clone();
    assert_eq!(battle.join(&member(33), Some(&code), at(0)), Err(BattleError::Full));
    assert_eq!((battle.join(&member(HOST), Some(&code), at(0)), battle.players.len()), (Ok(()), 32));
    act(&mut battle, HOST, Command::Launch, 0).unwrap();
    assert_eq!(battle.racer(MemberId(HOST)), Err(BattleError::NotAPlayer));
    assert_eq!(act(&mut battle, HOST, Command::GiveUp, 6), Err(BattleError::NotAPlayer));
    reveal(&mut battle, 7, false, 6).unwrap();
    let state = battle.seen_by(Some(MemberId(HOST)), at(6)).unwrap();
    assert!(state.you_host() && state.you().is_none() && state.race.unwrap().safe_cells == 381);
    assert_eq!(state.player_view.map(|own| (own.board, own.screen_token)), Some((None, Some(token()))));
    assert_eq!([1204, 1205].map(|second| battle.holds(MemberId(HOST), at(second))), [true, false]);
    battle.settle(at(1205));
    assert_eq!(battle.results(at(1205)).len(), 32);
}

#[test]
fn a_lobby_outlasts_its_players_and_passes_on_when_its_host_leaves() {
    let mut battle = room(Level::Easy, 1);
    assert_eq!(act(&mut battle, HOST, Command::Launch, 0), Err(BattleError::TooFewPlayers));
    act(&mut battle, 1, Command::Leave, 1).unwrap();
    assert_eq!((battle.status(), battle.host), (Status::Waiting, MemberId(HOST)));
    act(&mut battle, HOST, Command::Leave, 2).unwrap();
    assert_eq!(battle.close.map(|close| close.ending), Some(Ending::Deserted));

    let mut battle = room(Level::Easy, 2);
    act(&mut battle, HOST, Command::Leave, 1).unwrap();
    assert!(battle.seen_by(Some(MemberId(1)), at(1)).unwrap().you_host());
    assert_eq!(battle.admit(MemberId(HOST)), Err(BattleError::NotFound));
}

#[test]
fn a_crowd_is_not_told_of_each_rival() {
    for (players, told) in [(4, 1), (5, 0)] {
        let mut battle = room(Level::Easy, players);
        act(&mut battle, HOST, Command::Launch, 0).unwrap();
        reveal(&mut battle, 2, true, 6).unwrap();
        let activity = Activity { battles: vec![battle], inviting: Vec::new(), solo: None }.seen_by(MemberId(1), at(6));
        assert_eq!(alerts::due(&activity, at(6)).len(), told);
    }
}

#[test]
fn the_screen_has_names_and_figures_but_nothing_of_a_board() {
    let mut battle = room(Level::Easy, 2);
    battle.setup.hide_scores = true;
    assert_eq!(battle.on_screen(&ScreenToken("0".into()), at(0)), Err(BattleError::NoSuchScreen));
    assert_eq!(battle.on_screen(&token(), at(0)).unwrap().join_code, Some(battle.code.clone()));
    act(&mut battle, HOST, Command::Launch, 0).unwrap();
    reveal(&mut battle, 2, false, 6).unwrap();
    let screen = battle.on_screen(&token(), at(6)).unwrap();
    assert_eq!(screen.battle.standings(at(6))[0].name, "Player 2");
    let message = serde_json::to_string(&screen).unwrap();
    for secret in ["user_id", "ABC234", "token", "seed", "board", "\"open\""] {
        assert!(!message.contains(secret), "{secret} is in {message}");
    }
}
