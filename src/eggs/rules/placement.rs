//! Where the narrator's bubble can go without covering a control.

const MARGIN: f64 = 8.0;
const STEP: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rectangle {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rectangle {
    fn overlaps(&self, other: &Self) -> bool {
        let is_beside = self.x + self.width <= other.x || other.x + other.width <= self.x;
        !is_beside && self.y + self.height > other.y && other.y + other.height > self.y
    }
}

/// The current position while it is free. Otherwise the lowest free one, on the right if possible.
pub fn free_position(bubble: Rectangle, (width, height): (f64, f64), controls: &[Rectangle]) -> Option<Rectangle> {
    let right = width - bubble.width - MARGIN;
    let bottom = height - bubble.height - MARGIN;
    let is_free = |place: &Rectangle| {
        (0.0..=right).contains(&place.x)
            && (0.0..=bottom).contains(&place.y)
            && !controls.iter().any(|control| control.overlaps(place))
    };
    let heights = (0..).map(|step| bottom - f64::from(step) * STEP).take_while(|&y| y >= 0.0);
    let places = heights.flat_map(|y| [right, right / 2.0, MARGIN].map(|x| Rectangle { x, y, ..bubble }));
    std::iter::once(bubble).chain(places).find(is_free)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bubble_never_covers_a_control() {
        let area = |x, y, width, height| Rectangle { x, y, width, height };
        let unplaced = area(-1000.0, 0.0, 100.0, 40.0);
        for (case, bubble, controls, corner) in [
            ("an empty page", unplaced, vec![], Some((292.0, 752.0))),
            ("a bottom bar", unplaced, vec![area(0.0, 740.0, 400.0, 60.0)], Some((292.0, 700.0))),
            ("a column on the right", unplaced, vec![area(200.0, 0.0, 200.0, 800.0)], Some((8.0, 752.0))),
            ("a place still free", area(8.0, 100.0, 100.0, 40.0), vec![], Some((8.0, 100.0))),
            ("no room", unplaced, vec![area(0.0, 30.0, 400.0, 770.0)], None),
        ] {
            let position = free_position(bubble, (400.0, 800.0), &controls);
            assert_eq!(position.map(|place| (place.x, place.y)), corner, "{case}");
        }
    }
}
