//! The owner's site file and the built-in one, which are read once.

use super::{Site, places::places};
use crate::{
    admin::{
        rules::{ClubSettings, SettingLayers},
        service::settings::Stored,
    },
    base::{Localized, Words},
    battle::rules::BattleSection,
    eggs::{http::Pictures, rules::EggList},
    links::rules::ClubLink,
    mines::rules::ads::AdSection,
    pages::rules::{ClubPages, PageKind, PageTable},
    platform::{picture::Picture, site_file::SiteFile, zone::Zone},
};
use anyhow::{Context, anyhow};
use serde::Deserialize;
use std::path::Path;

pub const BUILT_IN: &str = include_str!("../site.toml");
const INCOMPLETE: &str = "the built-in site file lacks a key";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Sections {
    name: Option<Words>,
    tagline: Option<Localized>,
    logo: Option<String>,
    time_zone: Option<Zone>,
    battles: Option<BattleSection>,
    links: Option<Vec<ClubLink>>,
    ads: Option<AdSection>,
    eggs: Option<EggList>,
    home: PageTable,
    projects: PageTable,
    journey: PageTable,
    skills: PageTable,
    legal: PageTable,
    privacy: PageTable,
}

impl Sections {
    /// The keys that `/admin` can set too.
    fn settings(&self) -> ClubSettings {
        let pages = [&self.home, &self.projects, &self.journey, &self.skills, &self.legal, &self.privacy];
        ClubSettings {
            name: self.name.clone().map(|name| name.0),
            tagline: self.tagline.clone(),
            time_zone: self.time_zone.as_ref().map(|zone| zone.name().to_owned()),
            card_refresh: None,
            announcements: self.ads.as_ref().and_then(AdSection::announcements),
            pages: PageKind::ALL.into_iter().zip(pages.map(PageTable::clone)).collect(),
        }
    }
}

pub struct SiteFiles {
    pub layers: SettingLayers,
    pub links: Vec<ClubLink>,
    pub warnings: Vec<String>,
    digest: String,
    logo: Option<Picture>,
    battles: BattleSection,
    ads: AdSection,
    eggs: EggList,
    egg_pictures: Pictures,
}

impl SiteFiles {
    pub fn read(path: Option<&Path>) -> anyhow::Result<Self> {
        let file = path.map(SiteFile::read).transpose()?.unwrap_or_default();
        let (own, built_in): (Sections, Sections) = (file.parse()?, toml::from_str(BUILT_IN)?);
        if own.home.shown == Some(false) {
            return Err(file.mistake_at("home", anyhow!("the home page cannot be turned off")));
        }
        let layers =
            SettingLayers { file: own.settings(), file_has_logo: own.logo.is_some(), built_in: built_in.settings() };
        let eggs = own.eggs.or(built_in.eggs).context(INCOMPLETE)?;
        let (placed, lost) = eggs.among(&places(&pages_of(&layers.around(&ClubSettings::default()))));
        let warnings = lost.into_iter().map(|egg| {
            let line = file.line_of(&egg.slug).map(|line| format!(" (line {line})")).unwrap_or_default();
            format!("the egg `{}`{line} is left out of the hunt: {}", egg.slug, egg.gesture.what_is_missing())
        });
        Ok(Self {
            links: own.links.or(built_in.links).context(INCOMPLETE)?,
            warnings: warnings.collect(),
            digest: file.digest(),
            logo: own.logo.map(|name| file.picture(&name)).transpose()?,
            battles: own.battles.or(built_in.battles).context(INCOMPLETE)?,
            ads: own.ads.or(built_in.ads).context(INCOMPLETE)?,
            egg_pictures: Pictures::read(&placed, &file)?,
            eggs,
            layers,
        })
    }

    /// The site that they make with what was set at `/admin`.
    pub fn site(&self, Stored { version, settings, logo }: Stored) -> anyhow::Result<Site> {
        let settings = self.layers.around(&settings);
        let pages = pages_of(&settings);
        let logo = self.logo.clone().or(logo);
        Ok(Site {
            version,
            edition: format!("{}-{version}", self.digest),
            name: settings.name.context(INCOMPLETE)?,
            tagline: settings.tagline.context(INCOMPLETE)?,
            logo_address: logo.as_ref().map(|logo| format!("/logo?v={}", logo.digest())),
            logo,
            time_zone: Zone::try_from(settings.time_zone.context(INCOMPLETE)?).map_err(anyhow::Error::msg)?,
            refreshes_cards: settings.card_refresh == Some(true),
            battles: self.battles.clone(),
            ads: self.ads.with_announcements(settings.announcements.context(INCOMPLETE)?),
            eggs: self.eggs.among(&places(&pages)).0,
            egg_pictures: self.egg_pictures.clone(),
            pages,
        })
    }
}

fn pages_of(settings: &ClubSettings) -> ClubPages {
    ClubPages(PageKind::ALL.into_iter().filter_map(|kind| settings.page(kind).into_page(kind)).collect())
}
