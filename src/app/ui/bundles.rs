//! The site's areas. In the optimised build, an area's code is fetched at the first visit to one of its pages.

use leptos::prelude::*;
use leptos_router::ChooseView;

/// Declares an enum of pages that the router can show, and whose code is one lazy function.
///
/// Leptos's `#[lazy_route]` would make a bundle of every page. Without the `split` feature the code stays in the main
/// wasm file, since a bare `cargo leptos watch` cannot link a split one.
macro_rules! bundle {
    ($bundle:ident, $area:ident { $($page:ident => $component:path),+ $(,)? }) => {
        #[derive(Clone, Copy)]
        pub enum $area {
            $($page),+
        }

        #[cfg_attr(feature = "split", leptos::lazy($bundle))]
        async fn $bundle(page: $area) -> fn() -> AnyView {
            match page {
                $($area::$page => (|| $component().into_any()) as fn() -> AnyView),+
            }
        }

        impl ChooseView for $area {
            async fn choose(self) -> AnyView {
                ($bundle(self).await)()
            }

            async fn preload(&self) {
                $bundle(*self).await;
            }
        }
    };
}

bundle!(club, Club {
    Home => super::home::Home,
    Projects => crate::pages::ui::ProjectsPage,
    Journey => crate::pages::ui::JourneyPage,
    Skills => crate::pages::ui::SkillsPage,
    Legal => crate::pages::ui::LegalPage,
    Privacy => crate::pages::ui::PrivacyPage,
    Eggs => crate::eggs::ui::EggsPage,
    Dashboard => super::dashboard::DashboardPage,
    Friends => crate::friends::ui::FriendsPage,
    Record => crate::battle::ui::RecordPage,
    Links => super::link_pages::Register,
    Link => super::link_pages::OneLink,
    SignIn => super::sign_in::SignInPage,
    SignUp => super::sign_in::SignUpPage,
    ResetPassword => super::account::ResetPage,
    Account => super::account::AccountPage,
    Settings => super::settings::SettingsPage,
});

bundle!(admin, Admin {
    Overview => crate::admin::ui::AdminPage,
    Setup => crate::admin::ui::SetupPage,
    Club => crate::admin::ui::ClubPage,
    Cards => crate::admin::ui::CardsPage,
    Pages => crate::admin::ui::PagesPage,
    Announcements => crate::admin::ui::AnnouncementsPage,
    Members => crate::admin::ui::MembersPage,
});

bundle!(cards, Cards {
    Search => crate::search::ui::CardSearchPage,
    Syntax => crate::search::ui::SyntaxPage,
    Card => super::card_page::CardWithActions,
});

bundle!(decks, Decks {
    List => crate::decks::ui::DecksPage,
    New => crate::decks::ui::NewDeckPage,
    Deck => crate::decks::ui::DeckPage,
});

bundle!(collection, Collection {
    List => crate::collection::ui::CollectionPage,
});

// The two imports share most of their code, which neither a deck's page nor the collection's has room for.
bundle!(imports, Imports {
    Collection => crate::collection::ui::ImportPage,
    Deck => crate::decks::ui::ImportPage,
});

bundle!(library, Library {
    Binders => crate::collection::ui::BindersPage,
    Sets => crate::collection::ui::SetsPage,
    Wishes => crate::collection::ui::WishesPage,
    Loans => crate::collection::ui::LoansPage,
    Members => crate::members::ui::MembersPage,
    Member => crate::members::ui::ProfilePage,
});

bundle!(battles, Battles {
    List => crate::battle::ui::BattlesPage,
    Stop => crate::battle::ui::StopPage,
});

bundle!(nights, Nights {
    List => crate::nights::ui::NightsPage,
    CheckIn => crate::nights::ui::CheckInPage,
    Season => crate::nights::ui::SeasonPage,
});

bundle!(evening, Evening {
    Night => super::night_pages::Night,
});

// Only a projector needs these, and neither a night's page nor a battle's has room for them.
bundle!(screens, Screens {
    Night => super::night_pages::Screen,
    Race => crate::battle::ui::ScreenPage,
});

bundle!(mines, Mines {
    Home => crate::mines::ui::HomePage,
    Play => crate::mines::ui::PlayPage,
    Settings => crate::mines::ui::SettingsPage,
    HowTo => crate::mines::ui::HowToPage,
    History => crate::mines::ui::HistoryPage,
    Statistics => crate::mines::ui::StatisticsPage,
    Achievements => crate::mines::ui::AchievementsPage,
    Daily => crate::mines::ui::DailyPage,
    DailyPlay => crate::mines::ui::DailyPlayPage,
    Month => crate::mines::ui::MonthPage,
});

bundle!(review, Review {
    Game => crate::mines::ui::ReviewPage,
    Race => crate::battle::ui::ReplayPage,
    Practice => crate::mines::ui::PracticePage,
    Lesson => crate::mines::ui::LessonPage,
});
