//! Every page but home. They differ only by their style.

use super::parts;
use crate::{
    pages::{
        api,
        rules::{Kind, Page},
        text,
    },
    ui::{loaded::Loaded, page::facts},
};
use leptos::prelude::*;
use leptos_meta::Title;

pub fn projects() -> AnyView {
    club_page(Kind::Projects)
}

pub fn journey() -> AnyView {
    club_page(Kind::Journey)
}

pub fn skills() -> AnyView {
    club_page(Kind::Skills)
}

pub fn legal() -> AnyView {
    club_page(Kind::Legal)
}

pub fn privacy() -> AnyView {
    club_page(Kind::Privacy)
}

fn club_page(kind: Kind) -> AnyView {
    let page = Resource::new(move || kind, api::load_page);
    view! { <Loaded from=page whole_page=true children=move |page| screen(kind, page) /> }.into_any()
}

fn screen(kind: Kind, Page { title, description, html, comment, items }: Page) -> AnyView {
    let tabs = facts().club_pages.clone().into_iter().filter(|page| !page.is_small_print).map(|page| {
        let current = (page.path == kind.path()).then_some("page");
        view! { <a href=page.path aria-current=current>{page.title}</a> }
    });
    let is_small_print = kind.is_small_print();
    let tabs = (!is_small_print)
        .then(|| view! { <nav class="club-tabs" aria-label=text::the_club()>{tabs.collect_view()}</nav> });
    view! {
        <Title text=title.clone() />
        <article class="club-page" data-page=kind.code()>
            <header class="club-head">
                {tabs}
                <h1>{title}</h1>
                <p class="club-tagline">{description}</p>
            </header>
            {parts::prose(html)}
            {parts::items(items)}
            {parts::comment(comment)}
        </article>
    }
    .into_any()
}
