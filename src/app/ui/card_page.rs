//! A card's page, with the actions of the features above `cards`.

use crate::{
    app::text,
    cards::{rules::view::CardDetail, text::local_name, ui::CardPage},
    collection::ui::OwnCopies,
    decks::ui::AddToDeck,
    ui::{
        icon::Icon,
        page::{member, use_return_link},
    },
};
use leptos::prelude::*;

#[component]
pub fn CardWithActions() -> impl IntoView {
    view! { <CardPage actions=actions /> }
}

fn actions(card: &CardDetail) -> AnyView {
    if member().is_none() {
        return view! {
            <a class="button" href=use_return_link("/sign-in")>
                <Icon name="plus" />
                {text::sign_in_to_add()}
            </a>
        }
        .into_any();
    }
    let oracle_id = card.oracle_id;
    let printing_id = card.shown.id;
    let name = local_name(&card.name, &card.french_name).to_owned();
    view! {
        <AddToDeck oracle_id printing_id name=name.clone() />
        <OwnCopies oracle_id printing_id name />
    }
    .into_any()
}
