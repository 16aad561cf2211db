//! The codes that other tools give to sets.

/// Theirs, then Scryfall's.
const ARENA: [(&str, &str); 2] = [("dar", "dom"), ("conf", "con")];
#[rustfmt::skip]
const ALIASES: [(&str, &str); 45] = [
    // MTGO and Workstation
    ("mi", "mir"), ("vi", "vis"), ("wl", "wth"), ("te", "tmp"), ("st", "sth"), ("ex", "exo"), ("uz", "usg"), ("ul", "ulg"),
    ("ud", "uds"), ("mm", "mmq"), ("ne", "nem"), ("pr", "pcy"), ("in", "inv"), ("ps", "pls"), ("ap", "apc"), ("od", "ody"),
    ("7e", "7ed"), ("med", "me1"), ("ms2", "mps"), ("ms3", "mp2"),
    // Deckbox
    ("1e", "lea"), ("2e", "leb"), ("2u", "2ed"), ("3e", "3ed"), ("4e", "4ed"), ("5e", "5ed"), ("6e", "6ed"), ("an", "arn"),
    ("aq", "atq"), ("le", "leg"), ("dk", "drk"), ("fe", "fem"), ("ia", "ice"), ("hm", "hml"), ("al", "all"), ("ch", "chr"),
    ("po", "por"), ("p2", "p02"), ("pk", "ptk"), ("ug", "ugl"), ("gu", "ulg"), ("cg", "uds"), ("plist", "plst"),
    // TCGplayer
    ("list", "plst"), ("po2", "p02"),
];

pub fn arena_code(code: &str) -> &str {
    ARENA.iter().find(|(_, ours)| *ours == code).map_or(code, |(theirs, _)| theirs)
}

/// What a lower-case code may stand for, the likeliest first.
pub fn candidates(code: &str) -> impl Iterator<Item = &str> {
    let alias = ARENA.iter().chain(&ALIASES).find(|(theirs, _)| *theirs == code).map(|(_, ours)| *ours);
    // `GK2_AZORIU` is in gk2, and `PPBLB` is pblb.
    let start = code.split_once('_').map(|(start, _)| start);
    let promo = code.strip_prefix('p').filter(|rest| rest.len() == 4);
    [Some(code), alias, start.filter(|start| start.len() > 2), promo].into_iter().flatten()
}
