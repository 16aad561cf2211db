//! A battle's life, from its launch to its close.

use super::{
    BattleError, BattleSetup, Contest, Launch, MIN_PLAYERS, Player, Reactions, RunStatus, StopToken, Visibility,
    player::stop_time,
};
use crate::{
    base::{JoinCode, Member, MemberId, ScreenToken, Timestamp, id_type},
    links::rules::LinkId,
    mines::rules::Seed,
};
use rand::Rng;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

id_type!(BattleId);

const IDLE_LOBBY_SECONDS: u32 = 4 * 3600;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Active,
    Finished,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Completed,
    EndedByHost,
    /// The host ended it before any chrono had started.
    CalledOff,
    /// The site's owner closed the lobby.
    ClosedByOwner,
    NobodyStarted,
    Deserted,
    Idle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Close {
    pub at: Timestamp,
    pub ending: Ending,
}

/// What a player or the host may ask for.
#[derive(Clone, Debug)]
pub enum Command {
    Launch,
    End,
    ChangeCode(JoinCode),
    Invite(MemberId),
    Remove(MemberId),
    Leave,
    StartChrono,
    /// With the time of the press, when the page knows it.
    StopChrono(Option<Timestamp>),
    GiveUp,
    OpenLink {
        id: LinkId,
        created_at: Timestamp,
    },
}

impl Command {
    fn is_for_host(&self) -> bool {
        matches!(self, Self::Launch | Self::End | Self::ChangeCode(_) | Self::Invite(_) | Self::Remove(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub id: BattleId,
    pub version: i64,
    pub code: JoinCode,
    pub host: MemberId,
    pub host_name: String,
    pub setup: BattleSetup,
    /// The time of the latest action.
    pub touched_at: Timestamp,
    pub launch: Option<Launch>,
    pub close: Option<Close>,
    /// In order of arrival, which gives the seat numbers.
    pub players: Vec<Player>,
    pub invited: Vec<MemberId>,
    /// They need an invitation to come back.
    pub removed: Vec<MemberId>,
    pub reactions: Reactions,
    pub rematch: Option<BattleId>,
    /// A race has one, until it passes to the rematch.
    pub screen_token: Option<ScreenToken>,
    /// Drawn at a race's launch.
    pub race_seed: Option<Seed>,
}

impl Battle {
    pub fn open(id: BattleId, code: JoinCode, setup: BattleSetup, host: &Member, now: Timestamp) -> Self {
        Self {
            id,
            version: 1,
            code,
            host: host.id,
            host_name: host.name.clone(),
            touched_at: now,
            launch: None,
            close: None,
            players: setup.host_plays.then(|| Player::new(host)).into_iter().collect(),
            invited: Vec::new(),
            removed: Vec::new(),
            reactions: Reactions::default(),
            rematch: None,
            screen_token: None,
            race_seed: None,
            setup,
        }
    }

    pub fn status(&self) -> Status {
        match self.close.map(|close| close.ending) {
            Some(Ending::Completed | Ending::EndedByHost) => Status::Finished,
            Some(_) => Status::Cancelled,
            None if self.launch.is_some() => Status::Active,
            None => Status::Waiting,
        }
    }

    pub fn is_public(&self) -> bool {
        self.setup.visibility == Visibility::Public
    }

    /// Whether the member hosts it without playing.
    pub fn is_watching_host(&self, member: MemberId) -> bool {
        !self.setup.host_plays && member == self.host
    }

    /// The member's index among the players, or what anyone else is told.
    pub fn index_of(&self, member: MemberId) -> Result<usize, BattleError> {
        let may_see = self.is_public() || self.is_watching_host(member);
        let refusal = if may_see { BattleError::NotAPlayer } else { BattleError::NotFound };
        self.players.iter().position(|player| player.member == member).ok_or(refusal)
    }

    /// Refuses anyone but the players and the host.
    pub fn admit(&self, member: MemberId) -> Result<(), BattleError> {
        if self.is_watching_host(member) { Ok(()) } else { self.index_of(member).map(drop) }
    }

    /// Where a player's run stands, and its length so far.
    pub fn progress(&self, player: &Player, now: Timestamp) -> (RunStatus, u32) {
        player.progress(self.launch, self.close, now)
    }

    /// Whether the member is waiting, playing or hosting without playing here, and so cannot enter another battle.
    pub fn holds(&self, member: MemberId, now: Timestamp) -> bool {
        let is_playing = |player: &Player| player.member == member && !self.progress(player, now).0.is_over();
        self.close.or(self.close_by_rules(now)).is_none()
            && (self.is_watching_host(member) || self.players.iter().any(is_playing))
    }

    /// The next moment at which time alone changes something, once settled.
    pub fn due_at(&self, now: Timestamp) -> Option<Timestamp> {
        if self.close.is_some() {
            return None;
        }
        let Some(launch) = self.launch else { return Some(self.idle_at()) };
        let playing = self.players.iter().filter(|player| !player.run(launch, now).is_over());
        playing.map(|player| player.ends_at(launch)).chain(self.race_start().filter(|&start| start > now)).min()
    }

    /// Closes the battle if a deadline or the last run has ended it. The result is the same however late it is called.
    pub fn settle(&mut self, now: Timestamp) {
        self.close = self.close.or(self.close_by_rules(now));
    }

    /// As [`Self::settle`] would leave it.
    pub(super) fn settled(&self, now: Timestamp) -> Cow<'_, Self> {
        match self.close.or_else(|| self.close_by_rules(now)) {
            close if close == self.close => Cow::Borrowed(self),
            close => Cow::Owned(Self { close, ..self.clone() }),
        }
    }

    fn close_by_rules(&self, now: Timestamp) -> Option<Close> {
        let Some(launch) = self.launch else {
            return (now >= self.idle_at()).then_some(Close { at: self.idle_at(), ending: Ending::Idle });
        };
        if let Some(at) = self.first_clear() {
            return Some(Close { at, ending: Ending::Completed });
        }
        let at = self.players.iter().map(|player| player.ends_at(launch)).max()?;
        let ending = if self.has_anyone_started(at) { Ending::Completed } else { Ending::NobodyStarted };
        self.players.iter().all(|player| player.run(launch, now).is_over()).then_some(Close { at, ending })
    }

    fn idle_at(&self) -> Timestamp {
        self.touched_at.plus_seconds(IDLE_LOBBY_SECONDS)
    }

    fn has_anyone_started(&self, by: Timestamp) -> bool {
        self.players.iter().any(|player| player.started_at.is_some_and(|start| start <= by))
    }

    /// Asking for what is already so succeeds and changes nothing, which makes a retry harmless.
    pub fn apply(
        &mut self,
        member: MemberId,
        command: Command,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<(), BattleError> {
        self.settle(now);
        self.admit(member)?;
        let index = self.index_of(member);
        if command.is_for_host() && member != self.host {
            return Err(BattleError::NotTheHost);
        }
        let before = self.clone();
        match command {
            Command::Launch => self.begin(now, rng)?,
            Command::End => self.end(now),
            Command::ChangeCode(code) => self.require_lobby().map(|()| self.code = code)?,
            Command::Invite(other_member) => self.invite(other_member)?,
            Command::Remove(other_member) => self.remove(other_member)?,
            Command::Leave => self.leave(member, now)?,
            Command::StartChrono => self.start_chrono(index?, now, rng)?,
            Command::StopChrono(pressed_at) => self.stop_chrono(index?, stop_time(pressed_at, now))?,
            Command::GiveUp => self.give_up(index?, now)?,
            Command::OpenLink { id, created_at } => self.open_link(index?, id, created_at, now),
        }
        if *self != before {
            self.touch(now);
        }
        Ok(())
    }

    /// Requests may get the lock in another order than they arrived in.
    pub fn touch(&mut self, now: Timestamp) {
        self.touched_at = self.touched_at.max(now);
        self.settle(now);
    }

    fn begin(&mut self, now: Timestamp, rng: &mut impl Rng) -> Result<(), BattleError> {
        if self.status() == Status::Active {
            return Ok(());
        }
        self.require_lobby()?;
        if self.players.len() < MIN_PLAYERS as usize {
            return Err(BattleError::TooFewPlayers);
        }
        self.launch = Some(Launch { at: now, timer_seconds: self.setup.timer.draw(rng) });
        self.invited.clear();
        self.create_race_boards(rng);
        Ok(())
    }

    fn end(&mut self, now: Timestamp) {
        let at = now.max(self.touched_at);
        let ending = if self.has_anyone_started(at) { Ending::EndedByHost } else { Ending::CalledOff };
        self.close = self.close.or(Some(Close { at, ending }));
    }

    fn start_chrono(&mut self, index: usize, now: Timestamp, rng: &mut impl Rng) -> Result<(), BattleError> {
        self.require_own_chronos()?;
        let launch = self.launch.ok_or(BattleError::NotLaunched)?;
        match self.progress(&self.players[index], now).0 {
            RunStatus::Ready => {
                self.players[index].started_at = Some(now.max(launch.at));
                self.players[index].stop_token = Some(StopToken::draw(rng));
            }
            RunStatus::Running => {}
            _ => return Err(BattleError::RunOver),
        }
        Ok(())
    }

    fn stop_chrono(&mut self, index: usize, now: Timestamp) -> Result<(), BattleError> {
        self.require_own_chronos()?;
        let started_at = self.players[index].started_at.ok_or(BattleError::ChronoNotStarted)?;
        let now = now.max(started_at);
        let player = &self.players[index];
        let was_running = self.launch.is_some_and(|launch| player.run(launch, now) == RunStatus::Running);
        match self.close {
            None if was_running => self.players[index].stopped_at = Some(now),
            // The others have seen the result, which a stop that was held up must not change.
            Some(close) if was_running && now < close.at => return Err(BattleError::StopTooLate),
            _ => {}
        }
        Ok(())
    }

    fn give_up(&mut self, index: usize, now: Timestamp) -> Result<(), BattleError> {
        let launch = self.launch.ok_or(BattleError::NotLaunched)?;
        if !self.progress(&self.players[index], now).0.is_over() {
            self.players[index].stopped_at = Some(now.max(launch.at));
            self.players[index].has_given_up = true;
        }
        Ok(())
    }

    fn require_own_chronos(&self) -> Result<(), BattleError> {
        if self.setup.contest.level().is_some() { Err(BattleError::RaceHasNoChrono) } else { Ok(()) }
    }

    /// A link that does not count is no error: the player still gets there.
    fn open_link(&mut self, index: usize, id: LinkId, created_at: Timestamp, now: Timestamp) {
        let player = &self.players[index];
        let counts = matches!(self.setup.contest, Contest::Standalone(_))
            && self.launch.is_some_and(|launch| created_at <= launch.at)
            && self.progress(player, now).0 == RunStatus::Running
            && player.started_at <= Some(now)
            && !player.links.contains(&id);
        if counts {
            self.players[index].links.push(id);
        }
    }
}
