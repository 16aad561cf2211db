mod collection;
mod host;
mod hunt;
mod narrator;
mod perch;
mod popup;
mod reward;
mod speech;
mod watch;

pub use collection::EggsPage;
pub use host::{EggHost, use_find_count};
pub use narrator::NarratorSetting;
