//! Colours a snippet. It does not name its language, so this knows only what most of them share.

use regex_automata::meta::Regex;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TokenKind {
    Plain,
    Comment,
    String,
    Number,
    Keyword,
}

const PATTERNS: [(TokenKind, &str); 4] = [
    (TokenKind::Comment, r"//.*|(?s:/\*.*?\*/)|(?m:(?:^| )(?:#|--) .*)"),
    (TokenKind::String, r#""(?:[^"\\\n]|\\.)*"|\B'(?:[^'\\\n]|\\.)*'\B|`[^`]*`"#),
    (TokenKind::Number, r"\b[0-9][0-9a-fx_]*(?:\.[0-9]+)?\b"),
    (
        TokenKind::Keyword,
        r"\b(?:as|async|await|break|class|const|def|else|enum|false|fn|for|from|function|if|impl|import|in|let|loop|match|mut|new|pub|return|struct|true|use|var|while)\b",
    ),
];

static TOKENS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new_many(&PATTERNS.map(|(_, pattern)| pattern)).expect("the patterns are valid"));

/// The pieces, end to end, are the code.
pub fn highlight(code: &str) -> Vec<(TokenKind, String)> {
    let mut pieces = Vec::new();
    let mut done = 0;
    for token in TOKENS.find_iter(code) {
        pieces.extend([
            (TokenKind::Plain, &code[done..token.start()]),
            (PATTERNS[token.pattern().as_usize()].0, &code[token.range()]),
        ]);
        done = token.end();
    }
    pieces.push((TokenKind::Plain, &code[done..]));
    pieces.into_iter().filter(|(_, piece)| !piece.is_empty()).map(|(kind, piece)| (kind, piece.to_owned())).collect()
}

#[cfg(test)]
mod tests {
    use super::{TokenKind::*, highlight};

    #[test]
    fn comments_strings_numbers_and_keywords_stand_out() {
        for (code, coloured) in [
            ("let x2 = 0.5; // if é", vec![(Keyword, "let"), (Number, "0.5"), (Comment, "// if é")]),
            (r#"go("http://a \" 1")"#, vec![(String, r#""http://a \" 1""#)]),
            ("# odds\nletter = 'a'", vec![(Comment, "# odds"), (String, "'a'")]),
            ("#[test] f<'a, 'b>", vec![]),
        ] {
            let pieces = highlight(code);
            assert_eq!(pieces.iter().map(|(_, piece)| piece.as_str()).collect::<Vec<_>>().concat(), code);
            let tokens = pieces.iter().filter(|(kind, _)| *kind != Plain).map(|(kind, piece)| (*kind, piece.as_str()));
            assert_eq!(tokens.collect::<Vec<_>>(), coloured, "{code}");
        }
    }
}
