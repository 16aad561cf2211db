//! What a member should be told of, wherever they are. The browser gives each alert once, by its key.

use super::{ActivityState, BattleId, BattleState, RunStatus, Solo, Status};
use crate::base::Timestamp;

/// Ends the key of an invitation.
pub const INVITED: &str = ".invited";
const WARNING_MINUTES: [u32; 2] = [1, 5];
/// An end older than this raises no alert.
const FRESH_SECONDS: u32 = 120;

#[derive(Clone, Debug, PartialEq)]
pub enum Alert {
    Invited {
        battle: BattleId,
        host: String,
    },
    Launched,
    RivalDone {
        name: String,
        run: RunStatus,
    },
    /// A rival has finished, and this member's chrono runs on. It comes again once they all have.
    StillRunning,
    MinutesLeft(u32),
    BattleOver,
    SoloRanOut,
}

pub fn due(activity: &ActivityState, now: Timestamp) -> Vec<(String, Alert)> {
    let invitations = activity.invitations.iter().map(|invitation| {
        let alert = Alert::Invited { battle: invitation.battle_id, host: invitation.host_name.clone() };
        (format!("battle-{}{INVITED}", invitation.battle_id), alert)
    });
    let battle =
        activity.battle.iter().flat_map(|battle| keyed(format!("battle-{}", battle.battle_id), of_battle(battle, now)));
    let solo = activity.solo.iter().flat_map(|solo| keyed(format!("solo-{}", solo.chrono_id), of_solo(solo, now)));
    invitations.chain(battle).chain(solo).collect()
}

/// When the next alert will fall due if nobody acts.
pub fn next_at(activity: &ActivityState, now: Timestamp) -> Option<Timestamp> {
    let solo_end = activity.running_solo(now).map(|solo| solo.started_at.plus_seconds(solo.timer_seconds));
    let ends = activity.battle.as_ref().and_then(own_deadline).into_iter().chain(solo_end);
    let warnings = ends.flat_map(|end| WARNING_MINUTES.map(|minutes| end.minus_seconds(minutes * 60)));
    warnings.chain(solo_end).filter(|&moment| moment > now).min()
}

fn keyed(prefix: String, alerts: Vec<(String, Alert)>) -> impl Iterator<Item = (String, Alert)> {
    alerts.into_iter().map(move |(key, alert)| (format!("{prefix}.{key}"), alert))
}

fn own_deadline(battle: &BattleState) -> Option<Timestamp> {
    Some(battle.you().filter(|you| you.session_open)?.started_at?.plus_seconds(battle.timer_seconds?))
}

fn of_battle(battle: &BattleState, now: Timestamp) -> Vec<(String, Alert)> {
    if battle.closed_at.is_some_and(|at| now.seconds_since(at) < FRESH_SECONDS) {
        return vec![("over".into(), Alert::BattleOver)];
    }
    let Some(you) = battle.you().filter(|_| battle.status == Status::Active) else { return Vec::new() };
    let mut alerts = Vec::new();
    if you.run == RunStatus::Ready {
        alerts.push(("launched".into(), Alert::Launched));
    }
    let done = battle.rivals().filter(|rival| rival.run.is_over() && rival.run != RunStatus::Missed);
    for rival in done.filter(|_| !battle.is_crowded()) {
        alerts.push((format!("done-{}", rival.seat), Alert::RivalDone { name: rival.name.clone(), run: rival.run }));
    }
    let is_rival_playing = battle.rivals().any(|rival| !rival.run.is_over());
    let has_rival_finished = battle.rivals().any(|rival| matches!(rival.run, RunStatus::Finished | RunStatus::RanOut));
    if you.session_open && battle.race.is_none() && !alerts.is_empty() && (has_rival_finished || !is_rival_playing) {
        alerts.push((if is_rival_playing { "reminder" } else { "last" }.into(), Alert::StillRunning));
    }
    alerts.extend(own_deadline(battle).zip(battle.timer_seconds).and_then(|(end, timer)| warning(end, timer, now)));
    alerts
}

fn of_solo(solo: &Solo, now: Timestamp) -> Vec<(String, Alert)> {
    let end = solo.started_at.plus_seconds(solo.timer_seconds);
    match solo.run(now) {
        RunStatus::Running => warning(end, solo.timer_seconds, now).into_iter().collect(),
        RunStatus::RanOut if now.seconds_since(end) < FRESH_SECONDS => vec![("over".into(), Alert::SoloRanOut)],
        _ => Vec::new(),
    }
}

/// Only during its own minute, after which it would be wrong. A timer no longer than that has none.
fn warning(end: Timestamp, timer_seconds: u32, now: Timestamp) -> Option<(String, Alert)> {
    let minutes_left = end.millis_since(now).div_ceil(60_000);
    let is_due = WARNING_MINUTES.contains(&minutes_left) && timer_seconds > minutes_left * 60;
    is_due.then(|| (format!("left-{minutes_left}"), Alert::MinutesLeft(minutes_left)))
}
