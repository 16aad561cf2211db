use crate::base::MemberId;
use serde::{Deserialize, Serialize};

/// So that nobody can pester a whole club.
pub const MOST_PENDING: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum FriendError {
    NoSuchMember,
    /// The names that what was typed could stand for.
    Ambiguous(Vec<String>),
    Yourself,
    NoRequest,
    TooManyPending,
}

/// The members to whom something is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Circle {
    #[default]
    Private,
    Friends,
    Club,
}

impl Circle {
    pub const ALL: [Self; 3] = [Self::Private, Self::Friends, Self::Club];

    /// Another member.
    pub fn admits(self, is_friend: bool) -> bool {
        self == Self::Club || self == Self::Friends && is_friend
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    pub user_id: MemberId,
    pub name: String,
}

/// A member's friends, and the requests that await an answer. Each list is in order of name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FriendList {
    pub friends: Vec<Friend>,
    pub incoming: Vec<Friend>,
    pub outgoing: Vec<Friend>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Friend,
    Incoming,
    Outgoing,
}

impl FriendList {
    pub fn relation_to(&self, member: MemberId) -> Option<Relation> {
        use Relation::{Friend, Incoming, Outgoing};
        let lists = [(&self.friends, Friend), (&self.incoming, Incoming), (&self.outgoing, Outgoing)];
        lists.into_iter().find(|(list, _)| list.iter().any(|one| one.user_id == member)).map(|(_, relation)| relation)
    }
}
