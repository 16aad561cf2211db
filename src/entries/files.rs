//! The text of a member's file, whatever its format.

use super::rules::{FileError, Finish, QUANTITY_MAX};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use std::borrow::Cow;

/// The detector is slow, so it reads only this far past the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 64_000;
/// Without this hint, a short Windows-1252 file with one accent can pass for Baltic or Central European.
const COUNTRY_HINT: &[u8] = b"fr";

/// Text in UTF-8, Windows-1252, or UTF-16 with its BOM. Its lines end in `\n` or `\r\n`.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    // A BOM overrules the guess.
    let (mut text, ..) = detector.guess(Some(COUNTRY_HINT), Utf8Detection::Allow).decode(bytes);
    let length = text.trim_end_matches(['\0', '\u{1a}']).len();
    if length < text.len() {
        text.to_mut().truncate(length);
    }
    if text.contains('\0') || text.starts_with("%PDF") {
        return Err(FileError::NotText);
    }
    // A large file is copied only if it must be.
    if text.match_indices('\r').any(|(at, _)| !text[at..].starts_with("\r\n")) {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    Ok(text)
}

pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// A cell's text, trimmed, on one line and of a bounded length.
pub fn clean(cell: &str) -> String {
    clean_up_to(cell, 250)
}

pub fn clean_up_to(cell: &str, longest: usize) -> String {
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}');
    let spaced = cell
        .chars()
        .filter(|&c| c != '\r')
        .take(longest)
        .map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c });
    spaced.collect::<String>().trim_end().to_owned()
}

/// `Opt (Foil)` gives `Opt` and its finish.
pub fn split_finish(name: &str) -> (&str, Option<Finish>) {
    let bracketed = name.strip_suffix([')', ']']).and_then(|name| name.rsplit_once(['(', '[']));
    match bracketed.map(|(before, inside)| (before.trim_end(), inside.to_lowercase())) {
        Some((before, inside)) if inside.split(' ').any(|word| word == "etched") => (before, Some(Finish::Etched)),
        Some((before, inside)) if inside == "f" || inside == "foil" => (before, Some(Finish::Foil)),
        _ => (name, None),
    }
}

/// For a line that its file says is a token, so that it is not taken for the card of that name.
pub fn as_token(name: String) -> String {
    if name.is_empty() || name.to_lowercase().contains("token") { name } else { format!("{name} Token") }
}

/// `4`, `4x`, `4,0` or `1 200`. Not `1,000`, which is one or a thousand.
pub fn parse_quantity(cell: &str) -> Option<u32> {
    whole_number(cell.trim_matches(['x', 'X', '×'])).filter(|quantity| (1..=QUANTITY_MAX).contains(quantity))
}

pub fn whole_number(cell: &str) -> Option<u32> {
    let digits: String = cell.split_whitespace().collect();
    let (whole, decimals) = digits.split_once([',', '.']).unwrap_or((&digits, ""));
    whole.parse().ok().filter(|_| decimals.len() < 3 && decimals.bytes().all(|digit| digit == b'0'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_accent_is_enough_to_read_each_encoding() {
        let late = format!("{}1 Éclair", "1 Forest\n".repeat(SAMPLE_BYTES));
        for text in ["1 Lim-Dûl's Vault", "1 Æther Vial", "1 Urza’s Saga", "Quantité;Nom\n4;Opt", "2 Forêt", &late]
        {
            let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [text.as_bytes().to_vec(), encoding_rs::WINDOWS_1252.encode(text).0.into_owned(), utf16] {
                assert_eq!(decode(&bytes).as_deref(), Ok(text));
            }
        }
    }
}
