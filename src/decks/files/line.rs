//! One card of a text list, with whatever its tool wrote around the name.

use super::new_line;
use crate::{
    cards::rules::fold::reduced,
    decks::rules::{Zone, tags},
    entries::{
        files::{clean, split_finish},
        rules::{Finish, Line},
    },
};

pub struct CardLine {
    pub line: Line,
    /// When the line itself says where it goes.
    pub zone: Option<Zone>,
    pub has_quantity: bool,
    pub has_categories: bool,
}

pub fn read(number: u32, text: &str, is_card: &dyn Fn(&str) -> bool) -> CardLine {
    let after_mark = text.get(..3).filter(|start| start.eq_ignore_ascii_case("SB:")).map(|_| text[3..].trim_start());
    let mut zone = after_mark.map(|_| Zone::Sideboard);
    let text = after_mark.unwrap_or(text);
    let split = split_count(text, is_card);
    let (quantity, rest) = split.unwrap_or(("1", text));
    let mut rest = rest.trim().strip_prefix("x ").unwrap_or(rest).trim();
    let mut set = "";
    let mut collector = "";
    // Workstation's `[M14] Name`, XMage's `[C16:28] Name` and Deckstats's `[M11#149] Name`.
    if let Some((inside, name)) = rest.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        ((set, collector), rest) = (inside.split_once([':', '#']).unwrap_or((inside, "")), name.trim());
    }
    let (before_tags, hashed) = rest.split_once(" #").unwrap_or((rest, ""));
    let has_tag = |wanted: &str| hashed.split([' ', '#']).any(|tag| tag.eq_ignore_ascii_case(wanted));
    let mut written_tags: Vec<&str> = hashed.split('#').filter(|tag| is_members_tag(tag)).collect();
    zone = [("!commander", Zone::Commander), ("!companion", Zone::Companion)]
        .into_iter()
        .find(|(tag, _)| has_tag(tag))
        .map(|(_, zone)| zone)
        .or(zone);
    let (before_finish, finish) = split_finish(before_tags.trim());
    let mut finish = finish.or(has_tag("!foil").then_some(Finish::Foil));
    let hashed_count = written_tags.len();
    rest = before_finish;
    while let Some((before, opening, inside)) = last_mark(rest) {
        let word = reduced(inside);
        match opening {
            '*' if word == "cmdr" => zone = Some(Zone::Commander),
            '*' if word == "f" || word == "foil" => finish = Some(Finish::Foil),
            '*' if word == "e" || word == "etched" => finish = Some(Finish::Etched),
            '<' if inside.starts_with(|c: char| c.is_ascii_digit()) => collector = inside,
            '[' if before.ends_with('|') => collector = inside,
            // After Archidekt's `(clb) 663`, `[ETB]` is a category.
            '[' if inside.len() < 7
                && !before.trim_end().contains(") ")
                && inside.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit()) =>
            {
                set = inside
            }
            '[' => {
                zone = inside.split(',').find_map(zone_of_category).or(zone);
                let names = inside.split(',').map(|category| category.split('{').next().unwrap_or_default());
                written_tags.extend(names.filter(|name| zone_of_category(name).is_none()));
            }
            _ => {}
        }
        rest = before.trim_end();
    }
    // Forge's `Name|SET|`, then Arena's `Name (SET) 187`.
    if let Some((name, after)) = rest.split_once('|') {
        finish = name.ends_with('+').then_some(Finish::Foil).or(finish);
        (rest, set) = (name.trim_end_matches('+'), after.split('|').next().unwrap_or_default());
    } else if let Some((name, (code, after))) =
        rest.rsplit_once(" (").and_then(|(name, end)| Some((name, end.split_once(')')?)))
        && (2..=10).contains(&code.len())
        && !code.contains(' ')
        && !after.trim().contains(' ')
        && !is_card(rest)
    {
        (rest, set, collector) = (name, code, after.trim());
    }
    let mut line = Line { set_code: clean(set), number: clean(collector), finish, ..new_line(number, quantity, rest) };
    let has_categories = written_tags.len() > hashed_count;
    tags::add(&mut line.tags, written_tags.into_iter().flat_map(tags::of_file));
    CardLine { line, zone, has_quantity: split.is_some(), has_categories }
}

/// What follows a `#`, unless it is a comment or one of Deckstats's marks.
fn is_members_tag(written: &str) -> bool {
    let first_word = written.split(' ').next().unwrap_or_default().to_lowercase();
    !["", "!commander", "!companion", "!foil"].contains(&first_word.as_str())
}

/// `*F*`, `^Have^`, `[Ramp]` or `<81>` at the end: what is before it, how it opens, and what it holds.
fn last_mark(text: &str) -> Option<(&str, char, &str)> {
    let (opening, closing) =
        [('*', '*'), ('^', '^'), ('[', ']'), ('<', '>')].into_iter().find(|(_, closing)| text.ends_with(*closing))?;
    let (before, inside) = text.strip_suffix(closing)?.rsplit_once(opening)?;
    (!before.trim().is_empty()).then_some((before, opening, inside))
}

/// `4 Opt`, `4x Opt`, `4xOpt` or `Opt x4`: the count, and the rest.
fn split_count<'a>(text: &'a str, is_card: &dyn Fn(&str) -> bool) -> Option<(&'a str, &'a str)> {
    const TIMES: [char; 3] = ['x', 'X', '×'];
    let is_count = |word: &str| word.trim_end_matches(TIMES).parse::<i64>().is_ok() && !word.starts_with('+');
    // A few names start with a number.
    let leading = text
        .split_once(char::is_whitespace)
        .filter(|(count, rest)| is_count(count) && (count.len() < 4 || is_card(rest) || !is_card(text)));
    let joined = || text.split_once(TIMES).filter(|(count, _)| is_count(count));
    let trailing = || {
        let (rest, last) = text.rsplit_once(char::is_whitespace)?;
        Some((last.strip_prefix(TIMES).filter(|count| is_count(count))?, rest))
    };
    leading.or_else(joined).or_else(trailing)
}

/// Archidekt's `Commander{top}` or `Tokens{noDeck}`.
fn zone_of_category(category: &str) -> Option<Zone> {
    let (name, flags) = category.split_once('{').unwrap_or((category, ""));
    match reduced(name).as_str() {
        "commander" | "commanders" => Some(Zone::Commander),
        "companion" => Some(Zone::Companion),
        "sideboard" => Some(Zone::Sideboard),
        name => (name == "maybeboard" || flags.contains("noDeck")).then_some(Zone::Maybe),
    }
}
