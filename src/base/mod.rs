//! What every part shares: ids, time, language and the error on the wire.

mod error;
mod hex;
mod ids;
mod join_code;
pub mod label;
mod lang;
mod page;
mod screen_token;
mod slug;
mod snapshot;
mod time;

#[cfg(feature = "web")]
pub mod page_visitor;
#[cfg(feature = "web")]
pub mod text;
#[cfg(feature = "web")]
pub mod wire;

pub use error::{ApiError, ApiResult};
pub use hex::hex;
pub use ids::MemberId;
pub(crate) use ids::id_type;
pub use join_code::JoinCode;
pub use lang::{Lang, Localized, Words};
pub use page::{GUEST_GAMES_COOKIE, Member, PageFacts, PageLink, RefusedForm, Theme};
pub use screen_token::ScreenToken;
pub use slug::Slug;
pub use snapshot::Snapshot;
pub use time::{DAY_SECONDS, Day, Timestamp, WallTime, minutes_and_seconds};
