//! Who is in the room.

use super::{Night, NightError, PlayerId};
use crate::base::{
    Member, MemberId, Timestamp,
    label::{self, fold},
};
use serde::{Deserialize, Serialize};

pub const PLAYERS_MAX: usize = 256;
const NAME_MAX: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub player_id: PlayerId,
    /// None for a walk-in.
    pub user_id: Option<MemberId>,
    /// Empty once their account is deleted.
    pub name: String,
    pub is_dropped: bool,
}

/// Whom an organiser means.
#[derive(Clone, Debug, PartialEq)]
pub struct Who {
    member: Option<MemberId>,
    name: String,
}

impl Who {
    pub fn walk_in(typed: &str) -> Result<Self, NightError> {
        Ok(Self { member: None, name: label::parse(typed, NAME_MAX).map_err(NightError::Name)? })
    }

    pub fn member(member: &Member) -> Self {
        Self { member: Some(member.id), name: member.name.clone() }
    }
}

/// The same person from one night to the next.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Identity {
    Member(MemberId),
    /// Their name, without case or accents.
    WalkIn(String),
}

impl Player {
    /// The id of a player who is not stored yet.
    pub const NEW: PlayerId = PlayerId(0);

    pub fn identity(&self) -> Identity {
        self.user_id.map_or_else(|| Identity::WalkIn(fold(&self.name)), Identity::Member)
    }
}

impl Night {
    pub fn player(&self, id: PlayerId) -> Result<&Player, NightError> {
        self.players.iter().find(|player| player.player_id == id).ok_or(NightError::NoSuchPlayer)
    }

    pub fn player_of(&self, member: MemberId) -> Option<&Player> {
        self.players.iter().find(|player| player.user_id == Some(member))
    }

    /// Those who have not dropped.
    pub fn present(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.is_dropped)
    }

    /// Gives their place among the players. An organiser may go beyond the seats, and a member who had dropped returns.
    pub fn add_player(&mut self, who: Who) -> Result<usize, NightError> {
        self.require_open()?;
        self.hold_seats();
        if let Some(place) = self.players.iter().position(|player| who.member.is_some() && player.user_id == who.member)
        {
            self.players[place].is_dropped = false;
            return Ok(place);
        }
        if let Some(namesake) = self.namesake(&who) {
            return Err(NightError::NameTaken(namesake.name.clone()));
        }
        if self.players.len() >= PLAYERS_MAX {
            return Err(NightError::TooManyPlayers);
        }
        self.players.push(Player { player_id: Player::NEW, user_id: who.member, name: who.name, is_dropped: false });
        Ok(self.players.len() - 1)
    }

    pub fn check_in(&mut self, member: &Member, now: Timestamp) -> Result<(), NightError> {
        self.require_current(now)?;
        let who = Who::member(member);
        if self.player_of(member.id).is_some() {
            return self.set_playing(member.id, true, now);
        }
        if self.namesake(&who).is_some() {
            return Err(NightError::WalkInHasYourName);
        }
        if self.players.len() < PLAYERS_MAX && !self.has_seat_for(member.id) {
            return Err(NightError::NoSeatLeft);
        }
        self.add_player(who).map(drop)
    }

    /// Their results stand, and so does their table in the round under way.
    pub fn set_dropped(&mut self, id: PlayerId, is_dropped: bool) -> Result<(), NightError> {
        self.require_open()?;
        self.hold_seats();
        self.player_mut(id).map(|player| player.is_dropped = is_dropped)
    }

    /// A member who has checked in drops, or returns if the room has not filled meanwhile.
    pub fn set_playing(&mut self, member: MemberId, is_playing: bool, now: Timestamp) -> Result<(), NightError> {
        self.require_current(now)?;
        let player = self.player_of(member).ok_or(NightError::NoSuchPlayer)?;
        if is_playing && player.is_dropped && self.present().count() >= self.seats() {
            return Err(NightError::NoSeatLeft);
        }
        self.set_dropped(player.player_id, !is_playing)
    }

    /// Links a walk-in to an account, or mends a name or a wrong link, even after the night.
    pub fn identify(&mut self, id: PlayerId, who: Who) -> Result<(), NightError> {
        let is_other = |player: &&Player| player.player_id != id;
        let same_member = who.member.and_then(|member| self.player_of(member)).filter(is_other);
        if let Some(other) = same_member.or(self.namesake(&who).filter(is_other)) {
            return Err(NightError::NameTaken(other.name.clone()));
        }
        self.player_mut(id).map(|player| (player.user_id, player.name) = (who.member, who.name))
    }

    /// For someone who was added by mistake.
    pub fn remove_player(&mut self, id: PlayerId) -> Result<(), NightError> {
        if self.tables.iter().any(|table| table.players.contains(&id)) {
            return Err(NightError::HasPlayed(self.player(id)?.name.clone()));
        }
        self.players.retain(|player| player.player_id != id);
        Ok(())
    }

    /// Two accounts are two people, but a walk-in is known by their name alone.
    fn namesake(&self, who: &Who) -> Option<&Player> {
        let name = fold(&who.name);
        self.players.iter().find(|player| player.user_id.and(who.member).is_none() && fold(&player.name) == name)
    }

    fn player_mut(&mut self, id: PlayerId) -> Result<&mut Player, NightError> {
        self.players.iter_mut().find(|player| player.player_id == id).ok_or(NightError::NoSuchPlayer)
    }
}
