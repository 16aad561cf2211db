//! The pages under `/admin`.

mod announcements;
mod catalogue;
mod claim;
mod club;
mod draft;
mod editor;
mod frame;
mod health;
mod invitations;
mod members;
mod notice;
mod overview;
mod pages;
mod setup;

pub use announcements::AnnouncementsPage;
pub use catalogue::CardsPage;
pub use club::ClubPage;
pub use members::MembersPage;
pub use notice::PinnedNotice;
pub use overview::AdminPage;
pub use pages::PagesPage;
pub use setup::SetupPage;
