/// The orders that pages offer. A query may name others.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SortOrder {
    Name,
    #[serde(rename = "cmc")]
    ManaValue,
    #[serde(rename = "eur")]
    Price,
    Released,
    Rarity,
    Color,
    Power,
    Toughness,
    #[serde(rename = "edhrec")]
    Popularity,
}

impl SortOrder {
    pub const ALL: [Self; 9] = [
        Self::Name,
        Self::ManaValue,
        Self::Price,
        Self::Released,
        Self::Rarity,
        Self::Color,
        Self::Power,
        Self::Toughness,
        Self::Popularity,
    ];

    /// Its name in search syntax.
    pub fn code(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::ManaValue => "cmc",
            Self::Price => "eur",
            Self::Released => "released",
            Self::Rarity => "rarity",
            Self::Color => "color",
            Self::Power => "power",
            Self::Toughness => "toughness",
            Self::Popularity => "edhrec",
        }
    }

    pub fn of_code(code: &str) -> Self {
        Self::ALL.into_iter().find(|order| order.code() == code).unwrap_or(Self::Name)
    }

    pub fn usually_descends(self) -> bool {
        matches!(self, Self::Price | Self::Released | Self::Rarity)
    }
}
