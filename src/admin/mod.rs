//! The owner's page: the catalogue, who may sign up, members and their links.

#[cfg(feature = "web")]
mod api;
#[cfg(feature = "ssr")]
mod download;
mod rules;
#[cfg(feature = "ssr")]
mod service;
#[cfg(feature = "ssr")]
mod store;
#[cfg(feature = "web")]
mod text;
#[cfg(feature = "web")]
pub mod ui;
