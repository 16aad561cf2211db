//! The `[ads]` table of the site file, and the part of it that a browser gets.

use crate::base::{Lang, Localized};
use serde::{Deserialize, Serialize};

pub const REWARDED_SECONDS: u32 = 5;
pub const INTERSTITIALS_PER_VISIT: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Provider {
    #[default]
    House,
    GoogleH5,
    Off,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "RawAdSection")]
pub struct AdSection(RawAdSection);

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RawAdSection {
    provider: Provider,
    publisher_id: Option<String>,
    announcements: Vec<Announcement<Localized>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Announcement<Text = String> {
    pub title: Text,
    pub text: Text,
    pub link: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ads {
    pub provider: Provider,
    pub announcements: Vec<Announcement>,
}

impl TryFrom<RawAdSection> for AdSection {
    type Error = String;

    fn try_from(raw: RawAdSection) -> Result<Self, String> {
        let digits = raw.publisher_id.as_deref().and_then(|id| id.strip_prefix("ca-pub-"));
        let is_an_id = digits.is_some_and(|digits| !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()));
        if raw.provider == Provider::GoogleH5 && !is_an_id {
            return Err("`google-h5` needs a `publisher_id`, such as \"ca-pub-1234567890123456\"".to_owned());
        }
        let mut links = raw.announcements.iter().filter_map(|announcement| announcement.link.as_deref());
        match links.find(|link| !is_whole_link(link)) {
            Some(link) => Err(format!("the link \"{link}\" must start with /, https:// or http://")),
            None => Ok(Self(raw)),
        }
    }
}

pub fn is_whole_link(link: &str) -> bool {
    ["/", "https://", "http://"].iter().any(|start| link.starts_with(start))
}

impl AdSection {
    /// Nothing for a table that has none, as a hint needs one to wait on.
    pub fn announcements(&self) -> Option<Vec<Announcement<Localized>>> {
        Some(self.0.announcements.clone()).filter(|announcements| !announcements.is_empty())
    }

    pub fn with_announcements(&self, announcements: Vec<Announcement<Localized>>) -> Self {
        Self(RawAdSection { announcements, ..self.0.clone() })
    }

    /// Only when Google is the provider.
    pub fn publisher_id(&self) -> Option<&str> {
        self.0.publisher_id.as_deref().filter(|_| self.0.provider == Provider::GoogleH5)
    }

    pub fn localized(&self, lang: Lang) -> Ads {
        let localize = |Announcement { title, text, link }: &Announcement<Localized>| Announcement {
            title: title.get(lang).to_owned(),
            text: text.get(lang).to_owned(),
            link: link.clone(),
        };
        Ads { provider: self.0.provider, announcements: self.0.announcements.iter().map(localize).collect() }
    }
}
