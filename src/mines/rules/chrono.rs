use super::Status;
use crate::base::Timestamp;

/// Holds instants rather than counting ticks, so a tab that sleeps loses no time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chrono {
    started: Option<Timestamp>,
    stopped: Option<Timestamp>,
}

impl Chrono {
    /// The chrono after a move, played at `now`, that left the game in `status`.
    pub fn after_move(self, status: Status, now: Timestamp) -> Self {
        Self {
            started: self.started.or((status != Status::Ready).then_some(now)),
            stopped: self.stopped.or(status.is_over().then_some(now)),
        }
    }

    pub fn seconds(self, now: Timestamp) -> u32 {
        self.started.map_or(0, |started| self.stopped.unwrap_or(now).seconds_since(started))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_runs_from_the_first_reveal_to_the_end() {
        let mut chrono = Chrono::default();
        for (status, played_at, seconds_at_one_minute) in [
            (Status::Ready, 1_000, 0),
            (Status::Playing, 10_000, 50),
            (Status::Playing, 20_000, 50),
            (Status::Won, 32_900, 22),
            (Status::Won, 40_000, 22),
        ] {
            chrono = chrono.after_move(status, Timestamp(played_at));
            assert_eq!(chrono.seconds(Timestamp(60_000)), seconds_at_one_minute, "{status:?} at {played_at}");
        }
    }
}
