pub mod binders;
pub mod import;
pub mod loans;
pub mod picker;
pub mod whereabouts;
pub mod wishes;

use super::rules::{Copies, EditError, EntryPage, NOTE_MAX, Sort};
use crate::{
    base::{
        ApiError,
        text::{counted, lang, texts},
    },
    entries::{
        rules::{Annotations, Condition, Finish, Kind, Language},
        text::{cards, cost, finish_name},
    },
};

texts! {
    collection = "Collection", "Collection";
    my_collection = "My collection", "Ma collection";
    invitation = "Know what is in your binders", "Découvre ce que cachent tes classeurs";
    pitch = "Sign in to list the cards that you own, with their printing, condition and language.",
        "Connecte-toi pour lister tes cartes, avec leur édition, leur état et leur langue.";
    add_to_collection = "Add to my collection", "Ajouter à ma collection";
    added(name: &str) = "{name} is in your collection.", "{name} est dans ta collection.";
    owned(count: u32) = "{count} owned", "{count} en collection";
    just_added(count: u32) = "{count} just added", "Ajout : {count}";
    empty = "Your collection is empty", "Ta collection est vide";
    empty_hint = "Import the file that your current tool exports, or add cards one by one.",
        "Importe le fichier exporté par ton outil actuel, ou ajoute tes cartes une à une.";
    search = "Find a card in my collection", "Chercher une carte dans ma collection";
    nothing_for(typed: &str) = "No card of yours matches “{typed}”", "Aucune de tes cartes ne correspond à « {typed} »";
    nothing_hint = "Try a part of its name, in English or in French.", "Essaie une partie de son nom, en français ou en anglais.";
    search_example = "A name, t:elf, is:spare", "Nom, t:elfe, is:spare";
    nothing_here = "No card here", "Aucune carte ici";
    nothing_here_hint = "Take a filter off to see the rest.", "Retire un filtre pour voir le reste.";
    remove_filter(name: &str) = "Take off the filter {name}", "Retirer le filtre {name}";
    sections = "Parts of the collection", "Rubriques de la collection";
    cards_tab = "Cards", "Cartes";
    options = "Filters and view", "Filtres et affichage";
    kind = "Kind of cards", "Nature des cartes";
    every_kind = "Every kind", "Toutes";
    order = "Order", "Tri";
    unpriced(count: &str) = "{count} with no price", "{count} sans prix";
    unvalued(count: &str) = "{count} not valued", "{count} hors estimation";
    removed(name: &str) = "{name} is removed.", "{name} : carte retirée.";
    removed_on_loan(name: &str) = "{name} is removed. Its loan goes on.", "{name} : carte retirée. Son prêt continue.";
}

// An entry's details
texts! {
    condition = "Condition", "État";
    language = "Language", "Langue";
    finish = "Finish", "Finition";
    price_paid = "Price paid, each", "Prix d’achat unitaire";
    paid(price: &str) = "paid {price}", "prix d’achat : {price}";
    price_example = "1.50 or $2", "1,50 ou 2 $";
    note = "Note", "Note";
    only = "Copies to change", "Exemplaires concernés";
    all_copies(count: u32) = "All {count}", "Les {count}";
    save = "Save", "Enregistrer";
    saved(name: &str) = "{name} is saved.", "{name} : modification enregistrée.";
    as_printed = "As printed", "Selon l’édition";
    more_details = "Condition, language, price…", "État, langue, prix…";
    the_binder = "A binder’s name", "Le nom d’un classeur";
    bad_price(typed: &str) = "“{typed}” is not a price. Write it like 1.50, 1500 or $2.", "« {typed} » n’est pas un prix. Écris par exemple 1,50, 1500 ou 2 $.";
    note_too_long(most: &str) = "A note has {most} characters at most.", "Une note ne doit pas dépasser {most} caractères.";
}

// Several entries at once
texts! {
    select(name: &str) = "Select {name}", "Sélectionner {name}";
    select_all = "Select all that is found", "Sélectionner tous les résultats";
    selection = "Selection", "Sélection";
    clear_selection = "Clear the selection", "Tout désélectionner";
    change = "Move or change", "Modifier";
    remove = "Remove", "Retirer";
    unchanged = "Leave as it is", "Ne pas changer";
    apply = "Apply", "Appliquer";
    working = "Working…", "En cours…";
    nothing_changed = "Nothing needed changing.", "Il n’y avait rien à changer.";
    selection_changed = "Your collection has changed since you made this selection, so nothing was done. Look at it again.",
        "Ta collection a changé depuis cette sélection : rien n’a été fait. Vérifie ta sélection.";
}

pub fn changed_many(count: u64) -> String {
    counted(count, lang().pick("card changed.", "carte modifiée."), lang().pick("cards changed.", "cartes modifiées."))
}

pub fn removed_many(count: u64) -> String {
    counted(count, lang().pick("card removed.", "carte retirée."), lang().pick("cards removed.", "cartes retirées."))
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
        Kind::Kept => lang().pick("Not for lending", "Hors prêt"),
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

/// `€1.25`, or `1.25` in no currency.
pub fn money(cents: u64, currency: &str) -> String {
    let symbol = match currency {
        "EUR" => "€",
        "USD" => "$",
        "GBP" => "£",
        code => code,
    };
    lang().money(cents, symbol).trim().to_owned()
}

/// Empty if there is none.
pub fn paid_for(annotations: &Annotations) -> String {
    annotations.paid_cents.map(|cents| money(cents.into(), &annotations.paid_currency)).unwrap_or_default()
}

/// `Red binder · paid €1.25 · Signed`.
pub fn annotations(noted: &Annotations) -> String {
    let price = noted.paid_cents.map(|_| paid(&paid_for(noted))).unwrap_or_default();
    [&noted.binder, &price, &noted.note]
        .map(String::as_str)
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" · ")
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

impl From<EditError> for ApiError {
    fn from(error: EditError) -> Self {
        match error {
            EditError::Binder(error) => Self::bad_input(error.explain(the_binder())),
            EditError::Price(typed) => Self::bad_input(bad_price(&typed)),
            EditError::NoteTooLong => Self::bad_input(note_too_long(&lang().number(NOTE_MAX as u64))),
            EditError::SelectionChanged => Self::new(409, "changed_meanwhile", selection_changed()),
        }
    }
}
