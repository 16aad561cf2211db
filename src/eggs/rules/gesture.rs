use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TriggerKind {
    Click,
    Hover,
    Konami,
    Scroll,
    Sequence,
}

/// What a visitor must do. A spot is an element's `data-spot`, and a page its `data-page`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gesture {
    Click {
        spot: String,
        clicks: u32,
    },
    Hover {
        spot: String,
        seconds: u32,
    },
    Konami,
    Scroll {
        page: String,
    },
    Sequence {
        spots: Vec<String>,
    },
    /// A sequence that a game recognises itself.
    Event {
        name: String,
    },
}

impl Gesture {
    pub fn kind(&self) -> TriggerKind {
        match self {
            Self::Click { .. } => TriggerKind::Click,
            Self::Hover { .. } => TriggerKind::Hover,
            Self::Konami => TriggerKind::Konami,
            Self::Scroll { .. } => TriggerKind::Scroll,
            Self::Sequence { .. } | Self::Event { .. } => TriggerKind::Sequence,
        }
    }

    /// For the owner, when it can be made nowhere.
    pub fn what_is_missing(&self) -> String {
        match self {
            Self::Click { spot, .. } | Self::Hover { spot, .. } => format!("no page has the spot `{spot}`"),
            Self::Scroll { page } => format!("the page `{page}` is turned off, or does not exist"),
            Self::Sequence { spots } => format!("no page has all of the spots `{}`", spots.join("`, `")),
            Self::Event { name } => format!("no game has the event `{name}`"),
            Self::Konami => "there is no page to type it on".to_owned(),
        }
    }
}
