use crate::{
    mines::rules::{Cell, FOUR_CORNERS, Grid},
    ui::games::Games,
};
use leptos::prelude::*;

/// Tells the rest of the page what happens on a board.
pub fn report(grid: Grid, cells: Memo<Vec<Cell>>, is_frozen: Signal<bool>) {
    let games = Games::get();
    games.set_in_play(Memo::new(move |_| !is_frozen.get() && cells.read().iter().any(|cell| cell.is_open())));
    let has_corners = Memo::new(move |_| {
        let cells = cells.read();
        grid.corners().iter().all(|&corner| cells.get(grid.index(corner)) == Some(&Cell::Flagged))
    });
    Effect::new(move || {
        if has_corners.get() && !is_frozen.get_untracked() {
            games.emit(FOUR_CORNERS);
        }
    });
}
