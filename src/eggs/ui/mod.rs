mod collection;
mod host;
mod hunt;
mod listeners;
mod narrator;
mod narrator_overlay;
mod popup;
mod reward;
mod speech;

pub use collection::EggsPage;
pub use host::{EggHost, use_find_count};
pub use narrator::NarratorSetting;
