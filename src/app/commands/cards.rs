use super::{Settings, start_logs};
use crate::{
    base::Lang,
    cards::{
        import::{self, Summary},
        sync::{Job, Outcome, Timeouts},
    },
    platform::{self, db},
};
use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::path::PathBuf;

pub async fn import_cards(settings: Settings, files: Vec<PathBuf>, force: bool) -> anyhow::Result<()> {
    let db = db::Db::open(&start_logs(&settings)?).await?;
    let imported = async {
        let _job = platform::allocator::LargeJob::begin();
        let reading = progress_bar("Reading")?;
        let records = platform::blocking(move || import::read_files(&files, &reading)).await?;
        report(&import::replace(&db, records, force, &progress_bar("Writing")?).await?);
        anyhow::Ok(())
    }
    .await;
    db.close().await;
    imported.context("the catalogue was left as it was")
}

pub async fn sync_cards(settings: Settings, force: bool) -> anyhow::Result<()> {
    let db = db::Db::open(&start_logs(&settings)?).await?;
    let progress = progress_bar("Syncing")?;
    let job = Job { db: &db, settings: &settings, force, timeouts: Timeouts::default(), progress };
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

fn report(Summary { printings, extent, tags, kept_tags }: &Summary) {
    let printings = Lang::En.number(*printings as u64);
    let cards = Lang::En.number(extent.cards.into());
    let languages = extent.languages.join(" ");
    println!("Imported {printings} printings of {cards} cards ({languages}). A running site picks them up by itself.");
    match (Lang::En.number(*tags as u64), kept_tags) {
        _ if *tags == 0 => println!("There are no Oracle tags, so searches cannot use otag:."),
        (tags, true) => println!("Kept the {tags} Oracle tags of the last import."),
        (tags, false) => println!("Imported {tags} Oracle tags."),
    }
}

fn progress_bar(step: &'static str) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {eta:>4}")?;
    let bar = ProgressBar::no_length().with_style(style).with_message(step).with_finish(ProgressFinish::AndClear);
    if bar.is_hidden() {
        println!("{step}…");
    }
    Ok(bar)
}
