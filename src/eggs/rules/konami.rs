const CODE: [&str; 10] =
    ["ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown", "ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight", "b", "a"];

#[derive(Clone, Copy, Debug)]
pub enum Press<'a> {
    /// What the key types, not where it sits: AZERTY has its A elsewhere.
    Key(&'a str),
    /// The repeat of a key that is held down.
    Held,
    /// Any key, typed in a field.
    InField,
}

/// How much of the code has just been typed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Konami {
    matched: usize,
}

impl Konami {
    /// Whether this press completes the code.
    pub fn press(&mut self, press: Press<'_>) -> bool {
        self.matched = match press {
            Press::Held | Press::Key("Shift" | "CapsLock") => self.matched,
            Press::Key(key) if key.eq_ignore_ascii_case(CODE[self.matched]) => self.matched + 1,
            // A stray ↑ starts the code again, and a third one still leaves two.
            Press::Key("ArrowUp") if self.matched == 2 => 2,
            Press::Key("ArrowUp") => 1,
            Press::Key(_) | Press::InField => 0,
        };
        let is_complete = self.matched == CODE.len();
        self.matched %= CODE.len();
        is_complete
    }
}

/// In a game the arrows move the cursor, and must do nothing else.
pub fn is_game_page(path: &str) -> bool {
    path.split('/').nth(1) == Some("minesweeper")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `~` is a held key repeating, `_` a key typed in a field.
    fn completions(keys: &str) -> usize {
        let mut konami = Konami::default();
        let presses = keys.split(' ').map(|key| match key {
            "↑" => Press::Key("ArrowUp"),
            "↓" => Press::Key("ArrowDown"),
            "←" => Press::Key("ArrowLeft"),
            "→" => Press::Key("ArrowRight"),
            "~" => Press::Held,
            "_" => Press::InField,
            key => Press::Key(key),
        });
        presses.filter(|&press| konami.press(press)).count()
    }

    #[test]
    fn the_code_survives_real_fingers() {
        for (case, keys, expected) in [
            ("plain", "↑ ↑ ↓ ↓ ← → ← → b a", 1),
            ("an extra ↑", "↑ ↑ ↑ ↓ ↓ ← → ← → b a", 1),
            ("two extra ↑", "↑ ↑ ↑ ↑ ↓ ↓ ← → ← → b a", 1),
            ("a false start", "↑ ↑ ↓ ↓ ← ↑ ↑ ↓ ↓ ← → ← → b a", 1),
            ("Caps Lock", "↑ ↑ ↓ ↓ ← → ← → CapsLock B A", 1),
            ("Shift", "↑ ↑ ↓ ↓ ← → ← → Shift B Shift A", 1),
            ("held keys", "↑ ~ ~ ↑ ↓ ↓ ~ ← → ← → b ~ a ~", 1),
            ("twice", "↑ ↑ ↓ ↓ ← → ← → b a ↑ ↑ ↓ ↓ ← → ← → b a", 2),
            ("one held ↑ is not two", "↑ ~ ↓ ↓ ← → ← → b a", 0),
            ("AZERTY’s Q, where QWERTY has A", "↑ ↑ ↓ ↓ ← → ← → b q", 0),
            ("a wrong key", "↑ ↑ ↓ ↓ x ← → ← → b a", 0),
            ("a detour through a field", "↑ ↑ ↓ ↓ ← → ← → _ b a", 0),
        ] {
            assert_eq!(completions(keys), expected, "{case}");
        }
    }

    #[test]
    fn only_the_minesweeper_is_a_game_page() {
        for (path, expected) in
            [("/minesweeper", true), ("/minesweeper/daily", true), ("/", false), ("/minesweepers", false)]
        {
            assert_eq!(is_game_page(path), expected, "{path}");
        }
    }
}
