//! What an object says of its printing.

use super::Object;
use crate::cards::rules::{
    look::LookPart,
    records::{Mark, OLD_SCHOOL, Prices, Printing, Rarity, ShopIds},
};

const EXTRA_LAYOUTS: [&str; 8] =
    ["token", "double_faced_token", "emblem", "planar", "scheme", "vanguard", "art_series", "front_card"];

/// The fields that refer to no other record.
pub fn facts(object: &Object) -> Printing {
    Printing {
        rarity: Rarity::parse(&object.rarity).unwrap_or(Rarity::Special),
        marks: marks(object),
        prices: object.prices.as_ref().map(prices).unwrap_or_default(),
        shop_ids: ShopIds {
            mtgo: object.mtgo_id.unwrap_or_default(),
            mtgo_foil: object.mtgo_foil_id.unwrap_or_default(),
            cardmarket: object.cardmarket_id.unwrap_or_default(),
            tcgplayer: object.tcgplayer_id.unwrap_or_default(),
            tcgplayer_etched: object.tcgplayer_etched_id.unwrap_or_default(),
        },
        ..Printing::default()
    }
}

pub fn look(object: &Object) -> String {
    let watermarks = object.faces().iter().chain([object]).map(|face| (LookPart::Watermark, face.watermark.as_slice()));
    let parts = [
        (LookPart::Border, object.border_color.as_slice()),
        (LookPart::Frame, object.frame.as_slice()),
        (LookPart::FrameEffect, object.frame_effects.as_deref().unwrap_or_default()),
        (LookPart::Stamp, object.security_stamp.as_slice()),
        (LookPart::PromoType, object.promo_types.as_deref().unwrap_or_default()),
    ];
    let mut words = Vec::new();
    for (part, values) in parts.into_iter().chain(watermarks) {
        words.extend(values.iter().filter(|value| !value.is_empty()).map(|value| part.word(value)));
    }
    words.sort_unstable();
    words.dedup();
    words.join(" ")
}

fn prices(prices: &super::Prices) -> Prices {
    let cents = |price: &Option<String>| {
        price.as_deref().and_then(|price| price.parse::<f64>().ok()).map_or(0, |price| (price * 100.0).round() as u32)
    };
    Prices {
        eur: cents(&prices.eur),
        eur_foil: cents(&prices.eur_foil),
        usd: cents(&prices.usd),
        usd_foil: cents(&prices.usd_foil),
        usd_etched: cents(&prices.usd_etched),
        tix: cents(&prices.tix),
    }
}

fn marks(object: &Object) -> u32 {
    let lists = |list: &Option<Vec<String>>, item: &str| list.iter().flatten().any(|entry| entry == item);
    let says = |field: &Option<String>, value: &str| field.as_deref() == Some(value);
    let yes = |flag: Option<bool>| flag == Some(true);
    // Older files have no `set_type`, but gold borders are memorabilia and silver ones are jokes.
    let is_extra = EXTRA_LAYOUTS.contains(&object.layout.as_str())
        || says(&object.set_type, "memorabilia")
        || says(&object.border_color, "gold")
        || lists(&object.promo_types, "playtest")
        || yes(object.content_warning)
        || yes(object.variation);
    let is_of_a_joke_set = says(&object.border_color, "silver")
        || says(&object.security_stamp, "acorn")
        || says(&object.set_type, "funny");
    // Such sets also hold cards that tournaments take.
    let is_funny = is_of_a_joke_set && object.status_in("commander").is_none_or(|status| status == "not_legal");
    let is_scanned = !says(&object.image_status, "missing") && !says(&object.image_status, "placeholder");
    [
        (
            Mark::Paper,
            lists(&object.games, "paper") || (object.games.iter().flatten().next().is_none() && !yes(object.digital)),
        ),
        (Mark::Mtgo, lists(&object.games, "mtgo")),
        (Mark::Arena, lists(&object.games, "arena")),
        (Mark::Nonfoil, lists(&object.finishes, "nonfoil") || yes(object.nonfoil)),
        (Mark::Foil, lists(&object.finishes, "foil") || yes(object.foil)),
        (Mark::Etched, lists(&object.finishes, "etched")),
        (Mark::Reserved, yes(object.reserved)),
        (Mark::GameChanger, yes(object.game_changer)),
        (Mark::Reprint, yes(object.reprint)),
        (Mark::Promo, yes(object.promo)),
        (Mark::Digital, yes(object.digital)),
        (Mark::Booster, yes(object.booster)),
        (Mark::FullArt, yes(object.full_art)),
        (Mark::HighRes, yes(object.highres_image)),
        (Mark::Spotlight, yes(object.story_spotlight)),
        (Mark::OldFrame, says(&object.frame, "1993") || says(&object.frame, "1997")),
        (Mark::Funny, is_funny),
        (Mark::Extra, is_extra),
        (Mark::Image, is_scanned && object.or_front(|part| part.image_uris).is_some()),
        (Mark::BackImage, is_scanned && object.faces().get(1).is_some_and(|back| back.image_uris.is_some())),
        (Mark::NotOldSchool, object.status_in(OLD_SCHOOL) == Some("not_legal")),
        (Mark::HasArenaId, object.arena_id.is_some()),
        (Mark::Textless, yes(object.textless)),
        (Mark::Oversized, yes(object.oversized)),
    ]
    .into_iter()
    .fold(0, |marks, (mark, holds)| marks | u32::from(holds) << mark as u32)
}
