use super::rules::{Cost, DECKS_MAX, DeckError, Zone};
use crate::{
    base::{
        ApiError,
        text::{invalid_choice, lang, texts},
    },
    cards::rules::view::{FORMATS, format_name},
};

texts! {
    decks = "Decks", "Decks";
    my_decks = "My decks", "Mes decks";
    invitation = "Build your decks here", "Construis tes decks ici";
    pitch = "Sign in to build decks, see what they cost and find them again on any device.",
        "Connecte-toi pour construire des decks, connaître leur prix et les retrouver sur tous tes appareils.";
    no_decks = "No deck yet", "Pas encore de deck";
    no_decks_hint = "Give your first one a name, then fill it with cards.", "Donne un nom au premier, puis remplis-le de cartes.";
    new_deck = "New deck", "Nouveau deck";
    deck = "Deck", "Deck";
    deck_name = "Name of the deck", "Nom du deck";
    the_name = "The name", "Le nom";
    format_label = "Format", "Format";
    no_format = "No format", "Sans format";
    create = "Create the deck", "Créer le deck";
    rename = "Rename the deck", "Renommer le deck";
    save = "Save", "Enregistrer";
    delete = "Delete the deck", "Supprimer le deck";
    delete_warning(name: &str) = "“{name}” and its list of cards will be gone for good. Your collection does not change.",
        "« {name} » et sa liste de cartes disparaîtront pour de bon. Ta collection ne change pas.";
    delete_for_good = "Delete for good", "Supprimer pour de bon";
    empty = "This deck is empty", "Ce deck est vide";
    empty_hint = "Choose “Add cards” and type a name: you stay on this page.",
        "Choisis « Ajouter des cartes » et tape un nom : tu restes sur cette page.";
    zone = "Zone", "Zone";
    zone_of(name: &str) = "Zone of {name}", "Zone de {name}";
    in_deck(count: u32) = "{count} in the deck", "{count} dans le deck";
    unpriced(count: u32) = "+ {count} with no price", "+ {count} sans prix";
    cost_hint = "Sideboard included, maybe zone left out", "Réserve comprise, hors cartes à voir";
    add_to_deck = "Add to a deck", "Ajouter à un deck";
    add = "Add", "Ajouter";
    added(card: &str, deck: &str) = "{card} is in “{deck}”.", "{card} est dans « {deck} ».";
    not_found = "You have no such deck. It may have been deleted.", "Ce deck n’est pas parmi les tiens. Il a peut-être été supprimé.";
    too_many(most: &str) = "You have {most} decks already. Delete one to make room.",
        "Tu as déjà {most} decks. Supprimes-en un pour faire de la place.";
}

pub fn zone_name(zone: Zone) -> &'static str {
    match zone {
        Zone::Commander => lang().pick("Commander", "Commandant"),
        Zone::Main => lang().pick("Main", "Principal"),
        Zone::Sideboard => lang().pick("Sideboard", "Réserve"),
        Zone::Maybe => lang().pick("Maybe", "À voir"),
    }
}

pub fn format_of(code: &str) -> String {
    if code.is_empty() { no_format().to_owned() } else { format_name(code).to_owned() }
}

/// Each code that a deck can have, and its name.
pub fn formats() -> Vec<(String, String)> {
    std::iter::once("").chain(FORMATS.map(|(code, _)| code)).map(|code| (code.to_owned(), format_of(code))).collect()
}

pub fn cost(cost: Cost) -> String {
    format!("{}{}", if cost.approximate { "≈\u{a0}" } else { "" }, lang().money(cost.cents, "€"))
}

impl From<DeckError> for ApiError {
    fn from(error: DeckError) -> Self {
        match error {
            DeckError::NotFound => Self::new(404, "no_such_deck", not_found()),
            DeckError::Name(error) => Self::bad_input(error.explain(the_name())),
            DeckError::UnknownFormat => {
                Self::bad_input(invalid_choice("format", &FORMATS.map(|(code, _)| code).join(", ")))
            }
            DeckError::TooMany => Self::new(409, "too_many_decks", too_many(&lang().number(DECKS_MAX.into()))),
        }
    }
}
