use crate::{
    base::{Lang, text::lang},
    cards::text::local_name,
};
use leptos::prelude::*;
use uuid::Uuid;

pub fn card_href(oracle_id: Uuid, printing: Option<Uuid>) -> String {
    match printing {
        Some(printing) => format!("/cards/{oracle_id}?printing={printing}"),
        None => format!("/cards/{oracle_id}"),
    }
}

/// In French, the French name with the English one beneath.
#[component]
pub fn CardName(
    name: String,
    french_name: Option<String>,
    /// Puts the French name beneath the English one, to explain a match.
    #[prop(optional)]
    by_french_name: bool,
) -> impl IntoView {
    let shown = local_name(&name, &french_name).to_owned();
    let (other, other_lang) = lang().pick((french_name.filter(|_| by_french_name), Lang::Fr), (Some(name), Lang::En));
    let beneath =
        other.filter(|other| *other != shown).map(|other| view! { <small lang=other_lang.code()>{other}</small> });
    view! {
        <span class="card-name">
            <span>{shown}</span>
            {beneath}
        </span>
    }
}
