//! Scryfall's search syntax, read into a tree of terms.

mod cost;
mod is_words;
mod keys;
mod lands;
mod lexer;
mod parser;
mod pattern;
mod term;
mod top_level;
mod values;

#[cfg(test)]
mod tests;

pub use cost::Cost;
pub use parser::parse;
pub use pattern::Pattern;
pub use term::{ColorField, ColorTest, Currency, Holding, Needle, Novelty, Op, Stat, Status, Tally, Term, Trait};
pub use top_level::top_level_terms;

use crate::base::Day;

pub const LENGTH_MAX: usize = 1000;
pub const DEPTH_MAX: usize = 32;

/// `t:elf` is no piece of "Sunhome, Fortress of the Legion", but "Circle of Protection: Red" is a name.
pub fn is_syntax(typed: &str) -> bool {
    typed.split_whitespace().any(|word| word.trim_end_matches(':').contains([':', '<', '>', '=']))
}

/// A query that finds a card by its name, which is quoted if any of it could be read as syntax.
pub fn name_query(name: &str) -> String {
    let is_plain = |word: &str| {
        word.starts_with(char::is_alphanumeric)
            && !word.contains([':', '(', ')', '='])
            && !word.eq_ignore_ascii_case("or")
    };
    if name.split(' ').all(is_plain) {
        return name.to_owned();
    }
    format!("!\"{}\"", name.replace(['"', '“', '”', '\\'], ""))
}

/// Where something stands in the query: its first character, and the one after its last.
pub type Span = (u32, u32);

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Term(Term),
    Not(Box<Node>),
    All(Vec<Node>),
    Any(Vec<Node>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// Every one must hold.
    pub conditions: Vec<Node>,
    pub display: Display,
    pub warnings: Vec<Warning>,
}

/// The terms that apply to the whole query.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Display {
    pub unique: Option<Unique>,
    pub order: Option<Order>,
    pub is_descending: Option<bool>,
    pub includes_extras: bool,
    pub preference: Option<Preference>,
}

/// Which printing stands for a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preference {
    Oldest,
    Newest,
    Cheapest(Currency),
    Dearest(Currency),
    Promo,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Unique {
    #[default]
    Cards,
    Prints,
    Art,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Order {
    #[default]
    Name,
    Set,
    Released,
    Rarity,
    Color,
    Stat(Stat),
    Price(Currency),
    Artist,
    Edhrec,
}

/// What reading a query needs to know of the world.
pub struct Context<'a> {
    /// The end of the query may be unfinished, and then raises no error or warning.
    pub is_typing: bool,
    pub today: Day,
    /// Formats beyond those that Scryfall is known to have.
    pub formats: &'a [String],
    pub release_of_set: &'a dyn Fn(&str) -> Option<Day>,
    pub is_in_catalogue: &'a dyn Fn(&Term) -> bool,
    /// The keyword that a French one stands for.
    pub english_keyword: &'a dyn Fn(&str) -> Option<String>,
    /// The starter has none, nor has a catalogue stored before they were kept.
    pub has_looks: bool,
    pub has_tags: bool,
    pub is_out_of_time: &'a dyn Fn() -> bool,
}

/// A term that was dropped or completed, or that matches nothing, as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub term: String,
    pub kind: WarningKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WarningKind {
    UnknownKey,
    BadValue,
    BadOperator,
    NoValue,
    /// As in `mv >= 3`.
    SpacedOperator,
    OpenQuote,
    Negated,
    /// The term is kept, but nothing in the catalogue has its value.
    NotInCatalogue,
    /// Scryfall has it, but not in the files that we read.
    Unavailable,
    /// The catalogue was stored without what it reads.
    NeedsImport,
    NeedsTags,
}

#[derive(Clone, Debug, PartialEq)]
pub struct QueryError {
    pub fault: Fault,
    pub span: Option<Span>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    TooLong,
    TooDeep,
    TooSlow,
    OpenBracket,
    StrayBracket,
    LonelyOr,
    OpenPattern,
    Lookaround,
    Backreference,
    Flags,
    BrokenPattern,
    PatternTooBig,
    /// Every term was dropped.
    NothingLeft(Vec<Warning>),
}

impl From<Fault> for QueryError {
    fn from(fault: Fault) -> Self {
        Self { fault, span: None }
    }
}

impl Node {
    pub fn negated(self) -> Self {
        match self {
            Self::Not(node) => *node,
            node => Self::Not(Box::new(node)),
        }
    }

    /// Whether some term passes `test`, which is also told if the term is negated.
    pub fn has_term(&self, test: &dyn Fn(&Term, bool) -> bool) -> bool {
        match self {
            Self::Term(term) => test(term, false),
            Self::Not(node) => node.has_term(&|term, is_negated| test(term, !is_negated)),
            Self::All(nodes) | Self::Any(nodes) => nodes.iter().any(|node| node.has_term(test)),
        }
    }
}

impl Query {
    /// Narrows this query with another, whose display terms only fill our gaps.
    pub fn and(mut self, other: Self) -> Self {
        self.conditions.extend(other.conditions);
        self.warnings.extend(other.warnings);
        self.display = Display {
            unique: self.display.unique.or(other.display.unique),
            order: self.display.order.or(other.display.order),
            is_descending: self.display.is_descending.or(other.display.is_descending),
            includes_extras: self.display.includes_extras || other.display.includes_extras,
            preference: self.display.preference.or(other.display.preference),
        };
        self
    }

    fn has_term(&self, test: &dyn Fn(&Term, bool) -> bool) -> bool {
        self.conditions.iter().any(|node| node.has_term(test))
    }

    pub fn shows_extras(&self) -> bool {
        self.display.includes_extras || self.has_term(&|term, is_negated| !is_negated && term.names_extras())
    }

    pub fn shows_translations(&self) -> bool {
        self.has_term(&|term, _| matches!(term, Term::Lang(_)))
    }
}
