use super::*;
use crate::cards::rules::samples;

pub const EVERYTHING: Window = Window { skip: 0, take: usize::MAX };

/// Each result's first word, with its set where `with_sets`.
fn names(catalogue: &Catalogue, input: SearchInput, with_sets: bool) -> String {
    let found = catalogue.find(&input, EVERYTHING, &|| false).unwrap();
    assert_eq!((found.total, &found.query.warnings), (found.printings.len(), &Vec::new()), "{}", input.query);
    let label = |&at: &PrintingAt| {
        let tile = catalogue.tile(at, Lang::En);
        let name = tile.name.split([' ', ',', '-']).next().unwrap().to_owned();
        if with_sets { format!("{name}/{}", tile.printing.set) } else { name }
    };
    found.printings.iter().map(label).collect::<Vec<_>>().join(" ")
}

fn check(cases: &[(&str, &str)]) {
    check_in(&samples::catalogue(), cases);
}

pub fn check_in(catalogue: &Catalogue, cases: &[(&str, &str)]) {
    for (query, expected) in cases {
        assert_eq!(
            names(catalogue, SearchInput { query, ..SearchInput::default() }, expected.contains('/')),
            *expected,
            "{query}"
        );
    }
}

#[test]
fn names_in_both_languages() {
    check(&[
        ("limdul", "Lim"),
        ("vault dûl’s", "Lim"),
        ("æther", "Aether"),
        ("foudre", "Lightning"),
        ("\"of fire\"", "Wall"),
        ("\"lim-dûl\"", "Lim"),
        ("\"lim dul\"", ""),
        ("!fire", "Fire"),
        ("!\"lim dul's vault\"", "Lim"),
        ("!\"insectile aberration\"", "Delver"),
        ("name:/^[a-c].*wurm$/", "Colossal"),
        ("name:/^ice$/", "Fire"),
        ("fire -wall -ball", "Fire"),
    ]);
}

#[test]
fn types_and_rules_text() {
    check(&[
        ("t:ape", "Kird"),
        ("t:shape", "Mirror"),
        ("t:legend", "Atraxa Jace"),
        ("t:wizard t:insect", "Delver"),
        ("t:\"legendary creature\"", "Atraxa"),
        ("t:/^land$/", "Flooded"),
        ("t:/^creature . ape$/ t:/^creature [^a] ape$/ t:/creature.*ape/", "Kird"),
        ("t>elf", ""),
        ("o:flying", "Atraxa Delver"),
        ("fo:flying -o:flying", "Wall"),
        ("o:\"draw a card\"", "Atraxa Fire Jace"),
        ("o:\"out.tap\" or o:/out.\\s*.?tap/", ""),
        ("o:\"~ deals\"", "Fireball Fire Lightning"),
        ("o:\"when ~ enters\"", "Atraxa"),
        ("o:/^{T}: add/", "Sol"),
        ("o:/^draw a card\\.$/", "Fire"),
        ("o:/\\spp/", "Wall"),
        ("o:/add \\sm\\sm/", "Sol"),
        ("o:/^~ DEALS \\d/", "Fire Lightning"),
        ("kw:flying", "Atraxa Delver"),
    ]);
}

#[test]
fn french_words_for_types_and_text() {
    check(&[
        ("t:éphémère", "Fire Lightning Lim"),
        ("t:\"grand singe\"", "Kird"),
        ("o:piochez", "Atraxa Jace"),
        ("o:\"3 blessures\"", "Lightning"),
        ("o:vol", "Atraxa Delver"),
        ("o:défauss", "Jace"),
        // Also in the French "carte" and "forêt", but English comes first.
        ("o:car", "Atraxa Cultivate Fire Jace Lim"),
        ("o:fore", "Kird"),
    ]);
}

#[test]
fn colours_costs_and_numbers() {
    check(&[
        ("c:ur", "Fire"),
        ("c=u", "Delver Jace"),
        ("c:c", "Aether Flooded Forest Sol"),
        ("c:m", "Atraxa Fire Lim Mirror"),
        ("c:2", "Fire Lim"),
        ("c>ub", "Atraxa Mirror"),
        ("id:g -t:creature", "Aether Cultivate Flooded Forest Sol"),
        ("produces:c", "Sol"),
        ("m:{G}{G}", "Colossal"),
        ("m:2 c=g", "Colossal Cultivate"),
        ("m={1}{U}", "Fire"),
        ("m<={1}", "Aether Sol"),
        ("m:{W/U}", "Mirror"),
        ("m!=0 t:land", "Flooded Forest"),
        ("mv>=7", "Colossal"),
        ("-mv>=1", "Flooded Forest"),
        ("mv:odd c:g", "Colossal Cultivate"),
        ("pow=1", "Delver Kird Mirror"),
        ("pow>tou", "Colossal Delver"),
        ("pt=5", "Delver Mirror Wall"),
        ("loy=3", "Jace"),
        ("f:pauper", "Cultivate"),
        ("f:vintage sol ring", "Sol"),
        ("banned:legacy restricted:vintage", "Sol"),
    ]);
}

#[test]
fn a_printing_must_pass_the_whole_query() {
    check(&[
        ("cultivate", "Cultivate/m21"),
        ("e:m11", "Cultivate/m11"),
        ("e:m11 r:uncommon", ""),
        ("e:m11 e:m21", ""),
        ("in:m11 in:m21 in:french in:uncommon", "Cultivate/m21"),
        ("cultivate -e:m21", "Cultivate/m11"),
        ("r>rare", "Aether Atraxa Jace"),
        ("st:core", "Cultivate"),
        ("cn:161a", "Lightning"),
        ("cn>100", "Lightning"),
        ("eur>=20", "Atraxa/tst Sol/sld"),
        ("eur=0.4 or tix<1 or usd>20", "Atraxa/tst Cultivate/m11"),
        ("year<2015", "Cultivate/m11 Lightning/old"),
        ("date>m21", "Cultivate/new"),
        ("a:rebecca", "Lightning"),
        ("ft:spring", "Cultivate/m11"),
        ("is:old or (t:wall -is:reprint)", "Lightning Wall"),
        ("lang:fr eur=0.4", "Cultivate/m11"),
        ("lang:fr t:creature", "Atraxa Delver Grizzly Kird"),
        ("lang:any culture unique:prints e:m11", "Cultivate/m11 Cultivate/m11"),
        ("cultivate unique:prints", "Cultivate/m21 Cultivate/m11 Cultivate/new Cultivate/dig"),
        ("cultivate unique:art", "Cultivate/m21 Cultivate/new"),
    ]);
}

#[test]
fn tags_and_extras() {
    check(&[
        ("is:split or is:dfc", "Delver Fire"),
        ("is:vanilla is:bear", "Grizzly"),
        ("is:frenchvanilla", "Colossal Mirror"),
        ("is:party", "Delver Mirror"),
        ("is:commander", "Atraxa"),
        ("is:hybrid is:phyrexian", "Mirror"),
        ("is:historic", "Aether Atraxa Jace Sol"),
        ("is:permanent not:spell", "Flooded Forest"),
        ("is:fetchland", "Flooded"),
        ("is:reserved or is:digital", "Cultivate/dig Lim/tst"),
        ("goblin", ""),
        ("goblin include:extras", "Goblin"),
        ("t:token", "Goblin"),
        ("e:ttst", "Goblin"),
        ("goblin -e:tst", ""),
    ]);
}

#[test]
fn sorting() {
    check(&[
        ("c=g order:cmc", "Grizzly Cultivate Colossal"),
        ("c=g direction:desc", "Grizzly Cultivate Colossal"),
        ("c=g order:power", "Cultivate Grizzly Colossal"),
        ("c=g order:eur", "Grizzly/tst Cultivate/m11 Colossal/tst"),
        ("c=g order:rarity", "Colossal Cultivate Grizzly"),
        ("c=r order:edhrec", "Lightning Wall Fireball Kird"),
        ("c=r order:released direction:asc", "Lightning Fireball Kird Wall"),
        ("c=r order:set", "Lightning Fireball Wall Kird"),
        ("c=r order:artist", "Lightning Fireball Kird Wall"),
        ("mv<=2 -c:r -t:land order:color", "Delver Grizzly Lim Aether Sol"),
    ]);
    let catalogue = samples::catalogue();
    assert_eq!(
        names(&catalogue, SearchInput { query: "c=r", lang: Lang::Fr, ..SearchInput::default() }, false),
        "Fireball Lightning Kird Wall"
    );
}

#[test]
fn filters_narrow_the_whole_query_and_yield_to_its_order() {
    let input = SearchInput {
        query: "t:wurm or t:bear or t:wall order:cmc",
        filters: "c>=g order:name",
        ..SearchInput::default()
    };
    assert_eq!(names(&samples::catalogue(), input, false), "Grizzly Colossal");
}

#[test]
fn a_value_that_no_card_has_is_named_and_finds_nothing() {
    for query in
        ["kw:fly", "e:zzz", "st:foo", "layout:foo", "in:foo", "border:pink", "frame:1850", "wm:foo", "kw:carte"]
    {
        let found =
            samples::catalogue().find(&SearchInput { query, ..SearchInput::default() }, EVERYTHING, &|| false).unwrap();
        assert_eq!(
            (found.total, found.query.warnings),
            (0, vec![Warning { term: query.into(), kind: query::WarningKind::NotInCatalogue }])
        );
    }
}

#[test]
fn a_french_type_is_not_the_middle_of_an_english_one_and_a_keyword_reaches_untranslated_cards() {
    let mut records = samples::records();
    let wording = &mut records.cards.iter_mut().find(|card| card.name == "Aether Vial").unwrap().faces[0].english;
    (wording.type_line, wording.text) = ("Creature — Ranger".into(), "Flying".into());
    let catalogue = Catalogue::new(records);
    assert_eq!(names(&catalogue, SearchInput { query: "t:ange", ..SearchInput::default() }, false), "Atraxa");
    assert_eq!(
        names(&catalogue, SearchInput { query: "o:vol", ..SearchInput::default() }, false),
        "Aether Atraxa Delver"
    );
}

#[test]
fn a_word_that_english_only_has_in_a_name_is_french() {
    let mut records = samples::records();
    let wording = &mut records.cards.iter_mut().find(|card| card.name == "Aether Vial").unwrap().faces[0].english;
    (wording.name, wording.text) = ("Empires, Vol. VII".into(), "Tap Empires, Vol. VII.".into());
    assert_eq!(
        names(&Catalogue::new(records), SearchInput { query: "o:vol", ..SearchInput::default() }, false),
        "Aether Atraxa Delver"
    );
}

#[test]
fn a_search_out_of_time_gives_no_partial_answer() {
    let query = ["-o:/[a-z].*[0-9]{5}/"; 4].join(" ");
    let catalogue = samples::catalogue();
    let input = SearchInput { query: &query, ..SearchInput::default() };
    let stopped_after = |allowed: u32| {
        let asked = std::cell::Cell::new(0);
        let outcome = catalogue.find(&input, EVERYTHING, &|| asked.replace(asked.get() + 1) >= allowed);
        (outcome.err(), asked.get())
    };
    // At every look at the clock, in the middle of a pattern too.
    let (error, looks) = stopped_after(u32::MAX);
    assert!(error.is_none() && looks >= 8, "{looks}");
    for allowed in 0..looks {
        assert_eq!(stopped_after(allowed).0, Some(Fault::TooSlow.into()));
    }
}

#[test]
fn cards_that_bend_the_usual_rules() {
    use serde_json::json;
    const GRIST: &str =
        "As long as Grub isn't on the battlefield, it's a 1/1 Insect creature in addition to its other types.";
    let status = |format: &str, status: &str| json!({format: status});
    let catalogue = samples::catalogue_with(&[
        json!({"name": "Negation", "printings": [{}, {"set": "fan", "flavor_name": "Rose Revolt"}]}),
        json!({"name": "Spiderling", "printed_name": "Rhilo the Cursed"}),
        json!({"name": "Grub, the Tide", "type_line": "Legendary Planeswalker — Grub", "oracle_text": GRIST}),
        json!({"name": "Melded, the Two", "type_line": "Legendary Creature — Angel", "layout": "meld", "mana_cost": ""}),
        json!({"name": "Zed the Charmer", "type_line": "Legendary Creature — Wizard", "oracle_text": "Whenever Zed attacks, scry 1."}),
        json!({"name": "Sawn", "set": "unf", "set_type": "funny"}),
        json!({"name": "Joke", "set": "unf", "set_type": "funny", "legalities": status("commander", "not_legal")}),
        json!({"name": "Bluffs", "oracle_text": "{U/R}, {T}: Add {U}{U}."}),
        json!({"name": "Pod", "oracle_text": "{1}{G/P}: Scry 1."}),
        json!({"name": "Relic", "printings": [
            {"set": "m10", "legalities": status("oldschool", "not_legal")},
            {"set": "lea", "legalities": status("oldschool", "legal")},
        ]}),
    ]);
    for (query, expected) in [
        ("\"Rose Revolt\"", "Negation"),
        ("!\"rhilo the cursed\"", "Spiderling"),
        ("is:commander", "Atraxa Grub Zed"),
        ("o:\"whenever ~ attacks\"", "Zed"),
        ("is:funny", "Joke"),
        ("negation ++", "Negation Negation"),
        ("cultivate @@", "Cultivate Cultivate"),
        ("c:multicolored t:creature", "Atraxa Mirror"),
        ("o:/\\sc, {T}: Add/", "Bluffs"),
        ("o:/\\smh/", "Bluffs"),
        ("o:/\\smp/", "Pod"),
        ("o:/\\smr/", "Bluffs Sol"),
        ("f:oldschool unique:prints", "Relic/lea"),
    ] {
        assert_eq!(
            names(&catalogue, SearchInput { query, ..SearchInput::default() }, expected.contains('/')),
            expected,
            "{query}"
        );
    }
    let unknown = SearchInput { query: "t:ape set_type:expansion", ..SearchInput::default() };
    let found = catalogue.find(&unknown, EVERYTHING, &|| false).unwrap();
    assert_eq!((found.total, found.query.warnings[0].kind), (1, query::WarningKind::UnknownKey));
}

#[test]
fn a_whole_name_is_never_read_as_syntax() {
    for name in ["Do or Die", "Circle of Protection: Red", "Kong, \"Sleeping Ape\"", "Hazmat Suit (Used)", "+2 Mace"] {
        let catalogue = samples::catalogue_with(&[serde_json::json!({"name": name})]);
        let input = SearchInput { query: &query::name_query(name), ..SearchInput::default() };
        assert_eq!(names(&catalogue, input, false), name.split([' ', ',']).next().unwrap());
    }
}

#[test]
fn one_flagged_printing_makes_a_card_a_game_changer() {
    let study =
        serde_json::json!({"name": "Study", "printings": [{"set": "pcy"}, {"set": "wot", "game_changer": true}]});
    let catalogue = samples::catalogue_with(&[study]);
    for (query, expected) in [("is:gamechanger e:pcy", "Study"), ("is:gc", "Study"), ("study -is:gamechanger", "")] {
        assert_eq!(names(&catalogue, SearchInput { query, ..SearchInput::default() }, false), expected, "{query}");
    }
    let flagged = (0..catalogue.cards().len()).filter(|&card| catalogue.is_game_changer(card));
    assert_eq!(flagged.map(|card| &*catalogue.cards()[card].name).collect::<Vec<_>>(), ["Study"]);
}

#[test]
fn a_tag_finds_its_cards_and_those_of_its_descendants() {
    let catalogue = Catalogue::new(samples::tagged_records());
    check_in(
        &catalogue,
        &[
            ("otag:ramp", "Cultivate Sol"),
            ("otag:removal", "Fireball Lightning"),
            ("function:\"scalable burn\"", "Fireball Lightning"),
            ("c=r -otag:spot-removal", "Kird Wall"),
            ("otag:ramp e:m11", "Cultivate/m11"),
        ],
    );
    let found = catalogue.find(&SearchInput { query: "otag:nap", ..SearchInput::default() }, EVERYTHING, &|| false);
    assert_eq!(found.unwrap().query.warnings[0].kind, query::WarningKind::NotInCatalogue);
}

#[test]
fn devotion_ranks_and_leaders() {
    use serde_json::json;
    let legend = |name: &str, types: &str, text: &str, duel: &str| {
        let legalities = json!({"commander": "legal", "brawl": "legal", "oathbreaker": "legal", "duel": duel});
        json!({"name": name, "type_line": format!("Legendary {types}"), "oracle_text": text, "legalities": legalities})
    };
    let catalogue = samples::catalogue_with(&[
        json!({"name": "Specter", "type_line": "Creature — Specter", "mana_cost": "{U/B}{U/B}{B}"}),
        json!({"name": "Siege", "type_line": "Battle — Siege", "defense": "5", "color_indicator": ["R"]}),
        json!({"name": "Pal", "type_line": "Creature — Elf", "oracle_text": "Partner with Chum"}),
        legend("Akiri", "Creature — Kor", "Vigilance\nPartner (Two commanders.)", "restricted"),
        legend("Doctor", "Creature — Time Lord Doctor", "", "legal"),
        legend("Noble", "Enchantment — Background", "", "banned"),
        legend("Solo", "Creature — Elf", "Solo has no partner.", "legal"),
        legend("Walker", "Planeswalker — Walker", "", "legal"),
    ]);
    check_in(
        &catalogue,
        &[
            ("devotion:{G}{G}", "Colossal"),
            ("devotion=g", "Atraxa Grizzly"),
            ("devotion:bbb", "Specter"),
            ("devotion={u/b}{u/b}", "Atraxa Jace Mirror"),
            ("devotion>{u/b}{u/b}", "Specter"),
            ("edhrec=1", "Sol"),
            ("edhrec>=9000", "Fireball"),
            ("def>4 is:battle has:indicator", "Siege"),
            ("def<5", ""),
            ("is:partner", "Akiri Doctor Noble"),
            ("is:brawler -t:background", "Akiri Doctor Solo Walker"),
            ("is:oathbreaker", "Walker"),
            ("is:duelcommander", "Doctor Solo"),
        ],
    );
}

#[test]
fn keywords_in_french_come_from_a_list_or_from_the_cards() {
    use serde_json::json;
    let card = |name: &str, keyword: &str, french: &str| {
        let printings = json!([{}, {"lang": "fr", "printed_text": french}]);
        json!({"name": name, "keywords": [keyword], "oracle_text": keyword, "printings": printings})
    };
    let catalogue = samples::catalogue_with(&[
        card("Knight", "First strike", "Initiative"),
        card("Fencer", "Double strike", "Double initiative"),
        card("Grip", "Split second", "Fraction de seconde"),
        json!({"name": "Sudden", "keywords": ["Split second"], "oracle_text": "Split second"}),
    ]);
    check_in(
        &catalogue,
        &[
            ("kw:vol", "Atraxa Delver"),
            ("kw:Initiative", "Knight"),
            ("kw:\"double initiative\"", "Fencer"),
            ("kw:\"fraction de seconde\"", "Grip Sudden"),
        ],
    );
}
