//! Reads and writes decklists. It does no I/O, but its crates stay out of the browser's build.

pub mod export;
mod line;
mod replace;
mod text;
mod xml;
mod zones;

#[cfg(test)]
mod replace_tests;
#[cfg(test)]
mod tests;

pub use replace::replace;

use super::rules::{ENTRIES_MAX, Zone};
use crate::entries::{
    files::{clean, decode, parse_quantity},
    rules::{FileError, Line, LineMatcher},
};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub struct Decklist {
    pub name: Option<String>,
    pub lines: Vec<ListLine>,
    /// Something in it names another zone than the main deck, or a group within that.
    has_sections: bool,
    /// It has a heading such as "Deck".
    names_main: bool,
}

#[derive(Clone, Debug)]
pub struct ListLine {
    pub zone: Zone,
    /// Before any guess.
    written_zone: Zone,
    /// Equal for the lines that no blank line or heading parts.
    run: usize,
    pub line: Line,
    /// Its tags are Archidekt's categories, which that site writes on every line.
    has_categories: bool,
}

impl ListLine {
    fn new(zone: Zone, run: usize, line: Line) -> Self {
        Self { zone, written_zone: zone, run, line, has_categories: false }
    }
}

impl Decklist {
    /// The places of the lines of each block: those of one run that are in one zone.
    pub fn blocks(&self) -> Vec<Vec<usize>> {
        let mut blocks = BTreeMap::<_, Vec<usize>>::new();
        for (place, each) in self.lines.iter().enumerate() {
            blocks.entry((each.run, each.zone)).or_default().push(place);
        }
        let mut blocks = Vec::from_iter(blocks.into_values());
        blocks.sort_unstable();
        blocks
    }

    pub fn move_to(&mut self, block: &[usize], zone: Zone) {
        block.iter().for_each(|&place| self.lines[place].zone = zone);
    }

    pub fn cards(&self, block: &[usize]) -> u32 {
        block.iter().map(|&place| self.lines[place].line.quantity).sum()
    }

    pub fn cards_in(&self, zone: Zone) -> u32 {
        self.lines.iter().filter(|each| each.zone == zone).map(|each| each.line.quantity).sum()
    }

    /// With or without a commander.
    pub fn is_for_commander(&self) -> bool {
        self.cards_in(Zone::Commander) > 0 || zones::ABOUT_A_HUNDRED.contains(&self.cards_in(Zone::Main))
    }
}

pub fn read(bytes: &[u8], matcher: &LineMatcher) -> Result<Decklist, FileError> {
    Some(read_any(bytes, matcher)?).filter(|list| !list.lines.is_empty()).ok_or(FileError::NoCards)
}

/// It also takes an empty deck's list, which is its heading alone.
pub fn read_any(bytes: &[u8], matcher: &LineMatcher) -> Result<Decklist, FileError> {
    let text = decode(bytes)?;
    let most = ENTRIES_MAX as usize;
    if text.lines().filter(|line| !line.trim().is_empty()).count() > 2 * most {
        return Err(FileError::TooManyRows { most });
    }
    let is_card = &|name: &str| matcher.knows_exactly(name);
    let mut list =
        if text.trim_start().starts_with('<') { xml::read(text.trim_start())? } else { text::read(&text, is_card) };
    match list.lines.len() {
        0 if !list.names_main => Err(FileError::NoCards),
        count if count > most => Err(FileError::TooManyRows { most }),
        _ => {
            zones::infer(&mut list, matcher);
            Ok(list)
        }
    }
}

fn new_line(line: u32, quantity: &str, name: &str) -> Line {
    let number = parse_quantity(quantity);
    let bad_quantity = number.is_none().then(|| clean(quantity));
    Line { line, quantity: number.unwrap_or(0), bad_quantity, name: clean(name), ..Line::default() }
}
