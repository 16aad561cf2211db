use super::Gesture;
use crate::base::Timestamp;

/// Long enough for an unsteady hand.
const LONGEST_PAUSE_SECONDS: u32 = 3;

/// The latest clicks running on one spot.
#[derive(Clone, Debug, Default)]
pub struct ClickStreak {
    spot: Option<String>,
    length: u32,
    last_at: Timestamp,
}

impl ClickStreak {
    /// `spot` is `None` for a click anywhere else.
    pub fn click(&mut self, spot: Option<String>, at: Timestamp) {
        let goes_on = spot == self.spot && at <= self.last_at.plus_seconds(LONGEST_PAUSE_SECONDS);
        *self = Self { spot, length: if goes_on { self.length + 1 } else { 1 }, last_at: at };
    }

    pub fn completes(&self, gesture: &Gesture) -> bool {
        matches!(gesture, Gesture::Click { spot, clicks } if self.spot.as_ref() == Some(spot) && self.length == *clicks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One character a second: `l` clicks the logo, `s` the spider, `x` no spot, and `.` waits.
    fn completing_seconds(clicks: u32, script: &str) -> Vec<u32> {
        let gesture = Gesture::Click { spot: "logo".to_owned(), clicks };
        let mut streak = ClickStreak::default();
        let mut seconds = Vec::new();
        for (second, step) in (0..).zip(script.chars()) {
            let spot = match step {
                'l' => Some("logo"),
                's' => Some("spider"),
                'x' => None,
                _ => continue,
            };
            streak.click(spot.map(str::to_owned), Timestamp(0).plus_seconds(second));
            if streak.completes(&gesture) {
                seconds.push(second);
            }
        }
        seconds
    }

    #[test]
    fn clicks_count_while_they_run_on_one_spot() {
        for (clicks, script, expected) in [
            (1, "xsl", vec![2]),
            (5, "llll", vec![]),
            (5, "lllll", vec![4]),
            (5, "llllllllll", vec![4]),
            (5, "lll..ll", vec![6]),
            (5, "lll...ll", vec![]),
            (5, "lllxll", vec![]),
            (5, "lllslllll", vec![8]),
        ] {
            assert_eq!(completing_seconds(clicks, script), expected, "{script}");
        }
    }
}
