//! What an object says of its card.

use super::{Object, object::RelatedCard};
use crate::cards::rules::{
    colors::Colors,
    records::{Card, Face, Legalities, OLD_SCHOOL, Token, Wording},
};
use uuid::Uuid;

pub fn describe(object: &Object, oracle_id: Uuid, formats: &mut Vec<String>) -> Card {
    let mut faces: Vec<Face> = object.faces().iter().map(|face| describe_face(face, object)).collect();
    let mut name = object.name.clone();
    if object.is_reversible() && faces.iter().all(|face| face.english.name == faces[0].english.name) {
        faces.truncate(1);
        name.clone_from(&faces[0].english.name);
    }
    Card {
        oracle_id,
        name,
        layout: object.layout.clone(),
        mana_value: object.or_front(|part| part.cmc).unwrap_or_default(),
        identity: colors(object.color_identity.as_ref()),
        produces: colors(object.produced_mana.as_ref()),
        keywords: object.keywords.clone().unwrap_or_default().into(),
        legalities: legalities(object, formats),
        edhrec_rank: object.edhrec_rank,
        faces: faces.into(),
        tokens: Box::default(),
    }
}

fn describe_face(face: &Object, card: &Object) -> Face {
    Face {
        english: Wording {
            name: face.name.clone(),
            type_line: face.type_line.clone().unwrap_or_default(),
            text: face.oracle_text.clone().unwrap_or_default(),
        },
        french: Wording::default(),
        mana_cost: face.mana_cost.clone().unwrap_or_default(),
        // The halves of a split or flip card have no colours of their own.
        colors: colors(face.colors.as_ref().or(card.colors.as_ref())),
        power: face.power.clone(),
        toughness: face.toughness.clone(),
        loyalty: face.loyalty.clone(),
        defense: face.defense.clone(),
        has_color_indicator: face.color_indicator.iter().chain(&card.color_indicator).any(|colors| !colors.is_empty()),
    }
}

fn colors(letters: Option<&Vec<String>>) -> Colors {
    Colors::of_letters(&letters.map(|letters| letters.concat()).unwrap_or_default())
}

fn legalities(object: &Object, formats: &mut Vec<String>) -> Legalities {
    let mut legalities = Legalities::default();
    for (format, status) in object.legalities.iter().flatten() {
        let place = formats.iter().position(|known| known == format).unwrap_or_else(|| {
            formats.push(format.clone());
            formats.len() - 1
        });
        // Scryfall has about two dozen formats; past 64, the newcomers would be legal nowhere.
        let bit = 1_u64.checked_shl(place as u32).unwrap_or(0);
        match status.as_str() {
            "legal" => legalities.legal |= bit,
            "restricted" => legalities.restricted |= bit,
            "banned" => legalities.banned |= bit,
            _ => {}
        }
    }
    legalities
}

/// A card is in Old School if any of its printings is.
pub fn note_old_school(card: &mut Card, object: &Object, formats: &mut Vec<String>) {
    if object.status_in(OLD_SCHOOL).is_some_and(|status| status != "not_legal") {
        let own = legalities(object, formats);
        let place = formats.iter().position(|format| format == OLD_SCHOOL);
        let bit = place.and_then(|place| 1_u64.checked_shl(place as u32)).unwrap_or(0);
        card.legalities.legal |= own.legal & bit;
        card.legalities.restricted |= own.restricted & bit;
        card.legalities.banned |= own.banned & bit;
    }
}

/// Each printing names its own printings of the tokens, if any, and two tokens may share a name and a type line.
/// So lists are not merged: the longest is kept, and of those the newest. Gives whether this one was.
pub fn note_tokens(card: &mut Card, object: &Object, is_newer: bool) -> bool {
    // A token lists itself and the cards that make it.
    if ["token", "double_faced_token", "emblem"].contains(&object.layout.as_str()) {
        return false;
    }
    let is_made = |part: &&RelatedCard| part.component == "token" || part.type_line.starts_with("Emblem");
    let made = object.all_parts.iter().flatten().filter(is_made).filter(|part| part.id != object.id);
    let tokens: Box<[Token]> = made
        .filter_map(|part| Some(Token { id: part.id?, name: part.name.clone(), type_line: part.type_line.clone() }))
        .collect();
    let is_better = (tokens.len(), is_newer) > (card.tokens.len(), false);
    if is_better {
        card.tokens = tokens;
    }
    is_better
}

/// The newest French printing has the last word; older ones fill its gaps.
pub fn translate(card: &mut Card, object: &Object, is_newest: bool) {
    let mut whole_name = object.printed_name.iter().flat_map(|name| name.split(" // "));
    for ((face, printed), own_name) in card.faces.iter_mut().zip(object.faces()).zip(object.printed_face_names()) {
        let Wording { name, type_line, text } = &mut face.french;
        for (kept, offered) in [
            (name, own_name.or(whole_name.next())),
            (type_line, printed.printed_type_line.as_deref()),
            (text, printed.printed_text.as_deref()),
        ] {
            if let Some(offered) = offered.filter(|offered| !offered.is_empty() && (is_newest || kept.is_empty())) {
                offered.clone_into(kept);
            }
        }
    }
}
