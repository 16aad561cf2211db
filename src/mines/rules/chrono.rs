use crate::base::Timestamp;

/// Holds instants rather than counting ticks, so a tab that sleeps loses no time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chrono {
    elapsed: u32,
    running_since: Option<Timestamp>,
}

impl Chrono {
    pub fn at(millis: u32, is_running: bool, now: Timestamp) -> Self {
        Self { elapsed: millis, running_since: is_running.then_some(now) }
    }

    pub fn running(self, is_running: bool, now: Timestamp) -> Self {
        Self::at(self.millis(now), is_running, now)
    }

    pub fn millis(self, now: Timestamp) -> u32 {
        self.elapsed.saturating_add(self.running_since.map_or(0, |since| now.millis_since(since)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_counts_only_while_it_runs_and_never_backwards() {
        let mut chrono = Chrono::default();
        for (is_running, changed_at, millis_at_one_minute) in [
            (false, 1_000, 0),
            (true, 10_000, 50_000),
            (true, 20_000, 50_000),
            (false, 32_900, 22_900),
            (true, 40_000, 42_900),
            (false, 5_000, 22_900),
        ] {
            chrono = chrono.running(is_running, Timestamp(changed_at));
            assert_eq!(chrono.millis(Timestamp(60_000)), millis_at_one_minute, "at {changed_at}");
        }
    }
}
