use super::{Writes, add::CollectionPicker, list::List};
use crate::{
    collection::{api::list_collection, text},
    ui::{
        icon::Icon,
        invitation::Invitation,
        loaded::Loaded,
        page::{lazy_page, member, use_query},
        search_field::SearchField,
    },
};
use leptos::{ev::SubmitEvent, prelude::*};
use leptos_meta::Title;
use leptos_router::{NavigateOptions, hooks::use_navigate, location::Url};

lazy_page!(CollectionRoute => CollectionScreen);

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
#[serde(default)]
struct Address {
    q: String,
    page: u32,
}

pub fn collection_href(typed: &str, page: u32) -> String {
    match (Url::escape(typed).as_str(), page) {
        ("", 1) => "/collection".to_owned(),
        ("", _) => format!("/collection?page={page}"),
        (typed, 1) => format!("/collection?q={typed}"),
        (typed, _) => format!("/collection?q={typed}&page={page}"),
    }
}

#[component]
fn CollectionScreen() -> impl IntoView {
    let content = match member() {
        Some(_) => view! { <OwnCollection /> }.into_any(),
        None => view! { <Invitation icon="box" title=text::invitation() pitch=text::pitch() /> }.into_any(),
    };
    view! {
        <Title text=text::collection() />
        {content}
    }
}

#[component]
fn OwnCollection() -> impl IntoView {
    let address = use_query::<Address>();
    let listed = Resource::new(
        move || address.get(),
        |Address { q, page }| async move { Ok((q.clone(), list_collection(q, Some(page.max(1))).await?)) },
    );
    let (writes, is_adding) = (Writes::new(), RwSignal::new(false));
    let query = Memo::new(move |_| address.get().q);
    view! {
        <div class="stack">
            <header class="list-head">
                <h1>{text::my_collection()}</h1>
                <button class="button primary" type="button" aria-haspopup="dialog" on:click=move |_| is_adding.set(true)>
                    <Icon name="plus" />
                    {text::add_cards()}
                </button>
            </header>
            <NameBox query />
            <Loaded from=listed children=move |(typed, page)| view! { <List typed page writes /> } />
        </div>
        <CollectionPicker is_open=is_adding writes />
    }
    .into_any()
}

#[component]
fn NameBox(query: Memo<String>) -> impl IntoView {
    let navigate = use_navigate();
    let narrow = Callback::new(move |typed: String| {
        navigate(&collection_href(&typed, 1), NavigateOptions { replace: true, scroll: false, ..Default::default() });
    });
    view! {
        <form class="search-box" action="/collection" on:submit=|event: SubmitEvent| event.prevent_default()>
            <Icon name="search" />
            <SearchField query label=text::narrow() placeholder=text::narrow() on_type=narrow />
        </form>
    }
    .into_any()
}
