//! What a preview says of a file's lines, and the unmatched ones once they are stored.

use crate::{
    base::text::lang,
    entries::{
        rules::{LineRemark, MatchReport, UnmatchedLine, UnmatchedLineId},
        text::import as text,
    },
    ui::icon::Icon,
};
use leptos::{ev::SubmitEvent, html, prelude::*};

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
fn RemarkText(remark: LineRemark) -> impl IntoView {
    let card = format!("{} × {}", remark.quantity, remark.text);
    let reason = format!("{} · {}", text::line_number(remark.line), remark.reason);
    view! {
        <div>
            <bdi>{card}</bdi>
            <small class="muted">{reason}</small>
        </div>
    }
}

#[component]
pub fn UnmatchedLines(
    #[prop(into)] lines: Signal<Vec<UnmatchedLine>>,
    #[prop(into)] count: Signal<u32>,
    /// Is given the right name, or none to discard the line. Someone who may only look has no callback.
    on_correct: Option<Callback<(UnmatchedLineId, Option<String>)>>,
) -> impl IntoView {
    let row = move |UnmatchedLine { id, remark }: UnmatchedLine| {
        let form = on_correct.map(|on_correct| view! { <CorrectionForm id remark=remark.clone() on_correct /> });
        view! {
            <li>
                <RemarkText remark />
                {form}
            </li>
        }
    };
    let more = move || {
        let count = (count.get() as usize).saturating_sub(lines.read().len());
        view! { <MoreLines count /> }
    };
    view! {
        <details class="panel unmatched-lines" hidden=move || count.get() == 0>
            <summary>
                <Icon name="alert" />
                {move || text::unmatched(&text::lines(count.get() as usize))}
            </summary>
            <p class="muted">{text::unmatched_hint()}</p>
            <ul class="rows">
                <For each=move || lines.get() key=|line: &UnmatchedLine| line.id children=row />
            </ul>
            {more}
        </details>
    }
}

#[component]
fn CorrectionForm(
    id: UnmatchedLineId,
    remark: LineRemark,
    on_correct: Callback<(UnmatchedLineId, Option<String>)>,
) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let discard = text::discard(&remark.text);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(field) = field.get_untracked() {
            on_correct.run((id, Some(field.value())));
        }
    };
    view! {
        <form on:submit=submit>
            <input
                required
                autocomplete="off"
                aria-label=text::right_name(&remark.text)
                placeholder=text::name_placeholder()
                value=remark.suggestion
                node_ref=field
            />
            <button class="button">{text::correct()}</button>
            <button class="icon-button" type="button" aria-label=discard on:click=move |_| on_correct.run((id, None))>
                <Icon name="trash" />
            </button>
        </form>
    }
}
