use super::{Settings, address, start_logs, stop_signal};
use crate::{
    accounts,
    app::server::Server,
    platform::{Platform, assets, listener, metrics},
};
use anyhow::Context;
use axum::{Router, routing::get};
use qrcode::{QrCode, render::unicode::Dense1x2};
use std::{net::SocketAddr, time::Duration};
use tokio::net::TcpListener;

/// How long requests under way get to finish, once asked to stop.
const GRACE: Duration = Duration::from_secs(5);

pub async fn serve(settings: Settings) -> anyhow::Result<()> {
    start_logs(&settings)?;
    // A shell's usual 1,024 would run out long before our own limit on connections.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "the limit on open files stays as it is");
    }
    let stop = stop_signal()?;
    let site = listen(address(&settings)?, "--addr").await?;
    let Some(started) = stop.run_until_cancelled(Server::start(settings)).await else { return Ok(()) };
    let Server { platform, router } = started?;
    if !assets::is_built() {
        tracing::warn!("this build has no styles or scripts: build it with `make run` or `make dist`");
    }
    if let Some(address) = platform.settings.metrics_addr {
        serve_metrics(&platform, listen(address, "--metrics-addr").await?)?;
    }
    let owner_path = accounts::service::ownership_link(&platform.db).await?;
    announce(site.local_addr()?, platform.settings.public_url.as_deref(), owner_path);

    tokio::select! {
        () = listener::serve(site, router, &platform, &stop) => {}
        () = async { stop.cancelled().await; tokio::time::sleep(GRACE).await } => tracing::warn!("some requests were cut short"),
    }
    _ = tokio::time::timeout(GRACE, platform.stop()).await;
    tracing::info!("stopped");
    Ok(())
}

/// On a database of its own, whatever the settings say, which goes when it stops.
pub async fn demo(settings: Settings) -> anyhow::Result<()> {
    let folder =
        tempfile::Builder::new().prefix("taverne-demo-").tempdir().context("cannot make a temporary folder")?;
    let database_url = Some(format!("sqlite://{}", folder.path().join("demo.db").display()));
    println!("This is a demo club: everything in it is thrown away when it stops.");
    serve(Settings { database_url, is_demo: true, ..settings }).await
}

async fn listen(address: SocketAddr, flag: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on {address} ({flag} picks another address)"))
}

fn serve_metrics(platform: &Platform, listener: TcpListener) -> anyhow::Result<()> {
    println!("Metrics: http://{}/metrics", listener.local_addr()?);
    let router = Router::new().route("/metrics", get(metrics::serve)).with_state(platform.clone());
    platform.spawn(async move { _ = axum::serve(listener, router).await });
    Ok(())
}

fn announce(address: SocketAddr, public_url: Option<&str>, owner_path: Option<String>) {
    let interfaces =
        if address.ip().is_unspecified() { if_addrs::get_if_addrs().unwrap_or_default() } else { Vec::new() };
    let on_network = interfaces.iter().find(|interface| !interface.is_loopback() && interface.ip().is_ipv4());
    let url =
        format!("http://{}", SocketAddr::new(on_network.map_or(address.ip(), |found| found.ip()), address.port()));
    let mut lines = vec![format!("Taverne is open at {url}")];
    let origin = public_url.unwrap_or(&url);
    if let Some(Ok(code)) = on_network.map(|_| QrCode::new(origin)) {
        // Reversed, for a dark terminal.
        lines.push(code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build());
    }
    lines.extend(
        owner_path.map(|path| format!("It has no owner yet. This link makes you the owner, once: {origin}{path}")),
    );
    println!("{}", lines.join("\n"));
}
