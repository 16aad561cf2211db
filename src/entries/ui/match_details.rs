//! What a preview says of a file's lines.

use crate::{
    base::text::lang,
    entries::{
        rules::{LineRemark, MatchReport},
        text::import as text,
    },
};
use leptos::prelude::*;

const SHOWN_AT_ONCE: usize = 100;

#[component]
pub fn Figures(counts: Vec<(&'static str, u64)>) -> impl IntoView {
    let figure = |(name, count): (&'static str, u64)| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{lang().number(count)}</dd>
            </div>
        }
    };
    view! { <dl class="figures">{counts.into_iter().map(figure).collect_view()}</dl> }
}

#[component]
pub fn MatchDetails(matching: MatchReport) -> impl IntoView {
    let MatchReport { unmatched, guessed, guessed_count } = matching;
    let unmatched = (!unmatched.is_empty()).then(|| {
        view! {
            <details open>
                <summary>{text::unmatched(&text::lines(unmatched.len()))}</summary>
                <p class="muted">{text::unmatched_hint()}</p>
                <Remarks remarks=unmatched />
            </details>
        }
    });
    let guessed = (guessed_count > 0).then(|| {
        let count = guessed_count - guessed.len();
        view! {
            <details>
                <summary>{text::guessed(&text::lines(guessed_count))}</summary>
                <Remarks remarks=guessed />
                <MoreLines count />
            </details>
        }
    });
    (unmatched, guessed)
}

/// Counts the lines that a list leaves out, if any.
#[component]
pub fn MoreLines(count: usize) -> impl IntoView {
    (count > 0).then(|| view! { <p class="muted">{text::and_more(&text::lines(count))}</p> })
}

#[component]
fn Remarks(remarks: Vec<LineRemark>) -> impl IntoView {
    let total = remarks.len();
    let remarks = StoredValue::new(remarks);
    let shown = RwSignal::new(SHOWN_AT_ONCE);
    let places = move || 0..shown.get().min(total);
    let row = move |place: usize| {
        let remark = remarks.read_value()[place].clone();
        let suggestion = remark.suggestion.as_deref().map(text::did_you_mean);
        view! {
            <li>
                <RemarkText remark />
                <em>{suggestion}</em>
            </li>
        }
    };
    let is_all = move || shown.get() >= total;
    view! {
        <ul class="rows">
            <For each=places key=|place: &usize| *place children=row />
        </ul>
        <button class="button" type="button" hidden=is_all on:click=move |_| *shown.write() *= 3>
            {text::show_more()}
        </button>
    }
}

#[component]
pub fn RemarkText(remark: LineRemark) -> impl IntoView {
    let card = format!("{} × {}", remark.quantity, remark.text);
    let reason = format!("{} · {}", text::line_number(remark.line), remark.reason);
    view! {
        <div>
            <bdi>{card}</bdi>
            <small class="muted">{reason}</small>
        </div>
    }
}
