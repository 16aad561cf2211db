//! The browser's side of a game that the server runs. Moves show at once, and are sent one request at a time.

use crate::{
    base::ApiResult,
    mines::rules::{
        Cell, Chrono, Move, Status,
        server_game::{GameId, ServerGameView},
    },
    ui::{
        timer::{Timer, device_now},
        toast::Toasts,
    },
};
use leptos::{prelude::*, task::spawn_local};
use std::pin::Pin;

/// Calls the server function of a daily board or of a race.
pub type SendMoves = fn(GameId, Vec<Move>) -> Pin<Box<dyn Future<Output = ApiResult<ServerGameView>>>>;

const RETRY_MS: u32 = 1000;
const MOST_MOVES_AT_ONCE: usize = 200;

#[derive(Clone, Copy)]
pub struct RemoteGame {
    pub view: RwSignal<ServerGameView>,
    pub chrono: RwSignal<Chrono>,
    pub is_offline: RwSignal<bool>,
    /// Oldest first. The first ones may be on their way.
    pending: RwSignal<Vec<Move>>,
    send_moves: SendMoves,
    retry: Timer,
    toasts: Toasts,
}

impl RemoteGame {
    pub fn new(view: ServerGameView, send_moves: SendMoves) -> Self {
        Self {
            chrono: RwSignal::new(Chrono::at(view.millis, !view.status.is_over(), device_now())),
            view: RwSignal::new(view),
            is_offline: RwSignal::new(false),
            pending: RwSignal::default(),
            send_moves,
            retry: Timer::new(),
            toasts: Toasts::get(),
        }
    }

    pub fn status(self) -> Status {
        self.view.read().status
    }

    pub fn cells(self) -> Vec<Cell> {
        self.view.read().cells(&self.pending.read())
    }

    /// Gives whether the move changes anything. One that does not is not sent.
    pub fn play(self, next: Move) -> bool {
        let mut moves = self.pending.get_untracked();
        let is_idle = moves.is_empty();
        let before = untrack(|| self.cells());
        moves.push(next);
        let has_effect = self.view.read_untracked().cells(&moves) != before;
        if has_effect {
            self.pending.set(moves);
            if is_idle {
                self.send();
            }
        }
        has_effect
    }

    /// Takes a view that was pushed, if the player has got further on another device.
    pub fn catch_up(self, view: ServerGameView) {
        let is_further = self
            .view
            .with_untracked(|own| (view.open.len(), view.status.is_over()) > (own.open.len(), own.status.is_over()));
        if is_further && self.pending.read_untracked().is_empty() {
            self.receive(view);
        }
    }

    fn send(self) {
        let moves: Vec<Move> = self.pending.read_untracked().iter().copied().take(MOST_MOVES_AT_ONCE).collect();
        let game_id = self.view.read_untracked().game_id;
        let sent = moves.len();
        spawn_local(async move {
            let reply = (self.send_moves)(game_id, moves).await;
            let is_offline = reply.as_ref().is_err_and(|error| error.is_temporary());
            if self.is_offline.try_set(is_offline).is_some() {
                return;
            }
            match reply {
                Ok(view) => self.receive(view),
                Err(_) if is_offline => return self.retry.start(RETRY_MS, move || self.send()),
                Err(error) => self.toasts.fail(error.message),
            }
            self.pending.write().drain(..sent);
            if !self.pending.read_untracked().is_empty() {
                self.send();
            }
        });
    }

    fn receive(self, view: ServerGameView) {
        if view.status.is_over() {
            self.chrono.set(Chrono::at(view.millis, false, device_now()));
        }
        self.view.set(view);
    }
}
