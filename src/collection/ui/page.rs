use super::{add::CollectionPicker, list::List, loans::OpenSetting, query::ListQuery};
use crate::{
    collection::{
        api::{correct_in_collection, list_unmatched_in_collection, load_overview, undo_import, undo_last_edit},
        rules::{Overview, Sort},
        text::{self, import},
    },
    entries::{
        rules::Kind,
        text::add_cards,
        ui::{UndoButton, UnmatchedLines, WriteQueue},
    },
    ui::{
        dialog::Confirm,
        icon::Icon,
        invitation::Invitation,
        loaded::Loaded,
        page::{member, use_query},
        search_field::SearchField,
    },
};
use leptos::{ev::SubmitEvent, prelude::*};
use leptos_meta::Title;
use leptos_router::{NavigateOptions, hooks::use_navigate};

#[component]
pub fn CollectionPage() -> impl IntoView {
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
    let query = use_query::<ListQuery>();
    let listed = Resource::new(move || query.get(), |query| async move { Ok((query.clone(), query.load().await?)) });
    let writes = WriteQueue::new();
    let is_adding = RwSignal::new(false);
    let overview = Resource::new(|| (), |()| load_overview());
    view! {
        <div class="stack">
            <header class="list-head">
                <h1>{text::my_collection()}</h1>
                <div class="actions collection-actions">
                    <a class="button" href="/collection/import">
                        {import::import()}
                    </a>
                    <a class="button" href="/api/collection/export" rel="external" download>
                        {import::export()}
                    </a>
                    <button
                        class="button primary"
                        type="button"
                        aria-haspopup="dialog"
                        on:click=move |_| is_adding.set(true)
                    >
                        <Icon name="plus" />
                        {add_cards()}
                    </button>
                </div>
            </header>
            <Loaded from=overview children=move |first| view! { <OverviewPanel first writes /> } />
            <Controls query />
            <Loaded from=listed children=move |(query, page)| view! { <List query page writes /> } />
        </div>
        <CollectionPicker is_open=is_adding writes />
    }
}

#[component]
fn OverviewPanel(first: Overview, writes: WriteQueue) -> impl IntoView {
    let is_open = first.is_open;
    let overview = RwSignal::new(first);
    writes.reload_after_writes(overview, true, load_overview);
    // An import is undone by its own button, which asks first.
    let action = Memo::new(move |_| overview.get().last_change.filter(|last| !last.is_import).map(|last| last.action));
    let on_undo = move || writes.undo(undo_last_edit);
    let correct = Callback::new(move |(line, name)| {
        writes.send(format!("{line} {name:?}"), move |_| correct_in_collection(line, name))
    });
    let first =
        Memo::new(move |_| overview.with(|overview| (overview.unmatched_lines.clone(), overview.unmatched_count)));
    let load = |typed: String, page: u32| list_unmatched_in_collection(typed, Some(page));
    view! {
        <div class="list-head collection-settings">
            <OpenSetting is_open writes />
            <div class="actions">
                <UndoButton action on_undo />
                <Show when=move || overview.read().can_undo>
                    <Confirm
                        label=import::undo()
                        question=import::undo_question()
                        warning=import::undo_warning()
                        on_confirm=move || writes.undo(|_| undo_import())
                    />
                </Show>
            </div>
        </div>
        <UnmatchedLines first load on_correct=Some(correct) writes />
    }
}

#[component]
fn Controls(query: Memo<ListQuery>) -> impl IntoView {
    let navigate = use_navigate();
    let typed = Memo::new(move |_| query.get().q);
    let go = Callback::new(move |to: ListQuery| {
        navigate(
            &ListQuery { page: 1, ..to }.href(),
            NavigateOptions { replace: true, scroll: false, ..Default::default() },
        );
    });
    let on_type = move |q: String| go.run(ListQuery { q, ..query.get_untracked() });
    let on_sort = move |event| {
        let sort = Sort::ALL.into_iter().find(|sort| sort.code() == event_target_value(&event)).unwrap_or_default();
        go.run(ListQuery { sort, ..query.get_untracked() });
    };
    let option = |sort: Sort| {
        let is_chosen = query.read_untracked().sort == sort;
        view! {
            <option value=sort.code() selected=is_chosen>
                {text::sort_name(sort)}
            </option>
        }
    };
    let options = Sort::ALL.into_iter().map(option).collect_view();
    let on_kind = move |event| {
        let kind = Kind::ALL.into_iter().find(|kind| kind.code() == event_target_value(&event));
        go.run(ListQuery { kind, ..query.get_untracked() });
    };
    let kind_option = |kind: Kind| {
        let is_chosen = query.read_untracked().kind == Some(kind);
        view! {
            <option value=kind.code() selected=is_chosen>
                {text::kind_name(kind)}
            </option>
        }
    };
    let kinds = Kind::ALL.into_iter().map(kind_option).collect_view();
    view! {
        <form class="collection-controls" action="/collection" on:submit=|event: SubmitEvent| event.prevent_default()>
            <div class="search-box">
                <Icon name="search" />
                <SearchField query=typed label=text::search() placeholder=text::search_example() on_type />
            </div>
            <select name="sort" aria-label=text::order() prop:value=move || query.read().sort.code() on:change=on_sort>
                {options}
            </select>
            <select
                name="kind"
                aria-label=text::kind()
                prop:value=move || query.read().kind.map_or("", Kind::code)
                on:change=on_kind
            >
                <option value="">{text::every_kind()}</option>
                {kinds}
            </select>
        </form>
    }
}
