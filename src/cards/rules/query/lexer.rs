use super::{Op, Span};

#[derive(Debug, PartialEq)]
pub enum Kind {
    Open,
    Close,
    Not,
    Or,
    Word(Value),
    /// `!name`
    Exact(Value),
    /// The operator is `None` for a colon, whose meaning depends on the key.
    Pair {
        key: String,
        op: Option<Op>,
        value: Value,
    },
}

#[derive(Debug, PartialEq)]
pub struct Value {
    pub text: String,
    pub form: Form,
    /// Its quote or slash was never closed.
    pub is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Bare,
    Quoted,
    Pattern,
}

#[derive(Debug, PartialEq)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

const OPERATORS: [(&str, Option<Op>); 7] = [
    ("!=", Some(Op::NotEqual)),
    ("<=", Some(Op::AtMost)),
    (">=", Some(Op::AtLeast)),
    ("=", Some(Op::Equal)),
    ("<", Some(Op::Less)),
    (">", Some(Op::Greater)),
    (":", None),
];
const UNIQUE_SHORTHANDS: [(&str, &str); 2] = [("++", "prints"), ("@@", "art")];
const DOUBLE_QUOTES: [char; 3] = ['"', '“', '”'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

fn ends_word(c: char) -> bool {
    c.is_whitespace() || c == '(' || c == ')'
}

pub fn tokens(query: &str) -> Vec<Token> {
    let mut rest = query.trim_start();
    let mut tokens = Vec::new();
    let mut place = query[..query.len() - rest.len()].chars().count();
    while !rest.is_empty() {
        let (kind, after) = token(rest);
        let count_until = |after: &str| rest[..rest.len() - after.len()].chars().count();
        tokens.extend(kind.map(|kind| Token { kind, span: (place as u32, (place + count_until(after)) as u32) }));
        place += count_until(after.trim_start());
        rest = after.trim_start();
    }
    tokens
}

/// Gives no token for `and`, which is implied.
fn token(text: &str) -> (Option<Kind>, &str) {
    let has_more = text.chars().nth(1).is_some_and(|second| !second.is_whitespace() && second != ')');
    match text.as_bytes()[0] {
        b'(' => return (Some(Kind::Open), &text[1..]),
        b')' => return (Some(Kind::Close), &text[1..]),
        b'-' if has_more => return (Some(Kind::Not), &text[1..]),
        b'!' if has_more => {
            let (value, rest) = value(&text[1..]);
            return (Some(Kind::Exact(value)), rest);
        }
        _ => {}
    }
    let (key, after_key) = text.split_at(text.find(|c: char| !c.is_alphabetic() && c != '_').unwrap_or(text.len()));
    let operator = OPERATORS.iter().find_map(|(sign, op)| Some((*op, after_key.strip_prefix(sign)?)));
    if let Some((op, after)) = operator.filter(|_| !key.is_empty()) {
        let (value, rest) = after.strip_prefix('/').map_or_else(|| value(after), pattern);
        return (Some(Kind::Pair { key: key.to_lowercase(), op, value }), rest);
    }
    let (value, rest) = value(text);
    let is = |word: &str| value.form == Form::Bare && value.text.eq_ignore_ascii_case(word);
    if let Some((_, meaning)) = UNIQUE_SHORTHANDS.into_iter().find(|(shorthand, _)| is(shorthand)) {
        let value = Value { text: meaning.to_owned(), ..value };
        return (Some(Kind::Pair { key: "unique".to_owned(), op: None, value }), rest);
    }
    (if is("or") { Some(Kind::Or) } else { (!is("and")).then_some(Kind::Word(value)) }, rest)
}

fn value(text: &str) -> (Value, &str) {
    if let Some(inside) = text.strip_prefix(DOUBLE_QUOTES) {
        let (value, rest) = until(inside, Form::Quoted, |c, _| DOUBLE_QUOTES.contains(&c));
        return (Value { text: value.text.replace("\\\"", "\""), ..value }, rest);
    }
    if let Some(inside) = text.strip_prefix(SINGLE_QUOTES) {
        // An apostrophe inside a word closes nothing.
        return until(inside, Form::Quoted, |c, after| {
            SINGLE_QUOTES.contains(&c) && after.chars().next().is_none_or(ends_word)
        });
    }
    let (word, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
    (Value { text: word.to_owned(), form: Form::Bare, is_open: false }, rest)
}

fn pattern(inside: &str) -> (Value, &str) {
    until(inside, Form::Pattern, |c, _| c == '/')
}

fn until(inside: &str, form: Form, closes: impl Fn(char, &str) -> bool) -> (Value, &str) {
    let mut characters = inside.char_indices();
    while let Some((place, c)) = characters.next() {
        if c == '\\' {
            characters.next();
        } else if closes(c, characters.as_str()) {
            return (Value { text: inside[..place].to_owned(), form, is_open: false }, characters.as_str());
        }
    }
    (Value { text: inside.to_owned(), form, is_open: true }, "")
}
