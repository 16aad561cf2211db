//! How copies of one printing can differ.

use crate::cards::rules::{
    catalogue::{Catalogue, PrintingAt},
    records::Mark,
    view::Price,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Condition {
    #[default]
    Nm,
    Lp,
    Mp,
    Hp,
    Dmg,
}

impl Condition {
    pub const ALL: [Self; 5] = [Self::Nm, Self::Lp, Self::Mp, Self::Hp, Self::Dmg];

    pub fn code(self) -> &'static str {
        ["NM", "LP", "MP", "HP", "DMG"][self as usize]
    }
}

/// What a member has noted of some copies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Annotations {
    pub binder: String,
    /// For one copy.
    pub paid_cents: Option<u32>,
    /// Such as `EUR`, or empty if the file did not say.
    pub paid_currency: String,
    pub note: String,
}

impl Annotations {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    #[default]
    Nonfoil,
    Foil,
    Etched,
}

impl Finish {
    pub const ALL: [Self; 3] = [Self::Nonfoil, Self::Foil, Self::Etched];

    pub fn code(self) -> &'static str {
        ["nonfoil", "foil", "etched"][self as usize]
    }

    pub fn mark(self) -> Mark {
        [Mark::Nonfoil, Mark::Foil, Mark::Etched][self as usize]
    }

    /// For another printing of the same card.
    pub fn estimate(self, catalogue: &Catalogue, stand_in: PrintingAt) -> Option<Price> {
        let price = self.price(catalogue, stand_in).or(Self::Nonfoil.price(catalogue, stand_in))?;
        Some(Price { approximate: true, ..price })
    }

    /// In cents. A translation has the English printing's.
    pub fn dollars(self, catalogue: &Catalogue, printing: PrintingAt) -> Option<u32> {
        let prices = catalogue.printings()[catalogue.original_of(printing)].prices;
        Some([prices.usd, prices.usd_foil, prices.usd_etched][self as usize]).filter(|&cents| cents > 0)
    }

    /// A translation that has none borrows the English printing's.
    pub fn price(self, catalogue: &Catalogue, printing: PrintingAt) -> Option<Price> {
        [(printing, false), (catalogue.original_of(printing), true)].into_iter().find_map(|(at, approximate)| {
            let prices = catalogue.printings()[at].prices;
            let cents = if self == Self::Nonfoil { prices.eur } else { prices.eur_foil };
            (cents > 0).then_some(Price { cents, approximate })
        })
    }
}

/// Only cards [on paper](Self::is_paper) are valued and counted as owned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Paper,
    /// On paper, and not for lending.
    Kept,
    Proxy,
    Digital,
    Wishlist,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Paper, Self::Kept, Self::Proxy, Self::Digital, Self::Wishlist];

    pub fn is_paper(self) -> bool {
        matches!(self, Self::Paper | Self::Kept)
    }

    pub fn code(self) -> &'static str {
        ["paper", "kept", "proxy", "digital", "wishlist"][self as usize]
    }
}

/// By Scryfall's codes. A member may own a translation that the catalogue lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    Fr,
    De,
    Es,
    It,
    Pt,
    Ja,
    Ko,
    Ru,
    Zhs,
    Zht,
    He,
    La,
    Grc,
    Ar,
    Sa,
    Ph,
    Qya,
}

impl Language {
    pub const ALL: [Self; 18] = {
        use Language::*;
        [En, Fr, De, Es, It, Pt, Ja, Ko, Ru, Zhs, Zht, He, La, Grc, Ar, Sa, Ph, Qya]
    };

    pub fn code(self) -> &'static str {
        ["en", "fr", "de", "es", "it", "pt", "ja", "ko", "ru", "zhs", "zht", "he", "la", "grc", "ar", "sa", "ph", "qya"]
            [self as usize]
    }

    /// In English, as exports write it, and in French.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::En => ("English", "Anglais"),
            Self::Fr => ("French", "Français"),
            Self::De => ("German", "Allemand"),
            Self::Es => ("Spanish", "Espagnol"),
            Self::It => ("Italian", "Italien"),
            Self::Pt => ("Portuguese", "Portugais"),
            Self::Ja => ("Japanese", "Japonais"),
            Self::Ko => ("Korean", "Coréen"),
            Self::Ru => ("Russian", "Russe"),
            Self::Zhs => ("Simplified Chinese", "Chinois simplifié"),
            Self::Zht => ("Traditional Chinese", "Chinois traditionnel"),
            Self::He => ("Hebrew", "Hébreu"),
            Self::La => ("Latin", "Latin"),
            Self::Grc => ("Ancient Greek", "Grec ancien"),
            Self::Ar => ("Arabic", "Arabe"),
            Self::Sa => ("Sanskrit", "Sanskrit"),
            Self::Ph => ("Phyrexian", "Phyrexian"),
            Self::Qya => ("Quenya", "Quenya"),
        }
    }
}
