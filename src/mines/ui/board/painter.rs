//! Updates the cells by hand: a signal for each of up to 720 would make a large flood miss its frame.
//!
//! The elements take input and speak to screen readers. They are transparent over the canvas, but for
//! flags, mines, marks and chances.

use super::{Mark, canvas::Canvas, chance::Percent};
use crate::mines::{
    rules::{Cell, Grid, Position},
    text,
};
use leptos::prelude::document;
use web_sys::{Element, HtmlElement};

#[derive(Clone, Copy, PartialEq)]
pub struct CellStyle {
    pub cell: Cell,
    pub is_sunk: bool,
    pub has_cursor: bool,
    pub mark: Option<Mark>,
    pub is_played: bool,
    pub chance: Option<Percent>,
}

pub struct Painter {
    canvas: Canvas,
    squares: Vec<(Position, Element)>,
    painted: Vec<CellStyle>,
}

impl Painter {
    pub fn new(board: &HtmlElement, canvas: Canvas, grid: Grid) -> Option<Self> {
        let add = |parent: &Element, role| {
            let element = document().create_element("div").ok()?;
            element.set_attribute("role", role).and_then(|()| parent.append_child(&element)).ok()?;
            Some(element)
        };
        board.style().set_property("--columns", &grid.width.to_string()).ok()?;
        board.style().set_property("--rows", &grid.height.to_string()).ok()?;
        // Leptos keeps the element when one board takes another's place.
        while let Ok(Some(row)) = board.query_selector("[role=row]") {
            row.remove();
        }
        let mut squares = Vec::with_capacity(grid.area());
        for y in 0..grid.height {
            let row = add(board, "row")?;
            for x in 0..grid.width {
                let square = add(&row, "gridcell")?;
                square.set_attribute("data-x", &x.to_string()).ok()?;
                square.set_attribute("data-y", &y.to_string()).ok()?;
                squares.push((Position { x, y }, square));
            }
        }
        Some(Self { canvas, squares, painted: Vec::new() })
    }

    pub fn fit(&mut self) {
        if self.canvas.fit() {
            let all = self.squares.iter().zip(&self.painted).map(|((at, _), style)| (*at, style.cell));
            self.canvas.draw(&all.collect::<Vec<_>>());
        }
    }

    /// Touches only what has changed, and gives what a screen reader should say of it.
    pub fn paint(&mut self, styles: Vec<CellStyle>) -> Option<String> {
        let mut changed = Vec::new();
        for (index, ((at, square), style)) in self.squares.iter().zip(&styles).enumerate() {
            let before = self.painted.get(index);
            let spoken = |style: &CellStyle| (style.cell, style.mark, style.is_played, style.chance);
            if before.map(spoken) != Some(spoken(style)) {
                _ = square.set_attribute("aria-label", &label(style, *at));
                _ = square.set_attribute("data-cell", cell_name(style.cell));
            }
            if before.is_none_or(|before| class_name(before) != class_name(style)) {
                square.set_class_name(class_name(style));
            }
            if before.and_then(art) != art(style) {
                set_or_remove(square, "data-art", art(style));
            }
            if before.is_some_and(|before| before.is_played) != style.is_played {
                set_or_remove(square, "data-played", style.is_played.then_some(""));
            }
            if before.and_then(|before| before.chance) != style.chance {
                set_or_remove(square, "data-chance", style.chance.map(Percent::label).as_deref());
                set_or_remove(square, "data-tint", style.chance.map(Percent::tint));
            }
            if before.is_none_or(|before| before.has_cursor != style.has_cursor) {
                _ = square.set_attribute("tabindex", if style.has_cursor { "0" } else { "-1" });
            }
            changed.extend(before.filter(|before| before.cell != style.cell).map(|_| (*at, style.cell)));
        }
        self.painted = styles;
        self.canvas.draw(&changed);
        let opened = changed.iter().filter(|(_, cell)| cell.is_open()).count();
        match changed[..] {
            [(at, cell)] => Some(text::cell(cell, at)),
            [] => None,
            _ => Some(if opened > 1 { text::cells_opened(opened) } else { String::new() }),
        }
    }
}

fn set_or_remove(square: &Element, name: &str, value: Option<&str>) {
    _ = value.map_or_else(|| square.remove_attribute(name), |value| square.set_attribute(name, value));
}

fn label(style: &CellStyle, at: Position) -> String {
    let mut label = text::cell(style.cell, at);
    if let Some(chance) = style.chance {
        label = format!("{label}, {}", text::cell_chance(&chance.label()));
    }
    if style.mark.is_some() || style.is_played { format!("{label}, {}", text::highlighted()) } else { label }
}

fn class_name(style: &CellStyle) -> &'static str {
    match (style.is_sunk, style.mark) {
        (true, _) => "mines-cell sunk",
        (_, Some(Mark::Subject)) => "mines-cell subject",
        (_, Some(Mark::Evidence)) => "mines-cell evidence",
        (_, Some(Mark::ProvedMine)) => "mines-cell proved-mine",
        (_, Some(Mark::Shaded)) => "mines-cell shaded",
        (_, Some(Mark::Safer)) => "mines-cell safer",
        (_, Some(Mark::Played) | None) => "mines-cell",
    }
}

/// What the stylesheet draws over the canvas.
fn art(style: &CellStyle) -> Option<&'static str> {
    let is_plain = matches!(style.cell, Cell::Hidden | Cell::Open(_)) && !style.is_sunk && style.mark.is_none();
    (!is_plain).then(|| cell_name(style.cell))
}

fn cell_name(cell: Cell) -> &'static str {
    match cell {
        Cell::Open(mines) => "012345678".get(mines.into()..=mines.into()).unwrap_or_default(),
        Cell::Hidden => "hidden",
        Cell::Awaited => "awaited",
        Cell::Flagged => "flag",
        Cell::Mine => "mine",
        Cell::Exploded => "exploded",
        Cell::WrongFlag => "wrong-flag",
    }
}
