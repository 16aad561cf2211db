use crate::{base::Localized, battle::rules::BattleSection, eggs::rules::EggList, platform::site_file};
use anyhow::Context;
use serde::Deserialize;
use std::path::Path;

const BUILT_IN: &str = include_str!("site.toml");

pub struct Site {
    pub name: Localized,
    pub tagline: Localized,
    pub intro: Localized,
    pub battles: BattleSection,
    pub eggs: EggList,
}

/// What a file leaves out is taken from the built-in one.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct SiteFile {
    name: Option<Localized>,
    tagline: Option<Localized>,
    intro: Option<Localized>,
    battles: Option<BattleSection>,
    eggs: Option<EggList>,
}

impl Site {
    pub fn load(path: Option<&Path>) -> anyhow::Result<Self> {
        let own: SiteFile = path.map(site_file::load).transpose()?.unwrap_or_default();
        let built_in: SiteFile = site_file::parse(BUILT_IN.as_bytes())?;
        let merged = || {
            Some(Self {
                name: own.name.or(built_in.name)?,
                tagline: own.tagline.or(built_in.tagline)?,
                intro: own.intro.or(built_in.intro)?,
                battles: own.battles.or(built_in.battles)?,
                eggs: own.eggs.or(built_in.eggs)?,
            })
        };
        merged().context("the built-in site file lacks a key")
    }
}
