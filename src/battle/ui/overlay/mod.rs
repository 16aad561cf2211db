//! What a member sees on every page: the chrono's widget and modal, and the alerts.

mod alerts;
mod banners;
mod modal;
mod reminder;
mod start_forms;
mod widget;

pub use banners::{ChronoLauncher, InvitationBanner, NewsBanner, StatusBanner};

use super::stopper::{Stopper, UnsentStopNotice};
use crate::{
    battle::{
        api,
        rules::{ActivityState, BattleId},
    },
    ui::{
        socket,
        task::Task,
        timer::{ServerClock, device_now},
    },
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
    stopper: Stopper,
    after_stop: Callback<()>,
    refresh: Callback<()>,
}

impl LiveActivity {
    /// The battle in which the member's own chrono runs. In a race, the server stops it.
    fn running_battle(self) -> Option<BattleId> {
        let state = self.state.read();
        let battle = state.open_battle().filter(|battle| battle.race.is_none())?;
        battle.you()?.session_open.then_some(battle.battle_id)
    }

    fn stop_battle(self) {
        if let Some(id) = untrack(|| self.running_battle()) {
            self.stopper.stop_battle(id, self.after_stop);
        }
    }
}

/// Only for a member, and only in the browser. It needs the router and [`provide_chrono_context`].
#[component]
pub fn ChronoOverlay() -> impl IntoView {
    let context = ChronoContext::get();
    let clock = ServerClock::starting_at(Default::default());
    let refresh = Callback::new(move |()| {
        spawn_local(async move {
            let asked_at = device_now();
            if let Ok(state) = api::load_activity().await {
                clock.correct(state.now, asked_at);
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
    let stopper = Stopper::new(clock);
    // Or the dialog would go on to offer a new battle, where the button was.
    let after_stop = Callback::new(move |()| {
        context.modal.set(None);
        refresh.run(());
    });
    let activity = LiveActivity { state, modal: context.modal, clock, task: Task::new(), stopper, after_stop, refresh };
    view! {
        <UnsentStopNotice stopper />
        <widget::Widget activity />
        <modal::ChronoModal activity />
        <alerts::Alerts activity />
    }
}
