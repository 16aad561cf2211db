use super::symbols::{ManaCost, RulesText};
use crate::{
    cards::{rules::view::FaceView, text::local_name},
    ui::page::facts,
};
use leptos::{html, prelude::*};

/// A card's scan over a drawn card of the same size, which shows while the scan loads, when it
/// fails and when images are off. It is decoration: the text around it says the same.
#[component]
pub fn CardPicture(face: FaceView, image: Option<String>) -> impl IntoView {
    view! {
        <div class="card-picture" aria-hidden="true">
            <DrawnCard face />
            {image.filter(|_| facts().card_images).map(|address| view! { <Scan address /> })}
        </div>
    }
}

#[component]
fn DrawnCard(face: FaceView) -> impl IntoView {
    let frame = match face.colors.len() {
        0 => "none".to_owned(),
        1 => face.colors.to_ascii_lowercase(),
        _ => "gold".to_owned(),
    };
    let emblem = match face.colors.len() {
        0 => "{C}".to_owned(),
        _ => face.colors.chars().map(|color| format!("{{{color}}}")).collect(),
    };
    view! {
        <div class="drawn-card" data-frame=frame>
            <div class="drawn-title">
                <span>{local_name(&face.name, &face.french_name).to_owned()}</span>
                <ManaCost cost=face.mana_cost is_decoration=true />
            </div>
            <div class="drawn-art">
                <ManaCost cost=emblem is_decoration=true />
            </div>
            <div class="drawn-type">{face.type_line}</div>
            <RulesText text=face.text is_decoration=true />
            {face.stats.map(|stats| view! { <div class="drawn-stats">{stats}</div> })}
        </div>
    }
}

#[component]
fn Scan(address: String) -> impl IntoView {
    let image = NodeRef::<html::Img>::new();
    let has_failed = RwSignal::new(false);
    // It may have failed before the wasm had loaded.
    Effect::new(move || {
        has_failed.set(image.get().is_some_and(|image| image.complete() && image.natural_width() == 0))
    });
    view! {
        <img
            node_ref=image
            loading="lazy"
            decoding="async"
            alt=""
            width="488"
            height="680"
            src=address
            class:failed=has_failed
            on:load=move |_| has_failed.set(false)
            on:error=move |_| has_failed.set(true)
        />
    }
}
