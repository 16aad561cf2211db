//! What each `key:value` means.

use super::{
    ColorField, Context, Cost, Currency, Display, Needle, Node, Op, Pattern, Stat, Status, Tally, Term, is_words,
    lexer::{Form, Value},
    values::{self, ValueError, choose},
};
use crate::{
    base::label::fold,
    cards::rules::{
        fold::{literal, plain, reduced},
        look::LookPart,
        records::{Mark, OLD_SCHOOL},
    },
};

pub enum Meaning {
    Condition(Node),
    Display(Display),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Name,
    Type,
    Oracle,
    FullOracle,
    Flavor,
    Artist,
    Colors(ColorField),
    Cost,
    Stat(Stat),
    Rarity,
    Number,
    Price(Currency),
    Date,
    Keyword,
    Format(Status),
    Layout,
    Is,
    Not,
    In,
    Set,
    SetKind,
    Game,
    Lang,
    Tag,
    Devotion,
    Look(LookPart),
    Has,
    Tally(Tally),
    Artists,
    EdhrecRank,
    New,
    Cheapest,
    Binder,
    /// Scryfall answers it from data that is not in our files.
    Unavailable,
    Prefer,
    Unique,
    Order,
    Direction,
    Include,
}

impl Key {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "name" | "n" => Self::Name,
            "t" | "type" => Self::Type,
            "o" | "oracle" => Self::Oracle,
            "fo" | "fulloracle" => Self::FullOracle,
            "ft" | "flavor" => Self::Flavor,
            "a" | "artist" => Self::Artist,
            "c" | "color" | "colors" | "colour" => Self::Colors(ColorField::Colors),
            "id" | "identity" | "ci" | "commander" => Self::Colors(ColorField::Identity),
            "produces" => Self::Colors(ColorField::Produces),
            "m" | "mana" => Self::Cost,
            "r" | "rarity" => Self::Rarity,
            "cn" | "number" => Self::Number,
            "eur" => Self::Price(Currency::Eur),
            "usd" => Self::Price(Currency::Usd),
            "tix" => Self::Price(Currency::Tix),
            "year" | "date" => Self::Date,
            "kw" | "keyword" => Self::Keyword,
            "f" | "format" | "legal" => Self::Format(Status::Playable),
            "banned" => Self::Format(Status::Banned),
            "restricted" => Self::Format(Status::Restricted),
            "layout" => Self::Layout,
            "is" => Self::Is,
            "not" => Self::Not,
            "in" => Self::In,
            "e" | "s" | "set" | "edition" => Self::Set,
            "st" => Self::SetKind,
            "game" => Self::Game,
            "lang" | "language" => Self::Lang,
            "otag" | "oracletag" | "function" => Self::Tag,
            "devotion" => Self::Devotion,
            "border" => Self::Look(LookPart::Border),
            "frame" => Self::Look(LookPart::Frame),
            "stamp" => Self::Look(LookPart::Stamp),
            "wm" | "watermark" => Self::Look(LookPart::Watermark),
            "has" => Self::Has,
            "artists" => Self::Artists,
            "edhrec" | "edhrecrank" => Self::EdhrecRank,
            "new" => Self::New,
            "cheapest" => Self::Cheapest,
            "binder" => Self::Binder,
            "b" | "block" | "cube" | "art" | "atag" | "arttag" => Self::Unavailable,
            "prefer" => Self::Prefer,
            "unique" => Self::Unique,
            "order" | "sort" => Self::Order,
            "direction" | "dir" => Self::Direction,
            "include" => Self::Include,
            _ => choose(name, values::STATS)
                .map(Self::Stat)
                .or_else(|_| choose(name, values::TALLIES).map(Self::Tally))
                .ok()?,
        })
    }

    pub fn read(self, op: Option<Op>, value: &Value, context: &Context) -> Result<Meaning, ValueError> {
        let word = plain(&value.text);
        let compared = op.unwrap_or(Op::Equal);
        let takes_pattern = matches!(self, Self::Name | Self::Type | Self::Oracle | Self::FullOracle | Self::Flavor);
        let term = match self {
            Self::Unavailable => return Err(ValueError::Unavailable),
            _ if value.form == Form::Pattern && !takes_pattern => return Err(ValueError::BadValue),
            Self::Colors(field) => Term::Colors(field, values::colors(field, op, &word)?),
            Self::Cost => Term::Cost(op.unwrap_or(Op::AtLeast), cost(&word)?),
            Self::Stat(stat) => values::stat(stat, compared, &word)?,
            Self::Devotion => {
                let (colors, count) = cost(&word)?.as_devotion().ok_or(ValueError::BadValue)?;
                Term::Devotion(colors, op.unwrap_or(Op::AtLeast), count)
            }
            Self::Tally(tally) => Term::Tally(tally, compared, values::number(&word)?),
            Self::Artists => Term::Artists(compared, values::number(&word)?),
            Self::EdhrecRank => Term::EdhrecRank(compared, values::number(&word)?),
            Self::Rarity => Term::Rarity(compared, values::rarity(&word)?),
            Self::Number if op.is_some() && word.bytes().all(|byte| byte.is_ascii_digit()) => {
                Term::Number(compared, word.parse().map_err(|_| ValueError::BadValue)?)
            }
            Self::Price(currency) => Term::Price(currency, compared, values::number(&word)?),
            Self::Date => values::days(&word, context).map(|(first, last)| Term::Released(compared, first, last))?,
            // As on Scryfall.
            _ if compared != Op::Equal && (takes_pattern || self == Self::Artist) => Term::Nothing,
            _ if compared != Op::Equal => return Err(ValueError::BadOperator),
            Self::Name => match (needle(value)?, reduced(&word)) {
                (Needle::Pattern(pattern), _) => Term::NamePattern(pattern),
                (_, word) if value.form == Form::Bare && !word.is_empty() => Term::NameWord(word),
                _ => Term::NameLiteral(literal(&value.text)),
            },
            Self::Type => Term::Type(needle(value)?),
            Self::Oracle | Self::FullOracle => {
                Term::Oracle { needle: needle(value)?, with_reminders: self == Self::FullOracle }
            }
            Self::Flavor => Term::Flavor(needle(value)?),
            Self::Artist => Term::Artist(word),
            Self::Number => Term::NumberText(word),
            Self::Keyword => Term::Keyword((context.english_keyword)(&word).unwrap_or(word)),
            Self::Tag => Term::Tag(reduced(&word)),
            Self::Look(part) => values::look(part, &word),
            Self::Has => values::has(&word)?,
            Self::New => Term::New(choose(&word, values::NOVELTIES)?),
            Self::Cheapest => Term::Cheapest(choose(&word, values::CURRENCIES)?),
            Self::Format(status) => return Ok(Meaning::Condition(format(values::format(&word, context)?, status))),
            Self::Layout => Term::Layout(word),
            Self::Binder => Term::Binder(fold(&value.text)),
            Self::Is => return is_words::read(&word, context).map(Meaning::Condition),
            Self::Not => return is_words::read(&word, context).map(Node::negated).map(Meaning::Condition),
            Self::In => Term::In(values::printed_in(word)),
            Self::Set => Term::Set(word),
            Self::SetKind => Term::SetKind(reduced(&word)),
            Self::Game => Term::Mark(choose(&word, values::GAMES)?),
            Self::Lang => Term::Lang(values::language(&word)?),
            Self::Prefer | Self::Unique | Self::Order | Self::Direction | Self::Include => {
                return self.display(&word).map(Meaning::Display);
            }
        };
        Ok(Meaning::Condition(Node::Term(term)))
    }

    fn display(self, word: &str) -> Result<Display, ValueError> {
        let mut display = Display::default();
        match self {
            Self::Unique => display.unique = Some(choose(word, values::UNIQUES)?),
            Self::Prefer => display.preference = Some(choose(word, values::PREFERENCES)?),
            Self::Order => display.order = Some(choose(word, values::ORDERS)?),
            Self::Direction => {
                display.is_descending = Some(choose(word, &[("asc ascending", false), ("desc descending", true)])?)
            }
            _ => display.includes_extras = choose(word, &[("extras", true)])?,
        }
        Ok(display)
    }
}

/// Old School alone takes some printings of a card and not others.
fn format(code: String, status: Status) -> Node {
    let is_by_printing = code == OLD_SCHOOL && status != Status::Banned;
    let card = Node::Term(Term::Format(code, status));
    if is_by_printing { Node::All(vec![card, Node::Term(Term::Mark(Mark::NotOldSchool)).negated()]) } else { card }
}

fn needle(value: &Value) -> Result<Needle, ValueError> {
    match value.form {
        Form::Pattern => Pattern::new(&value.text).map(Needle::Pattern).map_err(ValueError::Pattern),
        Form::Bare | Form::Quoted => Ok(Needle::Piece(plain(&value.text))),
    }
}

fn cost(word: &str) -> Result<Cost, ValueError> {
    let is_open = word.rfind('{') > word.rfind('}');
    Cost::parse(word).ok_or(if is_open { ValueError::Unfinished } else { ValueError::BadValue })
}
