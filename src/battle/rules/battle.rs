//! A battle's life, from its lobby to its close.

use super::{BattleError, JoinCode, Launch, MIN_PLAYERS, Player, Run, Setup, Visibility};
use crate::base::{Member, MemberId, Timestamp, id_type};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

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
    NobodyStarted,
    Deserted,
    Idle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Close {
    pub at: Timestamp,
    pub ending: Ending,
}

/// What a seated player may ask for.
#[derive(Clone, Debug)]
pub enum Command {
    Launch,
    Leave,
    End,
    StartChrono,
    StopChrono,
    ChangeCode(JoinCode),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub id: BattleId,
    pub version: i64,
    pub code: JoinCode,
    pub host: MemberId,
    pub setup: Setup,
    /// The time of the latest action.
    pub touched_at: Timestamp,
    pub launch: Option<Launch>,
    pub close: Option<Close>,
    /// In order of arrival, which gives the seat numbers.
    pub players: Vec<Player>,
}

impl Battle {
    pub fn open(id: BattleId, code: JoinCode, setup: Setup, host: &Member, now: Timestamp) -> Self {
        let players = vec![Player::new(host)];
        Self { id, version: 1, code, host: host.id, setup, touched_at: now, launch: None, close: None, players }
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

    /// The member's index among the players, or what an outsider is told.
    pub fn place_of(&self, member: MemberId) -> Result<usize, BattleError> {
        let refusal = if self.is_public() { BattleError::NotAPlayer } else { BattleError::NotFound };
        self.players.iter().position(|player| player.member == member).ok_or(refusal)
    }

    /// Where a player's run stands, and its length so far.
    pub fn progress(&self, player: &Player, now: Timestamp) -> (Run, u32) {
        let Some(launch) = self.launch else { return (Run::Ready, 0) };
        let now = self.close.map_or(now, |close| close.at);
        let run = match player.run(launch, now) {
            Run::Ready if self.close.is_some() => Run::Missed,
            Run::Running if self.close.is_some() => Run::Frozen,
            run => run,
        };
        (run, player.seconds(launch, now))
    }

    /// Whether this battle keeps the member from entering another.
    pub fn holds(&self, member: MemberId, now: Timestamp) -> bool {
        let is_playing = |player: &Player| player.member == member && !self.progress(player, now).0.is_over();
        self.close.or(self.natural_close(now)).is_none() && self.players.iter().any(is_playing)
    }

    /// The next moment at which time alone changes something, once settled.
    pub fn due_at(&self, now: Timestamp) -> Option<Timestamp> {
        if self.close.is_some() {
            return None;
        }
        let Some(launch) = self.launch else { return Some(self.idle_at()) };
        let playing = self.players.iter().filter(|player| !player.run(launch, now).is_over());
        playing.map(|player| player.ends_at(launch)).min()
    }

    /// Records what time has decided. The outcome is the same however late this is called.
    pub fn settle(&mut self, now: Timestamp) {
        self.close = self.close.or(self.natural_close(now));
    }

    fn natural_close(&self, now: Timestamp) -> Option<Close> {
        let Some(launch) = self.launch else {
            return (now >= self.idle_at()).then_some(Close { at: self.idle_at(), ending: Ending::Idle });
        };
        let at = self.players.iter().map(|player| player.ends_at(launch)).max()?;
        let ending = if self.has_anyone_started() { Ending::Completed } else { Ending::NobodyStarted };
        self.players.iter().all(|player| player.run(launch, now).is_over()).then_some(Close { at, ending })
    }

    fn idle_at(&self) -> Timestamp {
        self.touched_at.plus_seconds(IDLE_LOBBY_SECONDS)
    }

    fn has_anyone_started(&self) -> bool {
        self.players.iter().any(|player| player.started_at.is_some())
    }

    /// `code` is the one that the member typed, if they came by code.
    pub fn join(&mut self, member: &Member, code: Option<&JoinCode>, now: Timestamp) -> Result<(), BattleError> {
        self.settle(now);
        let is_seated = self.place_of(member.id).is_ok();
        match code {
            Some(code) if *code != self.code => return Err(BattleError::WrongCode),
            None if !is_seated && !self.is_public() => return Err(BattleError::NotFound),
            _ if is_seated => return Ok(()),
            _ => self.require_lobby()?,
        }
        if self.players.len() >= self.setup.max_players as usize {
            return Err(BattleError::Full);
        }
        self.players.push(Player::new(member));
        self.touched_at = self.touched_at.max(now);
        Ok(())
    }

    /// Asking for what is already so succeeds and changes nothing, which makes a retry harmless.
    pub fn apply(
        &mut self,
        member: MemberId,
        command: Command,
        now: Timestamp,
        chance: &mut impl Rng,
    ) -> Result<(), BattleError> {
        self.settle(now);
        let place = self.place_of(member)?;
        if matches!(command, Command::Launch | Command::End | Command::ChangeCode(_)) && member != self.host {
            return Err(BattleError::NotTheHost);
        }
        let before = self.clone();
        match command {
            Command::Launch => self.begin(now, chance)?,
            Command::Leave => self.leave(place, now)?,
            Command::End => self.end(now),
            Command::StartChrono => self.start_chrono(place, now)?,
            Command::StopChrono => self.stop_chrono(place, now)?,
            Command::ChangeCode(code) => {
                self.require_lobby()?;
                self.code = code;
            }
        }
        if *self != before {
            self.touched_at = self.touched_at.max(now);
            self.settle(now);
        }
        Ok(())
    }

    fn require_lobby(&self) -> Result<(), BattleError> {
        match self.status() {
            Status::Waiting => Ok(()),
            Status::Active => Err(BattleError::AlreadyLaunched),
            Status::Finished | Status::Cancelled => Err(BattleError::Closed),
        }
    }

    fn begin(&mut self, now: Timestamp, chance: &mut impl Rng) -> Result<(), BattleError> {
        if self.status() == Status::Active {
            return Ok(());
        }
        self.require_lobby()?;
        if self.players.len() < MIN_PLAYERS as usize {
            return Err(BattleError::TooFewPlayers);
        }
        let timer_seconds = chance.random_range(self.setup.timer.min_seconds..=self.setup.timer.max_seconds);
        self.launch = Some(Launch { at: now, timer_seconds });
        Ok(())
    }

    fn leave(&mut self, place: usize, now: Timestamp) -> Result<(), BattleError> {
        if self.close.is_some() {
            return Ok(());
        }
        self.require_lobby()?;
        self.players.remove(place);
        match self.players.first() {
            Some(earliest) => self.host = earliest.member,
            None => self.close = Some(Close { at: now, ending: Ending::Deserted }),
        }
        Ok(())
    }

    fn end(&mut self, now: Timestamp) {
        let ending = if self.has_anyone_started() { Ending::EndedByHost } else { Ending::CalledOff };
        // Requests may get the lock in another order than they arrived in.
        self.close = self.close.or(Some(Close { at: now.max(self.touched_at), ending }));
    }

    fn start_chrono(&mut self, place: usize, now: Timestamp) -> Result<(), BattleError> {
        let launch = self.launch.ok_or(BattleError::NotLaunched)?;
        match self.progress(&self.players[place], now).0 {
            Run::Ready => self.players[place].started_at = Some(now.max(launch.at)),
            Run::Running => {}
            _ => return Err(BattleError::RunOver),
        }
        Ok(())
    }

    fn stop_chrono(&mut self, place: usize, now: Timestamp) -> Result<(), BattleError> {
        let started_at = self.players[place].started_at.ok_or(BattleError::ChronoNotStarted)?;
        if self.progress(&self.players[place], now).0 == Run::Running {
            self.players[place].stopped_at = Some(now.max(started_at));
        }
        Ok(())
    }
}
