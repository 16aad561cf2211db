use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Fr,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Fr];

    /// In itself.
    pub fn name(self) -> &'static str {
        self.pick("English", "Français")
    }

    pub fn code(self) -> &'static str {
        self.pick("en", "fr")
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    pub fn pick<T>(self, english: T, french: T) -> T {
        match self {
            Self::En => english,
            Self::Fr => french,
        }
    }

    /// The language that an `Accept-Language` header likes best, among ours.
    pub fn negotiate(header: &str) -> Self {
        let mut best = (Self::default(), 0.0);
        for entry in header.split(',') {
            let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
            let weight: f32 = weight.trim().strip_prefix("q=").and_then(|q| q.parse().ok()).unwrap_or(0.0);
            let primary = tag.trim().split('-').next().unwrap_or_default();
            if let Some(lang) = Self::from_code(primary).filter(|_| weight > best.1) {
                best = (lang, weight);
            }
        }
        best.0
    }

    /// `25,906` or `25 906`.
    pub fn number(self, value: u64) -> String {
        let digits = value.to_string();
        let mut grouped = String::new();
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                grouped.push(self.pick(',', '\u{202f}'));
            }
            grouped.push(digit);
        }
        grouped
    }

    /// `€0.40` or `0,40 €`.
    pub fn money(self, cents: u64, symbol: &str) -> String {
        let amount = self.hundredths(cents);
        match self {
            Self::En => format!("{symbol}{amount}"),
            Self::Fr => format!("{amount}\u{a0}{symbol}"),
        }
    }

    /// `3.25` or `3,25`.
    pub fn hundredths(self, value: u64) -> String {
        format!("{}{}{:02}", self.number(value / 100), self.pick('.', ','), value % 100)
    }

    /// `39.9%` or `39,9 %`, of a share from 0 to 1. It is rounded to neither end unless it is there.
    pub fn percent(self, share: f64) -> String {
        let (sign, tenths) = match (share * 1000.0).round() as u32 {
            0 if share > 0.0 => ("<\u{a0}", 1),
            1000 if share < 1.0 => (">\u{a0}", 999),
            tenths => ("", tenths),
        };
        format!("{sign}{}{}{}{}", tenths / 10, self.pick('.', ','), tenths % 10, self.pick("%", "\u{a0}%"))
    }

    /// French counts zero as singular, English does not.
    pub fn is_plural(self, count: u64) -> bool {
        self.pick(count != 1, count > 1)
    }
}

/// The owner's words: one string, or one for each language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "expected a text in quotes, or a table with `en`, `fr` or both")]
pub enum Localized {
    Same(String),
    Both { en: String, fr: String },
    English { en: String },
    French { fr: String },
}

impl Localized {
    pub fn get(&self, lang: Lang) -> &str {
        match self {
            Self::Both { en, fr } => lang.pick(en, fr),
            Self::Same(text) | Self::English { en: text } | Self::French { fr: text } => text,
        }
    }

    /// In either language.
    pub fn is_blank(&self) -> bool {
        Lang::ALL.into_iter().any(|lang| self.get(lang).trim().is_empty())
    }
}

/// Words that may not be left blank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Localized")]
pub struct Words(pub Localized);

impl TryFrom<Localized> for Words {
    type Error = &'static str;

    fn try_from(words: Localized) -> Result<Self, Self::Error> {
        if words.is_blank() { Err("this text cannot be empty") } else { Ok(Self(words)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browsers_favourite_language_wins() {
        for (header, lang) in [
            ("fr-CA,fr;q=0.9,en;q=0.8", Lang::Fr),
            ("en-GB, fr", Lang::En),
            ("de, en;q=0.5, FR;q=0.7", Lang::Fr),
            ("fr;q=0", Lang::En),
            ("fry", Lang::En),
            ("", Lang::En),
        ] {
            assert_eq!(Lang::negotiate(header), lang, "{header}");
        }
    }

    #[test]
    fn numbers_and_prices_follow_the_language() {
        assert_eq!(Lang::En.money(40, "€"), "€0.40");
        assert_eq!(Lang::Fr.money(40, "€"), "0,40\u{a0}€");
        assert_eq!(Lang::En.money(123_456_705, "€"), "€1,234,567.05");
        assert_eq!(Lang::Fr.number(25_906), "25\u{202f}906");
        assert_eq!(Lang::Fr.percent(0.39949), "39,9\u{a0}%");
        let ends = [0.0, 0.0001, 0.9999, 1.0].map(|share| Lang::En.percent(share));
        assert_eq!(ends, ["0.0%", "<\u{a0}0.1%", ">\u{a0}99.9%", "100.0%"]);
    }
}
