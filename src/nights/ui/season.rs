//! The page at `/nights/seasons`.

use super::{is_organiser, season_form::season_form};
use crate::{
    nights::{
        api::{delete_season, load_season, season_page},
        rules::{Season, SeasonId, SeasonRow, SeasonTable},
        text::{self, results, seasons},
    },
    ui::{
        dialog::{Confirm, dialog_for},
        icon::Icon,
        invitation::for_members,
        loaded::{Empty, Loaded},
        page::{member, use_query},
        task::Task,
    },
};
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

#[derive(Default, PartialEq, serde::Deserialize)]
struct SeasonQuery {
    season_id: Option<SeasonId>,
}

/// The season in the form, which is none for a new one.
type Editing = RwSignal<Option<Option<Season>>>;

#[component]
pub fn SeasonPage() -> impl IntoView {
    for_members("trophy", seasons::season(), seasons::pitch(), || {
        let query = use_query::<SeasonQuery>();
        let loaded = Resource::new(move || query.read().season_id, load_season);
        let editing: Editing = RwSignal::new(None);
        let on_close = Callback::new(move |()| {
            editing.set(None);
            loaded.refetch();
        });
        view! {
            <div class="stack reading-page">
                <a class="back-link" href="/nights">
                    <Icon name="arrow-left" />
                    {text::nights()}
                </a>
                <Loaded from=loaded whole_page=true children=move |table| page(table, editing) />
            </div>
            {dialog_for(editing, seasons::season(), "", move |season| season_form(season, on_close))}
        }
    })
}

fn page(SeasonTable { seasons: all, season, nights, rows }: SeasonTable, editing: Editing) -> AnyView {
    let actions = is_organiser().then(|| view! { <Actions season=season.clone() editing /> });
    let Some(Season { season_id, terms }) = season else {
        return view! {
            <h1>{seasons::season()}</h1>
            <Empty icon="trophy" title=seasons::no_season()>
                <p>{seasons::no_season_hint()}</p>
                {actions}
            </Empty>
        }
        .into_any();
    };
    let link = |other: Season| {
        let is_current = (other.season_id == season_id).then_some("page");
        view! {
            <a href=season_page(other.season_id) aria-current=is_current>
                {other.terms.title}
            </a>
        }
    };
    let others = (all.len() > 1).then(|| {
        view! {
            <nav class="page-tabs" aria-label=seasons::season()>
                {all.into_iter().map(link).collect_view()}
            </nav>
        }
    });
    view! {
        <header class="night-head">
            <p class="kicker">{seasons::season()}</p>
            <h1>
                <bdi>{terms.title.clone()}</bdi>
            </h1>
            <p>{seasons::dates_and_nights(&terms, nights)}</p>
            <p class="muted">{seasons::rule(&terms)}</p>
        </header>
        {others}
        {table(rows, terms.best_nights)}
        {actions}
    }
    .into_any()
}

fn table(rows: Vec<SeasonRow>, best_nights: Option<u32>) -> AnyView {
    if rows.is_empty() {
        return view! {
            <Empty icon="trophy" title=seasons::no_nights()>
                <p>{seasons::no_nights_hint()}</p>
            </Empty>
        }
        .into_any();
    }
    let own = member().map(|member| member.id);
    let row = |SeasonRow { rank, user_id, name, points, mut nights }| {
        let dropped = nights.split_off(best_nights.map_or(nights.len(), |best| nights.len().min(best as usize)));
        view! {
            <tr class:own=user_id == own>
                <td>{rank}</td>
                <th scope="row">
                    <bdi>{text::name(&name)}</bdi>
                    <small class="muted" title=seasons::by_night()>
                        {seasons::place_points_list(&nights)}
                        " "
                        <del>{seasons::place_points_list(&dropped)}</del>
                    </small>
                </th>
                <td>{nights.len() + dropped.len()}</td>
                <td>
                    <b>{points}</b>
                </td>
            </tr>
        }
    };
    view! {
        <table class="ranking" aria-label=text::standings()>
            <thead>
                <tr>
                    <th scope="col">{results::rank()}</th>
                    <th scope="col">{results::player()}</th>
                    <th scope="col">{results::attended()}</th>
                    <th scope="col">{results::points_short()}</th>
                </tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

#[component]
fn Actions(season: Option<Season>, editing: Editing) -> impl IntoView {
    let task = Task::new();
    let navigate = StoredValue::new(use_navigate());
    let of_season = season.map(|season| {
        let id = season.season_id;
        let leave = move |_| navigate.with_value(|navigate| navigate("/nights", Default::default()));
        view! {
            <button class="button" type="button" on:click=move |_| editing.set(Some(Some(season.clone())))>
                {seasons::edit_season()}
            </button>
            <Confirm
                label=seasons::delete()
                question=seasons::delete_question()
                warning=seasons::delete_warning()
                on_confirm=move || task.run(delete_season(id), leave)
            />
        }
    });
    view! {
        <div class="actions">
            <button class="button" type="button" on:click=move |_| editing.set(Some(None))>
                <Icon name="plus" />
                {seasons::new_season()}
            </button>
            {of_season}
        </div>
    }
}
