use super::{numbered_seed, step};
use crate::{
    base::Timestamp,
    mines::rules::{
        Action::{Chord, Flag, Reveal, Unflag},
        server_game::{GameId, ServerGame},
        *,
    },
};

fn started() -> ServerGame {
    let seed = ServerGame::pick_seed(Level::Medium, numbered_seed(1));
    ServerGame::start(Key::default(), Level::Medium, seed, Timestamp(1_000))
}

fn hidden(game: &ServerGame, is_mine: bool) -> Position {
    let game = game.recorded.game();
    let mut cells = Level::Medium.setup().grid.positions();
    cells.find(|&at| game.cell(at) == Cell::Hidden && game.field().unwrap().has_mine(at) == is_mine).unwrap()
}

#[test]
fn a_move_tells_what_it_opened_and_a_retry_changes_nothing() {
    let mut game = started();
    let before = game.recorded.game().opened();
    let safe = Move { action: Reveal, at: hidden(&game, false) };
    let opened = game.play(safe, Timestamp(2_000)).unwrap().open.len();
    assert_eq!(usize::from(game.recorded.game().opened() - before), opened);
    let once = game.clone();
    assert_eq!((game.play(safe, Timestamp(3_000)).unwrap().open, &game), (vec![], &once));
    assert_eq!(game.play(step(Reveal, 12, 0), Timestamp(3_000)), Err(MinesError::OffBoard));
    assert_eq!(game.view(GameId(1), Timestamp(5_500)).millis, 4_500);
}

#[test]
fn a_loss_shows_the_fatal_mine_and_no_other() {
    let mut game = started();
    let wrong = hidden(&game, false);
    game.play(Move { action: Flag, at: wrong }, Timestamp(2_000)).unwrap();
    let fatal = hidden(&game, true);
    game.play(Move { action: Reveal, at: fatal }, Timestamp(3_000)).unwrap();
    let view = game.view(GameId(1), Timestamp(9_000));
    assert_eq!(
        (view.status, view.millis, &view.exploded, &view.flags),
        (Status::Lost, 2_000, &vec![fatal], &vec![wrong])
    );
    assert_eq!(view.cells(&[]), game.recorded.game().cells());
}

#[test]
fn pending_moves_show_at_once_and_in_order() {
    let game = started();
    let view = game.view(GameId(1), Timestamp(0));
    let at = hidden(&game, false);
    let look = |actions: &[Action]| {
        view.cells(&actions.iter().map(|&action| Move { action, at }).collect::<Vec<_>>())[view.grid().index(at)]
    };
    assert_eq!(look(&[Reveal, Flag, Chord]), Cell::Awaited);
    assert_eq!(look(&[Flag, Reveal]), Cell::Flagged);
    assert_eq!(look(&[Flag, Unflag, Reveal]), Cell::Awaited);
}

#[test]
fn endless_flagging_is_refused_and_the_game_can_still_be_played() {
    let mut game = started();
    let at = hidden(&game, false);
    let mut toggles = [Flag, Unflag].into_iter().cycle().take(2 * MOST_STEPS);
    assert_eq!(
        toggles.try_for_each(|action| game.play(Move { action, at }, Timestamp(0)).map(drop)),
        Err(MinesError::TooManySteps)
    );
    assert!(!game.play(Move { action: Reveal, at }, Timestamp(0)).unwrap().open.is_empty());
}

#[test]
fn an_opening_never_gives_half_of_the_board_away() {
    for number in 0..40 {
        let seed = ServerGame::pick_seed(Level::Easy, numbered_seed(number));
        assert!(ServerGame::start(Key::default(), Level::Easy, seed, Timestamp(0)).recorded.game().opened() <= 35);
    }
}

#[test]
fn a_packed_game_plays_as_one_with_its_log() {
    for ends_on_a_mine in [false, true] {
        let mut game = started();
        let mut packed = PackedGame::of(&game.recorded);
        let mut steps = game.recorded.log().steps.clone();
        for turn in 0..1000 {
            if game.recorded.status().is_over() {
                break;
            }
            let safe = hidden(&game, false);
            let flagged = if turn < 9 { hidden(&game, true) } else { safe };
            let dug = if ends_on_a_mine && turn == 3 { hidden(&game, true) } else { safe };
            let moves = [(Flag, safe), (Reveal, safe), (Unflag, safe), (Reveal, dug), (Flag, flagged), (Chord, safe)];
            for (action, at) in moves {
                let now = Timestamp(2_000 + turn);
                let (moved, step) = packed.play(Move { action, at }, now.millis_since(game.started_at)).unwrap();
                steps.extend(step);
                assert_eq!(Ok(moved), game.play(Move { action, at }, now));
                assert_eq!(packed.view(GameId(1), game.started_at, now), game.view(GameId(1), now));
            }
        }
        assert_eq!(packed.status(), if ends_on_a_mine { Status::Lost } else { Status::Won });
        assert_eq!((&steps, packed), (&game.recorded.log().steps, PackedGame::of(&game.recorded)));
    }
}

#[test]
fn a_packed_game_refuses_endless_flagging_too() {
    let game = started();
    let at = hidden(&game, false);
    let mut packed = PackedGame::of(&game.recorded);
    let mut toggles = [Flag, Unflag].into_iter().cycle().take(2 * MOST_STEPS);
    assert_eq!(
        toggles.try_for_each(|action| packed.play(Move { action, at }, 0).map(drop)),
        Err(MinesError::TooManySteps)
    );
    assert!(!packed.play(Move { action: Reveal, at }, 0).unwrap().0.open.is_empty());
}
