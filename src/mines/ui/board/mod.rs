mod canvas;
mod chance;
mod events;
mod keys;
mod marks;
mod painter;
mod pointer;
mod zoom;

pub use keys::focus_board;
pub use marks::{Mark, marks_of, marks_of_proof};
pub use zoom::{Zoom, ZoomButton};

use crate::mines::{
    rules::{
        Cell, Gesture, Grid, Mode, Move, Position,
        logic::Chances,
        press::{Input, Pointer, Press},
    },
    text,
};
use crate::ui::page::on_window;
use canvas::Canvas;
use chance::Percent;
use leptos::{ev, html, prelude::*};
use painter::{CellStyle, Painter};
use pointer::{PressTracker, target_cell};
use web_sys::Event;

/// Visible cells in, moves out: it does not know where the mines are, nor where the game runs.
///
/// It fills the room that it is given with square cells, and scrolls when they would be too small.
#[component]
pub fn Board(
    grid: Grid,
    cells: Memo<Vec<Cell>>,
    #[prop(default = Memo::new(|_| Vec::new()))] marks: Memo<Vec<(Position, Mark)>>,
    #[prop(default = Memo::new(|_| None))] chances: Memo<Option<Chances>>,
    /// The cell last pointed at, or reached by keyboard.
    #[prop(default = RwSignal::new(grid.centre()))]
    cursor: RwSignal<Position>,
    #[prop(optional)] mode: RwSignal<Mode>,
    /// A frozen board can be explored but not played.
    #[prop(into)]
    is_frozen: Signal<bool>,
    zoom: Zoom,
    #[prop(optional)] on_move: Option<Callback<Move>>,
) -> impl IntoView {
    events::report(grid, cells, is_frozen);
    let cell_at = move |at: Position| cells.with(|cells| cells.get(grid.index(at)).copied().unwrap_or_default());
    let act = Callback::new(move |(gesture, at): (Gesture, Position)| {
        let action = untrack(|| gesture.action_on(cell_at(at), mode.get()).filter(|_| !is_frozen.get()));
        if let (Some(action), Some(on_move)) = (action, on_move) {
            untrack(|| on_move.run(Move { action, at }));
        }
    });
    let tracker = PressTracker::new(act);
    let move_cursor = move |event: &Event| cursor.set(target_cell(event).unwrap_or(cursor.get_untracked()));
    let styles = move || {
        // Holding a number sinks the cells that its chord would open.
        let pressed = match tracker.press() {
            Press::Down(pointer, at) if !is_frozen.get() => {
                Some((at, u8::from(pointer == Pointer::ChordButtons || cell_at(at).is_open())))
            }
            _ => None,
        };
        let cursor = cursor.get();
        let marks = marks.get();
        let chances = chances.read();
        let style_of = |(at, &cell): (Position, &Cell)| CellStyle {
            cell,
            is_sunk: cell == Cell::Hidden && pressed.is_some_and(|(pressed, reach)| pressed.distance(at) <= reach),
            has_cursor: cursor == at,
            mark: marks.iter().find(|&&(marked, mark)| marked == at && mark != Mark::Played).map(|&(_, mark)| mark),
            is_played: marks.contains(&(at, Mark::Played)),
            chance: chances.as_ref().filter(|_| !cell.is_open()).map(|chances| Percent::of(chances.at(at))),
        };
        cells.with(|cells| grid.positions().zip(cells).map(style_of).collect::<Vec<_>>())
    };
    let node = NodeRef::<html::Div>::new();
    let canvas = NodeRef::<html::Canvas>::new();
    let announcement = RwSignal::new(String::new());
    let painter = StoredValue::new_local(None::<Painter>);
    let fit = move || _ = painter.try_update_value(|painter| painter.as_mut().map(Painter::fit));
    Effect::new(move || {
        let is_new = painter.read_value().is_none();
        if let (true, Some(board), Some(canvas)) = (is_new, node.get(), canvas.get()) {
            painter.set_value(Canvas::new(canvas, grid).and_then(|canvas| Painter::new(&board, canvas, grid)));
        }
        let styles = styles();
        let change = painter.write_value().as_mut().and_then(|painter| painter.paint(styles));
        if let Some(change) = change {
            announcement.set(change);
        }
        if is_new {
            fit();
        }
    });
    on_window(ev::resize, move |_| fit());
    // The cursor goes to the move under review, or to the cell that a hint has opened.
    Effect::new(move || {
        let is_followed = |&(at, mark): &(Position, Mark)| {
            mark == Mark::Played || mark == Mark::Subject && untrack(|| cell_at(at).is_open())
        };
        if let Some((at, _)) = marks.get().into_iter().find(is_followed) {
            cursor.set(at);
            node.get_untracked().into_iter().for_each(|board| _ = zoom::pan_to(&board, grid, at));
        }
    });
    zoom.apply_to(node, fit);

    view! {
        <div class="mines-board-area">
            <div
                class="mines-scroller"
                on:touchstart=move |event| zoom.touched(&event)
                on:touchmove=move |event| zoom.pinched(&event)
            >
                <div
                    node_ref=node
                    class="mines-board"
                    role="grid"
                    aria-label=text::minefield()
                    aria-readonly=move || is_frozen.get().to_string()
                    on:keydown=move |event| keys::handle(&event, grid, cursor.get_untracked(), act)
                    on:focusin=move |event| move_cursor(&event)
                    on:pointerdown=move |event| {
                        move_cursor(&event);
                        tracker.down(&event);
                    }
                    on:touchend=pointer::prevent_emulated_mouse
                    on:pointermove=move |event| tracker.moved(&event)
                    on:pointerup=move |event| tracker.up(&event)
                    on:pointerleave=move |_| tracker.feed(Input::Moved(None))
                    on:pointercancel=move |_| tracker.feed(Input::Cancelled)
                    on:click=move |event| tracker.clicked(&event)
                    on:mousedown=pointer::prevent_autoscroll
                    on:contextmenu=move |event| {
                        event.prevent_default();
                        tracker.feed(Input::ContextMenu);
                    }
                >
                    <canvas node_ref=canvas aria-hidden="true"></canvas>
                </div>
            </div>
            <p class="visually-hidden" aria-live="polite">
                {announcement}
            </p>
        </div>
    }
}
