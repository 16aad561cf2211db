//! A member's own words for what an entry does in the deck. Case does not tell two apart.

use super::DeckError;
use crate::base::label::{self, LabelError};

pub const TAG_MAX: usize = 40;
pub const TAGS_MAX: usize = 20;

/// Commas and `#` part several tags, as they do in a list's text, where `!` also has a meaning.
fn words(typed: &str) -> impl Iterator<Item = &str> {
    let words = typed.split([',', '#']).map(|word| word.trim_start_matches(|c: char| c == '!' || c.is_whitespace()));
    words.filter(|word| !word.is_empty())
}

pub fn parse(typed: &str) -> Result<Vec<String>, DeckError> {
    let tags: Vec<String> =
        words(typed).map(|word| label::parse(word, TAG_MAX)).collect::<Result<_, _>>().map_err(DeckError::Tag)?;
    if tags.is_empty() { Err(DeckError::Tag(LabelError::Empty)) } else { Ok(tags) }
}

/// A file's are cut to size, so that a long remark does not cost the member its card.
pub fn of_file(written: &str) -> impl Iterator<Item = String> {
    words(written).filter_map(|word| label::parse(&word.chars().take(TAG_MAX).collect::<String>(), TAG_MAX).ok())
}

pub fn key(tag: &str) -> String {
    tag.to_lowercase()
}

pub fn has(tags: &[String], tag: &str) -> bool {
    tags.iter().any(|own| key(own) == key(tag))
}

/// Gives whether all had room.
pub fn add(tags: &mut Vec<String>, more: impl IntoIterator<Item = String>) -> bool {
    for tag in more {
        if !has(tags, &tag) {
            if tags.len() == TAGS_MAX {
                return false;
            }
            tags.push(tag);
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_tags_are_parted_and_tidied() {
        assert_eq!(parse(" #Mana  rock, !pioche #é").unwrap(), ["Mana rock", "pioche", "é"]);
        assert_eq!(parse(" # , "), Err(DeckError::Tag(LabelError::Empty)));
        assert_eq!(parse(&"a".repeat(41)), Err(DeckError::Tag(LabelError::TooLong { most: 40 })));
    }

    #[test]
    fn a_tag_is_held_once_whatever_its_case() {
        let mut tags = vec!["Rampe".to_owned()];
        assert!(add(&mut tags, parse("RAMPE, Pioche, pioche").unwrap()));
        assert_eq!(tags, ["Rampe", "Pioche"]);
        assert!(!add(&mut tags, (0..TAGS_MAX).map(|number| number.to_string())));
        assert_eq!(tags.len(), TAGS_MAX);
    }
}
