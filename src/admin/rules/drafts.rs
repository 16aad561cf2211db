//! A page and the announcements, as their editors hold them.

use super::{Bilingual, ITEMS_MAX, Part, SettingsError};
use crate::{
    base::{Localized, Slug, Words},
    mines::rules::ads::{Announcement, is_whole_link},
    pages::rules::{Address, IconName, PageTable, WrittenItem},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PageDraft {
    pub is_hidden: bool,
    pub title: Bilingual,
    pub description: Bilingual,
    pub text: Bilingual,
    pub comment: Bilingual,
    pub items: Vec<ItemDraft>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ItemDraft {
    pub title: Bilingual,
    pub text: Bilingual,
    pub date: Bilingual,
    pub link: String,
    /// These two are kept as they came.
    pub icon: Option<IconName>,
    pub spot: Option<Slug>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AnnouncementDraft {
    pub title: Bilingual,
    pub text: Bilingual,
    pub link: String,
}

/// The keys of a page that the site file sets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PageLocks {
    pub shown: bool,
    pub title: bool,
    pub description: bool,
    pub text: bool,
    pub comment: bool,
    pub items: bool,
}

impl PageLocks {
    pub fn of(file: &PageTable) -> Self {
        Self {
            shown: file.shown.is_some(),
            title: file.title.is_some(),
            description: file.description.is_some(),
            text: file.text.is_some(),
            comment: file.comment.is_some(),
            items: file.items.is_some(),
        }
    }
}

impl PageDraft {
    pub fn of(table: &PageTable) -> Self {
        Self {
            is_hidden: table.shown == Some(false),
            title: Bilingual::of(table.title.as_ref().map(|title| &title.0)),
            description: Bilingual::of(table.description.as_ref()),
            text: Bilingual::of(table.text.as_ref()),
            comment: Bilingual::of(table.comment.as_ref()),
            items: table.items.iter().flatten().map(ItemDraft::of).collect(),
        }
    }

    /// Gives only what differs from the built-in page, so that the rest follows later releases. What the file sets
    /// stays as it was `stored`.
    pub fn read(self, built_in: &PageTable, locks: PageLocks, stored: PageTable) -> Result<PageTable, SettingsError> {
        fn key<Typed: PartialEq, T>(
            (is_locked, stored): (bool, Option<T>),
            [typed, usual]: [Typed; 2],
            read: impl FnOnce(Typed) -> Result<T, SettingsError>,
        ) -> Result<Option<T>, SettingsError> {
            if is_locked { Ok(stored) } else { (typed != usual).then(|| read(typed)).transpose() }
        }
        let usual = Self::of(built_in);
        let text = |part| move |typed: Bilingual| typed.read(part);
        Ok(PageTable {
            shown: key((locks.shown, stored.shown), [self.is_hidden, false], |is_hidden| Ok(!is_hidden))?,
            title: key((locks.title, stored.title), [self.title, usual.title], |typed| {
                typed.read_required(Part::Title)
            })?,
            description: key(
                (locks.description, stored.description),
                [self.description, usual.description],
                text(Part::Description),
            )?,
            text: key((locks.text, stored.text), [self.text, usual.text], text(Part::PageText))?,
            comment: key((locks.comment, stored.comment), [self.comment, usual.comment], text(Part::Comment))?,
            items: key((locks.items, stored.items), [self.items, usual.items], |items| {
                read_each(items, ItemDraft::read)
            })?,
        })
    }
}

impl ItemDraft {
    fn of(item: &WrittenItem) -> Self {
        Self {
            title: Bilingual::of(Some(&item.title.0)),
            text: Bilingual::of(item.text.as_ref()),
            date: Bilingual::of(item.date.as_ref().map(|date| &date.0)),
            link: item.link.clone().map(|link| link.0).unwrap_or_default(),
            icon: item.icon.clone(),
            spot: item.spot.clone(),
        }
    }

    fn read(self) -> Result<WrittenItem, SettingsError> {
        Ok(WrittenItem {
            title: self.title.read_required(Part::Title)?,
            text: Some(self.text.read(Part::ItemText)?),
            date: Words::try_from(self.date.read(Part::Date)?).ok(),
            link: read_link(&self.link, |link| Address::try_from(link).ok())?,
            icon: self.icon,
            spot: self.spot,
        })
    }
}

impl AnnouncementDraft {
    pub fn of(Announcement { title, text, link }: &Announcement<Localized>) -> Self {
        Self {
            title: Bilingual::of(Some(title)),
            text: Bilingual::of(Some(text)),
            link: link.clone().unwrap_or_default(),
        }
    }

    fn read(self) -> Result<Announcement<Localized>, SettingsError> {
        Ok(Announcement {
            title: self.title.read_required(Part::Title)?.0,
            text: self.text.read(Part::ItemText)?,
            link: read_link(&self.link, |link| Some(link).filter(|link| is_whole_link(link)))?,
        })
    }
}

pub fn read_announcements(drafts: Vec<AnnouncementDraft>) -> Result<Vec<Announcement<Localized>>, SettingsError> {
    read_each(drafts, AnnouncementDraft::read)
}

fn read_each<Draft, T>(
    drafts: Vec<Draft>,
    read: fn(Draft) -> Result<T, SettingsError>,
) -> Result<Vec<T>, SettingsError> {
    if drafts.len() > ITEMS_MAX {
        return Err(SettingsError::TooManyItems);
    }
    (1..)
        .zip(drafts)
        .map(|(number, draft)| read(draft).map_err(|fault| SettingsError::Item(number, fault.into())))
        .collect()
}

fn read_link<T>(typed: &str, accept: fn(String) -> Option<T>) -> Result<Option<T>, SettingsError> {
    let link = Some(typed.trim()).filter(|link| !link.is_empty());
    link.map(|link| accept(link.to_owned()).ok_or_else(|| SettingsError::Link(link.to_owned()))).transpose()
}
