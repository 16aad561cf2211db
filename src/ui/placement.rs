//! Where something that floats over the page can go without covering a control.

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
    pub fn overlap(&self, other: &Self) -> f64 {
        let width = (self.x + self.width).min(other.x + other.width) - self.x.max(other.x);
        let height = (self.y + self.height).min(other.y + other.height) - self.y.max(other.y);
        width.max(0.0) * height.max(0.0)
    }

    /// In square pixels.
    pub fn covers(&self, controls: &[Self]) -> u32 {
        controls.iter().map(|control| self.overlap(control)).sum::<f64>() as u32
    }
}

/// Of the places on the screen that cover the least, the nearest to `home`.
pub fn best_place(home: Rectangle, screen: Rectangle, controls: &[Rectangle]) -> Rectangle {
    let right = (screen.width - home.width - MARGIN).max(0.0);
    let bottom = screen.height - home.height - MARGIN;
    let heights = (0..).map(|step| bottom - f64::from(step) * STEP).take_while(|&y| y >= 0.0);
    let places = heights.chain([home.y]).flat_map(|y| [home.x, right, MARGIN].map(|x| Rectangle { x, y, ..home }));
    let distance = |place: &Rectangle| ((place.x - home.x).abs() + (place.y - home.y).abs()) as u32;
    places.min_by_key(|place| (place.covers(controls), distance(place))).unwrap_or(home)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_covers_no_control_and_strays_no_further_than_it_must() {
        let area = |x, y, width, height| Rectangle { x, y, width, height };
        for (case, controls, corner) in [
            ("an empty page", vec![], (292.0, 752.0)),
            ("a bottom bar", vec![area(0.0, 740.0, 400.0, 60.0)], (292.0, 700.0)),
            ("a column on the right", vec![area(200.0, 0.0, 200.0, 800.0)], (8.0, 752.0)),
            ("no room", vec![area(0.0, 30.0, 400.0, 770.0)], (292.0, 0.0)),
        ] {
            let place = best_place(area(292.0, 752.0, 100.0, 40.0), area(0.0, 0.0, 400.0, 800.0), &controls);
            assert_eq!((place.x, place.y), corner, "{case}");
        }
    }
}
