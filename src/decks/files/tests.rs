use super::{
    export::{self, Dialect},
    read,
};
use crate::{
    cards::rules::samples,
    decks::rules::{DeckEntry, DeckEntryId, Zone},
    entries::rules::{EntryCard, FileError, LineMatcher},
};
use proptest::{prelude::*, test_runner::RngSeed};

/// The deck's name, then each line as its zone's initial, its quantity and its text.
fn summary(text: &str) -> Result<String, FileError> {
    let list = read(text.as_bytes(), &|name| ["Opt", "1996 World Champion"].contains(&name))?;
    let lines = list
        .lines
        .iter()
        .map(|(zone, line)| format!("{}{} {}", ["C", "M", "S", "?"][*zone as usize], line.quantity, line.text()));
    Ok(list.name.into_iter().chain(lines).collect::<Vec<_>>().join("; "))
}

#[test]
fn each_tools_list_is_read() {
    #[rustfmt::skip]
    let table = [
        ("About\nName Mine\n\nCompanion\n1 Pal (IKO) 2\n\nDeck\n4 Opt (DAR) 60\n\nSideboard\n1 Pal (IKO) 2", "Mine; M4 Opt (DAR) 60; S1 Pal (IKO) 2"),
        ("Commandant\n1 Chef\n\n2 Option\nRéserve\n1 Choc\nCompagnon\n1 Pal", "C1 Chef; M2 Option; S1 Choc; S1 Pal"),
        ("\r\n20 Opt\r\n\r\n\r\n2 Wear/Tear\r\n", "M20 Opt; S2 Wear/Tear"),
        ("20 Opt\n\n20 Shock\n\n20 Island", "M20 Opt; M20 Shock; M20 Island"),
        ("1 Opt (SLD) 820★ *F* #draw\nSIDEBOARD:\n1 +2 Mace", "M1 Opt (SLD) 820★; S1 +2 Mace"),
        ("1x Boss (clb) 6 *F* [Commander{top}] ^Have,#37d67a^\n1x Opt (xln) 65 [Ramp,Draw]\n1x Clue [Tokens{noDeck}]", "C1 Boss (CLB) 6; M1 Opt (XLN) 65; ?1 Clue"),
        ("// NAME : Old\n// Spells\n  4 [M14] Opt\n\n1 Fire // Ice\nSB:  2 [] Annul", "Old; M4 Opt (M14); M1 Fire // Ice; S2 Annul"),
        ("# name Big\n1x Boss *CMDR*\n\nRamp (2)\n2x Opt", "Big; C1 Boss; M2 Opt"),
        ("1 Opt\nMaybeboard\nCreatures (1)\n1 Pal", "M1 Opt; ?1 Pal"),
        ("Commander\n1 Boss\n99 Forest", "C1 Boss; M99 Forest"),
        ("1x Opt [Commander Staples]\n1x Boss [Ramp,Commander{top}]", "M1 Opt; C1 Boss"),
        ("Deck\n60 Forest\n\n2 Opt", "M60 Forest; S2 Opt"),
        ("Deck\n30 Forest\n\n4 Opt", "M30 Forest; M4 Opt"),
        ("Main 8\nOpt x4\n4xShock\nSideboard - 2 cards\n2 Pal", "M4 Opt; M4 Shock; S2 Pal"),
        ("4 Opt <81> [PRM]", "M4 Opt (PRM) 81"),
        ("[metadata]\nName=Red\nDescription=4 you\n[Main]\n4 Opt|TDC|[203]\n[commander]\n1 Boss|C16", "Red; M4 Opt (TDC) 203; C1 Boss (C16)"),
        ("NAME:X\n1 [C16:28] Opt\nSB: 1 [C16:1] Boss\nLAYOUT MAIN:(1,1)", "X; M1 Opt (C16) 28; S1 Boss (C16) 1"),
        ("Opt\n1996 World Champion\n0 Opt\n1 B.F.M. (Big Furry Monster)", "M1 Opt; M1 1996 World Champion; M0 Opt; M1 B.F.M. (Big Furry Monster)"),
        ("\u{feff}<Deck><Cards CatID='3' Quantity='2' Sideboard='true' Name='R&amp;D'/></Deck>", "S2 R&D"),
        ("<cockatrice_deck><deckname>Mine</deckname><zone name='side'><card number='1' name='Boss'/></zone>\
          <zone name='main'><card number='2' name='Opt'/></zone></cockatrice_deck>", "Mine; S1 Boss; M2 Opt"),
    ];
    for (text, expected) in table {
        assert_eq!(summary(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn what_is_no_decklist_says_so() {
    let nested = format!("{}{}", "<a>".repeat(19_000), "</a>".repeat(19_000));
    for (text, cause) in [
        ("", FileError::NoCards),
        ("Dear club,\nsee you on Monday", FileError::NoCards),
        (&nested, FileError::NoCards),
        ("<Deck>\n<Cards </Deck>", FileError::BrokenXml { line: 2 }),
        (&"1 Opt\n".repeat(2001), FileError::TooManyRows { most: 2000 }),
    ] {
        assert_eq!(summary(text), Err(cause));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), cases: 40, ..ProptestConfig::default() })]

    #[test]
    fn an_arena_export_reads_back_unchanged(picks in prop::collection::btree_map((0..3_usize, 0..1000_usize), 1..40_u32, 1..12)) {
        let catalogue = samples::catalogue();
        let matcher = LineMatcher::new(&catalogue);
        let count = catalogue.printings().len();
        let deck: Vec<_> = picks.into_iter().map(|((zone, at), quantity)| (Zone::ALL[zone], catalogue.original_of(at % count), quantity)).collect();
        let entry = |&(zone, at, quantity)| DeckEntry { id: DeckEntryId(0), zone, card: EntryCard::at(&catalogue, at), quantity, look: None };
        let text = export::write(&catalogue, &deck.iter().map(entry).collect::<Vec<_>>(), &[], Dialect::Arena);
        let lines = read(text.as_bytes(), &|name| matcher.knows(name)).unwrap().lines;
        prop_assert_eq!(lines.iter().map(|(zone, line)| (*zone, matcher.find(line).unwrap().0, line.quantity)).collect::<Vec<_>>(), deck);
    }
}
