//! A collection as CSV: Moxfield's columns and words, then what only Taverne needs.

use crate::entries::rules::{Condition, Finish, Kind, Language, Line, Shop};

#[rustfmt::skip]
const HEADER: [&str; 13] = [
    "Count", "Name", "Edition", "Condition", "Language", "Foil", "Collector Number", "Proxy",
    "Kind", "Scryfall ID", "TCGplayer ID", "Cardmarket ID", "MTGO ID",
];
/// A spreadsheet runs a cell that starts with one of these. The apostrophe is the escape, so it is escaped too.
const RISKY: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];

pub fn to_csv(lines: impl Iterator<Item = Line>) -> csv::Result<Vec<u8>> {
    // Without a BOM, Excel garbles the accents.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(HEADER)?;
    for line in lines {
        writer.write_record(cells(line).map(escape))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn cells(line: Line) -> [String; 13] {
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
        if line.set_code.is_empty() { line.set_name.clone() } else { line.set_code.clone() },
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
    ]
}

fn escape(cell: String) -> String {
    if cell.starts_with(RISKY) { format!("'{cell}") } else { cell }
}

pub fn unescape(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(RISKY)).unwrap_or(cell)
}
