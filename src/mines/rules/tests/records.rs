//! On the easy board of seed 7, opened at (4, 4):
//!
//! ```text
//! .........
//! .....1221
//! 111..1**#
//! #*1..13##
//! ##21..2*#
//! *#*1..2*#
//! *#11..1##
//! ##1.111##
//! #*1.1*###
//! ```

use super::{openings, seeded, step};
use crate::{
    base::Timestamp,
    mines::rules::{
        Action::{Chord, Flag, Reveal, Unflag},
        *,
    },
};
use proptest::prelude::{prop_assert_eq, proptest};

fn blank(level: &str) -> RecordedGame {
    RecordedGame::new(Key("game".into()), Variant::parse(level).unwrap(), Seed([7; 32]))
}

fn played(moves: &[(Action, u8, u8)]) -> RecordedGame {
    let mut recorded = blank("easy");
    moves.iter().for_each(|&(action, x, y)| _ = recorded.play(step(action, x, y), 0));
    recorded
}

fn won(mut recorded: RecordedGame, millis: u32) -> RecordedGame {
    for at in recorded.game().field().unwrap().needed_clicks() {
        if !recorded.game().cell(at).is_open() {
            recorded.play(step(Reveal, at.x, at.y), millis);
        }
    }
    recorded
}

fn win(level: &str, millis: u32) -> Outcome {
    Outcome { variant: Variant::parse(level).unwrap(), ..won(played(&[(Reveal, 4, 4)]), millis).outcome() }
}

fn loss() -> Outcome {
    played(&[(Reveal, 4, 4), (Reveal, 6, 2)]).outcome()
}

fn tally(outcomes: impl IntoIterator<Item = Outcome>) -> Tally {
    let mut tally = Tally::default();
    outcomes.into_iter().for_each(|outcome| tally.count(&outcome));
    tally
}

fn earned(tally: &Tally) -> Vec<Achievement> {
    Achievement::ALL.into_iter().filter(|achievement| achievement.is_earned(tally)).collect()
}

#[test]
fn an_outcome_counts_what_was_played() {
    let recorded = won(played(&[(Reveal, 4, 4), (Flag, 1, 3), (Flag, 1, 3), (Chord, 7, 1)]), 4_000);
    let outcome = RecordedGame::verify(recorded.log()).unwrap();
    assert_eq!((outcome.is_won, outcome.millis, outcome.revealed, outcome.flags), (true, 4_000, 71, 1));
    assert_eq!((outcome.bbbv, outcome.clicks, outcome.pace(), outcome.efficiency()), (15, 18, Some(375), 83));
    assert_eq!((loss().bbbv_solved, loss().bbbv, loss().pace()), (1, 15, None));
}

#[test]
fn a_perfect_game_has_no_hint_and_no_flag_on_a_safe_cell_after_the_first_click() {
    let is_perfect = |moves: &[(Action, u8, u8)]| won(played(moves), 1).outcome().is_perfect;
    assert!(is_perfect(&[(Reveal, 4, 4), (Flag, 1, 3)]));
    assert!(is_perfect(&[(Flag, 0, 3), (Reveal, 4, 4), (Unflag, 0, 3)]));
    assert!(!is_perfect(&[(Reveal, 4, 4), (Flag, 0, 3), (Unflag, 0, 3)]));
    let mut hinted = played(&[(Reveal, 4, 4)]);
    hinted.hint(0);
    let hinted = won(hinted, 1).outcome();
    assert_eq!((hinted.is_won, hinted.is_hinted, hinted.is_perfect, loss().is_perfect), (true, true, false, false));
}

#[test]
fn there_is_one_hint_after_the_first_click() {
    let mut recorded = blank("easy");
    recorded.hint(0);
    assert_eq!(recorded.log().steps, []);
    recorded.play(step(Reveal, 4, 4), 0);
    let opened = recorded.game().opened();
    recorded.hint(5);
    recorded.hint(6);
    assert_eq!(
        (recorded.log().steps.len(), recorded.game().opened(), recorded.can_be_hinted()),
        (2, opened + 1, false)
    );
    assert!(matches!(recorded.explanation(), Some(Explanation::Hint { proof: Some(_), was_flagged: false, .. })));
}

#[test]
fn a_loss_shows_a_move_that_was_safe() {
    let recorded = played(&[(Reveal, 4, 4), (Reveal, 1, 3)]);
    let Some(Explanation::Loss { proof: Some(proof), was_certain_mine: true }) = recorded.explanation() else {
        panic!("no proof")
    };
    assert!(!recorded.game().field().unwrap().has_mine(proof.cell) && !recorded.game().cell(proof.cell).is_open());
}

#[test]
fn a_mine_that_no_number_gave_away_is_bad_luck() {
    let explanation = played(&[(Reveal, 4, 4), (Reveal, 0, 6)]).explanation();
    assert!(matches!(explanation, Some(Explanation::Loss { was_certain_mine: false, .. })));
}

#[test]
fn a_game_given_up_is_a_loss_with_its_time() {
    let mut recorded = played(&[(Reveal, 4, 4)]);
    recorded.set_time(8_000, Timestamp(99));
    let outcome = RecordedGame::verify(recorded.log()).unwrap();
    assert_eq!((outcome.is_won, outcome.millis, outcome.ended_at), (false, 8_000, Timestamp(99)));
}

#[test]
fn a_log_that_nobody_could_have_played_is_refused() {
    use StepKind::{Flag, Hint, Reveal};
    let verified = |steps: &[(StepKind, u8, u8, u32)]| {
        RecordedGame::verify(&Log {
            steps: steps.iter().map(|&step| step.into()).collect(),
            ..blank("easy").log().clone()
        })
        .err()
    };
    let opening = (Reveal, 4, 4, 10);
    for (steps, error) in [
        (&[(Flag, 0, 0, 0)][..], MinesError::NotStarted),
        (&[(Reveal, 9, 0, 0)], MinesError::ImpossibleStep(1)),
        (&[(Hint, 0, 0, 0)], MinesError::ImpossibleStep(1)),
        (&[(Flag, 0, 0, 0), (Reveal, 0, 0, 0)], MinesError::ImpossibleStep(2)),
        (&[opening, (Reveal, 0, 3, 9)], MinesError::ImpossibleStep(2)),
        (&[opening, (Hint, 1, 3, 10)], MinesError::ImpossibleStep(2)),
        (&[opening, (Hint, 0, 3, 10), (Hint, 0, 4, 10)], MinesError::ImpossibleStep(3)),
        (&[opening, (Reveal, 1, 3, 10), (Reveal, 0, 3, 10)], MinesError::ImpossibleStep(3)),
        (&[opening; MOST_STEPS + 1], MinesError::TooManySteps),
    ] {
        assert_eq!(verified(steps), Some(error));
    }
}

#[test]
fn a_board_that_needs_a_guess_cannot_pass_for_one_that_does_not() {
    let mut recorded = blank("expert-no-guess");
    recorded.play(step(Reveal, 4, 4), 0);
    assert!(RecordedGame::verify(recorded.log()).is_ok());
    assert_ne!(recorded.log().seed, Seed([7; 32]));
    assert_eq!(
        RecordedGame::verify(&Log { seed: Seed([7; 32]), ..recorded.log().clone() }),
        Err(MinesError::NeedsAGuess)
    );
}

#[test]
fn the_longest_log_fits_in_a_request() {
    let steps = vec![(StepKind::Flag, 29, 23, 9_999_999).into(); MOST_STEPS];
    assert!(serde_json::to_string(&Log { steps, ..blank("30x24x99").log().clone() }).unwrap().len() < 63_000);
}

#[test]
fn best_times_are_kept_apart_and_never_hinted() {
    let hinted = Outcome { is_hinted: true, ..win("easy", 1) };
    let tally = tally([win("easy", 9), win("easy", 7), win("easy", 8), hinted, win("easy-no-guess", 3), loss()]);
    let best = |level| tally.best(Variant::parse(level).unwrap());
    assert_eq!([best("easy"), best("easy-no-guess"), best("medium")], [Some(7), Some(3), None]);
    assert_eq!(
        (tally.games, tally.losses(), tally.win_rate(), tally.streak, tally.best_streak),
        (6, 1, Some(83), 0, 5)
    );
    assert_eq!(self::tally([win("9x9x10", 1)]).best(Variant::parse("9x9x10").unwrap()), None);
}

#[test]
fn each_achievement_comes_at_its_threshold() {
    use Achievement::*;
    let slow = || Outcome { is_perfect: false, ..win("easy", 60_000) };
    let times = |outcome, count| std::iter::repeat_n(outcome, count);
    let unstreaked = |wins| (0..wins).flat_map(|_| [slow(), loss()]).take(2 * wins - 1);
    assert_eq!(earned(&tally(times(loss(), 49))), []);
    assert_eq!(earned(&tally(times(loss(), 50))), [Veteran]);
    assert_eq!(earned(&tally(times(slow(), 2))), [FirstWin]);
    assert_eq!(earned(&tally(times(slow(), 4))), [FirstWin, StreakOfThree]);
    assert_eq!(earned(&tally(times(slow(), 5).chain([loss()]))), [FirstWin, StreakOfThree, StreakOfFive]);
    assert_eq!(earned(&tally(unstreaked(24))), [FirstWin]);
    assert_eq!(earned(&tally(unstreaked(25))), [FirstWin, Master]);
    assert_eq!(earned(&tally([win("hard", 59_999)])), [FirstWin, SpeedDemon, Perfectionist, HardMode]);
    assert_eq!(earned(&tally([Outcome { is_hinted: true, millis: 1, ..slow() }])), [FirstWin]);
}

#[test]
fn a_custom_board_unlocks_no_feat_of_skill() {
    assert_eq!(earned(&tally(std::iter::repeat_n(win("5x5x16", 0), 25))), [Achievement::FirstWin]);
    assert_eq!(tally([win("easy", 1), Outcome { is_won: false, ..win("5x5x16", 0) }, win("easy", 1)]).streak, 2);
}

#[test]
fn the_history_keeps_the_latest_hundred_and_clearing_it_keeps_the_rest() {
    let mut progress = Progress::default();
    for number in (0..120).chain([119]) {
        progress.record(&Outcome { id: Key(number.to_string()), ended_at: Timestamp(number), ..loss() });
    }
    assert_eq!((progress.history.len(), &progress.history[0].id.0, progress.tally.games), (100, &"119".into(), 120));
    progress.clear_history(Timestamp(118));
    assert_eq!((progress.history.len(), progress.tally.games), (1, 120));
}

#[test]
fn a_guests_tally_adds_to_a_members() {
    let mut member = tally([win("easy", 9), win("hard", 2)]);
    let guest = tally([loss(), win("easy", 5)]);
    member.adopt(&guest).unwrap();
    assert_eq!((member.games, member.wins, member.streak, member.best_streak), (4, 3, 2, 2));
    assert_eq!(["easy", "hard"].map(|level| member.best(Variant::parse(level).unwrap())), [Some(5), Some(2)]);
    let mut boast = guest;
    boast.wins = 3;
    assert_eq!(member.adopt(&boast), Err(MinesError::ImpossibleTally));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_game_comes_back_whole_from_its_log(
        (setup, seed, _) in openings(),
        tries in proptest::collection::vec((0..5usize, 0..12u8, 0..12u8, 0..9000u32), 0..60),
    ) {
        let mut recorded = RecordedGame::new(Key("game".into()), Variant { size: Size::Custom(setup), no_guess: false }, seed);
        for (kind, x, y, millis) in tries {
            match [Reveal, Flag, Unflag, Chord].get(kind) {
                Some(&action) => _ = recorded.play(step(action, x, y), millis),
                None => recorded.hint(millis),
            }
        }
        let stored = serde_json::to_string(recorded.log()).unwrap();
        prop_assert_eq!(RecordedGame::replay(&serde_json::from_str(&stored).unwrap()), Ok(recorded));
    }
}

#[test]
fn each_level_keeps_its_totals_and_its_latest_games() {
    let at = |minute: i64, outcome: Outcome| Outcome { ended_at: Timestamp(minute * 60_000), ..outcome };
    let fatal_guess = played(&[(Reveal, 4, 4), (Reveal, 6, 2)]).judged_outcome();
    let hinted = Outcome { is_hinted: true, ..win("easy", 1) };
    let mut own = tally([at(2, win("easy-no-guess", 5_000)), at(3, fatal_guess), at(4, hinted), win("9x9x10", 1)]);
    own.adopt(&tally([at(1, win("easy", 7_500)), at(1, win("expert", 9))])).unwrap();
    let easy = own.level(Level::Easy).unwrap();
    assert_eq!((easy.games, easy.wins, easy.win_rate(), own.level(Level::Hard)), (4, 3, Some(75), None));
    let figures = |series: &Series| series.0.iter().map(|&(_, figure)| figure).collect::<Vec<_>>();
    assert_eq!(
        [&easy.millis, &easy.pace, &easy.needless_guesses].map(figures),
        [vec![7_500, 5_000], vec![200, 300], vec![1]]
    );

    let wins = (1..=60).map(|minute| at(minute, win("easy", minute as u32)));
    let many = tally(wins.chain((61..=160).map(|minute| at(minute, loss()))));
    let easy = many.level(Level::Easy).unwrap();
    assert_eq!((easy.games, figures(&easy.millis)), (160, (11..=60).collect()));
}

#[test]
fn a_practice_game_has_figures_for_the_players_own_moves() {
    let recorded = won(played(&[(Reveal, 4, 4), (Reveal, 8, 2), (Flag, 6, 2)]), 1_000);
    let figures = |first_move| {
        let Outcome { bbbv, bbbv_solved, clicks, .. } = recorded.outcome_since(first_move);
        (bbbv, bbbv_solved, clicks)
    };
    assert_eq!([figures(1), figures(3)], [(15, 15, 16), (13, 13, 13)]);
}
