//! The narrator over the page. He keeps off its controls, and out of sight when they leave him no room.

use super::{
    narrator::Narrator,
    speech::{SilenceButton, Speech},
};
use crate::{
    eggs::{
        rules::{Rectangle, free_perch},
        text,
    },
    ui::{
        icon::Icon,
        page::{elements, on_window},
        timer::{device_now, every},
    },
};
use leptos::{ev, html, prelude::*};
use web_sys::{Element, HtmlElement};

const CONTROLS: &str =
    ":is(a[href], button, input, select, textarea, summary, label, [role=grid], [role=option], .toast):not(.perch *)";
const LOOK_AROUND_MS: u32 = 150;
const READING_MS: u32 = 4000;
const READING_MS_PER_LETTER: u32 = 70;

#[component]
pub fn Perch(narrator: Narrator) -> impl IntoView {
    move || narrator.line.get().map(|line| Suspend::new(fetch_perch(narrator, line)))
}

/// In a file of its own, fetched when he first speaks.
#[cfg_attr(feature = "split", leptos::lazy)]
async fn fetch_perch(narrator: Narrator, line: String) -> AnyView {
    view! { <Perched narrator line /> }.into_any()
}

#[component]
fn Perched(narrator: Narrator, line: String) -> impl IntoView {
    let node = NodeRef::<html::Aside>::new();
    let since = device_now();
    let stay_ms = READING_MS + READING_MS_PER_LETTER * line.chars().count() as u32;
    let look_around = move || {
        let Some(perch) = node.try_get_untracked().flatten() else { return };
        let is_held = perch.matches(":hover, :focus-within") == Ok(true);
        if device_now().millis_since(since) > stay_ms && !is_held { narrator.hush() } else { settle(&perch) }
    };
    Effect::new(move || _ = node.get().map(|perch| settle(&perch)));
    every(LOOK_AROUND_MS, look_around);
    on_window(ev::scroll, move |_| look_around());
    view! {
        <aside class="perch" aria-label=text::narrator() node_ref=node>
            <Speech line>
                <SilenceButton narrator />
                <button class="icon-button" type="button" aria-label=text::dismiss_narrator() on:click=move |_| narrator.hush()>
                    <Icon name="close" />
                </button>
            </Speech>
        </aside>
    }
    .into_any()
}

fn settle(perch: &HtmlElement) {
    let Some(root) = document().document_element() else { return };
    let controls: Vec<Rectangle> =
        elements(CONTROLS).iter().map(rectangle_of).filter(|area| area.width > 1.0).collect();
    let place = free_perch(rectangle_of(perch), (root.client_width().into(), root.client_height().into()), &controls);
    // Off the screen he can still be heard.
    let (x, y) = place.map_or((-1000.0, 0.0), |place| (place.x, place.y));
    _ = HtmlElement::style(perch).set_property("translate", &format!("{}px {}px", x as i32, y as i32));
}

fn rectangle_of(element: &Element) -> Rectangle {
    let area = element.get_bounding_client_rect();
    Rectangle { x: area.x(), y: area.y(), width: area.width(), height: area.height() }
}
