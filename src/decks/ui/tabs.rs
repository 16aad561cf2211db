//! The parts of a deck's page. The one shown is in the address, so that Back from a card returns to it.

use super::open_deck::OpenDeck;
use crate::decks::text::{self, borrowing, workshop};
use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::query_signal_with_options};

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Cards,
    Tuning,
    Shopping,
    Pull,
    Notes,
}

impl Tab {
    fn code(self) -> Option<&'static str> {
        [None, Some("tuning"), Some("shopping"), Some("pull"), Some("notes")][self as usize]
    }

    fn name(self) -> &'static str {
        [text::cards_tab(), workshop::tuning(), workshop::to_get(), borrowing::pull_list(), text::notes()]
            [self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Tabs {
    offered: [Option<Tab>; 5],
    pub shown: Memo<Tab>,
    set_code: SignalSetter<Option<String>>,
}

impl Tabs {
    pub fn new(open: OpenDeck) -> Self {
        let deck = open.deck.read_untracked();
        let offered = [
            Some(Tab::Cards),
            Some(Tab::Tuning),
            deck.needs.is_some().then_some(Tab::Shopping),
            deck.needs.is_some().then_some(Tab::Pull),
            (open.is_yours || !deck.notes.is_empty()).then_some(Tab::Notes),
        ];
        let in_place = NavigateOptions { replace: true, scroll: false, ..Default::default() };
        let (code, set_code) = query_signal_with_options::<String>("tab", in_place);
        let is_asked = move |tab: &Tab| tab.code() == code.read().as_deref();
        Self {
            offered,
            shown: Memo::new(move |_| offered.into_iter().flatten().find(is_asked).unwrap_or(Tab::Cards)),
            set_code,
        }
    }

    pub fn show(self, tab: Tab) {
        self.set_code.set(tab.code().map(str::to_owned));
    }
}

#[component]
pub fn TabBar(tabs: Tabs) -> impl IntoView {
    let button = |tab: Tab| {
        view! {
            <button
                type="button"
                aria-pressed=move || (tabs.shown.get() == tab).to_string()
                on:click=move |_| tabs.show(tab)
            >
                {tab.name()}
            </button>
        }
    };
    view! {
        <div class="page-tabs" role="group" aria-label=text::sections()>
            {tabs.offered.into_iter().flatten().map(button).collect_view()}
        </div>
    }
}
