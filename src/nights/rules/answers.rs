//! Who says that they are coming, and who waits for a seat.

use super::{Night, NightError};
use crate::{
    base::{Member, MemberId, Timestamp},
    decks::rules::DeckId,
};
use serde::{Deserialize, Serialize};

/// Its words are a storage format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Yes,
    Maybe,
    No,
}

/// With a copy of its name, which outlives the deck. Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedDeck {
    pub id: DeckId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answered {
    pub member: MemberId,
    pub name: String,
    pub answer: Answer,
    /// The night's version when they gave this answer.
    pub turn: i64,
    /// No player whom the organiser adds takes their seat.
    pub is_seat_held: bool,
    pub deck: Option<NamedDeck>,
}

impl Night {
    pub fn answer_of(&self, member: MemberId) -> Option<&Answered> {
        self.answers.iter().find(|answered| answered.member == member)
    }

    pub fn answer(&mut self, member: &Member, answer: Answer, now: Timestamp) -> Result<(), NightError> {
        self.require_current(now).map(|()| self.set_answer(member, answer))
    }

    /// Saying the same again keeps one's place in the queue.
    fn set_answer(&mut self, member: &Member, answer: Answer) {
        let before = self.answer_of(member.id).cloned();
        if before.as_ref().is_none_or(|before| before.answer != answer) {
            let deck = before.and_then(|before| before.deck);
            self.answers.retain(|answered| answered.member != member.id);
            self.answers.push(Answered {
                member: member.id,
                name: member.name.clone(),
                answer,
                turn: self.version,
                is_seat_held: false,
                deck,
            });
        }
    }

    /// Whoever names a deck before answering means to come.
    pub fn name_deck(&mut self, member: &Member, deck: Option<NamedDeck>, now: Timestamp) -> Result<(), NightError> {
        self.answer(member, self.answer_of(member.id).map_or(Answer::Yes, |answered| answered.answer), now)?;
        if let Some(answered) = self.answers.iter_mut().find(|answered| answered.member == member.id) {
            answered.deck = deck;
        }
        Ok(())
    }

    /// Those who said yes and are not here yet, in their order: with a seat, then waiting for one.
    pub fn expected(&self) -> (Vec<MemberId>, Vec<MemberId>) {
        let is_expected =
            |answered: &&Answered| answered.answer == Answer::Yes && self.player_of(answered.member).is_none();
        let expected = self.answers.iter().filter(is_expected);
        let held = expected.clone().filter(|answered| answered.is_seat_held).count();
        let free = self.seats().saturating_sub(self.present().count());
        let mut seated: Vec<_> = expected.map(|answered| answered.member).collect();
        let waiting = seated.split_off(free.max(held).min(seated.len()));
        (seated, waiting)
    }

    /// Those who have a seat now keep it, however full the room gets.
    pub(super) fn hold_seats(&mut self) {
        let (seated, _) = self.expected();
        self.answers.iter_mut().for_each(|answered| answered.is_seat_held = seated.contains(&answered.member));
    }

    pub fn seats_taken(&self) -> usize {
        self.present().count() + self.expected().0.len()
    }

    pub(super) fn has_seat_for(&self, member: MemberId) -> bool {
        self.seats_taken() < self.seats() || self.expected().0.contains(&member)
    }

    pub(super) fn seats(&self) -> usize {
        self.plan.seats.map_or(super::PLAYERS_MAX, |seats| seats as usize)
    }
}
