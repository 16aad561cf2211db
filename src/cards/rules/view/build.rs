use super::{CardDetail, CardHit, CardTile, FORMATS, FaceView, Legality, Price, PrintingRow, PrintingView};
use crate::{
    base::Lang,
    cards::rules::{
        catalogue::{CardAt, Catalogue, PrintingAt},
        colors::Colors,
        records::{Card, Face, Legalities, Mark, Wording},
    },
};
use uuid::Uuid;

impl Face {
    fn wording(&self, lang: Lang, part: fn(&Wording) -> &str) -> &str {
        Some(part(&self.french)).filter(|french| lang == Lang::Fr && !french.is_empty()).unwrap_or(part(&self.english))
    }

    fn view(&self, lang: Lang) -> FaceView {
        let body =
            self.power.as_ref().zip(self.toughness.as_ref()).map(|(power, toughness)| format!("{power}/{toughness}"));
        FaceView {
            name: self.english.name.clone(),
            french_name: Some(self.french.name.clone()).filter(|name| !name.is_empty()),
            mana_cost: self.mana_cost.clone(),
            type_line: self.wording(lang, |wording| &wording.type_line).to_owned(),
            text: self.wording(lang, |wording| &wording.text).to_owned(),
            colors: self.colors.letters(),
            stats: body.or_else(|| self.loyalty.clone()).or_else(|| self.defense.clone()),
        }
    }
}

impl Card {
    fn across_faces(&self, part: impl Fn(&Face) -> &str) -> String {
        let mut joined = String::new();
        for part in self.faces.iter().map(part).filter(|part| !part.is_empty()) {
            joined.extend([if joined.is_empty() { "" } else { " // " }, part]);
        }
        joined
    }

    /// The side that lies face up, on which a split card has both its halves.
    fn front(&self, lang: Lang) -> FaceView {
        let first = self.faces[0].view(lang);
        if self.layout != "split" {
            return first;
        }
        let texts: Vec<&str> = self.faces.iter().map(|face| face.wording(lang, |wording| &wording.text)).collect();
        FaceView {
            name: self.name.clone(),
            french_name: self.french_name(),
            type_line: self.across_faces(|face| face.wording(lang, |wording| &wording.type_line)),
            mana_cost: self.across_faces(|face| &face.mana_cost),
            text: texts.join("\n"),
            colors: Colors(self.faces.iter().fold(0, |all, face| all | face.colors.0)).letters(),
            ..first
        }
    }

    fn other_faces(&self, lang: Lang) -> Vec<FaceView> {
        self.faces.iter().skip(1).filter(|_| self.layout != "split").map(|face| face.view(lang)).collect()
    }

    pub fn french_name(&self) -> Option<String> {
        let is_translated = self.faces.iter().any(|face| !face.french.name.is_empty());
        is_translated.then(|| self.across_faces(|face| face.wording(Lang::Fr, |wording| &wording.name)))
    }
}

impl Catalogue {
    pub fn hit(&self, at: CardAt, lang: Lang) -> CardHit {
        let card = &self.cards()[at];
        let printing = self.printings_of(at).start;
        CardHit {
            id: self.printings()[printing].id,
            oracle_id: card.oracle_id,
            name: card.name.clone(),
            french_name: card.french_name(),
            mana_cost: card.across_faces(|face| &face.mana_cost),
            type_line: card.across_faces(|face| face.wording(lang, |wording| &wording.type_line)),
            price: self.price(printing),
            suggestion: false,
            by_french_name: false,
        }
    }

    pub fn tile(&self, at: PrintingAt, lang: Lang) -> CardTile {
        let card = &self.cards()[self.printings()[at].card as usize];
        CardTile {
            id: self.printings()[at].id,
            oracle_id: card.oracle_id,
            name: card.name.clone(),
            french_name: card.french_name(),
            mana_cost: card.across_faces(|face| &face.mana_cost),
            front: card.front(lang),
            other_faces: card.other_faces(lang),
            printing: self.printing_view(at),
        }
    }

    /// Shows the printing asked for if the card has it, else its usual one.
    pub fn detail(&self, at: CardAt, printing: Option<Uuid>, lang: Lang) -> CardDetail {
        let card = &self.cards()[at];
        let asked = self.printings_of(at).find(|&at| Some(self.printings()[at].id) == printing);
        let shown = asked.unwrap_or(self.printings_of(at).start);
        let mut printings: Vec<PrintingRow> = self.printings_of(at).map(|at| self.printing_row(at)).collect();
        printings.sort_by_key(|row| std::cmp::Reverse(row.printing.released));
        let legalities = FORMATS.iter().filter_map(|(code, _)| Some((code.to_string(), self.legality(card, code)?)));
        let faces = |lang| card.faces.iter().map(|face| face.view(lang)).collect::<Vec<_>>();
        CardDetail {
            oracle_id: card.oracle_id,
            name: card.name.clone(),
            french_name: card.french_name(),
            front: card.front(lang),
            faces: faces(lang),
            oracle_faces: Some(faces(Lang::En)).filter(|english| *english != faces(lang)).unwrap_or_default(),
            tokens: self.tokens_of(at),
            cardmarket_id: Some(self.printings()[self.original_of(shown)].shop_ids.cardmarket).filter(|&id| id > 0),
            legalities: legalities.collect(),
            shown: self.printing_view(shown),
            back_image: self.image(shown, Mark::BackImage, "back"),
            artist: self.phrase(self.printings()[shown].artist).to_owned(),
            flavor: self.phrase(self.printings()[shown].flavor).to_owned(),
            printings,
            is_starter: self.is_starter,
        }
    }

    pub fn legality(&self, card: &Card, format: &str) -> Option<Legality> {
        let bit = self.records.format_bit(format)?;
        let Legalities { legal, restricted, banned } = card.legalities;
        let statuses = [(legal, Legality::Legal), (restricted, Legality::Restricted), (banned, Legality::Banned)];
        Some(
            statuses
                .into_iter()
                .find(|(formats, _)| formats & bit != 0)
                .map_or(Legality::NotLegal, |(_, status)| status),
        )
    }

    pub fn printing_view(&self, at: PrintingAt) -> PrintingView {
        let printing = &self.printings()[at];
        PrintingView {
            id: printing.id,
            set: self.set_of(printing).code.clone(),
            set_name: self.set_of(printing).name.clone(),
            number: self.phrase(printing.number).to_owned(),
            lang: self.phrase(printing.lang).to_owned(),
            released: printing.released,
            rarity: printing.rarity,
            price: self.price(at),
            image: self.image(at, Mark::Image, "front"),
        }
    }

    fn printing_row(&self, at: PrintingAt) -> PrintingRow {
        let prices = self.printings()[at].prices;
        PrintingRow {
            printing: self.printing_view(at),
            foil_cents: Some(prices.eur_foil).filter(|&cents| cents > 0),
            dollar_cents: prices.dollars(),
        }
    }

    fn price(&self, at: PrintingAt) -> Option<Price> {
        let of =
            |at: PrintingAt, approximate| self.printings()[at].prices.euros().map(|cents| Price { cents, approximate });
        of(at, false).or_else(|| of(self.original_of(at), true))
    }

    /// Built from the id, because the addresses in older files name hosts that Scryfall has retired.
    fn image(&self, at: PrintingAt, mark: Mark, side: &str) -> Option<String> {
        let printing = [at, self.original_of(at)].map(|at| &self.printings()[at]).into_iter().find(|p| p.is(mark))?;
        let mut buffer = Uuid::encode_buffer();
        let id: &str = printing.id.hyphenated().encode_lower(&mut buffer);
        Some(["https://cards.scryfall.io/normal/", side, "/", &id[..1], "/", &id[1..2], "/", id, ".jpg"].concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::rules::samples;

    fn detail(name: &str, lang: Lang) -> CardDetail {
        let catalogue = samples::catalogue();
        catalogue.detail(catalogue.cards().iter().position(|card| card.name.starts_with(name)).unwrap(), None, lang)
    }

    #[test]
    fn a_card_shows_its_newest_priced_paper_printing() {
        let card = detail("Cultivate", Lang::En);
        assert_eq!((card.shown.set.as_str(), card.shown.price.unwrap().cents), ("m21", 55));
        assert_eq!(card.printings[0].printing.set, "dig");
    }

    #[test]
    fn a_translation_borrows_the_english_price_and_image() {
        let card = detail("Cultivate", Lang::Fr);
        let of_m11 = |lang| {
            &card.printings.iter().find(|row| row.printing.set == "m11" && row.printing.lang == lang).unwrap().printing
        };
        assert_eq!(of_m11("fr").price, Some(Price { cents: 40, approximate: true }));
        assert_eq!(of_m11("fr").image, of_m11("en").image);
        assert_eq!((card.french_name.as_deref(), card.faces[0].type_line.as_str()), (Some("Culture"), "Rituel"));
    }

    #[test]
    fn images_come_from_the_current_host_whatever_the_file_says() {
        let card = detail("Delver", Lang::En);
        let id = card.shown.id.to_string();
        let address =
            |side| Some(format!("https://cards.scryfall.io/normal/{side}/{}/{}/{id}.jpg", &id[..1], &id[1..2]));
        assert_eq!((card.shown.image, card.back_image), (address("front"), address("back")));
        assert_eq!(detail("Fire // Ice", Lang::En).back_image, None);
    }

    #[test]
    fn the_front_of_a_split_card_has_both_halves() {
        let CardDetail { front, faces, .. } = detail("Fire // Ice", Lang::En);
        assert_eq!((front.name.as_str(), front.colors.as_str()), ("Fire // Ice", "UR"));
        assert_eq!(front.text, format!("{}\n{}", faces[0].text, faces[1].text));
        assert_eq!(detail("Delver", Lang::En).front.name, "Delver of Secrets");
    }

    #[test]
    fn a_reversible_printing_belongs_to_the_plain_card() {
        let card = detail("Sol Ring", Lang::En);
        assert_eq!((card.name.as_str(), card.faces.len(), card.printings.len()), ("Sol Ring", 1, 2));
    }
}
