//! A member's home.

use crate::{
    admin::ui::PinnedNotice,
    app::{
        api::{Dashboard, Line, Topic, load_dashboard},
        text,
    },
    battle::ui::{ChronoLauncher, InvitationBanner, NewsBanner, RecordSummary, StatusBanner},
    decks::{self, rules::DeckSummary},
    entries,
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
    let told = Resource::new(|| (), |()| load_dashboard());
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
            <PinnedNotice />
            <NextNightBanner />
            <InvitationBanner />
            <StatusBanner />
            <div class="dashboard-columns">
                <div class="stack">
                    <Loaded from=told children=lines />
                </div>
                <div class="stack dashboard-cards">
                    <Card heading=text::todays_boards() href=mines::paths::DAILY>
                        <Loaded from=today children=boards />
                    </Card>
                    <Card heading=text::recent_decks() href="/decks">
                        <Loaded from=decks children=recent_decks />
                    </Card>
                    <RecordSummary />
                </div>
            </div>
            <NewsBanner />
        </div>
    }
}

fn lines(Dashboard { needs, lately }: Dashboard) -> impl IntoView {
    let panel = |heading: &'static str, lines: Vec<Line>, if_none: &'static str| {
        let none = lines.is_empty().then(|| view! { <p class="muted">{if_none}</p> });
        view! {
            <section class="panel stack">
                <h2>{heading}</h2>
                <ul class="rows" aria-label=heading hidden=lines.is_empty()>
                    {lines.clone().into_iter().map(line).collect_view()}
                </ul>
                {none}
            </section>
        }
    };
    (panel(text::needs_you(), needs, text::nothing_needs_you()), panel(text::lately(), lately, text::nothing_lately()))
}

fn line(Line { topic, title, details, href }: Line) -> impl IntoView {
    let icon = match topic {
        Topic::Member => "user",
        Topic::Loan => "refresh",
        Topic::LateLoan => "alert",
        Topic::Night => "trophy",
        Topic::Battle => "swords",
        Topic::Deck => "deck",
        Topic::Board => "mine",
    };
    view! {
        <li>
            <Icon name=icon />
            <div>
                <a href=href>{title}</a>
                <small class=if topic == Topic::LateLoan { "late" } else { "muted" }>{details}</small>
            </div>
        </li>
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
