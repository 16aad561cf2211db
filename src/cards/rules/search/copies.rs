//! Searches among the cards that someone holds.

use super::{
    SearchInput,
    matching::{Matcher, Matches},
};
use crate::cards::rules::{
    catalogue::Catalogue,
    query::{Fault, Node, Query, QueryError, Term},
    records::Mark,
};
use fixedbitset::FixedBitSet;

/// The facts of a member's copy that override its printing's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CopyFacts {
    pub language: &'static str,
    pub finish: Mark,
    /// For a printing that the catalogue lacks, of which nothing else is known.
    pub unlisted_set: Option<String>,
}

impl CopyFacts {
    fn answer(&self, term: &Term) -> Option<bool> {
        match term {
            Term::Lang(code) => Some(code.as_ref().is_none_or(|code| code == self.language)),
            Term::Mark(finish @ (Mark::Nonfoil | Mark::Foil | Mark::Etched)) => Some(*finish == self.finish),
            Term::Set(code) => self.unlisted_set.as_ref().map(|set| set == code),
            _ => (self.unlisted_set.is_some() && term.is_about_printing()).then_some(false),
        }
    }

    /// Replaces the terms that the copy answers by constants.
    fn substitute(&self, node: &Node) -> Node {
        let all = |nodes: &[Node]| nodes.iter().map(|node| self.substitute(node)).collect();
        match node {
            Node::Term(term) => match self.answer(term) {
                Some(true) => Node::All(Vec::new()),
                Some(false) => Node::Any(Vec::new()),
                None => node.clone(),
            },
            Node::Not(node) => Node::Not(Box::new(self.substitute(node))),
            Node::All(nodes) => Node::All(all(nodes)),
            Node::Any(nodes) => Node::Any(all(nodes)),
        }
    }
}

impl Catalogue {
    /// For each kind of copy, the printings in which it passes the query, extras included. A translation is
    /// answered for by its original.
    pub fn passing(
        &self,
        input: &SearchInput,
        kinds: &[CopyFacts],
        must_stop: &dyn Fn() -> bool,
    ) -> Result<(Vec<FixedBitSet>, Query), QueryError> {
        let mut query = self.read(input, must_stop)?;
        query.display.includes_extras = true;
        let matcher = Matcher { catalogue: self, must_stop, reads_printed_names: false, holdings: input.holdings };
        let mut answered = Vec::<Query>::new();
        let mut passing = Vec::<FixedBitSet>::new();
        for kind in kinds {
            let substituted = Query {
                conditions: query.conditions.iter().map(|node| kind.substitute(node)).collect(),
                ..query.clone()
            };
            let known = answered.iter().position(|other| *other == substituted).map(|place| passing[place].clone());
            passing.push(known.unwrap_or_else(|| match matcher.run(&substituted, true) {
                Matches::Printings(printings) | Matches::Cards(printings) => printings,
            }));
            answered.push(substituted);
        }
        if must_stop() { Err(Fault::TooSlow.into()) } else { Ok((passing, query)) }
    }
}
