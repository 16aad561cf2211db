use super::{
    export::{self, Dialect},
    read,
};
use crate::{
    cards::rules::{catalogue::Catalogue, samples},
    decks::rules::{Contents, DeckEntry, Zone},
    entries::rules::{EntryCard, FileError, Finish, LineMatcher},
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;
use std::sync::LazyLock;

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let half = |name: &str, text: &str| json!({"name": name, "oracle_text": text});
    samples::catalogue_with(&[
        json!({"name": "Opt", "printings": [{"set": "dom", "games": ["paper", "arena"]}, {"set": "inv"}]}),
        json!({"name": "1996 World Champion"}),
        json!({"name": "Suit (Used)"}),
        json!({"name": "Leader", "type_line": "Legendary Creature — Elf"}),
        json!({"name": "Dusk // Dawn", "layout": "split", "set": "akh", "arena_id": 1,
               "card_faces": [half("Dusk", ""), half("Dawn", "Aftermath")]}),
    ])
});

/// The deck's name, then each line as its zone's initial, its quantity, its text and its finish.
fn summary(text: &str) -> Result<String, FileError> {
    let list = read(text.as_bytes(), &LineMatcher::new(&CATALOGUE))?;
    let lines = list.lines.iter().map(|super::ListLine { zone, line, .. }| {
        let finish = line.finish.map(|finish| format!(" {}", finish.code())).unwrap_or_default();
        format!("{}{} {}{finish}", ["C", "P", "M", "S", "?"][*zone as usize], line.quantity, line.text())
    });
    Ok(list.name.into_iter().chain(lines).collect::<Vec<_>>().join("; "))
}

pub fn imported(text: &str) -> Contents {
    let matcher = LineMatcher::new(&CATALOGUE);
    let mut deck = Contents::default();
    for each in read(text.as_bytes(), &matcher).unwrap().lines {
        deck.add_line(&CATALOGUE, each.zone, matcher.find(&each.line).unwrap(), &each.line).unwrap();
    }
    deck.entries.sort_by_key(DeckEntry::key);
    deck
}

#[test]
fn each_tools_list_is_read() {
    #[rustfmt::skip]
    let table = [
        ("About\nName Mine\n\nCompanion\n1 Pal (IKO) 2\n\nDeck\n4 Opt (DAR) 60\n\nSideboard\n1 Pal (IKO) 2", "Mine; P1 Pal (IKO) 2; M4 Opt (DAR) 60"),
        ("Commandant\n1 Chef\n\n2 Option\nRéserve\n1 Choc\nCompagnon\n1 Pal", "C1 Chef; M2 Option; S1 Choc; P1 Pal"),
        ("\r\n20 Opt\r\n\r\n\r\n2 Wear/Tear\r\n", "M20 Opt; S2 Wear/Tear"),
        ("20 Opt\n\n20 Shock\n\n20 Island", "M20 Opt; M20 Shock; M20 Island"),
        ("1 Opt (SLD) 820★ *F* #draw\nSIDEBOARD:\n1 +2 Mace", "M1 Opt (SLD) 820★ foil; S1 +2 Mace"),
        ("1x Boss (clb) 6 *F* [Commander{top}] ^Have,#37d67a^\n1x Opt (xln) 65 [Ramp,Draw]\n1x Clue [Tokens{noDeck}]", "C1 Boss (CLB) 6 foil; M1 Opt (XLN) 65; ?1 Clue"),
        ("// NAME : Old\n// Spells\n  4 [M14] Opt\n\n1 Fire // Ice\nSB:  2 [] Annul", "Old; M4 Opt (M14); M1 Fire // Ice; S2 Annul"),
        ("# name Big\n1x Boss *CMDR*\n\nRamp (2)\n2x Opt", "Big; C1 Boss; M2 Opt"),
        ("1 Opt\nMaybeboard\nCreatures (1)\n1 Pal", "M1 Opt; ?1 Pal"),
        ("Commander\n1 Boss\n99 Forest", "C1 Boss; M99 Forest"),
        ("1x Opt [Commander Staples]\n1x Boss [Ramp,Commander{top}]", "M1 Opt; C1 Boss"),
        ("Deck\n60 Forest\n\n2 Opt", "M60 Forest; S2 Opt"),
        ("Deck\n30 Forest\n\n4 Opt", "M30 Forest; M4 Opt"),
        ("Main 8\nOpt x4\n4xShock\nSideboard - 2 cards\n2 Pal", "M4 Opt; M4 Shock; S2 Pal"),
        ("Companion\n1 Pal\n\nDeck\n4 Opt\n\nSideboard\n3 Pal", "P1 Pal; M4 Opt; S2 Pal"),
        ("1 Suit (Used)\n1 Suit (Used) (UST) 57\n2\u{a0}Opt\u{a0}(XLN)\u{a0}65 *E*", "M1 Suit (Used); M1 Suit (Used) (UST) 57; M2 Opt (XLN) 65 etched"),
        ("[metadata]\nName=A\n[Avatar]\n\n[Main]\n60 Opt\n[Sideboard]\n\n[Planes]\n1 Bant\n[Schemes]\n[Conspiracy]", "A; M60 Opt; ?1 Bant"),
        ("//Main\n1 Boss #!Commander\n4 [M11#149] Opt #!Foil", "C1 Boss; M4 Opt (M11) 149 foil"),
        ("1 Opt (foil)\nTokens\n1 Fire\n1 Goblin Token", "M1 Opt foil; ?1 Fire Token; ?1 Goblin Token"),
        ("Fireball (3)\n1 Opt\n2x Shock\nSol Ring (2)\n[Sol Ring]\nOpt:\n1 Pal", "M1 Opt; M2 Shock; M0 Sol Ring; M0 Sol Ring; M0 Opt; M1 Pal"),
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
fn tags_and_categories_are_read() {
    let long = format!("1 Opt #{}", "a".repeat(60));
    for (text, tags) in [
        ("1 Opt (SLD) 820★ *F* #Card draw #!Cantrip", "Card draw|Cantrip"),
        ("1x Opt (xln) 65 *F* [Draw,Maybeboard{noDeck},Tokens{noDeck}] ^Have,#37d67a^", "Draw|Tokens"),
        ("1x Opt (xln) 65 [ETB]", "ETB"),
        ("1 Opt [XLN]", ""),
        ("1 Opt #!Commander #!Foil # a remark", ""),
        (&long, &"a".repeat(40)),
    ] {
        let list = read(text.as_bytes(), &LineMatcher::new(&CATALOGUE)).unwrap();
        assert_eq!((list.lines[0].line.name.as_str(), list.lines[0].line.tags.join("|").as_str()), ("Opt", tags));
    }
}

#[test]
fn blocks_are_judged_by_their_sizes() {
    for (text, expected) in [
        ("36 Opt\n\n24 Forest", "M36 Opt; M24 Forest"),
        ("45 Opt\n\n15 Forest", "M45 Opt; M15 Forest"),
        ("23 Opt\n\n17 Forest", "M23 Opt; M17 Forest"),
        ("63 Opt\n\n37 Forest", "M63 Opt; M37 Forest"),
        ("36 Opt\n\n24 Forest\n\n15 Pal", "M36 Opt; M24 Forest; S15 Pal"),
        ("40 Opt\n\n44 Pal", "M40 Opt; S44 Pal"),
        ("60 Opt\n\n16 Pal", "M60 Opt; S16 Pal"),
        ("4 Pal\n\n60 Opt", "S4 Pal; M60 Opt"),
        ("60 Opt\n\n1 Leader", "M60 Opt; S1 Leader"),
        ("1 Leader\n\n99 Forest", "C1 Leader; M99 Forest"),
        ("99 Forest\n\n3 Pal\n\n1 Leader", "M99 Forest; S3 Pal; C1 Leader"),
        ("99 Forest\nSIDEBOARD:\n3 Pal\n\n1 Leader", "M99 Forest; S3 Pal; C1 Leader"),
        ("99 Forest\nSB: 1 Leader\nSB: 3 Pal", "M99 Forest; C1 Leader; S3 Pal"),
    ] {
        assert_eq!(summary(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn each_export_is_in_its_tools_words() {
    let deck = imported(
        "Companion\n1 Kird Ape\n\nDeck\n1 Dusk /// Dawn (AKH) 23\n4 Opt (DAR) 19 *F*\n2 Opt (INV) 19\n1 Opt (ZNC) 7",
    );
    for (dialect, lines) in [
        (
            Dialect::Arena,
            [
                "Companion\n1 Kird Ape\n",
                "Sideboard\n1 Kird Ape\n",
                "1 Dusk /// Dawn (AKH) 23\n",
                "4 Opt (DAR) 19\n",
                "2 Opt\n",
            ],
        ),
        (
            Dialect::Text,
            ["1 Dusk // Dawn (AKH) 23\n", "4 Opt (DOM) 19 *F*\n", "2 Opt (INV) 19\n", "1 Opt (ZNC) 7\n", "Companion\n"],
        ),
    ] {
        let text = export::write(&CATALOGUE, &deck, dialect);
        assert!(lines.iter().all(|line| text.contains(line)), "{text}");
    }
}

#[test]
fn an_mtgo_export_keeps_its_zones() {
    for list in [
        "Commander\n1 Leader\nDeck\n99 Forest\nSideboard\n1 Atraxa, Test Voice\n2 Fireball",
        "Commander\n1 Leader\n1 Atraxa, Test Voice\nDeck\n98 Forest\nSideboard\n2 Fireball",
        "Commander\n1 Leader\nDeck\n30 Forest\n1 Kird Ape\nSideboard\n20 Fireball",
        "Commander\n1 Leader\nDeck\n30 Forest",
        "Commander\n1 Jace, Test Sculptor\nDeck\n99 Forest",
        "Commander\n1 Jace, Test Sculptor\n1 Fireball\nDeck\n58 Forest\nSideboard\n2 Kird Ape",
        "Deck\n36 Forest\nSideboard\n24 Fireball",
        "Deck\n60 Forest\nSideboard\n15 Fireball",
    ] {
        let deck = imported(list);
        assert_eq!(imported(&export::write(&CATALOGUE, &deck, Dialect::Mtgo)), deck, "{list}");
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
    fn a_text_export_reads_back_unchanged(picks in prop::collection::vec((0..5_usize, 0..1000_usize, 0..3_usize, 1..40_u32), 1..12)) {
        let mut deck = Contents::default();
        for (zone, at, finish, quantity) in picks {
            let card = EntryCard::at(&CATALOGUE, CATALOGUE.original_of(at % CATALOGUE.printings().len()));
            deck.add(DeckEntry::new(Zone::ALL[zone], card, Finish::ALL[finish], quantity)).unwrap();
        }
        deck.entries.sort_by_key(DeckEntry::key);
        prop_assert_eq!(&imported(&export::write(&CATALOGUE, &deck, Dialect::Text)), &deck);

        let cards = |deck: &Contents| {
            let mut cards = std::collections::BTreeMap::<_, u32>::new();
            for entry in deck.entries.iter().filter(|entry| entry.zone != Zone::Maybe) {
                *cards.entry((entry.zone, entry.card.oracle_id)).or_default() += entry.quantity;
            }
            cards
        };
        if !cards(&deck).is_empty() {
            prop_assert_eq!(cards(&imported(&export::write(&CATALOGUE, &deck, Dialect::Arena))), cards(&deck));
        }
    }
}
