//! Zooms the board alone, so that the counters and buttons stay in reach. Panning is the browser's own scroll.

use crate::mines::{
    rules::{Grid, Position},
    text,
};
use leptos::{html, prelude::*};
use web_sys::{HtmlElement, TouchEvent};

const MAX_FACTOR: f64 = 3.0;
/// It makes Hard's cells as large as a fingertip on a small phone.
const BUTTON_FACTOR: f64 = 2.0;

#[derive(Clone, Copy)]
pub struct Zoom {
    factor: RwSignal<f64>,
    /// The point of the screen that stays put, when it is not the last cell played.
    pivot: StoredValue<Option<(f64, f64)>>,
    /// The factor for each pixel between the fingers of the current pinch.
    per_pixel: StoredValue<f64>,
}

impl Zoom {
    pub fn new() -> Self {
        Self { factor: RwSignal::new(1.0), pivot: StoredValue::new(None), per_pixel: StoredValue::new(0.0) }
    }

    pub(super) fn apply_to(self, board: NodeRef<html::Div>, redraw: impl Fn() + 'static) {
        Effect::new(move |_: Option<Option<()>>| {
            let factor = self.factor.get();
            let board = board.get_untracked()?;
            let scroller = board.parent_element()?;
            let before = board.get_bounding_client_rect();
            let cursor = || board.query_selector("[tabindex='0']").ok()?.map(|cell| cell.get_bounding_client_rect());
            let (x, y) = self.pivot.get_value().or_else(|| cursor().map(|cell| (cell.x(), cell.y())))?;
            HtmlElement::style(&board).set_property("--zoom", &factor.to_string()).ok()?;
            let after = board.get_bounding_client_rect();
            let growth = after.width() / before.width().max(1.0);
            let drift = |pivot: f64, from: f64, to: f64| to + (pivot - from) * growth - pivot;
            scroller.scroll_by_with_x_and_y(drift(x, before.x(), after.x()), drift(y, before.y(), after.y()));
            redraw();
            Some(())
        });
    }

    pub(super) fn touched(self, event: &TouchEvent) {
        if let Some((_, spread)) = two_fingers(event) {
            self.per_pixel.set_value(self.factor.get_untracked() / spread);
        }
    }

    pub(super) fn pinched(self, event: &TouchEvent) {
        if let Some((middle, spread)) = two_fingers(event).filter(|_| self.per_pixel.get_value() > 0.0) {
            self.pivot.set_value(Some(middle));
            self.factor.set((self.per_pixel.get_value() * spread).clamp(1.0, MAX_FACTOR));
        }
    }
}

/// Brings a cell to the middle if it is out of sight or at the edge. The page itself stays put.
pub(super) fn pan_to(board: &HtmlElement, grid: Grid, at: Position) -> Option<()> {
    let scroller = board.parent_element()?;
    let (board, shown) = (board.get_bounding_client_rect(), scroller.get_bounding_client_rect());
    let side = board.width() / f64::from(grid.width);
    let shift = |cell: u8, board_start: f64, start: f64, length: f64| {
        let off_centre = board_start + (f64::from(cell) + 0.5) * side - start - length / 2.0;
        if off_centre.abs() > length / 2.0 - 2.0 * side { off_centre } else { 0.0 }
    };
    let across = shift(at.x, board.x(), shown.x(), shown.width());
    scroller.scroll_by_with_x_and_y(across, shift(at.y, board.y(), shown.y(), shown.height()));
    Some(())
}

/// Their middle, and the distance between them.
fn two_fingers(event: &TouchEvent) -> Option<((f64, f64), f64)> {
    let finger =
        |index| event.touches().get(index).map(|touch| (f64::from(touch.client_x()), f64::from(touch.client_y())));
    let ((x, y), (other_x, other_y)) = (finger(0)?, finger(1)?);
    Some(((x.midpoint(other_x), y.midpoint(other_y)), (x - other_x).hypot(y - other_y).max(1.0)))
}

#[component]
pub fn ZoomButton(zoom: Zoom) -> impl IntoView {
    let is_zoomed = move || zoom.factor.get() > 1.0;
    let toggle = move |_| {
        zoom.pivot.set_value(None);
        zoom.factor.update(|factor| *factor = if *factor > 1.0 { 1.0 } else { BUTTON_FACTOR });
    };
    view! {
        <button
            type="button"
            class="pixel-button pixel-square"
            aria-label=text::zoom()
            title=text::zoom()
            aria-pressed=move || is_zoomed().to_string()
            on:click=toggle
        >
            "🔍"
        </button>
    }
}
