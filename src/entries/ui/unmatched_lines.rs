//! The lines that matched no card, once they are stored: a page at a time, to search and to correct.

use super::{WriteQueue, match_details::RemarkText};
use crate::{
    base::ApiResult,
    entries::{
        rules::{LineRemark, UnmatchedLine, UnmatchedLineId, UnmatchedPage},
        text::{import as text, next, page_of, previous},
    },
    ui::{icon::Icon, page::scroll_into_view},
};
use leptos::{ev::SubmitEvent, html, prelude::*};

#[component]
pub fn UnmatchedLines<F: Future<Output = ApiResult<UnmatchedPage>> + 'static>(
    /// The first page, which comes with its deck or collection, and the count of all.
    first: Memo<(Vec<UnmatchedLine>, u32)>,
    /// Is given what is searched, and a page.
    load: impl Fn(String, u32) -> F + 'static,
    /// Is given the right name, or none to discard the line. Someone who may only look has no callback.
    on_correct: Option<Callback<(UnmatchedLineId, Option<String>)>>,
    writes: WriteQueue,
) -> impl IntoView {
    let count = move || first.read().1 as usize;
    let asked = RwSignal::new((String::new(), 1));
    let other_page = RwSignal::new(None::<UnmatchedPage>);
    writes.reload_after_writes(other_page, true, move || {
        let (typed, page) = asked.get();
        let request = (page > 1 || !typed.is_empty()).then(|| load(typed, page));
        async move {
            let Some(request) = request else { return Ok(None) };
            request.await.map(Some)
        }
    });
    let shown = Memo::new(move |_| {
        let pages = count().div_ceil(UnmatchedPage::SIZE) as u32;
        other_page.get().unwrap_or_else(|| UnmatchedPage { lines: first.get().0, page: 1, pages })
    });
    let row = move |UnmatchedLine { id, remark }: UnmatchedLine| {
        let form = on_correct.map(|on_correct| view! { <CorrectionForm id remark=remark.clone() on_correct /> });
        view! {
            <li>
                <RemarkText remark />
                {form}
            </li>
        }
    };
    let place = move || {
        shown.with(|shown| {
            if shown.lines.is_empty() { text::no_line_found().to_owned() } else { page_of(shown.page, shown.pages) }
        })
    };
    let field = NodeRef::<html::Input>::new();
    let turn = move |by: i32, class: &'static str, label: &'static str| {
        let target = move || {
            shown.with(|shown| shown.page.checked_add_signed(by).filter(|page| (1..=shown.pages).contains(page)))
        };
        let go = move |_| {
            if let (Some(page), Some(field)) = (target(), field.get_untracked()) {
                asked.write().1 = page;
                scroll_into_view(&field);
            }
        };
        view! {
            <button class=class type="button" aria-disabled=move || target().is_none().to_string() on:click=go>
                {label}
            </button>
        }
    };
    let is_short = move || count() <= UnmatchedPage::SIZE && asked.read().0.is_empty();
    view! {
        <details class="panel to-check unmatched-lines" hidden=move || count() == 0>
            <summary>
                <Icon name="alert" />
                {move || text::unmatched(&text::lines(count()))}
            </summary>
            <p class="muted">{text::unmatched_hint()}</p>
            <input
                type="search"
                autocomplete="off"
                aria-label=text::find_line()
                placeholder=text::find_line()
                hidden=is_short
                node_ref=field
                on:input=move |event| asked.set((event_target_value(&event), 1))
            />
            <ul class="rows">
                <For each=move || shown.get().lines key=|line: &UnmatchedLine| line.id children=row />
            </ul>
            <div class="pager" hidden=is_short>
                {turn(-1, "button pager-previous", previous())}
                <span class="muted" role="status">
                    {place}
                </span>
                {turn(1, "button pager-next", next())}
            </div>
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
