//! A deck as text.

use crate::{
    cards::rules::catalogue::Catalogue,
    decks::rules::{DeckEntry, Zone},
    entries::rules::Line,
};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    #[default]
    Arena,
    Mtgo,
}

/// Neither has a maybe zone. MTGO keeps a commander in the sideboard.
pub fn write(
    catalogue: &Catalogue,
    entries: &[DeckEntry],
    unmatched_lines: &[(Zone, Line)],
    dialect: Dialect,
) -> String {
    let sections: &[(&str, &[Zone])] = match dialect {
        Dialect::Arena => {
            &[("Commander\n", &[Zone::Commander]), ("Deck\n", &[Zone::Main]), ("Sideboard\n", &[Zone::Sideboard])]
        }
        Dialect::Mtgo => &[("", &[Zone::Main]), ("", &[Zone::Sideboard, Zone::Commander])],
    };
    let section = |&(heading, zones): &(&str, &[Zone])| {
        let entries =
            entries.iter().filter(|entry| zones.contains(&entry.zone)).map(|entry| line(catalogue, entry, dialect));
        let unmatched_lines = unmatched_lines
            .iter()
            .filter(|(zone, _)| zones.contains(zone))
            .map(|(_, line)| format!("{} {}\n", line.quantity, line.text()));
        let lines: String = entries.chain(unmatched_lines).collect();
        // Without it, a reader cannot tell where the commanders end.
        (!lines.is_empty() || heading == "Deck\n").then(|| format!("{heading}{lines}"))
    };
    sections.iter().filter_map(section).collect::<Vec<_>>().join("\n")
}

fn line(catalogue: &Catalogue, DeckEntry { card, quantity, .. }: &DeckEntry, dialect: Dialect) -> String {
    let is_split = catalogue.card(card.oracle_id).is_none_or(|known| known.layout == "split");
    let name = if is_split { &card.name } else { card.name.split(" // ").next().unwrap_or_default() };
    match dialect {
        Dialect::Arena => format!("{quantity} {name} ({}) {}\n", card.set.to_uppercase(), card.number),
        Dialect::Mtgo => format!("{quantity} {}\n", name.replace(" // ", "/")),
    }
}
