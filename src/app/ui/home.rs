use crate::{
    admin::ui::PinnedNotice, app::api, eggs::ui::use_find_count, nights::ui::NextNightBanner, pages::ui::HomePage,
    ui::timer::poll,
};
use leptos::prelude::*;

const REFRESH_MS: u32 = 15_000;

/// The home page, with the other features' highlights.
#[component]
pub fn Home() -> impl IntoView {
    let finds = use_find_count();
    let loaded = Resource::new(move || finds.get(), |_| api::load_highlights());
    poll(REFRESH_MS, move || loaded.refetch());
    let highlights = Signal::derive(move || loaded.get().and_then(Result::ok).unwrap_or_default());
    view! {
        <PinnedNotice />
        <HomePage highlights>
            <NextNightBanner />
        </HomePage>
    }
}
