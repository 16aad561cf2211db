//! Pairings by name, for a screen or a sheet on the wall, where each player looks for their own.

use crate::{
    base::label::fold,
    nights::{rules::NightState, text},
};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Pairing {
    pub name: String,
    /// 0 for a bye.
    pub table: u32,
    pub opponents: Vec<String>,
}

/// In alphabetical order.
pub fn by_name(night: &NightState) -> Vec<Pairing> {
    let name = |id| text::name(night.player(id).map_or("", |player| &player.name));
    let seats = night.tables.iter().flat_map(|table| table.players.iter().map(move |&id| (table, id)));
    let pairing = seats.map(|(table, id)| Pairing {
        name: name(id),
        table: table.number,
        opponents: table.opponents_of(id).map(name).collect(),
    });
    let mut pairings: Vec<Pairing> = pairing.collect();
    pairings.sort_by_cached_key(|pairing| fold(&pairing.name));
    pairings
}

/// Only paper shows it.
pub fn printed(night: &NightState) -> AnyView {
    let row = |Pairing { name, table, opponents }| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td>{text::table(table)}</td>
                <td>{opponents.join(", ")}</td>
            </tr>
        }
    };
    view! {
        <table class="printed-pairings">
            <caption>{format!("{} · {}", night.summary.plan.title, text::round_number(night.round))}</caption>
            <tbody>{by_name(night).into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
