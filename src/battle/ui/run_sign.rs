use crate::battle::{rules::RunStatus, text};
use leptos::prelude::*;

/// Marks a racer who is out, where there is no room for words.
pub fn run_sign(run: RunStatus) -> Option<AnyView> {
    let sign = match run {
        RunStatus::Exploded => "💥 ",
        RunStatus::GaveUp => "🏳\u{fe0f} ",
        _ => return None,
    };
    Some(
        view! {
            <span role="img" aria-label=text::run_name(run)>
                {sign}
            </span>
        }
        .into_any(),
    )
}
