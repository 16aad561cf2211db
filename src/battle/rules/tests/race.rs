use super::*;
use crate::{
    battle::rules::Outcome,
    mines::rules::{self as mines, Action, Move, Position, server_game::ServerGameView},
};

/// Its countdown ends at second 5.
fn race() -> Battle {
    let mut battle = lobby_for(Contest::MinesRace(Level::Medium), 3);
    act(&mut battle, 1, Command::Launch, 0).unwrap();
    battle
}

/// A cell that the member has not opened, with or without a mine.
pub fn cell_where(battle: &Battle, id: i64, has_mine: bool) -> Option<Position> {
    let game = battle.racer(MemberId(id)).ok()?.player.board?.unpack();
    let mut cells = game.setup().grid.positions();
    cells.find(|&at| !game.cell(at).is_open() && game.field().unwrap().has_mine(at) == has_mine)
}

/// As the service does it: the racer plays alone, and the battle hears only of the end of their run.
pub fn play(battle: &mut Battle, id: i64, next: Move, second: u32) -> Result<mines::Status, BattleError> {
    let mut racer = battle.racer(MemberId(id))?;
    let moved = racer.play(next, at(second))?;
    let has_ended = !racer.new_steps.is_empty() && racer.player.stopped_at.is_some();
    let index = battle.index_of(MemberId(id))?;
    battle.players[index] = racer.player;
    if has_ended {
        battle.touch(at(second));
    }
    Ok(moved.status)
}

pub fn reveal(battle: &mut Battle, id: i64, has_mine: bool, second: u32) -> Result<mines::Status, BattleError> {
    play(battle, id, Move { action: Action::Reveal, at: cell_where(battle, id, has_mine).unwrap() }, second)
}

fn board_of(battle: &Battle, id: i64, now: Timestamp) -> Option<ServerGameView> {
    battle.seen_by(Some(MemberId(id)), now).unwrap().player_view?.board
}

#[test]
fn everyone_gets_the_same_opening_when_the_countdown_ends() {
    let mut battle = race();
    assert_eq!((board_of(&battle, 1, Timestamp(4999)), battle.due_at(at(0))), (None, Some(at(5))));
    assert_eq!(reveal(&mut battle, 1, false, 4), Err(BattleError::CountingDown));
    let opening = board_of(&battle, 1, at(5)).unwrap();
    assert!(!opening.open.is_empty() && [2, 3].iter().all(|&id| board_of(&battle, id, at(5)).unwrap() == opening));
    assert_eq!(act(&mut battle, 1, Command::StopChrono(None), 9), Err(BattleError::RaceHasNoChrono));
}

#[test]
fn the_first_clear_wins_and_ends_it() {
    let mut battle = race();
    assert_eq!(reveal(&mut battle, 1, true, 10), Ok(mines::Status::Lost));
    assert_eq!(battle.allow_replays(Some(MemberId(1)), at(11)), Err(BattleError::NotOver));
    while reveal(&mut battle, 3, false, 45) == Ok(mines::Status::Playing) {}
    assert_eq!(reveal(&mut battle, 2, false, 45), Err(BattleError::Closed));
    let state = spectated(&battle, 9000);
    assert_eq!(runs(&state), [(RunStatus::Exploded, 5), (RunStatus::Outrun, 40), (RunStatus::Finished, 40)]);
    assert_eq!((state.winner_seat, state.is_on_record), (Some(3), true));
    assert_eq!(battle.allow_replays(None, at(46)), Ok(()));
}

#[test]
fn with_no_clear_the_most_cells_win_after_ten_minutes() {
    let mut battle = race();
    assert_eq!(reveal(&mut battle, 2, false, 10), Ok(mines::Status::Playing));
    reveal(&mut battle, 2, true, 11).unwrap();
    assert_eq!(reveal(&mut battle, 3, false, 605), Err(BattleError::Closed));
    assert_eq!((spectated(&battle, 604).status, spectated(&battle, 605).winner_seat), (Status::Active, Some(2)));
}

#[test]
fn ending_it_during_the_countdown_calls_it_off() {
    let mut battle = race();
    act(&mut battle, 1, Command::End, 3).unwrap();
    assert_eq!((spectated(&battle, 60).ending, board_of(&battle, 1, at(60))), (Some(Ending::CalledOff), None));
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
