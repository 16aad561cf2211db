use super::{Cost, Pattern};
use crate::{
    base::Day,
    cards::rules::{
        colors::Colors,
        look::LookPart,
        records::{Mark, Prices, Rarity},
    },
};
use std::cmp::Ordering;

/// One test. Those down to `In` are about the card, and pass if any face does; the rest are about a printing.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Nothing,
    /// A piece of a name, both reduced to letters and digits.
    NameWord(String),
    /// A piece of a name, letter for letter but for case.
    NameLiteral(String),
    /// A whole name or a whole face's, reduced.
    NameExact(String),
    NamePattern(Pattern),
    Type(Needle),
    Oracle {
        needle: Needle,
        with_reminders: bool,
    },
    Colors(ColorField, ColorTest),
    Cost(Op, Cost),
    /// The symbols of these colours in a permanent's cost.
    Devotion(Colors, Op, u32),
    Stat(Stat, Op, f64),
    Stats(Stat, Op, Stat),
    EvenManaValue(bool),
    Keyword(String),
    Format(String, Status),
    Layout(String),
    Trait(Trait),
    Holding(Holding),
    /// The viewer has it in a binder of this folded name.
    Binder(String),
    /// An Oracle tag's name, reduced.
    Tag(String),
    Tally(Tally, Op, f64),
    EdhrecRank(Op, f64),
    /// Some printing of the card passes one of these.
    In(Vec<Term>),

    Rarity(Op, Rarity),
    Set(String),
    SetKind(String),
    NumberText(String),
    Number(Op, u32),
    Price(Currency, Op, f64),
    /// Compared with the days from the first to the last.
    Released(Op, Day, Day),
    Artist(String),
    Flavor(Needle),
    /// A code, or any language.
    Lang(Option<String>),
    Mark(Mark),
    /// A reduced value, or any.
    Look(LookPart, Option<String>),
    /// How many it credits.
    Artists(Op, f64),
    /// The first of its card with such a value.
    New(Novelty),
    /// The cheapest of its card.
    Cheapest(Currency),
}

/// What can be counted among a card's printings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tally {
    Prints,
    Sets,
    PaperPrints,
    PaperSets,
    Illustrations,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Novelty {
    Art,
    Artist,
    Flavor,
    Frame,
    Rarity,
}

/// What the viewer has to do with a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holding {
    Owned,
    Spare,
    Borrowable,
}

/// What to look for in text that has been through `fold::plain`.
#[derive(Clone, Debug, PartialEq)]
pub enum Needle {
    Piece(String),
    Pattern(Pattern),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ColorField {
    Colors,
    Identity,
    Produces,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ColorTest {
    Set(Op, Colors),
    Count(Op, u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stat {
    ManaValue,
    Power,
    Toughness,
    PowerAndToughness,
    Loyalty,
    Defense,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Currency {
    Eur,
    Usd,
    Tix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Legal or restricted.
    Playable,
    Restricted,
    Banned,
}

/// The `is:` values that are worked out from a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trait {
    DoubleFaced,
    Token,
    Permanent,
    Spell,
    Historic,
    Vanilla,
    FrenchVanilla,
    Modal,
    Bear,
    Party,
    Outlaw,
    Commander,
    Companion,
    Hybrid,
    Phyrexian,
    CreatureLand,
    /// It could be a commander, were nothing banned.
    Leader,
    /// On its front.
    Planeswalker,
    Partner,
    ColorIndicator,
}

impl Op {
    /// `None` stands for two sets of which neither includes the other.
    pub fn accepts(self, ordering: Option<Ordering>) -> bool {
        let Some(ordering) = ordering else { return self == Self::NotEqual };
        match self {
            Self::Equal => ordering.is_eq(),
            Self::NotEqual => ordering.is_ne(),
            Self::Less => ordering.is_lt(),
            Self::AtMost => ordering.is_le(),
            Self::Greater => ordering.is_gt(),
            Self::AtLeast => ordering.is_ge(),
        }
    }

    pub fn holds<T: PartialOrd>(self, left: T, right: T) -> bool {
        self.accepts(left.partial_cmp(&right))
    }

    /// Compares two sets, given whether each includes the other.
    pub fn holds_for_sets(self, left_includes: bool, right_includes: bool) -> bool {
        self.accepts((left_includes || right_includes).then(|| left_includes.cmp(&right_includes)))
    }
}

impl ColorTest {
    pub fn passes(self, colors: Colors) -> bool {
        match self {
            Self::Set(op, wanted) => op.holds_for_sets(colors.includes(wanted), wanted.includes(colors)),
            Self::Count(op, count) => op.holds(colors.0.count_ones(), count),
        }
    }
}

impl Currency {
    pub fn cents(self, prices: &Prices) -> Option<u32> {
        match self {
            Self::Eur => prices.euros(),
            Self::Usd => prices.dollars(),
            Self::Tix => Some(prices.tix).filter(|&cents| cents > 0),
        }
    }
}

impl Term {
    pub fn is_about_printing(&self) -> bool {
        use Term::*;
        matches!(
            self,
            Rarity(..)
                | Set(_)
                | SetKind(_)
                | NumberText(_)
                | Number(..)
                | Price(..)
                | Released(..)
                | Artist(_)
                | Flavor(_)
                | Lang(_)
                | Mark(_)
                | Look(..)
                | Artists(..)
                | New(_)
                | Cheapest(_)
        )
    }

    /// Whether it reads what was first stored along with the looks.
    pub(super) fn needs_looks(&self) -> bool {
        matches!(
            self,
            Self::Look(..)
                | Self::New(Novelty::Frame)
                | Self::Mark(Mark::Textless | Mark::Oversized)
                | Self::Trait(Trait::ColorIndicator)
        )
    }

    /// Whether asking for this is asking to see tokens, planes, memorabilia and the like.
    pub(super) fn names_extras(&self) -> bool {
        const EXTRA_TYPES: [&str; 6] = ["token", "emblem", "plane", "phenomenon", "scheme", "vanguard"];
        match self {
            Self::Type(Needle::Piece(words)) => words.split(' ').any(|word| EXTRA_TYPES.contains(&word)),
            Self::Format(_, status) => *status == Status::Banned,
            Self::Trait(kind) => *kind == Trait::Token,
            Self::Mark(mark) => *mark == Mark::Oversized,
            Self::Look(LookPart::Border, Some(border)) => border == "gold",
            Self::Look(LookPart::PromoType, Some(kind)) => kind == "playtest",
            Self::Set(_) | Self::SetKind(_) | Self::Artist(_) | Self::Layout(_) | Self::NamePattern(_) => true,
            _ => false,
        }
    }
}
