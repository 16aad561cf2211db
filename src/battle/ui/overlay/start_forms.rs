//! The modal's forms. In the optimised build their code is a bundle of its own, as every page would otherwise carry it.
//! What stops a chrono is not here: it must work with no network.

use super::{ChronoTab, LiveActivity};
use crate::{
    base::text::loading,
    battle::{
        text,
        ui::forms::{CreateForm, JoinForm, SoloForm},
    },
    ui::lazy_code::LazyCode,
};
use leptos::prelude::*;

type Draw = fn(ChronoTab, LiveActivity) -> AnyView;

#[cfg_attr(feature = "split", leptos::lazy(starting))]
async fn load_code() -> Draw {
    forms as Draw
}

pub fn start_forms(tab: ChronoTab, activity: LiveActivity) -> AnyView {
    let code = LazyCode::new(|| Box::pin(load_code()));
    code.fetch();
    let content = move || match code.get() {
        Some(draw) => untrack(|| draw(tab, activity)),
        None => view! { <p class="loading">{loading()}</p> }.into_any(),
    };
    content.into_any()
}

fn forms(tab: ChronoTab, activity: LiveActivity) -> AnyView {
    match tab {
        ChronoTab::Solo => view! { <SoloForm on_done=move |_: String| activity.refresh.run(()) /> }.into_any(),
        ChronoTab::Battle => view! {
            <JoinForm />
            <h2>{text::create_heading()}</h2>
            <CreateForm link=None />
        }
        .into_any(),
    }
}
