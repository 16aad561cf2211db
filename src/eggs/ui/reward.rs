//! What the popup and the collection both show of an egg.

use crate::{
    eggs::{
        rules::{HARDEST, RewardType},
        text,
    },
    ui::icon::Icon,
};
use leptos::prelude::*;

#[component]
pub fn Reward(reward_type: RewardType, reward: String) -> impl IntoView {
    match reward_type {
        RewardType::Snippet => view! { <pre class="egg-reward egg-snippet"><code>{reward}</code></pre> }.into_any(),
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

#[component]
pub fn Stars(difficulty: u8) -> impl IntoView {
    let star = move |rank: u8| {
        let is_lit = rank <= difficulty;
        view! { <span class:lit=is_lit><Icon name="star" /></span> }
    };
    view! {
        <span class="egg-stars" role="img" aria-label=text::difficulty_of(difficulty, HARDEST)>
            {(1..=HARDEST).map(star).collect_view()}
        </span>
    }
}
