use super::Details;
use crate::{
    base::id_type,
    cards::rules::{catalogue::Catalogue, records::Mark},
    entries::rules::{Amount, Annotations, Condition, EntryCard, EntryError, Finish, Found, Kind, Language, Line},
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use uuid::Uuid;

id_type!(EntryId);

/// The language of a printing that is not in English.
fn translation_language(card: &EntryCard) -> Option<Language> {
    Language::ALL.into_iter().skip(1).find(|language| Some(language.code()) == card.lang.as_deref())
}

/// Copies that are alike. A member has one entry for each [`Self::key`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Copies {
    pub card: EntryCard,
    pub condition: Condition,
    pub language: Language,
    pub finish: Finish,
    pub kind: Kind,
    pub quantity: u32,
    #[serde(default, skip_serializing_if = "Annotations::is_empty")]
    pub annotations: Annotations,
}

impl Copies {
    /// One near-mint copy, as it was printed.
    pub fn one(catalogue: &Catalogue, printing_id: Uuid) -> Result<Self, EntryError> {
        let printing = catalogue.printing_by_id(printing_id).ok_or(EntryError::NoSuchPrinting)?;
        Ok(Self::of_line(catalogue, Found::exactly(printing), &Line { quantity: 1, ..Line::default() }))
    }

    /// What the line does not say is as it was printed, in the plainest finish.
    pub fn of_line(catalogue: &Catalogue, found: Found, line: &Line) -> Self {
        let card = EntryCard::of_line(catalogue, found, line);
        let is = |mark: Mark| found.is_listed && catalogue.printings()[found.printing].is(mark);
        let plainest = Finish::ALL.into_iter().find(|finish| is(finish.mark()));
        Self {
            condition: line.condition,
            language: line.language.or(translation_language(&card)).unwrap_or(Language::En),
            finish: line.finish.or(plainest).unwrap_or(Finish::Nonfoil),
            // An export names its printings by id, and its kind is the member's own choice.
            kind: if line.kind.is_paper() && line.id.is_none() && is(Mark::Digital) {
                Kind::Digital
            } else {
                line.kind
            },
            quantity: line.quantity,
            annotations: line.annotations.clone(),
            card,
        }
    }

    pub fn line(self) -> Line {
        let Self { card, condition, language, finish, kind, quantity, annotations } = self;
        Line { quantity, condition, language: Some(language), finish: Some(finish), kind, annotations, ..card.line() }
    }

    /// Equal for copies that are alike. It is stored.
    pub fn key(&self) -> String {
        let details = [self.condition.code(), self.language.code(), self.finish.code(), self.kind.code()].join(" ");
        let key = format!("{} {details}", self.card.printing_id);
        if self.annotations.is_empty() {
            return key;
        }
        let Annotations { binder, paid_cents, paid_currency, note } = &self.annotations;
        let paid = paid_cents.map(|cents| cents.to_string()).unwrap_or_default();
        let digest = Sha256::digest(format!("{binder}\n{paid}\n{paid_currency}\n{note}"));
        format!("{key} {:x}", u128::from_be_bytes(std::array::from_fn(|place| digest[place])))
    }

    /// Adds them to those that are alike.
    pub fn add_to(self, by_key: &mut BTreeMap<String, Self>) {
        let quantity = self.quantity;
        let alike = by_key.entry(self.key()).or_insert(Self { quantity: 0, ..self });
        alike.quantity = alike.quantity.saturating_add(quantity);
    }

    /// Up to date, with the price of one such copy.
    pub fn looked_up(self, catalogue: &Catalogue) -> Self {
        let price = self.card.price_in(catalogue, self.finish).filter(|_| self.kind.is_paper());
        Self { card: EntryCard { price, ..self.card.looked_up(catalogue) }, ..self }
    }

    pub fn changed(self, catalogue: &Catalogue, details: &Details) -> Result<Self, EntryError> {
        let change = &details.edit;
        let card = self.card.with_printing(catalogue, change.printing_id)?;
        let language = change.printing_id.and(translation_language(&card)).unwrap_or(self.language);
        let quantity = change.quantity.unwrap_or(Amount::By(0)).applied_to(self.quantity)?;
        Ok(details.applied_to(Self { card, language, quantity, ..self }))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: EntryId,
    #[serde(flatten)]
    pub copies: Copies,
}

/// One line of the header's search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CollectionHit {
    pub oracle_id: Uuid,
    pub printing_id: Uuid,
    pub name: String,
    pub french_name: Option<String>,
    pub quantity: u32,
    pub condition: String,
    pub set: String,
}

impl Copies {
    pub fn hit(self, catalogue: &Catalogue) -> CollectionHit {
        let EntryCard { oracle_id, printing_id, name, french_name, set, .. } = self.card.looked_up(catalogue);
        let condition = self.condition.code().to_owned();
        CollectionHit { oracle_id, printing_id, name, french_name, quantity: self.quantity, condition, set }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{cards::rules::samples, collection::rules::Edit};

    fn printing(catalogue: &Catalogue, set: &str, lang: &str) -> Uuid {
        let mut printings = (0..catalogue.printings().len()).map(|at| catalogue.printing_view(at));
        printings.find(|printing| printing.set == set && printing.lang == lang).unwrap().id
    }

    #[test]
    fn a_new_copy_is_as_it_was_printed() {
        let catalogue = samples::catalogue();
        for (set, lang, language, finish) in [
            ("m11", "en", Language::En, Finish::Nonfoil),
            ("m11", "fr", Language::Fr, Finish::Nonfoil),
            ("sld", "en", Language::En, Finish::Foil),
        ] {
            let copy = Copies::one(&catalogue, printing(&catalogue, set, lang)).unwrap();
            assert_eq!((copy.language, copy.finish), (language, finish), "{set} {lang}");
        }
    }

    #[test]
    fn only_a_translated_printing_changes_the_language() {
        let catalogue = samples::catalogue();
        let copy = Copies::one(&catalogue, printing(&catalogue, "m21", "en")).unwrap();
        let german = Copies { language: Language::De, ..copy };
        for (lang, language) in [("en", Language::De), ("fr", Language::Fr)] {
            let change = Edit { printing_id: Some(printing(&catalogue, "m11", lang)), ..Edit::default() };
            let details = Details::read(change, &[]).unwrap();
            assert_eq!(german.clone().changed(&catalogue, &details).unwrap().language, language);
        }
    }
}
