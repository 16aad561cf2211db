//! What can be worked out from a card: its numbers, and its `is:` values.

use super::{
    fold::plain,
    query::{Stat, Trait},
    records::{Card, Face},
    symbols::{Piece, pieces},
    wording::without_reminders,
};

/// In hundredths. `*`, `X` and `?` count as nothing, so `1+*` is 1.
fn amount(printed: &str) -> i32 {
    let end = printed
        .char_indices()
        .find(|&(place, c)| !(c.is_ascii_digit() || c == '.' || (place == 0 && "+-".contains(c))));
    let number: f32 = if printed == "∞" {
        f32::INFINITY
    } else {
        printed[..end.map_or(printed.len(), |(end, _)| end)].parse().unwrap_or(0.0)
    };
    (number * 100.0) as i32
}

impl Face {
    pub fn is(&self, types: &[&str]) -> bool {
        self.english.type_line.split(' ').any(|word| types.contains(&word))
    }

    pub fn is_permanent(&self) -> bool {
        self.is(&["Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"])
    }
}

fn has_symbol(text: &str, test: impl Fn(&str) -> bool) -> bool {
    pieces(text).any(|piece| matches!(piece, Piece::Symbol(symbol) if test(symbol)))
}

impl Card {
    /// Grist is a creature everywhere but on the battlefield.
    pub fn is_creature_in_deck(&self) -> bool {
        let front = &self.faces[0];
        let elsewhere = front.english.text.lines().find_map(|line| line.split_once("isn't on the battlefield, it's a"));
        front.is(&["Creature"]) || elsewhere.is_some_and(|(_, what)| what.contains(" creature"))
    }

    /// The back of two cards, which no deck can hold.
    pub fn is_meld_result(&self) -> bool {
        self.layout == "meld" && self.faces[0].mana_cost.is_empty() && !self.faces[0].is(&["Land"])
    }

    /// In hundredths, for each face that has it.
    pub fn stats(&self, stat: Stat) -> impl Iterator<Item = i32> {
        let of = |printed: &Option<String>| printed.as_deref().map(amount);
        self.faces.iter().filter_map(move |face| match stat {
            Stat::ManaValue => Some((f64::from(self.mana_value) * 100.0) as i32),
            Stat::Power => of(&face.power),
            Stat::Toughness => of(&face.toughness),
            Stat::PowerAndToughness => Some(of(&face.power)?.saturating_add(of(&face.toughness)?)),
            Stat::Loyalty => of(&face.loyalty),
            Stat::Defense => of(&face.defense),
        })
    }

    /// `commander` is that format's bit.
    pub fn traits(&self, commander: u64) -> impl Iterator<Item = Trait> + use<> {
        let front = &self.faces[0];
        let any = |test: &dyn Fn(&Face) -> bool| self.faces.iter().any(test);
        let is = |types: &[&str]| any(&|face| face.is(types));
        let starts_a_line = |start: &str| any(&|face| face.english.text.lines().any(|line| line.starts_with(start)));
        // Files from before 2020 list no keywords.
        let is_creature_of = |types: &[&str]| is(types) || starts_a_line("Changeling");
        let rules = without_reminders(&front.english.text);
        let is_creature = front.is(&["Creature"]) && !front.is(&["Land"]);
        let is_token = ["token", "double_faced_token"].contains(&&*self.layout) || is(&["Token"]);
        let is_permanent = any(&Face::is_permanent);
        let is_castable = !front.is(&["Land"]) && (is_permanent || is(&["Instant", "Sorcery"]))
            || any(&|face| !face.mana_cost.is_empty());
        let may_lead = front.is(&["Legendary"])
            && (self.is_creature_in_deck() || front.is(&["Background"]) || front.toughness.is_some())
            || rules.contains("can be your commander");
        let is_in_decks = !is_token && !self.is_meld_result();
        let is_leader = may_lead && is_in_decks;
        let is_phyrexian = |symbol: &str| symbol.ends_with("/P");
        let is_hybrid = |symbol: &str| symbol.trim_end_matches("/P").contains('/');
        [
            (
                Trait::DoubleFaced,
                ["transform", "modal_dfc", "reversible_card", "double_faced_token", "art_series"]
                    .contains(&&*self.layout),
            ),
            (Trait::Token, is_token),
            (Trait::Permanent, is_permanent),
            (Trait::Spell, is_castable && !is_token),
            (Trait::Historic, is(&["Legendary", "Artifact", "Saga"])),
            (Trait::Vanilla, is_creature && rules.trim().is_empty()),
            (Trait::FrenchVanilla, is_creature && !rules.trim().is_empty() && rules.lines().all(is_only_keywords)),
            (Trait::Modal, starts_a_line("•") || starts_a_line("Spree")),
            (
                Trait::Bear,
                is_creature
                    && self.mana_value == 2.0
                    && [&front.power, &front.toughness].iter().all(|stat| stat.as_deref() == Some("2")),
            ),
            (Trait::Party, is_creature_of(&["Cleric", "Rogue", "Warrior", "Wizard"])),
            (Trait::Outlaw, is_creature_of(&["Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"])),
            (Trait::Commander, is_leader && self.legalities.banned & commander == 0),
            (Trait::Leader, is_leader),
            (Trait::Planeswalker, is_in_decks && front.is(&["Planeswalker"])),
            (Trait::Partner, is_leader && shares_the_command_zone(front)),
            (Trait::ColorIndicator, any(&|face| face.has_color_indicator)),
            (
                Trait::Companion,
                starts_a_line("Companion —") || self.keywords.iter().any(|keyword| keyword == "Companion"),
            ),
            (Trait::Hybrid, any(&|face| has_symbol(&face.mana_cost, is_hybrid))),
            (
                Trait::Phyrexian,
                any(&|face| has_symbol(&face.mana_cost, is_phyrexian) || has_symbol(&face.english.text, is_phyrexian)),
            ),
            (Trait::CreatureLand, any(&|face| face.is(&["Land"]) && becomes_a_creature(face))),
        ]
        .into_iter()
        .filter_map(|(kind, holds)| holds.then_some(kind))
    }
}

fn shares_the_command_zone(leader: &Face) -> bool {
    const ABILITIES: [&str; 4] = ["partner", "friends forever", "choose a background", "doctor's companion"];
    let text = plain(&without_reminders(&leader.english.text));
    text.lines().flat_map(|line| line.split(", ")).any(|ability| ABILITIES.iter().any(|name| ability.starts_with(name)))
        || leader.is(&["Background"])
        || leader.english.type_line.ends_with("— Time Lord Doctor")
}

/// A guess: keywords are the only abilities written without a full stop.
fn is_only_keywords(line: &str) -> bool {
    !line.contains(['.', ':', '"'])
}

fn becomes_a_creature(land: &Face) -> bool {
    let selves = [&*land.english.name, "This land", "this land", "it"];
    land.english
        .text
        .split('.')
        .filter_map(|sentence| sentence.split_once(" becomes a"))
        .any(|(subject, outcome)| outcome.contains("creature") && selves.iter().any(|own| subject.ends_with(own)))
}
