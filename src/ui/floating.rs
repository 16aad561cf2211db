//! Toasts, popups and the narrator. The stylesheet gives each a place, which it leaves while a control is there.

use super::{
    dialog::is_any_dialog_open,
    page::elements,
    placement::{Rectangle, best_place},
    timer::every,
};
use leptos::{html, prelude::*};
use web_sys::{Element, HtmlElement};

const CONTROLS: &str = ":is(a[href], button, input, select, textarea, summary, label, [role=option], \
                        [role=grid]:not([aria-readonly=true]), [data-keep-clear])";
/// Whatever else floats.
const NEIGHBOURS: &str = ".floating > *";
const CHECK_MS: u32 = 200;
/// Tried when its own width finds no room, as beside a wide board.
const NARROW: &str = "14rem";

/// For a `.floating` popover. It is raised and placed each time that `is_shown` is notified.
pub fn keep_clear(node: NodeRef<html::Div>, is_shown: Signal<bool>) {
    Effect::new(move || {
        if let (Some(element), true) = (node.get(), is_shown.get()) {
            // After the frame in which a dialog may open too: only the top layer is above one.
            request_animation_frame(move || {
                _ = element.hide_popover();
                _ = element.show_popover();
                move_clear(&element);
            });
        }
    });
    // It waits for the page to stop scrolling, or it would hop from gap to gap.
    let scrolled = StoredValue::new(0.0);
    every(CHECK_MS, move || {
        let Some(element) = node.get_untracked().filter(|_| is_shown.get_untracked()) else { return };
        let now = window().scroll_y().unwrap_or_default();
        if std::mem::replace(&mut *scrolled.write_value(), now) == now && element.matches(":hover") != Ok(true) {
            stay_clear(&element);
        }
    });
}

/// Moves it only if it covers something, or is off the screen. Gives whether it is clear.
pub fn stay_clear(element: &HtmlElement) -> bool {
    let place = rectangle_of(element);
    place.overlap(&screen()) > 0.0 && place.covers(&obstacles(element)) == 0 || move_clear(element)
}

/// Gives false on a screen with no room, where it goes over the header rather than among a list's rows.
fn move_clear(element: &HtmlElement) -> bool {
    let style = HtmlElement::style(element);
    let place_at_width = |width: &str, obstacles: &[Rectangle]| {
        _ = style.set_property("max-width", width);
        _ = style.set_property("translate", "none");
        let home = rectangle_of(element);
        let place = best_place(home, screen(), obstacles);
        _ = style
            .set_property("translate", &format!("{}px {}px", (place.x - home.x) as i32, (place.y - home.y) as i32));
        place.covers(obstacles) == 0
    };
    let mut obstacles = obstacles(element);
    if place_at_width("", &obstacles) || place_at_width(NARROW, &obstacles) {
        return true;
    }
    let header = elements(".header").first().map(rectangle_of);
    obstacles.retain(|control| header.is_none_or(|header| control.overlap(&header) == 0.0));
    place_at_width("", &obstacles);
    false
}

fn obstacles(element: &HtmlElement) -> Vec<Rectangle> {
    let scope = if is_any_dialog_open() { "dialog[open] " } else { "" };
    let others = elements(&format!("{scope}{CONTROLS}, {NEIGHBOURS}"));
    let areas = others.iter().filter(|other| !element.contains(Some(other))).map(rectangle_of);
    let screen = screen();
    areas.filter(|area| area.width > 1.0 && area.overlap(&screen) > 0.0).collect()
}

fn screen() -> Rectangle {
    let (width, height) =
        document().document_element().map_or((0, 0), |root| (root.client_width(), root.client_height()));
    Rectangle { x: 0.0, y: 0.0, width: width.into(), height: height.into() }
}

pub fn rectangle_of(element: &Element) -> Rectangle {
    let area = element.get_bounding_client_rect();
    Rectangle { x: area.x(), y: area.y(), width: area.width(), height: area.height() }
}
