//! The battle on screen, kept up to date.

use crate::{
    base::{ApiResult, Snapshot},
    battle::{
        api::{self, ViewedBattle},
        rules::{BattleId, BattleState, Emoji},
        text,
    },
    ui::{
        socket,
        task::Task,
        timer::{ServerClock, device_now},
        toast::Toasts,
    },
};
use leptos::{prelude::*, task::spawn_local};
use leptos_router::hooks::use_navigate;

#[derive(Clone, Copy)]
pub struct LiveBattle {
    pub id: BattleId,
    pub state: RwSignal<BattleState>,
    /// The visitor's own.
    pub reactions: RwSignal<Vec<Emoji>>,
    pub clock: ServerClock,
    /// Shared by all the buttons, since a live update may remove one while its request is out.
    pub task: Task,
    toasts: Toasts,
    back_to_list: Callback<()>,
}

impl LiveBattle {
    pub fn new(ViewedBattle { state, your_reactions }: ViewedBattle) -> Self {
        let navigate = use_navigate();
        Self {
            id: state.battle_id,
            clock: ServerClock::starting_at(state.now),
            state: RwSignal::new(state),
            reactions: RwSignal::new(your_reactions),
            task: Task::new(),
            toasts: Toasts::get(),
            back_to_list: Callback::new(move |()| navigate("/battles", Default::default())),
        }
    }

    /// Opens the socket, and gives whether it is currently lost.
    pub fn follow(self) -> Signal<bool> {
        let on_message = Callback::new(move |message: String| {
            let Ok(state) = serde_json::from_str::<BattleState>(&message) else { return };
            // A socket cannot tell a lost seat from a lost session, and a request can.
            if self.has_lost_seat(&state) {
                return self.refresh();
            }
            self.take_reply(state);
        });
        let path = format!("/api/battle/live?battle_id={}", self.id);
        socket::listen(path, on_message, Callback::new(move |()| self.refresh()))
    }

    /// One part of the state, which wakes its readers only when it changes.
    pub fn select<T>(self, selector: impl Fn(&BattleState) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.state.with(&selector))
    }

    pub fn is_host(self) -> Memo<bool> {
        self.select(BattleState::you_host)
    }

    pub fn send(self, request: impl Future<Output = ApiResult<BattleState>> + 'static) {
        self.task.run(request, move |state| self.take_reply(state));
    }

    pub fn leave(self) {
        self.task.run(api::battle_leave(self.id), move |_| self.back_to_list.run(()));
    }

    pub fn refresh(self) {
        spawn_local(async move {
            let asked_at = device_now();
            match api::battle_view(self.id).await {
                _ if self.state.is_disposed() => {}
                Ok(viewed) => {
                    self.clock.correct(viewed.state.now, asked_at);
                    self.show(viewed.state);
                }
                // The member has left this private battle from another tab, or was removed.
                Err(error) if error.status == 404 => {
                    self.toasts.inform(text::no_longer_seated());
                    self.back_to_list.run(());
                }
                Err(_) => {}
            }
        });
    }

    pub fn take_reply(self, state: BattleState) {
        self.clock.catch_up(state.now);
        self.show(state);
    }

    fn has_lost_seat(self, state: &BattleState) -> bool {
        state.player_view.is_none() && self.state.read_untracked().player_view.is_some()
    }

    fn show(self, state: BattleState) {
        if self.state.with_untracked(|shown| state.supersedes(shown)) {
            if self.has_lost_seat(&state) {
                self.toasts.inform(text::no_longer_seated());
            }
            self.state.set(state);
        }
    }
}
