//! What all of the club's pages are made of. A `data-spot` is somewhere that an egg may hide.

use crate::{
    pages::{
        rules::{COMMENT_SPOT, ICONS, Item},
        text,
    },
    ui::icon::Icon,
};
use leptos::prelude::*;

pub fn prose(html: String) -> AnyView {
    (!html.is_empty()).then(|| view! { <div class="prose" inner_html=html></div> }).into_any()
}

pub fn comment(words: String) -> AnyView {
    let is_shown = !words.is_empty();
    is_shown.then(|| view! { <p class="club-comment">{spot(Some(COMMENT_SPOT.to_owned()), words)}</p> }).into_any()
}

/// A button, so that keys and fingers reach it too.
fn spot(name: Option<String>, words: String) -> AnyView {
    match name {
        Some(name) => view! {
            <button class="spot" type="button" data-spot=name>
                {words}
            </button>
        }
        .into_any(),
        None => words.into_any(),
    }
}

pub fn items(items: Vec<Item>) -> AnyView {
    let is_shown = !items.is_empty();
    is_shown.then(|| view! { <ol class="club-items">{items.into_iter().map(item).collect_view()}</ol> }).into_any()
}

fn item(Item { title, html, date, icon, link, spot: mut spot_name }: Item) -> AnyView {
    let icon = ICONS.into_iter().find(|name| Some(*name) == icon.as_deref());
    let emblem = icon.map(|name| {
        view! {
            <span class="emblem">
                <Icon name />
            </span>
        }
    });
    let date = date.map(|date| view! { <p class="club-date">{spot(spot_name.take(), date)}</p> });
    let label = text::visit_named(&title);
    let link = link.map(|href| {
        view! {
            <a class="arrow-link" href=href aria-label=label>
                {text::visit()}
                <Icon name="arrow-right" />
            </a>
        }
    });
    view! { <li>{emblem}{date}<h2>{spot(spot_name, title)}</h2>{prose(html)}{link}</li> }.into_any()
}
