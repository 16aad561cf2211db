//! Works out what one caller may see of a battle. All masking happens here.

use super::{Battle, BattleError, BattleState, Contest, Participant, Player, PlayerView, RunStatus, Status};
use crate::base::{MemberId, Timestamp};
use unicode_segmentation::UnicodeSegmentation;

/// All spectators share one message, whatever their language.
const ANONYMOUS: &str = "Anonyme";

impl Battle {
    /// Everything for a player or the host, a masked state for anyone else, and nothing if the battle is private.
    pub fn seen_by(&self, viewer: Option<MemberId>, now: Timestamp) -> Result<BattleState, BattleError> {
        let insider = viewer.filter(|&member| self.admit(member).is_ok());
        if insider.is_none() && !self.is_public() {
            return Err(BattleError::NotFound);
        }
        let settled = self.settled(now);
        let mut state = settled.whole_state(now);
        match insider {
            Some(member) => state.player_view = Some(settled.player_view(member, &state)),
            None => settled.mask(&mut state),
        }
        Ok(state)
    }

    pub(super) fn whole_state(&self, now: Timestamp) -> BattleState {
        let describe = |(player, seat): (&Player, usize)| self.participant(player, seat, now);
        let mut state = BattleState {
            battle_id: self.id,
            version: self.version,
            now,
            status: self.status(),
            ending: self.close.map(|close| close.ending),
            title: self.setup.title.clone(),
            mode: self.setup.contest.mode(),
            criterion: self.setup.contest.criterion(),
            race: self.race_terms(),
            visibility: self.setup.visibility,
            hide_scores: self.setup.hide_scores,
            max_players: self.setup.max_players,
            host_plays: self.setup.host_plays,
            timer_min_seconds: self.setup.timer.min_seconds,
            timer_max_seconds: self.setup.timer.max_seconds,
            timer_seconds: self.launch.map(|launch| launch.timer_seconds),
            start_by: self.race_start().or(self.launch.map(|launch| launch.start_by())),
            closed_at: self.close.map(|close| close.at),
            winner_seat: None,
            is_tie: false,
            is_on_record: false,
            participants: self.players.iter().zip(1..).map(describe).collect(),
            reactions: self.reactions.listed(),
            player_view: None,
        };
        if matches!(state.status, Status::Active | Status::Finished) {
            state.scoring().rank(&mut state.participants);
        }
        if state.status == Status::Finished {
            state.decide();
        }
        state
    }

    fn participant(&self, player: &Player, seat: usize, now: Timestamp) -> Participant {
        let (run, seconds) = self.progress(player, now);
        let has_begun = !matches!(run, RunStatus::Ready | RunStatus::Missed);
        Participant {
            seat,
            name: player.name.clone(),
            user_id: Some(player.member),
            has_left: player.has_left,
            is_host: player.member == self.host,
            run,
            session_open: run == RunStatus::Running,
            started_at: player.started_at.filter(|_| has_begun),
            duration_seconds: Some(seconds),
            links: Some(player.links.len() as u32),
            cells: player.board.as_ref().map(|board| if has_begun { board.opened().into() } else { 0 }),
            score: Some(0),
            rank: None,
            outcome: None,
        }
    }

    fn player_view(&self, member: MemberId, state: &BattleState) -> PlayerView {
        let index = self.index_of(member).ok();
        let player = index.map(|index| &self.players[index]);
        let is_running = index.is_some_and(|index| state.participants[index].session_open);
        PlayerView {
            your_seat: index.map(|index| index + 1),
            host_name: self.host_name.clone(),
            join_code: self.code.clone(),
            winner_user_id: state.seated_at(state.winner_seat).and_then(|winner| winner.user_id),
            shows_your_name: player.is_some_and(|player| player.shows_name),
            invited: self.invited.clone(),
            removed: self.removed.clone(),
            link: if let Contest::PveLink(link) = &self.setup.contest { Some(link.clone()) } else { None },
            board: player.and_then(|player| player.view_of_board(self.id, self.close, state.now)),
            stop_token: player.and_then(|player| player.stop_token.clone()).filter(|_| is_running),
            rematch_id: self.rematch,
            screen_token: self.screen_token.clone().filter(|_| member == self.host),
        }
    }

    fn mask(&self, state: &mut BattleState) {
        let hides_figures = state.hides_figures();
        for (shown, player) in state.participants.iter_mut().zip(&self.players) {
            (shown.user_id, shown.has_left) = (None, false);
            if self.setup.hide_scores {
                shown.name = ANONYMOUS.to_owned();
            } else if !player.shows_name {
                shown.name = mask(&player.name);
            }
            if hides_figures {
                (shown.started_at, shown.duration_seconds, shown.links) = (None, None, None);
                (shown.cells, shown.score, shown.rank) = (None, None, None);
            }
        }
    }
}

/// `M***o`. A name of one or two characters would be given away whole.
fn mask(name: &str) -> String {
    match name.graphemes(true).collect::<Vec<_>>()[..] {
        [first, _, .., last] => format!("{first}***{last}"),
        _ => "***".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_mask_keeps_the_first_and_last_visible_characters() {
        for (name, masked) in [
            ("Marco", "M***o"),
            ("Ada", "A***a"),
            ("Jo", "***"),
            ("李", "***"),
            ("e\u{301}e\u{301}", "***"),
            ("Zoe\u{308}", "Z***e\u{308}"),
            ("🇫🇷 et 🇨🇦", "🇫🇷***🇨🇦"),
        ] {
            assert_eq!(super::mask(name), masked);
        }
    }
}
