//! What the page of a one-time link shows before it asks for anything.

use super::{
    api::check_link,
    rules::{CheckedLink, Purpose},
    text,
};
use crate::ui::{invitation::DeadEnd, loaded::Loaded};
use leptos::prelude::*;

/// Shows `page` if the link still works. It is given the link's token, and the name of its account if it has one.
pub fn if_link_works(purpose: Purpose, token: String, page: fn(String, Option<String>) -> AnyView) -> AnyView {
    let token = StoredValue::new(token);
    let checked = Resource::new(|| (), move |()| check_link(purpose, token.get_value()));
    let show = move |CheckedLink { is_valid, name }| match is_valid {
        true => page(token.get_value(), name),
        false => view! { <DeadEnd title=text::dead_link_title() advice=text::dead_link() /> }.into_any(),
    };
    view! { <Loaded from=checked children=show /> }.into_any()
}
