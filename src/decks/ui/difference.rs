//! Lists of the cards that tell two decks apart.

use crate::{
    cards::text::local_name,
    decks::{
        rules::{
            Zone,
            difference::{Copies, count},
        },
        text,
    },
};
use leptos::prelude::*;

/// `sign` stands before each quantity.
pub fn copies_list(title: String, sign: &'static str, copies: Vec<Copies>) -> Option<AnyView> {
    let line = |Copies { zone, names, quantity }: &Copies| {
        let zone = if *zone == Zone::Main { String::new() } else { format!(" · {}", text::zone_name(*zone)) };
        format!("{sign}{quantity} {}{zone}", local_name(&names.0, &names.1))
    };
    lines_list(title, count(&copies) as usize, copies.iter().map(line).collect())
}

/// Nothing if there are no lines.
pub fn lines_list(title: String, count: usize, lines: Vec<String>) -> Option<AnyView> {
    (!lines.is_empty()).then(|| {
        view! {
            <section aria-label=title.clone()>
                <h3>
                    <bdi>{title.clone()}</bdi>
                    <span class="badge">{count}</span>
                </h3>
                <ul>{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
            </section>
        }
        .into_any()
    })
}
