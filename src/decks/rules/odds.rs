//! The chance of drawing enough cards of a kind.

pub const OPENING_HAND: u32 = 7;

/// With no mulligan. Whoever starts a duel skips their first draw.
pub fn cards_seen(turn: u32, draws_first_turn: bool) -> u32 {
    OPENING_HAND + turn.saturating_sub(u32::from(!draws_first_turn))
}

/// Of at least `least` of the `wanted` cards, among `seen` from a library of that size. It follows the hypergeometric
/// law one draw at a time, so that no large number arises.
pub fn chance(library: u32, wanted: u32, seen: u32, least: u32) -> f64 {
    let seen = seen.min(library);
    if least <= seen.saturating_sub(library - wanted) {
        return 1.0;
    }
    // By the number found so far.
    let mut chances = vec![0.0; seen as usize + 1];
    chances[0] = 1.0;
    for drawn in 0..seen {
        for found in (0..=drawn).rev() {
            let hit = chances[found as usize] * f64::from(wanted.saturating_sub(found)) / f64::from(library - drawn);
            chances[found as usize + 1] += hit;
            chances[found as usize] -= hit;
        }
    }
    // Rounding must not make it certain.
    chances.iter().skip(least as usize).sum::<f64>().clamp(0.0, 1.0_f64.next_down())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choose(from: u32, taken: u32) -> u128 {
        (0..taken).fold(1, |ways, step| ways * u128::from(from.saturating_sub(step)) / u128::from(step + 1))
    }

    #[test]
    fn known_chances_are_their_fractions() {
        for (library, wanted, seen, least, numerator, denominator) in
            [(60, 4, 7, 1, 38_962.0, 97_527.0), (99, 1, 10, 1, 10.0, 99.0), (40, 2, 8, 2, 7.0, 195.0)]
        {
            assert!((chance(library, wanted, seen, least) - numerator / denominator).abs() < 1e-14);
        }
    }

    #[test]
    fn every_chance_is_the_ratio_of_two_counts_of_hands() {
        for library in [0, 5, 40, 60, 99] {
            for (wanted, seen) in (0..=library).flat_map(|wanted| (7..=22).map(move |seen| (wanted, seen))) {
                let drawn = seen.min(library);
                for least in 0..=9 {
                    let hands = |found| choose(wanted, found) * choose(library - wanted, drawn - found);
                    let (good, all) = ((least..=drawn).map(hands).sum::<u128>(), choose(library, drawn));
                    let found = chance(library, wanted, seen, least);
                    assert!((found - good as f64 / all as f64).abs() < 1e-13, "{library} {wanted} {seen} {least}");
                    assert_eq!((found == 0.0, found == 1.0), (good == 0, good == all));
                }
            }
        }
    }

    #[test]
    fn the_first_player_sees_one_card_fewer() {
        assert_eq!([cards_seen(1, false), cards_seen(1, true), cards_seen(4, false)], [7, 8, 10]);
    }
}
