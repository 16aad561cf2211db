//! What follows a member from page to page: their battle, their solo chrono and their invitations.

use super::{Battle, BattleId, BattleState, Mode, Run, Solo};
use crate::base::{MemberId, Timestamp};
use serde::{Deserialize, Serialize};

/// As it is stored.
pub struct Desk {
    /// The member's open battles and their latest, newest first.
    pub battles: Vec<Battle>,
    pub inviting: Vec<Battle>,
    pub solo: Option<Solo>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DeskState {
    pub now: Timestamp,
    /// The battle that holds the member, or else the latest still open, or else their last.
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

/// What the holder of a stop token is told: nothing of who runs the chrono, nor of why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoppableChrono {
    pub now: Timestamp,
    pub run: Run,
    pub started_at: Timestamp,
    pub timer_seconds: u32,
    pub duration_seconds: u32,
}

impl Desk {
    pub fn seen_by(&self, member: MemberId, now: Timestamp) -> DeskState {
        let battle = self.battles.iter().min_by_key(|battle| (!battle.holds(member, now), battle.close.is_some()));
        let invitation = |lobby: &Battle| {
            let host = lobby.players.iter().find(|player| player.member == lobby.host && lobby.has_free_seat())?;
            let title = lobby.setup.title.clone();
            let mode = lobby.setup.contest.mode();
            Some(Invitation { battle_id: lobby.id, title, mode, host_name: host.name.clone() })
        };
        DeskState {
            now,
            battle: battle.and_then(|battle| battle.seen_by(Some(member), now).ok()),
            solo: self.solo.clone(),
            invitations: self.inviting.iter().filter_map(invitation).collect(),
        }
    }
}

impl DeskState {
    pub fn open_battle(&self) -> Option<&BattleState> {
        self.battle.as_ref().filter(|battle| battle.is_open())
    }

    pub fn running_solo(&self, now: Timestamp) -> Option<&Solo> {
        self.solo.as_ref().filter(|solo| solo.run(now) == Run::Running)
    }
}

impl StoppableChrono {
    pub fn of_solo(solo: &Solo, now: Timestamp) -> Self {
        let started_at = solo.started_at;
        let timer_seconds = solo.timer_seconds;
        Self { now, run: solo.run(now), started_at, timer_seconds, duration_seconds: solo.seconds(now) }
    }

    pub fn of_player(battle: &Battle, member: MemberId, now: Timestamp) -> Option<Self> {
        let player = &battle.players[battle.place_of(member).ok()?];
        let (run, duration_seconds) = battle.progress(player, now);
        Some(Self {
            now,
            run,
            started_at: player.started_at?,
            timer_seconds: battle.launch?.timer_seconds,
            duration_seconds,
        })
    }
}
