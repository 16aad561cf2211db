use super::pointer::{PressTracker, target_cell};
use crate::mines::{
    rules::{Cell, Gesture, Grid, Mode, Move, Position, press::Input},
    text,
};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusEvent, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

/// Visible cells in, moves out: it knows nothing of the mines, nor of who holds them.
///
/// It fills the nearest size container, keeping its cells square.
#[component]
pub fn Board(
    grid: Grid,
    #[prop(into)] cells: Signal<Vec<Cell>>,
    #[prop(into)] mode: Signal<Mode>,
    /// A frozen board can be explored but not played.
    #[prop(into)]
    is_frozen: Signal<bool>,
    on_move: Callback<Move>,
) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let Some(board) = node.get() {
            let ratio = f64::from(grid.width) / f64::from(grid.height);
            _ = HtmlElement::style(&board).set_property("--ratio", &ratio.to_string());
        }
    });

    let cell_at = move |at: Position| cells.with(|cells| cells.get(grid.index(at)).copied().unwrap_or_default());
    let act = move |gesture: Gesture, at: Position| {
        let action = untrack(|| gesture.action_on(cell_at(at), mode.get()).filter(|_| !is_frozen.get()));
        if let Some(action) = action {
            on_move.run(Move { action, at });
        }
    };
    let tracker = PressTracker::new(Callback::new(move |(gesture, at): (Gesture, Position)| act(gesture, at)));
    // Holding a number sinks the cells that its chord would open.
    let sunk = Memo::new(move |_| match tracker.position().filter(|_| !is_frozen.get()) {
        Some(at) if matches!(cell_at(at), Cell::Open(_)) => grid.neighbours(at).collect::<Vec<_>>(),
        Some(at) => vec![at],
        None => Vec::new(),
    });

    let cursor = RwSignal::new(Position::default());
    let on_key = move |event: KeyboardEvent| {
        if event.alt_key() || event.ctrl_key() || event.meta_key() {
            return;
        }
        let (at, key) = (cursor.get_untracked(), event.key());
        match (gesture_of(&key), destination_of(&key, grid, at), node.get_untracked()) {
            (Some(_), _, _) if event.repeat() => {}
            (Some(gesture), _, _) => act(gesture, at),
            (None, Some(to), Some(board)) => focus(&board, &format!("[data-x='{}'][data-y='{}']", to.x, to.y)),
            _ => return,
        }
        event.prevent_default();
    };

    let square = move |at: Position| {
        // A memo for each cell, so that a move touches only the elements that it changes.
        let look = Memo::new(move |_| {
            let cell = cell_at(at);
            let is_sunk = cell == Cell::Hidden && sunk.with(|sunk| sunk.contains(&at));
            Look { cell, is_sunk, has_cursor: cursor.get() == at }
        });
        cell_view(at, look)
    };
    let row = move |y: u8| {
        let squares = (0..grid.width).map(|x| square(Position { x, y })).collect_view();
        view! { <div role="row">{squares}</div> }
    };
    let rows = (0..grid.height).map(row).collect_view();
    let is_read_only = move || if is_frozen.get() { "true" } else { "false" };
    view! {
        <div
            node_ref=node
            class="mines-board"
            role="grid"
            aria-label=text::minefield()
            aria-readonly=is_read_only
            on:keydown=on_key
            on:focusin=move |event: FocusEvent| {
                if let Some(at) = target_cell(&event) {
                    cursor.set(at);
                }
            }
            on:pointerdown=move |event: PointerEvent| tracker.down(&event)
            on:pointermove=move |event: PointerEvent| tracker.moved(&event)
            on:pointerup=move |_| tracker.feed(Input::Up)
            on:pointerleave=move |_| tracker.feed(Input::Moved(None))
            on:pointercancel=move |_| tracker.feed(Input::Cancelled)
            on:click=move |event: MouseEvent| tracker.clicked(&event)
            on:contextmenu=move |event| {
                event.prevent_default();
                tracker.feed(Input::ContextMenu);
            }
        >
            {rows}
        </div>
    }
    .into_any()
}

#[derive(Clone, Copy, PartialEq)]
struct Look {
    cell: Cell,
    is_sunk: bool,
    has_cursor: bool,
}

fn cell_view(at: Position, look: Memo<Look>) -> impl IntoView {
    let Position { x, y } = at;
    let class = move || if look.get().is_sunk { "mines-cell sunk" } else { "mines-cell" };
    let tab_order = move || if look.get().has_cursor { "0" } else { "-1" };
    let name = move || cell_name(look.get().cell);
    let label = move || text::cell(look.get().cell, at);
    view! { <div role="gridcell" class=class tabindex=tab_order data-x=x data-y=y data-cell=name aria-label=label></div> }
}

/// The stylesheet draws a cell from this name.
fn cell_name(cell: Cell) -> String {
    match cell {
        Cell::Open(mines) => mines.to_string(),
        Cell::Hidden => "hidden".to_owned(),
        Cell::Flagged => "flag".to_owned(),
        Cell::Mine => "mine".to_owned(),
        Cell::Exploded => "exploded".to_owned(),
        Cell::WrongFlag => "wrong-flag".to_owned(),
    }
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
        "End" => Some(Position { x: grid.width.saturating_sub(1), ..from }),
        _ => None,
    }
}

/// Gives the focus back to the board that `parent` holds, where the player left it.
pub fn focus_board(parent: &Element) {
    focus(parent, "[role='gridcell'][tabindex='0']");
}

fn focus(parent: &Element, selector: &str) {
    let found = parent.query_selector(selector).ok().flatten();
    if let Some(cell) = found.and_then(|cell| cell.dyn_into::<HtmlElement>().ok()) {
        _ = cell.focus();
    }
}
