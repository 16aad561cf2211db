pub mod import;
pub mod loans;
pub mod picker;

use super::rules::{Copies, EntryPage, Sort};
use crate::{
    base::text::{lang, texts},
    entries::{
        rules::{Annotations, Condition, Finish, Kind, Language},
        text::{cards, cost, finish_name},
    },
};

texts! {
    collection = "Collection", "Collection";
    my_collection = "My collection", "Ma collection";
    invitation = "Know what is in your binders", "Sache ce que cachent tes classeurs";
    pitch = "Sign in to list the cards that you own, with their printing, condition and language.",
        "Connecte-toi pour lister tes cartes, avec leur édition, leur état et leur langue.";
    add_to_collection = "Add to my collection", "Ajouter à ma collection";
    added(name: &str) = "{name} is in your collection.", "{name} est dans ta collection.";
    owned(count: u32) = "{count} owned", "{count} en collection";
    empty = "Your collection is empty", "Ta collection est vide";
    empty_hint = "Import the file that your current tool exports, or add cards one by one.",
        "Importe le fichier exporté par ton outil actuel, ou ajoute tes cartes une à une.";
    search = "Find a card in my collection", "Chercher une carte dans ma collection";
    nothing_for(typed: &str) = "No card of yours matches “{typed}”", "Aucune de tes cartes ne correspond à « {typed} »";
    nothing_hint = "Try a part of its name, in English or in French.", "Essaie une partie de son nom, en français ou en anglais.";
    search_example = "A name, or t:elf eur>2", "Un nom, ou t:elfe eur>2";
    kind = "Kind of cards", "Nature des cartes";
    every_kind = "Every kind", "Toutes";
    each = "each", "l’unité";
    details_of(name: &str, details: &str) = "Details of {name}: {details}", "Détails de {name} : {details}";
    order = "Order", "Tri";
    unpriced(count: &str) = "{count} with no price", "{count} sans prix";
    unvalued(count: &str) = "{count} not on paper", "{count} hors papier";
    kind_of(name: &str) = "Kind of {name}", "Nature de {name}";
    condition_of(name: &str) = "Condition of {name}", "État de {name}";
    language_of(name: &str) = "Language of {name}", "Langue de {name}";
    removed(name: &str) = "{name} is removed.", "{name} : carte retirée.";
    removed_on_loan(name: &str) = "{name} is removed. Its loan goes on.", "{name} : carte retirée. Son prêt continue.";
    paid(price: &str) = "paid {price}", "prix payé {price}";
}

pub fn condition_name(condition: Condition) -> String {
    let (english, french) = match condition {
        Condition::Nm => ("near mint", "quasi neuve"),
        Condition::Lp => ("lightly played", "peu jouée"),
        Condition::Mp => ("moderately played", "jouée"),
        Condition::Hp => ("heavily played", "très jouée"),
        Condition::Dmg => ("damaged", "abîmée"),
    };
    format!("{} · {}", condition.code(), lang().pick(english, french))
}

pub fn language_name(language: Language) -> &'static str {
    let (english, french) = language.names();
    lang().pick(english, french)
}

pub fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Paper => lang().pick("Paper", "Papier"),
        Kind::Proxy => "Proxy",
        Kind::Digital => lang().pick("Digital", "Numérique"),
        Kind::Wishlist => lang().pick("Wishlist", "Souhait"),
    }
}

pub fn sort_name(sort: Sort) -> &'static str {
    match sort {
        Sort::Name => lang().pick("By name", "Par nom"),
        Sort::Price => lang().pick("Dearest first", "Les plus chères"),
        Sort::Quantity => lang().pick("Most copies first", "Les plus nombreuses"),
        Sort::Released => lang().pick("Newest first", "Les plus récentes"),
    }
}

/// `NM · EN · Foil`.
pub fn details(copies: &Copies) -> String {
    let language = copies.language.code().to_uppercase();
    let finish = (copies.finish != Finish::Nonfoil).then(|| finish_name(copies.finish));
    let kind = (copies.kind != Kind::Paper).then(|| kind_name(copies.kind));
    [Some(copies.condition.code()), Some(&language), finish, kind].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// `Red binder · paid €1.25 · Signed`.
pub fn annotations(Annotations { binder, paid_cents, paid_currency, note }: &Annotations) -> String {
    let symbol = match paid_currency.as_str() {
        "EUR" => "€",
        "USD" => "$",
        code => code,
    };
    let price = paid_cents.map(|cents| paid(lang().money(cents.into(), symbol).trim())).unwrap_or_default();
    [binder.as_str(), &price, note].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// `12 cards · €4.20 · 3 with no price`.
pub fn totals(page: &EntryPage) -> String {
    let unpriced = (page.value.unpriced > 0).then(|| unpriced(&lang().number(page.value.unpriced)));
    let unvalued = (page.unvalued > 0).then(|| unvalued(&lang().number(page.unvalued)));
    [Some(cards(page.quantity)), Some(cost(page.value)), unpriced, unvalued]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}
