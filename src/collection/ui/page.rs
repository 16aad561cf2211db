use super::{Strays, Writes, add::CollectionPicker, address::Address, list::List, loans::OpenSetting};
use crate::{
    collection::{
        api::{correct_in_collection, load_overview, undo_import},
        rules::{Kind, Overview, Sort},
        text::{self, import},
    },
    ui::{
        dialog::Confirm, icon::Icon, invitation::Invitation, loaded::Loaded, page::use_query,
        search_field::SearchField, toast::Toasts,
    },
};
use leptos::{ev::SubmitEvent, prelude::*};
use leptos_meta::Title;
use leptos_router::{NavigateOptions, hooks::use_navigate};

pub fn collection_screen<const IS_MEMBER: bool>() -> AnyView {
    let content = match IS_MEMBER {
        true => view! { <OwnCollection /> }.into_any(),
        false => view! { <Invitation icon="box" title=text::invitation() pitch=text::pitch() /> }.into_any(),
    };
    view! {
        <Title text=text::collection() />
        {content}
    }
    .into_any()
}

#[component]
fn OwnCollection() -> impl IntoView {
    let address = use_query::<Address>();
    let listed =
        Resource::new(move || address.get(), |address| async move { Ok((address.clone(), address.load().await?)) });
    let writes = Writes::new();
    let is_adding = RwSignal::new(false);
    let overview = Resource::new(|| (), |()| load_overview());
    view! {
        <div class="stack">
            <header class="list-head">
                <h1>{text::my_collection()}</h1>
                <div class="actions collection-actions">
                    <a class="button" href="/collection/import">{import::import()}</a>
                    <a class="button" href="/api/collection/export" rel="external" download>{import::export()}</a>
                    <button class="button primary" type="button" aria-haspopup="dialog" on:click=move |_| is_adding.set(true)>
                        <Icon name="plus" />
                        {text::add_cards()}
                    </button>
                </div>
            </header>
            <Loaded from=overview children=move |first| view! { <Surroundings first writes /> } />
            <Controls address />
            <Loaded from=listed children=move |(address, page)| view! { <List address page writes /> } />
        </div>
        <CollectionPicker is_open=is_adding writes />
    }
    .into_any()
}

#[component]
fn Surroundings(first: Overview, writes: Writes) -> impl IntoView {
    let is_open = first.is_open;
    let overview = RwSignal::new(first);
    let toasts = Toasts::get();
    writes.keep_fresh(overview, true, load_overview);
    let can_undo = Memo::new(move |_| overview.read().can_undo);
    let undone = import::undone();
    let undo = move || {
        writes.send("undo".to_owned(), move |_| async move { undo_import().await.map(|_| toasts.tell(undone)) })
    };
    let undo = move || {
        can_undo.get().then(|| view! { <Confirm label=import::undo() question=import::undo_question() warning=import::undo_warning() on_confirm=undo /> })
    };
    let settle = Callback::new(move |(stray, name)| {
        writes.send(format!("{stray} {name:?}"), move |_| correct_in_collection(stray, name))
    });
    view! {
        <div class="list-head collection-settings"><OpenSetting is_open writes />{undo}</div>
        <Strays strays=Signal::derive(move || overview.get().strays) count=Signal::derive(move || overview.read().stray_count) on_settle=Some(settle) />
    }
    .into_any()
}

#[component]
fn Controls(address: Memo<Address>) -> impl IntoView {
    let navigate = use_navigate();
    let query = Memo::new(move |_| address.get().q);
    let go = Callback::new(move |to: Address| {
        navigate(
            &Address { page: 1, ..to }.href(),
            NavigateOptions { replace: true, scroll: false, ..Default::default() },
        );
    });
    let on_type = move |q: String| go.run(Address { q, ..address.get_untracked() });
    let on_sort = move |event| {
        let sort = Sort::ALL.into_iter().find(|sort| sort.code() == event_target_value(&event)).unwrap_or_default();
        go.run(Address { sort, ..address.get_untracked() });
    };
    let option = |sort: Sort| {
        let is_chosen = address.read_untracked().sort == sort;
        view! { <option value=sort.code() selected=is_chosen>{text::sort_name(sort)}</option> }
    };
    let options = Sort::ALL.into_iter().map(option).collect_view();
    let on_kind = move |event| {
        let kind = Kind::ALL.into_iter().find(|kind| kind.code() == event_target_value(&event));
        go.run(Address { kind, ..address.get_untracked() });
    };
    let kind_option = |kind: Kind| {
        let is_chosen = address.read_untracked().kind == Some(kind);
        view! { <option value=kind.code() selected=is_chosen>{text::kind_name(kind)}</option> }
    };
    let kinds = Kind::ALL.into_iter().map(kind_option).collect_view();
    view! {
        <form class="collection-controls" action="/collection" on:submit=|event: SubmitEvent| event.prevent_default()>
            <div class="search-box">
                <Icon name="search" />
                <SearchField query label=text::narrow() placeholder=text::narrow_example() on_type />
            </div>
            <select name="sort" aria-label=text::order() prop:value=move || address.read().sort.code() on:change=on_sort>{options}</select>
            <select name="kind" aria-label=text::kind() prop:value=move || address.read().kind.map_or("", Kind::code) on:change=on_kind>
                <option value="">{text::every_kind()}</option>
                {kinds}
            </select>
        </form>
    }
    .into_any()
}
