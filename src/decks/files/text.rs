//! Text lists: their comments, their headings, and the blank line that may start a sideboard.

use super::{Decklist, line};
use crate::{cards::rules::fold::reduced, decks::rules::Zone, entries::files::clean};

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Cards(Zone),
    /// It is listed again in the sideboard.
    Companion,
    About,
    /// Such as `Land (40)`, within the main deck.
    Group,
}

#[rustfmt::skip]
const HEADINGS: [(Section, &str); 7] = [
    (Section::Cards(Zone::Commander), "commander commanders commandant commandants general"),
    (Section::Cards(Zone::Main), "deck main mainboard maindeck principal deckprincipal"),
    (Section::Cards(Zone::Sideboard), "sideboard side reserve"),
    (Section::Cards(Zone::Maybe), "maybeboard maybe considering tokens avoir"),
    (Section::Companion, "companion compagnon"),
    (Section::About, "about metadata apropos"),
    (Section::Group, "creature creatures land lands terrain terrains instant instants ephemeres sorcery sorceries rituels artifact artifacts \
                      artefacts enchantment enchantments enchantements planeswalker planeswalkers spells sorts other"),
];

fn heading(text: &str) -> Option<Section> {
    let (title, count) =
        text.rsplit_once('(').map_or((text, ""), |(title, count)| (title, count.trim_end_matches([')', ':'])));
    // `Sideboard 15` and `Sideboard - 15 cards` are both `sideboard`.
    let word = reduced(title);
    let uncounted = word.trim_end_matches("cards").trim_end_matches("cartes");
    let word = uncounted.trim_end_matches(|c: char| c.is_ascii_digit());
    let known =
        HEADINGS.iter().find(|(_, words)| words.split(' ').any(|known| known == word)).map(|(section, _)| *section);
    let is_counted = count.parse::<u32>().is_ok() || text.ends_with(':');
    known.or((is_counted && !text.starts_with(|c: char| c.is_ascii_digit()) && !text.starts_with("SB:"))
        .then_some(Section::Group))
}

/// `Name=…`, `NAME:…`, `// Name: …`, `# name …` or Arena's `Name …`.
fn deck_name(text: &str) -> Option<String> {
    let (word, name) = text.trim_start_matches(['/', '#', ' ']).split_once([' ', '=', ':'])?;
    ["name", "nom"].contains(&word.to_lowercase().as_str()).then(|| clean(name.trim_start_matches([' ', '=', ':'])))
}

pub fn read(text: &str, is_card: &dyn Fn(&str) -> bool) -> Decklist {
    let mut list = Decklist::default();
    let mut companions = Vec::new();
    let mut section = Section::Cards(Zone::Main);
    let mut has_sections = false;
    let mut names_main = false;
    // Where each run of cards starts, blank lines apart.
    let mut blocks = Vec::new();
    let mut is_after_blank = true;
    let mut is_cards = false;
    for (text, number) in text.lines().map(str::trim).zip(1..) {
        let is_comment = ["//", "#", "NAME:", "LAYOUT "].iter().any(|start| text.starts_with(start));
        match heading(text) {
            _ if text.is_empty() => {
                let has_ended = list.lines.last().is_some_and(|(zone, _)| *zone == Zone::Commander)
                    && section == Section::Cards(Zone::Commander);
                if has_ended || section == Section::Companion && !companions.is_empty() {
                    section = Section::Cards(Zone::Main);
                }
                is_after_blank = true;
            }
            Some(Section::Group) if matches!(section, Section::Cards(Zone::Sideboard | Zone::Maybe)) => {}
            Some(Section::About) => section = Section::About,
            Some(main @ Section::Cards(Zone::Main)) => (section, names_main) = (main, true),
            Some(named) => (section, has_sections) = (named, true),
            None if is_comment || section == Section::About && !text.starts_with(|c: char| c.is_ascii_digit()) => {
                list.name = list.name.or(deck_name(text));
            }
            None => {
                let card = line::read(number, text, is_card);
                is_cards |= card.has_quantity || is_card(&card.line.name);
                has_sections |= card.zone.is_some();
                blocks.extend(std::mem::take(&mut is_after_blank).then_some(list.lines.len()));
                match section {
                    Section::Companion => companions.push(card.line),
                    Section::Cards(zone) => list.lines.push((card.zone.unwrap_or(zone), card.line)),
                    Section::About | Section::Group => list.lines.push((card.zone.unwrap_or(Zone::Main), card.line)),
                }
            }
        }
    }
    if !has_sections {
        split_at_blank(&mut list, &blocks, names_main);
    }
    if !names_main {
        end_commanders(&mut list);
    }
    companions.retain(|companion| {
        !list.lines.iter().any(|(zone, line)| *zone == Zone::Sideboard && line.name == companion.name)
    });
    list.lines.extend(companions.into_iter().map(|line| (Zone::Sideboard, line)));
    list.lines.retain(|_| is_cards);
    list
}

/// A second run is the sideboard, unless it is the larger. Of more runs, or under a "Deck" heading,
/// only a last one that follows a whole deck is.
fn split_at_blank(list: &mut Decklist, blocks: &[usize], names_main: bool) {
    let Some(&start) = blocks.get(1..).and_then(<[usize]>::last) else { return };
    let [before, after] = [&list.lines[..start], &list.lines[start..]]
        .map(|lines| lines.iter().map(|(_, line)| line.quantity).sum::<u32>());
    let is_sideboard = if blocks.len() == 2 && !names_main {
        after <= before.max(15)
    } else {
        before >= 60 && after <= 15 && before + after != 100
    };
    list.lines[start..].iter_mut().filter(|_| is_sideboard).for_each(|(zone, _)| *zone = Zone::Sideboard);
}

/// A "Commander" heading with nothing after it to start the deck holds for its first card only.
fn end_commanders(list: &mut Decklist) {
    // Two oathbreakers and their spells.
    const COMMANDERS_MAX: u32 = 4;
    let commanders: Vec<_> = list.lines.iter_mut().filter(|(zone, _)| *zone == Zone::Commander).collect();
    if commanders.iter().map(|(_, line)| line.quantity).sum::<u32>() > COMMANDERS_MAX {
        commanders.into_iter().skip(1).for_each(|(zone, _)| *zone = Zone::Main);
    }
}
