//! Tightest first: brackets, `-`, and, `or`.

use super::{
    Context, DEPTH_MAX, Fault, LENGTH_MAX, Node, Query, QueryError, Span, Term, Warning, WarningKind,
    keys::{self, Meaning},
    lexer::{self, Form, Kind, Token, Value},
    values::{ValueError, exact_name},
};
use crate::cards::rules::fold::{literal, reduced};
use std::{iter::Peekable, vec::IntoIter};

type Parsed = Result<Option<Node>, QueryError>;

struct Parser<'a> {
    text: &'a str,
    context: &'a Context<'a>,
    tokens: Peekable<IntoIter<Token>>,
    token_count: usize,
    query: Query,
    first_dropped: Option<Span>,
}

pub fn parse(text: &str, context: &Context) -> Result<Query, QueryError> {
    if text.chars().count() > LENGTH_MAX {
        return Err(Fault::TooLong.into());
    }
    let tokens = lexer::tokens(text);
    let token_count = tokens.len();
    let tokens = tokens.into_iter().peekable();
    let mut parser = Parser { text, context, tokens, token_count, query: Query::default(), first_dropped: None };
    let root = parser.any(0)?;
    if let Some(bracket) = parser.tokens.next() {
        return Err(at(bracket.span, Fault::StrayBracket));
    }
    parser.query.conditions = match (root, parser.first_dropped) {
        (Some(Node::All(nodes)), _) => nodes,
        (Some(node), _) => vec![node],
        (None, Some(span)) => return Err(at(span, Fault::NothingLeft(parser.query.warnings))),
        (None, None) => Vec::new(),
    };
    Ok(parser.query)
}

fn at(span: Span, fault: Fault) -> QueryError {
    QueryError { fault, span: Some(span) }
}

fn joined(mut nodes: Vec<Node>, join: fn(Vec<Node>) -> Node) -> Option<Node> {
    if nodes.len() > 1 { Some(join(nodes)) } else { nodes.pop() }
}

impl Parser<'_> {
    fn take(&mut self, kind: Kind) -> Option<Span> {
        self.tokens.next_if(|token| token.kind == kind).map(|token| token.span)
    }

    fn is_before_term(&mut self) -> bool {
        self.tokens.peek().is_some_and(|token| !matches!(token.kind, Kind::Or | Kind::Close))
    }

    /// Whether what was just read is the end of a query that is still being typed.
    fn is_being_typed(&mut self) -> bool {
        self.context.is_typing && self.tokens.peek().is_none()
    }

    fn any(&mut self, depth: usize) -> Parsed {
        let mut has_left_side = self.is_before_term();
        let mut nodes = Vec::from_iter(self.all(depth)?);
        while let Some(or) = self.take(Kind::Or) {
            // "or" is also how "Ornithopter" begins.
            if self.token_count == 1 {
                return Ok(Some(Node::Term(Term::NameWord("or".into()))));
            }
            if !(has_left_side && self.is_before_term() || self.is_being_typed()) {
                return Err(at(or, Fault::LonelyOr));
            }
            nodes.extend(self.all(depth)?);
            has_left_side = true;
        }
        Ok(joined(nodes, Node::Any))
    }

    fn all(&mut self, depth: usize) -> Parsed {
        let mut nodes = Vec::new();
        while self.is_before_term() {
            let mut is_negated = false;
            while self.take(Kind::Not).is_some() {
                is_negated = !is_negated;
            }
            let node = self.one(depth, is_negated)?;
            nodes.extend(node.map(|node| if is_negated { node.negated() } else { node }));
        }
        Ok(joined(nodes, Node::All))
    }

    fn one(&mut self, depth: usize, is_negated: bool) -> Parsed {
        if (self.context.is_out_of_time)() {
            return Err(Fault::TooSlow.into());
        }
        let Some(Token { kind, span }) = self.tokens.next_if(|token| token.kind != Kind::Close) else {
            return Ok(None);
        };
        match kind {
            Kind::Open if depth == DEPTH_MAX => Err(at(span, Fault::TooDeep)),
            Kind::Open => {
                let group = self.any(depth + 1)?;
                let is_closed = self.take(Kind::Close).is_some() || self.is_being_typed();
                if is_closed { Ok(group) } else { Err(at(span, Fault::OpenBracket)) }
            }
            Kind::Word(value)
                if value.form == Form::Bare && value.text.trim_start_matches('!').starts_with(['<', '>', '=']) =>
            {
                Ok(self.drop_term(span, WarningKind::SpacedOperator))
            }
            Kind::Word(value) => Ok(self.finished(value, span).and_then(|value| self.name(&value))),
            Kind::Exact(value) => Ok(self.finished(value, span).map(|value| Node::Term(exact_name(&value.text)))),
            Kind::Pair { key, op, value } => self.pair(&key, op, value, span, is_negated),
            // The `or` of `-or`.
            _ => Ok(Some(Node::Term(Term::NameWord("or".into())))),
        }
    }

    /// Mere punctuation, as in `fire // ice`, is passed over unless it is all there is.
    fn name(&self, value: &Value) -> Option<Node> {
        let word = reduced(&value.text);
        let term = match value.form {
            Form::Bare if !word.is_empty() => Term::NameWord(word),
            Form::Bare if self.token_count > 1 => return None,
            _ => Term::NameLiteral(literal(&value.text)),
        };
        Some(Node::Term(term))
    }

    /// Closes an open quote, and drops an empty value.
    fn finished(&mut self, value: Value, span: Span) -> Option<Value> {
        let kind = if value.text.is_empty() {
            Some(WarningKind::NoValue)
        } else {
            value.is_open.then_some(WarningKind::OpenQuote)
        };
        if let Some(kind) = kind.filter(|_| !self.is_being_typed()) {
            self.warn(span, kind);
        }
        (!value.text.is_empty()).then_some(value)
    }

    fn pair(&mut self, key: &str, op: Option<super::Op>, value: Value, span: Span, is_negated: bool) -> Parsed {
        if value.form == Form::Pattern && value.is_open {
            return if self.is_being_typed() { Ok(None) } else { Err(at(span, Fault::OpenPattern)) };
        }
        let Some(key) = keys::Key::named(key) else {
            // The colon of "Circle of Protection: Red".
            if op.is_none() && value.form == Form::Bare && value.text.is_empty() {
                return Ok(Some(Node::Term(Term::NameWord(reduced(key)))));
            }
            return Ok(self.drop_term(span, WarningKind::UnknownKey));
        };
        let Some(value) = self.finished(value, span) else { return Ok(None) };
        let is_last_word = self.is_being_typed() && !self.text.ends_with(char::is_whitespace);
        Ok(match key.read(op, &value, self.context) {
            // Kept, these would find nothing, or everything once negated.
            Ok(Meaning::Condition(node)) if !self.context.has_looks && node.has_term(&|term, _| term.needs_looks()) => {
                self.drop_term(span, WarningKind::NeedsImport)
            }
            Ok(Meaning::Condition(_)) if !self.context.has_tags && key == keys::Key::Tag => {
                self.drop_term(span, WarningKind::NeedsTags)
            }
            Ok(Meaning::Condition(node)) => {
                let is_checked = !is_last_word && !matches!(key, keys::Key::Is | keys::Key::Not);
                if is_checked && matches!(&node, Node::Term(term) if !(self.context.is_in_catalogue)(term)) {
                    self.warn(span, WarningKind::NotInCatalogue);
                }
                Some(node)
            }
            Ok(Meaning::Display(_)) if is_negated => self.drop_term(span, WarningKind::Negated),
            Ok(Meaning::Display(display)) => {
                let earlier = std::mem::take(&mut self.query);
                self.query = Query { display, ..Query::default() }.and(earlier);
                None
            }
            Err(ValueError::Unfinished) if is_last_word => None,
            Err(ValueError::Unfinished | ValueError::BadValue) => self.drop_term(span, WarningKind::BadValue),
            Err(ValueError::BadOperator) => self.drop_term(span, WarningKind::BadOperator),
            Err(ValueError::Unavailable) => self.drop_term(span, WarningKind::Unavailable),
            Err(ValueError::Pattern(fault)) => return Err(at(span, fault)),
        })
    }

    fn drop_term(&mut self, span: Span, kind: WarningKind) -> Option<Node> {
        self.first_dropped.get_or_insert(span);
        self.warn(span, kind);
        None
    }

    fn warn(&mut self, (start, end): Span, kind: WarningKind) {
        let term = self.text.chars().take(end as usize).skip(start as usize).collect();
        self.query.warnings.push(Warning { term, kind });
    }
}
