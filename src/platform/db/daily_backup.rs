//! A SQLite database's backup of each day, in UTC, of which the last few are kept.

use super::{Db, Options, transfer, upgrade::backup_folder};
use crate::{
    base::Day,
    platform::{Platform, settings::Settings},
};
use anyhow::Context;
use std::path::{Path, PathBuf};

const KEPT: usize = 7;

pub struct DailyBackups {
    url: String,
    folder: PathBuf,
    /// It has the database's name, as two sites may share a folder.
    prefix: String,
}

impl DailyBackups {
    /// Nothing for PostgreSQL, for a demo, or if the owner has turned them off.
    pub fn of(settings: &Settings) -> Option<Self> {
        let url = settings.database_url().ok().filter(|_| settings.daily_backup.is_on() && !settings.is_demo)?;
        let Ok(Options::Sqlite(file)) = Options::parse(&url) else { return None };
        let prefix = format!("{}-daily-", file.file_name()?.to_string_lossy().trim_end_matches(".db"));
        Some(Self { folder: file.with_file_name(super::upgrade::BACKUPS), prefix, url })
    }

    /// Latest first, without any that was dated by a clock that was ahead.
    pub fn list(&self, today: Day) -> Vec<(Day, PathBuf)> {
        let day_of =
            |file: &Path| Day::parse(file.file_name()?.to_str()?.strip_prefix(&self.prefix)?.strip_suffix(".db")?);
        let files = self.folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut backups: Vec<_> =
            files.filter_map(|file| Some((day_of(&file).filter(|day| *day <= today)?, file))).collect();
        backups.sort_by(|one, other| other.cmp(one));
        backups
    }

    pub async fn make(&self, db: &Db, today: Day) -> anyhow::Result<()> {
        let file = backup_folder(&self.url)?.join(format!("{}{}.db", self.prefix, today.iso()));
        if file.exists() {
            return Ok(());
        }
        // First, as the disk may have no room for one more.
        for (_, old) in self.list(today).into_iter().skip(KEPT - 1) {
            std::fs::remove_file(&old).with_context(|| format!("cannot remove {}", old.display()))?;
        }
        transfer::backup(db, &file).await?;
        tracing::info!(file = %file.display(), "daily backup written");
        Ok(())
    }
}

pub async fn make_if_due(platform: Platform) -> anyhow::Result<()> {
    let Some(backups) = DailyBackups::of(&platform.settings) else { return Ok(()) };
    backups.make(&platform.db, Day::of(crate::platform::now())).await
}
