//! Rules text as `o:` reads it.

use std::borrow::Cow;

/// What a card may call itself after "this".
const SELF_REFERENCES: [&str; 21] = [
    "creature",
    "spell",
    "land",
    "artifact",
    "enchantment",
    "permanent",
    "card",
    "token",
    "planeswalker",
    "battle",
    "conspiracy",
    "Aura",
    "Case",
    "Class",
    "Equipment",
    "Mount",
    "Room",
    "Saga",
    "Siege",
    "Spacecraft",
    "Vehicle",
];

pub fn without_reminders(text: &str) -> Cow<'_, str> {
    let Some((before, (_, after))) =
        text.split_once('(').and_then(|(before, rest)| Some((before, rest.split_once(')')?)))
    else {
        return text.into();
    };
    [before.trim_end_matches(' '), &without_reminders(after)].concat().into()
}

/// "Zur" for Zur the Enchanter, but not "Sliver" for Sliver Queen. `type_line` is in English.
fn short_name<'a>(name: &'a str, type_line: &str) -> &'a str {
    if let Some((before_comma, _)) = name.split_once(", ") {
        return before_comma;
    }
    let is_a_character = type_line.contains("Legendary") && !name.starts_with("The ") && !name.contains("'s ");
    let first =
        [" the ", " of ", " "].into_iter().filter_map(|joint| name.split_once(joint)).map(|(first, _)| first).next();
    let is_a_type = |first: &str| type_line.contains("Creature") && type_line.split(' ').any(|word| word == first);
    let is_a_being = type_line.contains("Creature") || type_line.contains("Planeswalker");
    first.filter(|first| is_a_character && is_a_being && !is_a_type(first)).unwrap_or(name)
}

/// Writes `~` for the card's name, its short name, and "this creature" or the like.
pub fn with_tildes(text: &str, name: &str, type_line: &str) -> String {
    let short_name = short_name(name, type_line);
    let length_at = |rest: &str| {
        let kind = rest.strip_prefix("this ").or_else(|| rest.strip_prefix("This "));
        let this = kind
            .and_then(|kind| SELF_REFERENCES.iter().find(|known| kind.starts_with(**known)))
            .map(|kind| "this ".len() + kind.len());
        let names =
            [name, short_name].into_iter().filter(|name| !name.is_empty() && rest.starts_with(name)).map(str::len);
        names.chain(this).find(|&length| !rest[length..].starts_with(char::is_alphanumeric))
    };
    let mut tilded = String::with_capacity(text.len());
    let mut copied = 0;
    for start in memchr::memchr3_iter(b't', b'T', name.bytes().next().unwrap_or(b't'), text.as_bytes()) {
        let starts_word = start >= copied && (start == 0 || !text.as_bytes()[start - 1].is_ascii_alphanumeric());
        if let Some(length) = starts_word.then(|| length_at(&text[start..])).flatten() {
            tilded.extend([&text[copied..start], "~"]);
            copied = start + length;
        }
    }
    tilded + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reminders_go_with_the_space_before_them() {
        assert_eq!(without_reminders("Flying (High up.)\nScry 1. (Peek.) Draw. (oops"), "Flying\nScry 1. Draw. (oops");
    }

    #[test]
    fn a_card_naming_itself_becomes_a_tilde() {
        let text = "Éo, the Bold attacks. Éo's foes and Éowyn fear this creature. This spell, this turn, this landing.";
        assert_eq!(
            with_tildes(text, "Éo, the Bold", ""),
            "~ attacks. ~'s foes and Éowyn fear ~. ~, this turn, this landing."
        );
        for (name, type_line, text, tilded) in [
            ("Zur the Enchanter", "Legendary Creature — Human", "Whenever Zur attacks", "Whenever ~ attacks"),
            ("Rosie Cotton of South Lane", "Legendary Creature", "other than Rosie Cotton", "other than ~"),
            ("Karn Liberated", "Legendary Planeswalker — Karn", "exiled with Karn", "exiled with ~"),
            ("Sliver Queen", "Legendary Creature — Sliver", "Create a Sliver", "Create a Sliver"),
            ("Wall of Fire", "Creature — Elemental", "target Wall", "target Wall"),
        ] {
            assert_eq!(with_tildes(text, name, type_line), tilded);
        }
    }
}
