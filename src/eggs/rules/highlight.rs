//! Colours a snippet. It does not name its language, so this knows only what most of them share.

use regex_automata::meta::Regex;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tint {
    Plain,
    Comment,
    String,
    Number,
    Keyword,
}

const PATTERNS: [(Tint, &str); 4] = [
    (Tint::Comment, r"//.*|(?s:/\*.*?\*/)|(?m:(?:^| )(?:#|--) .*)"),
    (Tint::String, r#""(?:[^"\\\n]|\\.)*"|\B'(?:[^'\\\n]|\\.)*'\B|`[^`]*`"#),
    (Tint::Number, r"\b[0-9][0-9a-fx_]*(?:\.[0-9]+)?\b"),
    (
        Tint::Keyword,
        r"\b(?:as|async|await|break|class|const|def|else|enum|false|fn|for|from|function|if|impl|import|in|let|loop|match|mut|new|pub|return|struct|true|use|var|while)\b",
    ),
];

static TOKENS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new_many(&PATTERNS.map(|(_, pattern)| pattern)).expect("the patterns are valid"));

/// The pieces, end to end, are the code.
pub fn highlight(code: &str) -> Vec<(Tint, String)> {
    let mut pieces = Vec::new();
    let mut done = 0;
    for token in TOKENS.find_iter(code) {
        pieces.extend([
            (Tint::Plain, &code[done..token.start()]),
            (PATTERNS[token.pattern().as_usize()].0, &code[token.range()]),
        ]);
        done = token.end();
    }
    pieces.push((Tint::Plain, &code[done..]));
    pieces.into_iter().filter(|(_, piece)| !piece.is_empty()).map(|(tint, piece)| (tint, piece.to_owned())).collect()
}

#[cfg(test)]
mod tests {
    use super::{Tint::*, highlight};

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
            let tinted = pieces.iter().filter(|(tint, _)| *tint != Plain).map(|(tint, piece)| (*tint, piece.as_str()));
            assert_eq!(tinted.collect::<Vec<_>>(), coloured, "{code}");
        }
    }
}
