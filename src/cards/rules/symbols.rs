//! The symbols in a cost or in rules text: `{2}{G}`, `{T}: Add {W/U}.`

#[derive(Debug, PartialEq)]
pub enum Piece<'a> {
    Words(&'a str),
    /// What stands between the braces.
    Symbol(&'a str),
}

pub fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let symbol = text.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)));
        let (piece, rest) = match symbol {
            Some(("", (symbol, rest))) => (Piece::Symbol(symbol), rest),
            Some((before, _)) => (Piece::Words(before), &text[before.len()..]),
            None if text.is_empty() => return None,
            None => (Piece::Words(text), ""),
        };
        text = rest;
        Some(piece)
    })
}

#[cfg(test)]
mod tests {
    use super::{Piece::*, *};

    #[test]
    fn text_is_cut_around_its_symbols() {
        let cut: Vec<_> = pieces("{T}: Add {W/U}{C}. {oops").collect();
        assert_eq!(cut, [Symbol("T"), Words(": Add "), Symbol("W/U"), Symbol("C"), Words(". {oops")]);
    }
}
