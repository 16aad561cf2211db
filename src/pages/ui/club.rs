//! Every page but home. They differ only by their style.

use super::parts;
use crate::{
    pages::{
        api,
        rules::{Page, PageKind},
        text,
    },
    ui::{loaded::Loaded, page::facts},
};
use leptos::prelude::*;
use leptos_meta::Title;

#[component]
pub fn ProjectsPage() -> impl IntoView {
    view! { <ClubPage kind=PageKind::Projects /> }
}

#[component]
pub fn JourneyPage() -> impl IntoView {
    view! { <ClubPage kind=PageKind::Journey /> }
}

#[component]
pub fn SkillsPage() -> impl IntoView {
    view! { <ClubPage kind=PageKind::Skills /> }
}

#[component]
pub fn LegalPage() -> impl IntoView {
    view! { <ClubPage kind=PageKind::Legal /> }
}

#[component]
pub fn PrivacyPage() -> impl IntoView {
    view! { <ClubPage kind=PageKind::Privacy /> }
}

#[component]
fn ClubPage(kind: PageKind) -> impl IntoView {
    let page = Resource::new(move || kind, api::load_page);
    view! { <Loaded from=page whole_page=true children=move |page| view! { <Article kind page /> } /> }
}

#[component]
fn Article(kind: PageKind, page: Page) -> impl IntoView {
    let tabs = facts().club_pages.clone().into_iter().filter(|page| !page.is_small_print).map(|page| {
        let current = (page.path == kind.path()).then_some("page");
        view! {
            <a href=page.path aria-current=current>
                {page.title}
            </a>
        }
    });
    let tabs = (!kind.is_small_print()).then(|| {
        view! {
            <nav class="club-tabs" aria-label=text::the_club()>
                {tabs.collect_view()}
            </nav>
        }
    });
    view! {
        <Title text=page.title.clone() />
        <div data-page=kind.code()>{article(kind, page, tabs.into_any())}</div>
    }
}

/// For the owner's editor, where no egg hides.
pub fn page_preview(kind: PageKind, mut page: Page) -> AnyView {
    page.items.iter_mut().for_each(|item| item.spot = None);
    if kind != PageKind::Home {
        return article(kind, page, ().into_any());
    }
    let heading = std::mem::replace(&mut page.title, facts().site_name.clone());
    page.description = facts().tagline.clone();
    view! {
        <div class="stack">
            {article(kind, page, ().into_any())} <h2>{heading}</h2> <p class="muted">{text::features_here()}</p>
        </div>
    }
    .into_any()
}

fn article(kind: PageKind, Page { title, description, html, comment, items }: Page, tabs: AnyView) -> AnyView {
    view! {
        <article class="club-page" data-look=kind.code()>
            <header class="club-head">{tabs} <h1>{title}</h1> <p class="club-tagline">{description}</p></header>
            {parts::prose(html)}
            {parts::items(items)}
            {parts::comment(comment)}
        </article>
    }
    .into_any()
}
