//! The ways into a battle. All of them work before the wasm has loaded.

mod create;
mod join;

pub use create::{CreateForm, SoloForm};
pub use join::{JoinForm, LobbySelect, SignInLinks, TakeSeatForm, join_panel};
