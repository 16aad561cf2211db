//! What the popover shows under the search bar.

use super::{
    Popover,
    lines::{Line, groups},
    option_id,
};
use crate::{
    base::text::loading,
    cards::rules::query::is_syntax,
    search::{
        api::{QuickResults, quick_search},
        text,
        ui::search_href,
    },
    ui::{icon::Icon, latest_reply::LatestReply, loaded::Failed},
};
use leptos::prelude::*;

#[component]
pub(super) fn Panel(popover: Popover) -> impl IntoView {
    let results = LatestReply::<QuickResults>::new();
    Effect::new(move || results.ask(popover.query.get(), quick_search));
    let hint = |hint: String| view! { <p class="quick-hint">{hint}</p> }.into_any();
    let status = move || match results.get() {
        None if popover.query.read().trim().is_empty() => hint(text::start_typing().to_owned()),
        None => hint(loading().to_owned()),
        Some((_, Err(error))) => view! { <Failed error on_retry=move || popover.look_up() /> }.into_any(),
        Some((typed, Ok(results))) => match results.cards.len() + results.decks.len() + results.collection.len() {
            // Only names are looked up here.
            0 if is_syntax(&typed) => hint(text::enter_for_syntax().to_owned()),
            0 => {
                let why = if results.is_starter { text::only_starter() } else { text::nothing_hint() };
                hint(format!("{}. {why}", text::nothing_for(&typed)))
            }
            count => view! { <p class="visually-hidden">{text::results(count as u32)}</p> }.into_any(),
        },
    };
    let options = move || {
        let (typed, results) = results.get()?;
        let mut drawn = Vec::new();
        let mut count = 0_usize;
        for (title, lines) in groups(results.ok()?) {
            let choices: Vec<_> =
                lines.into_iter().zip(count..).map(|(line, place)| choice(popover, place, line)).collect();
            count += choices.len();
            let group = view! {
                <div role="group" aria-label=title>
                    <p class="kicker" aria-hidden="true">
                        {title}
                    </p>
                    {choices}
                </div>
            };
            drawn.push(group.into_any());
        }
        let content = view! {
            <span class="quick-all">
                <span class="wide-only">{text::see_all()}</span>
                <span class="narrow-only">{text::see_all_short()}</span>
                <Icon name="arrow-right" />
            </span>
        };
        drawn.push(choice(popover, count, Line { href: search_href(&typed), content: content.into_any() }));
        Some(drawn)
    };
    view! {
        <div role="status">{status}</div>
        <div id="quick-results" role="listbox" aria-label=text::search()>
            {options}
        </div>
    }
}

fn choice(popover: Popover, place: usize, Line { href, content }: Line) -> AnyView {
    view! {
        <a
            id=option_id(place)
            class="quick-option"
            role="option"
            tabindex="-1"
            href=href
            aria-selected=move || (popover.active.get() == Some(place)).to_string()
            on:click=move |_| popover.close_and_clear()
        >
            {content}
        </a>
    }
    .into_any()
}
