mod collection;
mod host;
mod hunt;
mod narrator;
mod popup;
mod reward;

pub use collection::EggsRoute;
pub use host::EggHost;
