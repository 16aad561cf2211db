//! Reads and writes members' files. It does no I/O, but its crates stay out of the browser's build.

pub mod export;
mod grid;
mod sheet;
mod sources;
mod words;

#[cfg(test)]
mod tests;

pub use sheet::read;
pub use words::quantity;

use super::rules::import::FileError;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Text in UTF-8, UTF-16 or Windows-1252, with every line end made `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    // Without a BOM, UTF-16 shows by the zero half of its first letter. `decode` itself follows a BOM.
    let encoding: &'static Encoding = match bytes {
        [1..=255, 0, _, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, ..] => UTF_16BE,
        _ if bytes.starts_with(b"\xef\xbb\xbf") || std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let text = encoding.decode(bytes).0;
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') || text.starts_with("%PDF") {
        return Err(FileError::NotText);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// A name as it was meant: trimmed, on one line, and with the accents that a spreadsheet garbled.
pub fn clean(cell: &str) -> String {
    const LONGEST: usize = 250;
    let mended = cell
        .contains(['Ã', 'â', 'Å'])
        .then(|| String::from_utf8(WINDOWS_1252.encode(cell).0.into_owned()).ok())
        .flatten();
    let cell = mended
        .as_deref()
        .unwrap_or(cell)
        .trim_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}');
    cell.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect::<String>().trim_end().to_owned()
}
