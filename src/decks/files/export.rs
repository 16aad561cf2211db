//! A deck as text.

use super::zones::is_sideboard;
use crate::{
    cards::rules::{catalogue::Catalogue, records::Mark},
    decks::rules::{Contents, DeckEntry, Zone},
    entries::rules::{Finish, Line, arena_code},
};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    #[default]
    Arena,
    Mtgo,
    /// Arena's layout with every zone, printing, finish and tag, as deck sites read it.
    Text,
}

pub fn write(catalogue: &Catalogue, deck: &Contents, dialect: Dialect) -> String {
    use Zone::*;
    let entries = |zones: &'static [Zone]| deck.entries.iter().filter(move |entry| zones.contains(&entry.zone));
    let unmatched = |zones: &'static [Zone]| deck.unmatched_lines.iter().filter(move |each| zones.contains(&each.zone));
    let cards =
        |zones| entries(zones).map(|entry| entry.quantity).chain(unmatched(zones).map(|each| each.line.quantity)).sum();
    const SIDEBOARD: &[Zone] = &[Sideboard, Companion];
    let mut sections: Vec<(&str, &[Zone])> = match dialect {
        Dialect::Mtgo => {
            // MTGO keeps a commander in the sideboard. A blank line is enough to start it, if the sizes leave no doubt.
            let is_clear = cards(&[Commander]) == 0 && is_sideboard(cards(&[Main]), cards(SIDEBOARD));
            vec![("", &[Main]), (if is_clear { "" } else { "SIDEBOARD:\n" }, SIDEBOARD), ("", &[Commander])]
        }
        Dialect::Arena | Dialect::Text => {
            vec![
                ("Commander\n", &[Commander]),
                ("Companion\n", &[Companion]),
                ("Deck\n", &[Main]),
                ("Sideboard\n", SIDEBOARD),
            ]
        }
    };
    sections.extend((dialect == Dialect::Text).then_some(("Maybeboard\n", &[Maybe][..])));
    let section = |(heading, zones): (&str, &'static [Zone])| {
        let matched = entries(zones).map(|entry| entry_line(catalogue, entry, dialect));
        let lines: String = matched.chain(unmatched(zones).map(|each| text_line(&each.line, dialect))).collect();
        // Without it, a reader cannot tell where the commanders end.
        (!lines.is_empty() || heading == "Deck\n").then(|| format!("{heading}{lines}"))
    };
    sections.into_iter().filter_map(section).collect::<Vec<_>>().join("\n")
}

pub(super) fn entry_line(catalogue: &Catalogue, entry: &DeckEntry, dialect: Dialect) -> String {
    let DeckEntry { card, finish, quantity, tags, .. } = entry;
    let known = catalogue.card(card.oracle_id);
    let is_split = known.is_none_or(|known| known.layout == "split");
    let has_aftermath =
        known.is_some_and(|known| known.faces.iter().any(|face| face.english.text.starts_with("Aftermath")));
    let name = match dialect {
        _ if !is_split => card.name.split(" // ").next().unwrap_or_default().to_owned(),
        Dialect::Mtgo => card.name.replace(" // ", "/"),
        Dialect::Arena if has_aftermath => card.name.replace(" // ", " /// "),
        Dialect::Arena | Dialect::Text => card.name.clone(),
    };
    // Arena refuses a printing that it lacks, and picks one itself when there is none.
    let printing =
        catalogue.printing_by_id(card.printing_id).map(|at| catalogue.printings()[catalogue.original_of(at)]);
    let is_in_arena = printing.is_some_and(|printing| printing.is(Mark::Arena) || printing.is(Mark::HasArenaId));
    let set = match dialect {
        Dialect::Text => &card.set,
        Dialect::Arena if is_in_arena => arena_code(&card.set),
        Dialect::Arena | Dialect::Mtgo => "",
    };
    let printing = Line { name, set_code: set.to_owned(), number: card.number.clone(), ..Line::default() };
    text_line(&Line { quantity: *quantity, finish: Some(*finish), tags: tags.clone(), ..printing }, dialect)
}

pub(super) fn text_line(line: &Line, dialect: Dialect) -> String {
    let mark = match line.finish.filter(|_| dialect == Dialect::Text) {
        Some(Finish::Foil) => " *F*",
        Some(Finish::Etched) => " *E*",
        Some(Finish::Nonfoil) | None => "",
    };
    let tags: String = line.tags.iter().filter(|_| dialect == Dialect::Text).map(|tag| format!(" #{tag}")).collect();
    format!("{} {}{mark}{tags}\n", line.quantity, line.text())
}
