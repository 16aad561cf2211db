//! A collection as CSV: Moxfield's columns and words, then what only Taverne needs.

use crate::entries::rules::{Condition, Finish, Kind, Language, Line, Shop};

#[rustfmt::skip]
pub const HEADER: [&str; 17] = [
    "Count", "Name", "Edition", "Condition", "Language", "Foil", "Collector Number", "Proxy",
    "Kind", "Scryfall ID", "TCGplayer ID", "Cardmarket ID", "MTGO ID",
    "Binder", "Purchase Price", "Purchase Currency", "Note",
];

pub fn cells(line: Line) -> [String; 17] {
    let shop =
        |wanted| line.shop_id.filter(|&(shop, _)| shop == wanted).map(|(_, id)| id.to_string()).unwrap_or_default();
    let condition = match line.condition {
        Condition::Nm => "Near Mint",
        Condition::Lp => "Good (Lightly Played)",
        Condition::Mp => "Played",
        Condition::Hp => "Heavily Played",
        Condition::Dmg => "Damaged",
    };
    let language = match line.language {
        Some(Language::Zhs) => "Chinese",
        language => language.map(|language| language.names().0).unwrap_or_default(),
    };
    [
        line.bad_quantity.clone().unwrap_or(line.quantity.to_string()),
        line.name.clone(),
        line.set().to_owned(),
        condition.to_owned(),
        language.to_owned(),
        line.finish.filter(|&finish| finish != Finish::Nonfoil).map(Finish::code).unwrap_or_default().to_owned(),
        line.number.clone(),
        if line.kind == Kind::Proxy { "True" } else { "False" }.to_owned(),
        line.kind.code().to_owned(),
        line.id.map(|id| id.to_string()).unwrap_or_default(),
        shop(Shop::Tcgplayer),
        shop(Shop::Cardmarket),
        shop(Shop::Mtgo),
        line.annotations.binder.clone(),
        line.annotations.paid_cents.map(|cents| format!("{}.{:02}", cents / 100, cents % 100)).unwrap_or_default(),
        line.annotations.paid_currency.clone(),
        line.annotations.note.clone(),
    ]
}
