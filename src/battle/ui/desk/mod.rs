//! What follows a member on every page: the chrono's widget and modal, and the alerts.

mod alerts;
mod attention;
mod banners;
mod modal;
mod widget;

pub use attention::NotifyButton;
pub use banners::{ChronoLauncher, InvitationBanner, NewsBanner, StatusBanner};

use crate::{
    battle::{api, rules::DeskState},
    ui::{
        page::{member, use_is_in_browser},
        socket,
        task::Task,
        timer::ServerClock,
    },
};
use leptos::{prelude::*, task::spawn_local};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Solo,
    Battle,
}

/// What pages share with the widget.
#[derive(Clone, Copy, Default)]
struct Shared {
    /// None until the server has spoken.
    state: RwSignal<Option<DeskState>>,
    modal: RwSignal<Option<Tab>>,
}

impl Shared {
    fn get() -> Self {
        expect_context()
    }

    /// Replies and live messages can overtake each other.
    fn show(self, state: DeskState) {
        if self.state.read_untracked().as_ref().is_none_or(|shown| state.now >= shown.now) {
            self.state.set(Some(state));
        }
    }
}

/// Keeps the desk for the pages inside it.
#[component]
pub fn DeskHost(children: Children) -> impl IntoView {
    provide_context(Shared::default());
    let is_member = member().is_some();
    let is_in_browser = use_is_in_browser();
    view! {
        {move || (is_member && is_in_browser.get()).then(|| Suspend::new(fetch_companion()))}
        {children()}
    }
}

/// In a file of its own, which guests never fetch.
#[cfg_attr(feature = "split", leptos::lazy)]
async fn fetch_companion() -> AnyView {
    Companion().into_any()
}

/// The desk, kept up to date.
#[derive(Clone, Copy)]
struct Desk {
    state: Memo<DeskState>,
    modal: RwSignal<Option<Tab>>,
    clock: ServerClock,
    task: Task,
    refresh: Callback<()>,
}

#[component]
fn Companion() -> impl IntoView {
    let shared = Shared::get();
    let clock = ServerClock::starting_at(Default::default());
    let refresh = Callback::new(move |()| {
        spawn_local(async move {
            if let Ok(state) = api::load_desk().await {
                clock.set(state.now);
                shared.show(state);
            }
        });
    });
    let on_message = Callback::new(move |message: String| {
        if let Ok(state) = serde_json::from_str::<DeskState>(&message) {
            clock.catch_up(state.now);
            shared.show(state);
        }
    });
    socket::listen("/api/battle/desk-live".to_owned(), on_message, refresh);
    let state = Memo::new(move |_| shared.state.get().unwrap_or_default());
    let desk = Desk { state, modal: shared.modal, clock, task: Task::new(), refresh };
    view! {
        <widget::Widget desk />
        <modal::ChronoModal desk />
        <alerts::Alerts desk />
    }
}
