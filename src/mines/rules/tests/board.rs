use super::{numbered_seed, openings, seeded, step};
use crate::mines::rules::{
    Action::{Chord, Flag, Reveal, Unflag},
    *,
};
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

fn picture(game: &Game, grid: Grid) -> String {
    let symbol = |cell: &Cell| match *cell {
        Cell::Hidden | Cell::Awaited => '#',
        Cell::Flagged => 'F',
        Cell::Open(0) => '.',
        Cell::Open(mines) => char::from(b'0' + mines),
        Cell::Mine => '*',
        Cell::Exploded => '!',
        Cell::WrongFlag => 'X',
    };
    let cells = game.displayed_cells();
    let rows = cells.chunks(grid.width.into()).map(|row| row.iter().map(symbol).collect::<String>());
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
        game.play(step(action, x, y), Seed::default());
    }
    let left = Cell::mines_left(&game.displayed_cells(), 2);
    assert_eq!((picture(&game, grid).as_str(), game.status(), left), (seen, status, mines_left));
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
    let setup = Level::Easy.setup();
    let opening = Position { x: 4, y: 4 };
    let fields: Vec<_> = (0..7200).map(|number| Minefield::deal(setup, numbered_seed(number), opening)).collect();
    for at in setup.grid.positions().filter(|at| !at.touches(opening)) {
        // 1,000 are expected, with a standard deviation of 29.
        let hits = fields.iter().filter(|field| field.has_mine(at)).count();
        assert!((880..=1120).contains(&hits), "{at:?} was mined {hits} times");
    }
}

/// Real games, with the 3BV that the program which recorded them gave.
#[test]
fn the_3bv_is_that_of_recorded_games() {
    #[derive(serde::Deserialize)]
    struct Board {
        width: u8,
        height: u8,
        mines: Vec<(u8, u8)>,
        bbbv: usize,
    }
    let ours = r#"[{"width": 5, "height": 3, "mines": [[0, 0], [0, 2]], "bbbv": 2}]"#.to_owned();
    let theirs = std::env::var("BOARDS").ok().map(|file| std::fs::read_to_string(file).unwrap());
    for list in theirs.into_iter().chain([ours]) {
        for Board { width, height, mines, bbbv } in serde_json::from_str::<Vec<Board>>(&list).unwrap() {
            let field = Minefield::with_mines(Grid { width, height }, mines.iter().map(|&(x, y)| Position { x, y }));
            assert_eq!(field.needed_clicks().len(), bbbv, "{width}×{height}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_3bv_is_that_of_ms_toollib((setup, seed, opening) in openings()) {
        let field = Minefield::deal(setup, seed, opening);
        let value = |at| if field.has_mine(at) { -1 } else { i32::from(field.mines_around(at)) };
        let values: Vec<i32> = setup.grid.positions().map(value).collect();
        let rows: Vec<Vec<i32>> = values.chunks(setup.grid.width.into()).map(<[i32]>::to_vec).collect();
        prop_assert_eq!(field.needed_clicks().len(), ms_toollib::cal_bbbv(&rows));
    }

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
        let mut game = Game::new(setup);
        game.play(step(Reveal, opening.x, opening.y), seed);
        for (at, &cell) in setup.grid.positions().zip(game.cells()) {
            let is_reached = region.iter().any(|inside| inside.touches(at));
            prop_assert_eq!(cell == Cell::Open(field.mines_around(at)), is_reached);
        }
    }

    #[test]
    fn the_needed_clicks_win((setup, seed, opening) in openings()) {
        let field = Minefield::deal(setup, seed, opening);
        let mut game = Game::on_field(setup, field.clone());
        for at in field.needed_clicks() {
            prop_assert!(game.play(step(Reveal, at.x, at.y), seed));
        }
        prop_assert_eq!((game.status(), Cell::mines_left(&game.displayed_cells(), setup.mines)), (Status::Won, 0));
    }
}
