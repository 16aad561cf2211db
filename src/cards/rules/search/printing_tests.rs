//! The terms that tell a card's printings apart.

use super::{
    tests::{EVERYTHING, check_in},
    *,
};
use crate::cards::rules::{query::WarningKind, records::Records, samples};
use serde_json::json;
use uuid::Uuid;

fn catalogue() -> Catalogue {
    let art = Uuid::from_u128;
    samples::catalogue_with(&[
        json!({"name": "Opt", "border_color": "black", "illustration_id": art(1), "artist": "Ann", "reprint": true, "printings": [
            {"set": "one", "released_at": "2000-01-01", "frame": "1997", "reprint": false, "flavor_text": "Pick.",
                "border_color": "white", "prices": {"eur": "3.00", "usd": "0.10"}},
            {"set": "one", "released_at": "2000-01-01", "frame": "1997", "lang": "fr", "flavor_text": "Choisis.", "prices": {}},
            {"set": "two", "released_at": "2010-01-01", "flavor_text": "Pick.", "watermark": "izzet", "rarity": "rare",
                "security_stamp": "oval", "prices": {"eur": "0.20", "usd": "4.00"}},
            {"set": "pro", "released_at": "2010-01-01", "promo": true, "promo_types": ["prerelease", "moonfoil"], "rarity": "rare",
                "textless": true, "prices": {"eur": "9.00"}},
            {"set": "fun", "released_at": "2020-01-01", "border_color": "borderless", "frame_effects": ["showcase"],
                "promo_types": ["universesbeyond"], "illustration_id": art(2), "artist": "Ann & Bo", "flavor_text": "Choose."},
            {"set": "fun", "released_at": "2021-01-01", "collector_number": "900", "games": ["arena"], "prices": {}},
            {"set": "big", "released_at": "2005-01-01", "frame": "1997", "border_color": "gold", "oversized": true, "prices": {"eur": "0.01"}},
        ]}),
        json!({"name": "Day // Night", "layout": "time_travel", "card_faces": [{"name": "Day"}, {"name": "Night", "watermark": "set"}]}),
    ])
}

#[test]
fn borders_frames_and_promos() {
    check_in(
        &catalogue(),
        &[
            ("border:white", "Opt/one"),
            ("border:gold", "Opt/big"),
            ("opt frame:1997 ++", "Opt/one"),
            ("frame:showcase is:showcase is:borderless is:ub is:universesbeyond", "Opt/fun"),
            ("stamp:oval wm:izzet has:stamp", "Opt/two"),
            ("has:watermark", "Day/tst Opt/two"),
            ("is:prerelease is:moonfoil is:textless", "Opt/pro"),
            ("is:oversized", "Opt/big"),
            ("is:extendedart or is:scheme", ""),
            ("is:time_travel", "Day"),
            ("is:atypical ++", "Opt/fun Opt/pro"),
            ("opt is:default ++", "Opt/two Opt/one Opt/fun"),
        ],
    );
}

#[test]
fn counts_and_firsts_leave_translations_out() {
    check_in(
        &catalogue(),
        &[
            ("prints=6 sets=5 paperprints=5 papersets=5 illustrations=2", "Opt"),
            ("prints>6", ""),
            ("papersets>=3", "Cultivate Opt"),
            ("artists>1", "Opt/fun"),
            ("(opt or grizzly) is:unique", "Grizzly"),
            ("opt is:firstprint ++", "Opt/one"),
            ("opt new:art ++", "Opt/fun Opt/one"),
            ("opt new:artist ++", "Opt/fun Opt/one"),
            ("opt new:flavor ++", "Opt/fun Opt/one"),
            ("opt new:frame ++", "Opt/two Opt/one"),
            ("opt new:rarity ++", "Opt/two Opt/one"),
            ("opt new:art lang:fr", "Opt/one"),
        ],
    );
}

#[test]
fn the_printing_that_stands_for_a_card() {
    check_in(
        &catalogue(),
        &[
            ("opt prefer:oldest", "Opt/one"),
            ("opt prefer:newest", "Opt/fun"),
            ("opt prefer:eur-low", "Opt/two"),
            ("opt prefer:eur-high order:eur", "Opt/pro"),
            ("opt prefer:usd-low", "Opt/one"),
            ("opt prefer:usd-high", "Opt/two"),
            ("opt prefer:promo", "Opt/pro"),
            ("opt prefer:oldest -e:one", "Opt/two"),
            ("opt prefer:oldest unique:art", "Opt/fun Opt/one"),
            ("opt cheapest:eur ++", "Opt/two"),
            ("opt cheapest:usd ++", "Opt/one"),
            ("opt cheapest:eur e:one", ""),
            ("opt cheapest:tix", ""),
        ],
    );
}

#[test]
fn a_copy_of_an_unlisted_printing_only_answers_for_its_card() {
    let catalogue = catalogue();
    let copy = |set: Option<&str>| CopyFacts { unlisted_set: set.map(Into::into), ..CopyFacts::PLAIN };
    for (query, expected) in [
        ("border:white", [1, 0]),
        ("opt new:frame", [2, 0]),
        ("opt cheapest:eur prefer:oldest", [1, 0]),
        ("artists=2", [1, 0]),
        ("prints=6", [6, 6]),
    ] {
        let input = SearchInput { query, ..SearchInput::default() };
        let (passing, _) = catalogue.passing(&input, &[copy(None), copy(Some("zzz"))], &|| false).unwrap();
        let originals = || (0..catalogue.printings().len()).filter(|&at| catalogue.original_of(at) == at);
        assert_eq!(
            [0, 1].map(|kind| originals().filter(|&at| passing.has(&catalogue, kind, at)).count()),
            expected,
            "{query}"
        );
    }
}

#[test]
fn a_catalogue_stored_without_looks_or_tags_says_what_it_cannot_answer() {
    let mut records = Records::default();
    for batch in [
        r#"{"sets": [{"code": "inv", "name": "Invasion", "kind": "expansion"}]}"#,
        r#"{"cards": [{"name": "Opt", "layout": "normal", "faces": [{"english": {"name": "Opt"}}]}]}"#,
        r#"{"printings": [{"card": 0, "set": 0, "number": 1, "lang": 2, "marks": 1, "art": 1}]}"#,
        r#"{"phrases": ["", "64", "en"]}"#,
    ] {
        records.append(serde_json::from_str(batch).unwrap());
    }
    let catalogue = Catalogue::new(records);
    check_in(&catalogue, &[("prints=1 new:art is:unique is:normal prefer:oldest", "Opt")]);
    let needing_looks = "border:black frame:2015 stamp:oval wm:set has:watermark has:indicator new:frame is:textless \
        is:oversized is:showcase is:prerelease is:borderless is:default not:atypical";
    let cases = needing_looks.split(' ').map(|term| (term, WarningKind::NeedsImport));
    for (term, kind) in cases.chain([("otag:ramp", WarningKind::NeedsTags)]) {
        let input = SearchInput { query: &format!("opt {term}"), ..SearchInput::default() };
        let found = catalogue.find(&input, EVERYTHING, &|| false).unwrap();
        assert_eq!((found.total, found.query.warnings), (1, vec![Warning { term: term.into(), kind }]));
    }
}
