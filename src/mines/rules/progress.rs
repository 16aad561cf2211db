//! What a player keeps from game to game. Its JSON is a storage format: only add fields, each with a default.

use super::{Level, LevelRecord, MinesError, Outcome, Size, Variant, level_record::win_rate};
use crate::base::Timestamp;
use serde::{Deserialize, Serialize};

pub const HISTORY_LENGTH: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub tally: Tally,
    /// Newest first.
    pub history: Vec<Outcome>,
    pub preferences: Preferences,
}

impl Progress {
    /// Two tabs may finish the same game: it counts once.
    pub fn record(&mut self, outcome: &Outcome) {
        if self.history.iter().all(|known| known.id != outcome.id) {
            self.tally.count(outcome);
            self.history.insert(0, outcome.clone());
            self.history.truncate(HISTORY_LENGTH);
        }
    }

    pub fn clear_history(&mut self, until: Timestamp) {
        self.history.retain(|outcome| outcome.ended_at > until);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub sound: bool,
    pub vibration: bool,
    pub retro: bool,
    /// How the difficulty dialog was left.
    pub no_guess: bool,
    /// To another company's ads; `None` until asked.
    pub consent: Option<bool>,
    /// To the club's own announcements between two games, where it shows no other ads; `None` until asked.
    pub between_games: Option<bool>,
    pub lesson_offered: bool,
}

/// One preference. It is sent alone, so that a stale copy of the others undoes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preference {
    Sound(bool),
    Vibration(bool),
    Retro(bool),
    NoGuess(bool),
    Consent(bool),
    BetweenGames(bool),
    LessonOffered(bool),
}

impl Preferences {
    /// Until they are refused.
    pub fn shows_between_games(self) -> bool {
        self.between_games != Some(false)
    }

    pub fn with(self, choice: Preference) -> Self {
        match choice {
            Preference::Sound(sound) => Self { sound, ..self },
            Preference::Vibration(vibration) => Self { vibration, ..self },
            Preference::Retro(retro) => Self { retro, ..self },
            Preference::NoGuess(no_guess) => Self { no_guess, ..self },
            Preference::Consent(consent) => Self { consent: Some(consent), ..self },
            Preference::BetweenGames(is_on) => Self { between_games: Some(is_on), ..self },
            Preference::LessonOffered(lesson_offered) => Self { lesson_offered, ..self },
        }
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            sound: true,
            vibration: true,
            retro: true,
            no_guess: false,
            consent: None,
            between_games: None,
            lesson_offered: false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    pub hard_wins: u32,
    /// Among `wins`. A custom board can be made to win itself, so it counts for no feat of skill.
    pub custom_wins: u32,
    pub perfect_games: u32,
    pub revealed: u32,
    pub flags: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// Without a hint.
    pub fastest_millis: Option<u32>,
    /// In milliseconds. Custom boards have none.
    bests: Vec<(Variant, u32)>,
    levels: Vec<LevelRecord>,
}

impl Tally {
    pub fn losses(&self) -> u32 {
        self.games.saturating_sub(self.wins)
    }

    pub fn win_rate(&self) -> Option<u64> {
        win_rate(self.wins, self.games)
    }

    pub fn level(&self, level: Level) -> Option<&LevelRecord> {
        self.levels.iter().find(|record| record.level == level)
    }

    pub fn lacks_levels(&self) -> bool {
        self.levels.is_empty()
    }

    /// Format 1 kept nothing by level, so those statistics start from its history.
    pub fn recover_levels(&mut self, history: &[Outcome]) {
        if self.lacks_levels() {
            history.iter().rev().filter_map(LevelRecord::of).for_each(|game| game.add_to(&mut self.levels));
        }
    }

    pub fn best(&self, variant: Variant) -> Option<u32> {
        self.bests.iter().find(|(own, _)| *own == variant).map(|&(_, millis)| millis)
    }

    pub fn count(&mut self, outcome: &Outcome) {
        let win = u32::from(outcome.is_won);
        let is_custom = outcome.variant.size.level().is_none();
        let timed = outcome.is_won && !outcome.is_hinted && !is_custom;
        if !is_custom {
            self.streak = if outcome.is_won { self.streak.saturating_add(1) } else { 0 };
        }
        self.absorb(&Self {
            games: 1,
            wins: win,
            hard_wins: win * u32::from(outcome.variant.size == Size::Level(Level::Hard)),
            custom_wins: win * u32::from(is_custom),
            perfect_games: (outcome.is_perfect && !is_custom).into(),
            revealed: outcome.revealed,
            flags: outcome.flags,
            streak: 0,
            best_streak: self.streak,
            fastest_millis: timed.then_some(outcome.millis),
            bests: timed.then_some((outcome.variant, outcome.millis)).into_iter().collect(),
            levels: LevelRecord::of(outcome).into_iter().collect(),
        });
    }

    /// Adds what was played as a guest. Its streak goes on only in an account that has not played yet.
    pub fn adopt(&mut self, guest: &Self) -> Result<(), MinesError> {
        let of_wins = [guest.hard_wins, guest.custom_wins, guest.perfect_games, guest.best_streak];
        let is_impossible = guest.wins > guest.games
            || guest.streak > guest.best_streak
            || of_wins.iter().any(|&n| n > guest.wins)
            || guest.levels.iter().any(|record| record.wins > record.games);
        if is_impossible {
            return Err(MinesError::ImpossibleTally);
        }
        if self.games == 0 {
            self.streak = guest.streak;
        }
        self.absorb(guest);
        Ok(())
    }

    fn absorb(&mut self, other: &Self) {
        for (own, more) in [
            (&mut self.games, other.games),
            (&mut self.wins, other.wins),
            (&mut self.hard_wins, other.hard_wins),
            (&mut self.custom_wins, other.custom_wins),
            (&mut self.perfect_games, other.perfect_games),
            (&mut self.revealed, other.revealed),
            (&mut self.flags, other.flags),
        ] {
            *own = own.saturating_add(more);
        }
        other.levels.iter().for_each(|record| record.add_to(&mut self.levels));
        self.best_streak = self.best_streak.max(other.best_streak);
        self.fastest_millis = self.fastest_millis.into_iter().chain(other.fastest_millis).min();
        for &(variant, millis) in other.bests.iter().filter(|(variant, _)| variant.size.level().is_some()) {
            match self.bests.iter_mut().find(|(own, _)| *own == variant) {
                Some((_, best)) => *best = millis.min(*best),
                None => self.bests.push((variant, millis)),
            }
        }
    }
}
