//! What a race's projector shows, to whoever has its link.

use super::{Battle, BattleError, BattleState, Status};
use crate::base::{JoinCode, ScreenToken, Snapshot, Timestamp};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScreenState {
    /// With real names and every figure, but no board and no user id.
    pub battle: BattleState,
    /// In the lobby.
    pub join_code: Option<JoinCode>,
}

impl Snapshot for ScreenState {
    fn taken_at(&self) -> Timestamp {
        self.battle.now
    }

    /// A screen moves on to its race's rematch, and never back.
    fn supersedes(&self, shown: &Self) -> bool {
        let (own, other) = (self.battle.battle_id.0, shown.battle.battle_id.0);
        own > other || own == other && self.battle.supersedes(&shown.battle)
    }
}

impl Battle {
    pub fn on_screen(&self, token: &ScreenToken, now: Timestamp) -> Result<ScreenState, BattleError> {
        if self.screen_token.as_ref() != Some(token) {
            return Err(BattleError::NoSuchScreen);
        }
        let mut battle = BattleState { hide_scores: false, ..self.settled(now).whole_state(now) };
        battle.participants.iter_mut().for_each(|participant| participant.user_id = None);
        Ok(ScreenState { join_code: (battle.status == Status::Waiting).then(|| self.code.clone()), battle })
    }
}
