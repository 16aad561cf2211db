//! Runs a query's conditions on the indexes. Each step narrows a set, so that the steps which
//! must read text only read what the others have left.

use super::Holdings;
use super::{
    french,
    sorting::{self, numeric_part},
};
use crate::base::{Day, Lang};
use crate::cards::rules::{
    bitset::{full, retain},
    catalogue::{CardAt, Catalogue},
    fold::{literal, plain, reduced},
    index::ValueIndex,
    query::{Needle, Node, Op, Order, Query, Stat, Term},
};
use fixedbitset::FixedBitSet;

pub enum Matches {
    /// The query says nothing of printings, so each card's first one will do.
    Cards(FixedBitSet),
    Printings(FixedBitSet),
}

pub struct Matcher<'a> {
    pub catalogue: &'a Catalogue,
    /// Once this says so, the matches are meaningless.
    pub must_stop: &'a dyn Fn() -> bool,
    /// Names also match as they are printed, in any language.
    pub reads_printed_names: bool,
    pub holdings: Option<&'a Holdings>,
}

#[derive(Clone, Copy)]
enum Level {
    Cards,
    Printings,
}

/// Whether a comparison holds below, within and above a range: looked up, for loops too tight to branch.
struct Outcomes([bool; 3]);

impl Outcomes {
    fn of(op: Op) -> Self {
        Self([0, 1, 2].map(|value| op.holds(value, 1)))
    }

    fn between<T: PartialOrd>(&self, value: T, first: T, last: T) -> bool {
        self.0[usize::from(value >= first) + usize::from(value > last)]
    }
}

/// Roughly how much a condition has to read, beyond an index.
fn cost_of(node: &Node) -> u8 {
    match node {
        Node::Term(Term::NamePattern(_) | Term::Flavor(_)) => 2,
        Node::Term(Term::Type(needle) | Term::Oracle { needle, .. }) => {
            1 + u8::from(matches!(needle, Needle::Pattern(_)))
        }
        Node::Term(term) => matches!(
            term,
            Term::NameWord(_) | Term::NameLiteral(_) | Term::Price(..) | Term::Released(..) | Term::EdhrecRank(..)
        )
        .into(),
        Node::Not(node) => cost_of(node),
        Node::All(nodes) | Node::Any(nodes) => nodes.iter().map(cost_of).max().unwrap_or(0),
    }
}

/// The cards with a value on each side for which `op` holds. Both sides are in ascending order.
fn compared(left: &ValueIndex<i32>, op: Op, right: &ValueIndex<i32>) -> FixedBitSet {
    match op {
        Op::Less => return compared(right, Op::Greater, left),
        Op::AtMost => return compared(right, Op::AtLeast, left),
        Op::NotEqual => return &compared(left, Op::Greater, right) | &compared(right, Op::Greater, left),
        Op::Equal | Op::Greater | Op::AtLeast => {}
    }
    let mut passing = left.items_with(0..0);
    let mut partners = left.items_with(0..0);
    let mut others = right.keys().enumerate().peekable();
    for (place, one) in left.keys().enumerate() {
        if op == Op::Equal {
            partners.clear();
        }
        while let Some((other_place, other)) = others.next_if(|&(_, other)| other < one || op.holds(one, other)) {
            if op.holds(one, other) {
                partners.union_with(&right.items_with(other_place..=other_place));
            }
        }
        let mut both = left.items_with(place..=place);
        both.intersect_with(&partners);
        passing.union_with(&both);
    }
    passing
}

impl Matcher<'_> {
    pub fn run(&self, query: &Query, needs_printings: bool) -> Matches {
        let (of_printings, of_cards): (Vec<&Node>, Vec<&Node>) =
            query.conditions.iter().partition(|node| self.is_about_printings(node));
        let shows_extras = query.shows_extras();
        let narrows_cards = !of_cards.is_empty();
        let mut cards =
            if shows_extras { full(self.catalogue.cards().len()) } else { self.catalogue.regular_cards.clone() };
        self.keep_all(of_cards, Level::Cards, &mut cards);
        if of_printings.is_empty() && !needs_printings {
            return Matches::Cards(cards);
        }
        let mut printings = self.catalogue.visible(shows_extras, query.shows_translations());
        let (looked_up, read): (Vec<&Node>, Vec<&Node>) = of_printings.into_iter().partition(|node| cost_of(node) == 0);
        self.keep_all(looked_up, Level::Printings, &mut printings);
        if narrows_cards {
            self.catalogue.printing_ranges.keep_of_cards(&cards, &mut printings);
        }
        self.keep_all(read, Level::Printings, &mut printings);
        Matches::Printings(printings)
    }

    fn is_printed_name(&self, term: &Term) -> bool {
        self.reads_printed_names && matches!(term, Term::NameWord(_) | Term::NameLiteral(_) | Term::NameExact(_))
    }

    fn is_about_printings(&self, node: &Node) -> bool {
        node.has_term(&|term, _| term.is_about_printing() || self.is_printed_name(term))
    }

    fn keep_all(&self, mut nodes: Vec<&Node>, level: Level, set: &mut FixedBitSet) {
        nodes.sort_by_key(|node| cost_of(node));
        nodes.into_iter().for_each(|node| self.keep(node, level, set));
    }

    fn keep(&self, node: &Node, level: Level, set: &mut FixedBitSet) {
        if (self.must_stop)() {
            return;
        }
        let kept_of = |node, candidates: &FixedBitSet| {
            let mut kept = candidates.clone();
            self.keep(node, level, &mut kept);
            kept
        };
        match (node, level) {
            (Node::Not(node), _) => set.difference_with(&kept_of(node, set)),
            (Node::All(nodes), _) => self.keep_all(nodes.iter().collect(), level, set),
            (Node::Any(nodes), _) => {
                let mut failing = set.clone();
                nodes.iter().for_each(|node| failing.difference_with(&kept_of(node, &failing)));
                set.difference_with(&failing);
            }
            (Node::Term(term), Level::Cards) => self.keep_cards(term, set),
            (Node::Term(term), Level::Printings) => self.keep_printings(term, set),
        }
    }

    fn keep_cards(&self, term: &Term, cards: &mut FixedBitSet) {
        let Catalogue { names, card_index: index, english, french, .. } = self.catalogue;
        let passing = match term {
            Term::NameWord(word) => return names.keep_containing(word, cards),
            Term::NameLiteral(piece) => return names.keep_literal(piece, cards),
            Term::NamePattern(pattern) => return names.keep_matching(pattern, cards, self.must_stop),
            Term::NameExact(name) => {
                let mut named = FixedBitSet::with_capacity(cards.len());
                named.extend(names.exactly(name));
                named
            }
            Term::Type(Needle::Piece(piece)) => french::types(piece, &english.types, &french.types),
            Term::Type(Needle::Pattern(pattern)) => return english.types.keep_matching(pattern, cards, self.must_stop),
            Term::Oracle { needle, with_reminders } => {
                let rules = if *with_reminders { &self.catalogue.rules_with_reminders } else { &english.rules };
                return match needle {
                    Needle::Piece(piece) => french::keep_rules(self.catalogue, piece, rules, cards),
                    Needle::Pattern(pattern) => rules.keep_matching(pattern, cards, self.must_stop),
                };
            }
            Term::Colors(field, test) => index.colors(*field).select(|&colors| test.passes(colors)),
            Term::Cost(op, wanted) => index.costs.select(|cost| match cost {
                Some(cost) if *op == Op::AtLeast => cost.includes(wanted),
                Some(cost) => op.holds_for_sets(cost.includes(wanted), wanted.includes(cost)),
                None => op.accepts(None),
            }),
            Term::Devotion(colors, op, count) => {
                index.permanent_costs.select(|cost| op.holds(cost.devotion(*colors), *count))
            }
            Term::Tag(name) => self.catalogue.tags.cards_of(name, &self.catalogue.records),
            Term::Tally(tally, op, amount) => {
                self.catalogue.reprints.tally(*tally).select(|&count| op.holds(count.into(), *amount))
            }
            Term::EdhrecRank(op, wanted) => {
                let rank_of = |card: CardAt| self.catalogue.cards()[card].edhrec_rank;
                return retain(cards, |card| rank_of(card).is_some_and(|rank| op.holds(rank.into(), *wanted)));
            }
            Term::Stat(stat, op, amount) => {
                index.stat(*stat).select(|&hundredths| op.holds(f64::from(hundredths) / 100.0, *amount))
            }
            Term::Stats(left, op, right) => compared(index.stat(*left), *op, index.stat(*right)),
            Term::EvenManaValue(is_even) => {
                let remainder = if *is_even { 0 } else { 100 };
                index.stat(Stat::ManaValue).select(|hundredths| hundredths % 200 == remainder)
            }
            Term::Keyword(wanted) => index.keywords.select(|keyword| keyword == wanted),
            Term::Format(format, status) => {
                let wanted = (*status, self.catalogue.records.format_bit(format).unwrap_or(0));
                index.formats.select(|known| *known == wanted)
            }
            Term::Layout(wanted) => index.layouts.select(|layout| layout == wanted),
            Term::Trait(wanted) => index.traits.select(|kind| kind == wanted),
            Term::Holding(holding) => {
                let mut listed = FixedBitSet::with_capacity(cards.len());
                listed.extend(self.holdings.iter().flat_map(|holdings| holdings.of(*holding)).copied());
                listed
            }
            Term::Binder(typed) => {
                let mut listed = FixedBitSet::with_capacity(cards.len());
                listed.extend(self.holdings.iter().flat_map(|holdings| holdings.in_binder(typed)).copied());
                listed
            }
            Term::In(terms) => {
                let mut printings = full(self.catalogue.printings().len());
                self.keep(
                    &Node::Any(terms.iter().cloned().map(Node::Term).collect()),
                    Level::Printings,
                    &mut printings,
                );
                self.catalogue.printing_ranges.cards_of(&printings)
            }
            _ => return cards.clear(),
        };
        cards.intersect_with(&passing);
    }

    fn keep_printings(&self, term: &Term, printings: &mut FixedBitSet) {
        let catalogue = self.catalogue;
        let index = &self.catalogue.printing_index;
        let passing = match term {
            Term::Rarity(op, wanted) => index.rarities.select(|rarity| op.holds(rarity, wanted)),
            Term::Set(code) => index.sets.equal_to(code),
            Term::SetKind(kind) => {
                let sets = catalogue.records.sets.iter().filter(|set| reduced(&set.kind) == *kind);
                index.sets.values.items_with(sets.flat_map(|set| index.sets.spellings.strings.equal_to(&set.code)))
            }
            Term::NumberText(wanted) => {
                index.numbers.select(|&number| catalogue.phrase(number).eq_ignore_ascii_case(wanted))
            }
            Term::Number(op, wanted) => index.numbers.select(|&number| {
                numeric_part(catalogue.phrase(number)).is_some_and(|number| op.holds(number, *wanted))
            }),
            Term::Price(currency, op, amount) => {
                // Rounded, as 0.29 × 100 is a hair under 29.
                let wanted = (amount * 1e6).round() / 1e4;
                let passing = Outcomes::of(*op);
                let passes = |cents: u32| (cents > 0) & passing.between(f64::from(cents), wanted, wanted);
                return self.keep_by_key(Order::Price(*currency), passes, printings);
            }
            Term::Released(op, Day(first), Day(last)) => {
                let passing = Outcomes::of(*op);
                return self.keep_by_key(Order::Released, |day| passing.between(day, *first, *last), printings);
            }
            Term::Artist(piece) => index.artists.containing(piece),
            Term::Artists(op, wanted) => index
                .artists
                .select(|credit| op.holds(credit.split(" & ").filter(|name| !name.is_empty()).count() as f64, *wanted)),
            Term::Look(part, Some(value)) => index.looks.equal_to(&part.word(value)),
            Term::Look(part, None) => index.looks.starting_with(part.prefix()),
            Term::New(novelty) => return printings.intersect_with(catalogue.reprints.bringing(*novelty)),
            Term::Cheapest(currency) => return printings.intersect_with(catalogue.reprints.cheapest_in(*currency)),
            Term::Lang(None) => return,
            Term::Lang(Some(code)) => index.languages.select(|&lang| catalogue.phrase(lang) == code),
            Term::Mark(mark) => return printings.intersect_with(&index.marks[*mark as usize]),
            Term::Flavor(Needle::Piece(piece)) => return self.keep_flavors(printings, |flavor| flavor.contains(piece)),
            Term::Flavor(Needle::Pattern(pattern)) => {
                let mut matcher = pattern.matcher(self.must_stop);
                return self.keep_flavors(printings, |flavor| matcher(flavor.as_bytes()));
            }
            about_card => {
                let mut cards = full(catalogue.cards().len());
                self.keep_cards(about_card, &mut cards);
                if !self.is_printed_name(term) {
                    return catalogue.printing_ranges.keep_of_cards(&cards, printings);
                }
                return retain(printings, |printing| {
                    cards[catalogue.card_of(printing)] || self.is_printed_as(term, printing)
                });
            }
        };
        printings.intersect_with(&passing);
    }

    /// Prices and dates have too many values to index, and are side by side for sorting anyway.
    fn keep_by_key(&self, order: Order, passes: impl Fn(u32) -> bool, printings: &mut FixedBitSet) {
        let keys = &sorting::keys(self.catalogue, order, Lang::En).of_printings;
        retain(printings, |printing| passes(keys[printing]));
    }

    fn keep_flavors(&self, printings: &mut FixedBitSet, mut passes: impl FnMut(&str) -> bool) {
        retain(printings, |printing| {
            let flavor = self.catalogue.phrase(self.catalogue.printings()[printing].flavor);
            !flavor.is_empty() && !(self.must_stop)() && passes(&plain(flavor))
        });
    }

    fn is_printed_as(&self, term: &Term, printing: usize) -> bool {
        let name = self.catalogue.phrase(self.catalogue.printings()[printing].printed_name);
        match term {
            _ if name.is_empty() || (self.must_stop)() => false,
            Term::NameWord(word) => reduced(name).contains(word),
            Term::NameLiteral(piece) => literal(name).contains(piece),
            Term::NameExact(whole) => name.split(" // ").chain([name]).any(|name| reduced(name) == *whole),
            _ => false,
        }
    }
}
