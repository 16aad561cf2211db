//! MTGO's `.dek` and Cockatrice's `.cod`.

use super::{Decklist, ListLine, new_line};
use crate::{
    decks::rules::Zone,
    entries::{
        files::clean,
        rules::{FileError, Line, Shop},
    },
};
use roxmltree::{Document, Node, ParsingOptions};

const NODES_MAX: u32 = 20_000;

pub fn read(text: &str) -> Result<Decklist, FileError> {
    let options = ParsingOptions { nodes_limit: NODES_MAX, ..ParsingOptions::default() };
    let document =
        Document::parse_with_options(text, options).map_err(|error| FileError::BrokenXml { line: error.pos().row })?;
    let line_starts: Vec<usize> = text.match_indices('\n').map(|(end, _)| end + 1).collect();
    let card = |node: Node| {
        let number = line_starts.partition_point(|&start| start <= node.range().start) as u32 + 1;
        let word = |name| node.attribute(name).unwrap_or_default();
        match (node.tag_name().name(), node.parent().and_then(|zone| zone.attribute("name"))) {
            ("Cards", _) => {
                let zone = if word("Sideboard").eq_ignore_ascii_case("true") { Zone::Sideboard } else { Zone::Main };
                let shop_id = word("CatID").parse().ok().map(|id| (Shop::Mtgo, id));
                Some((zone, Line { shop_id, ..new_line(number, word("Quantity"), word("Name")) }))
            }
            ("card", zone) => {
                let zone = [("side", Zone::Sideboard), ("tokens", Zone::Maybe)]
                    .into_iter()
                    .find(|(name, _)| Some(*name) == zone);
                let set_code = clean(word("setShortName"));
                let collector_number = clean(word("collectorNumber"));
                let line =
                    Line { set_code, number: collector_number, ..new_line(number, word("number"), word("name")) };
                Some((zone.map_or(Zone::Main, |(_, zone)| zone), line))
            }
            _ => None,
        }
    };
    let name =
        document.descendants().find(|node| node.has_tag_name("deckname")).and_then(|node| node.text()).map(clean);
    let lines = document.descendants().filter_map(card).map(|(zone, line)| ListLine::new(zone, 0, line)).collect();
    Ok(Decklist { name, lines, has_sections: true, names_main: false })
}
