//! Swiss pairing, as the cheapest perfect matching. In order, it minimises the rematches and second byes, the place
//! of whoever gets the bye, and the gaps in points.

use super::field::{Field, REPEAT_COST, in_order};
use rand::Rng;
use rustworkx_core::{max_weight_matching::max_weight_matching, petgraph::graph::UnGraph};
use std::convert::Infallible;

/// Giving the bye one place higher costs more than all the gaps in points together.
const BYE_PLACE_COST: i64 = 1 << 32;
/// How far apart two players may stand in the first try.
const NEARBY: usize = 4;

pub fn pair(field: &Field, rng: &mut impl Rng) -> Vec<Vec<usize>> {
    let order = field.shuffled(rng);
    // Matching everyone against everyone takes cubic time, and neighbours nearly always do as well as can be.
    let nearby = cheapest(field, &order, NEARBY);
    let is_ideal = nearby.iter().map(|table| cost(field, table)).sum::<i64>() == ideal_cost(field, &order);
    in_order(if is_ideal { nearby } else { cheapest(field, &order, order.len()) })
}

fn cost(field: &Field, table: &[usize]) -> i64 {
    match *table {
        [one, other] => field.cost(one, other),
        _ => bye_cost(field, table[0]),
    }
}

fn bye_cost(field: &Field, player: usize) -> i64 {
    REPEAT_COST * i64::from(field.meetings[player][player]) + BYE_PLACE_COST * (field.points.len() - player) as i64
}

/// What a round would cost if nobody had met yet. None can cost less.
fn ideal_cost(field: &Field, order: &[usize]) -> i64 {
    let bye = order.iter().copied().min_by_key(|&player| bye_cost(field, player)).filter(|_| order.len() % 2 == 1);
    let seated: Vec<usize> = order.iter().copied().filter(|&player| Some(player) != bye).collect();
    let gaps: i64 = seated.chunks(2).map(|table| field.gap_cost(table[0], table[1])).sum();
    gaps + bye.map_or(0, |player| bye_cost(field, player))
}

/// Among the tables of players who are at most `reach` apart in `order`. One more node, past the last, is the bye.
fn cheapest(field: &Field, order: &[usize], reach: usize) -> Vec<Vec<usize>> {
    let count = order.len();
    let table = |(one, other): (usize, usize)| -> Vec<usize> {
        [one, other].iter().filter_map(|&node| order.get(node).copied()).collect()
    };
    let matches = (0..count).flat_map(|one| (one + 1..count.min(one + 1 + reach)).map(move |other| (one, other)));
    let byes = (0..count).filter(|_| count % 2 == 1).map(|one| (one, count));
    let edges = matches.chain(byes).map(|nodes| (nodes.0 as u32, nodes.1 as u32, cost(field, &table(nodes))));
    let graph = UnGraph::<(), i64>::from_edges(edges);
    let weight = |cost: i64| Ok::<_, Infallible>(i128::from(i64::MAX - cost));
    let Ok(matching) = max_weight_matching(&graph, true, |edge| weight(*edge.weight()), false);
    matching.into_iter().map(table).collect()
}
