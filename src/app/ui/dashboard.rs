//! A member's home.

use crate::{
    app::text,
    battle::ui::{ChronoLauncher, InvitationBanner, NewsBanner, RecordSummary, StatusBanner},
    collection::{self, ui::loans_in_brief},
    decks::{self, rules::DeckSummary},
    entries,
    friends::{self, rules::FriendList},
    mines::{
        self,
        rules::{Size, daily::Today},
    },
    nights::ui::NextNightBanner,
    ui::{icon::Icon, invitation::for_members, loaded::Loaded, page::member},
};
use leptos::prelude::*;

const DECKS_SHOWN: usize = 4;

#[component]
pub fn DashboardPage() -> impl IntoView {
    for_members("home", text::dashboard(), text::dashboard_pitch(), dashboard)
}

fn dashboard() -> impl IntoView {
    let decks = Resource::new(|| (), |()| decks::api::list_decks());
    let today = Resource::new(|| (), |()| mines::api::load_today());
    let friend_list = Resource::new(|| (), |()| friends::api::list_friends());
    let loans = Resource::new(|| (), |()| collection::api::list_loans());
    let greeting = member().map(|member| text::greeting(&member.name));
    view! {
        <div class="stack dashboard">
            <header class="title-row">
                <div>
                    <p class="kicker">{text::dashboard()}</p>
                    <h1>{greeting}</h1>
                </div>
                <ChronoLauncher />
            </header>
            <NextNightBanner />
            <InvitationBanner />
            <StatusBanner />
            <div class="dashboard-cards">
                <Card heading=text::loans() href="/loans">
                    <Loaded from=loans children=loans_in_brief />
                </Card>
                <RecordSummary />
                <Card heading=text::todays_boards() href=mines::paths::DAILY>
                    <Loaded from=today children=boards />
                </Card>
                <Card heading=text::recent_decks() href="/decks">
                    <Loaded from=decks children=recent_decks />
                </Card>
                <Card heading=text::friends() href="/friends">
                    <Loaded from=friend_list children=friends_in_brief />
                </Card>
            </div>
            <NewsBanner />
        </div>
    }
}

#[component]
fn Card(heading: &'static str, href: &'static str, children: Children) -> impl IntoView {
    view! {
        <section class="panel stack">
            <h2>
                <a href=href>{heading}</a>
            </h2>
            {children()}
        </section>
    }
}

fn boards(today: Today) -> impl IntoView {
    let rows = today.boards.into_iter().map(|board| {
        view! {
            <li>
                <Icon name="mine" />
                <bdi>{mines::text::size(Size::Level(board.level))}</bdi>
                <span class="muted">{text::daily_standing(&board)}</span>
            </li>
        }
    });
    view! { <ul class="rows">{rows.collect_view()}</ul> }
}

fn recent_decks(decks: Vec<DeckSummary>) -> AnyView {
    if decks.is_empty() {
        return view! { <p class="muted">{text::no_decks()}</p> }.into_any();
    }
    let rows = decks.into_iter().take(DECKS_SHOWN).map(|deck| {
        view! {
            <li>
                <Icon name="deck" />
                <div>
                    <a href=decks::api::page_of(deck.id)>
                        <bdi>{deck.name}</bdi>
                    </a>
                </div>
                <span class="muted">{entries::text::cards(deck.cards.into())}</span>
            </li>
        }
    });
    view! { <ul class="rows">{rows.collect_view()}</ul> }.into_any()
}

fn friends_in_brief(FriendList { friends, incoming, .. }: FriendList) -> impl IntoView {
    let requests = (!incoming.is_empty()).then(|| {
        view! {
            <a class="button primary" href="/friends">
                {text::requests(incoming.len())}
            </a>
        }
    });
    let names = friends.iter().map(|friend| friend.name.as_str()).collect::<Vec<_>>().join(", ");
    let names = if names.is_empty() { text::no_friends().to_owned() } else { names };
    view! {
        <p class="muted">{names}</p>
        {requests}
    }
}
