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
    let has_found = Memo::new(move |_| hunt.find_count.get() > 0);
    // These come first so that they are hydrated before any find, however late a lazy page is.
    view! {
        {move || has_found.get().then(|| Suspend::new(fetch_popup(hunt)))}
        <Perch narrator=hunt.narrator />
        {children()}
    }
}

/// In a file of its own, fetched at the first find.
#[cfg_attr(feature = "split", leptos::lazy)]
async fn fetch_popup(hunt: Hunt) -> AnyView {
    view! { <FindPopup hunt /> }.into_any()
}

/// Goes up with each new find, for what must then load again.
pub fn use_find_count() -> ReadSignal<u32> {
    expect_context::<Hunt>().find_count.read_only()
}
