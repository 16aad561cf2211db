//! `drawing` says how to read these boards.

use super::*;
use crate::mines::rules::{
    Action, Cell, Game, Key, Position, Seed, Step,
    StepKind::{self, Chord, Flag, Hint, Reveal, Unflag},
    Variant, drawing,
    logic::Knowledge,
    tests::step,
};

#[track_caller]
fn check(rows: &[&str], moves: &[(StepKind, u8, u8, &str)]) {
    let game = drawing::read_rows(rows);
    for (at, sign) in game.setup().grid.positions().zip(rows.concat().chars()) {
        assert!(sign.to_digit(10).is_none_or(|number| game.cell(at) == Cell::Open(number as u8)), "misdrawn at {at:?}");
    }
    for &(kind, x, y, expected) in moves {
        assert_eq!(
            described(Judge::default().verdict(&game, Step::from((kind, x, y, 0)))),
            expected,
            "{kind:?} at ({x}, {y})"
        );
    }
}

fn described(verdict: Verdict) -> String {
    let percent = |chance: f64| format!("{:.0}%", chance * 100.0);
    match verdict {
        Verdict::Needless(Guess { risk, safest: Position { x, y }, .. }) => {
            format!("needless {}, ({x}, {y}) was sure", percent(risk))
        }
        Verdict::Forced(guess) if guess.is_coin_toss() => "forced 50/50".to_owned(),
        Verdict::Forced(guess) if guess.is_safest() => format!("forced {}, the safest", percent(guess.risk)),
        Verdict::Forced(Guess { risk, least_risk, safest: Position { x, y } }) => {
            format!("forced {}, ({x}, {y}) had {}", percent(risk), percent(least_risk))
        }
        other => format!("{other:?}"),
    }
}

#[test]
fn a_reveal_is_needless_when_another_cell_was_sure() {
    check(
        &["*.*.*", ".*.*.", "11211"],
        &[
            (Reveal, 2, 1, "ProvedSafe"),
            (Reveal, 0, 1, "ProvedSafe"),
            (Reveal, 1, 1, "needless 100%, (0, 1) was sure"),
            (Reveal, 4, 0, "needless 60%, (4, 1) was sure"),
            (Reveal, 3, 0, "needless 60%, (2, 1) was sure"),
        ],
    );
}

#[test]
fn a_guess_is_forced_when_nothing_was_sure() {
    check(&["*.", "11"], &[(Reveal, 0, 0, "forced 50/50"), (Reveal, 1, 0, "forced 50/50")]);
    check(
        &["1*...", "....*"],
        &[(Reveal, 3, 0, "forced 17%, the safest"), (Reveal, 1, 1, "forced 33%, (2, 0) had 17%")],
    );
    check(&["1*.*", "..**"], &[(Reveal, 1, 1, "forced 33%, the safest"), (Reveal, 2, 0, "forced 75%, (1, 0) had 33%")]);
    check(&["*2*", "12."], &[(Reveal, 0, 0, "forced 100%, (2, 0) had 50%")]);
}

#[test]
fn the_count_of_mines_proves_what_the_numbers_cannot() {
    check(&["1*..", "...."], &[(Reveal, 3, 0, "ProvedSafe"), (Reveal, 1, 1, "needless 33%, (2, 0) was sure")]);
}

#[test]
fn a_chord_is_judged_on_all_that_it_opens_and_flags_prove_nothing() {
    check(&["*.*.*", ".F.F.", "11211"], &[(Chord, 1, 2, "ProvedSafe"), (Chord, 2, 2, "ProvedSafe")]);
    check(&["*.*.*", "f*.*.", "11211"], &[(Chord, 1, 2, "needless 100%, (0, 1) was sure")]);
    check(&["F.", "11"], &[(Chord, 0, 1, "forced 50/50"), (Reveal, 1, 0, "forced 50/50")]);
    check(&["1F.*", "..**"], &[(Chord, 0, 0, "forced 67%, (1, 0) had 33%")]);
}

#[test]
fn flags_and_idle_clicks_are_marked() {
    check(
        &["*f*.*", ".F.*.", "11211"],
        &[
            (Flag, 3, 1, "RightFlag"),
            (Flag, 2, 1, "WrongFlag"),
            (Unflag, 1, 0, "WrongFlagRemoved"),
            (Unflag, 1, 1, "Wasted"),
            (Flag, 1, 1, "Wasted"),
            (Chord, 2, 2, "Wasted"),
            (Reveal, 2, 2, "Wasted"),
            (Hint, 2, 1, "Hint"),
        ],
    );
}

#[test]
fn a_position_too_tangled_to_count_gives_no_figure() {
    let sign = |x: usize, y: usize| match (x % 2 + y % 2, (x * x * 7 + y * 13 + x * y) % 5) {
        (0, _) => 'o',
        (_, 0 | 1) => '*',
        _ => '.',
    };
    let rows: Vec<String> = (0..24).map(|y| (0..30).map(|x| sign(x + 1, y + 1)).collect()).collect();
    let game: Game = drawing::read_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(Knowledge::of(game.setup(), game.cells()).chances(), None);
    assert_eq!(Judge::default().verdict(&game, Step::from((Reveal, 14, 12, 0))), Verdict::Unjudged);
}

/// On the easy board that `rules::tests::records` draws, each move after its pause.
fn reviewed(first_move: usize, moves: &[(Action, u8, u8, u32)]) -> Review {
    let mut game = RecordedGame::new(Key("game".into()), Variant::parse("easy").unwrap(), Seed([7; 32]));
    for &(action, x, y, pause) in moves {
        game.play(step(action, x, y), game.log().millis + pause);
    }
    let verdicts = verdicts(game.log().clone()).collect();
    Review::new(game, verdicts).of_practice(first_move, false)
}

#[test]
fn a_review_finds_the_mistakes_the_pauses_and_the_ending() {
    let moves = [
        (Action::Flag, 0, 8, 0),
        (Action::Reveal, 4, 4, 0),
        (Action::Reveal, 8, 8, 4_000),
        (Action::Chord, 5, 1, 200),
        (Action::Flag, 0, 3, 1_500),
        (Action::Reveal, 8, 2, 9_000),
        (Action::Reveal, 6, 2, 1_000),
    ];
    let review = reviewed(0, &moves);
    let kinds: Vec<_> = review.moves().map(|(_, verdict)| described(verdict)[..6].to_owned()).collect();
    assert_eq!(kinds, ["Wasted", "Openin", "needle", "Wasted", "WrongF", "Proved", "needle"]);
    assert_eq!((review.mistakes(), review.longest_pauses()), (vec![2, 4, 6], vec![5, 2, 4]));
    let summary = Summary { ending: Ending::NeedlessGuess, needless: 2, forced: 0, unjudged: 0, is_hinted: false };
    assert_eq!((review.summary(), review.game.judged_outcome().needless_guesses), (summary, Some(2)));

    let practice = reviewed(5, &moves);
    assert_eq!((practice.mistakes(), practice.summary().needless), (vec![6], 1));
    assert_eq!(reviewed(0, &moves[..3]).summary(), Summary { ending: Ending::Unfinished, needless: 1, ..summary });
}
