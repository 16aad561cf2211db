//! The sentences that are put together from a battle's state.

mod detail;
mod errors;
mod list;
mod overlay;
mod screen;

pub use detail::*;
pub use list::*;
pub use overlay::*;
pub use screen::*;

use super::rules::{
    BattleId, BattleState, Criterion, Ending, Invitation, LINK_BONUS_SECONDS, MAX_PLAYERS, Mode, Outcome, Participant,
    RunStatus, Score, Scoring, Solo, Status, Visibility, alerts::Alert,
};
use crate::{
    base::{Timestamp, minutes_and_seconds, text::counted},
    mines::{self, rules::Level},
};

pub fn title_of(state: &BattleState) -> String {
    title_or_number(state.title.clone(), state.battle_id)
}

pub fn title_or_number(title: Option<String>, id: BattleId) -> String {
    title.unwrap_or_else(|| untitled(id.0))
}

/// `25 min`, `1 min 30 s`.
pub fn length(seconds: u32) -> String {
    let parts = [(seconds / 3600, "h"), (seconds / 60 % 60, "min"), (seconds % 60, "s")];
    let words = parts.into_iter().filter(|(count, _)| *count > 0).map(|(count, unit)| format!("{count}\u{a0}{unit}"));
    words.collect::<Vec<_>>().join(" ")
}

/// `Ada, Marco`, or `Ada, Marco, Noor and 29 others`.
pub fn few_names(names: &[String]) -> String {
    let most = MAX_PLAYERS as usize;
    if names.len() > most {
        and_others(&names[..most - 1].join(", "), names.len() - (most - 1))
    } else {
        names.join(", ")
    }
}

pub fn lobby_summary(watching_host: Option<String>, players: &[String]) -> String {
    let players = (!players.is_empty()).then(|| few_names(players));
    watching_host.map(|name| hosted_by(&name)).into_iter().chain(players).collect::<Vec<_>>().join(" · ")
}

/// `12 of 32 still racing`.
pub fn racers_left(state: &BattleState) -> String {
    still_racing(state.participants.iter().filter(|racer| !racer.run.is_over()).count(), state.participants.len())
}

pub fn verdict_of(state: &BattleState) -> String {
    let leaders = state.leaders(&state.participants);
    let names = leaders.iter().filter_map(|&seat| state.seated_at(Some(seat))).map(|leader| name_of(leader, state));
    let names = few_names(&names.collect::<Vec<_>>());
    match (leaders.len(), state.your_seat().map(|seat| leaders.contains(&seat))) {
        _ if state.status == Status::Cancelled => battle_cancelled().to_owned(),
        (0, _) => no_winner().to_owned(),
        (1, Some(true)) => you_win().to_owned(),
        (1, _) => wins(&names),
        (_, Some(false)) => share_first(&names),
        _ => tie().to_owned(),
    }
}

pub fn status_name(status: Status) -> &'static str {
    match status {
        Status::Waiting => waiting(),
        Status::Active => active(),
        Status::Finished => finished(),
        Status::Cancelled => cancelled(),
    }
}

pub fn run_name(run: RunStatus) -> &'static str {
    match run {
        RunStatus::Ready => run_ready(),
        RunStatus::Running => run_running(),
        RunStatus::Finished => run_finished(),
        RunStatus::RanOut => run_ran_out(),
        RunStatus::Missed => run_missed(),
        RunStatus::Frozen => run_frozen(),
        RunStatus::Exploded => run_exploded(),
        RunStatus::Outrun => run_outrun(),
        RunStatus::GaveUp => run_gave_up(),
    }
}

pub fn title_of_solo(solo: &Solo) -> String {
    solo.title.clone().unwrap_or_else(|| solo_chrono().to_owned())
}

pub fn name_of(participant: &Participant, state: &BattleState) -> String {
    if state.is_anonymous() { anonymous().to_owned() } else { participant.name.clone() }
}

/// `2/4 · A***a, M***o`.
pub fn players_of(state: &BattleState) -> String {
    let names: Vec<String> = state.participants.iter().map(|participant| name_of(participant, state)).collect();
    let seats = format!("{}/{}", names.len(), state.max_players);
    if names.is_empty() { seats } else { format!("{seats} · {}", few_names(&names)) }
}

fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Standalone => free_for_all(),
        Mode::PveLink => pve(),
        Mode::MinesRace => race(),
    }
}

/// `Free PvP · Duration`.
pub fn mode_of(state: &BattleState) -> String {
    mode_with(state.mode, state.criterion, state.race.map(|race| race.level))
}

pub fn mode_with(mode: Mode, criterion: Option<Criterion>, level: Option<Level>) -> String {
    let criterion = criterion.map(|criterion| match criterion {
        Criterion::Mix => mix(),
        Criterion::Duration => duration(),
        Criterion::Links => links(),
        Criterion::Fastest => fastest(),
    });
    let level = level.map(|level| mines::text::size(level.into()));
    [Some(mode_name(mode)), criterion, level].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// `Free PvP · Duration · 25 min · Public`.
pub fn terms_of(state: &BattleState) -> String {
    let timer = match (state.timer_seconds, state.timer_min_seconds, state.timer_max_seconds) {
        (None, min, max) if min < max => format!("{} – {}", length(min), length(max)),
        (drawn, fixed, _) => length(drawn.unwrap_or(fixed)),
    };
    let visibility = if state.visibility == Visibility::Public { public() } else { private() };
    format!("{} · {timer} · {visibility}", mode_of(state))
}

pub fn terms_of_invitation(invitation: &Invitation) -> String {
    let title = title_or_number(invitation.title.clone(), invitation.battle_id);
    format!("{title} · {}", mode_name(invitation.mode))
}

pub fn spectators_note(state: &BattleState) -> Option<&'static str> {
    state.player_view.is_none().then(|| if state.hide_scores { scores_hidden() } else { spectating() })
}

pub fn victory_rule(scoring: Scoring) -> String {
    match scoring {
        Scoring::By(Criterion::Mix) => won_by_mix(LINK_BONUS_SECONDS),
        Scoring::By(Criterion::Duration) | Scoring::Pve => won_by_duration().to_owned(),
        Scoring::By(Criterion::Links) => won_by_links().to_owned(),
        Scoring::By(Criterion::Fastest) => won_by_fastest().to_owned(),
        Scoring::Race => won_by_race().to_owned(),
    }
}

fn links_opened(count: u32) -> String {
    counted(count.into(), link(), many_links())
}

fn score_of(participant: &Participant, state: &BattleState) -> Option<String> {
    let points = participant.score?;
    Some(match state.scoring() {
        Scoring::Race => cells_of(points, state.race?.safe_cells),
        Scoring::By(Criterion::Links) => links_opened(points),
        _ => minutes_and_seconds(points),
    })
}

/// `Player 2 · Done · 3 links · mix score 04:10`. A recap gives both figures, whichever decided it.
pub fn details_of(participant: &Participant, state: &BattleState) -> String {
    let scoring = state.scoring();
    let has_cleared = state.race.is_some() && participant.run == RunStatus::Finished;
    let run = if has_cleared { run_cleared() } else { run_name(participant.run) };
    let is_recap = !state.is_open() && state.race.is_none();
    let links = participant.links.filter(|&count| count > 0 || scoring.counts_links() || is_recap).map(links_opened);
    let total = match scoring {
        Scoring::Race => score_of(participant, state),
        _ if is_recap || scoring == Scoring::By(Criterion::Mix) => {
            participant.score.map(|_| score(&minutes_and_seconds(Scoring::By(Criterion::Mix).score(participant))))
        }
        _ => None,
    };
    // In a crowd, a seat's number only helps those who see masked names.
    let seat = (!state.is_crowded() || state.player_view.is_none()).then(|| seat(participant.seat));
    let parts = [seat, Some(run.to_owned()), links, total];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The code of a lobby, or who leads. A member's activity does not follow a race's moves, only who is still in it.
pub fn situation_of(state: &BattleState, now: Timestamp) -> String {
    if let Some(player_view) = state.player_view.as_ref().filter(|_| state.status == Status::Waiting) {
        return lobby_code(&player_view.join_code.0);
    }
    if state.race.is_some() {
        return racers_left(state);
    }
    let mut firsts = state.standings(now);
    let leaders = state.leaders(&firsts);
    firsts.retain(|one| leaders.contains(&one.seat));
    match (&firsts[..], firsts.first().and_then(|first| score_of(first, state))) {
        ([leader], Some(total)) => leads(&leader.name, &total),
        (_, Some(total)) => level_at(&total),
        (_, None) => nobody_leads().to_owned(),
    }
}

pub fn ending_note(state: &BattleState) -> String {
    let is_cleared = state.participants.iter().any(|one| one.run == RunStatus::Finished);
    let note = match state.ending {
        None => "",
        _ if state.status == Status::Finished && state.leaders(&state.participants).is_empty() => no_result(),
        Some(Ending::Completed) if state.race.is_none() => completed(),
        Some(Ending::Completed) if is_cleared => race_cleared(),
        Some(Ending::Completed) => race_not_cleared(),
        Some(Ending::EndedByHost) if !state.is_on_record => return format!("{} {}", ended_by_host(), off_record()),
        Some(Ending::EndedByHost) => ended_by_host(),
        Some(Ending::CalledOff) => called_off(),
        Some(Ending::ClosedByOwner) => closed_by_owner(),
        Some(Ending::NobodyStarted) => nobody_started(),
        Some(Ending::Deserted) => deserted(),
        Some(Ending::Idle) => idle(),
    };
    note.to_owned()
}

pub fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => victory(),
        Outcome::Tie => draw(),
        Outcome::Loss => defeat(),
        Outcome::NotCounted => not_counted(),
    }
}

pub fn reminder_of(battle: &BattleState) -> &'static str {
    match battle.rivals().all(|rival| rival.run.is_over()) {
        true if battle.rivals().any(|rival| rival.run == RunStatus::GaveUp) => only_you_left(),
        true => others_finished(),
        false => one_finished(),
    }
}

pub fn score_against(score: Score) -> String {
    if score.played() == 0 { never_met().to_owned() } else { tally(score.wins, score.ties, score.losses) }
}

pub fn alert(alert: &Alert, battle: Option<&BattleState>) -> String {
    match alert {
        Alert::Invited { host, .. } => invites_you(host),
        Alert::Launched if battle.is_some_and(|battle| battle.race.is_some()) => race_launched().to_owned(),
        Alert::Launched => launched().to_owned(),
        Alert::RivalDone { name, run: RunStatus::Exploded } => rival_exploded(name),
        Alert::RivalDone { name, run: RunStatus::RanOut } => rival_ran_out(name),
        Alert::RivalDone { name, run: RunStatus::GaveUp } => rival_gave_up(name),
        Alert::RivalDone { name, .. } => rival_finished(name),
        Alert::StillRunning => battle.map(reminder_of).unwrap_or_default().to_owned(),
        Alert::MinutesLeft(1) => one_minute_left().to_owned(),
        Alert::MinutesLeft(minutes) => minutes_left(*minutes),
        Alert::BattleOver => battle.map(verdict_of).unwrap_or_default(),
        Alert::SoloRanOut => solo_ran_out().to_owned(),
    }
}
