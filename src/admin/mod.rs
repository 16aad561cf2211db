//! What the owner and the organisers do at `/admin`: the set-up, the settings, invitations, the notice and members.

#[cfg(feature = "web")]
pub mod api;
#[cfg(feature = "ssr")]
pub mod http;
pub mod rules;
#[cfg(feature = "ssr")]
pub mod service;
#[cfg(feature = "ssr")]
mod store;
#[cfg(feature = "web")]
mod text;
#[cfg(feature = "web")]
pub mod ui;
