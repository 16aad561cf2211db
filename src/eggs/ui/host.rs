use super::{hunt::Hunt, listeners, narrator_overlay::NarratorOverlay, popup::FindPopup};
use crate::eggs::api;
use leptos::prelude::*;

/// Watches every page inside it for eggs, and shows the finds.
#[component]
pub fn EggHost(children: Children) -> impl IntoView {
    let hunt = Hunt::new(api::detectors());
    provide_context(hunt);
    provide_context(hunt.narrator);
    listeners::listen_for_all(hunt);
    let has_found = move || hunt.find_count.get() > 0;
    // These come first so that they are hydrated before any find, however late a lazy page is.
    view! {
        <Show when=has_found>
            <FindPopup hunt />
        </Show>
        <NarratorOverlay narrator=hunt.narrator />
        {children()}
    }
}

/// Goes up with each new find, for what must then load again.
pub fn use_find_count() -> ReadSignal<u32> {
    expect_context::<Hunt>().find_count.read_only()
}
