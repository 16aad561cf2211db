//! Checked against a solver that shares nothing with ours: it tries placements one cell at a time.

use super::{Knowledge, Reason, needs_no_guess, no_guess_seed, prove};
use crate::mines::rules::{
    tests::{numbered_seed, seeded},
    *,
};
use proptest::prelude::{Strategy, any, prop_assert, prop_assert_eq, proptest};

struct BruteForce {
    /// Each number's mines and hidden neighbours.
    sums: Vec<(usize, Vec<usize>)>,
    /// The hidden cells beside those numbers, then the others.
    order: Vec<usize>,
    beside: usize,
    total: Option<usize>,
    area: usize,
}

impl BruteForce {
    fn new(setup: Setup, cells: &[Cell], reads: impl Fn(Position) -> bool, counts_mines: bool) -> Self {
        let all = setup.grid.positions().collect::<Vec<_>>();
        let mut sums = Vec::new();
        let mut order = Vec::<usize>::new();
        let hidden: Vec<usize> = (0..cells.len()).filter(|&cell| !cells[cell].is_open()).collect();
        for (&at, &cell) in all.iter().zip(cells).filter(|(at, _)| reads(**at)) {
            if let Cell::Open(mines) = cell {
                sums.push((mines.into(), hidden.iter().copied().filter(|&near| all[near].touches(at)).collect()));
            }
        }
        sums.retain(|(_, around): &(usize, Vec<usize>)| !around.is_empty());
        order.extend(hidden.iter().filter(|cell| sums.iter().any(|(_, around)| around.contains(cell))));
        let beside = order.len();
        order.extend(hidden.iter().filter(|cell| !order[..beside].contains(cell)).collect::<Vec<_>>());
        Self { sums, order, beside, total: counts_mines.then_some(setup.mines.into()), area: cells.len() }
    }

    /// Notes each cell that is a mine in some placement.
    fn place(&self, done: usize, mines: &mut Vec<Option<bool>>, may_be_mine: &mut Vec<bool>) {
        let count = |cells: &[usize], state| cells.iter().filter(|&&cell| mines[cell] == state).count();
        let allows = |sum: usize, cells: &[usize]| {
            (count(cells, Some(true))..=count(cells, Some(true)) + count(cells, None)).contains(&sum)
        };
        if !self.sums.iter().all(|(sum, cells)| allows(*sum, cells))
            || self.total.is_some_and(|sum| !allows(sum, &self.order))
        {
            return;
        }
        if done == self.beside {
            let has_spare = self.total != Some(count(&self.order, Some(true)));
            return self.order.iter().for_each(|&cell| may_be_mine[cell] |= mines[cell].unwrap_or(has_spare));
        }
        for choice in [Some(false), Some(true), None] {
            mines[self.order[done]] = choice;
            if choice.is_some() {
                self.place(done + 1, mines, may_be_mine);
            }
        }
    }

    fn safe_cells(&self, grid: Grid) -> Vec<Position> {
        let mut may_be_mine = vec![false; self.area];
        self.place(0, &mut vec![None; self.area], &mut may_be_mine);
        grid.positions().filter(|&at| self.order.contains(&grid.index(at)) && !may_be_mine[grid.index(at)]).collect()
    }
}

fn truly_safe(setup: Setup, game: &Game) -> Vec<Position> {
    BruteForce::new(setup, game.cells(), |_| true, true).safe_cells(setup.grid)
}

fn reveal(game: &mut Game, at: Position, seed: Seed) {
    for action in [Action::Unflag, Action::Reveal] {
        game.play(Move { action, at }, seed);
    }
}

fn brute_force_clears(setup: Setup, seed: Seed, opening: Position) -> bool {
    let mut game = Game::new(setup);
    let mut safe = vec![opening];
    while !safe.is_empty() && !game.status().is_over() {
        safe.into_iter().for_each(|at| reveal(&mut game, at, seed));
        safe = truly_safe(setup, &game);
    }
    game.status() == Status::Won
}

fn small_boards() -> impl Strategy<Value = (Setup, Seed, Position)> {
    (5..=8u8, 5..=7u8, 14..=26u16, any::<([u8; 32], u8, u8)>()).prop_map(|(width, height, percent, (seed, x, y))| {
        let grid = Grid { width, height };
        (
            Setup { grid, mines: grid.area() as u16 * percent / 100 },
            Seed(seed),
            Position { x: x % width, y: y % height },
        )
    })
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_board_needs_no_guess_exactly_when_brute_force_clears_it((setup, seed, opening) in small_boards()) {
        prop_assert_eq!(needs_no_guess(setup, seed, opening), brute_force_clears(setup, seed, opening));
    }

    #[test]
    fn a_proof_exists_exactly_when_a_cell_is_safe_and_its_numbers_suffice(
        (setup, seed, opening) in small_boards(),
        flags in proptest::collection::vec((0..8u8, 0..7u8), 0..8),
    ) {
        let mut game = Game::new(setup);
        reveal(&mut game, opening, seed);
        flags.into_iter().for_each(|(x, y)| _ = game.play(Move { action: Action::Flag, at: Position { x, y } }, seed));
        while game.status() == Status::Playing {
            let proof = prove(setup, game.cells(), opening);
            let field = game.field().unwrap();
            prop_assert_eq!(proof.is_some(), !truly_safe(setup, &game).is_empty());
            let mut lucky = setup.grid.positions().filter(|&at| !field.has_mine(at) && !game.cell(at).is_open());
            let next = proof.as_ref().map(|proof| proof.cell).or(lucky.next()).unwrap();
            if let Some(proof) = proof {
                let counts_mines = matches!(proof.reason, Reason::Counted { .. });
                let with_these = BruteForce::new(setup, game.cells(), |at| proof.numbers.contains(&at), counts_mines);
                prop_assert!(with_these.safe_cells(setup.grid).contains(&proof.cell));
                if let Reason::Satisfied { number } | Reason::Shared { number, .. } = proof.reason {
                    prop_assert_eq!(proof.suspects.iter().filter(|&&at| field.has_mine(at)).count(), usize::from(number));
                }
            }
            reveal(&mut game, next, seed);
        }
        prop_assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn brute_force_clears_the_no_guess_boards_of_each_level() {
    for (level, boards) in [(Level::Easy, 20), (Level::Medium, 6), (Level::Hard, 2)] {
        for number in 0..boards {
            let setup = level.setup();
            let opening = Position { x: number as u8 % 9, y: 4 };
            assert!(brute_force_clears(setup, no_guess_seed(setup, numbered_seed(number), opening), opening));
        }
    }
}

#[test]
fn hints_alone_clear_the_densest_no_guess_boards() {
    for level in ["expert", "30x5x31", "5x24x25", "5x5x5", "30x24x151"] {
        let setup = Variant::parse(&format!("{level}-no-guess")).unwrap().setup();
        let opening = Position::default();
        let seed = no_guess_seed(setup, numbered_seed(3), opening);
        let mut game = Game::new(setup);
        reveal(&mut game, opening, seed);
        while game.status() == Status::Playing {
            let numbers: Vec<_> = setup.grid.positions().filter(|&at| game.cell(at).is_open()).collect();
            let solver = super::Solver::for_board(setup, game.cells(), true).deduced_from(&numbers);
            let safe: Vec<_> = setup.grid.positions().filter(|&at| solver.is_safe(at)).collect();
            assert!(safe.len() > numbers.len(), "{level} is stuck");
            safe.into_iter().for_each(|at| reveal(&mut game, at, seed));
        }
        assert_eq!(game.status(), Status::Won, "{level}");
    }
}

#[test]
fn a_proof_gives_the_simplest_reason() {
    let reason = |rows: &[&str], mines| {
        let grid = Grid { width: rows[0].len() as u8, height: rows.len() as u8 };
        let cell = |symbol: char| symbol.to_digit(10).map_or(Cell::Hidden, |mines| Cell::Open(mines as u8));
        let proof =
            prove(Setup { grid, mines }, &rows.concat().chars().map(cell).collect::<Vec<_>>(), Position::default());
        proof.map(|proof| (proof.cell.x, proof.cell.y, proof.reason))
    };
    assert_eq!(reason(&["1#1#", "111#"], 1), Some((3, 0, Reason::Satisfied { number: 1 })));
    assert_eq!(reason(&["#####", "11###"], 3), Some((2, 0, Reason::Shared { number: 1, other: 1 })));
    assert_eq!(reason(&["1##", "###"], 1), Some((2, 0, Reason::Counted { mines: 1 })));
    assert_eq!(reason(&["1##", "###"], 2), None);
}

/// Every way to lay the mines on the closed cells that shows these very numbers.
fn every_board(game: &Game) -> Vec<Vec<Position>> {
    fn lay(free: &[Position], left: u16, mines: &mut Vec<Position>, found: &mut impl FnMut(&[Position])) {
        if left == 0 {
            return found(mines);
        }
        for (index, &at) in free.iter().enumerate() {
            mines.push(at);
            lay(&free[index + 1..], left - 1, mines, found);
            mines.pop();
        }
    }
    let (open, closed): (Vec<_>, Vec<_>) = game.setup().grid.positions().partition(|&at| game.cell(at).is_open());
    let mut boards = Vec::new();
    lay(&closed, game.setup().mines, &mut Vec::new(), &mut |mines| {
        let number = |at| Cell::Open(mines.iter().filter(|mine| mine.touches(at)).count() as u8);
        if open.iter().all(|&at| game.cell(at) == number(at)) {
            boards.push(mines.to_vec());
        }
    });
    boards
}

/// `rolls` decides each cell: out of 100, the lowest are mines and the highest are open.
fn scattered(grid: Grid, rolls: &[u8], mined: u8, open: u8) -> Game {
    let sign = |&roll: &u8| match roll {
        _ if roll < mined => ['*', 'F'][usize::from(roll % 2)],
        _ if roll >= 100 - open => 'o',
        _ => ['.', 'f'][usize::from(roll % 2)],
    };
    drawing::read(grid, &rolls.iter().map(sign).collect::<String>(), Status::Playing)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn chances_and_risks_equal_brute_force(
        (width, height, mined, open) in (3..=5u8, 3..=4u8, 10..45u8, 10..50u8),
        rolls in proptest::collection::vec(0..100u8, 20),
    ) {
        let game = scattered(Grid { width, height }, &rolls, mined, open);
        let boards = every_board(&game);
        let knowledge = Knowledge::of(game.setup(), game.cells());
        let chances = knowledge.chances().unwrap();
        let closed: Vec<_> = game.setup().grid.positions().filter(|&at| !game.cell(at).is_open()).collect();
        let alone = closed.chunks(1).map(|cell| (cell, chances.at(cell[0])));
        let together = closed.chunks(3).map(|cells| (cells, knowledge.clone().risk(cells).unwrap()));
        for (cells, ours) in alone.chain(together) {
            let hits = boards.iter().filter(|mines| cells.iter().any(|at| mines.contains(at))).count();
            prop_assert!((ours - hits as f64 / boards.len() as f64).abs() < 1e-12, "{cells:?}: {ours}");
            prop_assert_eq!((ours == 0.0, ours == 1.0), (hits == 0, hits == boards.len()));
        }
    }

    #[test]
    fn chances_add_up_to_the_mines_left_on_any_board(
        (width, height, percent) in (CUSTOM_WIDTHS, CUSTOM_HEIGHTS, 1..=60u16),
        (seed, reach) in (any::<[u8; 32]>(), 1..8u8),
    ) {
        let grid = Grid { width, height };
        let setup = Setup { grid, mines: 1 + (grid.area() as u16 - 10) * percent / 100 };
        let mut game = Game::new(setup);
        reveal(&mut game, grid.centre(), Seed(seed));
        let field = game.field().unwrap().clone();
        let near = grid.positions().filter(|&at| at.distance(grid.centre()) <= reach && !field.has_mine(at));
        near.for_each(|at| reveal(&mut game, at, Seed(seed)));
        let chances = Knowledge::of(setup, game.cells()).chances().unwrap();
        let sum: f64 = grid.positions().map(|at| chances.at(at)).sum();
        prop_assert!((sum - f64::from(setup.mines)).abs() < 1e-9, "{sum}");
        prop_assert!(grid.positions().all(|at| chances.at(at) != f64::from(!field.has_mine(at))));
    }
}
