//! Pages whose code is fetched together, at the first visit to one of them.
//!
//! Code that several bundles use goes in a file for each combination of them. With a bundle for each page, one visit
//! took hundreds of files, which compress badly and are slow to start.

/// Declares a module with a lazy route for each page.
///
/// Without the `split` feature they take the same lazy path through the router but stay in the
/// main wasm file, since a bare `cargo leptos watch` cannot link a split one.
macro_rules! bundle {
    ($bundle:ident { $($route:ident => $page:path),+ $(,)? }) => {
        pub mod $bundle {
            use leptos::prelude::*;

            enum Page {
                $($route),+
            }

            #[cfg_attr(feature = "split", leptos::lazy($bundle))]
            async fn show(page: Page) -> AnyView {
                match page {
                    $(Page::$route => $page().into_any()),+
                }
            }

            $(
                pub struct $route;

                impl leptos_router::LazyRoute for $route {
                    fn data() -> Self {
                        Self
                    }

                    async fn view(_route: Self) -> AnyView {
                        show(Page::$route).await
                    }

                    #[cfg(all(feature = "split", feature = "hydrate"))]
                    async fn preload() {
                        __preload_show().await;
                    }
                }
            )+
        }
    };
}

bundle!(cards {
    Search => crate::search::ui::CardSearchPage,
    Syntax => crate::search::ui::SyntaxPage,
    Card => crate::app::ui::card_page::CardWithActions,
});

bundle!(decks {
    List => crate::decks::ui::DecksPage,
    Builder => crate::decks::ui::DeckPage,
    Import => crate::decks::ui::ImportPage,
    Collection => crate::collection::ui::CollectionScreen,
    CollectionImport => crate::collection::ui::ImportPage,
    Loans => crate::collection::ui::LoansPage,
});

bundle!(mines {
    Home => crate::mines::ui::HomePage,
    Play => crate::mines::ui::PlayPage,
    Settings => crate::mines::ui::SettingsPage,
    HowTo => crate::mines::ui::HowToPage,
    History => crate::mines::ui::HistoryPage,
    Replay => crate::mines::ui::ReplayPage,
    Statistics => crate::mines::ui::StatisticsPage,
    Achievements => crate::mines::ui::AchievementsPage,
    Daily => crate::mines::ui::DailyPage,
    DailyPlay => crate::mines::ui::DailyPlayPage,
});

bundle!(battles {
    Hall => crate::battle::ui::BattlesPage,
});

bundle!(club {
    Dashboard => crate::app::ui::dashboard::DashboardPage,
    Links => crate::app::ui::link_pages::Register,
    Link => crate::app::ui::link_pages::OneLink,
    Friends => crate::friends::ui::FriendsPage,
    Record => crate::battle::ui::RecordPage,
    Stop => crate::battle::ui::StopPage,
    Admin => crate::admin::ui::AdminPage,
});

bundle!(visitor {
    SignIn => crate::app::ui::door::SignInPage,
    SignUp => crate::app::ui::door::SignUpPage,
    Reset => crate::app::ui::account::ResetPage,
    Account => crate::app::ui::account::AccountPage,
    Settings => crate::app::ui::settings::SettingsPage,
    Eggs => crate::eggs::ui::EggsPage,
});

bundle!(reading {
    Projects => crate::pages::ui::projects,
    Journey => crate::pages::ui::journey,
    Skills => crate::pages::ui::skills,
    Legal => crate::pages::ui::legal,
    Privacy => crate::pages::ui::privacy,
});
