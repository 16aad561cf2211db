//! Text lists: their comments, their headings and their blank lines.

use super::{Decklist, ListLine, line, new_line};
use crate::{
    cards::rules::fold::reduced,
    decks::rules::Zone,
    entries::{
        files::{as_token, clean, parse_quantity},
        rules::Line,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Cards(Zone),
    Tokens,
    About,
    /// Such as `Land (40)`, within the main deck.
    Group,
}

#[rustfmt::skip]
const HEADINGS: [(Section, &str); 8] = [
    (Section::Cards(Zone::Commander), "commander commanders commandant commandants general"),
    (Section::Cards(Zone::Main), "deck main mainboard maindeck principal deckprincipal"),
    (Section::Cards(Zone::Sideboard), "sideboard side reserve"),
    (Section::Cards(Zone::Maybe), "maybeboard maybe considering avoir aletude"),
    (Section::Tokens, "tokens jetons"),
    (Section::Cards(Zone::Companion), "companion compagnon"),
    (Section::About, "about metadata apropos"),
    (Section::Group, "creature creatures land lands terrain terrains instant instants ephemeres sorcery sorceries rituels artifact artifacts \
                      artefacts enchantment enchantments enchantements planeswalker planeswalkers spells sorts other"),
];

/// Decks apart, in Forge and Moxfield. Some are also cards, so they only count in brackets or before a colon.
const OUTSIDE_THE_DECK: &str = "avatar planes schemes conspiracy dungeon attractions contraptions stickers";

fn heading(text: &str) -> Option<Section> {
    let (title, count) =
        text.rsplit_once('(').map_or((text, ""), |(title, count)| (title, count.trim_end_matches([')', ':'])));
    // `Sideboard 15` and `Sideboard - 15 cards` are both `sideboard`.
    let word = reduced(title);
    let uncounted = word.trim_end_matches("cards").trim_end_matches("cartes");
    let word = uncounted.trim_end_matches(|c: char| c.is_ascii_digit());
    let known =
        HEADINGS.iter().find(|(_, words)| words.split(' ').any(|known| known == word)).map(|(section, _)| *section);
    let is_bracketed =
        text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).is_some_and(|inside| !inside.contains(']'));
    let is_marked = count.parse::<u32>().is_ok() || text.ends_with(':') || is_bracketed;
    if is_marked && OUTSIDE_THE_DECK.split(' ').any(|known| known == word) {
        return Some(Section::Cards(Zone::Maybe));
    }
    known.or((is_marked && !text.starts_with(|c: char| c.is_ascii_digit()) && !text.starts_with("SB:"))
        .then_some(Section::Group))
}

/// `Sacrifice (8)` is a heading above eight cards. Otherwise it may be the card of that name, which this gives, and
/// the member is asked.
fn doubtful_heading<'a>(
    text: &'a str,
    following: impl Iterator<Item = &'a str>,
    is_card: &dyn Fn(&str) -> bool,
) -> Option<&'a str> {
    let (title, count) = text.rsplit_once('(').unwrap_or((text, ""));
    let title = Some(title.trim_matches([' ', ':', '[', ']'])).filter(|title| is_card(title))?;
    let quantities = following.map_while(|line| parse_quantity(line.split_whitespace().next()?));
    (count.trim_end_matches([')', ':']).parse() != Ok(quantities.map(u64::from).sum::<u64>())).then_some(title)
}

/// `Name=…`, `NAME:…`, `// Name: …`, `# name …` or Arena's `Name …`.
fn deck_name(text: &str) -> Option<String> {
    let (word, name) = text.trim_start_matches(['/', '#', ' ']).split_once([' ', '=', ':'])?;
    ["name", "nom"].contains(&word.to_lowercase().as_str()).then(|| clean(name.trim_start_matches([' ', '=', ':'])))
}

pub fn read(text: &str, is_card: &dyn Fn(&str) -> bool) -> Decklist {
    let mut list = Decklist::default();
    let mut section = Section::Cards(Zone::Main);
    let mut run = 0;
    let mut is_cards = false;
    let mut lines = text.lines().zip(1..);
    while let Some((text, number)) = lines.next() {
        let text = &text.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_comment = ["//", "#", "NAME:", "LAYOUT "].iter().any(|start| text.starts_with(start));
        let heading = heading(text);
        if heading == Some(Section::Group)
            && !is_comment
            && let Some(name) = doubtful_heading(text, lines.clone().map(|(text, _)| text), is_card)
        {
            let zone = if let Section::Cards(zone) = section { zone } else { Zone::Main };
            let line = Line { bad_quantity: Some(clean(text)), ..new_line(number, "", name) };
            list.lines.push(ListLine::new(zone, run, line));
        }
        run += usize::from(text.is_empty() || heading.is_some());
        match heading {
            _ if text.is_empty() => {
                let last = list.lines.last().map(|last| Section::Cards(last.zone));
                if last == Some(section) && matches!(section, Section::Cards(Zone::Commander | Zone::Companion)) {
                    section = Section::Cards(Zone::Main);
                }
            }
            Some(Section::Group)
                if matches!(section, Section::Cards(Zone::Sideboard | Zone::Maybe) | Section::Tokens) => {}
            Some(Section::About) => section = Section::About,
            Some(main @ Section::Cards(Zone::Main)) => (section, list.names_main) = (main, true),
            Some(named) => (section, list.has_sections) = (named, true),
            None if is_comment || section == Section::About && !text.starts_with(|c: char| c.is_ascii_digit()) => {
                list.name = list.name.or(deck_name(text));
            }
            None => {
                let mut card = line::read(number, text, is_card);
                is_cards |= card.has_quantity || is_card(&card.line.name);
                list.has_sections |= card.zone.is_some();
                let zone = match section {
                    Section::Cards(zone) => zone,
                    Section::Tokens => {
                        card.line.name = as_token(card.line.name);
                        Zone::Maybe
                    }
                    Section::About | Section::Group => Zone::Main,
                };
                let line = ListLine::new(card.zone.unwrap_or(zone), run, card.line);
                list.lines.push(ListLine { has_categories: card.has_categories, ..line });
            }
        }
    }
    count_companions_once(&mut list.lines);
    list.lines.retain(|_| is_cards || list.names_main);
    list
}

/// A companion is listed again in the sideboard.
fn count_companions_once(lines: &mut Vec<ListLine>) {
    let companions: Vec<Line> =
        lines.iter().filter(|each| each.zone == Zone::Companion).map(|each| each.line.clone()).collect();
    for companion in companions {
        let repeats = (0..lines.len())
            .filter(|&place| lines[place].zone == Zone::Sideboard && lines[place].line.name == companion.name);
        let differs = |line: &Line| {
            let details = (line.finish != companion.finish, line.tags != companion.tags);
            (line.printing() != companion.printing(), details, line.quantity != companion.quantity)
        };
        match repeats.min_by_key(|&place| differs(&lines[place].line)) {
            Some(place) if lines[place].line.quantity > companion.quantity => {
                lines[place].line.quantity -= companion.quantity
            }
            Some(place) => _ = lines.remove(place),
            None => {}
        }
    }
}
