//! One page of the collection's entries.

use super::query::ListQuery;
use crate::{
    cards::text::{euros, local_name},
    collection::{
        api::{change_in_collection, remove_from_collection, undo_in_collection},
        rules::{Edit, Entry, EntryId, EntryPage},
        text,
    },
    entries::{
        rules::{Condition, Finish, Kind, Language},
        text::{finish_name, finish_of, next, page_of, pages as pages_label, previous, undo},
        ui::{EntryRow, PrintingChoice, PrintingDialog, RowEdit, RowRemark, Select, WriteQueue},
    },
    ui::{icon::Icon, loaded::Empty},
};
use leptos::prelude::*;

#[component]
pub fn List(query: ListQuery, page: EntryPage, writes: WriteQueue) -> impl IntoView {
    let query = StoredValue::new(query);
    let page = RwSignal::new(page);
    writes.reload_after_writes(page, true, move || {
        ListQuery { page: page.read_untracked().page, ..query.get_value() }.load()
    });
    let printing_choice = RwSignal::new(None::<PrintingChoice>);
    let is_empty = Memo::new(move |_| page.with(|page| page.total == 0));
    let nothing = move || {
        let ListQuery { q: typed, kind, .. } = query.get_value();
        let (title, hint) = match (typed.trim(), kind) {
            ("", None) => (text::empty().to_owned(), text::empty_hint()),
            ("", Some(kind)) => (text::nothing_for(text::kind_name(kind)), ""),
            (typed, _) => (text::nothing_for(typed), text::nothing_hint()),
        };
        is_empty.get().then(|| {
            view! {
                <Empty icon="box" title>
                    <p>{hint}</p>
                </Empty>
            }
        })
    };
    let place = Memo::new(move |_| page.with(|page| (page.page, page.pages)));
    let pager = move || {
        let (page, pages) = place.get();
        (pages > 1).then(|| view! { <Pager query=query.get_value() page pages /> })
    };
    let entries = move || page.read().entries.clone();
    let key = |entry: &Entry| entry.id;
    let row = move |listed: Entry| view! { <Row listed page printing_choice writes /> };
    let notice = |warning: String| {
        view! {
            <p class="notice">
                <Icon name="info" />
                {warning}
            </p>
        }
    };
    view! {
        <p class="muted" role="status" hidden=is_empty>
            {move || page.with(text::totals)}
        </p>
        {move || page.get().warnings.into_iter().map(notice).collect_view()}
        {nothing}
        <ul class="entries collection-entries" hidden=is_empty>
            <For each=entries key=key children=row />
        </ul>
        {pager}
        <PrintingDialog printing_choice />
    }
}

#[component]
fn Row(
    listed: Entry,
    page: RwSignal<EntryPage>,
    printing_choice: RwSignal<Option<PrintingChoice>>,
    writes: WriteQueue,
) -> impl IntoView {
    let id = listed.id;
    let name = local_name(&listed.copies.card.name, &listed.copies.card.french_name).to_owned();
    let copies = Memo::new(move |_| {
        page.with(|page| page.entries.iter().find(|entry| entry.id == id).unwrap_or(&listed).copies.clone())
    });
    let send = move |change: Edit| {
        let Edit { quantity, printing_id, condition, language, finish, kind } = change;
        writes.send(format!("{id} {change:?}"), move |key| {
            change_in_collection(key, id, quantity, printing_id, condition, language, finish, kind)
        });
    };
    let lent = Memo::new(move |_| {
        let own = copies.with(|copies| (copies.kind == Kind::Paper).then_some(copies.card.oracle_id))?;
        page.with(|page| page.lent.iter().find(|(card, _)| *card == own).map(|&(_, count)| count))
    });
    let removed_name = name.clone();
    let on_edit = Callback::new(move |edit: RowEdit| match edit {
        RowEdit::Quantity(amount) => send(Edit { quantity: Some(amount), ..Edit::default() }),
        RowEdit::Printing(printing) => send(Edit { printing_id: Some(printing), ..Edit::default() }),
        RowEdit::Remove => {
            let message = if lent.get_untracked().is_some() { text::removed_on_loan } else { text::removed };
            remove(id, message(&removed_name), writes);
        }
    });
    let condition = {
        let options = Condition::ALL.map(|each| (each, text::condition_name(each))).to_vec();
        let saved = Signal::derive(move || copies.read().condition);
        let on_choose = Callback::new(move |each: Condition| send(Edit { condition: Some(each), ..Edit::default() }));
        view! { <Select label=text::condition_of(&name) options saved on_choose writes /> }
    };
    let language = {
        let options = Language::ALL.map(|each| (each, text::language_name(each).to_owned())).to_vec();
        let saved = Signal::derive(move || copies.read().language);
        let on_choose = Callback::new(move |each: Language| send(Edit { language: Some(each), ..Edit::default() }));
        view! { <Select label=text::language_of(&name) options saved on_choose writes /> }
    };
    let finish = {
        let options = Finish::ALL.map(|each| (each, finish_name(each).to_owned())).to_vec();
        let saved = Signal::derive(move || copies.read().finish);
        let on_choose = Callback::new(move |each: Finish| send(Edit { finish: Some(each), ..Edit::default() }));
        view! { <Select label=finish_of(&name) options saved on_choose writes /> }
    };
    let kind = {
        let options = Kind::ALL.map(|each| (each, text::kind_name(each).to_owned())).to_vec();
        let saved = Signal::derive(move || copies.read().kind);
        let on_choose = Callback::new(move |each: Kind| send(Edit { kind: Some(each), ..Edit::default() }));
        view! { <Select label=text::kind_of(&name) options saved on_choose writes /> }
    };
    let card = Memo::new(move |_| copies.read().card.clone());
    let quantity = Memo::new(move |_| copies.read().quantity);
    let remark = Memo::new(move |_| {
        let noted = Some(text::annotations(&copies.read().annotations)).filter(|noted| !noted.is_empty());
        let parts = Vec::from_iter(lent.get().map(text::loans::lent_count).into_iter().chain(noted));
        (!parts.is_empty()).then(|| RowRemark { text: parts.join(" · "), is_fault: false })
    });
    let is_unfolded = RwSignal::new(false);
    let details = move || copies.with(text::details);
    let each = move || (quantity.get() > 1 && card.read().price.is_some()).then(text::each);
    view! {
        <li>
            <EntryRow card quantity remark on_edit printing_choice writes>
                <button
                    class="button entry-printing entry-unfold"
                    type="button"
                    aria-label=move || text::details_of(&name, &details())
                    aria-expanded=move || is_unfolded.get().to_string()
                    on:click=move |_| is_unfolded.update(|is_unfolded| *is_unfolded ^= true)
                >
                    {details}
                </button>
                <div class="entry-details">{condition} {language} {finish} {kind}</div>
                <span class="price entry-price">{move || euros(card.read().price)}<small>{each}</small></span>
            </EntryRow>
        </li>
    }
}

/// Removes the entry, and offers to bring it back.
fn remove(id: EntryId, message: String, writes: WriteQueue) {
    let toasts = writes.toasts;
    writes.send(id.to_string(), move |_| async move {
        if let Some(change) = remove_from_collection(id).await?.change_id {
            toasts.offer(message, undo(), move || writes.undo(move |_| undo_in_collection(change)));
        }
        Ok(())
    });
}

#[component]
fn Pager(query: ListQuery, page: u32, pages: u32) -> impl IntoView {
    let href_of = |page| ListQuery { page, ..query.clone() }.href();
    let back = (page > 1).then(|| href_of(page - 1)).map(|href| {
        view! {
            <a class="button pager-previous" href=href>
                <Icon name="arrow-left" />
                {previous()}
            </a>
        }
    });
    let forward = (page < pages).then(|| href_of(page + 1)).map(|href| {
        view! {
            <a class="button pager-next" href=href>
                {next()}
                <Icon name="arrow-right" />
            </a>
        }
    });
    view! {
        <nav class="pager" aria-label=pages_label()>
            {back}
            <span class="muted">{page_of(page, pages)}</span>
            {forward}
        </nav>
    }
}
