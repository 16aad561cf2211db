//! A position as text, row by row. Races store it.
//!
//! A safe cell is `.` hidden, `f` flagged, and `o` or its number when open. A mine is `*` hidden, `F` flagged or `X` exploded.

use super::{Cell, Game, Grid, Minefield, Setup, Status};

pub fn write(game: &Game) -> String {
    let sign = |at| match (game.cell(at), game.field().is_some_and(|field| field.has_mine(at))) {
        (Cell::Open(_), _) => 'o',
        (Cell::Exploded, _) => 'X',
        (Cell::Flagged, true) => 'F',
        (Cell::Flagged, false) => 'f',
        (_, true) => '*',
        (_, false) => '.',
    };
    game.setup().grid.positions().map(sign).collect()
}

pub fn read(grid: Grid, drawing: &str, status: Status) -> Game {
    let signs = || grid.positions().zip(drawing.chars().chain(std::iter::repeat('.')));
    let mines = || signs().filter(|(_, sign)| matches!(sign, '*' | 'F' | 'X')).map(|(at, _)| at);
    let field = Minefield::with_mines(grid, mines());
    let cell = |(at, sign)| match sign {
        'o' | '0'..='8' => Cell::Open(field.mines_around(at)),
        'f' | 'F' => Cell::Flagged,
        'X' => Cell::Exploded,
        _ => Cell::Hidden,
    };
    let cells = signs().map(cell).collect();
    Game::resume(Setup { grid, mines: mines().count() as u16 }, field, cells, status)
}

/// A game under way.
pub fn read_rows(rows: &[&str]) -> Game {
    let grid = Grid { width: rows.first().map_or(0, |row| row.len() as u8), height: rows.len() as u8 };
    read(grid, &rows.concat(), Status::Playing)
}
