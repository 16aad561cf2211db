//! What a review leads to: another try, a challenge, a new game.

use super::playback::Playback;
use crate::{
    base::text::close,
    mines::{paths, rules::practice::Practice, text},
    ui::{dialog::Dialog, share::CopyLink},
};
use leptos::prelude::*;

#[component]
pub fn Actions(playback: Playback) -> impl IntoView {
    let review = playback.review.read_value();
    let board = Practice::of_same_board(&review.game)?;
    let outcome = review.game.outcome();
    let is_fair_time = outcome.is_won && !outcome.is_hinted && review.is_board_unseen;
    let challenge = paths::practice(&board.clone().into_challenge(is_fair_time.then_some(outcome.millis)));
    let same_board = paths::practice(&board);
    let from_here = move || {
        let review = playback.review.read_value();
        let position = playback.position.read();
        // A game that is over goes on from before its last move.
        let earlier = position.status().is_over().then(|| review.before(playback.shown() - 1));
        let position = earlier.as_ref().unwrap_or(&position);
        let steps = &review.game.log().steps;
        let next = steps.get(position.log().steps.len()).or(steps.last()).map(|step| step.at).unwrap_or_default();
        paths::practice(&Practice::of_position(position).unwrap_or_else(|| board.clone()).looking_at(next))
    };
    let is_sharing = RwSignal::new(false);
    Some(view! {
        <div class="mines-actions">
            <a class="pixel-button go" href=from_here on:click=move |_| playback.bookmark()>
                {text::try_from_here()}
            </a>
            <a class="pixel-button" href=same_board on:click=move |_| playback.bookmark()>
                {text::same_board()}
            </a>
            <button type="button" class="pixel-button" aria-haspopup="dialog" on:click=move |_| is_sharing.set(true)>
                {text::challenge_a_friend()}
            </button>
            <a class="pixel-button" href=paths::play(outcome.variant)>
                {text::new_game()}
            </a>
        </div>
        <Dialog is_open=is_sharing on_close=move || is_sharing.set(false) label=text::challenge_a_friend()>
            <h2>{text::challenge_a_friend()}</h2>
            <p class="pixel-prose">{text::challenge_help()}</p>
            <CopyLink path=challenge label=text::challenge_link() />
            <button type="button" class="pixel-button" on:click=move |_| is_sharing.set(false)>
                {close()}
            </button>
        </Dialog>
    })
}
