//! What can be done with a link, wherever it is shown.

use crate::{
    links::{api, rules::Link, text},
    ui::{icon::Icon, page::member, task::Task},
};
use leptos::prelude::*;

/// Through the shortener, which counts the click.
pub fn open_button(link: &Link, class: &'static str) -> AnyView {
    let href = format!("/l/{}", link.code);
    let label = text::open_named(&link.title);
    view! {
        <a class=class href=href target="_blank" rel="external noopener noreferrer nofollow" aria-label=label>
            {text::open()}
            <Icon name="external" />
        </a>
    }
    .into_any()
}

pub fn battle_button(link: &Link) -> AnyView {
    view! {
        <a class="button" href=format!("/battles?link={}", link.id)>
            <Icon name="swords" />
            {text::battle_on()}
        </a>
    }
    .into_any()
}

pub fn star(link: &Link) -> AnyView {
    if member().is_none() {
        return ().into_any();
    }
    let id = link.id;
    let label = text::favourite(&link.title);
    let is_on = RwSignal::new(link.is_favourite);
    let task = Task::new();
    let flip = move |_| {
        task.run(api::set_favourite_link(id, !is_on.get_untracked()), move |link| is_on.set(link.is_favourite))
    };
    view! {
        <button
            class="icon-button link-star"
            type="button"
            aria-label=label
            aria-pressed=move || is_on.get().to_string()
            on:click=flip
        >
            <Icon name="star" />
        </button>
    }
    .into_any()
}
