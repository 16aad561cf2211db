//! A member's current activity, shown on every page: their battle, their solo chrono and their invitations.

use super::{Battle, BattleId, BattleState, Mode, RunStatus, Solo};
use crate::base::{MemberId, Timestamp};
use serde::{Deserialize, Serialize};

/// As it is stored.
pub struct Activity {
    /// The member's open battles and their latest, newest first.
    pub battles: Vec<Battle>,
    pub inviting: Vec<Battle>,
    pub solo: Option<Solo>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ActivityState {
    pub now: Timestamp,
    /// The battle that the member is playing, or else the latest still open, or else their last.
    pub battle: Option<BattleState>,
    /// The latest, which may be over.
    pub solo: Option<Solo>,
    pub invitations: Vec<Invitation>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub battle_id: BattleId,
    pub title: Option<String>,
    pub mode: Mode,
    pub host_name: String,
}

/// What a stop token gives access to. It names neither the member nor the battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoppableChrono {
    pub now: Timestamp,
    pub run: RunStatus,
    pub started_at: Timestamp,
    pub timer_seconds: u32,
    pub duration_seconds: u32,
}

impl Activity {
    pub fn seen_by(&self, member: MemberId, now: Timestamp) -> ActivityState {
        let battle = self.battles.iter().min_by_key(|battle| (!battle.holds(member, now), battle.close.is_some()));
        let invitation = |lobby: &Battle| Invitation {
            battle_id: lobby.id,
            title: lobby.setup.title.clone(),
            mode: lobby.setup.contest.mode(),
            host_name: lobby.host_name.clone(),
        };
        ActivityState {
            now,
            battle: battle.and_then(|battle| battle.seen_by(Some(member), now).ok()),
            solo: self.solo.clone(),
            invitations: self.inviting.iter().filter(|lobby| lobby.has_free_seat()).map(invitation).collect(),
        }
    }
}

impl ActivityState {
    pub fn open_battle(&self) -> Option<&BattleState> {
        self.battle.as_ref().filter(|battle| battle.is_open())
    }

    pub fn running_solo(&self, now: Timestamp) -> Option<&Solo> {
        self.solo.as_ref().filter(|solo| solo.run(now) == RunStatus::Running)
    }
}

impl StoppableChrono {
    pub fn of_solo(solo: &Solo, now: Timestamp) -> Self {
        let started_at = solo.started_at;
        let timer_seconds = solo.timer_seconds;
        Self { now, run: solo.run(now), started_at, timer_seconds, duration_seconds: solo.seconds(now) }
    }

    pub fn of_player(battle: &Battle, member: MemberId, now: Timestamp) -> Option<Self> {
        let player = &battle.players[battle.index_of(member).ok()?];
        let (run, duration_seconds) = battle.progress(player, now);
        let timer_seconds = battle.launch?.timer_seconds;
        Some(Self { now, run, started_at: player.started_at?, timer_seconds, duration_seconds })
    }
}
