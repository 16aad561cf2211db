//! Text as a search compares it.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Lower case, with no accent, ligature or curly apostrophe.
pub fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::with_capacity(text.len());
    // Compatibility forms would spell ™ and ® with letters that nobody types.
    let letters = text.chars().filter(|c| !matches!(c, '™' | '®')).nfkd().filter(|&c| !is_combining_mark(c));
    for c in letters.flat_map(char::to_lowercase) {
        match c {
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'ß' => plain.push_str("ss"),
            '’' | '‘' | 'ʼ' => plain.push('\''),
            _ => plain.push(c),
        }
    }
    plain
}

/// Lower case, and one way to write each letter and apostrophe. Accents and punctuation stay.
pub fn literal(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.to_lowercase().replace(['’', '‘'], "'").nfc().collect()
    }
}

/// A name's letters and digits: `Lim-Dûl's Vault` is `limdulsvault`.
pub fn reduced(name: &str) -> String {
    let mut name = plain(name);
    name.retain(char::is_alphanumeric);
    name
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_lose_all_but_their_letters() {
        for (name, reduced) in [
            ("Lim-Dûl's Vault", "limdulsvault"),
            ("Æther Vial", "aethervial"),
            ("Cœur d’E\u{301}té", "coeurdete"),
            ("Fire // Ice", "fireice"),
            ("+2 Mace", "2mace"),
            ("_____", ""),
        ] {
            assert_eq!(super::reduced(name), reduced);
        }
    }
}
