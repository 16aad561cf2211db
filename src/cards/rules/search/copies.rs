//! Searches among the cards that someone holds.

use super::{
    Holdings, SearchInput,
    matching::{Matcher, Matches},
};
use crate::cards::rules::{
    catalogue::{Catalogue, PrintingAt},
    query::{Fault, Holding, Node, Query, QueryError, Term},
    records::Mark,
};
use fixedbitset::FixedBitSet;
use foldhash::HashMap;

/// The facts of a member's copy that override its printing's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CopyFacts {
    pub language: &'static str,
    pub finish: Mark,
    /// For a printing that the catalogue lacks, of which nothing else is known.
    pub unlisted_set: Option<String>,
    /// Folded. Without one, `binder:` asks about the card.
    pub binder: Option<String>,
    pub may_be_spare: bool,
}

/// For each kind of copy, the printings in which it passes a query.
pub struct Passing {
    printings: Vec<FixedBitSet>,
    /// The query that each of those answers.
    queries: Vec<Query>,
    /// Each kind's place in both: most are answered alike.
    places: Vec<usize>,
}

impl Passing {
    /// A translation is answered for by its original.
    pub fn has(&self, catalogue: &Catalogue, kind: usize, printing: PrintingAt) -> bool {
        self.printings[self.places[kind]][catalogue.original_of(printing)]
    }

    /// For a copy of no known card, if its own facts are enough to tell.
    pub fn has_whatever_its_card(&self, kind: usize) -> Option<bool> {
        verdict(&Node::All(self.queries[self.places[kind]].conditions.clone()))
    }
}

/// Nothing if it hangs on a term.
fn verdict(node: &Node) -> Option<bool> {
    let (nodes, decisive) = match node {
        Node::Term(_) => return None,
        Node::Not(node) => return verdict(node).map(|holds| !holds),
        Node::All(nodes) => (nodes, false),
        Node::Any(nodes) => (nodes, true),
    };
    let verdicts: Vec<Option<bool>> = nodes.iter().map(verdict).collect();
    if verdicts.contains(&Some(decisive)) { Some(decisive) } else { (!verdicts.contains(&None)).then_some(!decisive) }
}

impl CopyFacts {
    /// An English copy that is not foil, of which nothing more is known.
    pub const PLAIN: Self =
        Self { language: "en", finish: Mark::Nonfoil, unlisted_set: None, binder: None, may_be_spare: true };

    fn answer(&self, term: &Term, holdings: Option<&Holdings>) -> Option<bool> {
        match term {
            Term::Binder(typed) => Some(holdings?.names_binder(typed, self.binder.as_ref()?)),
            Term::Holding(Holding::Spare) if !self.may_be_spare => Some(false),
            Term::Lang(code) => Some(code.as_ref().is_none_or(|code| code == self.language)),
            Term::Mark(finish @ (Mark::Nonfoil | Mark::Foil | Mark::Etched)) => Some(*finish == self.finish),
            Term::Set(code) => self.unlisted_set.as_ref().map(|set| set == code),
            _ => (self.unlisted_set.is_some() && term.is_about_printing()).then_some(false),
        }
    }

    /// Replaces the terms that the copy answers by constants.
    fn substitute(&self, node: &Node, holdings: Option<&Holdings>) -> Node {
        let all = |nodes: &[Node]| nodes.iter().map(|node| self.substitute(node, holdings)).collect();
        match node {
            Node::Term(term) => match self.answer(term, holdings) {
                Some(true) => Node::All(Vec::new()),
                Some(false) => Node::Any(Vec::new()),
                None => node.clone(),
            },
            Node::Not(node) => Node::Not(Box::new(self.substitute(node, holdings))),
            Node::All(nodes) => Node::All(all(nodes)),
            Node::Any(nodes) => Node::Any(all(nodes)),
        }
    }
}

impl Catalogue {
    /// Extras included.
    pub fn passing(
        &self,
        input: &SearchInput,
        kinds: &[CopyFacts],
        must_stop: &dyn Fn() -> bool,
    ) -> Result<(Passing, Query), QueryError> {
        let mut query = self.read(input, must_stop)?;
        query.display.includes_extras = true;
        let matcher = Matcher { catalogue: self, must_stop, reads_printed_names: false, holdings: input.holdings };
        let mut known = HashMap::<&CopyFacts, usize>::default();
        let mut passing = Passing { printings: Vec::new(), queries: Vec::new(), places: Vec::new() };
        for kind in kinds.iter().take_while(|_| !must_stop()) {
            let place = *known.entry(kind).or_insert_with(|| {
                let conditions = query.conditions.iter().map(|node| kind.substitute(node, input.holdings)).collect();
                let substituted = Query { conditions, ..query.clone() };
                passing.queries.iter().position(|other| *other == substituted).unwrap_or_else(|| {
                    let (Matches::Printings(printings) | Matches::Cards(printings)) = matcher.run(&substituted, true);
                    passing.printings.push(printings);
                    passing.queries.push(substituted);
                    passing.queries.len() - 1
                })
            });
            passing.places.push(place);
        }
        if must_stop() { Err(Fault::TooSlow.into()) } else { Ok((passing, query)) }
    }
}
