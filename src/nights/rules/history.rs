//! A member's matches, decks and rivals, over all their nights.

use super::{Identity, Night, NightId, Outcome, Player, Score, Tally};
use crate::base::{Day, MemberId, Timestamp, label::fold};
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, collections::BTreeMap};

const NIGHTS_SHOWN: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub attended: u32,
    /// Byes aside, as in all that follows.
    pub matches: Tally,
    /// The latest ones.
    pub nights: Vec<PlayedNight>,
    /// Most played first.
    pub decks: Vec<(String, Tally)>,
    /// Most met first.
    pub head_to_head: Vec<HeadToHead>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedNight {
    pub night_id: NightId,
    pub title: String,
    pub day: Day,
    /// Once they have a result.
    pub rank: Option<u32>,
    pub players: u32,
    pub deck: Option<String>,
    pub matches: Vec<PlayedMatch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedMatch {
    pub round: u32,
    /// None for a bye.
    pub opponents: Vec<String>,
    pub outcome: Outcome,
    /// The member's own wins come first.
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeadToHead {
    pub name: String,
    pub matches: Tally,
}

impl History {
    /// `nights` are those that are over, latest first.
    pub fn of(member: MemberId, nights: &[Night], day_of: impl Fn(Timestamp) -> Day) -> Self {
        let mut history = Self::default();
        let mut decks: BTreeMap<String, Tally> = BTreeMap::new();
        let mut rivals: BTreeMap<Identity, HeadToHead> = BTreeMap::new();
        for (night, own) in nights.iter().filter_map(|night| Some((night, night.player_of(member)?))) {
            let deck = night.deck_of(own);
            for (played, opponents) in night.matches_of(own).filter(|(played, _)| !played.opponents.is_empty()) {
                history.matches.count(played.outcome);
                deck.iter().for_each(|deck| decks.entry(deck.clone()).or_default().count(played.outcome));
                for (seat, opponent) in (1..).zip(opponents) {
                    let new = HeadToHead { name: opponent.name.clone(), matches: Tally::default() };
                    let rival = rivals.entry(opponent.identity()).or_insert(new);
                    rival.matches.count(between(played.outcome, played.score.outcome(seat)));
                }
            }
            history.attended += 1;
            if history.nights.len() < NIGHTS_SHOWN {
                let standing = night.standings().into_iter().find(|standing| standing.player == *own);
                history.nights.push(PlayedNight {
                    night_id: night.id,
                    title: night.plan.title.clone(),
                    day: day_of(night.plan.starts_at),
                    rank: standing.filter(|standing| standing.matches.played() > 0).map(|standing| standing.rank),
                    players: night.players.len() as u32,
                    deck,
                    matches: night.matches_of(own).map(|(played, _)| played).collect(),
                });
            }
        }
        history.decks = decks.into_iter().collect();
        history.decks.sort_by_key(|(_, tally)| Reverse(tally.played()));
        history.head_to_head = rivals.into_values().collect();
        history.head_to_head.sort_by_cached_key(|rival| (Reverse(rival.matches.played()), fold(&rival.name)));
        history
    }
}

/// Two players who both lost a pod to a third are even.
fn between(own: Outcome, theirs: Outcome) -> Outcome {
    match (own, theirs) {
        _ if own == theirs => Outcome::Draw,
        (Outcome::Loss, _) => Outcome::Loss,
        _ => Outcome::Win,
    }
}

impl Night {
    pub(super) fn deck_of(&self, player: &Player) -> Option<String> {
        Some(self.answer_of(player.user_id?)?.deck.as_ref()?.name.clone())
    }

    /// Those that have a result, each with its opponents.
    fn matches_of(&self, own: &Player) -> impl Iterator<Item = (PlayedMatch, Vec<&Player>)> {
        self.tables.iter().filter_map(move |table| {
            let seat = table.seat_of(own.player_id)?;
            let mut score = self.score_of(table)?;
            score.wins[..=seat].rotate_right(1);
            let opponents: Vec<&Player> = table.opponents_of(own.player_id).flat_map(|id| self.player(id)).collect();
            let names = opponents.iter().map(|opponent| opponent.name.clone()).collect();
            Some((PlayedMatch { round: table.round, opponents: names, outcome: score.outcome(0), score }, opponents))
        })
    }
}
