use super::Timestamp;

/// The state of something live, as the server sent it. Replies and live messages can overtake each other.
pub trait Snapshot {
    /// The server's time when it was worked out.
    fn taken_at(&self) -> Timestamp;

    fn supersedes(&self, shown: &Self) -> bool;
}
