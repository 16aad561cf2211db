use crate::base::{
    Lang, Localized, Timestamp, id_type,
    label::{self, LabelError, fold},
};
use serde::{Deserialize, Serialize};
use url::Url;

id_type!(LinkId);

pub const URL_MAX: usize = 2000;
pub const MOST_PER_MEMBER: i64 = 200;
pub const PAGE_SIZE: usize = 60;
const TITLE_MAX: usize = 80;
const DESCRIPTION_MAX: usize = 240;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkError {
    Title(LabelError),
    Description(LabelError),
    NotAnAddress,
    NotTheWeb,
    HasPassword,
    AddressTooLong,
    AlreadyListed,
    /// By the same member, with another title or description.
    AlreadyYours,
    TooMany,
    NotFound,
    NotYours,
    NoneToPick,
}

/// A link as one visitor sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub id: LinkId,
    /// What follows `/l/`.
    pub code: String,
    pub title: String,
    pub url: String,
    pub description: String,
    pub created_at: Timestamp,
    pub clicks: u32,
    pub is_yours: bool,
    pub is_favourite: bool,
}

/// A member's link as the site's owner sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemberLink {
    pub id: LinkId,
    pub title: String,
    pub url: String,
    pub author: String,
}

impl Link {
    pub fn host(&self) -> &str {
        let host = self.url.split('/').nth(2).unwrap_or_default();
        host.strip_prefix("www.").unwrap_or(host)
    }

    fn matches(&self, words: &[String]) -> bool {
        let text = fold(&format!("{} {} {}", self.title, self.description, self.url));
        words.iter().all(|word| text.contains(word))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LinkList {
    pub total: usize,
    pub has_more: bool,
    pub links: Vec<Link>,
}

impl LinkList {
    /// The links that hold every word, whatever its case and accents. Pages count from 1.
    pub fn search(mut links: Vec<Link>, query: &str, page: usize) -> Self {
        let words: Vec<String> = query.split_whitespace().map(fold).collect();
        links.retain(|link| link.matches(&words));
        let total = links.len();
        let skipped = page.saturating_sub(1).saturating_mul(PAGE_SIZE);
        let links = links.into_iter().skip(skipped).take(PAGE_SIZE).collect();
        Self { total, has_more: total.saturating_sub(skipped) > PAGE_SIZE, links }
    }
}

/// What a member typed, made valid.
#[derive(Clone, Debug, PartialEq)]
pub struct LinkDraft {
    pub title: String,
    pub url: String,
    pub description: String,
}

impl LinkDraft {
    pub fn parse(title: &str, url: &str, description: &str) -> Result<Self, LinkError> {
        let description = match label::parse(description, DESCRIPTION_MAX) {
            Err(LabelError::Empty) => String::new(),
            other => other.map_err(LinkError::Description)?,
        };
        Ok(Self { title: label::parse(title, TITLE_MAX).map_err(LinkError::Title)?, url: parse_url(url)?, description })
    }
}

/// Gives the address as a browser would read it, all in ASCII. `lichess.org` alone means `https://lichess.org/`.
fn parse_url(typed: &str) -> Result<String, LinkError> {
    let typed = typed.trim();
    if typed.contains(char::is_control) {
        return Err(LinkError::NotAnAddress);
    }
    let is_bare_host = typed.split(['/', ':']).next().is_some_and(|start| start.contains('.'));
    let url = Url::parse(&format!("{}{typed}", if is_bare_host { "https://" } else { "" }));
    match url.map_err(|_| LinkError::NotAnAddress)? {
        url if !matches!(url.scheme(), "http" | "https") => Err(LinkError::NotTheWeb),
        // `https://club.example@elsewhere.example` is not where it seems.
        url if !url.username().is_empty() || url.password().is_some() => Err(LinkError::HasPassword),
        url if url.as_str().len() > URL_MAX => Err(LinkError::AddressTooLong),
        url => Ok(url.into()),
    }
}

/// One `[[links]]` table of the site file.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "LinkTable")]
pub struct ClubLink {
    pub english: LinkDraft,
    pub french: LinkDraft,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LinkTable {
    title: Localized,
    url: String,
    description: Option<Localized>,
}

impl TryFrom<LinkTable> for ClubLink {
    type Error = String;

    fn try_from(LinkTable { title, url, description }: LinkTable) -> Result<Self, String> {
        let draft = |lang| {
            let description = description.as_ref().map_or("", |text| text.get(lang));
            LinkDraft::parse(title.get(lang), &url, description).map_err(|error| match error {
                LinkError::Title(_) => format!("the title of {url} must be 1 to {TITLE_MAX} visible characters"),
                LinkError::Description(_) => {
                    format!("the description of {url} must be {DESCRIPTION_MAX} visible characters at most")
                }
                _ => format!("the url “{url}” must be an http or https address, with no user name or password"),
            })
        };
        Ok(Self { english: draft(Lang::En)?, french: draft(Lang::Fr)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use LinkError::{AddressTooLong, HasPassword, NotAnAddress, NotTheWeb};

    #[test]
    fn only_web_addresses_are_kept() {
        let long = format!("https://a.example/{}", "é".repeat(400));
        for (typed, expected) in [
            (" HTTP://Games.example/a b?c=é ", Ok("http://games.example/a%20b?c=%C3%A9")),
            ("games.example:8080/go", Ok("https://games.example:8080/go")),
            ("https://échecs.example", Ok("https://xn--checs-9ra.example/")),
            ("javascript:alert('a.b')", Err(NotTheWeb)),
            ("data:text/html,hello", Err(NotTheWeb)),
            ("ftp://games.example", Err(NotTheWeb)),
            ("https://club.example@elsewhere.example", Err(HasPassword)),
            ("https://games.example/\r\nSet-Cookie: a=b", Err(NotAnAddress)),
            ("//games.example", Err(NotAnAddress)),
            ("chess", Err(NotAnAddress)),
            ("", Err(NotAnAddress)),
            (&long, Err(AddressTooLong)),
        ] {
            assert_eq!(parse_url(typed), expected.map(str::to_owned), "{typed:?}");
        }
    }

    #[test]
    fn a_search_needs_every_word_and_comes_in_pages() {
        let link = |id| Link {
            id: LinkId(id),
            code: String::new(),
            title: if id == 0 { "Échecs".into() } else { "Go".into() },
            url: "https://games.example/".into(),
            description: "100% free".into(),
            created_at: Timestamp(0),
            clicks: 0,
            is_yours: false,
            is_favourite: false,
        };
        for (query, page, expected) in [
            ("FREE echecs", 1, (1, 1, false)),
            ("echecs go", 1, (0, 0, false)),
            ("_", 1, (0, 0, false)),
            ("games.example", 1, (70, 60, true)),
            ("", 2, (70, 10, false)),
            ("", usize::MAX, (70, 0, false)),
        ] {
            let found = LinkList::search((0..70).map(link).collect(), query, page);
            assert_eq!((found.total, found.links.len(), found.has_more), expected, "{query:?}");
        }
    }
}
