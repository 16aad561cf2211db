use super::Settings;
use crate::app::site::{self, Site, SiteFiles};
use anyhow::Context;
use std::{fs::File, io::Write, path::PathBuf};

pub fn init_site(settings: Settings, file: Option<PathBuf>) -> anyhow::Result<()> {
    let path = path_of(settings, file);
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
    let path = path_of(settings, file);
    let files = SiteFiles::read(Some(&path))?;
    let Site { pages, eggs, .. } = files.site(Default::default())?;
    files.warnings.iter().for_each(|warning| println!("Warning: {warning}"));
    println!(
        "{} can be served. Pages: {}, eggs: {}, links: {}.",
        path.display(),
        pages.0.len(),
        eggs.total(),
        files.links.len()
    );
    Ok(())
}

fn path_of(settings: Settings, file: Option<PathBuf>) -> PathBuf {
    file.or(settings.site).unwrap_or_else(|| "site.toml".into())
}
