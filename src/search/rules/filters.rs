use super::unless_default;
use crate::cards::rules::{records::Rarity, view::FORMATS};

/// The five colours, then colourless.
pub const COLORS: &str = "wubrgc";
pub const RARITIES: [(char, &str, Rarity); 4] = [
    ('c', "common", Rarity::Common),
    ('u', "uncommon", Rarity::Uncommon),
    ('r', "rare", Rarity::Rare),
    ('m', "mythic", Rarity::Mythic),
];
/// The slider's last step, which stands for itself and anything higher.
pub const MANA_MAX: u8 = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Filters {
    /// Letters of [`COLORS`], in that order.
    pub colors: String,
    /// No colour but these, rather than all of these.
    pub only: bool,
    pub min_mana: u8,
    pub max_mana: u8,
    /// Letters of [`RARITIES`], in that order.
    pub rarities: String,
    /// A code of [`FORMATS`], or empty.
    pub format: &'static str,
    pub all_printings: bool,
}

impl Default for Filters {
    fn default() -> Self {
        Self::from_values(|_| "")
    }
}

impl Filters {
    pub(super) fn from_values<'a>(value: impl Fn(&str) -> &'a str) -> Self {
        let step = |text: &str, default: u8| text.parse::<u8>().map_or(default, |step| step.min(MANA_MAX));
        let (from, to) = value("mv").split_once('-').unwrap_or((value("mv"), value("mv")));
        let from = step(from, 0);
        let to = step(to, MANA_MAX);
        Self {
            colors: COLORS.chars().filter(|&letter| value("c").contains(letter)).collect(),
            only: value("only") == "1",
            min_mana: from.min(to),
            max_mana: from.max(to),
            rarities: rarity_letters().filter(|&letter| value("r").contains(letter)).collect(),
            format: known_format(value("f")),
            all_printings: value("prints") == "1",
        }
    }

    pub(super) fn pairs(&self) -> [(&'static str, String); 6] {
        [
            ("c", self.colors.clone()),
            ("only", unless_default(!self.only, 1)),
            ("mv", unless_default(!self.limits_mana(), format!("{}-{}", self.min_mana, self.max_mana))),
            ("r", self.rarities.clone()),
            ("f", self.format.to_owned()),
            ("prints", unless_default(!self.all_printings, 1)),
        ]
    }

    pub(super) fn terms(&self) -> Vec<String> {
        let rarities = RARITIES.iter().filter(|rarity| self.rarities.contains(rarity.0));
        let terms = [
            self.color_terms(),
            unless_default(self.min_mana == 0, format!("mv>={}", self.min_mana)),
            unless_default(self.max_mana == MANA_MAX, format!("mv<={}", self.max_mana)),
            any_of(rarities.map(|rarity| format!("r:{}", rarity.1)).collect()),
            unless_default(self.format.is_empty(), format!("f:{}", self.format)),
            unless_default(!self.all_printings, "unique:prints"),
        ];
        terms.into_iter().filter(|term| !term.is_empty()).collect()
    }

    fn color_terms(&self) -> String {
        let colors = self.colors.trim_end_matches('c');
        let colorless = self.colors.ends_with('c');
        match (self.only, colorless) {
            _ if colors.is_empty() => unless_default(!colorless, "c:c"),
            (false, false) => format!("c>={colors}"),
            (false, true) => format!("(c>={colors} or c:c)"),
            (true, true) => format!("c<={colors}"),
            // `-c:c` would also drop a red spell that has a land on its back.
            (true, false) => {
                format!("(c<={colors} {})", any_of(colors.chars().map(|color| format!("c:{color}")).collect()))
            }
        }
    }

    pub fn limits_mana(&self) -> bool {
        self.min_mana > 0 || self.max_mana < MANA_MAX
    }

    /// How many controls change the results.
    pub fn count(&self) -> usize {
        self.pairs().iter().filter(|(key, value)| *key != "only" && !value.is_empty()).count()
    }

    pub fn toggle_color(&mut self, letter: char) {
        self.colors = toggled(COLORS.chars(), &self.colors, letter);
    }

    pub fn toggle_rarity(&mut self, letter: char) {
        self.rarities = toggled(rarity_letters(), &self.rarities, letter);
    }

    /// A thumb pushes the other one along, so that neither is ever stuck.
    pub fn set_min_mana(&mut self, step: u8) {
        self.min_mana = step;
        self.max_mana = self.max_mana.max(step);
    }

    pub fn set_max_mana(&mut self, step: u8) {
        self.min_mana = self.min_mana.min(step);
        self.max_mana = step;
    }

    pub fn choose_format(&mut self, code: &str) {
        self.format = known_format(code);
    }
}

fn rarity_letters() -> impl Iterator<Item = char> {
    RARITIES.into_iter().map(|rarity| rarity.0)
}

fn known_format(code: &str) -> &'static str {
    FORMATS.into_iter().find(|format| format.0 == code).map_or("", |format| format.0)
}

fn toggled(letters: impl Iterator<Item = char>, chosen: &str, flipped: char) -> String {
    letters.filter(|&letter| chosen.contains(letter) != (letter == flipped)).collect()
}

fn any_of(terms: Vec<String>) -> String {
    if terms.len() > 1 { format!("({})", terms.join(" or ")) } else { terms.concat() }
}
