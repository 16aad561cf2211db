//! The night on screen, kept up to date.

use crate::{
    base::ApiResult,
    nights::{
        api,
        rules::{Kind, NightId, NightState, Phase, Player, PlayerId, Table},
        text,
    },
    ui::{live_state::LiveState, page::member, task::Task, timer::ServerClock},
};
use leptos::prelude::*;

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
    /// The table whose result is being entered.
    pub scoring: RwSignal<Option<Table>>,
    /// Shared by all the buttons, since a live update may remove one while its request is out.
    task: Task,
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
            task: Task::new(),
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

    /// The page is up to date before `then`, and after a refusal too, which may come of its being behind.
    pub fn send_then<T: 'static>(
        self,
        write: impl Future<Output = ApiResult<T>> + 'static,
        then: impl FnOnce(T) + 'static,
    ) {
        let request = async move {
            let reply = write.await;
            self.refresh().await;
            reply
        };
        self.task.run(request, then);
    }

    /// A failure is left to the socket, which says that the connection is lost.
    pub async fn refresh(self) {
        _ = self.feed().refresh(api::load_night(self.id)).await;
    }

    fn feed(self) -> LiveState<NightState> {
        LiveState { state: self.state, clock: self.time }
    }
}
