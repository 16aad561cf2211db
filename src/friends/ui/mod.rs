//! The page at `/friends`, and a button for other pages.

mod circle;

pub use circle::CircleChoice;

use super::{
    api::{self, RequestFriend},
    rules::{Friend, FriendList, Relation},
    text,
};
use crate::{
    base::{ApiResult, MemberId},
    ui::{
        badges::Badges,
        dialog::Confirm,
        form::{Field, Form, typed},
        icon::Icon,
        invitation::for_members,
        loaded::{Empty, Loaded},
        rows::live_rows_panel,
        task::Task,
        timer::poll,
    },
};
use leptos::{html, prelude::*, server_fn::ServerFn, task::spawn_local};

const REFRESH_MS: u32 = 5000;

pub fn member_href(member: MemberId) -> String {
    format!("/members/{member}")
}

/// The member's friend list, and the changes made to it from one page.
#[derive(Clone, Copy)]
pub struct LiveFriends {
    pub list: RwSignal<Option<FriendList>>,
}

impl LiveFriends {
    /// Loaded in the browser, for a page that is about something else.
    pub fn fetch() -> Self {
        let friends = Self::starting_from(None);
        Effect::new(move || friends.refresh());
        friends
    }

    fn starting_from(list: Option<FriendList>) -> Self {
        let friends = Self { list: RwSignal::new(list) };
        poll(REFRESH_MS, move || friends.refresh());
        friends
    }

    /// A reply is dropped if a change overtook it.
    fn refresh(self) {
        let before = self.list.get_untracked();
        spawn_local(async move {
            let fresh = api::list_friends().await.ok().filter(|fresh| Some(fresh) != before.as_ref());
            if fresh.is_some() && self.list.try_get_untracked() == Some(before) {
                self.list.set(fresh);
            }
        });
    }

    /// Each row has its own `task`, so that several people can be answered in a row.
    fn send(self, task: Task, change: impl Future<Output = ApiResult<FriendList>> + 'static) {
        task.run(change, move |list| self.list.set(Some(list)));
    }
}

#[component]
pub fn AddFriend(friends: LiveFriends, member: Friend) -> impl IntoView {
    let Friend { user_id, name } = member;
    let task = Task::new();
    let relation = Memo::new(move |_| friends.list.read().as_ref().map(|list| list.relation_to(user_id)));
    move || match relation.get() {
        None => ().into_any(),
        Some(Some(Relation::Friend)) => view! { <span class="badge">{text::already_friend()}</span> }.into_any(),
        Some(Some(Relation::Outgoing)) => view! { <span class="badge">{text::requested()}</span> }.into_any(),
        Some(_) => {
            let name = name.clone();
            let ask = move |_| friends.send(task, api::request_friend(name.clone()));
            view! {
                <button class="button" type="button" on:click=ask>
                    <Icon name="plus" />
                    {text::add()}
                </button>
            }
            .into_any()
        }
    }
}

#[component]
pub fn FriendsPage() -> impl IntoView {
    for_members("users", text::friends(), text::pitch(), || {
        let list = Resource::new(|| (), |()| api::list_friends());
        view! {
            <div class="stack reading-page">
                <header class="title-row">
                    <h1>{text::friends()}</h1>
                    <a class="button" href="/members">
                        <Icon name="search" />
                        {text::browse_members()}
                    </a>
                </header>
                <Loaded from=list children=friend_lists />
            </div>
        }
    })
}

fn friend_lists(list: FriendList) -> impl IntoView {
    let friends = LiveFriends::starting_from(Some(list));
    let field = NodeRef::<html::Input>::new();
    let on_requested = move |reply: String| {
        friends.list.set(serde_json::from_str(&reply).ok());
        field.get_untracked().inspect(|field| field.set_value(""));
    };
    let part = move |of: fn(FriendList) -> Vec<Friend>| Memo::new(move |_| of(friends.list.get().unwrap_or_default()));
    let (incoming, accepted) = (part(|list| list.incoming), part(|list| list.friends));
    Badges::follow(Memo::new(move |_| incoming.read().len()));
    let lists = view! {
        {people(text::incoming(), incoming, friends, answers)}
        {people(text::your_friends(), accepted, friends, removal)}
        {people(text::outgoing(), part(|list| list.outgoing), friends, withdrawal)}
        <Show when=move || accepted.read().is_empty()>
            <Empty icon="users" title=text::nobody()>
                <p>{text::nobody_hint()}</p>
            </Empty>
        </Show>
    };
    view! {
        <Form action=RequestFriend::PATH on_done=on_requested class="panel inline-form">
            <Field label=text::their_name()>
                <input
                    name="name"
                    required
                    autocomplete="off"
                    autocapitalize="off"
                    dir="auto"
                    value=typed(RequestFriend::PATH, "name")
                    node_ref=field
                />
            </Field>
            <button class="button primary">
                <Icon name="plus" />
                {text::send_request()}
            </button>
        </Form>
        {lists}
    }
}

type Actions = fn(LiveFriends, Task, &Friend) -> AnyView;

fn people(heading: &'static str, people: Memo<Vec<Friend>>, friends: LiveFriends, actions: Actions) -> AnyView {
    let row = move |one: Friend| {
        let actions = actions(friends, Task::new(), &one);
        view! {
            <li>
                <Icon name="user" />
                <div>
                    <a href=member_href(one.user_id)>
                        <bdi>{one.name}</bdi>
                    </a>
                </div>
                <div class="actions">{actions}</div>
            </li>
        }
        .into_any()
    };
    live_rows_panel(heading, people, |one| one.user_id, row)
}

fn answers(friends: LiveFriends, task: Task, &Friend { user_id, .. }: &Friend) -> AnyView {
    view! {
        <button class="button primary" type="button" on:click=move |_| friends.send(task, api::accept_friend(user_id))>
            {text::accept()}
        </button>
        <button class="button quiet" type="button" on:click=move |_| friends.send(task, api::decline_friend(user_id))>
            {text::decline()}
        </button>
    }
    .into_any()
}

fn withdrawal(friends: LiveFriends, task: Task, &Friend { user_id, .. }: &Friend) -> AnyView {
    view! {
        <button class="button quiet" type="button" on:click=move |_| friends.send(task, api::remove_friend(user_id))>
            {text::withdraw()}
        </button>
    }
    .into_any()
}

fn removal(friends: LiveFriends, task: Task, &Friend { user_id, ref name }: &Friend) -> AnyView {
    let warning = text::remove_warning(name);
    let remove = move || friends.send(task, api::remove_friend(user_id));
    view! { <Confirm label=text::remove() question=text::remove_question() warning on_confirm=remove /> }.into_any()
}
