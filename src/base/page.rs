use super::{ApiError, MemberId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    /// Of the site.
    pub is_owner: bool,
    /// They may run the club's nights, invite and post the notice, as the owner always may.
    pub is_organiser: bool,
}

impl Member {
    /// With no role.
    pub fn plain(id: MemberId, name: String) -> Self {
        Self { id, name, is_owner: false, is_organiser: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Dark,
    Light,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Dark, Self::Light];

    pub fn code(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Dark => "dark",
            Self::Light => "light",
        }
    }
}

/// A form that was posted without the wasm and refused, carried to the page that shows it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RefusedForm {
    pub action: String,
    pub error: ApiError,
    /// What was typed, passwords aside.
    pub fields: Vec<(String, String)>,
}

/// One of the club's own pages, other than home.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PageLink {
    pub path: String,
    pub title: String,
    pub description: String,
    /// Only the footer leads to it.
    pub is_small_print: bool,
}

/// Set by the browser, so that a page can offer to keep a guest's games before its wasm has loaded.
pub const GUEST_GAMES_COOKIE: &str = "taverne_played";

/// What the server tells a page once. Whatever changes it (sign-in, theme) loads a new page.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PageFacts {
    pub site_name: String,
    pub tagline: String,
    /// The address of the owner's own.
    pub logo: Option<String>,
    pub club_pages: Vec<PageLink>,
    /// The prefix of every static file's address.
    pub assets: String,
    /// Where shared links lead, if the owner has said.
    pub public_url: Option<String>,
    /// The name of the club's.
    pub time_zone: String,
    pub default_timer_seconds: u32,
    pub is_demo: bool,
    /// No catalogue has been imported yet.
    pub has_starter_cards: bool,
    pub theme: Theme,
    pub card_images: bool,
    pub member: Option<Member>,
    /// Who signed out in this browser a moment ago.
    pub signed_out: Option<MemberId>,
    /// This browser's storage holds a guest's games.
    pub has_guest_games: bool,
    /// The member asked, when signing in, for the games that this browser's guest has played.
    pub adopts_guest_games: bool,
    pub refused_form: Option<RefusedForm>,
    /// Set when the request failed before reaching any page.
    pub failure: Option<ApiError>,
}
