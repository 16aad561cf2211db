//! The club as this server shows it: its site file, over what was set at `/admin`, over the built-in file.

mod file;
mod places;

pub use file::{BUILT_IN, SiteFiles};

use crate::{
    admin::{self, rules::SettingLayers},
    base::{ApiResult, Localized},
    battle::rules::BattleSection,
    eggs::{http::Pictures, rules::EggList},
    mines::rules::ads::AdSection,
    pages::rules::ClubPages,
    platform::{db::Db, failure::bug, picture::Picture, zone::Zone},
};
use std::sync::{Arc, PoisonError, RwLock};

pub struct Site {
    /// Of the stored settings.
    version: i64,
    /// Changes whenever the rest does, for what keeps a copy of our pages.
    pub edition: String,
    pub name: Localized,
    pub tagline: Localized,
    pub logo: Option<Picture>,
    pub logo_address: Option<String>,
    pub time_zone: Zone,
    pub refreshes_cards: bool,
    pub battles: BattleSection,
    pub ads: AdSection,
    pub pages: ClubPages,
    /// Only those that can be found.
    pub eggs: EggList,
    pub egg_pictures: Pictures,
}

/// The current [`Site`], kept in step with the database. Cloning it is cheap.
#[derive(Clone)]
pub struct LiveSite {
    files: Arc<SiteFiles>,
    current: Arc<RwLock<Arc<Site>>>,
}

impl LiveSite {
    pub async fn open(files: SiteFiles, db: &Db) -> anyhow::Result<Self> {
        let stored = admin::service::settings::changed_since(db, 0).await?.unwrap_or_default();
        Ok(Self { current: Arc::new(RwLock::new(Arc::new(files.site(stored)?))), files: Arc::new(files) })
    }

    pub fn get(&self) -> Arc<Site> {
        self.current.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn layers(&self) -> &SettingLayers {
        &self.files.layers
    }

    /// Takes in what any node has changed.
    pub async fn refresh(&self, db: &Db) -> ApiResult<Arc<Site>> {
        let known = self.get();
        let Some(stored) = admin::service::settings::changed_since(db, known.version).await? else { return Ok(known) };
        let site = Arc::new(self.files.site(stored).map_err(bug)?);
        let mut current = self.current.write().unwrap_or_else(PoisonError::into_inner);
        // Another refresh may have brought a later version meanwhile.
        if Arc::ptr_eq(&current, &known) || current.version < site.version {
            *current = site;
        }
        Ok(current.clone())
    }
}
