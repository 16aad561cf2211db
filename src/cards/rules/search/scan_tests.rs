//! Holds the indexes against a plain scan that tests each printing in turn, on generated cards and queries.

use super::*;
use crate::cards::rules::{
    fold::{literal, plain, reduced},
    query::{ColorField, Cost, Needle, Novelty, Status, Tally, Unique},
    records::{Card, Face, Mark, Printing},
    scryfall::RecordsBuilder,
    wording::{with_tildes, without_reminders},
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use regex::Regex;
use serde_json::json;
use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

const NAME_WORDS: &[&str] = &["Fire", "Wall", "of", "the", "Lim-Dûl's", "Æther", "Drake,", "Ice", "Refired", "Ape"];
const TYPES: &[&str] =
    &["Creature — Ape", "Creature — Shapeshifter", "Legendary Creature — Elf Druid", "Instant", "Artifact Land"];
const TEXT_WORDS: &[&str] = &[
    "draw",
    "a",
    "card.",
    "Withdraw",
    "cards",
    "(Draw two.)",
    "{T}:",
    "+1/+1",
    "NAME",
    "this creature",
    "deals",
    "3",
    "\n",
    "flying,",
];

/// Enough cards that both forms of postings occur.
static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let mut chance = rand_chacha::ChaCha8Rng::seed_from_u64(7);
    let mut pick = |options: &[&'static str], most: usize| -> Vec<&str> {
        (0..chance.random_range(1..=most)).map(|_| *options.choose(&mut chance).unwrap()).collect()
    };
    let mut builder = RecordsBuilder::default();
    for card in 0..150_u128 {
        let mut faces = Vec::new();
        for _ in 0..1 + u8::from(card % 7 == 0) {
            let name = pick(NAME_WORDS, 3).join(" ");
            faces.push(json!({
                "type_line": pick(TYPES, 1)[0], "oracle_text": pick(TEXT_WORDS, 9).join(" ").replace("NAME", &name), "name": name,
                "mana_cost": pick(&["", "{1}", "{G}", "{U}", "{W/U}"], 3).concat(), "colors": pick(&["", "U", "G", "R"], 2),
                "power": (card % 3 > 0).then(|| pick(&["0", "1+*", "2", "3.5"], 1)[0]), "toughness": (card % 3 > 0).then(|| pick(&["1", "2", "4"], 1)[0]),
            }));
        }
        let name = faces.iter().map(|face| face["name"].as_str().unwrap()).collect::<Vec<_>>().join(" // ");
        for (printing, set) in pick(&["aaa", "bbb", "ccc"], 5).into_iter().enumerate() {
            let object = json!({
                "object": "card", "id": uuid::Uuid::from_u128(card << 8 | printing as u128), "oracle_id": uuid::Uuid::from_u128(card),
                "name": name, "card_faces": faces, "cmc": card % 6, "color_identity": pick(&["", "W", "U", "G"], 3), "set": set,
                "layout": if card % 29 == 0 { "token" } else { "normal" }, "variation": card % 5 == 0 && printing == 1,
                "legalities": {"modern": pick(&["legal", "banned", "restricted", "not_legal"], 1)[0]},
                "lang": pick(&["en", "en", "de"], 1)[0], "printed_name": pick(&["", "Feuer"], 1)[0], "collector_number": pick(&["1", "12a"], 1)[0],
                "rarity": pick(&["common", "rare", "mythic"], 1)[0], "released_at": pick(&["1999-12-31", "2000-01-01", "2020-06-15"], 1)[0],
                "artist": pick(&["Ann Guay", "Bo", "Bo & Cy"], 1)[0], "flavor_text": pick(&["", "It burns."], 1)[0], "reprint": printing > 0,
                "prices": {"eur": pick(&["", "0.10", "0.50", "7.00"], 1)[0]},
                "border_color": pick(&["black", "borderless"], 1)[0], "frame": pick(&["1997", "2015"], 1)[0], "watermark": pick(&["", "set"], 1)[0],
                "frame_effects": pick(&["legendary", "showcase", "snow"], 2), "games": pick(&["paper", "arena"], 1), "edhrec_rank": (card % 4 > 0).then_some(card % 5),
            });
            builder.add(&serde_json::from_value(object).unwrap()).unwrap();
        }
    }
    for (tag, slug) in [(2, "even"), (3, "third")] {
        let taggings: Vec<_> =
            (0..150).step_by(tag).map(|card| json!({"oracle_id": uuid::Uuid::from_u128(card)})).collect();
        let id = |tag: usize| uuid::Uuid::from_u128(tag as u128);
        let object =
            json!({"object": "tag", "id": id(tag), "slug": slug, "child_ids": [id(tag + 1)], "taggings": taggings});
        builder.add(&serde_json::from_value(object).unwrap()).unwrap();
    }
    Catalogue::new(builder.finish())
});

/// By another engine than the one under test.
fn is_match(pattern: &query::Pattern, text: &str) -> bool {
    thread_local!(static COMPILED: RefCell<HashMap<String, Regex>> = RefCell::default());
    let compile = |source: &String| Regex::new(&format!("(?m){source}")).unwrap();
    COMPILED.with_borrow_mut(|compiled| {
        compiled.entry(pattern.source.clone()).or_insert_with_key(compile).is_match(&plain(text))
    })
}

fn holds(needle: &Needle, text: &str) -> bool {
    match needle {
        Needle::Piece(piece) => plain(text).contains(piece),
        Needle::Pattern(pattern) => is_match(pattern, text),
    }
}

fn cents(printing: &Printing) -> Option<u32> {
    let original = CATALOGUE.original_of(CATALOGUE.printing_by_id(printing.id).unwrap());
    printing.prices.euros().or(CATALOGUE.printings()[original].prices.euros())
}

fn passes(term: &Term, card: &Card, printing: &Printing, reads_printed_names: bool) -> bool {
    let catalogue = &*CATALOGUE;
    let any_face = |test: &dyn Fn(&Face) -> bool| card.faces.iter().any(test);
    let printed = Some(catalogue.phrase(printing.printed_name)).filter(|_| reads_printed_names);
    let in_english = catalogue.printings_of(printing.card as usize).map(|at| &catalogue.printings()[at]);
    let in_english = in_english.filter(|other| catalogue.phrase(other.lang) == "en");
    let printed: Vec<&str> = in_english.map(|other| catalogue.phrase(other.printed_name)).chain(printed).collect();
    let any_name = |test: &dyn Fn(&str) -> bool| test(&card.name) || any_face(&|face| test(&face.english.name));
    let number = catalogue.phrase(printing.number);
    let own = catalogue.printing_by_id(printing.id).unwrap();
    let original = catalogue.original_of(own);
    let originals = || catalogue.printings_of(printing.card as usize).filter(|&at| catalogue.original_of(at) == at);
    let at = |at: PrintingAt| &catalogue.printings()[at];
    match term {
        Term::Tag(name) => {
            card.oracle_id.as_u128().is_multiple_of(3) || name == "even" && card.oracle_id.as_u128().is_multiple_of(2)
        }
        Term::Devotion(colors, op, count) => any_face(&|face| {
            let symbols = face.mana_cost.split('}').filter(|symbol| symbol.contains(|c| colors.letters().contains(c)));
            face.english.type_line != "Instant" && op.holds(symbols.count() as u32, *count)
        }),
        Term::EdhrecRank(op, wanted) => card.edhrec_rank.is_some_and(|rank| op.holds(rank.into(), *wanted)),
        Term::Tally(tally, op, wanted) => {
            let on_paper = matches!(tally, Tally::PaperPrints | Tally::PaperSets);
            let counted = originals().map(at).filter(|other| !on_paper || other.is(Mark::Paper));
            let count = match tally {
                Tally::Sets | Tally::PaperSets => counted.map(|other| other.set).collect::<HashSet<_>>().len(),
                _ => counted.count(),
            };
            op.holds(count as f64, *wanted)
        }
        Term::Artists(op, wanted) => {
            op.holds(1.0 + catalogue.phrase(printing.artist).matches('&').count() as f64, *wanted)
        }
        Term::Look(part, wanted) => part
            .values_in(catalogue.phrase(printing.look))
            .any(|value| wanted.as_ref().is_none_or(|wanted| wanted == value)),
        Term::New(novelty) => {
            let value = |other: &Printing| match novelty {
                Novelty::Artist => other.artist.0,
                Novelty::Frame => other.is(Mark::OldFrame).into(),
                _ => other.rarity as u32,
            };
            let alike = originals().filter(|&other| value(at(other)) == value(at(original)));
            alike.min_by_key(|&other| at(other).released) == Some(original)
        }
        Term::Cheapest(_) => {
            let priced = originals().filter(|&other| at(other).prices.eur > 0);
            priced.min_by_key(|&other| (at(other).is(Mark::Extra), at(other).prices.eur)) == Some(original)
        }
        Term::NameWord(word) => printed.into_iter().chain([&*card.name]).any(|name| reduced(name).contains(word)),
        Term::NameLiteral(piece) => printed.into_iter().chain([&*card.name]).any(|name| literal(name).contains(piece)),
        Term::NameExact(whole) => {
            any_name(&|name| reduced(name) == *whole)
                || printed.iter().any(|name| !name.is_empty() && reduced(name) == *whole)
        }
        Term::NamePattern(pattern) => any_name(&|name| is_match(pattern, name)),
        Term::Type(Needle::Piece(word))
            if TYPES.iter().any(|line| plain(line).split(' ').any(|known| known == word)) =>
        {
            any_face(&|face| plain(&face.english.type_line).split(' ').any(|own| own == word))
        }
        Term::Type(needle) => any_face(&|face| holds(needle, &face.english.type_line)),
        Term::Oracle { needle, with_reminders } => any_face(&|face| {
            let text =
                if *with_reminders { face.english.text.clone() } else { without_reminders(&face.english.text).into() };
            let (Needle::Piece(sought) | Needle::Pattern(query::Pattern { source: sought, .. })) = needle;
            holds(
                needle,
                &if sought.contains('~') {
                    with_tildes(&text, &face.english.name, &face.english.type_line)
                } else {
                    text
                },
            )
        }),
        Term::Colors(ColorField::Colors, test) => any_face(&|face| test.passes(face.colors)),
        Term::Colors(_, test) => test.passes(card.identity),
        Term::Cost(op, wanted) => any_face(&|face| {
            Cost::parse(&face.mana_cost).map_or(*op == query::Op::NotEqual, |cost| {
                op.holds_for_sets(cost.includes(wanted), wanted.includes(&cost))
            })
        }),
        Term::Stat(stat, op, amount) => card.stats(*stat).any(|own| op.holds(f64::from(own), amount * 100.0)),
        Term::Stats(left, op, right) => {
            card.stats(*left).any(|left| card.stats(*right).any(|right| op.holds(left, right)))
        }
        Term::Format(_, Status::Banned) => card.legalities.banned != 0,
        Term::Format(..) => card.legalities.legal | card.legalities.restricted != 0,
        Term::Holding(_) | Term::Binder(_) => false,
        Term::Trait(kind) => card.traits(0).any(|own| own == *kind),
        Term::In(terms) => catalogue
            .printings()
            .iter()
            .any(|other| other.card == printing.card && terms.iter().any(|term| passes(term, card, other, false))),
        Term::Rarity(op, rarity) => op.holds(printing.rarity, *rarity),
        Term::Set(code) => catalogue.set_of(printing).code == *code,
        Term::SetKind(_) => false,
        Term::NumberText(text) => number == text,
        Term::Number(op, wanted) => op.holds(number.trim_end_matches('a').parse().unwrap(), *wanted),
        Term::Price(_, op, amount) => cents(printing).is_some_and(|cents| op.holds(f64::from(cents), amount * 100.0)),
        Term::Released(op, first, _) => op.holds(printing.released.year(), first.year()),
        Term::Artist(piece) => plain(catalogue.phrase(printing.artist)).contains(piece),
        Term::Flavor(needle) => holds(needle, catalogue.phrase(printing.flavor)),
        Term::Lang(code) => code.as_ref().is_none_or(|code| catalogue.phrase(printing.lang) == code),
        Term::Mark(mark) => printing.is(*mark),
        other => panic!("the generator does not write {other:?}"),
    }
}

fn evaluate(node: &Node, test: &dyn Fn(&Term) -> bool) -> bool {
    match node {
        Node::Term(term) => test(term),
        Node::Not(node) => !evaluate(node, test),
        Node::All(nodes) => nodes.iter().all(|node| evaluate(node, test)),
        Node::Any(nodes) => nodes.iter().any(|node| evaluate(node, test)),
    }
}

fn scan(query: &Query) -> Vec<PrintingAt> {
    let catalogue = &*CATALOGUE;
    let shows_extras = query.shows_extras();
    let shows_translations = query.shows_translations();
    let mut found: Vec<PrintingAt> = (0..catalogue.printings().len()).collect();
    found.retain(|&at| {
        let printing = &catalogue.printings()[at];
        let test = |term: &Term| passes(term, &catalogue.cards()[printing.card as usize], printing, shows_translations);
        (shows_extras || !printing.is(Mark::Extra))
            && (shows_translations || catalogue.original_of(at) == at)
            && query.conditions.iter().all(|node| evaluate(node, &test))
    });
    if query.display.unique != Some(Unique::Prints) {
        found.dedup_by_key(|at| catalogue.printings()[*at].card);
    }
    found
}

/// Any run of characters out of a few of these words.
fn piece_of(words: &'static [&'static str]) -> impl Strategy<Value = String> {
    (prop::collection::vec(select(words), 1..4), 0..5_usize, 1..14_usize).prop_map(|(words, skip, take)| {
        let text: Vec<char> = words.join(" ").replace("NAME", "~").chars().collect();
        text.iter().skip(skip.min(text.len() - 1)).take(take).collect()
    })
}

fn any_query() -> impl Strategy<Value = String> {
    let compared = "(mv|pow|tou|pt|cn|c|id)(:|=|!=|<|<=|>|>=)[0-4]|(c|id)(:|=|!=|<|<=|>|>=)([wug]{1,2}|c|m)|m(:|=|!=|<|<=|>)(1|g|2u|\\{u/w\\})\
        |pow(<|<=|=|!=|>|>=)(tou|mv)|r(:|!=|<|>=)[crm]|eur(<|=|>=)(0\\.5|7)|year(<|<=|=|!=|>)2000";
    let named = "(e|in):(aaa|bbb)|in:(de|rare)|(f|banned):modern|is:(reprint|vanilla|token|hybrid)|a:(guay|o)|ft:burn|lang:(de|en|any)|cn:12a\
        |(fire|feuer|ice|of|limdul|aether|e|thewall)|!(fire|feuer|\"ice wall\")|t:(ape|elf|creature|shape|land)";
    let pattern = "(o|fo|name|t):/\\^?(draw|fire|~|a card|\\{T\\}|\\\\spp|wall|creature)(\\.\\*| |\\||\\?)(cards?|deals|of|ape|\\(a\\|3\\))\\$?/";
    let of_reprints = "(prints|sets|paperprints|papersets|artists|edhrec)(:|!=|<|>=)[0-3]|devotion(:|=|<|>)(g|uu|\\{w/u\\})\
        |otag:(even|third)|border:borderless|frame:(1997|snow)|has:watermark|is:(showcase|default|unique)|new:(artist|frame|rarity)|cheapest:eur";
    let term = prop_oneof![
        of_reprints,
        compared,
        named,
        pattern,
        piece_of(NAME_WORDS).prop_map(|piece| format!("\"{piece}\"")),
        piece_of(TYPES).prop_map(|piece| format!("t:\"{piece}\"")),
        ("o|fo", piece_of(TEXT_WORDS)).prop_map(|(key, piece)| format!("{key}:\"{piece}\"")),
    ];
    let tree = term.prop_recursive(3, 8, 3, |inner| {
        prop_oneof![
            inner.clone().prop_map(|node| format!("-{node}")),
            (prop::collection::vec(inner, 2..4), " | or ")
                .prop_map(|(nodes, joint)| format!("({})", nodes.join(&joint))),
        ]
    });
    (tree, "| unique:prints| include:extras").prop_map(|(tree, display)| tree + &display)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 700, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_indexes_find_what_a_scan_finds(query in any_query(), skip in 0..3_usize) {
        let found = CATALOGUE.find(&SearchInput { query: &query, ..SearchInput::default() }, Window { skip, take: usize::MAX }, &|| false).unwrap();
        let scanned = scan(&found.query);
        prop_assert_eq!(found.query.warnings, []);
        prop_assert_eq!(found.total, scanned.len());
        prop_assert_eq!(&found.printings, &scanned[skip.min(scanned.len())..]);
    }

    #[test]
    fn a_sorted_page_is_that_part_of_a_sorted_scan(query in any_query(), order in "eur|released|cmc", is_descending: bool, skip in 0..30_usize) {
        let sorted = format!("{query} unique:prints order:{order} direction:{}", if is_descending { "desc" } else { "asc" });
        let mut scanned = scan(&CATALOGUE.read(&SearchInput { query: &sorted, ..SearchInput::default() }, &|| false).unwrap());
        let printing = |at: &PrintingAt| &CATALOGUE.printings()[*at];
        scanned.sort_by_key(|at| (printing(at).card, cents(printing(at)).filter(|_| order == "eur").unwrap_or(u32::MAX)));
        scanned.dedup_by_key(|at| printing(at).card);
        scanned.sort_by_key(|at| {
            let key = match &*order {
                "eur" => cents(printing(at)).unwrap_or(0),
                "released" => printing(at).released.0,
                _ => CATALOGUE.cards()[printing(at).card as usize].mana_value as u32,
            };
            if is_descending { !key } else { key }
        });
        let query = format!("{sorted} unique:cards");
        let found = CATALOGUE.find(&SearchInput { query: &query, ..SearchInput::default() }, Window { skip, take: 10 }, &|| false).unwrap();
        prop_assert_eq!(found.printings, scanned.into_iter().skip(skip).take(10).collect::<Vec<_>>());
    }
}
