//! The badges that the menus show for requests from friends and borrowers.

use crate::{
    app::{
        api::{Requests, count_requests},
        text,
    },
    ui::{badges::Badges, page::member, timer::poll},
};
use leptos::{prelude::*, task::spawn_local};

const REFRESH_MS: u32 = 20_000;

/// Counted in the browser, and kept up to date.
pub fn use_requests() -> RwSignal<Requests> {
    let requests = RwSignal::default();
    if member().is_some() {
        let Badges(recount) = expect_context();
        poll(REFRESH_MS, move || recount.notify());
        Effect::new(move || {
            recount.track();
            spawn_local(async move { _ = count_requests().await.map(|counted| requests.try_set(counted)) });
        });
    }
    requests
}

/// For an entry that leads to these sections.
pub fn badge(requests: RwSignal<Requests>, sections: &[&str]) -> AnyView {
    let count: fn(Requests) -> usize = match () {
        () if sections.contains(&"friends") => |requests| requests.friends,
        () if sections.contains(&"loans") => |requests| requests.loans,
        () => return ().into_any(),
    };
    let count = Memo::new(move |_| count(requests.get()));
    view! {
        <b class="menu-badge" role="img" hidden=move || count.get() == 0 aria-label=move || text::requests(count.get())>
            {move || count.get().to_string()}
        </b>
    }
    .into_any()
}
