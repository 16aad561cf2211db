mod alerts;
mod check_in;
mod clock;
mod history;
mod list;
mod next;
mod night;
mod pairings;
mod plan_form;
mod screen;
mod season;
mod season_form;
mod summary;

pub use alerts::NightAlerts;
pub use check_in::CheckInPage;
pub use history::history_panels;
pub use list::NightsPage;
pub use next::NextNightBanner;
pub use night::NightPage;
pub use screen::ScreenPage;
pub use season::SeasonPage;

use crate::ui::page::member;

fn is_organiser() -> bool {
    member().is_some_and(|member| member.is_organiser)
}
