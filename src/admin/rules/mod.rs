mod bilingual;
mod drafts;
mod health;
mod settings;
mod version;

pub use bilingual::{Bilingual, Part};
pub use drafts::{AnnouncementDraft, ItemDraft, PageDraft, PageLocks, read_announcements};
pub use health::{BackupStatus, CatalogueStatus, DownloadStatus, FailingJob, Health};
pub use settings::{ClubSettings, EditedPage, Setting, SettingLayers, SettingsChange, SettingsView};
pub use version::Version;

use crate::base::label::LabelError;
use serde::{Deserialize, Serialize};

/// How many members or links are listed. A search finds the others.
pub const LIST_LIMIT: usize = 20;
pub const LOGO_BYTES_MAX: usize = 2_000_000;
/// A page's cards, or the announcements.
pub const ITEMS_MAX: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum SettingsError {
    Text(Part, LabelError),
    Link(String),
    UnknownZone(String),
    /// The fault of one of a list's items, from 1.
    Item(usize, Box<SettingsError>),
    TooManyItems,
    ChangedElsewhere,
    SetByFile,
    SetAtStart,
    NotAPicture,
    DamagedPicture,
    PictureTooLarge,
}

/// What heads the home page and the dashboard. Its JSON is a storage format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub text: Bilingual,
    /// Visitors with no account see it too.
    pub is_public: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OneTimeLink {
    pub path: String,
}
