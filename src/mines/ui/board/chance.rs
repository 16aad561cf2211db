/// A cell's chance of being a mine, as it is written there. It reads 0 or 100 only if that is certain.
#[derive(Clone, Copy, PartialEq)]
pub enum Percent {
    Whole(u8),
    NearlySafe,
    NearlyMine,
}

impl Percent {
    pub fn of(chance: f64) -> Self {
        match (chance * 100.0).round() as u8 {
            0 if chance > 0.0 => Self::NearlySafe,
            100 if chance < 1.0 => Self::NearlyMine,
            whole => Self::Whole(whole),
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Whole(whole) => whole.to_string(),
            Self::NearlySafe => "<1".to_owned(),
            Self::NearlyMine => ">99".to_owned(),
        }
    }

    /// As the stylesheet names it.
    pub fn tint(self) -> &'static str {
        match self {
            Self::Whole(0) => "safe",
            Self::NearlySafe | Self::Whole(..15) => "low",
            Self::Whole(..35) => "middling",
            Self::NearlyMine | Self::Whole(..100) => "high",
            Self::Whole(100..) => "mine",
        }
    }
}
