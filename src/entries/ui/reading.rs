use crate::{
    cards::ui::{CardPicture, Faces},
    entries::rules::CardDisplay,
};
use leptos::prelude::*;

/// The top of an entry's sheet: its picture beside its text.
#[component]
pub fn CardReading(look: Memo<Option<CardDisplay>>) -> impl IntoView {
    let content = move || {
        look.get().map(|look| {
            view! {
                <CardPicture face=look.face.clone() image=look.image />
                <div class="card-faces">
                    <Faces faces=[vec![look.face], look.other_faces].concat() />
                </div>
            }
        })
    };
    view! { <div class="sheet-card">{content}</div> }
}
