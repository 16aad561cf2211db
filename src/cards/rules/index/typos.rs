use super::name_keys::{NameKeys, letters};
use crate::cards::rules::records::CardAt;

/// How many of the typed letters the name lacks, counting repeats.
fn lacking(typed: &str, name: &str) -> usize {
    let mut spare = [0_i8; 32];
    name.bytes().for_each(|byte| spare[usize::from(byte % 32)] += 1);
    typed.bytes().for_each(|byte| spare[usize::from(byte % 32)] -= 1);
    spare.iter().map(|&count| usize::from(count.min(0).unsigned_abs())).sum()
}

/// The cards whose name, or failing that its beginning, is the fewest edits away from `typed`.
pub fn closest(typed: &str, keys: [&NameKeys; 2], is_wanted: impl Fn(CardAt) -> bool) -> Vec<CardAt> {
    let max_edits = match typed.len() {
        4..8 => 1,
        8..64 => 2,
        _ => return Vec::new(),
    };
    let typed_letters = letters(typed);
    let mut best = (max_edits, true);
    let mut cards = Vec::new();
    for (keys, key) in keys.into_iter().flat_map(|keys| (0..keys.cards.len()).map(move |key| (keys, key))) {
        // An edit brings in one letter at most, which rules out nearly every name cheaply.
        if (typed_letters & !keys.letters[key]).count_ones() as usize > best.0 {
            continue;
        }
        let name = keys.names.get(key);
        let card = keys.cards[key] as usize;
        let start = |length: usize| &name[..name.floor_char_boundary(length)];
        if name.len() + best.0 < typed.len() || lacking(typed, start(typed.len() + best.0)) > best.0 {
            continue;
        }
        let starts = (typed.len() - best.0..=typed.len() + best.0).map(start);
        let distance = starts.map(|start| (strsim::osa_distance(typed, start), start.len() < name.len())).min();
        if let Some(distance) = distance.filter(|&distance| distance <= best && is_wanted(card)) {
            if distance < best {
                (best, cards) = (distance, Vec::new());
            }
            cards.push(card);
        }
    }
    cards
}
