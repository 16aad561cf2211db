//! What a member asks to change, as it was typed and once it is read.

use super::{Binder, Copies, binder, price};
use crate::{
    base::label::LabelError,
    entries::rules::{Amount, Condition, Finish, Kind, Language},
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub const NOTE_MAX: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub enum EditError {
    Binder(LabelError),
    Price(String),
    NoteTooLong,
    /// The search no longer finds as many entries as the member saw.
    SelectionChanged,
}

/// What is left out stays as it is, so that an edit never undoes another tab's. An empty text clears its field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Edit {
    /// Like `printing_id`, it is only for one entry.
    #[serde(skip)]
    pub quantity: Option<Amount>,
    #[serde(skip)]
    pub printing_id: Option<Uuid>,
    pub condition: Option<Condition>,
    pub language: Option<Language>,
    pub finish: Option<Finish>,
    pub kind: Option<Kind>,
    pub binder: Option<String>,
    pub purchase_price: Option<String>,
    pub note: Option<String>,
}

/// An [`Edit`] whose texts are valid.
#[derive(Clone, Debug, Default)]
pub struct Details {
    pub edit: Edit,
    /// With its currency.
    paid: Option<(Option<u32>, String)>,
    /// What paper cards become as they come into the binder.
    binder_kind: Kind,
}

impl Details {
    /// `binders` are the member's, without one that is being renamed.
    pub fn read(mut edit: Edit, binders: &[Binder]) -> Result<Self, EditError> {
        edit.binder = edit.binder.map(|typed| binder::named(&typed, binders)).transpose().map_err(EditError::Binder)?;
        edit.note = edit.note.as_deref().map(note).transpose()?;
        let paid = edit.purchase_price.as_deref().map(paid).transpose()?;
        Ok(Self { paid, binder_kind: binder::kind_of(edit.binder.as_deref().unwrap_or_default(), binders), edit })
    }

    /// For copies of that kind, which are in that binder.
    pub fn kind_for(&self, kind: Kind, binder: &str) -> Kind {
        let is_newcomer = kind == Kind::Paper && self.edit.binder.as_deref() != Some(binder);
        self.edit.kind.unwrap_or(if is_newcomer { self.binder_kind } else { kind })
    }

    /// All but the quantity and the printing.
    pub fn applied_to(&self, mut copies: Copies) -> Copies {
        let Edit { condition, language, finish, binder, note, .. } = self.edit.clone();
        copies.kind = self.kind_for(copies.kind, &copies.annotations.binder);
        copies.condition = condition.unwrap_or(copies.condition);
        copies.language = language.unwrap_or(copies.language);
        copies.finish = finish.unwrap_or(copies.finish);
        copies.annotations.binder = binder.unwrap_or(copies.annotations.binder);
        copies.annotations.note = note.unwrap_or(copies.annotations.note);
        if let Some(paid) = self.paid.clone() {
            (copies.annotations.paid_cents, copies.annotations.paid_currency) = paid;
        }
        copies
    }
}

/// On one line, as an import would leave it.
fn note(typed: &str) -> Result<String, EditError> {
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}');
    let note = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if note.chars().count() > NOTE_MAX { Err(EditError::NoteTooLong) } else { Ok(note) }
}

fn paid(typed: &str) -> Result<(Option<u32>, String), EditError> {
    if typed.trim().is_empty() {
        return Ok((None, String::new()));
    }
    let is_code = |(_, currency): &(u32, String)| currency.chars().all(|c| c.is_ascii_alphabetic());
    let (cents, currency) = price(typed).filter(is_code).ok_or_else(|| EditError::Price(typed.trim().to_owned()))?;
    Ok((Some(cents), if currency.is_empty() { "EUR".to_owned() } else { currency }))
}
