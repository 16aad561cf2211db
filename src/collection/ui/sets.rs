//! The page at `/collection/sets`.

use super::{
    frame::{Tab, frame},
    query::ListQuery,
};
use crate::{
    base::text::lang,
    collection::{
        api::list_sets,
        rules::completion::SetCompletion,
        text::{self as shared, binders as text},
    },
    ui::{
        icon::Icon,
        loaded::{Empty, Loaded},
        search_field::SearchField,
    },
};
use leptos::prelude::*;
use leptos_router::location::Url;

#[component]
pub fn SetsPage() -> impl IntoView {
    frame(Tab::Sets, || {
        let sets = Resource::new(|| (), |()| list_sets());
        view! { <Loaded from=sets children=list /> }.into_any()
    })
}

fn list(sets: Vec<SetCompletion>) -> AnyView {
    if sets.is_empty() {
        return view! {
            <Empty icon="box" title=text::no_sets()>
                <p>{shared::empty_hint()}</p>
            </Empty>
        }
        .into_any();
    }
    let query = RwSignal::new(String::new());
    let found = move || {
        let typed = query.read().trim().to_lowercase();
        Vec::from_iter(sets.iter().filter(|set| set.code == typed || set.name.to_lowercase().contains(&typed)).cloned())
    };
    view! {
        <div class="search-box">
            <Icon name="search" />
            <SearchField
                query
                label=text::find_set()
                placeholder=text::find_set()
                on_type=move |typed: String| query.set(typed)
            />
        </div>
        <p class="muted">{text::sets_hint()}</p>
        <ul class="sets" aria-label=text::sets()>
            <For each=found key=|set: &SetCompletion| set.code.clone() children=row />
        </ul>
    }
    .into_any()
}

fn row(SetCompletion { code, name, released, owned, total }: SetCompletion) -> impl IntoView {
    let own = ListQuery { q: format!("e:{code}"), ..ListQuery::default() }.href();
    let to_find = format!("/search?q={}", Url::escape(&format!("e:{code} -is:owned")));
    let share = lang().percent(f64::from(owned) / f64::from(total));
    view! {
        <li>
            <a href=own>{name.clone()}</a>
            <span class="figure">{format!("{owned} / {total}")}</span>
            <progress max=total value=owned aria-hidden="true"></progress>
            <small class="muted">{format!("{} · {} · {share}", code.to_uppercase(), released.year())}</small>
            <a class="set-missing" href=to_find aria-label=text::not_owned_in(&name) hidden=owned == total>
                {text::not_owned()}
            </a>
        </li>
    }
}
