mod chrono;
mod desk;
mod forms;
mod hall;
mod name_setting;
mod page;
mod record;
mod room;
mod slides;
mod stop;

pub use desk::{ChronoLauncher, DeskHost, InvitationBanner, NewsBanner, StatusBanner};
pub use name_setting::NameSetting;
pub use page::{ReplayPage, Screen, hall_page, room_page, use_screen};
pub use record::{RecordPage, RecordSummary};
pub use stop::StopPage;
