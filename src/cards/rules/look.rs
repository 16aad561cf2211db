//! How a printing looks, as words such as `border=black frame=2015`. Few printings differ in this, so they share the
//! phrase, which costs each of them four bytes.

use super::fold::reduced;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LookPart {
    Border,
    Frame,
    FrameEffect,
    Stamp,
    Watermark,
    PromoType,
}

impl LookPart {
    /// How its words begin. This is stored.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Border => "border=",
            Self::Frame => "frame=",
            Self::FrameEffect => "effect=",
            Self::Stamp => "stamp=",
            Self::Watermark => "watermark=",
            Self::PromoType => "promo=",
        }
    }

    pub fn word(self, value: &str) -> String {
        self.prefix().to_owned() + &reduced(value)
    }

    pub fn values_in(self, look: &str) -> impl Iterator<Item = &str> {
        look.split(' ').filter_map(move |word| word.strip_prefix(self.prefix()))
    }
}
