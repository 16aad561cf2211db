use crate::base::MemberId;

/// A browser with no account. It gets this id, in a cookie, at its first write.
#[derive(Clone, Debug, PartialEq)]
pub struct GuestId(String);

impl GuestId {
    pub fn random() -> Self {
        Self(super::random_token())
    }

    pub fn parse(cookie: String) -> Option<Self> {
        (cookie.len() == 32 && cookie.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(Self(cookie))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Whose data it is, for what guests may have too.
#[derive(Clone, Debug, PartialEq)]
pub enum Visitor {
    Guest(GuestId),
    Member(MemberId),
}

impl Visitor {
    pub fn member_id(&self) -> Option<MemberId> {
        match self {
            Self::Member(id) => Some(*id),
            Self::Guest(_) => None,
        }
    }

    pub fn guest_id(&self) -> Option<&str> {
        match self {
            Self::Guest(id) => Some(id.as_str()),
            Self::Member(_) => None,
        }
    }
}
