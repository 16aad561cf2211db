use super::Gesture;
use crate::base::Timestamp;

/// How long a pointer, a finger or the focus has rested on one spot.
#[derive(Clone, Debug, Default)]
pub struct HoverState {
    spot: Option<String>,
    since: Timestamp,
}

impl HoverState {
    /// `spot` is `None` anywhere else. Moving within a spot goes on counting.
    pub fn move_to(&mut self, spot: Option<String>, at: Timestamp) {
        if spot != self.spot {
            *self = Self { spot, since: at };
        }
    }

    /// The milliseconds still to wait, if the gesture is being made.
    pub fn wait_for(&self, gesture: &Gesture, now: Timestamp) -> Option<u32> {
        let Gesture::Hover { spot, seconds } = gesture else { return None };
        (self.spot.as_ref() == Some(spot)).then(|| self.since.plus_seconds(*seconds).millis_since(now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_unbroken_rest_counts() {
        let gesture = Gesture::Hover { spot: "comment".to_owned(), seconds: 2 };
        let on = Some("comment");
        let elsewhere = Some("date");
        for (case, moves, now, wait) in [
            ("never there", vec![(elsewhere, 0)], 5000, None),
            ("just short", vec![(on, 0)], 1999, Some(1)),
            ("long enough", vec![(on, 0)], 2000, Some(0)),
            ("moving within it", vec![(on, 0), (on, 1500)], 2100, Some(0)),
            ("gone", vec![(on, 0), (None, 1900)], 2000, None),
            ("gone and back", vec![(on, 0), (None, 1000), (on, 1500)], 2000, Some(1500)),
        ] {
            let mut hover = HoverState::default();
            moves.into_iter().for_each(|(spot, at)| hover.move_to(spot.map(str::to_owned), Timestamp(at)));
            assert_eq!(hover.wait_for(&gesture, Timestamp(now)), wait, "{case}");
        }
    }
}
