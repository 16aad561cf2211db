//! Each request of a page says whom that page was made for. Tabs share their cookies, so by then someone else may be
//! signed in, or nobody: the server refuses, and the page is loaded again.

use super::{ApiError, MemberId};
use std::cell::Cell;

pub const HEADER: &str = "taverne-visitor";
const SESSION_ENDED: &str = "session_ended";
pub(super) const OTHER_VISITOR: &str = "other_visitor";

#[derive(Clone, Copy)]
pub struct PageVisitor {
    pub member: Option<MemberId>,
    /// Loads the page again. It is told whether the refused request was a write.
    pub on_refusal: fn(bool),
}

thread_local! {
    /// Only a browser has one.
    static VISITOR: Cell<Option<PageVisitor>> = const { Cell::new(None) };
}

/// Gives the one that it replaces.
pub fn set(visitor: Option<PageVisitor>) -> Option<PageVisitor> {
    VISITOR.replace(visitor)
}

pub fn header_value() -> Option<String> {
    VISITOR.get().map(|visitor| name_of(visitor.member))
}

/// When the visitor is what was refused, it never returns: nothing must count as sent, or as failed.
pub async fn reload_if_refused(error: ApiError, is_write: bool) -> ApiError {
    if let Some(visitor) = VISITOR.get().filter(|_| [SESSION_ENDED, OTHER_VISITOR].contains(&error.error.as_str())) {
        (visitor.on_refusal)(is_write);
        std::future::pending::<()>().await;
    }
    error
}

/// A program sends no such header, and is always served.
#[cfg(feature = "ssr")]
pub fn check(claimed: &str, member: Option<MemberId>) -> Result<(), ApiError> {
    match member {
        _ if claimed.is_empty() || claimed == name_of(member) => Ok(()),
        None => Err(ApiError::new(401, SESSION_ENDED, super::text::session_ended())),
        Some(_) => Err(ApiError::new(409, OTHER_VISITOR, super::text::other_visitor())),
    }
}

fn name_of(member: Option<MemberId>) -> String {
    member.map_or_else(|| "guest".to_owned(), |member| member.to_string())
}
