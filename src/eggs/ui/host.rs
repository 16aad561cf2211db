use super::{hunt::Hunt, perch::Perch, popup::FindPopup, watch};
use crate::eggs::api;
use leptos::prelude::*;

/// Watches every page inside it for eggs, and celebrates the finds.
#[component]
pub fn EggHost(children: Children) -> impl IntoView {
    let hunt = Hunt::new(api::detectors());
    provide_context(hunt);
    provide_context(hunt.narrator);
    watch::everything(hunt);
    // These come first so that they are hydrated before any find, however late a lazy page is.
    view! {
        <FindPopup hunt />
        <Perch narrator=hunt.narrator />
        {children()}
    }
}

/// Goes up with each new find, for what must then load again.
pub fn use_find_count() -> ReadSignal<u32> {
    expect_context::<Hunt>().find_count.read_only()
}
