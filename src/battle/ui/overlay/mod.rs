//! What a member sees on every page: the chrono's widget and modal, and the alerts.

mod alerts;
mod banners;
mod modal;
mod notifier;
mod widget;

pub use banners::{ChronoLauncher, InvitationBanner, NewsBanner, StatusBanner};
pub use notifier::NotifyButton;

use crate::{
    battle::{api, rules::ActivityState},
    ui::{socket, task::Task, timer::ServerClock},
};
use leptos::{prelude::*, task::spawn_local};

#[derive(Clone, Copy, PartialEq)]
enum ChronoTab {
    Solo,
    Battle,
}

/// What pages share with the overlay.
#[derive(Clone, Copy, Default)]
struct ChronoContext {
    /// None until the server's first message.
    state: RwSignal<Option<ActivityState>>,
    modal: RwSignal<Option<ChronoTab>>,
}

impl ChronoContext {
    fn get() -> Self {
        expect_context()
    }

    /// Replies and live messages can overtake each other.
    fn show(self, state: ActivityState) {
        if self.state.read_untracked().as_ref().is_none_or(|shown| state.now >= shown.now) {
            self.state.set(Some(state));
        }
    }
}

pub fn provide_chrono_context() {
    provide_context(ChronoContext::default());
}

/// The member's activity, kept up to date.
#[derive(Clone, Copy)]
struct LiveActivity {
    state: Memo<ActivityState>,
    modal: RwSignal<Option<ChronoTab>>,
    clock: ServerClock,
    task: Task,
    refresh: Callback<()>,
}

/// Only for a member, and only in the browser. It needs the router and [`provide_chrono_context`].
#[component]
pub fn ChronoOverlay() -> impl IntoView {
    let context = ChronoContext::get();
    let clock = ServerClock::starting_at(Default::default());
    let refresh = Callback::new(move |()| {
        spawn_local(async move {
            if let Ok(state) = api::load_activity().await {
                clock.set(state.now);
                context.show(state);
            }
        });
    });
    let on_message = Callback::new(move |message: String| {
        if let Ok(state) = serde_json::from_str::<ActivityState>(&message) {
            clock.catch_up(state.now);
            context.show(state);
        }
    });
    socket::listen("/api/battle/desk-live".to_owned(), on_message, refresh);
    let state = Memo::new(move |_| context.state.get().unwrap_or_default());
    let activity = LiveActivity { state, modal: context.modal, clock, task: Task::new(), refresh };
    view! {
        <widget::Widget activity />
        <modal::ChronoModal activity />
        <alerts::Alerts activity />
    }
}
