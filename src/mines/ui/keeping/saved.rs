//! Games under way. Each has a key of its own, so two tabs can play two games.

use super::{Locker, SAVED};
use crate::{
    mines::rules::{Key, Log, Run, Status, Variant},
    ui::{holder::Holder, storage::Shelf},
};

/// The game that this tab was playing.
const CURRENT: &str = "mines.current";
const PAUSED: &str = "mines.paused";

fn read(key: &str) -> Option<Run> {
    Run::replay(&Shelf::Lasting.read(key)?).ok().filter(|run| run.status() == Status::Playing)
}

pub fn find(holder: Holder, id: &Key) -> Option<Run> {
    read(&(holder.key(SAVED) + &id.0))
}

/// For each variant, the game that its page would resume: this tab's own, or else the latest.
pub fn resumable(holder: Holder) -> Vec<Run> {
    let own: Option<Key> = Shelf::Visit.read(&holder.key(CURRENT));
    let mut runs: Vec<Run> = Shelf::Lasting.keys(&holder.key(SAVED)).iter().filter_map(|key| read(key)).collect();
    let mut chosen = Vec::new();
    while let Some(best) = runs.iter().max_by_key(|run| (Some(&run.log().id) == own.as_ref(), run.log().at)).cloned() {
        runs.retain(|run| run.log().variant != best.log().variant);
        chosen.push(best);
    }
    chosen
}

pub fn resume(holder: Holder, variant: Variant) -> Option<Run> {
    resumable(holder).into_iter().find(|run| run.log().variant == variant)
}

pub fn save(locker: Locker, log: &Log) {
    locker.write(&format!("{SAVED}{}", log.id.0), log);
    Shelf::Visit.write(&locker.holder.key(CURRENT), &log.id);
}

pub fn forget(holder: Holder, id: &Key) {
    Shelf::Lasting.remove(&(holder.key(SAVED) + &id.0));
}

/// So that reloading a paused game does not start its chrono.
pub fn note_pause(holder: Holder, paused: Option<&Key>) {
    match paused {
        Some(id) => Shelf::Visit.write(&holder.key(PAUSED), id),
        None => Shelf::Visit.remove(&holder.key(PAUSED)),
    }
}

pub fn is_paused(holder: Holder, id: &Key) -> bool {
    Shelf::Visit.read::<Key>(&holder.key(PAUSED)).as_ref() == Some(id)
}
