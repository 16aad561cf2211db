mod page;
mod popover;

pub use page::SearchRoute;
pub use popover::HeaderSearch;

fn search_href(query: &str) -> String {
    match query {
        "" => "/search".to_owned(),
        _ => format!("/search?q={}", leptos_router::location::Url::escape(query)),
    }
}
