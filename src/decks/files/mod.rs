//! Reads and writes decklists. It does no I/O, but its crates stay out of the browser's build.

pub mod export;
mod line;
mod text;
mod xml;

#[cfg(test)]
mod tests;

use super::rules::{ENTRIES_MAX, Zone};
use crate::entries::{
    files::{clean, decode, parse_quantity},
    rules::{FileError, Line},
};

#[derive(Debug, Default)]
pub struct Decklist {
    pub name: Option<String>,
    pub lines: Vec<(Zone, Line)>,
}

pub fn read(bytes: &[u8], is_card: &dyn Fn(&str) -> bool) -> Result<Decklist, FileError> {
    let text = decode(bytes)?;
    let most = ENTRIES_MAX as usize;
    if text.lines().filter(|line| !line.trim().is_empty()).count() > 2 * most {
        return Err(FileError::TooManyRows { most });
    }
    let list =
        if text.trim_start().starts_with('<') { xml::read(text.trim_start())? } else { text::read(&text, is_card) };
    match list.lines.len() {
        0 => Err(FileError::NoCards),
        count if count > most => Err(FileError::TooManyRows { most }),
        _ => Ok(list),
    }
}

fn new_line(line: u32, quantity: &str, name: &str) -> Line {
    let number = parse_quantity(quantity);
    let bad_quantity = number.is_none().then(|| clean(quantity));
    Line { line, quantity: number.unwrap_or(0), bad_quantity, name: clean(name), ..Line::default() }
}
