use serde::{Deserialize, Serialize};

/// A failure as the caller sees it: a 4xx that helps, or a 5xx that gives nothing away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ApiError {
    /// A stable code for programs.
    pub error: String,
    /// A sentence for people, in their language.
    pub message: String,
    /// The HTTP status, or 0 when the server could not be reached.
    pub status: u16,
    /// Where the fault is in a text that was sent: its first character, and the one after its last.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub span: Option<(u32, u32)>,
}

pub type ApiResult<T> = Result<T, ApiError>;

impl ApiError {
    pub fn new(status: u16, code: &str, message: impl Into<String>) -> Self {
        Self { error: code.to_owned(), message: message.into(), status, span: None }
    }

    /// Whether the same request may succeed later.
    pub fn is_temporary(&self) -> bool {
        self.status == 0 || self.status >= 500
    }

    /// Whether a write that is kept in the browser should be sent again: also when a limit must lift, or its member sign in.
    #[cfg(feature = "web")]
    pub fn is_worth_resending(&self) -> bool {
        self.is_temporary()
            || matches!(self.status, 401 | 429)
            || [super::page_visitor::OTHER_VISITOR, "other_member"].contains(&&*self.error)
    }
}

impl std::fmt::Display for ApiError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for ApiError {}
