//! A card's page, with the actions of the features above `cards`.

use crate::{
    app::text,
    cards::{
        rules::view::CardDetail,
        ui::{CardPage, local_name},
    },
    collection::ui::AddToCollection,
    decks::ui::AddToDeck,
    ui::{
        icon::Icon,
        page::{member, through, use_here},
    },
};
use leptos::prelude::*;

#[component]
pub fn CardWithActions() -> impl IntoView {
    view! { <CardPage actions=actions /> }
}

fn actions(card: &CardDetail) -> AnyView {
    if member().is_none() {
        let here = use_here();
        return view! {
            <a class="button" href=move || through("/sign-in", &here.get())>
                <Icon name="plus" />
                {text::sign_in_to_add()}
            </a>
        }
        .into_any();
    }
    let (oracle_id, printing_id) = (card.oracle_id, card.shown.id);
    let name = local_name(&card.name, &card.french_name).to_owned();
    view! {
        <AddToDeck printing_id name=name.clone() />
        <AddToCollection oracle_id printing_id name />
    }
    .into_any()
}
