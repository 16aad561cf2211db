use super::{
    pixel::{Emoji, figures},
    storage::ProgressStorage,
};
use crate::{
    mines::{
        paths,
        rules::{Achievement, Key, Outcome},
        text,
    },
    ui::{page::scroll_into_view, toast::Toasts},
};
use leptos::{html, prelude::*};

#[derive(Clone, PartialEq)]
pub struct GameResult {
    pub outcome: Outcome,
    best: Option<u32>,
    is_record: bool,
}

impl GameResult {
    /// Counts a finished game, and announces what it unlocks.
    pub fn record(outcome: Outcome, storage: ProgressStorage, toasts: Toasts) -> Self {
        let (before, after) = storage.count(&outcome);
        let is_new = |each: &Achievement| each.is_earned(&after) && !each.is_earned(&before);
        let names: Vec<_> = Achievement::ALL.into_iter().filter(is_new).map(|each| text::achievement(each).0).collect();
        if !names.is_empty() {
            toasts.succeed(text::achievement_earned(&names.join(", ")));
        }
        let best = after.best(outcome.variant);
        Self { is_record: best != before.best(outcome.variant), best, outcome }
    }

    pub fn of_practice(outcome: Outcome, storage: ProgressStorage) -> Self {
        Self {
            best: storage.with(|progress| progress.tally.best(outcome.variant)).flatten(),
            is_record: false,
            outcome,
        }
    }
}

/// Not modal, and beside the board rather than over it: a player wants to see what went wrong.
#[component]
pub fn ResultDialog(result: GameResult, remark: Option<String>, children: Children) -> impl IntoView {
    let GameResult { outcome, best, is_record } = result;
    // On a short screen, its buttons would be below the fold.
    let node = NodeRef::<html::Section>::new();
    node.on_load(|node| request_animation_frame(move || node.parent_element().iter().for_each(scroll_into_view)));
    let times = vec![
        (text::time().to_owned(), text::exact_time(outcome.millis)),
        (text::best_time().to_owned(), text::or_dash(best.map(text::exact_time))),
    ];
    let badge = is_record.then(|| {
        view! {
            <p class="mines-badge">
                <Emoji symbol="🏆" />
                " "
                {text::new_record()}
            </p>
        }
    });
    view! {
        <section
            node_ref=node
            class="mines-result"
            class:lost=!outcome.is_won
            data-keep-clear=""
            role="dialog"
            aria-labelledby="mines-result-title"
        >
            <header>
                <h2 id="mines-result-title">{if outcome.is_won { text::won() } else { text::lost() }}</h2>
                {badge}
            </header>
            {figures("mines-figures", [times, speed_figures(&outcome)].concat())}
            {remark.map(|remark| view! { <p class="mines-message">{remark}</p> })}
            <div class="mines-buttons">{children()}</div>
        </section>
    }
}

/// The buttons of a game that can be played again.
#[component]
pub fn NextSteps(game: Key, again: &'static str, restart: Callback<()>) -> impl IntoView {
    view! {
        <button type="button" class="pixel-button go" on:click=move |_| restart.run(())>
            {again}
        </button>
        <a class="pixel-button" href=paths::review(&game)>
            {text::review()}
        </a>
        <a class="pixel-button" href=paths::HOME>
            {text::menu()}
        </a>
    }
}

pub fn speed_figures(outcome: &Outcome) -> Vec<(String, String)> {
    let Outcome { bbbv, bbbv_solved, .. } = *outcome;
    let all = [
        ("3BV", if outcome.is_won { bbbv.to_string() } else { format!("{bbbv_solved}/{bbbv}") }),
        ("3BV/s", text::or_dash(outcome.pace().map(text::hundredths))),
        (text::efficiency(), text::percent(outcome.efficiency().into())),
    ];
    all.map(|(name, value)| (name.to_owned(), value)).into()
}
