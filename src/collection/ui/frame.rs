//! What the collection's pages have at their top.

use crate::{
    collection::text::{self, binders, import, wishes},
    ui::{icon::Icon, invitation::Invitation, page::member},
};
use leptos::prelude::*;
use leptos_meta::Title;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Cards,
    Binders,
    Sets,
    Wishes,
}

/// For a member, `page` under the heading and the tabs. For a guest, an invitation.
pub fn frame(shown: Tab, page: fn() -> AnyView) -> AnyView {
    let tabs = [
        (Tab::Cards, "/collection", text::cards_tab()),
        (Tab::Binders, "/collection/binders", binders::binders()),
        (Tab::Sets, "/collection/sets", binders::sets()),
        (Tab::Wishes, "/collection/wishes", wishes::wishes()),
    ];
    let title = if shown == Tab::Cards { text::collection() } else { tabs[shown as usize].2 };
    let link = |(tab, href, name): (Tab, &'static str, &'static str)| {
        view! {
            <a href=href aria-current=(tab == shown).then_some("page")>
                {name}
            </a>
        }
    };
    let content = match member() {
        None => view! { <Invitation icon="box" title=text::invitation() pitch=text::pitch() /> }.into_any(),
        Some(_) => view! {
            <div class="stack collection">
                <header class="collection-head">
                    <h1>{text::my_collection()}</h1>
                    <a class="button" href="/collection/import">
                        <Icon name="upload" />
                        <span>{import::import()}</span>
                    </a>
                    <a class="button" href="/api/collection/export" rel="external" download>
                        <Icon name="download" />
                        <span>{import::export()}</span>
                    </a>
                </header>
                <nav class="page-tabs" aria-label=text::sections()>
                    {tabs.into_iter().map(link).collect_view()}
                </nav>
                {page()}
            </div>
        }
        .into_any(),
    };
    view! {
        <Title text=title />
        {content}
    }
    .into_any()
}
