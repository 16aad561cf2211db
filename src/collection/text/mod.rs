pub mod import;
pub mod loans;

use super::rules::{
    CollectionPage, Condition, Copies, Cost, EntryError, Finish, KEY_MAX, Kind, Language, QUANTITY_MAX, Sort, Standing,
};
use crate::base::{
    ApiError,
    text::{counted, lang, texts},
};

texts! {
    collection = "Collection", "Collection";
    my_collection = "My collection", "Ma collection";
    invitation = "Know what is in your binders", "Sache ce que cachent tes classeurs";
    pitch = "Sign in to list the cards that you own, with their printing, condition and language.",
        "Connecte-toi pour lister tes cartes, avec leur édition, leur état et leur langue.";
    add_cards = "Add cards", "Ajouter des cartes";
    add_to_collection = "Add to my collection", "Ajouter à ma collection";
    added(name: &str) = "{name} is in your collection.", "{name} est dans ta collection.";
    owned(count: u32) = "{count} owned", "{count} en collection";
    empty = "Your collection is empty", "Ta collection est vide";
    empty_hint = "Import the file that your current tool exports, or add cards one by one.",
        "Importe le fichier exporté par ton outil actuel, ou ajoute tes cartes une à une.";
    narrow = "Find a card in my collection", "Chercher une carte dans ma collection";
    nothing_for(typed: &str) = "No card of yours matches “{typed}”", "Aucune de tes cartes ne correspond à « {typed} »";
    nothing_hint = "Try a part of its name, in English or in French.", "Essaie une partie de son nom, en français ou en anglais.";
    narrow_example = "A name, or t:elf eur>2", "Un nom, ou t:elfe eur>2";
    kind = "Kind of cards", "Nature des cartes";
    every_kind = "Every kind", "Toutes";
    each = "each", "l’unité";
    details_of(name: &str, details: &str) = "Details of {name}: {details}", "Détails de {name} : {details}";
    order = "Order", "Tri";
    unpriced(count: &str) = "{count} with no price", "{count} sans prix";
    unvalued(count: &str) = "{count} not on paper", "{count} hors papier";
    kind_of(name: &str) = "Kind of {name}", "Nature de {name}";
    pages = "Pages", "Pages";
    previous = "Previous", "Précédente";
    next = "Next", "Suivante";
    page_of(page: u32, pages: u32) = "Page {page} of {pages}", "Page {page} sur {pages}";
    quantity_of(name: &str) = "Quantity of {name}", "Quantité de {name}";
    one_more(name: &str) = "One more {name}", "Un exemplaire de plus de {name}";
    one_less(name: &str) = "One less {name}", "Un exemplaire de moins de {name}";
    remove(name: &str) = "Remove {name}", "Retirer {name}";
    printing_of(name: &str, printing: &str) = "Printing of {name}: {printing}", "Édition de {name} : {printing}";
    condition_of(name: &str) = "Condition of {name}", "État de {name}";
    language_of(name: &str) = "Language of {name}", "Langue de {name}";
    finish_of(name: &str) = "Finish of {name}", "Finition de {name}";
    choose_printing = "Choose a printing", "Choisir une édition";
    narrow_printings = "Set, code or year", "Extension, code ou année";
    no_printing = "No printing matches.", "Aucune édition ne correspond.";
    printing_gone = "This printing is no longer in the catalogue.", "Cette édition n’est plus dans le catalogue.";
    card_gone = "This card is no longer in the catalogue.", "Cette carte n’est plus dans le catalogue.";
    no_such_entry = "This line is gone: it was removed or merged, perhaps in another tab.",
        "Cette ligne n’existe plus : elle a été retirée ou fusionnée, peut-être dans un autre onglet.";
    no_such_printing = "This printing is not in the catalogue.", "Cette édition n’est pas dans le catalogue.";
    other_card = "This printing is of another card.", "Cette édition est celle d’une autre carte.";
    quantity_out_of_range(most: &str) = "A line holds between 1 and {most} copies.", "Une ligne compte entre 1 et {most} exemplaires.";
    bad_key(most: usize) = "“key” must be 1 to {most} visible ASCII characters.",
        "« key » doit compter de 1 à {most} caractères ASCII visibles.";
    full(most: &str) = "This list is full: {most} lines at most.", "Cette liste est pleine : {most} lignes au plus.";
}

pub fn cards(count: u64) -> String {
    counted(count, lang().pick("card", "carte"), lang().pick("cards", "cartes"))
}

pub fn standing_note(standing: Standing) -> Option<&'static str> {
    match standing {
        Standing::Listed => None,
        Standing::PrintingGone => Some(printing_gone()),
        Standing::CardGone => Some(card_gone()),
    }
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

pub fn finish_name(finish: Finish) -> &'static str {
    match finish {
        Finish::Nonfoil => lang().pick("Non-foil", "Non foil"),
        Finish::Foil => "Foil",
        Finish::Etched => lang().pick("Etched", "Foil gravé"),
    }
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

pub fn cost(cost: Cost) -> String {
    format!("{}{}", if cost.approximate { "≈\u{a0}" } else { "" }, lang().money(cost.cents, "€"))
}

/// `NM · EN · Foil`.
pub fn details(copies: &Copies) -> String {
    let language = copies.language.code().to_uppercase();
    let finish = (copies.finish != Finish::Nonfoil).then(|| finish_name(copies.finish));
    let kind = (copies.kind != Kind::Paper).then(|| kind_name(copies.kind));
    [Some(copies.condition.code()), Some(&language), finish, kind].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// `12 cards · €4.20 · 3 with no price`.
pub fn totals(page: &CollectionPage) -> String {
    let unpriced = (page.value.unpriced > 0).then(|| unpriced(&lang().number(page.value.unpriced)));
    let unvalued = (page.unvalued > 0).then(|| unvalued(&lang().number(page.unvalued)));
    [Some(cards(page.quantity)), Some(cost(page.value)), unpriced, unvalued]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}

impl From<EntryError> for ApiError {
    fn from(error: EntryError) -> Self {
        match error {
            EntryError::NoSuchEntry => Self::new(404, "no_such_entry", no_such_entry()),
            EntryError::NoSuchPrinting => Self::new(404, "no_such_printing", no_such_printing()),
            EntryError::OtherCard => Self::new(400, "other_card", other_card()),
            EntryError::QuantityOutOfRange => {
                Self::bad_input(quantity_out_of_range(&lang().number(QUANTITY_MAX.into())))
            }
            EntryError::BadKey => Self::bad_input(bad_key(KEY_MAX)),
            EntryError::Full { most } => Self::new(409, "full", full(&lang().number(most.into()))),
        }
    }
}
