//! The owner's site file, laid over the built-in one.

use crate::{
    base::{Localized, Words},
    battle::rules::BattleSection,
    eggs::{
        self,
        http::Pictures,
        rules::{EggList, Place},
    },
    links::rules::ClubLink,
    mines::{self, rules::ads::AdSection},
    pages::rules::{ClubPages, PageKind, PageTable},
    platform::{
        picture::Picture,
        site_file::{Edition, SiteFile},
        zone::Zone,
    },
};
use anyhow::{Context, anyhow};
use serde::Deserialize;
use std::path::Path;

pub const BUILT_IN: &str = include_str!("site.toml");
const LOGO_SPOT: &str = "logo";

pub struct Site {
    pub edition: Edition,
    pub name: Localized,
    pub tagline: Localized,
    pub logo: Option<Picture>,
    pub time_zone: Zone,
    pub battles: BattleSection,
    pub links: Vec<ClubLink>,
    pub ads: AdSection,
    pub pages: ClubPages,
    /// Only those that can be found.
    pub eggs: EggList,
    pub egg_pictures: Pictures,
    pub warnings: Vec<String>,
}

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

impl Site {
    pub fn load(path: Option<&Path>) -> anyhow::Result<Self> {
        let file = path.map(SiteFile::read).transpose()?.unwrap_or_default();
        let (own, built_in): (Sections, Sections) = (file.parse()?, toml::from_str(BUILT_IN)?);
        if own.home.shown == Some(false) {
            return Err(file.mistake_at("home", anyhow!("the home page cannot be turned off")));
        }
        let tables = [
            (PageKind::Home, own.home, built_in.home),
            (PageKind::Projects, own.projects, built_in.projects),
            (PageKind::Journey, own.journey, built_in.journey),
            (PageKind::Skills, own.skills, built_in.skills),
            (PageKind::Legal, own.legal, built_in.legal),
            (PageKind::Privacy, own.privacy, built_in.privacy),
        ];
        let pages = ClubPages(
            tables.into_iter().filter_map(|(kind, own, built_in)| own.with_defaults(built_in, kind)).collect(),
        );
        let (eggs, lost) = chosen(own.eggs, built_in.eggs)?.among(&places(&pages));
        let warnings = lost.into_iter().map(|egg| {
            let line = file.line_of(&egg.slug).map(|line| format!(" (line {line})")).unwrap_or_default();
            format!("the egg `{}`{line} is left out of the hunt: {}", egg.slug, egg.gesture.what_is_missing())
        });
        let built_in_ads = built_in.ads.context(INCOMPLETE)?;
        Ok(Self {
            edition: file.edition(),
            name: chosen(own.name, built_in.name)?.0,
            tagline: chosen(own.tagline, built_in.tagline)?,
            logo: own.logo.map(|name| file.picture(&name)).transpose()?,
            time_zone: chosen(own.time_zone, built_in.time_zone)?,
            battles: chosen(own.battles, built_in.battles)?,
            links: chosen(own.links, built_in.links)?,
            ads: own.ads.unwrap_or_else(|| built_in_ads.clone()).or_announcements_of(built_in_ads),
            egg_pictures: Pictures::read(&eggs, &file)?,
            warnings: warnings.collect(),
            pages,
            eggs,
        })
    }
}

const INCOMPLETE: &str = "the built-in site file lacks a key";

fn chosen<T>(own: Option<T>, built_in: Option<T>) -> anyhow::Result<T> {
    own.or(built_in).context(INCOMPLETE)
}

/// Where eggs can hide: the header, each of the club's pages, and the minesweeper.
fn places(pages: &ClubPages) -> Vec<Place> {
    let named = |en: &str, fr: &str| Localized::Both { en: en.to_owned(), fr: fr.to_owned() };
    let place = |page, title, spots, events| Place { page, title, spots, events };
    let spider = eggs::rules::NARRATOR_SPOT.to_owned();
    let header = place(
        None,
        named("the top of the screen", "le haut de l’écran"),
        vec![LOGO_SPOT.to_owned(), spider.clone()],
        Vec::new(),
    );
    let game =
        place(None, named("the minesweeper", "le démineur"), Vec::new(), vec![mines::rules::FOUR_CORNERS.to_owned()]);
    let club = pages.0.iter().map(|page| {
        // Anywhere else, the logo would lead away in the middle of a sequence.
        let is_home = page.kind == PageKind::Home;
        let mut spots = page.spots();
        spots.extend([Some(spider.clone()), is_home.then(|| LOGO_SPOT.to_owned())].into_iter().flatten());
        let title = if is_home { named("the home page", "la page d’accueil") } else { quoted(&page.title) };
        place(Some(page.kind.code().to_owned()), title, spots, Vec::new())
    });
    [header, game].into_iter().chain(club).collect()
}

fn quoted(title: &Localized) -> Localized {
    use crate::base::Lang::{En, Fr};
    Localized::Both {
        en: format!("the page “{}”", title.get(En)),
        fr: format!("la page «\u{a0}{}\u{a0}»", title.get(Fr)),
    }
}
