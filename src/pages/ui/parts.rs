//! What all of the club's pages are made of. A `data-spot` is somewhere that an egg may hide.

use crate::{
    pages::{
        rules::{COMMENT_SPOT, ICONS, Item},
        text,
    },
    ui::icon::Icon,
};
use leptos::prelude::*;

pub fn prose(html: String) -> impl IntoView {
    (!html.is_empty()).then(|| view! { <div class="prose" inner_html=html></div> })
}

pub fn comment(words: String) -> impl IntoView {
    (!words.is_empty()).then(|| view! { <p class="club-comment">{spot(Some(COMMENT_SPOT.to_owned()), words)}</p> })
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

pub fn items(items: Vec<Item>) -> impl IntoView {
    (!items.is_empty()).then(|| view! { <ol class="club-items">{items.into_iter().map(item).collect_view()}</ol> })
}

fn item(Item { title, html, date, icon, link, spot: mut spot_name }: Item) -> impl IntoView {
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
    view! { <li>{emblem}{date}<h2>{spot(spot_name, title)}</h2>{prose(html)}{link}</li> }
}
