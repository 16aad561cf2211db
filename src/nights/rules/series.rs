//! A night that repeats weekly.

use super::Plan;
use serde::{Deserialize, Serialize};

/// One night of a series. Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Week {
    /// From 0.
    pub number: i32,
    pub plan: Plan,
}

/// What becomes of the weeks after a night that is edited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LaterWeeks {
    #[default]
    Kept,
    /// They take its plan. A night that did not repeat begins to.
    Same,
    Ended,
}
