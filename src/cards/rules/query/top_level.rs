use super::lexer::{Kind, tokens};

/// The terms and bracketed groups that a query joins by "and", as typed. With an `or` outside brackets, it is all one.
pub fn top_level_terms(text: &str) -> Vec<String> {
    let mut terms = Vec::new();
    let mut start = None;
    let mut depth = 0_u32;
    let between = |start: u32, end: usize| text.chars().take(end).skip(start as usize).collect::<String>();
    for token in tokens(text) {
        let first = *start.get_or_insert(token.span.0);
        match token.kind {
            Kind::Or if depth == 0 => return vec![text.trim().to_owned()],
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth == 0 && token.kind != Kind::Not {
            terms.push(between(first, token.span.1 as usize));
            start = None;
        }
    }
    // A bracket that is still being typed.
    terms.extend(start.map(|first| between(first, usize::MAX).trim_end().to_owned()));
    terms
}
