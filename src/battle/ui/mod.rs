mod chrono;
mod detail;
mod forms;
mod list;
mod name_setting;
mod overlay;
mod page;
mod record;
mod slides;
mod stop;
mod stopper;

pub use name_setting::NameSetting;
pub use overlay::{ChronoLauncher, ChronoOverlay, InvitationBanner, NewsBanner, StatusBanner, provide_chrono_context};
pub use page::BattlesPage;
pub use record::{RecordPage, RecordSummary, score_figures};
pub use stop::StopPage;
