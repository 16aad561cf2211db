//! The page at `/collection`.

use super::{
    add::CollectionPicker,
    frame::{Tab, frame},
    list::List,
    open_collection::OpenCollection,
    tools::Tools,
};
use crate::{collection::api::load_overview, ui::loaded::Loaded};
use leptos::prelude::*;

#[component]
pub fn CollectionPage() -> impl IntoView {
    frame(Tab::Cards, || {
        let open = OpenCollection::new();
        let listed =
            Resource::new(move || open.query.get(), |query| async move { Ok((query.clone(), query.load().await?)) });
        let overview = Resource::new(|| (), |()| load_overview());
        view! {
            <Loaded from=overview children=move |first| view! { <Tools open first /> } />
            <Loaded from=listed children=move |(query, page)| view! { <List open query page /> } />
            <CollectionPicker open />
        }
        .into_any()
    })
}
