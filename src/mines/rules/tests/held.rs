use super::{numbered_seed, step};
use crate::{
    base::Timestamp,
    mines::rules::{
        Action::{Chord, Flag, Reveal, Unflag},
        held::{GameId, Held},
        *,
    },
};

fn started() -> Held {
    Held::start(Key::default(), Level::Medium, Held::board(Level::Medium, numbered_seed(1)), Timestamp(1_000))
}

fn hidden(held: &Held, is_mine: bool) -> Position {
    let game = held.run.game();
    let mut cells = Level::Medium.setup().grid.positions();
    cells.find(|&at| game.cell(at) == Cell::Hidden && game.field().unwrap().has_mine(at) == is_mine).unwrap()
}

#[test]
fn a_move_tells_what_it_opened_and_a_retry_changes_nothing() {
    let mut held = started();
    let before = held.run.game().opened();
    let safe = Move { action: Reveal, at: hidden(&held, false) };
    let opened = held.play(safe, Timestamp(2_000)).unwrap().open.len();
    assert_eq!(usize::from(held.run.game().opened() - before), opened);
    let once = held.clone();
    assert_eq!((held.play(safe, Timestamp(3_000)).unwrap().open, &held), (vec![], &once));
    assert_eq!(held.play(step(Reveal, 12, 0), Timestamp(3_000)), Err(MinesError::OffBoard));
    assert_eq!(held.view(GameId(1), Timestamp(5_500)).millis, 4_500);
}

#[test]
fn a_loss_shows_the_fatal_mine_and_no_other() {
    let mut held = started();
    let wrong = hidden(&held, false);
    held.play(Move { action: Flag, at: wrong }, Timestamp(2_000)).unwrap();
    let fatal = hidden(&held, true);
    held.play(Move { action: Reveal, at: fatal }, Timestamp(3_000)).unwrap();
    let view = held.view(GameId(1), Timestamp(9_000));
    assert_eq!(
        (view.status, view.millis, &view.exploded, &view.flags),
        (Status::Lost, 2_000, &vec![fatal], &vec![wrong])
    );
    assert_eq!(view.cells(&[]), held.run.game().cells());
}

#[test]
fn unanswered_moves_show_at_once_and_in_order() {
    let held = started();
    let view = held.view(GameId(1), Timestamp(0));
    let at = hidden(&held, false);
    let look = |actions: &[Action]| {
        view.cells(&actions.iter().map(|&action| Move { action, at }).collect::<Vec<_>>())[view.grid().index(at)]
    };
    assert_eq!(look(&[Reveal, Flag, Chord]), Cell::Awaited);
    assert_eq!(look(&[Flag, Reveal]), Cell::Flagged);
    assert_eq!(look(&[Flag, Unflag, Reveal]), Cell::Awaited);
}

#[test]
fn endless_flagging_is_refused_and_the_game_can_still_be_played() {
    let mut held = started();
    let at = hidden(&held, false);
    let mut toggles = [Flag, Unflag].into_iter().cycle().take(2 * MOST_STEPS);
    assert_eq!(
        toggles.try_for_each(|action| held.play(Move { action, at }, Timestamp(0)).map(drop)),
        Err(MinesError::TooManySteps)
    );
    assert!(!held.play(Move { action: Reveal, at }, Timestamp(0)).unwrap().open.is_empty());
}

#[test]
fn an_opening_never_gives_half_of_the_board_away() {
    for number in 0..40 {
        let seed = Held::board(Level::Easy, numbered_seed(number));
        assert!(Held::start(Key::default(), Level::Easy, seed, Timestamp(0)).run.game().opened() <= 35);
    }
}
