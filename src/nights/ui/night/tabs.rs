//! The lists of a night. The one shown is in the address, so that a reload keeps it.

use super::{live::LiveNight, players::Players, standings::Standings, tables::Tables};
use crate::nights::{
    rules::{Kind, Phase},
    text,
};
use crate::ui::loaded::in_browser;
use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::query_signal_with_options};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Tables,
    Standings,
    Players,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Tables, Self::Standings, Self::Players];

    fn code(self) -> &'static str {
        ["tables", "standings", "players"][self as usize]
    }

    fn name(self) -> &'static str {
        [text::tables, text::standings, text::players_tab][self as usize]()
    }
}

#[component]
pub fn Tabs(live: LiveNight) -> impl IntoView {
    let in_place = NavigateOptions { replace: true, scroll: false, ..Default::default() };
    let (code, set_code) = query_signal_with_options::<String>("tab", in_place);
    let has_rounds = move || live.kind.get() != Kind::Casual;
    let shown = Memo::new(move |_| {
        let usual = match (live.round.get(), live.phase.get()) {
            (0, _) => Tab::Players,
            (_, Phase::Over) => Tab::Standings,
            _ => Tab::Tables,
        };
        Tab::ALL.into_iter().find(|tab| has_rounds() && Some(tab.code()) == code.read().as_deref()).unwrap_or(usual)
    });
    let button = |tab: Tab| {
        view! {
            <button
                type="button"
                aria-pressed=move || (shown.get() == tab).to_string()
                on:click=move |_| set_code.set(Some(tab.code().to_owned()))
            >
                {tab.name()}
            </button>
        }
    };
    let content = move || match shown.get() {
        Tab::Tables => view! { <Tables live /> }.into_any(),
        Tab::Standings => in_browser(move || view! { <Standings live /> }.into_any()),
        Tab::Players => view! { <Players live /> }.into_any(),
    };
    view! {
        <div class="stack">
            <div class="page-tabs" role="group" aria-label=text::sections() hidden=move || !has_rounds()>
                {Tab::ALL.map(button)}
            </div>
            {content}
        </div>
    }
}
