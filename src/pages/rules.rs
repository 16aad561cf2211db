use crate::base::{Lang, Localized, PageLink, Slug, Words};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The spot of a page's `comment`.
pub const COMMENT_SPOT: &str = "comment";

/// The symbols of `public/icons.svg` that an owner may choose from.
pub const ICONS: [&str; 14] = [
    "cards", "deck", "box", "mine", "swords", "egg", "dice", "trophy", "crown", "timer", "users", "globe", "mug",
    "star",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PageKind {
    Home,
    Projects,
    Journey,
    Skills,
    Legal,
    Privacy,
}

impl PageKind {
    pub const ALL: [Self; 6] = [Self::Home, Self::Projects, Self::Journey, Self::Skills, Self::Legal, Self::Privacy];

    pub fn code(self) -> &'static str {
        if self == Self::Home { "home" } else { &self.path()[1..] }
    }

    pub fn is_small_print(self) -> bool {
        matches!(self, Self::Legal | Self::Privacy)
    }

    pub fn path(self) -> &'static str {
        match self {
            Self::Home => "/",
            Self::Projects => "/projects",
            Self::Journey => "/journey",
            Self::Skills => "/skills",
            Self::Legal => "/legal",
            Self::Privacy => "/privacy",
        }
    }
}

/// What the site file or `/admin` says of a page. Its JSON is a storage format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PageTable {
    pub shown: Option<bool>,
    pub title: Option<Words>,
    pub description: Option<Localized>,
    pub text: Option<Localized>,
    pub comment: Option<Localized>,
    pub items: Option<Vec<WrittenItem>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenItem {
    pub title: Words,
    pub text: Option<Localized>,
    pub date: Option<Words>,
    pub icon: Option<IconName>,
    pub link: Option<Address>,
    pub spot: Option<Slug>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct IconName(String);

impl TryFrom<String> for IconName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        if ICONS.contains(&name.as_str()) {
            Ok(Self(name))
        } else {
            Err(format!("expected one of {}", ICONS.join(", ")))
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(pub String);

impl TryFrom<String> for Address {
    type Error = &'static str;

    fn try_from(address: String) -> Result<Self, Self::Error> {
        let is_whole = ["/", "https://", "http://", "mailto:"].iter().any(|start| address.starts_with(start));
        if is_whole { Ok(Self(address)) } else { Err("expected an address that starts with /, https:// or mailto:") }
    }
}

impl PageTable {
    /// What this table leaves out comes from the other.
    pub fn over(self, other: Self) -> Self {
        Self {
            shown: self.shown.or(other.shown),
            title: self.title.or(other.title),
            description: self.description.or(other.description),
            text: self.text.or(other.text),
            comment: self.comment.or(other.comment),
            items: self.items.or(other.items),
        }
    }

    /// Gives nothing for a page that is turned off.
    pub fn into_page(self, kind: PageKind) -> Option<WrittenPage> {
        let text = |words: Option<Localized>| words.unwrap_or(Localized::Same(String::new()));
        let page = WrittenPage {
            kind,
            title: self.title?.0,
            description: text(self.description),
            text: text(self.text),
            comment: text(self.comment),
            items: self.items.unwrap_or_default(),
        };
        (self.shown != Some(false)).then_some(page)
    }
}

#[derive(Clone, Debug)]
pub struct WrittenPage {
    pub kind: PageKind,
    pub title: Localized,
    pub description: Localized,
    text: Localized,
    comment: Localized,
    items: Vec<WrittenItem>,
}

impl WrittenPage {
    /// The places for eggs that the page has in both languages.
    pub fn spots(&self) -> Vec<String> {
        let comment = (!self.comment.is_blank()).then(|| COMMENT_SPOT.to_owned());
        self.items.iter().filter_map(|item| Some(item.spot.clone()?.0)).chain(comment).collect()
    }

    /// `to_html` is also given the highest level that a heading may have.
    pub fn render(&self, lang: Lang, to_html: impl Fn(&str, usize) -> String) -> Page {
        let words = |text: &Localized| text.get(lang).trim().to_owned();
        let item = |item: &WrittenItem| Item {
            title: words(&item.title.0),
            html: item.text.as_ref().map(|text| to_html(text.get(lang), 3)).unwrap_or_default(),
            date: item.date.as_ref().map(|date| words(&date.0)),
            icon: item.icon.clone().map(|icon| icon.0),
            link: item.link.clone().map(|link| link.0),
            spot: item.spot.clone().map(|spot| spot.0),
        };
        Page {
            title: words(&self.title),
            description: words(&self.description),
            html: to_html(self.text.get(lang), 2),
            comment: words(&self.comment),
            items: self.items.iter().map(item).collect(),
        }
    }
}

/// The pages that are turned on.
#[derive(Clone, Debug)]
pub struct ClubPages(pub Arc<[WrittenPage]>);

impl ClubPages {
    pub fn at(&self, path: &str) -> Option<&WrittenPage> {
        self.0.iter().find(|page| page.kind.path() == path)
    }

    pub fn links(&self, lang: Lang) -> Vec<PageLink> {
        let link = |page: &WrittenPage| PageLink {
            path: page.kind.path().to_owned(),
            title: page.title.get(lang).to_owned(),
            description: page.description.get(lang).to_owned(),
            is_small_print: page.kind.is_small_print(),
        };
        self.0.iter().filter(|page| page.kind != PageKind::Home).map(link).collect()
    }
}

/// A page in the visitor's language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub title: String,
    pub description: String,
    pub html: String,
    pub comment: String,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub title: String,
    pub html: String,
    pub date: Option<String>,
    pub icon: Option<String>,
    pub link: Option<String>,
    pub spot: Option<String>,
}

/// One line of news from a feature, for the home page.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Highlight {
    pub label: String,
    pub figure: String,
    pub href: String,
}

/// For the nights, the cards, the decks, the minesweeper, the battles and the eggs.
pub type Highlights = [Vec<Highlight>; 6];
