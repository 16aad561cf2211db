use super::*;
use crate::{
    battle::rules::Outcome,
    mines::rules::{self as mines, Action, Level, Move, Position},
};

/// Its countdown ends at second 5.
fn race() -> Battle {
    let mut battle = lobby_for(Contest::MinesRace(Level::Medium), 3);
    act(&mut battle, 1, Command::Launch, 0).unwrap();
    battle
}

/// A cell that the member has not opened, with or without a mine.
pub fn cell_where(battle: &Battle, id: i64, has_mine: bool) -> Option<Position> {
    let recorded = &battle.players[battle.index_of(MemberId(id)).ok()?].game.as_ref()?.recorded;
    let mut cells = recorded.log().variant.setup().grid.positions();
    cells.find(|&at| !recorded.game().cell(at).is_open() && recorded.game().field().unwrap().has_mine(at) == has_mine)
}

fn reveal(battle: &mut Battle, id: i64, has_mine: bool, second: u32) -> Result<mines::Status, BattleError> {
    let next = Move { action: Action::Reveal, at: cell_where(battle, id, has_mine).unwrap() };
    battle.race_move(MemberId(id), next, at(second)).map(|moved| moved.status)
}

#[test]
fn everyone_gets_the_same_opening_when_the_countdown_ends() {
    let mut battle = race();
    assert_eq!((battle.board_of(0, Timestamp(4999)), battle.due_at(at(0))), (None, Some(at(5))));
    assert_eq!(reveal(&mut battle, 1, false, 4), Err(BattleError::CountingDown));
    let opening = battle.board_of(0, at(5)).unwrap();
    assert!(!opening.open.is_empty() && [1, 2].iter().all(|&index| battle.board_of(index, at(5)).unwrap() == opening));
    assert_eq!(act(&mut battle, 1, Command::StopChrono(None), 9), Err(BattleError::RaceHasNoChrono));
}

#[test]
fn the_first_clear_wins_and_ends_it() {
    let mut battle = race();
    assert_eq!(reveal(&mut battle, 1, true, 10), Ok(mines::Status::Lost));
    assert_eq!(battle.replays(Some(MemberId(1)), at(11)), Err(BattleError::NotOver));
    while reveal(&mut battle, 3, false, 45) == Ok(mines::Status::Playing) {}
    assert_eq!(reveal(&mut battle, 2, false, 45), Err(BattleError::Closed));
    let state = spectated(&battle, 9000);
    assert_eq!(runs(&state), [(RunStatus::Exploded, 5), (RunStatus::Outrun, 40), (RunStatus::Finished, 40)]);
    assert_eq!((state.winner_seat, state.is_on_record), (Some(3), true));
    assert_eq!(battle.replays(None, at(46)).unwrap().len(), 3);
}

#[test]
fn with_no_clear_the_most_cells_win_after_ten_minutes() {
    let mut battle = race();
    assert_eq!(reveal(&mut battle, 2, false, 10), Ok(mines::Status::Playing));
    reveal(&mut battle, 2, true, 11).unwrap();
    assert_eq!((spectated(&battle, 604).status, spectated(&battle, 605).winner_seat), (Status::Active, Some(2)));
}

#[test]
fn ending_it_during_the_countdown_calls_it_off() {
    let mut battle = race();
    act(&mut battle, 1, Command::End, 3).unwrap();
    assert_eq!((spectated(&battle, 60).ending, battle.board_of(0, at(60))), (Some(Ending::CalledOff), None));
}

#[test]
fn a_host_who_is_out_and_behind_cannot_take_the_win_away() {
    let mut battle = race();
    reveal(&mut battle, 3, false, 8).unwrap();
    act(&mut battle, 3, Command::GiveUp, 9).unwrap();
    assert_eq!(reveal(&mut battle, 3, false, 9), Err(BattleError::Closed));
    reveal(&mut battle, 1, true, 10).unwrap();
    assert!(!spectated(&battle, 10).counts_if_ended(at(10)));
    reveal(&mut battle, 2, false, 11).unwrap();
    act(&mut battle, 1, Command::End, 12).unwrap();
    assert_eq!(outcome::outcomes(&battle), [Outcome::Loss, Outcome::Win, Outcome::Loss]);
}
