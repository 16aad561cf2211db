//! The list of the club's pages, and the editor of one.

use super::{
    draft::{Binding, Draft},
    editor::{bilingual, checkbox, link_field, list},
    frame::{Tab, for_owner},
};
use crate::{
    admin::{
        api,
        rules::{EditedPage, ItemDraft, Part},
        text,
    },
    base::{Lang, text::lang},
    pages::{
        rules::{Page, PageKind},
        ui::page_preview,
    },
    ui::{
        dialog::{Confirm, DialogHead, dialog_for},
        icon::Icon,
        loaded::{Loaded, in_browser},
        page::use_query_of,
    },
};
use leptos::prelude::*;

const PATH: &str = "/admin/pages";

#[derive(Clone, PartialEq, serde::Deserialize)]
struct PageQuery {
    page: PageKind,
}

#[component]
pub fn PagesPage() -> impl IntoView {
    for_owner(Tab::Pages, || {
        let pages = Resource::new(|| (), |()| api::list_pages());
        let query = use_query_of::<PageQuery>(PATH);
        let content = move |pages: Vec<EditedPage>| {
            move || match query.get().and_then(|query| pages.iter().find(|page| page.kind == query.page).cloned()) {
                Some(page) => in_browser(move || editor(page.clone())),
                None => menu(&pages),
            }
        };
        view! { <Loaded from=pages children=content /> }.into_any()
    })
}

fn name_of(page: &EditedPage) -> String {
    if page.kind == PageKind::Home { text::home_page() } else { page.draft.title.get(lang()) }.to_owned()
}

fn menu(pages: &[EditedPage]) -> AnyView {
    let row = |href: String, name: String, details: &'static str, is_hidden: bool| {
        view! {
            <li>
                <Icon name="edit" />
                <div>
                    <a href=href>
                        <bdi>{name}</bdi>
                    </a>
                    <small class="muted">{details}</small>
                </div>
                {is_hidden.then(|| view! { <span class="badge">{text::hidden()}</span> })}
            </li>
        }
    };
    let page = |page: &EditedPage| {
        row(format!("{PATH}?page={}", page.kind.code()), name_of(page), page.kind.path(), page.draft.is_hidden)
    };
    view! {
        <ul class="panel rows" aria-label=text::pages()>
            {pages.iter().map(page).collect_view()}
            {row(
                "/admin/announcements".to_owned(),
                text::announcements().to_owned(),
                text::in_the_minesweeper(),
                false,
            )}
        </ul>
    }
    .into_any()
}

fn editor(saved: EditedPage) -> AnyView {
    let name = name_of(&saved);
    let EditedPage { kind, draft, locks, is_edited } = saved;
    let draft = Draft::open(kind.code(), draft);
    let page = draft.typed;
    let preview = RwSignal::new(None);
    let show = move |_| draft.send(api::preview_page(kind, page.value.get()), move |pages| preview.set(Some(pages)));
    let save = move |_| draft.save(Tab::Pages, api::save_page(kind, Some(page.value.get()), draft.seen()));
    let restore = is_edited.then(|| {
        let restore = move || draft.save(Tab::Pages, api::save_page(kind, None, draft.seen()));
        view! {
            <Confirm
                label=text::restore_page()
                question=text::restore_question()
                warning=text::restore_warning().to_owned()
                on_confirm=restore
            />
        }
    });
    let is_home = kind == PageKind::Home;
    let title = if is_home { text::home_title() } else { text::title() };
    let description = if is_home { text::home_description() } else { text::description() };
    view! {
        <section class="panel stack">
            <h2>
                <bdi>{name}</bdi>
            </h2>
            <p class="muted">{text::languages_hint()} " " {text::markdown_hint()}</p>
            {(!is_home).then(|| checkbox(text::hide_page(), page.part(|page| &mut page.is_hidden), locks.shown))}
            {bilingual(title, Part::Title, page.part(|page| &mut page.title), locks.title)}
            {bilingual(description, Part::Description, page.part(|page| &mut page.description), locks.description)}
            {bilingual(text::text(), Part::PageText, page.part(|page| &mut page.text), locks.text)}
            <h3>{text::items()}</h3>
            {list(page.part(|page| &mut page.items), text::add_item(), locks.items, |item| &item.title, item_fields)}
            {bilingual(text::comment(), Part::Comment, page.part(|page| &mut page.comment), locks.comment)}
            {draft.status()}
            <div class="actions">
                <button class="button primary" type="button" on:click=save>
                    {text::save()}
                </button>
                <button class="button" type="button" on:click=show>
                    <Icon name="eye" />
                    {text::preview()}
                </button>
                {restore}
            </div>
            {dialog_for(preview, text::preview(), "wide-dialog", move |pages| preview_sheet(kind, pages, preview))}
        </section>
    }
    .into_any()
}

fn item_fields(item: Binding<ItemDraft>) -> AnyView {
    view! {
        {bilingual(text::item_title(), Part::Title, item.part(|item| &mut item.title), false)}
        {bilingual(text::item_text(), Part::ItemText, item.part(|item| &mut item.text), false)}
        {bilingual(text::date(), Part::Date, item.part(|item| &mut item.date), false)}
        {link_field(item.part(|item| &mut item.link))}
        <small class="muted" hidden=move || item.value.read().spot.is_none()>
            {text::egg_spot()}
        </small>
    }
    .into_any()
}

fn preview_sheet(kind: PageKind, [english, french]: [Page; 2], preview: RwSignal<Option<[Page; 2]>>) -> AnyView {
    let shown = RwSignal::new(lang());
    let button = move |language: Lang| {
        view! {
            <button
                type="button"
                aria-pressed=move || (shown.get() == language).to_string()
                on:click=move |_| shown.set(language)
            >
                {language.name()}
            </button>
        }
    };
    view! {
        <DialogHead title=text::preview() on_close=move || preview.set(None) />
        <div class="stack">
            <div class="segments">{Lang::ALL.map(button)}</div>
            <div lang=move || {
                shown.get().code()
            }>{move || page_preview(kind, shown.get().pick(&english, &french).clone())}</div>
        </div>
    }
    .into_any()
}
