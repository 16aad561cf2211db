pub mod daily;
pub mod progress;
pub mod server_game;

pub use super::store::server_game::replay_stored;
