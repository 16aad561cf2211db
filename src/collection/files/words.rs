//! What cells say, in every tool's words. The tables hold reduced words.

use crate::{
    cards::rules::fold::reduced,
    entries::rules::{
        Condition::{self, *},
        Finish, Kind,
        Language::{self, *},
    },
};

#[rustfmt::skip]
const CONDITIONS: [(Condition, &str); 5] = [
    (Nm, "nm m mt mint nearmint nmm nearmintmint neuf neuve quasineuf quasineuve"),
    (Lp, "lp sp ex gd exc excellent good goodlightlyplayed lightlyplayed lightplayed slightlyplayed bon bonne bonetat peujoue peujouee"),
    (Mp, "mp pl played moderatelyplayed joue jouee"),
    (Hp, "hp heavilyplayed tresjoue tresjouee"),
    (Dmg, "dmg d po damaged poor abime abimee mauvais"),
];

/// The figures are Cardmarket's.
#[rustfmt::skip]
const LANGUAGES: [(Language, &str); 18] = [
    (En, "en eng english anglais vo 1"), (Fr, "fr french francais vf 2"), (De, "de german allemand deutsch 3"),
    (Es, "es sp spanish espagnol 4"), (It, "it italian italien 5"), (Pt, "pt portuguese portugais 8"),
    (Ja, "ja jp japanese japonais 7"), (Ko, "ko kr korean coreen 10"), (Ru, "ru russian russe 9"),
    (Zhs, "zhs cs zhcn chinese simplifiedchinese chinesesimplified chineses chinois chinoissimplifie 6"),
    (Zht, "zht ct zhtw traditionalchinese chinesetraditional chineset chinoistraditionnel 11"),
    (He, "he hebrew hebreu"), (La, "la latin"), (Grc, "grc ancientgreek grecancien"), (Ar, "ar arabic arabe"),
    (Sa, "sa sanskrit"), (Ph, "ph phyrexian"), (Qya, "qya quenya"),
];

const ANSWERS: [(bool, &str); 2] = [(true, "true yes y 1 x oui o vrai"), (false, "false no n 0 non faux")];
const KINDS: [(Kind, &str); 5] = [
    (Kind::Paper, "paper papier binder"),
    (Kind::Kept, "kept deck notforlending horspret"),
    (Kind::Proxy, "proxy playtest"),
    (Kind::Digital, "digital numerique"),
    (Kind::Wishlist, "wishlist list souhait"),
];

fn look_up<T: Copy>(table: &[(T, &str)], word: &str) -> Option<T> {
    table.iter().find(|(_, words)| words.split(' ').any(|known| known == word)).map(|(value, _)| *value)
}

pub fn condition(cell: &str, own_scale: &[(Condition, &str)]) -> Option<Condition> {
    let word = reduced(cell);
    look_up(own_scale, &word).or_else(|| look_up(&CONDITIONS, &word))
}

pub fn language(cell: &str) -> Option<Language> {
    look_up(&LANGUAGES, &reduced(cell))
}

/// A column such as `Proxy` may also hold its own name, for yes.
pub fn answer(cell: &str) -> Option<bool> {
    look_up(&ANSWERS, &reduced(cell)).or((kind(cell) == Some(Kind::Proxy)).then_some(true))
}

pub fn kind(cell: &str) -> Option<Kind> {
    look_up(&KINDS, &reduced(cell))
}

pub fn finish(cell: &str) -> Option<Finish> {
    match reduced(cell).as_str() {
        "" | "normal" | "normale" | "regular" | "nonfoil" => Some(Finish::Nonfoil),
        word if word.contains("etched") || word.contains("grave") => Some(Finish::Etched),
        word if word.contains("foil") || word.starts_with("brillant") => Some(Finish::Foil),
        word => look_up(&ANSWERS, word).map(|is_foil| if is_foil { Finish::Foil } else { Finish::Nonfoil }),
    }
}

/// `2xMint, 1xGood` gives each word with its number of copies. A plain word stands for them all.
pub fn counted_words(cell: &str) -> Vec<(u32, &str)> {
    const PARTS_MAX: usize = 20;
    let parts = cell
        .split(',')
        .map(|part| part.trim().split_once('x').and_then(|(count, word)| Some((count.parse().ok()?, word))));
    parts.collect::<Option<Vec<_>>>().filter(|parts| parts.len() <= PARTS_MAX).unwrap_or_else(|| vec![(u32::MAX, cell)])
}
