//! The page at `/members`.

use crate::{
    friends::{
        rules::Friend,
        ui::{AddFriend, LiveFriends, member_href},
    },
    members::{api::list_members, text},
    ui::{
        icon::Icon,
        invitation::for_members,
        loaded::{Empty, Loaded},
        page::{member, use_query},
        search_field::SearchField,
    },
};
use leptos::{ev::SubmitEvent, prelude::*};
use leptos_router::{NavigateOptions, hooks::use_navigate, location::Url};

const SHOWN: usize = 200;

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
struct Search {
    q: String,
}

#[component]
pub fn MembersPage() -> impl IntoView {
    for_members("users", text::members(), text::pitch(), || {
        let search = use_query::<Search>();
        let query = Memo::new(move |_| search.get().q);
        let found = Resource::new(move || query.get(), list_members);
        let friends = LiveFriends::fetch();
        let navigate = use_navigate();
        let on_type = move |typed: String| {
            let in_place = NavigateOptions { replace: true, scroll: false, ..Default::default() };
            navigate(&format!("/members?q={}", Url::escape(&typed)), in_place);
        };
        view! {
            <div class="stack reading-page">
                <header class="title-row">
                    <h1>{text::members()}</h1>
                    <a class="button" href=member().map(|member| member_href(member.id))>
                        <Icon name="user" />
                        {text::my_page()}
                    </a>
                </header>
                <form class="search-box" action="/members" on:submit=|event: SubmitEvent| event.prevent_default()>
                    <Icon name="search" />
                    <SearchField query label=text::search() placeholder=text::search() on_type />
                </form>
                <Loaded from=found children=move |members| list(members, friends) />
            </div>
        }
    })
}

fn list(members: Vec<Friend>, friends: LiveFriends) -> AnyView {
    if members.is_empty() {
        return view! {
            <Empty icon="users" title=text::nobody()>
                <p>{text::nobody_hint()}</p>
            </Empty>
        }
        .into_any();
    }
    let own_id = member().map(|member| member.id);
    let more = members.len().checked_sub(SHOWN).filter(|&count| count > 0).map(text::more);
    let row = |member: Friend| {
        let (href, name) = (member_href(member.user_id), member.name.clone());
        let add = (Some(member.user_id) != own_id).then(|| view! { <AddFriend friends member /> });
        view! {
            <li>
                <div>
                    <a href=href>
                        <bdi>{name}</bdi>
                    </a>
                </div>
                <div class="actions">{add}</div>
            </li>
        }
    };
    view! {
        <ul class="panel rows member-list" aria-label=text::members()>
            {members.into_iter().take(SHOWN).map(row).collect_view()}
        </ul>
        {more.map(|more| view! { <p class="muted">{more}</p> })}
    }
    .into_any()
}
