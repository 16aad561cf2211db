//! A card or a tag of Scryfall's bulk files. Empty fields are often absent, and new ones appear.

use serde::{Deserialize, de::IgnoredAny};
use std::collections::BTreeMap;
use uuid::Uuid;

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Scryfall card object")]
pub struct Object {
    pub object: String,
    pub id: Option<Uuid>,
    pub oracle_id: Option<Uuid>,
    pub name: String,
    pub lang: String,
    pub layout: String,
    pub released_at: Option<String>,
    pub cmc: Option<f32>,
    pub mana_cost: Option<String>,
    pub type_line: Option<String>,
    pub oracle_text: Option<String>,
    pub printed_name: Option<String>,
    pub flavor_name: Option<String>,
    pub printed_type_line: Option<String>,
    pub printed_text: Option<String>,
    pub flavor_text: Option<String>,
    pub power: Option<String>,
    pub toughness: Option<String>,
    pub loyalty: Option<String>,
    pub defense: Option<String>,
    pub colors: Option<Vec<String>>,
    pub color_indicator: Option<Vec<String>>,
    pub color_identity: Option<Vec<String>>,
    pub produced_mana: Option<Vec<String>>,
    pub keywords: Option<Vec<String>>,
    pub legalities: Option<BTreeMap<String, String>>,
    pub edhrec_rank: Option<u32>,
    /// A face has the same fields as a card, only fewer.
    pub card_faces: Option<Vec<Object>>,
    pub all_parts: Option<Vec<RelatedCard>>,
    pub set: String,
    pub set_name: String,
    pub set_type: Option<String>,
    pub collector_number: String,
    pub rarity: String,
    pub artist: Option<String>,
    pub illustration_id: Option<Uuid>,
    pub image_uris: Option<IgnoredAny>,
    pub image_status: Option<String>,
    pub frame: Option<String>,
    pub frame_effects: Option<Vec<String>>,
    pub watermark: Option<String>,
    pub border_color: Option<String>,
    pub security_stamp: Option<String>,
    pub games: Option<Vec<String>>,
    pub finishes: Option<Vec<String>>,
    pub promo_types: Option<Vec<String>>,
    pub prices: Option<Prices>,
    pub foil: Option<bool>,
    pub nonfoil: Option<bool>,
    pub reserved: Option<bool>,
    pub game_changer: Option<bool>,
    pub reprint: Option<bool>,
    pub promo: Option<bool>,
    pub digital: Option<bool>,
    pub booster: Option<bool>,
    pub full_art: Option<bool>,
    pub textless: Option<bool>,
    pub oversized: Option<bool>,
    pub highres_image: Option<bool>,
    pub story_spotlight: Option<bool>,
    pub variation: Option<bool>,
    pub content_warning: Option<bool>,
    pub arena_id: Option<u32>,
    pub mtgo_id: Option<u32>,
    pub mtgo_foil_id: Option<u32>,
    pub cardmarket_id: Option<u32>,
    pub tcgplayer_id: Option<u32>,
    pub tcgplayer_etched_id: Option<u32>,

    // Only a tag has the rest.
    #[serde(rename = "type")]
    pub tag_type: Option<String>,
    pub slug: Option<String>,
    pub label: Option<String>,
    pub parent_ids: Option<Vec<Uuid>>,
    pub child_ids: Option<Vec<Uuid>>,
    pub taggings: Option<Vec<Tagging>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tagging {
    pub oracle_id: Option<Uuid>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RelatedCard {
    pub id: Option<Uuid>,
    pub component: String,
    pub name: String,
    pub type_line: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Prices {
    pub eur: Option<String>,
    pub eur_foil: Option<String>,
    pub usd: Option<String>,
    pub usd_foil: Option<String>,
    pub usd_etched: Option<String>,
    pub tix: Option<String>,
}

impl Object {
    /// A card with one face is its own face.
    pub fn faces(&self) -> &[Object] {
        self.card_faces.as_deref().filter(|faces| !faces.is_empty()).unwrap_or(std::slice::from_ref(self))
    }

    /// Scryfall sometimes gives a face the whole card's name.
    pub fn printed_face_names(&self) -> impl Iterator<Item = Option<&str>> {
        self.faces().iter().enumerate().map(|(place, face)| {
            let name = face.printed_name.as_deref()?;
            name.split(" // ").nth(place).or(Some(name))
        })
    }

    /// The name on the card, when it is not the card's own.
    pub fn name_as_printed(&self) -> String {
        let flavor_names = || self.faces().iter().filter_map(|face| face.flavor_name.as_deref()).collect::<Vec<_>>();
        let of_faces = |names: Vec<&str>| (!names.is_empty()).then(|| names.join(" // "));
        let printed = self.printed_name.clone().or_else(|| of_faces(self.printed_face_names().flatten().collect()));
        printed.or_else(|| self.flavor_name.clone()).or_else(|| of_faces(flavor_names())).unwrap_or_default()
    }

    pub fn language(&self) -> &str {
        if self.lang.is_empty() { "en" } else { &self.lang }
    }

    pub fn status_in(&self, format: &str) -> Option<&str> {
        self.legalities.as_ref()?.get(format).map(String::as_str)
    }

    /// A field of the card, or else of its front.
    pub fn or_front<'a, T>(&'a self, field: impl Fn(&'a Self) -> Option<T>) -> Option<T> {
        field(self).or_else(|| field(&self.faces()[0]))
    }

    pub fn is_reversible(&self) -> bool {
        self.layout == "reversible_card"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_face_keeps_its_own_half_of_a_printed_name() {
        let json = r#"{"card_faces": [{"printed_name": "Pile // Face"}, {"printed_name": "Face"}]}"#;
        let object: Object = serde_json::from_str(json).unwrap();
        assert_eq!(object.printed_face_names().collect::<Vec<_>>(), [Some("Pile"), Some("Face")]);
    }
}
