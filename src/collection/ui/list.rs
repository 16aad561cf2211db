//! One page of the collection's entries.

use super::{
    open_collection::OpenCollection,
    query::ListQuery,
    selection::{SelectAll, SelectOne, SelectionBar},
    sheet::EntrySheet,
};
use crate::{
    cards::{
        text::{euros, local_name},
        ui::{CardName, CardPicture},
    },
    collection::{
        rules::{EntryId, EntryPage, Filter, ListedEntry},
        text::{self, binders::binder_name, whereabouts},
    },
    entries::{
        text::{next, page_of, pages as pages_label, previous, status_note},
        ui::printing_code,
    },
    ui::{icon::Icon, loaded::Empty},
};
use leptos::prelude::*;

#[component]
pub fn List(open: OpenCollection, query: ListQuery, page: EntryPage) -> impl IntoView {
    let has_pictures = query.has_pictures();
    let filters = active_filters(&query);
    let query = StoredValue::new(query);
    let page = RwSignal::new(page);
    open.writes.reload_after_writes(page, true, move || {
        ListQuery { page: page.read_untracked().page, ..query.get_value() }.load()
    });
    let is_empty = Memo::new(move |_| page.read().total == 0);
    let place = Memo::new(move |_| page.with(|page| (page.page, page.pages)));
    let pager = move || {
        let (page, pages) = place.get();
        (pages > 1).then(|| view! { <Pager query=query.get_value() page pages /> })
    };
    let chosen = RwSignal::new(None::<EntryId>);
    let ids = move || page.read().entries.iter().map(|listed| listed.entry.id).collect::<Vec<_>>();
    let row = move |id| view! { <Row open id page chosen has_pictures /> };
    let notice = |warning: String| {
        view! {
            <p class="notice">
                <Icon name="info" />
                {warning}
            </p>
        }
    };
    view! {
        {filters}
        <div class="collection-totals" hidden=is_empty>
            <SelectAll open />
            <p class="muted" role="status">
                {move || page.with(text::totals)}
            </p>
        </div>
        {move || page.read().warnings.iter().cloned().map(notice).collect_view()}
        {move || is_empty.get().then(|| nothing(query.read_value().filter()))}
        <ul class="entries" class:pictures=has_pictures hidden=is_empty>
            <For each=ids key=|id: &EntryId| *id children=row />
        </ul>
        {pager}
        <SelectionBar open filter=query.read_value().filter() page />
        <EntrySheet open page chosen />
    }
}

/// The menus are folded away, so what they narrow is shown here. A tap takes it off.
fn active_filters(query: &ListQuery) -> Option<AnyView> {
    let first = ListQuery { page: 1, ..query.clone() };
    let binder = query.binder.as_deref().map(|name| (binder_name(name), ListQuery { binder: None, ..first.clone() }));
    let kind = query.kind.map(|kind| (text::kind_name(kind), ListQuery { kind: None, ..first.clone() }));
    let link = |(name, without): (&str, ListQuery)| {
        view! {
            <a class="tag" href=without.href() aria-label=text::remove_filter(name)>
                <bdi>{name.to_owned()}</bdi>
                <Icon name="close" />
            </a>
        }
    };
    let links: Vec<_> = binder.into_iter().chain(kind).map(link).collect();
    (!links.is_empty()).then(|| view! { <div class="actions">{links}</div> }.into_any())
}

fn nothing(filter: Filter) -> impl IntoView {
    let (title, hint) = match filter.q.trim() {
        "" if filter.kind.is_none() && filter.binder.is_none() => (text::empty().to_owned(), text::empty_hint()),
        "" => (text::nothing_here().to_owned(), text::nothing_here_hint()),
        typed => (text::nothing_for(typed), text::nothing_hint()),
    };
    view! {
        <Empty icon="box" title>
            <p>{hint}</p>
        </Empty>
    }
}

/// Nothing once it has left the page.
pub fn entry_in(page: RwSignal<EntryPage>, id: EntryId) -> Option<ListedEntry> {
    page.read().entries.iter().find(|listed| listed.entry.id == id).cloned()
}

#[component]
fn Row(
    open: OpenCollection,
    id: EntryId,
    page: RwSignal<EntryPage>,
    chosen: RwSignal<Option<EntryId>>,
    has_pictures: bool,
) -> impl IntoView {
    let listed = Memo::new(move |_| entry_in(page, id));
    let name = untrack(|| listed.get()).map(|listed| {
        let card = listed.entry.copies.card;
        local_name(&card.name, &card.french_name).to_owned()
    });
    view! {
        <li class="entry">
            <SelectOne open id page name=name.unwrap_or_default() />
            <button type="button" aria-haspopup="dialog" on:click=move |_| chosen.set(Some(id))>
                {move || listed.get().map(|listed| line(listed, has_pictures))}
            </button>
        </li>
    }
}

fn line(ListedEntry { entry, look, supply }: ListedEntry, has_pictures: bool) -> AnyView {
    let copies = entry.copies;
    let card = &copies.card;
    let picture = look.filter(|_| has_pictures).map(|look| view! { <CardPicture face=look.face image=look.image /> });
    let details = format!("{} · {}", printing_code(&card.set, &card.number, None), text::details(&copies));
    let mut remarks = whereabouts::remarks(copies.kind, &supply);
    remarks.extend(status_note(card.standing).filter(|_| !card.standing.knows_card()).map(str::to_owned));
    view! {
        {picture}
        <b class="entry-count">{copies.quantity}</b>
        " "
        <span class="entry-name">
            <CardName name=card.name.clone() french_name=card.french_name.clone() />
        </span>
        " "
        <small class="entry-facts">
            <span class="entry-details">{details}</span>
            " "
            <bdi class="entry-binder">{text::annotations(&copies.annotations)}</bdi>
        </small>
        " "
        <em class="entry-remark">{remarks.join(" · ")}</em>
        " "
        <span class="price">{copies.kind.is_paper().then(|| euros(card.price))}</span>
    }
    .into_any()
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
