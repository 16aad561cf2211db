use super::{EntryError, Finish, Found, Guess, Line, LineMatcher};
use crate::{
    base::Lang,
    cards::rules::{
        catalogue::{Catalogue, PrintingAt},
        fold::reduced,
        view::Price,
    },
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

/// How much of an entry the catalogue still knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CatalogueStatus {
    Listed,
    /// The member named a printing that the catalogue has never had.
    PrintingUnlisted,
    PrintingGone,
    CardUnlisted,
    #[default]
    CardGone,
}

impl CatalogueStatus {
    pub fn knows_card(self) -> bool {
        !matches!(self, Self::CardUnlisted | Self::CardGone)
    }
}

/// The printing that an entry holds. The fields down to `written` are stored with the entry, and
/// [`Self::looked_up`] fills in the others.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EntryCard {
    pub oracle_id: Uuid,
    pub printing_id: Uuid,
    pub name: String,
    pub french_name: Option<String>,
    pub set: String,
    pub number: String,
    /// What the member's file said, until the catalogue has that printing.
    #[cfg_attr(feature = "hydrate", serde(skip))]
    #[cfg_attr(not(feature = "hydrate"), serde(default, skip_serializing_if = "Option::is_none"))]
    pub written: Option<Box<Line>>,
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
            written: None,
            lang: Some(tile.printing.lang),
            mana_cost: tile.mana_cost,
            price: tile.printing.price,
            standing: CatalogueStatus::Listed,
        }
    }

    /// A printing that the catalogue lacks is kept as it was written.
    pub fn of_line(catalogue: &Catalogue, found: Found, line: &Line) -> Self {
        let card = Self::at(catalogue, found.printing);
        if found.is_listed {
            return card;
        }
        let card = match found.guess {
            Some(Guess::UnknownToken) => {
                Self { oracle_id: made_up_id(card.oracle_id, line), name: line.name.clone(), ..Self::default() }
            }
            _ => card,
        };
        Self {
            printing_id: line.id.unwrap_or_else(|| made_up_id(card.oracle_id, line)),
            set: line.set().to_owned(),
            number: line.number.clone(),
            written: Some(Box::new(Line { name: card.name.clone(), ..line.printing() })),
            lang: None,
            price: card.price.map(|price| Price { approximate: true, ..price }),
            standing: CatalogueStatus::PrintingUnlisted,
            ..card
        }
    }

    /// The printing that was written, once the catalogue has it.
    pub fn completed(&self, matcher: &LineMatcher) -> Option<Self> {
        let found = matcher.find(self.written.as_deref()?).ok().filter(|found| found.is_listed)?;
        Some(Self::at(matcher.catalogue, found.printing))
    }

    /// As a file would name it.
    pub fn line(self) -> Line {
        let Self { name, set, number, printing_id, written, .. } = self;
        match written {
            Some(written) => Line { name, ..*written },
            None => Line { name, set_code: set, number, id: Some(printing_id), ..Line::default() },
        }
    }

    /// An unlisted printing borrows the price of the card's cheapest.
    pub fn price_in(&self, catalogue: &Catalogue, finish: Finish) -> Option<Price> {
        match catalogue.printing_by_id(self.printing_id) {
            Some(printing) => finish.price(catalogue, printing),
            None => finish.estimate(catalogue, self.stand_in(catalogue)?),
        }
    }

    /// Its own printing, or else its card's usual one. None once the catalogue has lost the card.
    pub fn printing_or_usual(&self, catalogue: &Catalogue) -> Option<PrintingAt> {
        let usual = || catalogue.card_by_oracle_id(self.oracle_id).map(|card| catalogue.printings_of(card).start);
        catalogue.printing_by_id(self.printing_id).or_else(usual)
    }

    fn stand_in(&self, catalogue: &Catalogue) -> Option<PrintingAt> {
        let card = self.written.as_ref().and(catalogue.card_by_oracle_id(self.oracle_id))?;
        Some(catalogue.cheapest_printing(card))
    }

    /// Brings a stored card up to date, keeping what the catalogue has lost.
    pub fn looked_up(self, catalogue: &Catalogue) -> Self {
        if let Ok(listed) = Self::of_printing(catalogue, self.printing_id) {
            return Self { french_name: listed.french_name.clone().or(self.french_name), ..listed };
        }
        let Some(card) = catalogue.card_by_oracle_id(self.oracle_id) else {
            let standing =
                if self.written.is_some() { CatalogueStatus::CardUnlisted } else { CatalogueStatus::CardGone };
            return Self { standing, ..self };
        };
        let hit = catalogue.hit(card, Lang::En);
        let price = self.price_in(catalogue, Finish::Nonfoil);
        let french_name = hit.french_name.or(self.french_name);
        let standing =
            if self.written.is_some() { CatalogueStatus::PrintingUnlisted } else { CatalogueStatus::PrintingGone };
        Self { name: hit.name, french_name, mana_cost: hit.mana_cost, price, standing, ..self }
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

/// The same for lines that name the same printing, so that their copies add up.
fn made_up_id(card: Uuid, line: &Line) -> Uuid {
    let shop_id = line.shop_id.filter(|_| line.number.is_empty()).map(|(_, id)| id).unwrap_or_default();
    let digest = Sha256::digest(format!("{card}\n{}\n{}\n{shop_id}", line.set(), line.number).to_lowercase());
    uuid::Builder::from_custom_bytes(std::array::from_fn(|place| digest[place])).into_uuid()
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
