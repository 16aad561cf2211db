//! What the command line can ask for.

mod cards;
mod data;
mod serve;
mod site;

pub use cards::{import_cards, sync_cards};
pub use data::{backup, copy_database, make_owner, reset_password};
pub use serve::{demo, serve};
pub use site::{check_site, init_site};

use super::server;
use crate::platform::{db, settings::Settings};
use std::net::SocketAddr;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

/// Starts the logs and says which database is used, as every command does.
fn start_logs(settings: &Settings) -> anyhow::Result<String> {
    server::init_logging(settings.log_format);
    let url = settings.database_url()?;
    println!("Database: {}", db::describe(&url));
    Ok(url)
}

fn address(settings: &Settings) -> anyhow::Result<SocketAddr> {
    Ok(settings.addr.unwrap_or(server::leptos_options()?.site_addr))
}

fn stop_signal() -> anyhow::Result<CancellationToken> {
    let stop = CancellationToken::new();
    for kind in [SignalKind::terminate(), SignalKind::interrupt()] {
        let mut signals = signal(kind)?;
        let stop = stop.clone();
        tokio::spawn(async move {
            signals.recv().await;
            stop.cancel();
        });
    }
    Ok(stop)
}
