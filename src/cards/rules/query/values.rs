//! The values that keys take. In each table, a row's names are separated by spaces.

use super::{
    ColorField, ColorTest, Context, Currency, Fault, Novelty, Op, Order, Preference, Stat, Tally, Term, Trait, Unique,
};
use crate::{
    base::Day,
    cards::rules::{
        colors::Colors,
        fold::{literal, reduced},
        look::LookPart,
        records::{Mark, Rarity},
    },
};

pub enum ValueError {
    /// It could be the beginning of a good value.
    Unfinished,
    BadValue,
    BadOperator,
    Unavailable,
    Pattern(Fault),
}

pub const STATS: &[(&str, Stat)] = &[
    ("mv manavalue cmc", Stat::ManaValue),
    ("pow power", Stat::Power),
    ("tou toughness", Stat::Toughness),
    ("pt powtou", Stat::PowerAndToughness),
    ("loy loyalty", Stat::Loyalty),
    ("def defense defence", Stat::Defense),
];

pub const TALLIES: &[(&str, Tally)] = &[
    ("prints", Tally::Prints),
    ("sets", Tally::Sets),
    ("paperprints", Tally::PaperPrints),
    ("papersets", Tally::PaperSets),
    ("illustrations", Tally::Illustrations),
];

pub const NOVELTIES: &[(&str, Novelty)] = &[
    ("art illustration", Novelty::Art),
    ("artist", Novelty::Artist),
    ("flavor flavour ft", Novelty::Flavor),
    ("frame", Novelty::Frame),
    ("rarity", Novelty::Rarity),
];

pub const CURRENCIES: &[(&str, Currency)] = &[("eur", Currency::Eur), ("usd", Currency::Usd), ("tix", Currency::Tix)];

#[rustfmt::skip]
pub const PREFERENCES: &[(&str, Preference)] = &[
    ("oldest", Preference::Oldest), ("newest", Preference::Newest), ("promo", Preference::Promo),
    ("eur-low", Preference::Cheapest(Currency::Eur)), ("eur-high", Preference::Dearest(Currency::Eur)),
    ("usd-low", Preference::Cheapest(Currency::Usd)), ("usd-high", Preference::Dearest(Currency::Usd)),
    ("tix-low", Preference::Cheapest(Currency::Tix)), ("tix-high", Preference::Dearest(Currency::Tix)),
];

pub const GAMES: &[(&str, Mark)] = &[("paper", Mark::Paper), ("mtgo", Mark::Mtgo), ("arena", Mark::Arena)];

pub const UNIQUES: &[(&str, Unique)] = &[("cards", Unique::Cards), ("prints", Unique::Prints), ("art", Unique::Art)];

#[rustfmt::skip]
pub const ORDERS: &[(&str, Order)] = &[
    ("name", Order::Name), ("set", Order::Set), ("released", Order::Released), ("rarity", Order::Rarity),
    ("color", Order::Color), ("artist", Order::Artist), ("edhrec", Order::Edhrec),
    ("cmc mv", Order::Stat(Stat::ManaValue)), ("power", Order::Stat(Stat::Power)), ("toughness", Order::Stat(Stat::Toughness)),
    ("eur", Order::Price(Currency::Eur)), ("usd", Order::Price(Currency::Usd)), ("tix", Order::Price(Currency::Tix)),
];

#[rustfmt::skip]
const COLOR_WORDS: &[(&str, &str)] = &[
    ("white blanc", "w"), ("blue bleu", "u"), ("black noir", "b"), ("red rouge", "r"), ("green vert", "g"),
    ("c colorless colourless incolore", "c"), ("m multicolor multicolour multicolored multicoloured multicolore", "m"),
    ("azorius", "wu"), ("dimir", "ub"), ("rakdos", "br"), ("gruul", "rg"), ("selesnya", "gw"),
    ("orzhov silverquill", "wb"), ("izzet prismari", "ur"), ("golgari witherbloom", "bg"), ("boros lorehold", "rw"), ("simic quandrix", "gu"),
    ("bant", "gwu"), ("esper", "wub"), ("grixis", "ubr"), ("jund", "brg"), ("naya", "rgw"),
    ("abzan", "wbg"), ("jeskai", "urw"), ("sultai", "bgu"), ("mardu", "rwb"), ("temur", "gur"),
    ("artifice", "wubr"), ("chaos", "ubrg"), ("aggression", "brgw"), ("altruism", "rgwu"), ("growth", "gwub"),
];

const FORMATS: &str = "standard future historic timeless gladiator pioneer explorer modern legacy pauper vintage penny \
    commander oathbreaker standardbrawl brawl alchemy paupercommander duel oldschool premodern predh";

#[rustfmt::skip]
const LANGUAGES: &[(&str, &str)] = &[
    ("en english anglais", "en"), ("fr french francais", "fr"), ("de german", "de"), ("es spanish", "es"), ("it italian", "it"),
    ("pt portuguese", "pt"), ("ja jp japanese", "ja"), ("ko korean", "ko"), ("ru russian", "ru"), ("zhs cs chinese", "zhs"),
    ("zht ct", "zht"), ("he hebrew", "he"), ("la latin", "la"), ("grc greek", "grc"), ("ar arabic", "ar"),
    ("sa sanskrit", "sa"), ("ph phyrexian", "ph"), ("px", "px"), ("qya quenya", "qya"), ("any", ""),
];

pub fn choose<T: Copy>(word: &str, table: &[(&str, T)]) -> Result<T, ValueError> {
    let mut error = ValueError::BadValue;
    for (names, value) in table.iter().filter(|(names, _)| names.contains(word)) {
        for name in names.split(' ') {
            if name == word {
                return Ok(*value);
            } else if name.starts_with(word) {
                error = ValueError::Unfinished;
            }
        }
    }
    Err(error)
}

/// Tries a second reading. A value is unfinished if it is so for either.
pub fn or_else<T>(
    first: Result<T, ValueError>,
    second: impl FnOnce() -> Result<T, ValueError>,
) -> Result<T, ValueError> {
    first.or_else(|error| second().map_err(|other| if matches!(other, ValueError::Unfinished) { other } else { error }))
}

pub fn number(word: &str) -> Result<f64, ValueError> {
    if !word.chars().all(|c| c.is_ascii_digit() || "+-.,".contains(c)) {
        return Err(ValueError::BadValue);
    }
    word.replace(',', ".")
        .parse()
        .map_err(|_| if word.len() == 1 { ValueError::Unfinished } else { ValueError::BadValue })
}

pub fn stat(stat: Stat, op: Op, word: &str) -> Result<Term, ValueError> {
    let amount = if ["*", "x"].contains(&word) { Ok(0.0) } else { number(word) };
    let against_field = || match choose(word, STATS)? {
        other if other == stat => Err(ValueError::BadValue),
        other => Ok(Term::Stats(stat, op, other)),
    };
    let parity = || match choose(word, &[("even", true), ("odd", false)])? {
        is_even if stat == Stat::ManaValue && op == Op::Equal => Ok(Term::EvenManaValue(is_even)),
        _ => Err(ValueError::BadValue),
    };
    or_else(or_else(amount.map(|amount| Term::Stat(stat, op, amount)), against_field), parity)
}

pub fn colors(field: ColorField, op: Option<Op>, word: &str) -> Result<ColorTest, ValueError> {
    if let Ok(count) = word.parse() {
        return Ok(ColorTest::Count(op.unwrap_or(Op::Equal), count));
    }
    let alphabet = if field == ColorField::Produces { "wubrgc" } else { "wubrg" };
    let letters = if word.chars().all(|letter| alphabet.contains(letter)) { word } else { choose(word, COLOR_WORDS)? };
    Ok(match (letters, op) {
        ("m", Some(Op::NotEqual | Op::Less)) => ColorTest::Count(Op::Less, 2),
        ("m", Some(Op::AtMost)) => ColorTest::Count(Op::AtLeast, 0),
        ("m", _) => ColorTest::Count(Op::AtLeast, 2),
        ("c", _) if field != ColorField::Produces => ColorTest::Set(op.unwrap_or(Op::Equal), Colors::default()),
        _ => {
            let colon = if field == ColorField::Identity { Op::AtMost } else { Op::AtLeast };
            ColorTest::Set(op.unwrap_or(colon), Colors::of_letters(letters))
        }
    })
}

pub fn rarity(word: &str) -> Result<Rarity, ValueError> {
    Rarity::parse(word).map_or_else(|| choose(word, &Rarity::ALL.map(|rarity| (rarity.code(), rarity))), Ok)
}

pub fn format(word: &str, context: &Context) -> Result<String, ValueError> {
    let known = || match context.formats.iter().any(|format| format == word) {
        true => Ok(word),
        false => choose(word, &[(FORMATS, word)]),
    };
    or_else(choose(word, &[("edh", "commander"), ("pdh", "paupercommander")]), known).map(str::to_owned)
}

pub fn language(word: &str) -> Result<Option<String>, ValueError> {
    choose(word, LANGUAGES).map(|code| (!code.is_empty()).then(|| code.to_owned()))
}

/// The first and last day that a value covers.
pub fn days(word: &str, context: &Context) -> Result<(Day, Day), ValueError> {
    if let Some(year) = word.parse::<u32>().ok().filter(|_| word.len() == 4) {
        return Ok((Day(year * 10_000 + 101), Day(year * 10_000 + 1231)));
    }
    let today = ["now", "today"].contains(&word).then_some(context.today);
    let day = today.or_else(|| Day::parse(word)).or_else(|| (context.release_of_set)(word));
    let could_go_on = word.len() < 3 || word.len() < 10 && word.chars().all(|c| c.is_ascii_digit() || c == '-');
    day.map(|day| (day, day)).ok_or(if could_go_on { ValueError::Unfinished } else { ValueError::BadValue })
}

pub fn exact_name(name: &str) -> Term {
    // One card is named only with underscores.
    Some(reduced(name))
        .filter(|name| !name.is_empty())
        .map_or_else(|| Term::NameLiteral(literal(name)), Term::NameExact)
}

/// `frame:` takes both an edition of the frame and an effect upon it.
pub fn look(part: LookPart, word: &str) -> Term {
    let value = reduced(word);
    let is_edition = value == "future" || value.bytes().all(|byte| byte.is_ascii_digit());
    Term::Look(if part == LookPart::Frame && !is_edition { LookPart::FrameEffect } else { part }, Some(value))
}

pub fn has(word: &str) -> Result<Term, ValueError> {
    let part = choose(word, &[("watermark wm", LookPart::Watermark), ("stamp", LookPart::Stamp)]);
    let indicator = || choose(word, &[("indicator", Trait::ColorIndicator)]).map(Term::Trait);
    or_else(part.map(|part| Term::Look(part, None)), indicator)
}

/// Everything that the value of `in:` could name.
pub fn printed_in(word: String) -> Vec<Term> {
    let rarity = Rarity::parse(&word).filter(|_| word.len() > 1).map(|rarity| Term::Rarity(Op::Equal, rarity));
    let game = choose(&word, GAMES).ok().map(Term::Mark);
    let lang = language(&word).ok().map(Term::Lang);
    [rarity, game, lang, Some(Term::SetKind(reduced(&word))), Some(Term::Set(word))].into_iter().flatten().collect()
}
