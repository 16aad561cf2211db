//! What a preview says of a file's lines, and the unmatched ones once they are kept. Decks use both.

use crate::{
    base::text::lang,
    collection::{
        rules::import::{Findings, Remark, Stray, StrayId},
        text::import as text,
    },
    ui::icon::Icon,
};
use leptos::{ev::SubmitEvent, html, prelude::*};

const SHOWN_AT_ONCE: usize = 100;

pub fn figures(figures: Vec<(&'static str, u64)>) -> AnyView {
    let figure =
        |(name, count): (&'static str, u64)| view! { <div><dt>{name}</dt><dd>{lang().number(count)}</dd></div> };
    view! { <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl> }.into_any()
}

pub fn findings(Findings { unmatched, guessed, guessed_count }: Findings) -> AnyView {
    let unmatched = (!unmatched.is_empty()).then(|| {
        let title = text::unmatched(&text::lines(unmatched.len()));
        view! { <details open><summary>{title}</summary><p class="muted">{text::unmatched_hint()}</p>{remarks(unmatched)}</details> }
    });
    let guessed = (guessed_count > 0).then(|| {
        let title = text::guessed(&text::lines(guessed_count));
        let rest = rest(guessed_count - guessed.len());
        view! { <details><summary>{title}</summary>{remarks(guessed)}{rest}</details> }
    });
    (unmatched, guessed).into_any()
}

pub fn rest(lines: usize) -> AnyView {
    (lines > 0).then(|| view! { <p class="muted">{text::and_more(&text::lines(lines))}</p> }).into_any()
}

fn remarks(remarks: Vec<Remark>) -> AnyView {
    let total = remarks.len();
    let remarks = StoredValue::new(remarks);
    let shown = RwSignal::new(SHOWN_AT_ONCE);
    let row = move |place: usize| {
        let remark = remarks.read_value()[place].clone();
        let suggestion = remark.suggestion.as_deref().map(text::did_you_mean);
        view! { <li>{described(remark)}<em>{suggestion}</em></li> }
    };
    let is_all = move || shown.get() >= total;
    view! {
        <ul class="rows"><For each=move || 0..shown.get().min(total) key=|place| *place children=row /></ul>
        <button class="button" type="button" hidden=is_all on:click=move |_| *shown.write() *= 3>{text::show_more()}</button>
    }
    .into_any()
}

fn described(Remark { line, quantity, text: words, reason, .. }: Remark) -> AnyView {
    let words = format!("{quantity} × {words}");
    let reason = format!("{} · {reason}", text::line_number(line));
    view! { <div><bdi>{words}</bdi><small class="muted">{reason}</small></div> }.into_any()
}

/// `on_settle` is given the right name, or none to discard the line. It is none for someone who may only look.
#[component]
pub fn Strays(
    #[prop(into)] strays: Signal<Vec<Stray>>,
    #[prop(into)] count: Signal<u32>,
    on_settle: Option<Callback<(StrayId, Option<String>)>>,
) -> impl IntoView {
    let row = move |Stray { id, remark }: Stray| {
        let form = on_settle.map(|on_settle| correction(id, &remark, on_settle));
        view! { <li>{described(remark)}{form}</li> }
    };
    view! {
        <details class="panel strays" hidden=move || count.get() == 0>
            <summary><Icon name="alert" />{move || text::unmatched(&text::lines(count.get() as usize))}</summary>
            <p class="muted">{text::unmatched_hint()}</p>
            <ul class="rows"><For each=move || strays.get() key=|stray| stray.id children=row /></ul>
            {move || rest((count.get() as usize).saturating_sub(strays.read().len()))}
        </details>
    }
    .into_any()
}

fn correction(id: StrayId, remark: &Remark, on_settle: Callback<(StrayId, Option<String>)>) -> AnyView {
    let field = NodeRef::<html::Input>::new();
    let suggestion = remark.suggestion.clone();
    let label = text::right_name(&remark.text);
    let discard = text::discard(&remark.text);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        field.get_untracked().inspect(|field| on_settle.run((id, Some(field.value()))));
    };
    view! {
        <form on:submit=submit>
            <input required autocomplete="off" aria-label=label placeholder=text::name_placeholder() value=suggestion node_ref=field />
            <button class="button">{text::correct()}</button>
            <button class="icon-button" type="button" aria-label=discard on:click=move |_| on_settle.run((id, None))><Icon name="trash" /></button>
        </form>
    }
    .into_any()
}
