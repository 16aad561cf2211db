//! Whose data the browser is keeping. Clubs share computers, so each key starts with its owner.

use super::{page::facts, storage::Storage};
use crate::base::MemberId;
use leptos::prelude::document;

const LAST_MEMBER: &str = "site.member";

#[derive(Clone, Copy, PartialEq)]
pub enum StorageOwner {
    Guest,
    Member(MemberId),
}

impl StorageOwner {
    /// An offline copy of a page is a guest's, and serves whoever was last signed in here.
    pub fn current() -> Self {
        let is_copy = cfg!(feature = "hydrate") && is_offline_copy();
        let member = if is_copy { Storage::Local.read(LAST_MEMBER) } else { facts().member.as_ref().map(|m| m.id) };
        member.map_or(Self::Guest, Self::Member)
    }

    pub fn member(self) -> Option<MemberId> {
        if let Self::Member(id) = self { Some(id) } else { None }
    }

    pub fn key(self, name: &str) -> String {
        match self {
            Self::Guest => format!("guest.{name}"),
            Self::Member(id) => format!("member-{id}.{name}"),
        }
    }

    /// False once another tab has signed in or out.
    pub fn is_current(self) -> bool {
        self == Storage::Local.read(LAST_MEMBER).map_or(Self::Guest, Self::Member)
    }

    /// Removes all that was kept for a member.
    pub fn sign_out(self) {
        remove_keys(&self.key(""), |_| true);
        Storage::Local.remove(LAST_MEMBER);
    }

    /// Whether signing out would delete an unsent write or a game under way.
    pub fn has_device_only_data(self) -> bool {
        Storage::Local.keys(&self.key("")).iter().any(|key| is_device_only(key))
    }

    /// Records the current member, and removes other members' keys. One who has not chosen to lose their unsent writes
    /// and saved games, by [`Self::sign_out`], keeps them.
    pub fn clean_up(self) {
        remove_keys("member-", |key| !key.starts_with(&self.key("")) && !is_device_only(key));
        match self {
            Self::Member(id) => Storage::Local.write(LAST_MEMBER, &id),
            Self::Guest => Storage::Local.remove(LAST_MEMBER),
        }
    }
}

fn is_device_only(key: &str) -> bool {
    key.contains(".outbox.") || key.contains(".saved.")
}

fn remove_keys(prefix: &str, is_unwanted: impl Fn(&str) -> bool) {
    for storage in [Storage::Local, Storage::Session] {
        storage.keys(prefix).iter().filter(|key| is_unwanted(key)).for_each(|key| storage.remove(key));
    }
}

/// The minesweeper's service worker marks the pages that it keeps.
pub fn is_offline_copy() -> bool {
    document().document_element().is_some_and(|html| html.has_attribute("data-offline-copy"))
}
