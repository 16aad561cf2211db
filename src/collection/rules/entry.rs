use super::{Amount, EntryCard, EntryError, checked_quantity};
use crate::{
    base::id_type,
    cards::rules::{catalogue::Catalogue, records::Mark},
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

id_type!(EntryId);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Condition {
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Nonfoil,
    Foil,
    Etched,
}

impl Finish {
    pub const ALL: [Self; 3] = [Self::Nonfoil, Self::Foil, Self::Etched];

    /// The plainest one that the printing exists in.
    fn usual(catalogue: &Catalogue, printing_id: Uuid) -> Self {
        let printing = catalogue.printing_by_id(printing_id).map(|at| &catalogue.printings()[at]);
        let mut finishes = Self::ALL.into_iter().zip([Mark::Nonfoil, Mark::Foil, Mark::Etched]);
        let first = finishes.find(|&(_, mark)| printing.is_some_and(|printing| printing.is(mark)));
        first.map_or(Self::Nonfoil, |(finish, _)| finish)
    }
}

/// By Scryfall's codes. A member may own a translation that the catalogue lacks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

    fn of_translation(card: &EntryCard) -> Option<Self> {
        serde_json::from_value::<Self>(card.lang.clone()?.into()).ok().filter(|&language| language != Self::En)
    }
}

/// Copies that are alike. A member has one entry for each printing, condition, language and finish.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Copies {
    pub card: EntryCard,
    pub condition: Condition,
    pub language: Language,
    pub finish: Finish,
    pub quantity: u32,
}

/// What is left out stays as it is, so that an edit never undoes another tab's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Change {
    pub quantity: Option<Amount>,
    pub printing_id: Option<Uuid>,
    pub condition: Option<Condition>,
    pub language: Option<Language>,
    pub finish: Option<Finish>,
}

impl Copies {
    /// One near-mint copy, as it was printed.
    pub fn one(catalogue: &Catalogue, printing_id: Uuid) -> Result<Self, EntryError> {
        let card = EntryCard::of_printing(catalogue, printing_id)?;
        let language = Language::of_translation(&card).unwrap_or(Language::En);
        Ok(Self {
            card,
            condition: Condition::Nm,
            language,
            finish: Finish::usual(catalogue, printing_id),
            quantity: 1,
        })
    }

    pub fn changed(self, catalogue: &Catalogue, change: Change) -> Result<Self, EntryError> {
        let card = self.card.reprinted(catalogue, change.printing_id)?;
        let printed_in = change.printing_id.and(Language::of_translation(&card));
        Ok(Self {
            card,
            condition: change.condition.unwrap_or(self.condition),
            language: change.language.or(printed_in).unwrap_or(self.language),
            finish: change.finish.unwrap_or(self.finish),
            quantity: change.quantity.unwrap_or(Amount::By(0)).applied_to(self.quantity)?,
        })
    }

    pub fn plus(self, more: u32) -> Result<Self, EntryError> {
        Ok(Self { quantity: checked_quantity(self.quantity + more)?, ..self })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: EntryId,
    #[serde(flatten)]
    pub copies: Copies,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CollectionPage {
    pub entries: Vec<Entry>,
    /// From 1, and never past the last.
    pub page: u32,
    pub pages: u32,
    /// The entries and the copies that match, on all pages.
    pub total: u32,
    pub quantity: u64,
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
    use crate::cards::rules::samples;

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
            let change = Change { printing_id: Some(printing(&catalogue, "m11", lang)), ..Change::default() };
            assert_eq!(german.clone().changed(&catalogue, change).unwrap().language, language);
        }
    }
}
