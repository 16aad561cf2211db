use super::{
    export::{self, Dialect},
    read_any, replace,
    tests::{CATALOGUE, imported},
};
use crate::{
    decks::rules::{Contents, DeckEntry, DeckEntryId, Zone, ZonedLine, tags},
    entries::rules::{EntryCard, Finish, Line, LineMatcher, UnmatchedLineId},
};
use proptest::{prelude::*, test_runner::RngSeed};

/// Gives ids to what is new, as the database would.
fn stored(mut deck: Contents, first_id: i64) -> Contents {
    for (entry, id) in deck.entries.iter_mut().filter(|entry| entry.id == DeckEntry::NEW).zip(first_id..) {
        entry.id = DeckEntryId(id);
    }
    for (each, id) in deck.unmatched_lines.iter_mut().filter(|each| each.id == ZonedLine::NEW).zip(first_id..) {
        each.id = UnmatchedLineId(id);
    }
    deck.entries.sort_by_key(|entry| entry.id);
    deck.unmatched_lines.sort_by_key(|each| each.id);
    deck
}

fn replaced(deck: &Contents, text: &str) -> Contents {
    let matcher = LineMatcher::new(&CATALOGUE);
    let mut deck = deck.clone();
    replace(&mut deck, read_any(text.as_bytes(), &matcher).unwrap(), &matcher).unwrap();
    deck
}

fn text_of(deck: &Contents) -> String {
    export::write(&CATALOGUE, deck, Dialect::Text)
}

#[test]
fn an_entry_keeps_what_its_line_does_not_say() {
    const TWO: &str = "10 Opt (INV) 19 #Old\n5 Opt (DOM) 19 *F*";
    #[rustfmt::skip]
    let table = [
        (TWO, "15 Opt", "Deck\n10 Opt (INV) 19 #Old\n5 Opt (DOM) 19 *F*\n"),
        (TWO, "5 Opt\n10 Opt", "Deck\n10 Opt (INV) 19 #Old\n5 Opt (DOM) 19 *F*\n"),
        (TWO, "10 Opt\n5 Opt", "Deck\n10 Opt (INV) 19 #Old\n5 Opt (DOM) 19 *F*\n"),
        (TWO, "4 Opt (DAR) 19\n10 Opt (INV) #New", "Deck\n10 Opt (INV) 19 #New\n4 Opt (DOM) 19 *F*\n"),
        (TWO, "Sideboard\n5 Opt (DOM) 19", "Deck\n\nSideboard\n5 Opt (DOM) 19 *F*\n"),
        ("1 Opt (INV) 19 #Old", "1 Opt (DOM) 19", "Deck\n1 Opt (DOM) 19 #Old\n"),
        ("1 Opt (INV) 19 #Old", "1 Opt\n1 Opt\nSideboard\n2 Opt", "Deck\n2 Opt (INV) 19 #Old\n\nSideboard\n2 Opt (INV) 19 #Old\n"),
        ("1 Opt (INV) 19 *F*", "1 Opt (INV) 19 *F*\n1 Opt (INV) 19", "Deck\n1 Opt (INV) 19 *F*\n1 Opt (INV) 19\n"),
        ("1 Opt (INV) 19 *F*", "1 Opt (DOM) 19", "Deck\n1 Opt (DOM) 19\n"),
        ("1 Opt (INV) 19 #Old", "1x Opt (inv) 19 [Instant]", "Deck\n1 Opt (INV) 19 #Old #Instant\n"),
        ("1 Opt (ZNC) 7", "2 Opt", "Deck\n2 Opt (ZNC) 7\n"),
        ("1 Opt (INV) 19", "Deck\n0 Opt\nwhat?", "Deck\n0 Opt\n1 what?\n"),
        ("Commander\n1 Leader (TST) 22\nDeck\n1 Opt (INV) 19", "1 Opt\n1 Leader", "Commander\n1 Leader (TST) 22\n\nDeck\n1 Opt (INV) 19\n"),
        ("Commander\n1 Leader (TST) 22", "Deck\n1 Leader", "Deck\n1 Leader (TST) 22\n"),
        ("Deck\n60 Opt (INV) 19\n39 Opt (DOM) 19\nMaybe\n1 Opt", "Deck\n99 Opt", "Deck\n39 Opt (DOM) 19\n60 Opt (INV) 19\n"),
    ];
    let sorted = |text: &str| {
        let mut lines = Vec::from_iter(text.lines().map(str::to_owned));
        lines.chunk_by_mut(|one, other| [one, other].iter().all(|line| line.contains(' '))).for_each(<[_]>::sort);
        lines
    };
    for (before, text, after) in table {
        assert_eq!(sorted(&text_of(&replaced(&stored(imported(before), 1), text))), sorted(after), "{text}");
    }
}

#[test]
fn a_legend_in_the_sideboard_is_not_taken_for_the_commander() {
    let mut deck = imported("Deck\n99 Forest\nMaybe\n1 Leader");
    deck.entries.iter_mut().filter(|entry| entry.zone == Zone::Maybe).for_each(|entry| entry.zone = Zone::Sideboard);
    let deck = stored(deck, 1);
    assert_eq!(stored(replaced(&deck, &text_of(&deck)), 100), deck);
}

/// With translations, cards and printings that the catalogue has lost, and unmatched lines.
fn any_deck() -> impl Strategy<Value = Contents> {
    let tags = prop::sample::select(vec!["", "", "Ramp", "Mana rock, *F*", "[x], commander", "é (M11) 1"]);
    let quantity = prop_oneof![1..3_u32, 1..100_u32];
    prop::collection::vec((0..5_usize, 0..1000_usize, 0..3_usize, quantity, tags, 0..10_u8), 0..14).prop_map(|picks| {
        let mut deck = Contents::default();
        for (zone, at, finish, quantity, tags, kind) in picks {
            let (zone, finish, tags) = (Zone::ALL[zone], Finish::ALL[finish], Vec::from_iter(tags::of_file(tags)));
            let card = EntryCard::at(&CATALOGUE, at % CATALOGUE.printings().len());
            let lost = uuid::Uuid::from_u128(at as u128 % 3);
            let card = match kind {
                0 => EntryCard { printing_id: lost, set: "old".into(), ..card },
                1 => EntryCard { printing_id: lost, oracle_id: lost, name: format!("Lost {}", at % 3), ..card },
                2 => {
                    let name = ["Typo", "1 2", "Typo (A)", "Sideboard"][at % 4].to_owned();
                    let set_name = if at % 3 == 0 { "Magic 2011" } else { "" }.to_owned();
                    let line = Line { quantity, name, set_name, tags, ..Line::default() };
                    deck.add_or_keep(&CATALOGUE, zone, None, line).unwrap();
                    continue;
                }
                _ => card,
            };
            deck.add(DeckEntry { tags, ..DeckEntry::new(zone, card, finish, quantity) }).unwrap();
        }
        stored(deck, 1)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), cases: 600, ..ProptestConfig::default() })]

    #[test]
    fn text_that_is_saved_unchanged_changes_nothing(deck in any_deck()) {
        prop_assert_eq!(stored(replaced(&deck, &text_of(&deck)), 100), deck);
    }

    #[test]
    fn any_new_text_is_undone_in_one_step(deck in any_deck(), other in any_deck()) {
        let after = replaced(&deck, &text_of(&other));
        let steps = serde_json::to_string(&after.steps_back_to(&deck)).unwrap();
        let mut undone = stored(after, 100);
        undone.undo(&LineMatcher::new(&CATALOGUE), serde_json::from_str(&steps).unwrap()).unwrap();
        prop_assert_eq!(stored(undone, 200), deck);
    }
}
