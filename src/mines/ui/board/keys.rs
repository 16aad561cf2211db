use crate::mines::rules::{Gesture, Grid, Position};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

pub fn handle(event: &KeyboardEvent, grid: Grid, at: Position, act: Callback<(Gesture, Position)>) {
    if event.alt_key() || event.ctrl_key() || event.meta_key() {
        return;
    }
    match (gesture_of(&event.key()), destination_of(&event.key(), grid, at)) {
        (Some(_), _) if event.repeat() => {}
        (Some(gesture), _) => act.run((gesture, at)),
        (None, Some(to)) => focus(&format!("[data-x='{}'][data-y='{}']", to.x, to.y)),
        (None, None) => return,
    }
    event.prevent_default();
}

fn gesture_of(key: &str) -> Option<Gesture> {
    match key {
        "Enter" | " " => Some(Gesture::Tap),
        "f" | "F" => Some(Gesture::Mark),
        _ => None,
    }
}

/// Where a key sends the cursor, which stays put at an edge.
fn destination_of(key: &str, grid: Grid, from: Position) -> Option<Position> {
    let step = |right, down| Some(grid.step(from, right, down).unwrap_or(from));
    match key {
        "ArrowLeft" => step(-1, 0),
        "ArrowRight" => step(1, 0),
        "ArrowUp" => step(0, -1),
        "ArrowDown" => step(0, 1),
        "Home" => Some(Position { x: 0, ..from }),
        "End" => Some(Position { x: grid.width - 1, ..from }),
        "PageUp" => Some(Position { y: 0, ..from }),
        "PageDown" => Some(Position { y: grid.height - 1, ..from }),
        _ => None,
    }
}

/// Gives the focus back to the board, where the player left it, once it is drawn and no dialog is in the way.
pub fn focus_board() {
    request_animation_frame(|| focus("[tabindex='0']"));
}

fn focus(cell: &str) {
    let found = document().query_selector(&format!(".mines-board {cell}")).ok().flatten();
    if let Some(cell) = found.and_then(|cell| cell.dyn_into::<HtmlElement>().ok()) {
        _ = cell.focus();
    }
}
