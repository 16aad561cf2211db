//! A night as each caller may see it. Nothing else about a night leaves the server.

use super::{Answer, Clock, Night, NightId, Phase, Plan, Player, PlayerId, Standing, Status, Table};
use crate::{
    base::{JoinCode, MemberId, ScreenToken, Snapshot, Timestamp, WallTime},
    decks::rules::{DeckId, Verdict},
};
use serde::{Deserialize, Serialize};

/// What anyone may know: when and where, and no name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NightSummary {
    pub night_id: NightId,
    pub plan: Plan,
    /// In the club's time zone.
    pub starts: WallTime,
    pub status: Status,
    pub phase: Phase,
    pub is_weekly: bool,
    /// Those who have a seat or, once it is over, who came.
    pub attendance: u32,
}

/// A member who has answered, and is not among the players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attendee {
    pub user_id: MemberId,
    pub name: String,
    pub answer: Answer,
    /// On the waiting list, from 1.
    pub waiting_place: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NightState {
    pub summary: NightSummary,
    pub version: i64,
    /// The server's time when this state was worked out.
    pub now: Timestamp,
    pub clock: Clock,
    pub round: u32,
    pub planned_rounds: u32,
    /// Of the latest round. This and all that follows are empty for a visitor.
    pub tables: Vec<Table>,
    pub players: Vec<Player>,
    pub attendees: Vec<Attendee>,
    pub has_race: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScreenState {
    pub night: NightState,
    pub standings: Vec<Standing>,
    pub race_token: Option<ScreenToken>,
    pub join_code: JoinCode,
}

/// What only an organiser is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomLinks {
    pub join_code: JoinCode,
    pub screen_token: ScreenToken,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NightList {
    /// Soonest first, each with the caller's own answer.
    pub upcoming: Vec<(NightSummary, Option<Attendee>)>,
    /// One page, latest first.
    pub past: Vec<NightSummary>,
    pub has_more: bool,
}

/// What heads the home page. A visitor gets the summary alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NextNight {
    pub summary: NightSummary,
    pub answer: Option<Attendee>,
    pub is_checked_in: bool,
    /// The caller's own, in the latest round.
    pub table_number: Option<u32>,
    pub to_bring: Vec<CardErrand>,
    pub to_give_back: Vec<CardErrand>,
}

/// The cards for one other member.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardErrand {
    pub name: String,
    /// Each in words, as in "2 × Sol Ring".
    pub cards: Vec<String>,
}

/// A named deck, held against the night's format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeckCheck {
    pub user_id: MemberId,
    pub deck_id: DeckId,
    pub name: String,
    /// None once the deck is deleted.
    pub verdict: Option<Verdict>,
    /// Each in a sentence, for the deck's owner only.
    pub problems: Vec<String>,
}

impl Night {
    pub fn summary(&self, starts: WallTime, now: Timestamp) -> NightSummary {
        let phase = self.phase(now);
        NightSummary {
            night_id: self.id,
            plan: self.plan.clone(),
            starts,
            status: self.status,
            phase,
            is_weekly: self.series.is_some(),
            attendance: if phase == Phase::Over { self.players.len() } else { self.seats_taken() } as u32,
        }
    }

    pub fn for_visitor(&self, starts: WallTime, now: Timestamp) -> NightState {
        NightState {
            summary: self.summary(starts, now),
            version: self.version,
            now,
            clock: self.clock,
            round: self.round(),
            planned_rounds: self.planned_rounds(),
            tables: Vec::new(),
            players: Vec::new(),
            attendees: Vec::new(),
            has_race: false,
        }
    }

    pub fn for_member(&self, starts: WallTime, now: Timestamp) -> NightState {
        NightState {
            tables: self.tables_of(self.round()).cloned().collect(),
            players: self.players.clone(),
            attendees: self.attendees(),
            has_race: self.race.is_some(),
            ..self.for_visitor(starts, now)
        }
    }

    /// Only those who are in the room, and no account or deck.
    pub fn for_screen(&self, starts: WallTime, now: Timestamp) -> ScreenState {
        let mut night = NightState { attendees: Vec::new(), ..self.for_member(starts, now) };
        let mut standings = self.standings();
        let players = night.players.iter_mut().chain(standings.iter_mut().map(|standing| &mut standing.player));
        players.for_each(|player| player.user_id = None);
        ScreenState { night, standings, race_token: self.race.clone(), join_code: self.code.clone() }
    }

    /// Only an organiser learns another's deck while they may still have to play against it.
    pub fn standings_with_decks(&self, now: Timestamp) -> Vec<Standing> {
        let deck = |standing: &Standing| self.deck_of(&standing.player).filter(|_| self.phase(now) == Phase::Over);
        self.standings().into_iter().map(|standing| Standing { deck: deck(&standing), ..standing }).collect()
    }

    pub fn attendees(&self) -> Vec<Attendee> {
        let (_, waiting) = self.expected();
        let absent = self.answers.iter().filter(|answered| self.player_of(answered.member).is_none());
        let attendees = absent.map(|answered| Attendee {
            user_id: answered.member,
            name: answered.name.clone(),
            answer: answered.answer,
            waiting_place: waiting.iter().position(|&member| member == answered.member).map(|place| place as u32 + 1),
        });
        attendees.collect()
    }

    pub fn attendee(&self, member: Option<MemberId>) -> Option<Attendee> {
        self.attendees().into_iter().find(|attendee| Some(attendee.user_id) == member)
    }
}

impl Snapshot for NightState {
    fn taken_at(&self) -> Timestamp {
        self.now
    }

    fn supersedes(&self, shown: &Self) -> bool {
        (self.version, self.now) >= (shown.version, shown.now)
    }
}

impl Snapshot for ScreenState {
    fn taken_at(&self) -> Timestamp {
        self.night.now
    }

    fn supersedes(&self, shown: &Self) -> bool {
        self.night.supersedes(&shown.night)
    }
}

impl NightState {
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.player_id == id)
    }

    pub fn table_of(&self, player: PlayerId) -> Option<&Table> {
        self.tables.iter().find(|table| table.players.contains(&player))
    }

    pub fn is_round_settled(&self) -> bool {
        self.tables.iter().all(Table::is_settled)
    }
}
