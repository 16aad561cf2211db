//! What every part shares: ids, time, language and the error on the wire.

mod error;
mod ids;
pub mod label;
mod lang;
mod page;
mod time;

#[cfg(feature = "web")]
pub mod text;
#[cfg(feature = "web")]
pub mod wire;

pub use error::{ApiError, ApiResult};
pub use ids::MemberId;
pub(crate) use ids::id_type;
pub use lang::{Lang, Localized};
pub use page::{Member, PageFacts, RefusedForm, Theme};
pub use time::{Day, Timestamp, minutes_and_seconds};
