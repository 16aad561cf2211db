use crate::{
    base::Localized,
    battle::rules::BattleSection,
    eggs::rules::EggList,
    links::rules::ClubLink,
    mines::rules::ads::AdSection,
    platform::{site_file, zone::Zone},
};
use anyhow::Context;
use serde::Deserialize;
use std::path::Path;

const BUILT_IN: &str = include_str!("site.toml");

pub struct Site {
    pub edition: site_file::Edition,
    pub name: Localized,
    pub tagline: Localized,
    pub intro: Localized,
    pub time_zone: Zone,
    pub battles: BattleSection,
    pub links: Vec<ClubLink>,
    pub ads: AdSection,
    pub eggs: EggList,
}

/// What a file leaves out is taken from the built-in one.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct SiteFile {
    name: Option<Localized>,
    tagline: Option<Localized>,
    intro: Option<Localized>,
    time_zone: Option<Zone>,
    battles: Option<BattleSection>,
    links: Option<Vec<ClubLink>>,
    ads: Option<AdSection>,
    eggs: Option<EggList>,
}

impl Site {
    pub fn load(path: Option<&Path>) -> anyhow::Result<Self> {
        let (own, edition): (SiteFile, _) = path.map(site_file::load).transpose()?.unwrap_or_default();
        let built_in: SiteFile = site_file::parse(BUILT_IN.as_bytes())?;
        let merged = || {
            Some(Self {
                edition,
                name: own.name.or(built_in.name)?,
                tagline: own.tagline.or(built_in.tagline)?,
                intro: own.intro.or(built_in.intro)?,
                time_zone: own.time_zone.or(built_in.time_zone)?,
                battles: own.battles.or(built_in.battles)?,
                links: own.links.or(built_in.links)?,
                ads: own.ads.or(built_in.ads.clone())?.or_announcements_of(built_in.ads?),
                eggs: own.eggs.or(built_in.eggs)?,
            })
        };
        merged().context("the built-in site file lacks a key")
    }
}
