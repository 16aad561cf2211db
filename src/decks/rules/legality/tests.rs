use super::{Problem::*, Zone::*, *};
use crate::{
    cards::rules::samples,
    decks::rules::filters,
    entries::rules::{EntryCard, Finish},
};
use serde_json::{Value, json};
use std::sync::LazyLock;

const LEGEND: &str = "Legendary Creature — Elf";
const COMPANIONS: [&str; 11] =
    ["Gyruda", "Jegantha", "Kaheera", "Keruga", "Lurrus", "Lutri", "Obosh", "Umori", "Yorion", "Zirda", "Newcomer"];

fn card(name: &str, type_line: &str, color: &str, text: &str, status: &str) -> Value {
    let legalities = json!({"vintage": status, "commander": status, "oathbreaker": status, "brawl": status});
    json!({"name": name, "type_line": type_line, "color_identity": Vec::from_iter(color.chars()), "oracle_text": text,
           "legalities": legalities})
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    #[rustfmt::skip]
    let plain = [
        ("Wood", "Basic Land — Forest", "G", "", "legal"),
        ("Bolt", "Instant", "R", "", "legal"),
        ("Growth", "Instant", "G", "", "legal"),
        ("Rats", "Creature — Rat", "G", "A deck can have any number of cards named Rats.", "legal"),
        ("Dwarves", "Creature — Dwarf", "G", "A deck can have up to seven cards named Dwarves.", "legal"),
        ("Lotus", "Artifact", "", "", "restricted"),
        ("Orb", "Artifact", "", "", "banned"),
        ("Joke", "Artifact", "", "", "not_legal"),
        ("Loner", LEGEND, "G", "", "legal"),
        ("Green", LEGEND, "G", "Partner (You can have two.)", "legal"),
        ("Red", LEGEND, "R", "Flying\nPartner", "legal"),
        ("Twin", LEGEND, "G", "Partner with Loner (When this enters…)", "legal"),
        ("Hero", LEGEND, "G", "Choose a Background", "legal"),
        ("Past", "Legendary Enchantment — Background", "R", "", "legal"),
        ("Walker", "Legendary Planeswalker — Elf", "G", "", "legal"),
        ("Isle", "Basic Land — Island", "U", "", "legal"),
        ("Nameless", LEGEND, "", "If Nameless is your commander, choose a color before the game begins.\nPartner", "legal"),
        ("Golem", LEGEND, "", "", "legal"),
        ("Grub", "Legendary Planeswalker — Grub", "G", "As long as Grub isn't on the battlefield, it's a 1/1 Insect creature.", "legal"),
        ("Rebel", LEGEND, "G", "Rulebreaker — A deck with this commander can have Angel cards of any color identity.", "legal"),
        ("Hoarder", LEGEND, "G", "Rulebreaker — A deck with this commander has no maximum deck size.", "legal"),
        ("Swarm", "Creature — Rat", "G", "A deck can have up to twenty cards named Swarm.", "legal"),
        ("Sword", "Artifact — Equipment", "", "Equipped creature gets +1/+0.\nEquip {2}", "legal"),
        ("Gift", "Enchantment — Aura", "G", "Enchanted land has \"{T}: Add {G}{G}.\"", "legal"),
    ];
    let mut cards =
        Vec::from(plain.map(|(name, type_line, color, text, status)| card(name, type_line, color, text, status)));
    cards.extend(
        COMPANIONS.map(|name| card(&format!("{name}, a Friend"), LEGEND, "G", "Companion — A condition.", "legal")),
    );
    let mut melded = card("Melded", "Legendary Planeswalker Creature", "G", "", "legal");
    melded["layout"] = "meld".into();
    cards.push(melded);
    samples::catalogue_with(&cards)
});

type Line = (Zone, u32, &'static str);

fn commander(name: &'static str) -> Line {
    (Commander, 1, name)
}

fn main(quantity: u32, name: &'static str) -> Line {
    (Main, quantity, name)
}

fn entries(deck: &[Line]) -> Vec<DeckEntry> {
    let entry = |&(zone, quantity, name): &Line| {
        let is_named = |card: &Card| card.name.split([',', '/']).next().unwrap().trim() == name;
        let card = CATALOGUE.cards().iter().position(is_named).expect(name);
        DeckEntry::new(zone, EntryCard::at(&CATALOGUE, CATALOGUE.printings_of(card).start), Finish::Nonfoil, quantity)
    };
    deck.iter().map(entry).collect()
}

fn check_each(table: Vec<(&str, Vec<Line>, Vec<Problem>)>) {
    for (format, deck, problems) in table {
        assert_eq!(check(&CATALOGUE, format, &entries(&deck), &[]), problems, "{format} {deck:?}");
    }
}

#[test]
fn each_problem_is_named() {
    check_each(vec![
        ("", vec![main(9, "Orb")], vec![]),
        (
            "vintage",
            vec![main(30, "Wood"), main(22, "Rats"), main(7, "Dwarves"), main(1, "Lotus"), (Maybe, 9, "Orb")],
            vec![],
        ),
        (
            "vintage",
            vec![main(59, "Wood"), (Sideboard, 16, "Rats")],
            vec![TooFew { cards: 59, least: 60 }, LargeSideboard { cards: 16, most: 15 }],
        ),
        (
            "vintage",
            vec![main(3, "Bolt"), (Sideboard, 2, "Bolt"), main(60, "Wood")],
            vec![TooManyCopies { entry: 0, copies: 5, most: 4 }],
        ),
        ("vintage", vec![main(8, "Dwarves"), main(60, "Wood")], vec![TooManyCopies { entry: 0, copies: 8, most: 7 }]),
        (
            "vintage",
            vec![main(2, "Lotus"), main(1, "Orb"), main(1, "Joke"), main(60, "Wood")],
            vec![Restricted { entry: 0, copies: 2 }, Banned(1), NotLegal(2)],
        ),
        ("vintage", vec![commander("Loner"), main(60, "Wood")], vec![TakesNoCommander]),
        ("commander", vec![main(99, "Wood")], vec![WrongSize { cards: 99, exactly: 100 }, NoCommander]),
        (
            "commander",
            vec![commander("Loner"), main(1, "Bolt"), main(2, "Growth"), main(96, "Wood")],
            vec![OffColor { entry: 1, identity: "R".into() }, TooManyCopies { entry: 2, copies: 2, most: 1 }],
        ),
        ("commander", vec![commander("Green"), commander("Red"), main(1, "Bolt"), main(97, "Wood")], vec![]),
        ("commander", vec![commander("Loner"), commander("Twin"), main(98, "Wood")], vec![]),
        ("commander", vec![commander("Past"), commander("Hero"), main(98, "Wood")], vec![]),
        ("commander", vec![commander("Green"), commander("Twin"), main(98, "Wood")], vec![NotPartners]),
        ("commander", vec![commander("Walker"), main(99, "Wood")], vec![CannotBeCommander(0)]),
        ("oathbreaker", vec![commander("Walker"), commander("Growth"), main(58, "Wood")], vec![]),
        ("oathbreaker", vec![commander("Walker"), main(59, "Wood")], vec![NoSignatureSpell]),
    ]);
    assert_eq!(check(&CATALOGUE, "vintage", &[], &[(Main, 60), (Maybe, 1)]), [Unmatched { cards: 60 }]);
    let with_unknown_partner = entries(&[commander("Red"), main(98, "Wood")]);
    assert_eq!(check(&CATALOGUE, "commander", &with_unknown_partner, &[(Commander, 1)]), [Unmatched { cards: 1 }]);
}

#[test]
fn cards_that_bend_the_rules_are_judged_by_their_text() {
    let off_color = |entry, identity: &str| OffColor { entry, identity: identity.into() };
    check_each(vec![
        ("commander", vec![commander("Nameless"), main(99, "Isle")], vec![]),
        ("commander", vec![commander("Nameless"), main(98, "Isle"), main(1, "Bolt")], vec![off_color(2, "R")]),
        ("commander", vec![commander("Nameless"), commander("Red"), main(97, "Isle"), main(1, "Bolt")], vec![]),
        ("commander", vec![commander("Grub"), main(99, "Wood")], vec![]),
        ("commander", vec![commander("Melded"), main(99, "Wood")], vec![CannotBeCommander(0)]),
        ("vintage", vec![main(1, "Melded"), main(60, "Wood")], vec![NotLegal(0)]),
        ("brawl", vec![commander("Melded"), main(99, "Wood")], vec![CannotBeCommander(0)]),
        ("brawl", vec![commander("Golem"), main(99, "Isle")], vec![]),
        ("brawl", vec![commander("Golem"), main(98, "Wood"), main(1, "Growth")], vec![off_color(2, "G")]),
        ("brawl", vec![commander("Golem"), main(90, "Isle"), main(9, "Wood")], vec![off_color(2, "G")]),
        ("commander", vec![commander("Golem"), main(99, "Isle")], vec![off_color(1, "U")]),
        ("commander", vec![commander("Rebel"), main(99, "Wood")], vec![]),
        ("commander", vec![commander("Rebel"), main(99, "Isle")], vec![NotChecked(0)]),
        ("commander", vec![commander("Rebel"), main(98, "Wood")], vec![WrongSize { cards: 99, exactly: 100 }]),
        ("commander", vec![commander("Hoarder"), main(150, "Isle")], vec![off_color(1, "U"), NotChecked(0)]),
        ("vintage", vec![main(15, "Swarm"), main(60, "Wood")], vec![NotChecked(0)]),
    ]);
}

#[test]
fn the_slide_overs_filter_leaves_a_choice_open_until_it_is_made() {
    for (format, deck, filter) in [
        ("commander", vec![commander("Loner")], "id<=G"),
        ("commander", vec![commander("Nameless")], "(id<=W or id<=U or id<=B or id<=R or id<=G)"),
        ("commander", vec![commander("Nameless"), main(1, "Isle")], "id<=U"),
        ("brawl", vec![commander("Golem"), main(1, "Isle")], "(id<=C or t:basic id<=U)"),
        ("commander", vec![commander("Rebel")], ""),
    ] {
        assert_eq!(filters(&CATALOGUE, format, &entries(&deck))[1], filter);
    }
}

#[test]
fn each_companion_has_its_condition() {
    for (companion, suits, breaks) in [
        ("Gyruda", vec!["Grizzly Bears", "Fire"], "Kird Ape"),
        ("Jegantha", vec!["Atraxa", "Mirror Shape"], "Wall of Fire"),
        ("Jegantha", vec!["Delver of Secrets"], "Fire"),
        ("Kaheera", vec!["Mirror Shape", "Fireball"], "Grizzly Bears"),
        ("Kaheera", vec![], "Grub"),
        ("Keruga", vec!["Cultivate", "Fire"], "Grizzly Bears"),
        ("Lurrus", vec!["Grizzly Bears", "Cultivate"], "Jace"),
        ("Obosh", vec!["Kird Ape", "Cultivate"], "Grizzly Bears"),
        ("Umori", vec!["Kird Ape", "Grub", "Atraxa"], "Fireball"),
        ("Zirda", vec!["Sword", "Jace", "Aether Vial", "Fireball"], "Gift"),
    ] {
        let mut deck = vec![(Companion, 1, companion), main(60, "Wood")];
        deck.extend(suits.into_iter().map(|name| main(1, name)));
        let broken = BreaksCondition { entry: deck.len(), companion: 0 };
        check_each(vec![
            ("vintage", deck.clone(), vec![]),
            ("vintage", [deck, vec![main(1, breaks)]].concat(), vec![broken]),
        ]);
    }
}

#[test]
fn a_companion_has_its_place_and_its_colours() {
    let with = |name, rest: &[Line]| [&[(Companion, 1, name)], rest].concat();
    let lands = main(60, "Wood");
    check_each(vec![
        ("vintage", with("Lutri", &[lands, main(1, "Bolt")]), vec![]),
        ("vintage", with("Lutri", &[lands, main(2, "Bolt")]), vec![BreaksCondition { entry: 2, companion: 0 }]),
        ("vintage", with("Yorion", &[main(80, "Wood")]), vec![]),
        ("vintage", with("Yorion", &[lands]), vec![TooFewForCompanion { companion: 0, cards: 60, least: 80 }]),
        ("vintage", with("Newcomer", &[lands]), vec![NotChecked(0)]),
        ("vintage", with("Bolt", &[lands]), vec![CannotBeCompanion(0)]),
        ("vintage", with("Lurrus", &[lands, (Companion, 1, "Obosh")]), vec![SeveralCompanions]),
        ("vintage", with("Lurrus", &[lands, (Sideboard, 15, "Rats")]), vec![LargeSideboard { cards: 16, most: 15 }]),
        ("vintage", vec![(Sideboard, 1, "Yorion"), lands], vec![]),
        ("commander", with("Lurrus", &[commander("Loner"), main(99, "Wood")]), vec![]),
        (
            "commander",
            with("Lurrus", &[commander("Atraxa"), main(99, "Wood")]),
            vec![BreaksCondition { entry: 1, companion: 0 }],
        ),
        (
            "commander",
            with("Lurrus", &[commander("Nameless"), main(99, "Isle")]),
            vec![OffColor { entry: 0, identity: "G".into() }],
        ),
        ("commander", with("Lutri", &[commander("Loner"), main(99, "Wood")]), vec![CannotBeCompanion(0)]),
    ]);
}
