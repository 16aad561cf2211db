//! The catalogue in PostgreSQL: by card, by printing and joined beforehand, each with and without its long text.

use crate::cards::rules::{
    catalogue::{CardAt, Catalogue, PrintingAt},
    fold::{literal, plain, reduced},
    query::{Cost, Stat},
    records::{Face, Mark},
    wording::{with_tildes, without_reminders},
};
use anyhow::Result;
use postgres::Client;
use serde_json::{Value, json};

pub const MAIN_TYPES: [&str; 9] =
    ["creature", "land", "instant", "sorcery", "artifact", "enchantment", "planeswalker", "legendary", "basic"];
pub const FACES_MAX: u32 = 5;

const COPIES: &str = "
    CREATE TABLE slim_cards AS SELECT card, regular, colors, identity, main_types, mv, formats, traits, shown_released,
        shown_id, oracle_id, colors2, power, toughness, power2, toughness2, edhrec, names, name, types
        FROM cards ORDER BY card;
    CREATE TABLE flat WITH (toast_tuple_target = 8160) AS SELECT * FROM printings JOIN cards USING (card) ORDER BY printing;
    CREATE TABLE slim_flat AS SELECT * FROM printings JOIN slim_cards USING (card) ORDER BY printing";

/// Lets a count, or a search of these columns, read an index alone.
const CARD_FACTS: &str =
    "colors, identity, main_types, mv, formats, traits, colors2, power, toughness, power2, toughness2";

pub fn create(client: &mut Client, catalogue: &Catalogue) -> Result<()> {
    client.batch_execute(include_str!("tables.sql"))?;
    let originals = (0..catalogue.printings().len()).filter(|&at| catalogue.original_of(at) == at);
    for (table, rows) in [
        ("cards", (0..catalogue.cards().len()).map(|at| card_row(catalogue, at)).collect::<Value>()),
        ("printings", originals.map(|at| printing_row(catalogue, at)).collect()),
    ] {
        let insert =
            format!("INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, $1::text::json)");
        client.execute(&insert, &[&rows.to_string()])?;
    }
    client.batch_execute(COPIES)?;
    for (table, indexes) in [
        ("cards", [card_keys(), card_indexes(catalogue, "regular"), text_indexes()].concat()),
        ("slim_cards", [card_keys(), card_indexes(catalogue, "regular")].concat()),
        ("printings", printing_indexes("")),
        ("flat", [printing_indexes(CARD_FACTS), card_indexes(catalogue, "ordinary"), text_indexes()].concat()),
        ("slim_flat", [printing_indexes(CARD_FACTS), card_indexes(catalogue, "ordinary")].concat()),
    ] {
        indexes.iter().try_for_each(|index| client.batch_execute(&format!("CREATE INDEX ON {table} {index}")))?;
        // An automatic analysis would throw away the plans that were chosen.
        client.batch_execute(&format!("ALTER TABLE {table} SET (autovacuum_enabled = off)"))?;
    }
    client.batch_execute("CHECKPOINT")?;
    client.batch_execute("VACUUM (FREEZE, ANALYZE)")?;
    client.batch_execute("CHECKPOINT")?;
    let ours = "relnamespace = 'public'::regnamespace AND relkind IN ('r', 'i')";
    Ok(client.batch_execute(&format!("SELECT pg_prewarm(oid) FROM pg_class WHERE {ours}"))?)
}

fn card_keys() -> Vec<String> {
    let sorted = ["shown_released DESC", "edhrec"].map(|key| format!("({key}, card) WHERE regular"));
    [&sorted[..], &["(card) INCLUDE (shown_id, oracle_id, name)".into()]].concat()
}

fn card_indexes(catalogue: &Catalogue, visible: &str) -> Vec<String> {
    let mut indexes =
        vec![trigrams("names"), inverted("types"), format!("(card) INCLUDE ({CARD_FACTS}) WHERE {visible}")];
    for column in ["colors", "colors2", "identity", "mv", "power", "toughness", "power2", "toughness2"] {
        indexes.push(format!("({column}) WHERE {visible}"));
        indexes.push(format!("({column}, card) INCLUDE ({CARD_FACTS}) WHERE {visible} AND {column} IS NOT NULL"));
    }
    let traits = catalogue.cards().iter().map(|card| bits(card.traits(0).map(|kind| kind as u32))).max().unwrap_or(0);
    let trait_count = traits.checked_ilog2().map_or(0, |last| last as usize + 1);
    for (column, count) in
        [("main_types", MAIN_TYPES.len()), ("formats", catalogue.records.formats.len()), ("traits", trait_count)]
    {
        let partial = |place: usize| {
            format!("(card) INCLUDE ({CARD_FACTS}) WHERE {visible} AND {}", has_bit(column, 1_u64 << place))
        };
        indexes.extend((0..count).map(partial));
    }
    indexes
}

fn text_indexes() -> Vec<String> {
    let texts =
        ["literal_names", "plain_names", "type_line", "rules", "full_rules", "tilded_rules", "tilded_full_rules"];
    [&texts.map(trigrams)[..], &["whole_names", "cost"].map(inverted)].concat()
}

fn printing_indexes(card_facts: &str) -> Vec<String> {
    let facts = format!("ordinary, rarity, released, marks, eur, {card_facts}");
    let facts = facts.trim_end_matches(", ");
    let name = if card_facts.is_empty() { "" } else { ", oracle_id, name" };
    let mut indexes = vec![trigrams("artist"), format!("(printing) INCLUDE (id{name})")];
    indexes.extend(
        ["", "set_code, ", "rarity, ", "released, ", "eur, "]
            .map(|key| format!("({key}card, printing) INCLUDE ({facts})")),
    );
    indexes
}

/// Written one way only, so that the planner sees which partial index it is.
pub fn has_bit(column: &str, bit: u64) -> String {
    format!("{column} & {} <> 0", bit as i64)
}

fn trigrams(column: &str) -> String {
    format!("USING gin ({column} gin_trgm_ops) WITH (fastupdate = off)")
}

fn inverted(column: &str) -> String {
    format!("USING gin ({column}) WITH (fastupdate = off)")
}

fn bits(places: impl Iterator<Item = u32>) -> u32 {
    places.fold(0, |bits, place| bits | 1 << place)
}

/// A number for the first, second… of each symbol on a face, so that "costs at least" is "has all of".
pub fn cost_tokens(face: u32, cost: &Cost) -> Vec<u32> {
    let generic = (1..=cost.generic.min(63)).map(|nth| (0, nth));
    let plain =
        (0..).zip(cost.plain).flat_map(|(color, count)| (1..=u32::from(count)).map(move |nth| (1 << color, nth)));
    let others = cost.others.chunk_by(|one, other| one == other).flat_map(|same| same.iter().copied().zip(1..));
    let symbols = plain.chain(others);
    generic.chain(symbols).map(|(symbol, nth)| face << 24 | symbol << 6 | nth).collect()
}

fn card_row(catalogue: &Catalogue, at: CardAt) -> Value {
    let card = &catalogue.cards()[at];
    let shown = &catalogue.printings()[catalogue.printings_of(at).start];
    let lines = |text: &dyn Fn(&Face) -> String| plain(&card.faces.iter().map(text).collect::<Vec<_>>().join("\n"));
    let other = |values: Vec<i32>| values.iter().copied().find(|value| *value != values[0]);
    let english: Vec<&str> = card.faces.iter().map(|face| &*face.english.name).collect();
    let french: Vec<&str> = card.faces.iter().map(|face| &*face.french.name).collect();
    let whole_english = reduced(&english.concat());
    let whole_french = reduced(&french.concat());
    let mut whole_names: Vec<String> = english.iter().chain(&french).map(|name| reduced(name)).collect();
    whole_names.extend([whole_english.clone(), whole_french.clone()]);
    let in_english =
        catalogue.printings()[catalogue.printings_of(at)].iter().filter(|own| catalogue.phrase(own.lang) == "en");
    let aliases: Vec<&str> =
        in_english.map(|own| catalogue.phrase(own.printed_name)).filter(|name| !name.is_empty()).collect();
    whole_names.extend(aliases.iter().flat_map(|alias| alias.split(" // ").chain([*alias])).map(reduced));
    let alias_lines =
        |fold: fn(&str) -> String| aliases.iter().map(|alias| format!("\n{}", fold(alias))).collect::<String>();
    let plain_names =
        if english.len() > 1 { format!("{}\n{}", card.name, english.join("\n")) } else { card.name.clone() };
    let type_line = lines(&|face| face.english.type_line.clone());
    let types: Vec<&str> = type_line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let costs =
        (0..).zip(&card.faces).filter_map(|(place, face)| Some(cost_tokens(place, &Cost::parse(&face.mana_cost)?)));
    json!({
        "card": at, "regular": catalogue.regular_cards[at], "oracle_id": card.oracle_id, "name": card.name,
        "shown_id": shown.id, "shown_released": shown.released, "edhrec": card.edhrec_rank,
        "colors": card.faces[0].colors, "colors2": other(card.faces.iter().map(|face| face.colors.0.into()).collect()),
        "identity": card.identity, "mv": card.stats(Stat::ManaValue).next(),
        "power": card.stats(Stat::Power).next(), "power2": other(card.stats(Stat::Power).collect()),
        "toughness": card.stats(Stat::Toughness).next(), "toughness2": other(card.stats(Stat::Toughness).collect()),
        "formats": (card.legalities.legal | card.legalities.restricted) as i64,
        "traits": bits(card.traits(catalogue.records.format_bit("commander").unwrap_or(0)).map(|kind| kind as u32)),
        "main_types": bits((0..).zip(MAIN_TYPES).filter(|(_, main)| types.contains(main)).map(|(place, _)| place)),
        "types": types, "type_line": type_line, "cost": costs.flatten().collect::<Vec<_>>(),
        "names": format!("{whole_english}\n{whole_french}{}", alias_lines(reduced)), "whole_names": whole_names, "plain_names": plain(&plain_names),
        "literal_names": literal(&format!("{}\n{}", card.name, card.french_name().unwrap_or_default())) + &alias_lines(literal),
        "rules": lines(&|face| without_reminders(&face.english.text).into()),
        "full_rules": lines(&|face| face.english.text.clone()),
        "tilded_rules": lines(&|face| with_tildes(&without_reminders(&face.english.text), &face.english.name, &face.english.type_line)),
        "tilded_full_rules": lines(&|face| with_tildes(&face.english.text, &face.english.name, &face.english.type_line)),
    })
}

fn printing_row(catalogue: &Catalogue, at: PrintingAt) -> Value {
    let printing = &catalogue.printings()[at];
    json!({
        "printing": at, "card": printing.card, "id": printing.id, "ordinary": !printing.is(Mark::Extra),
        "rarity": printing.rarity as u8, "released": printing.released, "marks": printing.marks,
        "eur": printing.prices.euros(), "set_code": catalogue.set_of(printing).code,
        "artist": plain(catalogue.phrase(printing.artist)),
    })
}
