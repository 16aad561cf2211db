use super::{
    Action::{Chord, Flag, Reveal, Unflag},
    minefield::Minefield,
    *,
};
use proptest::{
    prelude::{ProptestConfig, Strategy, any, prop_assert, prop_assert_eq, proptest},
    test_runner::RngSeed,
};

fn step(action: Action, x: u8, y: u8) -> Move {
    Move { action, at: Position { x, y } }
}

fn picture(game: &Game, grid: Grid) -> String {
    let symbol = |cell: &Cell| match *cell {
        Cell::Hidden => '#',
        Cell::Flagged => 'F',
        Cell::Open(0) => '.',
        Cell::Open(mines) => char::from(b'0' + mines),
        Cell::Mine => '*',
        Cell::Exploded => '!',
        Cell::WrongFlag => 'X',
    };
    let rows = game.cells().chunks(grid.width.into()).map(|row| row.iter().map(symbol).collect::<String>());
    rows.collect::<Vec<_>>().join(" ")
}

/// Plays on this board:
///
/// ```text
/// *....
/// .....
/// *....
/// ```
#[track_caller]
fn check(moves: &[(Action, u8, u8)], seen: &str, status: Status, mines_left: i32) {
    let grid = Grid { width: 5, height: 3 };
    let mines = [Position { x: 0, y: 0 }, Position { x: 0, y: 2 }];
    let mut game = Game::on_field(Setup { grid, mines: 2 }, Minefield::with_mines(grid, mines.into_iter()));
    for &(action, x, y) in moves {
        game.play(step(action, x, y));
    }
    assert_eq!((picture(&game, grid).as_str(), game.status(), game.mines_left()), (seen, status, mines_left));
}

#[test]
fn a_number_opens_alone_and_an_empty_cell_floods() {
    check(&[(Reveal, 1, 1)], "##### #2### #####", Status::Playing, 2);
    check(&[(Reveal, 4, 0)], "#1... #2... #1...", Status::Playing, 2);
    check(&[(Reveal, 5, 0), (Flag, 0, 3), (Chord, 255, 255)], "##### ##### #####", Status::Ready, 2);
}

#[test]
fn flags_protect_and_are_counted() {
    check(&[(Flag, 0, 0), (Flag, 0, 0), (Reveal, 0, 0)], "F#### ##### #####", Status::Ready, 1);
    check(&[(Flag, 0, 0), (Unflag, 0, 0), (Unflag, 0, 0)], "##### ##### #####", Status::Ready, 2);
    check(&[(Flag, 0, 0), (Flag, 1, 0), (Flag, 2, 0)], "FFF## ##### #####", Status::Ready, -1);
    check(&[(Reveal, 1, 1), (Flag, 1, 1)], "##### #2### #####", Status::Playing, 2);
    check(&[(Flag, 0, 0), (Flag, 3, 1), (Flag, 1, 2), (Reveal, 4, 0)], "F1... #2... #1...", Status::Playing, 1);
}

#[test]
fn a_chord_needs_exactly_its_count_of_flags() {
    check(&[(Reveal, 4, 0), (Chord, 1, 0)], "#1... #2... #1...", Status::Playing, 2);
    check(&[(Reveal, 1, 0), (Flag, 0, 0), (Flag, 0, 1), (Chord, 1, 0)], "F1### F#### #####", Status::Playing, 0);
    check(&[(Reveal, 1, 0), (Flag, 0, 0), (Chord, 1, 0)], "F1... 22... F1...", Status::Won, 0);
    check(&[(Reveal, 4, 0), (Flag, 0, 1), (Chord, 1, 0)], "!1... X2... *1...", Status::Lost, 1);
}

#[test]
fn the_end_shows_the_mines_and_freezes_the_board() {
    check(&[(Reveal, 4, 0), (Reveal, 0, 1), (Unflag, 0, 0)], "F1... 22... F1...", Status::Won, 0);
    check(&[(Flag, 0, 0), (Flag, 4, 0), (Reveal, 0, 2), (Reveal, 3, 1)], "F###X ##### !####", Status::Lost, 0);
}

#[test]
fn levels_have_their_sizes() {
    for (code, side, mines) in [("easy", 9, 10), ("medium", 12, 20), ("hard", 16, 40)] {
        assert_eq!(Level::from_code(code).unwrap().setup(), Setup { grid: Grid { width: side, height: side }, mines });
    }
    assert_eq!(Level::from_code("nightmare"), None);
}

/// If this fails, every recorded game has changed its board: mend the code, not the test.
#[test]
fn a_seed_always_deals_the_same_board() {
    let setup = Level::Easy.setup();
    let field = Minefield::deal(setup, Seed([7; 32]), Position { x: 4, y: 4 });
    let mines: Vec<_> = setup.grid.positions().filter(|&at| field.has_mine(at)).map(|at| (at.x, at.y)).collect();
    assert_eq!(mines, [(6, 2), (7, 2), (1, 3), (7, 4), (0, 5), (2, 5), (7, 5), (0, 6), (1, 8), (5, 8)]);
}

#[test]
fn every_cell_outside_the_opening_is_as_likely_to_be_mined() {
    let (setup, opening) = (Level::Easy.setup(), Position { x: 4, y: 4 });
    let deal = |number: u16| {
        let mut seed = Seed::default();
        seed.0[..2].copy_from_slice(&number.to_le_bytes());
        Minefield::deal(setup, seed, opening)
    };
    let fields: Vec<_> = (0..7200).map(deal).collect();
    for at in setup.grid.positions().filter(|at| !at.touches(opening)) {
        // 1,000 are expected, with a standard deviation of 29.
        let hits = fields.iter().filter(|field| field.has_mine(at)).count();
        assert!((880..=1120).contains(&hits), "{at:?} was mined {hits} times");
    }
}

fn openings() -> impl Strategy<Value = (Setup, Seed, Position)> {
    (4..=30u8, 4..=16u8, any::<(u16, [u8; 32], u8, u8)>()).prop_map(|(width, height, (mines, seed, x, y))| {
        let grid = Grid { width, height };
        let mines = 1 + mines % (grid.area() as u16 / 3);
        (Setup { grid, mines }, Seed(seed), Position { x: x % width, y: y % height })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1989),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_deal_has_all_its_mines_and_none_by_the_opening((setup, seed, opening) in openings()) {
        let field = Minefield::deal(setup, seed, opening);
        prop_assert_eq!(setup.grid.positions().filter(|&at| field.has_mine(at)).count(), usize::from(setup.mines));
        prop_assert!(!field.has_mine(opening));
        prop_assert_eq!(field.mines_around(opening), 0);
    }

    #[test]
    fn a_flood_opens_the_empty_region_and_its_border_only((setup, seed, opening) in openings()) {
        let field = Minefield::deal(setup, seed, opening);
        let mut region = vec![opening];
        while let Some(next) = setup.grid.positions().find(|&at| {
            field.mines_around(at) == 0 && !region.contains(&at) && region.iter().any(|inside| inside.touches(at))
        }) {
            region.push(next);
        }
        let game = Game::replay(setup, seed, &[step(Reveal, opening.x, opening.y)]);
        for (at, &cell) in setup.grid.positions().zip(game.cells()) {
            let is_reached = region.iter().any(|inside| inside.touches(at));
            prop_assert_eq!(cell == Cell::Open(field.mines_around(at)), is_reached);
        }
    }

    #[test]
    fn revealing_every_safe_cell_wins((setup, seed, opening) in openings()) {
        let field = Minefield::deal(setup, seed, opening);
        let mut game = Game::replay(setup, seed, &[step(Reveal, opening.x, opening.y)]);
        for at in setup.grid.positions().filter(|&at| !field.has_mine(at)) {
            game.play(step(Reveal, at.x, at.y));
        }
        prop_assert_eq!((game.status(), game.mines_left()), (Status::Won, 0));
    }

    #[test]
    fn a_game_is_its_seed_and_its_moves(
        (setup, seed, _) in openings(),
        tries in proptest::collection::vec((0..4usize, 0..12u8, 0..12u8), 0..60),
    ) {
        let mut game = Game::new(setup, seed);
        for (action, x, y) in tries {
            game.play(step([Reveal, Flag, Unflag, Chord][action], x, y));
        }
        prop_assert_eq!(&Game::replay(setup, seed, game.moves()), &game);
    }
}
