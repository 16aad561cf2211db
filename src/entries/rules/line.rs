use super::{Annotations, Condition, Finish, Kind, Language};
use crate::cards::rules::{
    fold::reduced,
    query::{Fault, LENGTH_MAX, QueryError},
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// How another tool numbers its printings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shop {
    Mtgo,
    Cardmarket,
    Tcgplayer,
}

/// What a file says of some copies. Its JSON is a storage format: only add fields, each with a default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Line {
    /// In its file, from 1.
    pub line: u32,
    pub quantity: u32,
    /// What stood for the quantity, when that is not a number of copies. The quantity is then 0.
    pub bad_quantity: Option<String>,
    pub name: String,
    pub set_code: String,
    pub set_name: String,
    pub number: String,
    pub id: Option<Uuid>,
    pub shop_id: Option<(Shop, u32)>,
    pub condition: Condition,
    pub language: Option<Language>,
    pub finish: Option<Finish>,
    pub kind: Kind,
    #[serde(skip_serializing_if = "Annotations::is_empty")]
    pub annotations: Annotations,
    /// A decklist's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
}

impl Line {
    /// Its code, or else its name. The name also wins when it alone says that these are tokens.
    pub fn set(&self) -> &str {
        let names_tokens = self.set_name.ends_with(" Tokens") && self.set_code.len() != 4;
        if self.set_code.is_empty() || names_tokens { &self.set_name } else { &self.set_code }
    }

    /// Only what names its card and its printing.
    pub fn printing(&self) -> Self {
        let Self { name, set_code, set_name, number, id, shop_id, .. } = self.clone();
        Self { name, set_code, set_name, number, id, shop_id, ..Self::default() }
    }

    /// For comparing the lines of two files: without its line number, and without what an export does not keep apart.
    pub fn normalised(&self) -> Self {
        Self {
            line: 0,
            set_code: self.set().to_lowercase(),
            set_name: String::new(),
            finish: self.finish.or(Some(Finish::Nonfoil)),
            ..self.clone()
        }
    }

    /// As a decklist would write it, without its quantity.
    pub fn text(&self) -> String {
        let id = self.id.map(|id| id.to_string()).or(self.shop_id.map(|(_, id)| format!("#{id}")));
        let name = if self.name.is_empty() { id.unwrap_or_default() } else { self.name.clone() };
        match self.set() {
            "" => name,
            set => {
                format!("{name} ({}) {}", if set.len() < 7 { set.to_uppercase() } else { set.to_owned() }, self.number)
                    .trim()
                    .to_owned()
            }
        }
    }
}

/// Tells whether a line's text holds each of the words typed.
pub fn line_finder(typed: &str) -> Result<impl Fn(&Line) -> bool + use<>, QueryError> {
    if typed.chars().count() > LENGTH_MAX {
        return Err(Fault::TooLong.into());
    }
    let words: Vec<String> = typed.split_whitespace().map(reduced).collect();
    Ok(move |line: &Line| {
        let text = reduced(&line.text());
        words.iter().all(|word| text.contains(word))
    })
}
