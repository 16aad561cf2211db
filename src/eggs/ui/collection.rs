//! `/eggs`: what the visitor has found, and silhouettes for the rest.

use super::{
    hunt::Hunt,
    reward::{Reward, Stars},
};
use crate::{
    base::text::back_home,
    eggs::{
        api,
        rules::{Entry, Prize},
        text,
    },
    ui::{
        icon::Icon,
        loaded::{Empty, Loaded},
        page::lazy_page,
    },
};
use leptos::prelude::*;
use leptos_meta::Title;

lazy_page!(EggsRoute => EggsPage);

#[component]
fn EggsPage() -> impl IntoView {
    let answers = expect_context::<Hunt>().answers;
    let eggs = Resource::new(move || answers.get(), |_| api::list_eggs());
    view! {
        <Title text=text::eggs() />
        <Loaded from=eggs whole_page=true children=collection />
    }
}

fn collection(eggs: Vec<Entry>) -> AnyView {
    let (found, total) = (eggs.iter().filter(|egg| egg.found).count(), eggs.len());
    let content = if eggs.is_empty() {
        view! {
            <Empty icon="egg" title=text::nothing_hidden()>
                <a class="button" href="/">{back_home()}</a>
            </Empty>
        }
        .into_any()
    } else {
        view! {
            <Tally found total />
            <ul class="egg-grid">{eggs.into_iter().map(card).collect_view()}</ul>
        }
        .into_any()
    };
    view! {
        <header class="page-head">
            <p class="kicker">{text::eggs()}</p>
            <h1>{text::collection()}</h1>
        </header>
        {content}
    }
    .into_any()
}

#[component]
fn Tally(found: usize, total: usize) -> impl IntoView {
    let is_complete = found == total;
    view! {
        <section class="panel egg-tally" class:complete=is_complete>
            {is_complete.then(|| view! { <span class="egg-medal"><Icon name="trophy" /></span> })}
            <div>
                <h2>{text::count(found, total)}</h2>
                <progress max=total.to_string() value=found.to_string() aria-label=text::progress()></progress>
                <p>{if is_complete { text::all_found() } else { text::hint() }}</p>
            </div>
        </section>
    }
    .into_any()
}

fn card(egg: Entry) -> AnyView {
    let difficulty = egg.difficulty;
    let Some(Prize { name, reward_type, reward }) = egg.prize else {
        return view! {
            <li class="egg-card mystery">
                <div class="egg-face">
                    <span class="egg-shell" aria-hidden="true">"?"</span>
                    <span class="egg-name">{text::still_hidden()}</span>
                    <Stars difficulty />
                </div>
            </li>
        }
        .into_any();
    };
    view! {
        <li class="egg-card">
            <details>
                <summary class="egg-face">
                    <span class="egg-shell"><Icon name="star" /></span>
                    <span class="egg-name">{name}</span>
                    <Stars difficulty />
                    <span class="egg-opener">{text::reward_type(reward_type)} <Icon name="plus" /></span>
                </summary>
                <Reward reward_type reward />
            </details>
        </li>
    }
    .into_any()
}
