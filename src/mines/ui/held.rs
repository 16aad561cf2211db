//! The browser's side of a game that the server holds. Moves show at once, and leave one request at a time.

use crate::{
    base::ApiResult,
    mines::rules::{
        Cell, Chrono, Move, Status,
        held::{GameId, HeldView},
    },
    ui::{
        timer::{Timer, device_now},
        toast::Toasts,
    },
};
use leptos::{prelude::*, task::spawn_local};

use std::pin::Pin;

/// Carries moves to whoever holds the game.
pub type Courier = fn(GameId, Vec<Move>) -> Pin<Box<dyn Future<Output = ApiResult<HeldView>>>>;

const RETRY_MS: u32 = 1000;
const MOST_MOVES_AT_ONCE: usize = 200;

#[derive(Clone, Copy)]
pub struct HeldGame {
    pub view: RwSignal<HeldView>,
    pub chrono: RwSignal<Chrono>,
    pub is_cut_off: RwSignal<bool>,
    /// Oldest first. The first ones may be on their way.
    unanswered: RwSignal<Vec<Move>>,
    courier: Courier,
    retry: Timer,
    toasts: Toasts,
}

impl HeldGame {
    pub fn new(view: HeldView, courier: Courier) -> Self {
        Self {
            chrono: RwSignal::new(Chrono::at(view.millis, !view.status.is_over(), device_now())),
            view: RwSignal::new(view),
            is_cut_off: RwSignal::new(false),
            unanswered: RwSignal::default(),
            courier,
            retry: Timer::new(),
            toasts: Toasts::get(),
        }
    }

    pub fn status(self) -> Status {
        self.view.read().status
    }

    pub fn cells(self) -> Vec<Cell> {
        self.view.read().cells(&self.unanswered.read())
    }

    /// Gives whether the move changes anything. One that does not is not sent.
    pub fn play(self, next: Move) -> bool {
        let mut moves = self.unanswered.get_untracked();
        let is_idle = moves.is_empty();
        let before = untrack(|| self.cells());
        moves.push(next);
        let has_effect = self.view.read_untracked().cells(&moves) != before;
        if has_effect {
            self.unanswered.set(moves);
            if is_idle {
                self.send();
            }
        }
        has_effect
    }

    /// Takes a view that was pushed, if the player has got further on another device.
    pub fn catch_up(self, view: HeldView) {
        let is_further = self
            .view
            .with_untracked(|own| (view.open.len(), view.status.is_over()) > (own.open.len(), own.status.is_over()));
        if is_further && self.unanswered.read_untracked().is_empty() {
            self.receive(view);
        }
    }

    fn send(self) {
        let moves: Vec<Move> = self.unanswered.read_untracked().iter().copied().take(MOST_MOVES_AT_ONCE).collect();
        let game_id = self.view.read_untracked().game_id;
        let sent = moves.len();
        spawn_local(async move {
            let reply = (self.courier)(game_id, moves).await;
            let is_cut_off = reply.as_ref().is_err_and(|error| error.is_temporary());
            if self.is_cut_off.try_set(is_cut_off).is_some() {
                return;
            }
            match reply {
                Ok(view) => self.receive(view),
                Err(_) if is_cut_off => return self.retry.start(RETRY_MS, move || self.send()),
                Err(error) => self.toasts.fail(error.message),
            }
            self.unanswered.write().drain(..sent);
            if !self.unanswered.read_untracked().is_empty() {
                self.send();
            }
        });
    }

    fn receive(self, view: HeldView) {
        if view.status.is_over() {
            self.chrono.set(Chrono::at(view.millis, false, device_now()));
        }
        self.view.set(view);
    }
}
