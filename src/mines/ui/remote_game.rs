//! The browser's side of a game that the server runs. Moves show at once, and are sent one request at a time.

use crate::{
    base::ApiResult,
    mines::rules::{
        Cell, Chrono, Move, Status,
        server_game::{GameId, ServerGameView},
    },
    ui::{
        storage::Storage,
        storage_owner::StorageOwner,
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
    /// Where the browser keeps them, so that a reload loses none.
    storage: Storage,
    storage_key: StoredValue<String>,
    send_moves: SendMoves,
    retry: Timer,
    toasts: Toasts,
}

impl RemoteGame {
    /// `kind` tells a daily board from a race with the same number. Moves that an earlier page left are sent now.
    pub fn new(kind: &str, storage: Storage, view: ServerGameView, send_moves: SendMoves) -> Self {
        let storage_key = StorageOwner::current().key(&format!("saved.moves.{kind}-{}", view.game_id));
        let unsent: Vec<Move> = storage.read(&storage_key).filter(|_| !view.status.is_over()).unwrap_or_default();
        let game = Self {
            storage,
            storage_key: StoredValue::new(storage_key),
            chrono: RwSignal::new(Chrono::at(view.millis, !view.status.is_over(), device_now())),
            view: RwSignal::new(view),
            is_offline: RwSignal::new(false),
            pending: RwSignal::default(),
            send_moves,
            retry: Timer::new(),
            toasts: Toasts::get(),
        };
        game.set_pending(unsent);
        game.send();
        game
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
            self.set_pending(moves);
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

    fn set_pending(self, moves: Vec<Move>) {
        let key = self.storage_key.read_value();
        if moves.is_empty() {
            self.storage.remove(&key)
        } else {
            self.storage.write(&key, &moves)
        }
        self.pending.set(moves);
    }

    fn send(self) {
        let moves: Vec<Move> = self.pending.read_untracked().iter().copied().take(MOST_MOVES_AT_ONCE).collect();
        let game_id = self.view.read_untracked().game_id;
        let sent = moves.len();
        let key = self.storage_key.get_value();
        if sent == 0 {
            return;
        }
        spawn_local(async move {
            let reply = (self.send_moves)(game_id, moves).await;
            let is_offline = reply.as_ref().is_err_and(|error| error.is_worth_resending());
            if self.is_offline.try_set(is_offline).is_some() {
                // The page has gone, as a race's does at its end.
                if !is_offline && self.storage.read::<Vec<Move>>(&key).is_some_and(|kept| kept.len() == sent) {
                    self.storage.remove(&key);
                }
                return;
            }
            match reply {
                Ok(view) => self.receive(view),
                Err(_) if is_offline => return self.retry.start(RETRY_MS, move || self.send()),
                Err(error) => self.toasts.fail(error.message),
            }
            self.set_pending(self.pending.get_untracked().split_off(sent));
            self.send();
        });
    }

    fn receive(self, view: ServerGameView) {
        if view.status.is_over() {
            self.chrono.set(Chrono::at(view.millis, false, device_now()));
        }
        self.view.set(view);
    }
}
