//! One line of a member's own text: a name, a title.

use caseless::Caseless;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabelError {
    Empty,
    TooLong {
        most: usize,
    },
    /// It holds a character that cannot be seen, or that would reorder the text around it.
    Hidden(char),
}

/// Tidies the spaces and the Unicode form. `most` counts characters as a reader would.
pub fn parse(typed: &str, most: usize) -> Result<String, LabelError> {
    let label: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if let Some(hidden) = label.chars().find(|&c| is_hidden(c)) {
        return Err(LabelError::Hidden(hidden));
    }
    if label.chars().all(|c| c == ' ' || is_joiner(c)) {
        return Err(LabelError::Empty);
    }
    // The second bound stops a tower of accents on one letter.
    if label.graphemes(true).count() > most || label.chars().count() > 4 * most {
        return Err(LabelError::TooLong { most });
    }
    Ok(label)
}

/// Without case or accents, for a search.
pub fn fold(text: &str) -> String {
    text.nfkd().filter(|&c| !is_combining_mark(c) && !is_joiner(c)).default_case_fold().collect()
}

/// Invisible, but needed by Persian, Indic scripts and emoji.
pub fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0020}'..='\u{e01ef}')
}

fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
            | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{ffff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_is_welcome() {
        for label in ["李", "Иван", "محمد", "प्रिया", "O’Neil", "<b>", "👩‍👩‍👧"] {
            assert_eq!(parse(label, 6).as_deref(), Ok(label));
        }
    }

    #[test]
    fn what_cannot_be_read_is_refused() {
        assert_eq!(parse(" \t\u{200d}", 4), Err(LabelError::Empty));
        assert_eq!(parse("abcde", 4), Err(LabelError::TooLong { most: 4 }));
        assert_eq!(parse(&format!("a{}", "\u{301}".repeat(30)), 4), Err(LabelError::TooLong { most: 4 }));
        assert_eq!(parse("a\0b", 4), Err(LabelError::Hidden('\0')));
        assert_eq!(parse("a\u{202e}b", 4), Err(LabelError::Hidden('\u{202e}')));
    }
}
