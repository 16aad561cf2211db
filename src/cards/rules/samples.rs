//! A small catalogue for tests, in Scryfall's format, with made-up ids, prices and wording.

use super::{bulk, catalogue::Catalogue, records::Records, scryfall::RecordsBuilder};
use serde_json::{Value, json};
use uuid::Uuid;

fn oracle_id(card: usize) -> String {
    format!("{card:08x}-0000-4000-8000-000000000002")
}

fn printing(place: usize, card: usize, parts: &[&Value]) -> String {
    let mut object = json!({
        "object": "card", "lang": "en", "layout": "normal", "set": "tst", "set_name": "Test Set", "set_type": "expansion",
        "id": format!("{:02x}000000-0000-4000-8000-000000000001", place + 0xa0),
        "oracle_id": oracle_id(card),
        "collector_number": (card + 1).to_string(), "released_at": "2015-06-01", "rarity": "common", "frame": "2015",
        "games": ["paper"], "finishes": ["nonfoil"], "artist": "Test Painter", "prices": {"eur": "1.00"},
        "legalities": {"modern": "legal", "commander": "legal", "vintage": "legal", "pauper": "not_legal"},
        "image_uris": {"normal": "https://img.scryfall.com/retired.jpg"},
    });
    for (field, value) in parts.iter().flat_map(|part| part.as_object().unwrap()) {
        object[field] = value.clone();
    }
    object.as_object_mut().unwrap().remove("printings");
    object.to_string()
}

pub fn lines() -> Vec<String> {
    lines_with(&[])
}

/// The samples, then these cards, written as in `samples.json`.
pub fn lines_with(more: &[Value]) -> Vec<String> {
    let mut cards: Vec<Value> = serde_json::from_str(include_str!("samples.json")).unwrap();
    cards.extend_from_slice(more);
    let once = json!([{}]);
    let printings = cards.iter().enumerate().flat_map(|(index, card)| {
        card.get("printings").unwrap_or(&once).as_array().unwrap().iter().map(move |own| (index, card, own))
    });
    printings.enumerate().map(|(place, (index, card, own))| printing(place, index, &[card, own])).collect()
}

/// A file of Oracle tags for the samples. `removal` has a child, a grandchild that only names its parent, and a loop.
pub fn tag_lines() -> Vec<String> {
    let ids = |tags: &[u128]| tags.iter().copied().map(Uuid::from_u128).collect::<Vec<_>>();
    let tag = |id, slug: &str, label: &str, parents: &[u128], children: &[u128], cards: &[usize]| {
        let taggings: Vec<Value> =
            cards.iter().map(|&card| json!({"oracle_id": oracle_id(card), "weight": "median"})).collect();
        let tag = json!({
            "object": "tag", "type": "oracle", "id": Uuid::from_u128(id), "slug": slug, "label": label,
            "parent_ids": ids(parents), "child_ids": ids(children), "taggings": taggings,
        });
        tag.to_string()
    };
    vec![
        tag(1, "ramp", "ramp", &[], &[99], &[0, 1, 999]),
        tag(2, "removal", "removal", &[], &[3], &[]),
        tag(3, "spot-removal", "spot removal", &[2], &[], &[2]),
        tag(4, "burn-x", "scalable burn", &[3], &[3], &[7]),
    ]
}

pub fn tagged_records() -> Records {
    records_of(&[lines(), tag_lines()].concat())
}

pub fn records() -> Records {
    records_of(&lines())
}

fn records_of(lines: &[String]) -> Records {
    let mut builder = RecordsBuilder::default();
    let skipped = bulk::read(&mut lines.join("\n").as_bytes(), &mut |object| builder.add(&object)).unwrap();
    assert_eq!(skipped, []);
    builder.finish()
}

pub fn catalogue() -> Catalogue {
    Catalogue::new(records())
}

pub fn catalogue_with(more: &[Value]) -> Catalogue {
    Catalogue::new(records_of(&lines_with(more)))
}
