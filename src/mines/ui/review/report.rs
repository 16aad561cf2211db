//! The moves worth a look, by kind. Each is a button that goes there.

use super::playback::Playback;
use crate::{
    mines::{
        rules::review::Verdict,
        text,
        ui::{pixel::figures, result::speed_figures},
    },
    ui::page::elements,
};
use leptos::prelude::*;

const MOVES_LISTED: usize = 30;

#[component]
pub fn Report(playback: Playback) -> impl IntoView {
    let review = playback.review.read_value();
    let of_kind = |name: &str, is_listed: fn(Verdict) -> bool| {
        let moves: Vec<_> =
            review.moves().filter(|&(_, verdict)| is_listed(verdict)).map(|(number, _)| number).collect();
        let listed =
            moves.iter().take(MOVES_LISTED).map(|&number| (number, text::move_number(review.shown_number(number))));
        group(playback, format!("{name} ({})", moves.len()), listed.collect())
    };
    let pause =
        |number| (number, text::pause_at(&text::seconds(review.pause_before(number)), review.shown_number(number)));
    let outcome = review.game.outcome_since(review.first_move);
    let time = (text::time().to_owned(), text::exact_time(outcome.millis));
    view! {
        {figures("mines-figures", [vec![time], speed_figures(&outcome)].concat())}
        {of_kind(text::needless_guesses(), |verdict| matches!(verdict, Verdict::Needless(_)))}
        {of_kind(text::forced_guesses(), |verdict| matches!(verdict, Verdict::Forced(_)))}
        {of_kind(text::wrong_flags(), |verdict| verdict == Verdict::WrongFlag)}
        {of_kind(text::wasted_clicks(), |verdict| verdict == Verdict::Wasted)}
        {group(playback, text::longest_pauses().to_owned(), review.longest_pauses().into_iter().map(pause).collect())}
    }
}

fn group(playback: Playback, heading: String, moves: Vec<(usize, String)>) -> Option<AnyView> {
    let button = move |(number, label): (usize, String)| {
        let go = move |_| {
            playback.go_to(number);
            // The list is below the fold, and the board above it.
            window().scroll_to_with_x_and_y(0.0, 0.0);
            elements(".mines-controls").iter().for_each(|controls| controls.set_scroll_top(0));
        };
        let is_shown = move || (playback.shown() == number).then_some("step");
        view! {
            <button type="button" class="pixel-button" aria-current=is_shown on:click=go>
                {label}
            </button>
        }
    };
    (!moves.is_empty()).then(|| {
        view! {
            <section class="mines-moves" aria-label=heading.clone()>
                <h3>{heading.clone()}</h3>
                {moves.into_iter().map(button).collect_view()}
            </section>
        }
        .into_any()
    })
}
