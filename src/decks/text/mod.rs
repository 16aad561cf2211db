pub mod problems;

use super::rules::{Audience, DECKS_MAX, DeckError, Group, Zone};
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
    unpriced(count: u64) = "+ {count} with no price", "+ {count} sans prix";
    cost_hint = "Sideboard included, maybe zone left out", "Réserve comprise, hors cartes à voir";
    add_to_deck = "Add to a deck", "Ajouter à un deck";
    add = "Add", "Ajouter";
    added(card: &str, deck: &str) = "{card} is in “{deck}”.", "{card} est dans « {deck} ».";
    narrowed = "Only cards that this deck may play", "Seulement les cartes jouables dans ce deck";
    as_list = "List", "Liste";
    as_pictures = "Pictures", "Images";
    curve = "Mana curve", "Courbe de mana";
    at_mana_value(value: &str, cards: &str) = "Mana value {value}: {cards}", "Valeur de mana {value} : {cards}";
    colors = "Colours", "Couleurs";
    your_copies = "Your copies", "Tes exemplaires";
    has_all = "You have every card.", "Tu as toutes les cartes.";
    has_some(owned: u32, needed: u32) = "You have {owned} of {needed}.", "Tu en as {owned} sur {needed}.";
    short_of(count: u32) = "You lack {count}", "Il t’en manque {count}";
    lacks(cards: &str, cost: &str) = "Missing: {cards}, for {cost}", "Il manque {cards}, soit {cost}";
    share = "Share and export", "Partager et exporter";
    audience = "Who can see and copy it", "Qui peut le voir et le copier";
    share_link = "Link to the deck", "Lien vers le deck";
    export_as(tool: &str) = "Export for {tool}", "Exporter pour {tool}";
    export_as_text = "Export as text", "Exporter en texte";
    copy = "Copy to my decks", "Copier dans mes decks";
    duplicate = "Make a copy", "En faire une copie";
    sign_in_to_copy = "Sign in to copy it", "Se connecter pour le copier";
    by(owner: &str) = "by {owner}", "par {owner}";
    friends_decks = "Your friends’ decks", "Les decks de tes amis";
    import = "Import a deck", "Importer un deck";
    import_lead = "Paste a list or drop a file from Arena, MTGO, Moxfield, Archidekt, Cockatrice, Forge or XMage, with English or French names.",
        "Colle une liste ou dépose un fichier d’Arena, MTGO, Moxfield, Archidekt, Cockatrice, Forge ou XMage, avec des noms français ou anglais.";
    list_label = "Decklist", "Liste du deck";
    list_example = "4 Lightning Bolt\n20 Mountain", "4 Foudre\n20 Montagne";
    list_files = ".txt, .dek, .dec, .cod, .dck…", ".txt, .dek, .dec, .cod, .dck…";
    see_preview = "See the preview", "Voir l’aperçu";
    imported_deck = "Imported deck", "Deck importé";
    which_commander = "The list marks no commander. Which is it?", "La liste n’indique pas de commandant. Lequel est-ce ?";
    block(cards: &str, first: &str) = "{cards}, from “{first}”", "{cards}, à partir de « {first} »";
    no_commander = "None", "Aucun";
    not_found = "This deck does not exist, or is not shared with you.", "Ce deck n’existe pas, ou n’est pas partagé avec toi.";
    too_many(most: &str) = "You have {most} decks already. Delete one to make room.",
        "Tu as déjà {most} decks. Supprimes-en un pour faire de la place.";
}

pub fn zone_name(zone: Zone) -> &'static str {
    match zone {
        Zone::Commander => lang().pick("Commander", "Commandant"),
        Zone::Companion => lang().pick("Companion", "Compagnon"),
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

pub fn group_name(group: Group) -> &'static str {
    let (english, french) = match group {
        Group::Creature => ("Creatures", "Créatures"),
        Group::Planeswalker => ("Planeswalkers", "Planeswalkers"),
        Group::Instant => ("Instants", "Éphémères"),
        Group::Sorcery => ("Sorceries", "Rituels"),
        Group::Artifact => ("Artifacts", "Artefacts"),
        Group::Enchantment => ("Enchantments", "Enchantements"),
        Group::Battle => ("Battles", "Batailles"),
        Group::Land => ("Lands", "Terrains"),
        Group::Other => ("Others", "Autres"),
    };
    lang().pick(english, french)
}

pub fn audience_name(audience: Audience) -> &'static str {
    match audience {
        Audience::Private => lang().pick("Only me", "Moi uniquement"),
        Audience::Friends => lang().pick("My friends", "Mes amis"),
        Audience::Link => lang().pick("Anyone with the link", "Quiconque a le lien"),
    }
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
