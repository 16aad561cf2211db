pub mod import;

use super::rules::{Action, CardNames, CatalogueStatus, Cost, EntryError, Finish, KEY_MAX, QUANTITY_MAX, Undone};
use crate::{
    base::{
        ApiError,
        text::{counted, lang, texts},
    },
    cards::text::local_name,
};

texts! {
    add_cards = "Add cards", "Ajouter des cartes";
    quantity_of(name: &str) = "Quantity of {name}", "Quantité de {name}";
    one_more(name: &str) = "One more {name}", "Un exemplaire de plus de {name}";
    one_less(name: &str) = "One less {name}", "Un exemplaire de moins de {name}";
    remove(name: &str) = "Remove {name}", "Retirer {name}";
    printing_of(name: &str, printing: &str) = "Printing of {name}: {printing}", "Édition de {name} : {printing}";
    card_sheet = "Card details", "Détails de la carte";
    card_page = "Open the card’s page", "Ouvrir la page de la carte";
    choose_printing = "Choose a printing", "Choisir une édition";
    search_printings = "Set, code or year", "Extension, code ou année";
    no_printing = "No printing matches.", "Aucune édition ne correspond.";
    printing_unlisted = "This printing is not in the catalogue yet.", "Cette édition n’est pas encore dans le catalogue.";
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
    nothing_to_undo = "There is nothing to undo.", "Il n’y a aucune modification sur laquelle revenir.";
    finish_of(name: &str) = "Finish of {name}", "Finition de {name}";
    undo = "Undo", "Revenir en arrière";
    undo_this(action: &str) = "Undo: {action}", "Revenir sur {action}";
    pages = "Pages", "Pages";
    previous = "Previous", "Précédente";
    next = "Next", "Suivante";
    page_of(page: u32, pages: u32) = "Page {page} of {pages}", "Page {page} sur {pages}";
}

// What an undo reverses
texts! {
    was_undone(action: &str) = "Undone: {action}.", "Retour en arrière sur {action}.";
    adding(count: u32, name: &str) = "adding {count} × {name}", "l’ajout de {count} × {name}";
    removing(count: u32, name: &str) = "removing {count} × {name}", "le retrait de {count} × {name}";
    changing(name: &str) = "the change to {name}", "la modification de {name}";
    changing_many(cards: &str) = "the change to {cards}", "la modification de {cards}";
    removing_many(cards: &str) = "removing {cards}", "le retrait de {cards}";
    building = "marking it as built", "le montage du deck";
    taking_apart = "taking it apart", "le démontage du deck";
    correcting(line: &str) = "correcting “{line}”", "la correction de « {line} »";
    discarding(line: &str) = "discarding “{line}”", "le retrait de « {line} »";
    importing = "the last import", "le dernier import";
    renaming = "the new name", "le changement de nom";
    choosing_format = "the change of format", "le changement de format";
    sharing = "the change of who sees it", "le changement de partage";
    writing_notes = "the change to the notes", "la modification des notes";
    rewriting = "the new list", "le remplacement de la liste";
    editing = "the last edit", "la dernière modification";
}

pub fn action(action: &Action) -> String {
    let local = |(name, french_name): &CardNames| local_name(name, french_name).to_owned();
    match action {
        Action::Add(count, names) => adding(*count, &local(names)),
        Action::Remove(count, names) => removing(*count, &local(names)),
        Action::Change(names) => changing(&local(names)),
        Action::ChangeMany(count) => changing_many(&cards(*count)),
        Action::RemoveMany(count) => removing_many(&cards(*count)),
        Action::Build(true) => building().to_owned(),
        Action::Build(false) => taking_apart().to_owned(),
        Action::Correct(line) => correcting(line),
        Action::Discard(line) => discarding(line),
        Action::Import => importing().to_owned(),
        Action::Rename => renaming().to_owned(),
        Action::ChooseFormat => choosing_format().to_owned(),
        Action::Share => sharing().to_owned(),
        Action::WriteNotes => writing_notes().to_owned(),
        Action::Rewrite => rewriting().to_owned(),
        Action::Edit => editing().to_owned(),
    }
}

pub fn undone(done: &Action) -> Undone {
    Undone { message: was_undone(&action(done)) }
}

pub fn finish_name(finish: Finish) -> &'static str {
    match finish {
        Finish::Nonfoil => lang().pick("Non-foil", "Non foil"),
        Finish::Foil => "Foil",
        Finish::Etched => lang().pick("Etched", "Foil gravé"),
    }
}

pub fn cards(count: u64) -> String {
    counted(count, lang().pick("card", "carte"), lang().pick("cards", "cartes"))
}

pub fn status_note(standing: CatalogueStatus) -> Option<&'static str> {
    match standing {
        CatalogueStatus::Listed => None,
        CatalogueStatus::PrintingUnlisted | CatalogueStatus::CardUnlisted => Some(printing_unlisted()),
        CatalogueStatus::PrintingGone => Some(printing_gone()),
        CatalogueStatus::CardGone => Some(card_gone()),
    }
}

pub fn cost(cost: Cost) -> String {
    format!("{}{}", if cost.approximate { "≈\u{a0}" } else { "" }, lang().money(cost.cents, "€"))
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
            EntryError::NothingToUndo => Self::new(409, "nothing_to_undo", nothing_to_undo()),
            EntryError::Full { most } => Self::new(409, "full", full(&lang().number(most.into()))),
        }
    }
}
