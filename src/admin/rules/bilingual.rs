//! A text as a form holds it, and what each kind of text may be.

use super::SettingsError;
use crate::base::{
    Lang, Localized, Words,
    label::{self, LabelError},
};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Name,
    Tagline,
    Title,
    Description,
    Comment,
    Date,
    PageText,
    /// Of a card or an announcement.
    ItemText,
    Notice,
}

impl Part {
    pub fn most_characters(self) -> usize {
        match self {
            Self::Date => 30,
            Self::Name => 60,
            Self::Title => 80,
            Self::Tagline | Self::Description | Self::Comment => 160,
            Self::Notice => 500,
            Self::ItemText => 2000,
            Self::PageText => 20_000,
        }
    }

    pub fn has_lines(self) -> bool {
        matches!(self, Self::PageText | Self::ItemText | Self::Notice)
    }

    /// It may be blank. Its no-break spaces stay, as French needs them.
    pub fn read(self, typed: &str) -> Result<String, SettingsError> {
        let text = typed.trim().replace("\r\n", "\n");
        // Pasted words often hold a soft hyphen, a zero-width space or a direction mark, none of which is missed.
        let text = text.replace(['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{feff}'], "");
        match label::parse(&text, self.most_characters()) {
            Err(LabelError::Empty) => Ok(String::new()),
            Err(fault) => Err(SettingsError::Text(self, fault)),
            Ok(_) if self.has_lines() => self.within_limit(text),
            Ok(_) => self.within_limit(text.replace(char::is_control, " ")),
        }
    }

    fn within_limit(self, text: String) -> Result<String, SettingsError> {
        let most = self.most_characters();
        if text.graphemes(true).count() > most {
            Err(SettingsError::Text(self, LabelError::TooLong { most }))
        } else {
            Ok(text)
        }
    }
}

/// A language left blank takes the other's words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bilingual {
    pub en: String,
    pub fr: String,
}

impl Bilingual {
    pub fn of(text: Option<&Localized>) -> Self {
        let (en, fr) = match text {
            None => ("", ""),
            Some(Localized::English { en }) => (en.as_str(), ""),
            Some(Localized::French { fr }) => ("", fr.as_str()),
            Some(both) => (both.get(Lang::En), both.get(Lang::Fr)),
        };
        Self { en: en.to_owned(), fr: fr.to_owned() }
    }

    pub fn typed_in(&mut self, lang: Lang) -> &mut String {
        lang.pick(&mut self.en, &mut self.fr)
    }

    pub fn get(&self, lang: Lang) -> &str {
        let (own, other) = lang.pick((&self.en, &self.fr), (&self.fr, &self.en));
        if own.is_empty() { other } else { own }
    }

    pub fn read(&self, part: Part) -> Result<Localized, SettingsError> {
        Ok(match (part.read(&self.en)?, part.read(&self.fr)?) {
            (en, fr) if en == fr => Localized::Same(en),
            (en, fr) if fr.is_empty() => Localized::English { en },
            (en, fr) if en.is_empty() => Localized::French { fr },
            (en, fr) => Localized::Both { en, fr },
        })
    }

    pub fn read_required(&self, part: Part) -> Result<Words, SettingsError> {
        Words::try_from(self.read(part)?).map_err(|_| SettingsError::Text(part, LabelError::Empty))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_stays_one_and_a_text_keeps_its_own() {
        assert_eq!(Part::Title.read(" Quoi\u{a0}?\r\nRien ").unwrap(), "Quoi\u{a0}? Rien");
        assert_eq!(Part::Notice.read("Un\r\n\r\nde\u{ad}ux\n").unwrap(), "Un\n\ndeux");
        assert!(Part::Notice.read("a\u{ad}b\0").is_err());
        assert_eq!(Part::Name.read("a\u{202e}b"), Err(SettingsError::Text(Part::Name, LabelError::Hidden('\u{202e}'))));
        assert!(Part::Notice.read(&format!("a{}b", "\n".repeat(500))).is_err());
    }

    #[test]
    fn a_lone_language_serves_everyone() {
        let typed = Bilingual { en: " ".into(), fr: "Jeudi".into() };
        let read = typed.read(Part::Title).unwrap();
        assert_eq!((read.get(Lang::En), Bilingual::of(Some(&read)).en.as_str()), ("Jeudi", ""));
        assert!(Bilingual::default().read_required(Part::Title).is_err());
    }
}
