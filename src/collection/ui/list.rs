//! One page of the collection's entries.

use super::{EntryRow, PrintingDialog, Reprinting, RowEdit, Select, Writes, page::collection_href};
use crate::{
    cards::ui::local_name,
    collection::{
        api::{change_in_collection, list_collection, remove_from_collection},
        rules::{Change, CollectionPage, Condition, Entry, Finish, Language},
        text,
    },
    ui::{icon::Icon, loaded::Empty},
};
use leptos::prelude::*;

#[component]
pub fn List(typed: String, page: CollectionPage, writes: Writes) -> impl IntoView {
    let (typed, page) = (StoredValue::new(typed), RwSignal::new(page));
    writes.keep_fresh(page, true, move || {
        list_collection(typed.get_value(), Some(page.with_untracked(|page| page.page)))
    });
    let reprinting = RwSignal::new(None::<Reprinting>);
    let is_empty = Memo::new(move |_| page.with(|page| page.total == 0));
    let nothing = move || {
        let typed = typed.get_value();
        let (title, hint) = match typed.trim() {
            "" => (text::empty().to_owned(), text::empty_hint()),
            typed => (text::nothing_for(typed), text::nothing_hint()),
        };
        is_empty.get().then(|| view! { <Empty icon="box" title><p>{hint}</p></Empty> })
    };
    let place = Memo::new(move |_| page.with(|page| (page.page, page.pages)));
    let pager = move || {
        let (page, pages) = place.get();
        (pages > 1).then(|| view! { <Pager typed=typed.get_value() page pages /> })
    };
    let entries = move || page.with(|page| page.entries.clone());
    let key = |entry: &Entry| entry.id;
    let row = move |listed: Entry| view! { <Row listed page reprinting writes /> };
    view! {
        <p class="muted" role="status" hidden=move || is_empty.get()>{move || page.with(|page| text::cards(page.quantity))}</p>
        {nothing}
        <ul class="entries collection-entries" hidden=move || is_empty.get()><For each=entries key=key children=row /></ul>
        {pager}
        <PrintingDialog reprinting />
    }
    .into_any()
}

#[component]
fn Row(
    listed: Entry,
    page: RwSignal<CollectionPage>,
    reprinting: RwSignal<Option<Reprinting>>,
    writes: Writes,
) -> impl IntoView {
    let id = listed.id;
    let name = local_name(&listed.copies.card.name, &listed.copies.card.french_name).to_owned();
    let copies = Memo::new(move |_| {
        page.with(|page| page.entries.iter().find(|entry| entry.id == id).unwrap_or(&listed).copies.clone())
    });
    let send = move |change: Change| {
        let Change { quantity, printing_id, condition, language, finish } = change;
        writes.send(format!("{id} {change:?}"), move |key| {
            change_in_collection(key, id, quantity, printing_id, condition, language, finish)
        });
    };
    let on_edit = Callback::new(move |edit: RowEdit| match edit {
        RowEdit::Quantity(amount) => send(Change { quantity: Some(amount), ..Change::default() }),
        RowEdit::Printing(printing) => send(Change { printing_id: Some(printing), ..Change::default() }),
        RowEdit::Remove => writes.send(id.to_string(), move |_| remove_from_collection(id)),
    });
    let condition = {
        let options = Condition::ALL.map(|each| (each, text::condition_name(each))).to_vec();
        let saved = Signal::derive(move || copies.with(|copies| copies.condition));
        let on_choose =
            Callback::new(move |each: Condition| send(Change { condition: Some(each), ..Change::default() }));
        view! { <Select label=text::condition_of(&name) options saved on_choose writes /> }.into_any()
    };
    let language = {
        let options = Language::ALL.map(|each| (each, text::language_name(each).to_owned())).to_vec();
        let saved = Signal::derive(move || copies.with(|copies| copies.language));
        let on_choose = Callback::new(move |each: Language| send(Change { language: Some(each), ..Change::default() }));
        view! { <Select label=text::language_of(&name) options saved on_choose writes /> }.into_any()
    };
    let finish = {
        let options = Finish::ALL.map(|each| (each, text::finish_name(each).to_owned())).to_vec();
        let saved = Signal::derive(move || copies.with(|copies| copies.finish));
        let on_choose = Callback::new(move |each: Finish| send(Change { finish: Some(each), ..Change::default() }));
        view! { <Select label=text::finish_of(&name) options saved on_choose writes /> }.into_any()
    };
    let card = Memo::new(move |_| copies.with(|copies| copies.card.clone()));
    let quantity = Memo::new(move |_| copies.with(|copies| copies.quantity));
    view! {
        <li>
            <EntryRow card quantity on_edit reprinting writes>
                <div class="entry-details">{condition} {language} {finish}</div>
            </EntryRow>
        </li>
    }
    .into_any()
}

#[component]
fn Pager(typed: String, page: u32, pages: u32) -> impl IntoView {
    let previous = (page > 1).then(|| collection_href(&typed, page - 1)).map(|href| {
        view! { <a class="button pager-previous" href=href><Icon name="arrow-left" />{text::previous()}</a> }
    });
    let next = (page < pages).then(|| collection_href(&typed, page + 1)).map(|href| {
        view! { <a class="button pager-next" href=href>{text::next()}<Icon name="arrow-right" /></a> }
    });
    view! {
        <nav class="pager" aria-label=text::pages()>
            {previous}
            <span class="muted">{text::page_of(page, pages)}</span>
            {next}
        </nav>
    }
    .into_any()
}
