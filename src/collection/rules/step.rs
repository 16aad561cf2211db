use super::{Copies, EntryId};
use crate::{
    base::id_type,
    entries::rules::{Kind, Line, UnmatchedLineId},
};
use serde::{Deserialize, Serialize};

id_type!(ChangeId);

/// Every change to a collection is made of these, and so is its undo. Each is a difference rather than a total, so that
/// an undo leaves later edits alone. Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// To the entry that is alike, even if it was removed, or else to a new one.
    #[serde(rename = "give")]
    Add(Copies),
    /// At most so many copies, from the entry or from the one that it was merged into.
    Take(EntryId, u32),
    /// The entry gains `by` copies and becomes `copies`, then takes those of any other entry that is alike.
    Rewrite {
        id: EntryId,
        copies: Copies,
        by: i64,
    },
    /// At most so many copies go back to the entry that they were moved out of.
    MoveBack {
        from: EntryId,
        to: EntryId,
        quantity: u32,
    },
    #[serde(rename = "give_stray")]
    AddLine(Line),
    /// The unmatched line, or the copies that it has since become.
    TakeLine(UnmatchedLineId),
    RestoreLine(UnmatchedLineId),
    /// The unmatched line goes to this binder, as this kind.
    MoveLine(UnmatchedLineId, String, Kind),
}

impl Step {
    /// Whether it brings back something that today's catalogue may know better.
    pub fn may_need_matching(&self) -> bool {
        match self {
            Self::Add(copies) | Self::Rewrite { copies, .. } => copies.card.written.is_some(),
            Self::MoveBack { .. } | Self::AddLine(_) | Self::RestoreLine(_) => true,
            Self::Take(..) | Self::TakeLine(_) | Self::MoveLine(..) => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChangeMade {
    /// What to undo. None if there was nothing to do.
    pub change_id: Option<ChangeId>,
}
