/// `1.25`, `1 234,50 €`, `12€50` or `$1,234.50`: its cents, and its currency if it names one.
pub fn price(written: &str) -> Option<(u32, String)> {
    if let Some((euros, cents)) =
        written.trim().split_once('€').filter(|(euros, cents)| !euros.is_empty() && cents.len() == 2)
    {
        return cents.parse::<u8>().ok().and_then(|_| price(&format!("{euros},{cents} EUR")));
    }
    let is_figure = |c: char| c.is_ascii_digit() || ".,".contains(c);
    let figures = written.trim_matches(|c: char| !is_figure(c) && c != '-');
    let currency = match written.replacen(figures, "", 1).trim() {
        "€" => "EUR".to_owned(),
        "$" => "USD".to_owned(),
        "£" => "GBP".to_owned(),
        code => Some(code.to_uppercase()).filter(|code| code.chars().count() <= 3)?,
    };
    let figures: String = figures.split_whitespace().collect();
    let (whole, decimals) = figures.rsplit_once(['.', ',']).unwrap_or((&figures, ""));
    // `1,234` is one or a thousand.
    let is_ambiguous = decimals.len() == 3 && !whole.trim_matches('0').is_empty() && !whole.contains(['.', ',']);
    let amount: f64 = format!("{}.{decimals}", whole.replace(['.', ','], "")).parse().ok()?;
    ((0.0..1e7).contains(&amount) && !is_ambiguous).then(|| ((amount * 100.0).round() as u32, currency))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_price_is_read_as_people_write_it() {
        for (cell, price) in [
            ("1.25", Some((125, ""))),
            ("1 234,5 €", Some((123_450, "EUR"))),
            ("$1,234.50", Some((123_450, "USD"))),
            ("12€50", Some((1250, "EUR"))),
            ("€12", Some((1200, "EUR"))),
            ("3 chf", Some((300, "CHF"))),
            ("0.125", Some((13, ""))),
            ("1,234", None),
            ("-2", None),
            ("a gift", None),
        ] {
            assert_eq!(super::price(cell), price.map(|(cents, code)| (cents, code.to_owned())), "{cell}");
        }
    }
}
