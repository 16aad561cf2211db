//! "I'm done", from wherever it is pressed. Until the server has it, the outbox keeps it with its time.

use crate::{
    base::minutes_and_seconds,
    battle::{
        api::{self, ChronoStop, SoloStop},
        rules::{BattleId, SoloId},
        text,
    },
    ui::{floating::keep_clear, icon::Icon, outbox::Outbox, timer::ServerClock, toast::Toasts},
};
use leptos::{html, prelude::*, server_fn::ServerFn, task::spawn_local};

#[derive(Clone, Copy)]
pub struct Stopper {
    clock: ServerClock,
    outbox: Outbox,
    toasts: Toasts,
}

impl Stopper {
    pub fn new(clock: ServerClock) -> Self {
        Self { clock, outbox: Outbox::get(), toasts: Toasts::get() }
    }

    /// Tracked.
    pub fn is_stopping_battle(self) -> bool {
        self.outbox.holds(ChronoStop::PATH)
    }

    /// Tracked.
    pub fn is_stopping_solo(self) -> bool {
        self.outbox.holds(SoloStop::PATH)
    }

    pub fn stop_battle(self, battle_id: BattleId, on_reply: Callback<()>) {
        if untrack(|| self.is_stopping_battle()) {
            return;
        }
        let kept = ChronoStop { battle_id, pressed_at: Some(self.clock.exact()) };
        spawn_local(async move {
            let request = api::chrono_stop(battle_id, kept.pressed_at);
            if let Some(state) = self.outbox.send_or_keep(&kept, request).await {
                self.announce(state.you().and_then(|you| you.duration_seconds).unwrap_or(0));
                on_reply.try_run(());
            }
        });
    }

    pub fn stop_solo(self, chrono_id: SoloId, on_reply: Callback<()>) {
        if untrack(|| self.is_stopping_solo()) {
            return;
        }
        let now = self.clock.exact();
        let kept = SoloStop { chrono_id, pressed_at: Some(now) };
        spawn_local(async move {
            if let Some(solo) = self.outbox.send_or_keep(&kept, api::solo_stop(chrono_id, Some(now))).await {
                self.announce(solo.seconds(now));
                on_reply.try_run(());
            }
        });
    }

    fn announce(self, seconds: u32) {
        self.toasts.succeed(text::stopped_at(&minutes_and_seconds(seconds)));
    }
}

/// It lasts for as long as a stop has not got through, on every page and across reloads.
#[component]
pub fn UnsentStopNotice(stopper: Stopper) -> impl IntoView {
    let is_shown =
        Memo::new(move |_| stopper.outbox.is_late() && (stopper.is_stopping_battle() || stopper.is_stopping_solo()));
    let node = NodeRef::<html::Div>::new();
    keep_clear(node, is_shown.into());
    view! {
        <div class="floating" popover="manual" role="status" node_ref=node>
            <Show when=move || is_shown.get()>
                <p class="toast failure">
                    <Icon name="alert" />
                    {text::stop_is_kept()}
                </p>
            </Show>
        </div>
    }
}
