//! The bar above the collection's entries, and what goes with it whatever is searched.

use super::{open_collection::OpenCollection, query::ListQuery};
use crate::{
    cards::ui::ViewSwitch,
    collection::{
        api::{correct_in_collection, list_unmatched_in_collection, load_overview, undo_import, undo_last_edit},
        rules::{Overview, Sort},
        text::{self, binders, import, loans},
    },
    entries::{
        rules::Kind,
        text::add_cards,
        ui::{OptionsButton, UndoButton, UnmatchedLines},
    },
    ui::{dialog::Confirm, form::SelectField, icon::Icon, search_field::SearchField},
};
use leptos::{ev::SubmitEvent, prelude::*};
use leptos_router::{NavigateOptions, hooks::use_navigate};

#[component]
pub fn Tools(open: OpenCollection, first: Overview) -> impl IntoView {
    let OpenCollection { query, writes, .. } = open;
    let overview = RwSignal::new(first);
    writes.reload_after_writes(overview, true, load_overview);
    Effect::new(move || open.binders.set(overview.read().binders.clone()));
    let navigate = use_navigate();
    let go = Callback::new(move |to: ListQuery| {
        let in_place = NavigateOptions { replace: true, scroll: false, ..Default::default() };
        navigate(&ListQuery { page: 1, ..to }.href(), in_place);
    });
    let typed = Memo::new(move |_| query.get().q);
    let on_type = move |q: String| go.run(ListQuery { q, ..query.get_untracked() });
    let shows_options = RwSignal::new(false);
    // An import is undone by its own button, which asks first.
    let action = Memo::new(move |_| overview.get().last_change.filter(|last| !last.is_import).map(|last| last.action));
    let correct = Callback::new(move |(line, name)| {
        writes.send(format!("{line} {name:?}"), move |_| correct_in_collection(line, name))
    });
    let first =
        Memo::new(move |_| overview.with(|overview| (overview.unmatched_lines.clone(), overview.unmatched_count)));
    let load = |typed: String, page: u32| list_unmatched_in_collection(typed, Some(page));
    view! {
        <div class="list-tools">
            <form class="search-box" action="/collection" on:submit=|event: SubmitEvent| event.prevent_default()>
                <Icon name="search" />
                <SearchField query=typed label=text::search() placeholder=text::search_example() on_type />
            </form>
            <OptionsButton label=text::options() shows_options />
            <UndoButton action on_undo=move || writes.undo(undo_last_edit) />
            <button
                class="button primary"
                type="button"
                aria-haspopup="dialog"
                on:click=move |_| open.is_adding.set(true)
            >
                <Icon name="plus" />
                <span>{add_cards()}</span>
            </button>
            <div class="list-options" hidden=move || !shows_options.get()>
                <Options query overview go />
            </div>
        </div>
        <div class="collection-links">
            <a href="/loans">{move || loans::lending_state(overview.read().lending)}</a>
            <Show when=move || overview.read().can_undo>
                <Confirm
                    label=import::undo()
                    question=import::undo_question()
                    warning=import::undo_warning()
                    on_confirm=move || writes.undo(|_| undo_import())
                />
            </Show>
        </div>
        <UnmatchedLines first load on_correct=Some(correct) writes />
    }
}

#[component]
fn Options(query: Memo<ListQuery>, overview: RwSignal<Overview>, go: Callback<ListQuery>) -> impl IntoView {
    let change = move |change: &dyn Fn(&mut ListQuery)| {
        let mut wanted = query.get_untracked();
        change(&mut wanted);
        go.run(wanted);
    };
    // The one that is asked for stays in the menu, even once it is empty.
    let names = Memo::new(move |_| {
        let mut names = vec![None];
        names.extend(overview.read().binders.iter().map(|binder| Some(binder.name.clone())));
        names.extend(Some(query.get().binder).filter(|asked| !names.contains(asked)));
        names
    });
    let label =
        |name: &Option<String>| name.as_deref().map_or(binders::every_binder(), binders::binder_name).to_owned();
    let kinds = [text::every_kind()].into_iter().chain(Kind::ALL.map(text::kind_name));
    let on_binder = move |place: usize| change(&|query| query.binder = names.read_untracked()[place].clone());
    let on_kind = move |place: usize| change(&|query| query.kind = place.checked_sub(1).map(|place| Kind::ALL[place]));
    let on_view = move |has_pictures: bool| {
        change(&|query| query.view = if has_pictures { ListQuery::PICTURES } else { "" }.into())
    };
    view! {
        <SelectField
            label=binders::binder()
            options=Signal::derive(move || names.read().iter().map(label).collect::<Vec<_>>())
            chosen=Signal::derive(move || {
                names.read().iter().position(|name| *name == query.read().binder).unwrap_or(0)
            })
            on_choose=on_binder
        />
        <SelectField
            label=text::kind()
            options=Vec::from_iter(kinds.map(str::to_owned))
            chosen=Signal::derive(move || query.read().kind.map_or(0, |kind| kind as usize + 1))
            on_choose=on_kind
        />
        <SelectField
            label=text::order()
            options=Vec::from(Sort::ALL.map(|sort| text::sort_name(sort).to_owned()))
            chosen=Signal::derive(move || query.read().sort as usize)
            on_choose=move |place: usize| change(&|query| query.sort = Sort::ALL[place])
        />
        <ViewSwitch has_pictures=Signal::derive(move || query.read().has_pictures()) on_choose=on_view />
    }
}
