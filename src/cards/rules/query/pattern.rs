//! Scryfall's regular expressions, run by an engine whose time is linear in the text.

use super::Fault;
use crate::cards::rules::fold::plain;
use fixedbitset::FixedBitSet;
use regex_automata::{
    Input, MatchKind,
    hybrid::dfa::DFA,
    nfa::thompson::{self, WhichCaptures},
    util::prefilter::Prefilter,
};
use regex_syntax::{
    ParserBuilder,
    ast::ErrorKind,
    hir::{Hir, HirKind},
};

/// A few thousand states. Matching costs that many steps a byte at worst.
const COMPILED_BYTES_MAX: usize = 100_000;

/// Reading the clock costs as much as matching a short text.
const BYTES_BETWEEN_CLOCKS: usize = 1000;

/// Spelled out, as the engine has no backreferences.
const REPEATED_SYMBOL: &str = concat!(
    r"(?:\{(?:w\}\{w|u\}\{u|b\}\{b|r\}\{r|g\}\{g|c\}\{c|s\}\{s|x\}\{x",
    r"|w/u\}\{w/u|u/b\}\{u/b|b/r\}\{b/r|r/g\}\{r/g|g/w\}\{g/w",
    r"|w/b\}\{w/b|u/r\}\{u/r|b/g\}\{b/g|r/w\}\{r/w|g/u\}\{g/u",
    r"|w/p\}\{w/p|u/p\}\{u/p|b/p\}\{b/p|r/p\}\{r/p|g/p\}\{g/p",
    r"|2/w\}\{2/w|2/u\}\{2/u|2/b\}\{2/b|2/r\}\{2/r|2/g\}\{2/g)\})",
);

/// Scryfall's own escapes, longest first, then the usual ones in ASCII, which compile far quicker.
const ESCAPES: [(&str, &str); 16] = [
    ("smh", r"(?:\{[2wubrgc]/[wubrg](?:/p)?\})"),
    ("smp", r"(?:\{[wubrgc](?:/[wubrg])?/p\})"),
    ("smr", REPEATED_SYMBOL),
    ("smm", r"(?:-[0-9x]+/-[0-9x]+)"),
    ("spp", r"(?:\+[0-9x]+/\+[0-9x]+)"),
    ("spt", r"(?:[0-9x*]+/[0-9x*]+)"),
    ("sm", r"(?:\{[0-9wubrgcsxyz][0-9wubrgcp/]*\})"),
    ("sc", r"(?:\{(?:[2wubrgc]/)?[wubrg](?:/p)?\})"),
    ("ss", r"(?:\{[^}]+\})"),
    ("s", "[[:space:]]"),
    ("w", "[[:word:]]"),
    ("W", "[[:^word:]]"),
    ("d", "[[:digit:]]"),
    ("b", r"(?-u:\b)"),
    ("B", r"(?-u:\B)"),
    ("/", "/"),
];

/// It matches text that has been through `fold::plain`.
#[derive(Clone, Debug)]
pub struct Pattern {
    /// In the syntax of the regex crate.
    pub source: String,
    /// Every match holds one piece of each of these lists.
    pub pieces: Vec<Vec<String>>,
    automaton: Box<DFA>,
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl Pattern {
    pub fn new(typed: &str) -> Result<Self, Fault> {
        // Case is ignored already. Other flags are refused: folding the case of large classes takes seconds.
        let typed = &typed.replace("(?i)", "");
        if typed.split("(?").skip(1).any(|group| group.starts_with(|c: char| c.is_alphabetic() || c == '-')) {
            return Err(Fault::Flags);
        }
        let source = translate(typed);
        let parsed = ParserBuilder::new()
            .multi_line(true)
            .unicode(!can_match_bytes(&source))
            .utf8(false)
            .nest_limit(64)
            .build()
            .parse(&source);
        let tree = parsed.map_err(|error| match &error {
            regex_syntax::Error::Parse(error) => match error.kind() {
                ErrorKind::UnsupportedLookAround => Fault::Lookaround,
                ErrorKind::UnsupportedBackreference => Fault::Backreference,
                ErrorKind::NestLimitExceeded(_) => Fault::PatternTooBig,
                _ => Fault::BrokenPattern,
            },
            _ => Fault::BrokenPattern,
        })?;
        // Only yes or no is asked, so a lazy automaton is enough. The usual `Regex` takes far longer to build.
        let config = thompson::Config::new()
            .utf8(false)
            .nfa_size_limit(Some(COMPILED_BYTES_MAX))
            .which_captures(WhichCaptures::None);
        let states =
            thompson::Compiler::new().configure(config).build_from_hir(&tree).map_err(|_| Fault::PatternTooBig)?;
        let config = DFA::config()
            .prefilter(beginning(&tree).and_then(|start| Prefilter::new(MatchKind::LeftmostFirst, &[start])));
        let automaton =
            Box::new(DFA::builder().configure(config).build_from_nfa(states).map_err(|_| Fault::BrokenPattern)?);
        let mut pieces = Vec::new();
        required_pieces(&tree, &mut pieces);
        Ok(Self { source, pieces, automaton })
    }

    /// Keeps the members of `set` that may match, given a way to keep those that may hold a piece.
    pub fn narrow(&self, set: &mut FixedBitSet, keep_likely: impl Fn(&str, &mut FixedBitSet)) {
        for choices in &self.pieces {
            let mut kept = FixedBitSet::with_capacity(set.len());
            for piece in choices {
                let mut likely = set.clone();
                keep_likely(piece, &mut likely);
                kept.union_with(&likely);
            }
            *set = kept;
        }
    }

    /// Tells whether a text matches. It gets quicker as it learns, so use one for many texts.
    /// Once `must_stop`, nothing matches.
    pub fn matcher(&self, must_stop: &dyn Fn() -> bool) -> impl FnMut(&[u8]) -> bool {
        let mut learned = self.automaton.create_cache();
        let mut unwatched = 0;
        let mut is_stopped = false;
        move |text| {
            unwatched += text.len();
            if unwatched >= BYTES_BETWEEN_CLOCKS {
                (unwatched, is_stopped) = (0, must_stop());
            }
            let input = Input::new(text).earliest(true);
            !is_stopped && matches!(self.automaton.try_search_fwd(&mut learned, &input), Ok(Some(_)))
        }
    }
}

fn translate(mut typed: &str) -> String {
    let mut source = String::new();
    while let Some(first) = typed.chars().next() {
        typed = &typed[first.len_utf8()..];
        match first {
            '\\' => {
                let known = ESCAPES.iter().find(|(name, _)| typed.starts_with(name));
                let length = known.map_or(typed.chars().next().map_or(0, char::len_utf8), |(name, _)| name.len());
                source.extend(known.map_or(["\\", &typed[..length]], |(_, meaning)| [meaning, ""]));
                typed = &typed[length..];
            }
            '{' if !is_repetition(&source, typed) => source.push_str(r"\{"),
            _ => source.push_str(&plain(first.encode_utf8(&mut [0; 4]))),
        }
    }
    source
}

/// Whether matching bytes gives the same answers as matching characters, which is slower to compile.
fn can_match_bytes(source: &str) -> bool {
    let rest = source.replace(r"\\", "").replace(r"\.", "").replace(".*", "");
    source.is_ascii()
        && ![".", "[^", ":^", r"\S", r"\D", r"\p", r"\P", r"\x", r"\u", r"\U"].iter().any(|wide| rest.contains(wide))
}

/// Tells `a{2}` from the symbols `{T}` and, where there is nothing to repeat, `{2}`.
fn is_repetition(before: &str, after: &str) -> bool {
    let is_count = |count: &str| {
        count.starts_with(|c: char| c.is_ascii_digit()) && count.chars().all(|c| c.is_ascii_digit() || c == ',')
    };
    !before.is_empty()
        && !before.ends_with(['^', '(', '|', ' '])
        && after.split_once('}').is_some_and(|(count, _)| is_count(count))
}

/// What every match starts with, so that the automaton can skip to it.
fn beginning(tree: &Hir) -> Option<&[u8]> {
    match tree.kind() {
        HirKind::Literal(literal) => Some(&literal.0),
        HirKind::Concat(parts) => {
            parts.iter().find(|part| !matches!(part.kind(), HirKind::Look(_))).and_then(beginning)
        }
        _ => None,
    }
}

fn as_piece(tree: &Hir) -> Option<String> {
    match tree.kind() {
        HirKind::Literal(literal) => String::from_utf8(literal.0.to_vec()).ok(),
        _ => None,
    }
}

fn required_pieces(tree: &Hir, pieces: &mut Vec<Vec<String>>) {
    match tree.kind() {
        HirKind::Literal(_) => pieces.extend(as_piece(tree).map(|piece| vec![piece])),
        HirKind::Alternation(choices) => pieces.extend(choices.iter().map(as_piece).collect::<Option<Vec<_>>>()),
        HirKind::Concat(parts) => parts.iter().for_each(|part| required_pieces(part, pieces)),
        HirKind::Capture(group) => required_pieces(&group.sub, pieces),
        HirKind::Repetition(repeated) if repeated.min > 0 => required_pieces(&repeated.sub, pieces),
        _ => {}
    }
}
