//! What the command line can ask for.

use super::{
    server::{self, Server},
    site::{self, Site},
};
pub use crate::platform::settings::Settings;
use crate::{
    base::Lang,
    cards::{
        import::{self, Summary},
        sync::{Job, Outcome, Patience},
    },
    platform::{self, assets, db},
};
use anyhow::Context;
use axum::serve::ListenerExt;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use qrcode::{QrCode, render::unicode::Dense1x2};
use std::{fs::File, io::Write, net::SocketAddr, path::PathBuf, time::Duration};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

/// How long requests under way get to finish, once asked to stop.
const GRACE: Duration = Duration::from_secs(5);

/// Starts the logs and says which database is used, as every command does.
fn begin(settings: &Settings) -> anyhow::Result<String> {
    server::init_logging(settings.log_format);
    let url = settings.database_url()?;
    println!("Database: {}", db::describe(&url));
    Ok(url)
}

pub async fn serve(settings: Settings) -> anyhow::Result<()> {
    begin(&settings)?;
    let stop = stop_signal()?;
    let address = settings.addr.unwrap_or(server::leptos_options()?.site_addr);
    let listener = TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("cannot listen on {address} (--addr picks another address)"))?;
    let Some(started) = stop.run_until_cancelled(Server::start(settings)).await else { return Ok(()) };
    let Server { platform, router } = started?;
    if !assets::is_built() {
        tracing::warn!("this build has no styles or scripts: build it with `make run` or `make dist`");
    }
    announce(listener.local_addr()?, platform.settings.public_url.as_deref());

    // Without this, a reply in two packets waits 40 ms for the second.
    let listener = listener.tap_io(|connection| _ = connection.set_nodelay(true));
    let serving = axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>())
        .with_graceful_shutdown(stop.clone().cancelled_owned());
    tokio::select! {
        served = serving => served?,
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

pub fn init_site(settings: Settings, file: Option<PathBuf>) -> anyhow::Result<()> {
    let path = file.or(settings.site).unwrap_or_else(|| "site.toml".into());
    let name = path.display();
    anyhow::ensure!(!path.exists(), "{name} already exists, and was left as it is");
    let written = File::create_new(&path).and_then(|mut file| file.write_all(site::BUILT_IN.as_bytes()));
    written.with_context(|| format!("cannot write {name}"))?;
    println!(
        "Wrote {name}. Make it yours, try it with `taverne site check {name}`, and serve it with `taverne --site {name}`."
    );
    Ok(())
}

pub fn check_site(settings: Settings, file: Option<PathBuf>) -> anyhow::Result<()> {
    let path = file.or(settings.site).unwrap_or_else(|| "site.toml".into());
    let Site { pages, eggs, links, warnings, .. } = Site::load(Some(&path))?;
    warnings.iter().for_each(|warning| println!("Warning: {warning}"));
    println!(
        "{} can be served. Pages: {}, eggs: {}, links: {}.",
        path.display(),
        pages.0.len(),
        eggs.total(),
        links.len()
    );
    Ok(())
}

fn stop_signal() -> anyhow::Result<CancellationToken> {
    use tokio::signal::unix::{SignalKind, signal};
    let stop = CancellationToken::new();
    for kind in [SignalKind::terminate(), SignalKind::interrupt()] {
        let (mut signals, stop) = (signal(kind)?, stop.clone());
        tokio::spawn(async move {
            signals.recv().await;
            stop.cancel();
        });
    }
    Ok(stop)
}

fn announce(address: SocketAddr, public_url: Option<&str>) {
    let interfaces =
        if address.ip().is_unspecified() { if_addrs::get_if_addrs().unwrap_or_default() } else { Vec::new() };
    let on_network = interfaces.iter().find(|interface| !interface.is_loopback() && interface.ip().is_ipv4());
    let url =
        format!("http://{}", SocketAddr::new(on_network.map_or(address.ip(), |found| found.ip()), address.port()));
    println!("Taverne is open at {url}");
    if let Some(Ok(code)) = on_network.map(|_| QrCode::new(public_url.unwrap_or(&url))) {
        // Reversed, for a dark terminal.
        println!("{}", code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build());
    }
}

pub async fn import_cards(settings: Settings, files: Vec<PathBuf>, force: bool) -> anyhow::Result<()> {
    let db = db::Db::open(&begin(&settings)?).await?;
    let imported = async {
        let reading = progress_bar("Reading")?;
        let records = platform::blocking(move || import::read_files(&files, &reading)).await?;
        let summary = Summary::of(&records);
        import::replace(&db, records, force, &progress_bar("Writing")?).await?;
        report(&summary);
        anyhow::Ok(())
    }
    .await;
    db.close().await;
    imported.context("the catalogue was left as it was")
}

pub async fn sync_cards(settings: Settings, force: bool) -> anyhow::Result<()> {
    let db = db::Db::open(&begin(&settings)?).await?;
    let progress = progress_bar("Syncing")?;
    let job = Job { db: &db, settings: &settings, force, patience: Patience::default(), progress };
    let outcome = job.run(platform::now()).await;
    job.progress.finish_and_clear();
    db.close().await;
    match outcome.context("the catalogue was left as it was")? {
        Outcome::Recent => println!("The catalogue was downloaded less than a day ago. --force downloads it again."),
        Outcome::Unchanged => println!("Scryfall has nothing new. --force downloads its file again."),
        Outcome::Imported(summary) => report(&summary),
    }
    Ok(())
}

fn report(Summary { printings, extent }: &Summary) {
    let (printings, cards) = (Lang::En.number(*printings as u64), Lang::En.number(extent.cards.into()));
    let languages = extent.languages.join(" ");
    println!("Imported {printings} printings of {cards} cards ({languages}). A running site picks them up by itself.");
}

fn progress_bar(step: &'static str) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {eta:>4}")?;
    let bar = ProgressBar::no_length().with_style(style).with_message(step).with_finish(ProgressFinish::AndClear);
    if bar.is_hidden() {
        println!("{step}…");
    }
    Ok(bar)
}
