//! The night on screen, kept up to date.

use crate::{
    base::ApiResult,
    nights::{
        api,
        rules::{Kind, NightId, NightState, Phase, Player, PlayerId, Table},
        text,
    },
    ui::{live_state::LiveState, page::member, timer::ServerClock, toast::Toasts},
};
use leptos::{prelude::*, task::spawn_local};

#[derive(Clone, Copy)]
pub struct LiveNight {
    pub id: NightId,
    pub state: RwSignal<NightState>,
    pub time: ServerClock,
    pub phase: Memo<Phase>,
    pub kind: Memo<Kind>,
    pub round: Memo<u32>,
    pub players: Memo<Vec<Player>>,
    /// The member, once they have checked in.
    pub own: Memo<Option<Player>>,
    pub own_table: Memo<Option<Table>>,
    pub scoring: RwSignal<Option<Scoring>>,
    writes_under_way: RwSignal<u32>,
    toasts: Toasts,
}

/// A table whose result is being entered.
#[derive(Clone)]
pub struct Scoring {
    pub table: Table,
    /// At their own table an organiser reports like anyone, so that their opponent can contest it.
    pub as_player: bool,
}

impl LiveNight {
    pub fn new(first: NightState) -> Self {
        let id = first.summary.night_id;
        let LiveState { state, clock: time } = LiveState::new(first);
        let member = member().map(|member| member.id);
        let players = Memo::new(move |_| state.read().players.clone());
        let own = Memo::new(move |_| {
            players.read().iter().find(|player| member.is_some() && player.user_id == member).cloned()
        });
        Self {
            id,
            state,
            time,
            phase: Memo::new(move |_| state.read().summary.phase),
            kind: Memo::new(move |_| state.read().summary.plan.kind),
            round: Memo::new(move |_| state.read().round),
            players,
            own,
            own_table: Memo::new(move |_| own.get().and_then(|own| state.read().table_of(own.player_id).cloned())),
            scoring: RwSignal::new(None),
            writes_under_way: RwSignal::new(0),
            toasts: Toasts::get(),
        }
    }

    /// Opens the socket, and gives whether it is currently lost.
    pub fn follow(self) -> Signal<bool> {
        self.feed().follow(format!("/api/nights/live?night_id={}", self.id), move || self.refresh())
    }

    /// One part of the state, which wakes its readers only when it changes.
    pub fn select<T>(self, selector: impl Fn(&NightState) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.state.with(&selector))
    }

    /// Tracked: it is neither over nor cancelled.
    pub fn is_current(self) -> bool {
        matches!(self.phase.get(), Phase::Planned | Phase::UnderWay)
    }

    /// Tracked.
    pub fn name(self, id: PlayerId) -> String {
        text::name(self.players.read().iter().find(|player| player.player_id == id).map_or("", |player| &player.name))
    }

    pub fn names(self, ids: impl IntoIterator<Item = PlayerId>) -> Vec<String> {
        ids.into_iter().map(|id| self.name(id)).collect()
    }

    pub fn send<T: 'static>(self, write: impl Future<Output = ApiResult<T>> + 'static) {
        self.send_then(write, drop);
    }

    /// Writes are safe to send twice, so one that hangs on a bad network holds up no other.
    pub fn send_then<T: 'static>(
        self,
        write: impl Future<Output = ApiResult<T>> + 'static,
        then: impl FnOnce(T) + 'static,
    ) {
        *self.writes_under_way.write() += 1;
        spawn_local(async move {
            let reply = self.refreshed(write).await;
            let is_still_here = self.writes_under_way.try_update(|count| *count -= 1).is_some();
            match reply {
                Ok(value) if is_still_here => then(value),
                Ok(_) => {}
                Err(error) => self.toasts.fail(error.message),
            }
        });
    }

    /// Tracked.
    pub fn is_busy(self) -> bool {
        self.writes_under_way.get() > 0
    }

    /// The page is up to date when it ends, after a refusal too, which may come of its being behind.
    pub async fn refreshed<T>(self, write: impl Future<Output = ApiResult<T>>) -> ApiResult<T> {
        let reply = write.await;
        self.refresh().await;
        reply
    }

    /// A failure is left to the socket, which says that the connection is lost.
    pub async fn refresh(self) {
        _ = self.feed().refresh(api::load_night(self.id)).await;
    }

    fn feed(self) -> LiveState<NightState> {
        LiveState { state: self.state, clock: self.time }
    }
}
