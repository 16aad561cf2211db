/// This near, in pixels, is the bottom.
const NEAR: f64 = 50.0;

#[derive(Clone, Copy, Debug)]
pub enum Stir {
    /// The wheel, a swipe or a key, towards the bottom.
    Push,
    /// A press on the scrollbar, which has yet to move.
    Grab,
    /// The page moved, perhaps by itself, as when it is restored.
    Scrolled,
}

/// Whether the visitor has gone to the bottom of a page themselves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Descent {
    is_willed: bool,
}

impl Descent {
    /// Whether this completes it, with so many pixels left below the window.
    pub fn stir(&mut self, stir: Stir, pixels_left: f64) -> bool {
        self.is_willed |= !matches!(stir, Stir::Scrolled);
        self.is_willed && !matches!(stir, Stir::Grab) && pixels_left <= NEAR
    }
}

#[cfg(test)]
mod tests {
    use super::{Stir::*, *};

    #[test]
    fn the_bottom_takes_a_gesture() {
        for (case, stirs, is_reached) in [
            ("a restored position", vec![(Scrolled, 0.0)], false),
            ("a page too short to scroll", vec![(Push, 0.0)], true),
            ("half way", vec![(Push, 900.0), (Scrolled, 51.0)], false),
            ("a fling that coasts", vec![(Push, 900.0), (Scrolled, 400.0), (Scrolled, 50.0)], true),
            ("a mere press", vec![(Grab, 0.0)], false),
            ("the scrollbar", vec![(Grab, 900.0), (Scrolled, 0.0)], true),
        ] {
            let mut descent = Descent::default();
            assert_eq!(stirs.into_iter().any(|(stir, left)| descent.stir(stir, left)), is_reached, "{case}");
        }
    }
}
