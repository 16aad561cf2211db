//! The club's settings come in three layers: the site file, over what was set at `/admin`, over the built-in ones.

use super::{AnnouncementDraft, Bilingual, PageDraft, PageLocks, Part, SettingsError, Version, read_announcements};
use crate::{
    base::{Lang, Localized, label::LabelError},
    mines::rules::ads::Announcement,
    pages::rules::{PageKind, PageTable},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One layer. Its JSON is a storage format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClubSettings {
    pub name: Option<Localized>,
    pub tagline: Option<Localized>,
    pub time_zone: Option<String>,
    /// The top layer's comes from the server's own setting.
    pub card_refresh: Option<bool>,
    pub announcements: Option<Vec<Announcement<Localized>>>,
    pub pages: BTreeMap<PageKind, PageTable>,
}

impl ClubSettings {
    pub fn page(&self, kind: PageKind) -> PageTable {
        self.pages.get(&kind).cloned().unwrap_or_default()
    }

    /// Of those that one form saves together.
    fn form_version(&self) -> Version {
        Version::of(&(&self.name, &self.tagline, &self.time_zone))
    }

    fn over(self, other: Self) -> Self {
        Self {
            pages: PageKind::ALL.map(|kind| (kind, self.page(kind).over(other.page(kind)))).into(),
            name: self.name.or(other.name),
            tagline: self.tagline.or(other.tagline),
            time_zone: self.time_zone.or(other.time_zone),
            card_refresh: self.card_refresh.or(other.card_refresh),
            announcements: self.announcements.or(other.announcements),
        }
    }
}

/// The two layers that last as long as the server.
#[derive(Clone)]
pub struct SettingLayers {
    pub file: ClubSettings,
    pub file_has_logo: bool,
    pub built_in: ClubSettings,
}

/// What is left out stays as it is.
#[derive(Default)]
pub struct SettingsChange {
    pub name: Option<String>,
    pub tagline: Option<Bilingual>,
    pub time_zone: Option<String>,
    pub card_refresh: Option<bool>,
    pub seen: Option<Version>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting<T> {
    pub value: T,
    /// The site file sets it.
    pub is_locked: bool,
    /// Nobody has set it.
    pub is_built_in: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SettingsView {
    pub name: Setting<String>,
    pub tagline: Setting<Bilingual>,
    /// Its address.
    pub logo: Setting<Option<String>>,
    pub time_zone: Setting<String>,
    pub card_refresh: Setting<bool>,
    pub is_invitation_only: bool,
    pub time_zones: Vec<String>,
    pub version: Version,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EditedPage {
    pub kind: PageKind,
    pub draft: PageDraft,
    pub locks: PageLocks,
    /// Some of it was set at `/admin`.
    pub is_edited: bool,
}

impl SettingLayers {
    /// Those that are in force.
    pub fn around(&self, stored: &ClubSettings) -> ClubSettings {
        self.file.clone().over(stored.clone()).over(self.built_in.clone())
    }

    fn setting<T, Shown>(
        &self,
        stored: &ClubSettings,
        key: fn(&ClubSettings) -> &Option<T>,
        show: impl FnOnce(Option<&T>) -> Shown,
    ) -> Setting<Shown> {
        let chosen = key(&self.file).as_ref().or(key(stored).as_ref());
        Setting {
            value: show(chosen.or(key(&self.built_in).as_ref())),
            is_locked: key(&self.file).is_some(),
            is_built_in: chosen.is_none(),
        }
    }

    pub fn view(
        &self,
        stored: &ClubSettings,
        lang: Lang,
        logo: Option<String>,
        is_invitation_only: bool,
        time_zones: Vec<String>,
    ) -> SettingsView {
        SettingsView {
            name: self.setting(stored, |layer| &layer.name, |name| Bilingual::of(name).get(lang).to_owned()),
            tagline: self.setting(stored, |layer| &layer.tagline, Bilingual::of),
            logo: Setting { is_built_in: logo.is_none(), value: logo, is_locked: self.file_has_logo },
            time_zone: self.setting(stored, |layer| &layer.time_zone, |zone| zone.cloned().unwrap_or_default()),
            card_refresh: self.setting(stored, |layer| &layer.card_refresh, |is_on| is_on == Some(&true)),
            is_invitation_only,
            time_zones,
            version: stored.form_version(),
        }
    }

    pub fn apply(&self, stored: &mut ClubSettings, change: SettingsChange) -> Result<(), SettingsError> {
        stored.form_version().require_seen(change.seen)?;
        if let Some(typed) = change.name {
            unlocked(&self.file.name)?;
            let name = Some(Part::Name.read(&typed)?).filter(|name| !name.is_empty());
            stored.name = Some(Localized::Same(name.ok_or(SettingsError::Text(Part::Name, LabelError::Empty))?));
        }
        if let Some(typed) = change.tagline {
            unlocked(&self.file.tagline)?;
            stored.tagline = Some(typed.read(Part::Tagline)?).filter(|own| Some(own) != self.built_in.tagline.as_ref());
        }
        if let Some(zone) = change.time_zone {
            unlocked(&self.file.time_zone)?;
            stored.time_zone = Some(zone);
        }
        if let Some(is_on) = change.card_refresh {
            unlocked(&self.file.card_refresh).map_err(|_| SettingsError::SetAtStart)?;
            stored.card_refresh = Some(is_on);
        }
        Ok(())
    }

    pub fn pages(&self, stored: &ClubSettings) -> Vec<EditedPage> {
        let page = |(kind, table): (PageKind, PageTable)| EditedPage {
            kind,
            draft: PageDraft::of(&table),
            locks: PageLocks::of(&self.file.page(kind)),
            is_edited: stored.page(kind) != PageTable::default(),
        };
        self.around(stored).pages.into_iter().map(page).collect()
    }

    /// With no draft, the page is the built-in one again.
    pub fn set_page(
        &self,
        stored: &mut ClubSettings,
        kind: PageKind,
        draft: Option<PageDraft>,
        seen: Option<Version>,
    ) -> Result<(), SettingsError> {
        Version::of(&PageDraft::of(&self.around(stored).page(kind))).require_seen(seen)?;
        let before = stored.pages.remove(&kind).unwrap_or_default();
        let Some(mut draft) = draft else { return Ok(()) };
        draft.is_hidden &= kind != PageKind::Home;
        stored.pages.insert(kind, draft.read(&self.built_in.page(kind), PageLocks::of(&self.file.page(kind)), before)?);
        Ok(())
    }

    pub fn announcements(&self, stored: &ClubSettings) -> Setting<Vec<AnnouncementDraft>> {
        self.setting(
            stored,
            |layer| &layer.announcements,
            |all| all.into_iter().flatten().map(AnnouncementDraft::of).collect(),
        )
    }

    /// With none, the built-in ones come back: a hint needs one to wait on.
    pub fn set_announcements(
        &self,
        stored: &mut ClubSettings,
        drafts: Vec<AnnouncementDraft>,
        seen: Option<Version>,
    ) -> Result<(), SettingsError> {
        unlocked(&self.file.announcements)?;
        Version::of(&self.announcements(stored).value).require_seen(seen)?;
        stored.announcements = Some(read_announcements(drafts)?).filter(|all| !all.is_empty());
        Ok(())
    }
}

fn unlocked<T>(in_file: &Option<T>) -> Result<(), SettingsError> {
    if in_file.is_some() { Err(SettingsError::SetByFile) } else { Ok(()) }
}
