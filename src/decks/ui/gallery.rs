//! The page at `/decks`.

use super::{color_symbols, invitation, shortages::shortages, verdict_label};
use crate::{
    cards::{text::local_name, ui::CardPicture},
    collection::api::list_shortages,
    decks::{
        api::{load_gallery, page_of},
        rules::{DeckTile, Gallery},
        text,
    },
    entries::text::{self as shared, cards},
    ui::{
        icon::Icon,
        loaded::{Empty, Loaded},
        page::{member, use_query},
    },
};
use leptos::prelude::*;
use leptos_meta::Title;

/// The page of each of the two lists.
#[derive(Clone, Copy, Default, PartialEq, serde::Deserialize)]
struct Pages {
    page: Option<u32>,
    friends_page: Option<u32>,
}

#[component]
pub fn DecksPage() -> impl IntoView {
    if member().is_none() {
        return invitation();
    }
    let pages = use_query::<Pages>();
    let own = Resource::new(
        move || pages.get().page,
        |page| async move { Ok((list_shortages().await?, load_gallery(false, page).await?)) },
    );
    let shared = Resource::new(move || pages.get().friends_page, |page| load_gallery(true, page));
    let address = |page: Option<u32>, friends_page: Option<u32>| {
        format!("/decks?page={}&friends_page={}", page.unwrap_or(1), friends_page.unwrap_or(1))
    };
    let own_decks = move |(short, gallery)| {
        (shortages(short), own_decks(gallery, &|page| address(Some(page), pages.get_untracked().friends_page)))
    };
    let shared_decks = move |gallery| shared_decks(gallery, &|page| address(pages.get_untracked().page, Some(page)));
    view! {
        <Title text=text::decks() />
        <div class="stack">
            <header class="list-head">
                <h1>{text::my_decks()}</h1>
                <div class="actions gallery-actions">
                    <a class="button" href="/decks/import">
                        {text::import()}
                    </a>
                    <a class="button primary" href="/decks/new">
                        <Icon name="plus" />
                        {text::new_deck()}
                    </a>
                </div>
            </header>
            <Loaded from=own children=own_decks />
            <Loaded from=shared children=shared_decks />
        </div>
    }
    .into_any()
}

/// Gives the address of another page of the same list.
type PageAddress<'a> = &'a dyn Fn(u32) -> String;

fn own_decks(gallery: Gallery, address: PageAddress) -> AnyView {
    if gallery.decks.is_empty() {
        return view! {
            <Empty icon="deck" title=text::no_decks()>
                <p>{text::no_decks_hint()}</p>
            </Empty>
        }
        .into_any();
    }
    grid(gallery, address)
}

fn shared_decks(gallery: Gallery, address: PageAddress) -> impl IntoView + use<> {
    (!gallery.decks.is_empty()).then(|| {
        view! {
            <h2>{text::shared_decks()}</h2>
            {grid(gallery, address)}
        }
    })
}

fn grid(Gallery { decks, page, pages }: Gallery, address: PageAddress) -> AnyView {
    let link = |class: &'static str, label: &'static str, target: u32| {
        view! {
            <a class=class href=address(target) hidden=!(1..=pages).contains(&target)>
                {label}
            </a>
        }
    };
    view! {
        <ul class="deck-grid">{decks.into_iter().map(tile).collect_view()}</ul>
        <div class="pager" hidden=pages == 1>
            {link("button pager-previous", shared::previous(), page - 1)}
            <span class="muted">{shared::page_of(page, pages)}</span>
            {link("button pager-next", shared::next(), page + 1)}
        </div>
    }
    .into_any()
}

fn tile(DeckTile { summary, owner, cover, verdict, owned, needed }: DeckTile) -> impl IntoView {
    let cover_name = cover.as_ref().map(|cover| local_name(&cover.face.name, &cover.face.french_name).to_owned());
    let byline: Vec<String> = cover_name.into_iter().chain(owner.as_deref().map(text::by)).collect();
    let picture = match cover {
        Some(cover) => view! { <CardPicture face=cover.face image=cover.image /> }.into_any(),
        None => view! { <Icon name="deck" /> }.into_any(),
    };
    let ownership = (needed > 0).then(|| {
        view! {
            <small class="muted">{text::owned_summary(owned, needed)}</small>
            <progress max=needed value=owned aria-hidden="true"></progress>
        }
    });
    view! {
        <li>
            <a class="panel deck-tile" href=page_of(summary.id)>
                {picture}
                <div>
                    <h2>
                        <bdi>{summary.name}</bdi>
                    </h2>
                    <p class="deck-facts">
                        <span class="badge">{text::format_of(&summary.format)}</span>
                        <span class="muted">{cards(summary.cards.into())}</span>
                        {color_symbols(&summary.colors)}
                        {summary.is_built.then(|| view! { <span class="badge">{text::borrowing::built()}</span> })}
                    </p>
                    <bdi class="muted">{byline.join(" · ")}</bdi>
                    {verdict_label(verdict, &summary.format)}
                    {ownership}
                </div>
            </a>
        </li>
    }
}
