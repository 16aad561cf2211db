//! Members, their lobbies and their links.

use super::frame::{Tab, for_owner};
use crate::{
    accounts::rules::{Account, Purpose},
    admin::{api, rules::LIST_LIMIT, text},
    battle::{
        rules::LobbySummary,
        text::{lobby_summary, title_or_number},
    },
    links::{api::page_of, rules::MemberLink},
    ui::{
        dialog::Confirm, icon::Icon, loaded::Loaded, page::member, rows::rows_panel, search_field::SearchField,
        share::CopyLink, task::Task,
    },
};
use leptos::prelude::*;

#[component]
pub fn MembersPage() -> impl IntoView {
    for_owner(Tab::Members, || {
        view! {
            <Members />
            <Lobbies />
            <Links />
        }
        .into_any()
    })
}

#[component]
fn Members() -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let found = Resource::new(move || typed.get(), api::find_members);
    let list = |members: Vec<Account>| rows(text::members(), members.into_iter().map(member_row).collect());
    view! {
        <SearchablePanel heading=text::members() label=text::find_member() typed>
            <p class="muted">{text::organisers_hint()}</p>
            <Loaded from=found children=list />
        </SearchablePanel>
    }
}

#[component]
fn Lobbies() -> impl IntoView {
    let open = Resource::new(|| (), |()| api::list_lobbies());
    let task = Task::new();
    let row = move |LobbySummary { battle_id, title, watching_host, players }: LobbySummary| {
        let title = title_or_number(title, battle_id);
        let warning = text::close_warning(&title);
        let close = move || task.run(api::close_lobby(battle_id), move |_| open.refetch());
        view! {
            <li>
                <div>
                    <bdi>{title}</bdi>
                    <small class="muted">{lobby_summary(watching_host, &players)}</small>
                </div>
                <Confirm label=text::close_lobby() question=text::close_question() warning on_confirm=close />
            </li>
        }
    };
    let list = move |lobbies: Vec<LobbySummary>| rows_panel(text::lobbies(), lobbies.into_iter().map(row));
    view! { <Loaded from=open children=list /> }
}

#[component]
fn Links() -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let task = Task::new();
    let found = Resource::new(move || typed.get(), api::find_posted_links);
    let row = move |MemberLink { id, title, url, author }: MemberLink| {
        let warning = text::remove_warning(&title);
        let details = format!("{author} · {url}");
        let remove = move || task.run(api::remove_posted_link(id), move |_| found.refetch());
        view! {
            <li>
                <div>
                    <a href=page_of(id)>
                        <bdi>{title}</bdi>
                    </a>
                    <small class="muted">{details}</small>
                </div>
                <Confirm label=text::remove() question=text::remove_question() warning on_confirm=remove />
            </li>
        }
        .into_any()
    };
    let list = move |links: Vec<MemberLink>| rows(text::links(), links.into_iter().map(row).collect());
    view! {
        <SearchablePanel heading=text::links() label=text::find_link() typed>
            <Loaded from=found children=list />
        </SearchablePanel>
    }
}

#[component]
fn SearchablePanel(
    heading: &'static str,
    label: &'static str,
    typed: RwSignal<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <section class="panel stack">
            <h2>{heading}</h2>
            <div class="search-box">
                <Icon name="search" />
                <SearchField query=typed label placeholder=label on_type=move |text: String| typed.set(text) />
            </div>
            {children()}
        </section>
    }
}

fn rows(label: &'static str, rows: Vec<AnyView>) -> AnyView {
    if rows.is_empty() {
        return view! { <p class="muted">{text::nothing()}</p> }.into_any();
    }
    let more = (rows.len() == LIST_LIMIT).then(|| view! { <p class="muted">{text::newest_only(LIST_LIMIT)}</p> });
    view! {
        <ul class="rows" aria-label=label>
            {rows}
        </ul>
        {more}
    }
    .into_any()
}

fn member_row(Account { member_id, name, is_suspended, is_organiser }: Account) -> AnyView {
    if member().is_some_and(|owner| owner.id == member_id) {
        return view! {
            <li>
                <Icon name="crown" />
                <bdi>{name}</bdi>
                <span class="badge">{text::owner()}</span>
            </li>
        }
        .into_any();
    }
    let is_suspended = RwSignal::new(is_suspended);
    let link = RwSignal::new(None::<String>);
    let task = Task::new();
    let warning = text::suspend_warning(&name);
    let suspend = move |on: bool| task.run(api::suspend_member(member_id, on), move |_| is_suspended.set(on));
    let reset = move |_| task.run(api::make_reset_link(member_id), move |made| link.set(Some(made.path)));
    let is_organiser = RwSignal::new(is_organiser);
    let set_role = move |on: bool| task.run(api::set_organiser(member_id, on), move |_| is_organiser.set(on));
    let role_warning = StoredValue::new(text::end_role_warning(&name));
    let role = move || match is_organiser.get() {
        true => view! {
            <Confirm
                label=text::end_role()
                question=text::end_role_question()
                warning=role_warning.get_value()
                on_confirm=move || set_role(false)
            />
        }
        .into_any(),
        false => view! {
            <button class="button quiet" type="button" on:click=move |_| set_role(true)>
                {text::make_organiser()}
            </button>
        }
        .into_any(),
    };
    let actions = move || match is_suspended.get() {
        true => view! {
            <span class="badge">{text::suspended()}</span>
            <button class="button quiet" type="button" on:click=move |_| suspend(false)>
                {text::restore()}
            </button>
        }
        .into_any(),
        false => view! {
            {role}
            <button class="button quiet" type="button" on:click=reset>
                {text::reset()}
            </button>
            <Confirm
                label=text::suspend()
                question=text::suspend_question()
                warning=warning.clone()
                on_confirm=move || suspend(true)
            />
        }
        .into_any(),
    };
    view! {
        <li>
            <Icon name="user" />
            <bdi>{name}</bdi>
            <span class="badge" hidden=move || !is_organiser.get()>
                {text::organiser()}
            </span>
            <div class="actions">{actions}</div>
            {move || link.get().map(reset_link)}
        </li>
    }
    .into_any()
}

fn reset_link(path: String) -> impl IntoView {
    view! {
        <section class="one-time-link">
            <CopyLink path label=text::reset_link() />
            <small class="muted" role="status">
                {text::works_once(Purpose::Reset.days())}
            </small>
        </section>
    }
}
