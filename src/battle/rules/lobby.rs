//! Who may come in, and who leaves.

use super::{Battle, BattleError, BattleId, Close, Ending, Player, Status};
use crate::base::{JoinCode, Member, MemberId, Timestamp};
use serde::{Deserialize, Serialize};

/// What would come of joining with the code of an invitation link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckedCode {
    pub code: String,
    /// Why the caller would be refused.
    pub refusal: Option<String>,
    /// The battle, if they may still look at it.
    pub battle_id: Option<BattleId>,
    /// A newcomer cannot sign up.
    pub is_invitation_only: bool,
}

/// A lobby as the site's owner sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbySummary {
    pub battle_id: BattleId,
    pub title: Option<String>,
    /// If they do not play.
    pub watching_host: Option<String>,
    pub players: Vec<String>,
}

impl Battle {
    /// `code` is the one that the member typed, if they came by code.
    pub fn join(&mut self, member: &Member, code: Option<&JoinCode>, now: Timestamp) -> Result<(), BattleError> {
        self.settle(now);
        let is_inside = self.admit(member.id).is_ok();
        let is_invited = self.invited.contains(&member.id);
        match code {
            Some(code) if *code != self.code => return Err(BattleError::WrongCode),
            _ if is_inside => return Ok(()),
            None if !is_invited && !self.is_public() => return Err(BattleError::NotFound),
            _ => self.require_lobby()?,
        }
        if self.removed.contains(&member.id) && !is_invited {
            return Err(BattleError::Removed);
        }
        if !self.has_free_seat() {
            return Err(BattleError::Full);
        }
        self.players.push(Player::new(member));
        self.dismiss_invitation(member.id);
        self.removed.retain(|&other| other != member.id);
        self.touch(now);
        Ok(())
    }

    pub fn has_free_seat(&self) -> bool {
        self.status() == Status::Waiting && self.players.len() < self.setup.max_players as usize
    }

    pub fn close_for_owner(&mut self, now: Timestamp) -> Result<(), BattleError> {
        self.settle(now);
        if self.status() == Status::Active {
            return Err(BattleError::AlreadyLaunched);
        }
        self.close = self.close.or(Some(Close { at: now, ending: Ending::ClosedByOwner }));
        Ok(())
    }

    pub fn dismiss_invitation(&mut self, member: MemberId) {
        self.invited.retain(|&other| other != member);
    }

    /// The members whose activity shows this battle.
    pub fn inside_and_invited(&self) -> impl Iterator<Item = MemberId> {
        let watching_host = (!self.setup.host_plays).then_some(self.host);
        self.players.iter().map(|player| player.member).chain(watching_host).chain(self.invited.iter().copied())
    }

    /// Brings someone from `earlier` into its rematch. A host who did not play hosts again, whoever asked first, and
    /// the projector follows its host.
    pub fn enter_rematch(&mut self, earlier: &mut Self, member: &Member, now: Timestamp) -> Result<(), BattleError> {
        if earlier.is_watching_host(member.id) {
            (self.host, self.host_name, self.setup.host_plays) = (member.id, member.name.clone(), false);
            self.dismiss_invitation(member.id);
            self.touch(now);
        } else {
            self.join(member, Some(&self.code.clone()), now)?;
        }
        if member.id == earlier.host && earlier.screen_token.is_some() {
            self.screen_token = earlier.screen_token.take();
        }
        earlier.rematch = Some(self.id);
        Ok(())
    }

    /// A rematch is open to those who played, unless its host has removed them.
    pub fn invite_players_of(&mut self, earlier: &Self) {
        for member in earlier.players.iter().filter(|player| !player.has_left).map(|player| player.member) {
            if !self.removed.contains(&member) {
                _ = self.invite(member);
            }
        }
    }

    pub(super) fn require_lobby(&self) -> Result<(), BattleError> {
        match self.status() {
            Status::Waiting => Ok(()),
            Status::Active => Err(BattleError::AlreadyLaunched),
            Status::Finished | Status::Cancelled => Err(BattleError::Closed),
        }
    }

    pub(super) fn invite(&mut self, other_member: MemberId) -> Result<(), BattleError> {
        self.require_lobby()?;
        if self.inside_and_invited().all(|member| member != other_member) {
            self.invited.push(other_member);
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, other_member: MemberId) -> Result<(), BattleError> {
        self.require_lobby()?;
        if other_member == self.host {
            return Err(BattleError::RemovingYourself);
        }
        if let Ok(index) = self.index_of(other_member) {
            self.players.remove(index);
            self.removed.push(other_member);
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, member: MemberId, now: Timestamp) -> Result<(), BattleError> {
        if self.close.is_some() {
            return Ok(());
        }
        self.require_lobby()?;
        self.players.retain(|player| player.member != member);
        if member != self.host {
            return Ok(());
        }
        self.setup.host_plays = true;
        match self.players.first() {
            Some(earliest) => (self.host, self.host_name) = (earliest.member, earliest.name.clone()),
            None => self.close = Some(Close { at: now, ending: Ending::Deserted }),
        }
        Ok(())
    }
}
