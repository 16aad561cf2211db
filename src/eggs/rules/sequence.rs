use super::Gesture;

pub const LONGEST: usize = 20;

/// The latest spots clicked, oldest first.
#[derive(Clone, Debug, Default)]
pub struct ClickHistory(Vec<String>);

impl ClickHistory {
    pub fn click(&mut self, spot: String) {
        self.0.push(spot);
        self.0.drain(..self.0.len().saturating_sub(LONGEST));
    }

    /// As much of the gesture's start as has just been clicked.
    pub fn progress<'a>(&self, gesture: &'a Gesture) -> &'a [String] {
        let Gesture::Sequence { spots } = gesture else { return &[] };
        (0..=spots.len()).rev().map(|length| &spots[..length]).find(|start| self.0.ends_with(start)).unwrap_or_default()
    }

    pub fn completes(&self, gesture: &Gesture) -> bool {
        matches!(gesture, Gesture::Sequence { spots } if self.0.ends_with(spots))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sequence_survives_false_starts() {
        for (order, clicks, progress) in [
            ("abc", "", 0),
            ("abc", "ab", 2),
            ("abc", "abc", 3),
            ("abc", "acb", 0),
            ("abc", "abxc", 0),
            ("abc", "aababc", 3),
            ("aab", "aaab", 3),
            ("abc", "xxxxxxxxxxxxxxxxxxxabc", 3),
        ] {
            let gesture = Gesture::Sequence { spots: order.chars().map(String::from).collect() };
            let mut history = ClickHistory::default();
            clicks.chars().for_each(|spot| history.click(spot.into()));
            assert_eq!(
                (history.progress(&gesture).len(), history.completes(&gesture)),
                (progress, progress == 3),
                "{clicks}"
            );
        }
    }
}
