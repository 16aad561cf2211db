/// This near, in pixels, is the bottom.
const NEAR: f64 = 50.0;

#[derive(Clone, Copy, Debug)]
pub enum ScrollInput {
    /// The wheel, a swipe or a key, towards the bottom.
    Down,
    /// A press on the scrollbar, which has yet to move.
    ScrollbarPress,
    /// The page moved, perhaps by itself, as when it is restored.
    Scrolled,
}

/// Whether the visitor has gone to the bottom of a page themselves.
#[derive(Clone, Copy, Debug, Default)]
pub struct ScrollState {
    is_by_visitor: bool,
}

impl ScrollState {
    /// Gives whether the visitor has reached the bottom, with `pixels_left` below the window.
    pub fn record(&mut self, input: ScrollInput, pixels_left: f64) -> bool {
        self.is_by_visitor |= !matches!(input, ScrollInput::Scrolled);
        self.is_by_visitor && !matches!(input, ScrollInput::ScrollbarPress) && pixels_left <= NEAR
    }
}

#[cfg(test)]
mod tests {
    use super::{ScrollInput::*, *};

    #[test]
    fn the_bottom_takes_a_gesture() {
        for (case, inputs, is_reached) in [
            ("a restored position", vec![(Scrolled, 0.0)], false),
            ("a page too short to scroll", vec![(Down, 0.0)], true),
            ("half way", vec![(Down, 900.0), (Scrolled, 51.0)], false),
            ("a fling that coasts", vec![(Down, 900.0), (Scrolled, 400.0), (Scrolled, 50.0)], true),
            ("a mere press", vec![(ScrollbarPress, 0.0)], false),
            ("the scrollbar", vec![(ScrollbarPress, 900.0), (Scrolled, 0.0)], true),
        ] {
            let mut state = ScrollState::default();
            assert_eq!(inputs.into_iter().any(|(input, left)| state.record(input, left)), is_reached, "{case}");
        }
    }
}
