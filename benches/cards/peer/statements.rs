//! The ways to ask for a total and a first page.

use super::conditions::{STYLES, Translator, stat_column};
use crate::{
    answer::PAGE,
    cards::rules::{
        catalogue::Catalogue,
        query::{Currency, Order, Query, Unique},
    },
};
use anyhow::{Result, bail};

const CARD_SOURCES: [&str; 2] = ["cards", "slim_cards"];
const PRINTING_SOURCES: [&str; 4] =
    ["flat", "slim_flat", "printings JOIN cards USING (card)", "printings JOIN slim_cards USING (card)"];

#[derive(Clone, Copy, PartialEq)]
enum Rows {
    /// The query says nothing of printings, and each card's row holds the one to show.
    Cards,
    Printings,
    /// The first matching printing of each card, by these columns.
    OneOfEach(&'static str),
}

/// Each statement, after a label.
pub fn all(catalogue: &Catalogue, query: &Query) -> Result<Vec<(String, String)>> {
    let rows = rows(query)?;
    let (key, order) = order(query, rows)?;
    let (sources, visible) =
        if rows == Rows::Cards { (&CARD_SOURCES[..], "regular") } else { (&PRINTING_SOURCES[..], "ordinary") };
    let mut statements: Vec<(String, String)> = Vec::new();
    for style in STYLES {
        let conditions = Translator { catalogue, style }.all(&query.conditions)?;
        let filter = if query.shows_extras() { conditions } else { format!("{visible} AND {conditions}") };
        for source in sources {
            for (shape, sql) in shapes(rows, &format!("FROM {source} WHERE {filter}"), key, &order) {
                if statements.iter().all(|(_, known)| *known != sql) {
                    statements.push((format!("{}, {shape}", source.trim_end_matches(" USING (card)")), sql));
                }
            }
        }
    }
    Ok(statements)
}

fn rows(query: &Query) -> Result<Rows> {
    let reads_printings = query.conditions.iter().any(|node| node.has_term(&|term, _| term.is_about_printing()));
    Ok(match (query.display.unique.unwrap_or_default(), query.display.order.unwrap_or_default()) {
        (Unique::Art, _) => bail!("the benchmark has no SQL for unique:art"),
        (Unique::Prints, _) => Rows::Printings,
        (_, Order::Price(_)) => Rows::OneOfEach("eur, printing"),
        (_, order) if reads_printings || order == Order::Rarity => Rows::OneOfEach("printing"),
        _ => Rows::Cards,
    })
}

/// The column to sort by, if it is not the name's rank, and the whole ORDER BY.
fn order(query: &Query, rows: Rows) -> Result<(Option<&'static str>, String)> {
    let (key, descends, may_be_missing) = match query.display.order.unwrap_or_default() {
        Order::Name => (None, false, false),
        Order::Released => (Some(if rows == Rows::Cards { "shown_released" } else { "released" }), true, false),
        Order::Rarity => (Some("rarity"), true, false),
        Order::Price(Currency::Eur) => (Some("eur"), true, true),
        Order::Stat(stat) => (Some(stat_column(stat)?), false, stat_column(stat)? != "mv"),
        Order::Edhrec => (Some("edhrec"), false, false),
        other => bail!("the benchmark has no SQL for the order {other:?}"),
    };
    let direction = match (query.display.is_descending.unwrap_or(descends), may_be_missing) {
        (true, true) => "DESC NULLS LAST",
        (true, false) => "DESC",
        (false, true) => "NULLS FIRST",
        (false, false) => "ASC",
    };
    let order = key.map_or_else(|| format!("card {direction}"), |key| format!("{key} {direction}, card"));
    Ok((key, if rows == Rows::Printings { format!("{order}, printing") } else { order }))
}

fn shapes(rows: Rows, from: &str, key: Option<&str>, order: &str) -> Vec<(&'static str, String)> {
    let key = key.map(|key| format!(", {key}")).unwrap_or_default();
    let select = |columns: &str| match rows {
        Rows::OneOfEach(first) => format!("SELECT DISTINCT ON (card) card{columns}{key} {from} ORDER BY card, {first}"),
        _ => format!("SELECT card{columns}{key} {from}"),
    };
    let (whole, bare, lookup) = match rows {
        Rows::Cards => (
            select(", shown_id AS id, oracle_id, name"),
            select(""),
            "(SELECT card, shown_id AS id, oracle_id, name FROM slim_cards) c USING (card)",
        ),
        _ => (
            select(", printing, id, oracle_id, name"),
            select(", printing"),
            "(SELECT printing, id, oracle_id, name FROM slim_flat) p USING (printing)",
        ),
    };
    let direct =
        |total: &str| format!("SELECT id, oracle_id, name, {total} FROM ({whole}) hits ORDER BY {order} LIMIT {PAGE}");
    let late = |hits: &str, total: &str| {
        let page = format!("SELECT *, {total} AS total FROM {hits} ORDER BY {order} LIMIT {PAGE}");
        format!("SELECT id, oracle_id, name, total FROM ({page}) page JOIN {lookup} ORDER BY {order}")
    };
    let counts = match rows {
        Rows::OneOfEach(_) => vec![
            format!("(SELECT count(DISTINCT card) {from})"),
            format!("(SELECT count(*) FROM (SELECT DISTINCT card {from}) each)"),
        ],
        _ => vec![format!("(SELECT count(*) {from})")],
    };
    let mut shapes = vec![
        ("window", direct("count(*) OVER ()")),
        ("window on keys", late(&format!("({bare}) hits"), "count(*) OVER ()")),
        ("materialized", format!("WITH hits AS MATERIALIZED ({bare}) {}", late("hits", "(SELECT count(*) FROM hits)"))),
    ];
    for count in &counts {
        shapes.push(("two scans", direct(count)));
        shapes.push(("two scans on keys", late(&format!("({bare}) hits"), count)));
    }
    shapes
}
