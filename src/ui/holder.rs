//! Whose data the browser is keeping. Clubs share computers, so each key starts with its holder.

use super::{page::facts, storage::Shelf};
use crate::base::MemberId;
use leptos::prelude::document;

const LAST_MEMBER: &str = "site.member";

#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Guest,
    Member(MemberId),
}

impl Holder {
    /// An offline copy of a page is a guest's, and serves whoever was last signed in here.
    pub fn current() -> Self {
        let is_copy = cfg!(feature = "hydrate") && is_offline_copy();
        let member = if is_copy { Shelf::Lasting.read(LAST_MEMBER) } else { facts().member.as_ref().map(|m| m.id) };
        member.map_or(Self::Guest, Self::Member)
    }

    pub fn key(self, name: &str) -> String {
        match self {
            Self::Guest => format!("guest.{name}"),
            Self::Member(id) => format!("member-{id}.{name}"),
        }
    }

    /// Not once another tab has signed in or out.
    pub fn is_still_here(self) -> bool {
        self == Shelf::Lasting.read(LAST_MEMBER).map_or(Self::Guest, Self::Member)
    }

    /// Notes who is here, and removes all that was kept for a member who has just signed out.
    pub fn settle(self) {
        if let Some(gone) = facts().signed_out.map(Self::Member).filter(|&gone| gone != self) {
            [Shelf::Lasting, Shelf::Visit].into_iter().for_each(|shelf| shelf.remove_under(&gone.key("")));
        }
        match self {
            Self::Member(id) => _ = Shelf::Lasting.write(LAST_MEMBER, &id),
            Self::Guest => Shelf::Lasting.remove(LAST_MEMBER),
        }
    }
}

/// The minesweeper's service worker marks the pages that it keeps.
fn is_offline_copy() -> bool {
    document().document_element().is_some_and(|html| html.has_attribute("data-offline-copy"))
}
