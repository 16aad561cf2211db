use super::{
    pixel::{Emoji, figures},
    storage::ProgressStorage,
};
use crate::{
    mines::{
        rules::{Achievement, Outcome},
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
}

/// Not modal, and beside the board rather than over it: a player wants to see what went wrong.
#[component]
pub fn ResultDialog(result: GameResult, remark: Option<String>, children: Children) -> impl IntoView {
    let GameResult { outcome, best, is_record } = result;
    // On a short screen, its buttons would be below the fold.
    let node = NodeRef::<html::Section>::new();
    node.on_load(|node| request_animation_frame(move || node.parent_element().iter().for_each(scroll_into_view)));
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
            {outcome_figures(&outcome, best)}
            {remark.map(|remark| view! { <p class="mines-message">{remark}</p> })}
            <div class="mines-buttons">{children()}</div>
        </section>
    }
}

/// `best` is left out where there is none to beat.
pub fn outcome_figures(outcome: &Outcome, best: Option<u32>) -> impl IntoView + use<> {
    let Outcome { bbbv, bbbv_solved, millis, .. } = *outcome;
    let all = [
        (text::time(), Some(text::exact_time(millis))),
        (text::best(), best.map(text::exact_time)),
        ("3BV", Some(if outcome.is_won { bbbv.to_string() } else { format!("{bbbv_solved}/{bbbv}") })),
        ("3BV/s", Some(text::or_dash(outcome.pace().map(text::hundredths)))),
        (text::efficiency(), Some(text::percent(outcome.efficiency().into()))),
    ];
    figures("mines-figures", all.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect())
}
