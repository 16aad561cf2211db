const CODE: [&str; 10] =
    ["ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown", "ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight", "b", "a"];

const ARROWS: usize = 8;
/// In pixels: a shorter stroke is a tap.
const SHORTEST_SWIPE: f64 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press<'a> {
    /// What the key types, not where it sits: AZERTY has its A elsewhere.
    Key(&'a str),
    /// The repeat of a key that is held down.
    Repeat,
    /// It stands for B, and for A.
    Tap,
    /// A key typed in a field, or a touch with several fingers.
    Unrelated,
}

impl Press<'_> {
    /// What a swipe, or a drag of the mouse, stands for: the arrow that points the way that it went.
    pub fn of_stroke(right: f64, down: f64) -> Self {
        match (right.abs().max(down.abs()) < SHORTEST_SWIPE, right.abs() > down.abs()) {
            (true, _) => Self::Tap,
            (_, true) => Self::Key(if right > 0.0 { "ArrowRight" } else { "ArrowLeft" }),
            (_, false) => Self::Key(if down > 0.0 { "ArrowDown" } else { "ArrowUp" }),
        }
    }
}

/// How much of the code has just been typed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Konami {
    matched: usize,
}

impl Konami {
    pub fn has_begun(self) -> bool {
        self.matched > 0
    }

    pub fn awaits_letters(self) -> bool {
        self.matched >= ARROWS
    }

    /// Whether this press completes the code.
    pub fn press(&mut self, press: Press<'_>) -> bool {
        self.matched = match press {
            Press::Repeat | Press::Key("Shift" | "CapsLock") => self.matched,
            Press::Key(key) if key.eq_ignore_ascii_case(CODE[self.matched]) => self.matched + 1,
            Press::Tap if self.awaits_letters() => self.matched + 1,
            // A stray ↑ starts the code again, and a third one still leaves two.
            Press::Key("ArrowUp") if self.matched == 2 => 2,
            Press::Key("ArrowUp") => 1,
            Press::Key(_) | Press::Tap | Press::Unrelated => 0,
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

    /// `~` is a held key repeating, `_` a key typed in a field, `·` a tap.
    fn completions(keys: &str) -> usize {
        let mut konami = Konami::default();
        let presses = keys.split(' ').map(|key| match key {
            "↑" => Press::Key("ArrowUp"),
            "↓" => Press::Key("ArrowDown"),
            "←" => Press::Key("ArrowLeft"),
            "→" => Press::Key("ArrowRight"),
            "~" => Press::Repeat,
            "_" => Press::Unrelated,
            "·" => Press::Tap,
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
            ("two taps", "↑ ↑ ↓ ↓ ← → ← → · ·", 1),
            ("a tap too soon", "↑ ↑ ↓ ↓ · ← → ← → · ·", 0),
            ("a wrong key", "↑ ↑ ↓ ↓ x ← → ← → b a", 0),
            ("a detour through a field", "↑ ↑ ↓ ↓ ← → ← → _ b a", 0),
        ] {
            assert_eq!(completions(keys), expected, "{case}");
        }
    }

    #[test]
    fn a_stroke_is_a_tap_or_the_arrow_that_it_follows() {
        for (right, down, press) in [
            (5.0, -23.0, Press::Tap),
            (30.0, -80.0, Press::Key("ArrowUp")),
            (0.0, 24.0, Press::Key("ArrowDown")),
            (-90.0, 40.0, Press::Key("ArrowLeft")),
            (60.0, -10.0, Press::Key("ArrowRight")),
        ] {
            assert_eq!(Press::of_stroke(right, down), press);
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
