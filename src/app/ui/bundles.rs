//! Pages whose code is fetched together, at the first visit to one of them.
//!
//! A bundle is one file, with all that its pages need beyond the main one. Pages that a visitor moves between share a
//! bundle, as long as a first visit stays within its weight.

use crate::{
    battle::ui::{Screen, use_screen},
    ui::page::member,
};
use leptos::{prelude::*, task::spawn_local};
use leptos_router::ChooseView;

type Draw = fn() -> AnyView;

/// Fetches a page's code.
#[derive(Clone, Copy)]
pub struct Page(fn() -> Later<Draw>);

impl ChooseView for Page {
    async fn choose(self) -> AnyView {
        let draw = self.0().await;
        draw()
    }

    async fn preload(&self) {
        self.0().await;
    }
}

/// Declares a module with a [`Page`] for each line.
///
/// Without the `split` feature they take the same lazy path through the router but stay in the
/// main wasm file, since a bare `cargo leptos watch` cannot link a split one.
macro_rules! bundle {
    ($bundle:ident { $($name:ident => $page:path),+ $(,)? }) => {
        pub mod $bundle {
            use super::{Draw, Page};
            use leptos::prelude::*;

            #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
            enum Name {
                $($name),+
            }

            #[cfg_attr(feature = "split", leptos::lazy($bundle))]
            async fn fetch(name: Name) -> Draw {
                match name {
                    $(Name::$name => (|| $page().into_any()) as Draw),+
                }
            }

            $(pub const $name: Page = Page(|| Box::pin(fetch(Name::$name)));)+
        }
    };
}

bundle!(home {
    HOME => crate::app::ui::home::Home,
    PROJECTS => crate::pages::ui::projects,
    JOURNEY => crate::pages::ui::journey,
    SKILLS => crate::pages::ui::skills,
    LEGAL => crate::pages::ui::legal,
    PRIVACY => crate::pages::ui::privacy,
    SYNTAX => crate::search::ui::SyntaxPage,
    EGGS => crate::eggs::ui::EggsPage,
});

bundle!(search {
    SEARCH => crate::search::ui::CardSearchPage,
});

bundle!(card {
    CARD => crate::app::ui::card_page::card_with_actions::<true>,
});

bundle!(guest_card {
    CARD => crate::app::ui::card_page::card_with_actions::<false>,
});

bundle!(decks {
    LIST => crate::decks::ui::DecksPage,
    IMPORT => crate::decks::ui::ImportPage,
});

bundle!(deck {
    BUILDER => crate::decks::ui::deck_page::<true>,
});

bundle!(guest_deck {
    BUILDER => crate::decks::ui::deck_page::<false>,
});

bundle!(collection {
    COLLECTION => crate::collection::ui::collection_screen::<true>,
});

bundle!(shelves {
    IMPORT => crate::collection::ui::ImportPage,
    LOANS => crate::collection::ui::LoansPage,
});

bundle!(mines {
    HOME => crate::mines::ui::HomePage,
    SETTINGS => crate::mines::ui::SettingsPage,
    HOW_TO => crate::mines::ui::HowToPage,
});

bundle!(scores {
    HISTORY => crate::mines::ui::HistoryPage,
    STATISTICS => crate::mines::ui::StatisticsPage,
    ACHIEVEMENTS => crate::mines::ui::AchievementsPage,
    DAILY => crate::mines::ui::DailyPage,
});

bundle!(game {
    PLAY => crate::mines::ui::PlayPage,
});

bundle!(game_replay {
    GAME => crate::mines::ui::ReplayPage,
});

bundle!(race_replay {
    RACE => crate::battle::ui::ReplayPage,
});

bundle!(daily {
    PLAY => crate::mines::ui::DailyPlayPage,
});

bundle!(hall {
    HALL => crate::battle::ui::hall_page::<true>,
});

bundle!(guest_hall {
    HALL => crate::battle::ui::hall_page::<false>,
});

bundle!(room {
    ROOM => crate::battle::ui::room_page::<true>,
});

bundle!(guest_room {
    ROOM => crate::battle::ui::room_page::<false>,
});

bundle!(dashboard {
    DASHBOARD => crate::app::ui::dashboard::dashboard_page::<true>,
});

bundle!(links {
    REGISTER => crate::app::ui::link_pages::Register,
    LINK => crate::app::ui::link_pages::OneLink,
});

bundle!(social {
    FRIENDS => crate::friends::ui::FriendsPage,
    RECORD => crate::battle::ui::RecordPage,
    STOP => crate::battle::ui::StopPage,
});

bundle!(admin {
    ADMIN => crate::admin::ui::AdminPage,
});

bundle!(account {
    SIGN_IN => crate::app::ui::sign_in::SignInPage,
    SIGN_UP => crate::app::ui::sign_in::SignUpPage,
    RESET => crate::app::ui::account::ResetPage,
    ACCOUNT => crate::app::ui::account::AccountPage,
    SETTINGS => crate::app::ui::settings::SettingsPage,
    // For a guest, these two only invite to sign in.
    GUEST_COLLECTION => crate::collection::ui::collection_screen::<false>,
    GUEST_DASHBOARD => crate::app::ui::dashboard::dashboard_page::<false>,
});

/// A first visit is a guest's, so the heaviest pages are compiled again without what only a member sees.
fn by_membership(Page(for_member): Page, Page(for_guest): Page) -> Later<Draw> {
    if member().is_some() { for_member() } else { for_guest() }
}

pub const CARD: Page = Page(|| by_membership(card::CARD, guest_card::CARD));
pub const DECK: Page = Page(|| by_membership(deck::BUILDER, guest_deck::BUILDER));
pub const COLLECTION: Page = Page(|| by_membership(collection::COLLECTION, account::GUEST_COLLECTION));
pub const DASHBOARD: Page = Page(|| by_membership(dashboard::DASHBOARD, account::GUEST_DASHBOARD));

/// Three pages at one path, which the router cannot tell apart.
#[derive(Clone, Copy)]
pub struct Battles;

fn fetch_screen(screen: Screen) -> Later<Draw> {
    match screen {
        Screen::Hall => by_membership(hall::HALL, guest_hall::HALL),
        Screen::Room => by_membership(room::ROOM, guest_room::ROOM),
        Screen::Replay => race_replay::RACE.0(),
    }
}

impl ChooseView for Battles {
    async fn choose(self) -> AnyView {
        let wanted = use_screen();
        let first = wanted.get_untracked();
        let shown = RwSignal::new((first, fetch_screen(first).await));
        // The last screen stays until the code of the next has come.
        Effect::new(move || {
            let screen = wanted.get();
            let code = fetch_screen(screen);
            spawn_local(async move {
                let draw = code.await;
                if wanted.try_get_untracked() == Some(screen) && shown.get_untracked().0 != screen {
                    shown.set((screen, draw));
                }
            });
        });
        move || shown.get().1()
    }

    async fn preload(&self) {
        fetch_screen(use_screen().get_untracked()).await;
    }
}
