use super::*;
use crate::cards::rules::look::LookPart;
use proptest::{prelude::*, test_runner::RngSeed};

fn read(text: &str, is_typing: bool) -> Result<Query, QueryError> {
    parse(
        text,
        &Context {
            is_typing,
            today: Day(20260101),
            formats: &[],
            release_of_set: &|_| None,
            is_in_catalogue: &|term| {
                !matches!(term, Term::Layout(_) | Term::Look(LookPart::PromoType | LookPart::FrameEffect, _))
            },
            english_keyword: &|_| None,
            has_looks: true,
            has_tags: true,
            is_out_of_time: &|| false,
        },
    )
}

#[test]
fn different_spellings_mean_the_same() {
    for (one, other) in [
        ("a b or c", "(a b) OR c"),
        ("a and b", "a b"),
        ("--a", "a"),
        ("-(mv>=3)", "-manavalue>=3"),
        ("not:reprint", "-is:reprint"),
        ("t=elf", "TYPE:Elf"),
        ("o:“draw a card”", "o:'draw a card'"),
        ("'urza's tower'", "\"urza’s tower\""),
        ("c:rg", "color>=gruul"),
        ("id:esper", "ci<=buw"),
        ("c:c", "c=colorless"),
        ("m:2WW", "mana>={w}{2}{w}"),
        ("m:{U/W}", "m:{w/u}"),
        ("r>=r", "rarity>=rare"),
        ("eur<0,5", "eur<.5"),
        ("lang:french", "language:fr"),
        ("date=now", "date:2026-01-01"),
        ("otag:spot-removal function:ramp", "oracletag:\"Spot Removal\" otag=ramp"),
        ("devotion:gg", "devotion>={G}{G}"),
        ("wm:orzhov def=3", "watermark:Orzhov defense:3"),
        ("is:firstprint", "not:reprint"),
        ("is:default", "-is:atypical"),
        ("is:unique", "sets=1"),
        ("is:borderless", "border:borderless"),
        ("is:saga is:modal_dfc", "is:SAGA is:mdfc"),
        ("is:cycleland is:creatureland is:battleland is:snarl", "is:bikeland is:manland is:tangoland is:shadowland"),
        ("fire // ice", "fire ice"),
        ("Circle of Protection: Red", "circle of protection red"),
    ] {
        assert_eq!(read(one, false).unwrap(), read(other, false).unwrap(), "{one}");
    }
    assert_ne!(read("a (b or c)", false), read("a b or c", false));
}

#[test]
fn a_query_that_cannot_be_read_says_where_and_why() {
    let deep = format!("{}a{}", "(".repeat(33), ")".repeat(33));
    for (text, fault, span) in [
        ("é (t:elf", Fault::OpenBracket, Some((2, 3))),
        ("t:elf) a", Fault::StrayBracket, Some((5, 6))),
        ("or elf", Fault::LonelyOr, Some((0, 2))),
        ("elf or", Fault::LonelyOr, Some((4, 6))),
        ("a o:/draw", Fault::OpenPattern, Some((2, 9))),
        ("a o:/draw(?! a)/", Fault::Lookaround, Some((2, 16))),
        ("o:/(?<=a)b/", Fault::Lookaround, Some((0, 11))),
        (r"o:/(a)\1/", Fault::Backreference, Some((0, 9))),
        ("o:/(?si)a/", Fault::Flags, Some((0, 10))),
        ("o:/(a/", Fault::BrokenPattern, Some((0, 6))),
        ("o:/(a{999}){999}/", Fault::PatternTooBig, Some((0, 17))),
        (&deep, Fault::TooDeep, Some((32, 33))),
        (&"é".repeat(1001), Fault::TooLong, None),
    ] {
        assert_eq!(read(text, false), Err(QueryError { fault, span }), "{text}");
    }
    assert!(read(&deep[1..deep.len() - 1], false).is_ok() && read(&"é".repeat(1000), false).is_ok());
}

#[test]
fn a_bad_term_is_named_and_the_rest_is_searched() {
    for (term, kind) in [
        ("foo:bar", WarningKind::UnknownKey),
        ("is:nonsense", WarningKind::BadValue),
        ("c:wc", WarningKind::BadValue),
        ("c:mr", WarningKind::BadValue),
        ("mv>lots", WarningKind::BadValue),
        ("pow>pow", WarningKind::BadValue),
        ("f:kitchen", WarningKind::BadValue),
        ("a:/guay/", WarningKind::BadValue),
        ("devotion:{G}{U}", WarningKind::BadValue),
        ("devotion:2g", WarningKind::BadValue),
        ("devotion:{C}", WarningKind::BadValue),
        ("prints>many", WarningKind::BadValue),
        ("new:hat", WarningKind::BadValue),
        ("has:wings", WarningKind::BadValue),
        ("prefer:blue", WarningKind::BadValue),
        ("cheapest:gbp", WarningKind::BadValue),
        ("border>black", WarningKind::BadOperator),
        ("b:wwk", WarningKind::Unavailable),
        ("block:zendikar", WarningKind::Unavailable),
        ("cube:vintage", WarningKind::Unavailable),
        ("art:squirrel", WarningKind::Unavailable),
        ("atag:squirrel", WarningKind::Unavailable),
        (">=3", WarningKind::SpacedOperator),
        ("e>m19", WarningKind::BadOperator),
    ] {
        let warnings = vec![Warning { term: term.into(), kind }];
        for is_typing in [false, true] {
            let query = read(&format!("elf {term}"), is_typing).unwrap();
            assert_eq!(
                (&query.warnings, query.conditions),
                (&warnings, read("elf", false).unwrap().conditions),
                "{term}"
            );
            assert_eq!(read(term, is_typing).unwrap_err().fault, Fault::NothingLeft(warnings.clone()));
        }
    }
    assert_eq!(read("elf -include:extras", false).unwrap().warnings[0].kind, WarningKind::Negated);
}

#[test]
fn nothing_is_said_at_any_point_of_typing_a_good_query() {
    for text in [
        r#"(t:elf or t:"legendary creature") -is:fetchland o:/^\{T\}: add (a|b)/ r>=mythic f:commander"#,
        "c:azorius id<=esper m:{2}{W/U} mv:even pow>toughness eur<0.5 date>=2015-08-18 year=2019 lang:french",
        "!\"Sol Ring\" unique:prints order:released direction:desc include:extras game:paper tou>-1",
        "otag:ramp devotion:{u/b}{u/b} has:indicator new:artist prefer:eur-low is:prerelease is:saga prints>=10 cheapest:usd",
    ] {
        for end in 0..=text.len() {
            assert_eq!(read(&text[..end], true).map(|query| query.warnings), Ok(Vec::new()), "{}", &text[..end]);
        }
    }
}

#[test]
fn once_sent_an_open_quote_or_a_lone_key_is_only_a_warning() {
    for (text, kind) in
        [("o:\"draw a", WarningKind::OpenQuote), ("t:", WarningKind::NoValue), ("t: elf", WarningKind::NoValue)]
    {
        assert_eq!(read(text, false).unwrap().warnings[0].kind, kind, "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_panics_and_every_fault_is_inside_it(text in r#"([-!()"'’/\\{}:<>= é1]|or|o:|m:|mv|is:|devotion:|date|\PC){0,24}"#, is_typing: bool) {
        if let Err(QueryError { span: Some((start, end)), .. }) = read(&text, is_typing) {
            prop_assert!(start < end && end as usize <= text.chars().count());
        }
    }
}
