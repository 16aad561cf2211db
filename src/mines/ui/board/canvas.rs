//! Draws hidden cells and numbers, which a flood changes by the hundred. Restyling as many elements takes
//! several frames on a phone.

use crate::mines::rules::{Cell, Grid, Position};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// In device pixels. Past it the canvas is stretched.
const LARGEST_SIDE: f64 = 128.0;
const NUMBER_INKS: [&str; 8] = ["#29adff", "#00e436", "#ff4d6d", "#b59cff", "#ffa300", "#3df2e0", "#ffec27", "#fff1e8"];
const FONT: &str = r#"ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace"#;

#[wasm_bindgen]
extern "C" {
    /// A `CanvasRenderingContext2D`.
    type Pen;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_ink(this: &Pen, color: &str);
    #[wasm_bindgen(method, setter = font)]
    fn set_font(this: &Pen, font: &str);
    #[wasm_bindgen(method, setter = textAlign)]
    fn set_text_align(this: &Pen, align: &str);
    #[wasm_bindgen(method, js_name = fillRect)]
    fn fill_rect(this: &Pen, x: f64, y: f64, width: f64, height: f64);
    #[wasm_bindgen(method, js_name = fillText)]
    fn fill_number(this: &Pen, number: u8, x: f64, y: f64);
}

pub struct Canvas {
    element: HtmlCanvasElement,
    pen: Pen,
    grid: Grid,
    /// A cell's, in device pixels.
    side: f64,
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement, grid: Grid) -> Option<Self> {
        Some(Self { pen: element.get_context("2d").ok()??.unchecked_into(), element, grid, side: 0.0 })
    }

    /// Follows the size on screen. Gives whether that changed, which wipes the drawing.
    pub fn fit(&mut self) -> bool {
        let shown = f64::from(self.element.client_width()) / f64::from(self.grid.width);
        let side = (shown * window().device_pixel_ratio()).ceil().clamp(8.0, LARGEST_SIDE);
        if std::mem::replace(&mut self.side, side) == side {
            return false;
        }
        self.element.set_width(side as u32 * u32::from(self.grid.width));
        self.element.set_height(side as u32 * u32::from(self.grid.height));
        self.pen.set_font(&format!("700 {}px {FONT}", (side * 0.62).round()));
        self.pen.set_text_align("center");
        // Out of sight: the first use of a font's digits is slow, and must not fall on a tap.
        (1..=8).for_each(|number| self.pen.fill_number(number, -side, -side));
        true
    }

    /// One ink at a time, as changing it costs more than a square.
    pub fn draw(&self, cells: &[(Position, Cell)]) {
        let side = self.side;
        let bevel = (self.side * 0.09).round().max(2.0);
        let line = (self.side / 40.0).ceil();
        let corner = |at: &Position| (f64::from(at.x) * side, f64::from(at.y) * side);
        for (ink, is_open, top_left, bottom_right) in [
            ("#262626", true, 0.0, 0.0),
            ("#141414", true, line, line),
            ("#262826", false, 0.0, 0.0),
            ("#8a8f8a", false, 0.0, bevel),
            ("#4d524d", false, bevel, bevel),
        ] {
            self.pen.set_ink(ink);
            let length = side - top_left - bottom_right;
            for (x, y) in cells.iter().filter(|(_, cell)| cell.is_open() == is_open).map(|(at, _)| corner(at)) {
                self.pen.fill_rect(x + top_left, y + top_left, length, length);
            }
        }
        for (number, ink) in (1..).zip(NUMBER_INKS) {
            self.pen.set_ink(ink);
            for (x, y) in cells.iter().filter(|(_, cell)| *cell == Cell::Open(number)).map(|(at, _)| corner(at)) {
                self.pen.fill_number(number, x + side / 2.0, y + side * 0.72);
            }
        }
    }
}
