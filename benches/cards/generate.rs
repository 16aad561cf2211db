//! A catalogue the size of Scryfall's all_cards, made from a smaller one.

use crate::input;
use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};
use std::{
    collections::HashSet,
    fs::File,
    io::{BufRead, BufWriter, Write},
    path::{Path, PathBuf},
};
use uuid::Uuid;

pub const CARDS: usize = 38_600;
pub const PRINTINGS: usize = 540_000;
pub const QUARTERS: usize = 4;

/// Each card's printings, by set and language. As in all_cards, a little over a fifth are English.
const RUNS: [&[&str]; 3] =
    [&["en", "fr", "de", "ja", "es", "it"], &["en", "fr", "de", "ja", "pt", "zhs"], &["en", "ru"]];

/// Writes four files, each with a quarter of the cards and of the printings.
pub fn quarters(from: &[PathBuf], folder: &Path) -> Result<Vec<PathBuf>> {
    let models = models(from)?;
    let write = |quarter: usize| {
        let path = folder.join(format!("quarter-{quarter}.jsonl.gz"));
        let mut file = BufWriter::new(GzEncoder::new(File::create(&path)?, Compression::new(2)));
        for card in quarter * CARDS / QUARTERS..(quarter + 1) * CARDS / QUARTERS {
            write_card(&mut file, &models, card)?;
        }
        file.into_inner().map_err(|error| error.into_error())?.finish()?;
        Ok(path)
    };
    (0..QUARTERS).map(write).collect()
}

/// One more card, gzipped, to tell a refreshed catalogue by.
pub fn newcomer(name: &str) -> Result<Vec<u8>> {
    let id = Uuid::max();
    let mut file = GzEncoder::new(Vec::new(), Compression::fast());
    writeln!(file, "{}", json!({"object": "card", "id": id, "oracle_id": id, "name": name, "set": "new"}))?;
    Ok(file.finish()?)
}

/// One English printing of each card, as a line of JSON.
fn models(files: &[PathBuf]) -> Result<Vec<String>> {
    let mut models = Vec::new();
    let mut seen = HashSet::new();
    for file in files {
        for line in input::open(file)?.lines() {
            let line = line?;
            let Ok(object) = serde_json::from_str::<Value>(&line) else { continue };
            if object["lang"] == "en" && object["oracle_id"].as_str().is_some_and(|id| seen.insert(id.to_owned())) {
                models.push(line);
            }
        }
    }
    ensure!(!models.is_empty(), "the catalogue has no English card");
    Ok(models)
}

fn write_card(file: &mut impl Write, models: &[String], card: usize) -> Result<()> {
    let mut model: Value = serde_json::from_str(&models[card % models.len()])?;
    model["oracle_id"] = id(1, card);
    if card >= models.len() {
        let rename = |part: &mut Value| part["name"] = format!("{} {}", text(part, "name"), card / models.len()).into();
        rename(&mut model);
        model.get_mut("card_faces").and_then(Value::as_array_mut).into_iter().flatten().for_each(rename);
    }
    let mut serials = card * PRINTINGS / CARDS..(card + 1) * PRINTINGS / CARDS;
    for (run, languages) in RUNS.into_iter().enumerate() {
        let donor: Value = serde_json::from_str(&models[(card + run * 7919) % models.len()])?;
        for field in ["set", "set_name", "released_at", "collector_number", "artist", "prices"] {
            model[field] = donor[field].clone();
        }
        model["illustration_id"] = id(2, card * 2 + run % 2);
        for (language, serial) in languages.iter().zip(&mut serials) {
            let mut printing = model.clone();
            printing["id"] = id(3, serial);
            if !card.is_multiple_of(3) {
                let flavor =
                    donor["flavor_text"].as_str().unwrap_or("Nobody at the tavern remembers how this tale began.");
                printing["flavor_text"] = format!("{} {serial}", translated(flavor, language)).into();
            }
            if *language != "en" {
                translate(&mut printing, language);
            }
            serde_json::to_writer(&mut *file, &printing)?;
            writeln!(file)?;
        }
    }
    Ok(())
}

fn translate(printing: &mut Value, language: &str) {
    printing["lang"] = language.into();
    printing["prices"] = json!({});
    let translate_face = |face: &mut Value| {
        for (printed, field) in
            [("printed_name", "name"), ("printed_type_line", "type_line"), ("printed_text", "oracle_text")]
        {
            face[printed] = translated(text(face, field), language).into();
        }
    };
    match printing.get_mut("card_faces").and_then(Value::as_array_mut) {
        Some(faces) => faces.iter_mut().for_each(translate_face),
        None => translate_face(printing),
    }
}

/// Other letters for each language, of about the weight that its own would have.
fn translated(english: &str, language: &str) -> String {
    let (first, shift, step) = match language {
        "en" => return english.to_owned(),
        "ru" => ('а', 0, 1),
        "ja" => ('ぁ', 0, 2),
        "zhs" => ('一', 0, 3),
        _ => ('a', 1 + language.bytes().map(u32::from).sum::<u32>() % 25, 1),
    };
    let other = |letter: char| char::from_u32(first as u32 + (letter as u32 - 'a' as u32 + shift) % 26);
    english.chars().step_by(step).filter_map(|c| if c.is_ascii_lowercase() { other(c) } else { Some(c) }).collect()
}

fn text<'a>(object: &'a Value, field: &str) -> &'a str {
    object[field].as_str().unwrap_or_default()
}

/// Distinct for each kind and serial, and in no order, as real ids are.
fn id(kind: u128, serial: usize) -> Value {
    const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    Uuid::from_u128(((kind << 64) | serial as u128).wrapping_mul(ODD)).to_string().into()
}
