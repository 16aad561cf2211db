mod controls;
mod filters;
mod help;
mod page;
mod popover;
mod restore;
mod result_actions;
mod results;
mod state;

pub use help::SyntaxPage;
pub use page::CardSearchPage;
pub use popover::HeaderSearch;

const SYNTAX_PATH: &str = "/search/syntax";

/// The address of a page with these pairs as its query string.
fn href(path: &str, pairs: &[(&str, String)]) -> String {
    match serde_html_form::to_string(pairs) {
        Ok(query) if !query.is_empty() => format!("{path}?{query}"),
        _ => path.to_owned(),
    }
}

fn search_href(query: &str) -> String {
    if query.is_empty() { "/search".to_owned() } else { href("/search", &[("q", query.to_owned())]) }
}
