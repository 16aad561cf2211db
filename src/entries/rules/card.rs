use super::EntryError;
use crate::{
    base::Lang,
    cards::rules::{
        catalogue::{Catalogue, PrintingAt},
        fold::reduced,
        view::Price,
    },
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// How much of an entry the catalogue still knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CatalogueStatus {
    Listed,
    PrintingGone,
    #[default]
    CardGone,
}

/// The printing that an entry holds. The fields down to `number` are stored with the entry, and
/// [`Self::looked_up`] fills in the others.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EntryCard {
    pub oracle_id: Uuid,
    pub printing_id: Uuid,
    pub name: String,
    pub french_name: Option<String>,
    pub set: String,
    pub number: String,
    /// The printing's language.
    pub lang: Option<String>,
    pub mana_cost: String,
    pub price: Option<Price>,
    pub standing: CatalogueStatus,
}

impl EntryCard {
    pub fn of_printing(catalogue: &Catalogue, printing_id: Uuid) -> Result<Self, EntryError> {
        Ok(Self::at(catalogue, catalogue.printing_by_id(printing_id).ok_or(EntryError::NoSuchPrinting)?))
    }

    pub fn at(catalogue: &Catalogue, printing: PrintingAt) -> Self {
        let tile = catalogue.tile(printing, Lang::En);
        Self {
            oracle_id: tile.oracle_id,
            printing_id: tile.id,
            name: tile.name,
            french_name: tile.french_name,
            set: tile.printing.set,
            number: tile.printing.number,
            lang: Some(tile.printing.lang),
            mana_cost: tile.mana_cost,
            price: tile.printing.price,
            standing: CatalogueStatus::Listed,
        }
    }

    /// Brings a stored card up to date, keeping what the catalogue has lost.
    pub fn looked_up(self, catalogue: &Catalogue) -> Self {
        if let Ok(listed) = Self::of_printing(catalogue, self.printing_id) {
            return Self { french_name: listed.french_name.clone().or(self.french_name), ..listed };
        }
        let Some(card) = catalogue.card_by_oracle_id(self.oracle_id) else { return self };
        let hit = catalogue.hit(card, Lang::En);
        let french_name = hit.french_name.or(self.french_name);
        Self { name: hit.name, french_name, mana_cost: hit.mana_cost, standing: CatalogueStatus::PrintingGone, ..self }
    }

    /// The same card, in another printing if one is given.
    pub fn with_printing(self, catalogue: &Catalogue, printing_id: Option<Uuid>) -> Result<Self, EntryError> {
        let card = self.looked_up(catalogue);
        let Some(printing_id) = printing_id.filter(|&id| id != card.printing_id) else { return Ok(card) };
        let other = Self::of_printing(catalogue, printing_id)?;
        if other.oracle_id == card.oracle_id { Ok(other) } else { Err(EntryError::OtherCard) }
    }

    pub fn sort_key(&self, lang: Lang) -> String {
        reduced(lang.pick(None, self.french_name.as_deref()).unwrap_or(&self.name))
    }

    /// Each name of the card and of its faces, reduced, between bars: what a `NameFilter` is matched against.
    pub fn search_names(&self) -> String {
        let mut names = String::from("|");
        for whole in std::iter::once(&self.name).chain(&self.french_name) {
            for name in std::iter::once(whole.as_str()).chain(whole.split(" // ")).map(reduced) {
                if !names.contains(&format!("|{name}|")) {
                    names.extend([name.as_str(), "|"]);
                }
            }
        }
        names
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::rules::samples;

    fn card(catalogue: &Catalogue, name: &str) -> EntryCard {
        EntryCard::of_printing(catalogue, catalogue.quick(name, Lang::En).unwrap()[0].id).unwrap()
    }

    #[test]
    fn an_entry_keeps_what_the_catalogue_has_lost() {
        let catalogue = samples::catalogue();
        let listed = card(&catalogue, "cultivate");
        let lost = Uuid::from_u128(1);
        for (oracle_id, printing_id, standing, name, set) in [
            (listed.oracle_id, listed.printing_id, CatalogueStatus::Listed, "Cultivate", "m21"),
            (lost, listed.printing_id, CatalogueStatus::Listed, "Cultivate", "m21"),
            (listed.oracle_id, lost, CatalogueStatus::PrintingGone, "Cultivate", "old"),
            (lost, lost, CatalogueStatus::CardGone, "Old name", "old"),
        ] {
            let stored =
                EntryCard { oracle_id, printing_id, name: "Old name".into(), set: "old".into(), ..Default::default() };
            let shown = stored.looked_up(&catalogue);
            assert_eq!((shown.standing, shown.name.as_str(), shown.set.as_str()), (standing, name, set));
        }
    }

    #[test]
    fn another_printing_is_of_the_same_card() {
        let catalogue = samples::catalogue();
        let with_printing = |id| card(&catalogue, "cultivate").with_printing(&catalogue, Some(id));
        assert_eq!(with_printing(card(&catalogue, "sol ring").printing_id), Err(EntryError::OtherCard));
        assert_eq!(with_printing(Uuid::nil()), Err(EntryError::NoSuchPrinting));
    }

    #[test]
    fn every_face_is_searchable_in_both_languages() {
        let catalogue = samples::catalogue();
        assert_eq!(card(&catalogue, "cultivate").search_names(), "|cultivate|culture|");
        assert_eq!(card(&catalogue, "fire // ice").search_names(), "|fireice|fire|ice|");
    }
}
