//! Draws hidden cells and numbers, which a flood changes by the hundred. Restyling as many elements takes
//! several frames on a phone.

use crate::mines::rules::{Cell, Grid, Position};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// In device pixels. Past it the canvas is stretched.
const LARGEST_SIDE: f64 = 128.0;
const NUMBER_COLORS: [&str; 8] =
    ["#29adff", "#00e436", "#ff4d6d", "#b59cff", "#ffa300", "#3df2e0", "#ffec27", "#fff1e8"];
const FONT: &str = r#"ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace"#;

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    grid: Grid,
    /// A cell's, in device pixels.
    side: f64,
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement, grid: Grid) -> Option<Self> {
        Some(Self { context: element.get_context("2d").ok()??.unchecked_into(), element, grid, side: 0.0 })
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
        self.context.set_font(&format!("700 {}px {FONT}", (side * 0.62).round()));
        self.context.set_text_align("center");
        // Out of sight: the first use of a font's digits is slow, and must not fall on a tap.
        (1..=8u8).for_each(|number| _ = self.context.fill_text(&number.to_string(), -side, -side));
        true
    }

    /// One colour at a time, as changing it costs more than drawing a square.
    pub fn draw(&self, cells: &[(Position, Cell)]) {
        let side = self.side;
        let bevel = (side * 0.09).round().max(2.0);
        let line = (side / 40.0).ceil();
        let corner = |at: &Position| (f64::from(at.x) * side, f64::from(at.y) * side);
        for (color, is_open, top_left, bottom_right) in [
            ("#262626", true, 0.0, 0.0),
            ("#141414", true, line, line),
            ("#262826", false, 0.0, 0.0),
            ("#8a8f8a", false, 0.0, bevel),
            ("#4d524d", false, bevel, bevel),
        ] {
            self.context.set_fill_style_str(color);
            let length = side - top_left - bottom_right;
            for (x, y) in cells.iter().filter(|(_, cell)| cell.is_open() == is_open).map(|(at, _)| corner(at)) {
                self.context.fill_rect(x + top_left, y + top_left, length, length);
            }
        }
        for (number, color) in (1u8..).zip(NUMBER_COLORS) {
            let digit = number.to_string();
            self.context.set_fill_style_str(color);
            for (x, y) in cells.iter().filter(|(_, cell)| *cell == Cell::Open(number)).map(|(at, _)| corner(at)) {
                _ = self.context.fill_text(&digit, x + side / 2.0, y + side * 0.72);
            }
        }
    }
}
