//! What the popup and the collection both show of an egg.

use crate::{
    eggs::{
        rules::{HARDEST, Prize, RewardType, TokenKind},
        text,
    },
    ui::icon::Icon,
};
use leptos::prelude::*;

#[component]
pub fn Reward(prize: Prize) -> impl IntoView {
    let Prize { reward_type, reward, highlighted, picture, .. } = prize;
    match reward_type {
        RewardType::Snippet => view! {
            <pre class="egg-reward egg-snippet">
                <code>{highlighted.into_iter().map(piece).collect_view()}</code>
            </pre>
        }
        .into_any(),
        // The caption describes it.
        RewardType::Image => view! {
            <figure class="egg-reward egg-picture">
                <img src=picture alt="" />
                <figcaption>{reward}</figcaption>
            </figure>
        }
        .into_any(),
        RewardType::Anecdote => view! { <p class="egg-reward egg-anecdote">{reward}</p> }.into_any(),
        RewardType::Badge => view! {
            <p class="egg-reward egg-badge">
                <Icon name="crown" />
                <span>{reward}</span>
            </p>
        }
        .into_any(),
    }
}

fn piece((kind, code): (TokenKind, String)) -> impl IntoView {
    let class = match kind {
        TokenKind::Plain => "plain",
        TokenKind::Comment => "comment",
        TokenKind::String => "string",
        TokenKind::Number => "number",
        TokenKind::Keyword => "keyword",
    };
    view! { <span class=class>{code}</span> }
}

#[component]
pub fn Stars(difficulty: u8) -> impl IntoView {
    let star = move |rank: u8| {
        let is_lit = rank <= difficulty;
        view! {
            <span class:lit=is_lit>
                <Icon name="star" />
            </span>
        }
    };
    view! {
        <span class="egg-stars" role="img" aria-label=text::difficulty_of(difficulty, HARDEST)>
            {(1..=HARDEST).map(star).collect_view()}
        </span>
    }
}
