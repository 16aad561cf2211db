pub mod borrowing;
pub mod problems;
pub mod workshop;

use super::rules::{
    Audience, Availability, BUILT_MAX, DECKS_MAX, DeckError, MANA_LETTERS, NOTES_MAX, Zone,
    grouping::{DeckSort, Group, Grouping, MANA_VALUE_TOP},
    tags::TAGS_MAX,
};
use crate::{
    base::{
        ApiError,
        text::{counted, invalid_choice, lang, texts},
    },
    cards::{
        rules::{
            order::SortOrder,
            view::{FORMATS, format_name},
        },
        text::order_name,
    },
    entries::rules::CardType,
};

texts! {
    decks = "Decks", "Decks";
    my_decks = "My decks", "Mes decks";
    invitation = "Build your decks here", "Construis tes decks ici";
    pitch = "Sign in to build decks, see what they cost and find them again on any device.",
        "Connecte-toi pour construire des decks, connaître leur prix et les retrouver sur tous tes appareils.";
    no_decks = "No deck yet", "Pas encore de deck";
    no_decks_hint = "Start a new one, or import a list that you already have.", "Crées-en un, ou importe une liste que tu as déjà.";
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
    cost_hint = "Sideboard included, maybe zone left out", "Réserve comprise, hors cartes à l’étude";
    add_to_deck = "Add to a deck", "Ajouter à un deck";
    add = "Add to the deck", "Ajouter au deck";
    added(card: &str, deck: &str) = "{card} is in “{deck}”.", "{card} est dans « {deck} ».";
    narrowed = "Only cards that this deck may play", "Seulement les cartes jouables dans ce deck";
    choose_commander = "Choose a commander", "Choisir un commandant";
    quantity = "Quantity", "Quantité";
    in_your_decks = "In your decks", "Dans tes decks";
    your_copies = "Your copies", "Tes exemplaires";
    has_all = "You have every card.", "Tu as toutes les cartes.";
    has_some(owned: u32, needed: u32) = "You have {owned} of {needed}.", "Tu en as {owned} sur {needed}.";
    lacks(cards: &str, cost: &str) = "Missing: {cards}, for {cost}", "Il manque {cards}, soit {cost}";
    share = "Share and export", "Partager et exporter";
    audience = "Who can see and copy it", "Qui peut le voir et le copier";
    share_link = "Link to the deck", "Lien vers le deck";
    export = "Export", "Exporter";
    export_as(tool: &str) = "Export for {tool}", "Exporter pour {tool}";
    export_as_text = "Export as text", "Exporter au format texte";
    copy = "Copy to my decks", "Copier dans mes decks";
    duplicate = "Make a copy", "Dupliquer";
    sign_in_to_copy = "Sign in to copy it", "Se connecter pour le copier";
    by(owner: &str) = "by {owner}", "par {owner}";
    shared_decks = "From your friends and the club", "Chez tes amis et au club";
    import = "Import a deck", "Importer un deck";
    import_lead = "Paste a list or drop a file from Arena, MTGO, Moxfield, Archidekt, Cockatrice, Forge or XMage, with English or French names.",
        "Colle une liste ou dépose un fichier d’Arena, MTGO, Moxfield, Archidekt, Cockatrice, Forge ou XMage, avec des noms français ou anglais.";
    list_label = "Decklist", "Liste du deck";
    list_example = "4 Lightning Bolt\n20 Mountain", "4 Foudre\n20 Montagne";
    list_files = ".txt, .dek, .dec, .cod, .dck…", ".txt, .dek, .dec, .cod, .dck…";
    see_preview = "See the preview", "Voir l’aperçu";
    imported_deck = "Imported deck", "Deck importé";
    which_commander = "The list marks no commander. Which is it?", "La liste n’indique pas de commandant. Lequel est-ce ?";
    block(cards: &str, first: &str) = "{cards}, from “{first}”", "{cards}, à partir de « {first} »";
    no_commander = "None", "Aucun";
    not_found = "This deck does not exist, or is not shared with you.", "Ce deck n’existe pas, ou n’est pas partagé avec toi.";
    too_many(most: &str) = "You have {most} decks already. Delete one to make room.",
        "Tu as déjà {most} decks. Supprimes-en un pour faire de la place.";
}

// The deck's cards
texts! {
    sections = "Parts of the deck’s page", "Rubriques du deck";
    cards_tab = "Cards", "Cartes";
    narrow = "Narrow the deck", "Filtrer le deck";
    narrow_example = "A name, t:elf, #tag", "Nom, t:elfe, #étiquette";
    none_matches = "No card of this deck matches.", "Aucune carte de ce deck ne correspond.";
    view_options = "View options", "Options d’affichage";
    group_by = "Group by", "Grouper par";
    mana_value(value: &str) = "Mana value {value}", "Valeur de mana {value}";
    removed(name: &str) = "{name} is out of the deck.", "{name} n’est plus dans le deck.";
    tags = "Tags", "Étiquettes";
    the_tag = "A tag", "Une étiquette";
    new_tag = "New tag", "Nouvelle étiquette";
    add_tag = "Add the tag", "Ajouter l’étiquette";
    too_many_tags(most: usize) = "A card has {most} tags at most.", "Une carte ne peut pas avoir plus de {most} étiquettes.";
    notes = "Notes", "Notes";
    notes_hint = "Whoever may see the deck can read them.", "Quiconque peut voir le deck peut les lire.";
    notes_example = "The plan, what to try next, how the last game went…", "Le plan de jeu, les cartes à essayer, la dernière partie…";
    notes_saved = "The notes are saved.", "Les notes sont enregistrées.";
    notes_too_long(most: &str) = "A deck’s notes have {most} characters at most.", "Les notes d’un deck ne doivent pas dépasser {most} caractères.";
}

pub fn zone_name(zone: Zone) -> &'static str {
    match zone {
        Zone::Commander => lang().pick("Commander", "Commandant"),
        Zone::Companion => lang().pick("Companion", "Compagnon"),
        Zone::Main => lang().pick("Main", "Principal"),
        Zone::Sideboard => lang().pick("Sideboard", "Réserve"),
        Zone::Maybe => lang().pick("Maybe", "À l’étude"),
    }
}

pub fn lands(count: u32) -> String {
    counted(count.into(), lang().pick("land", "terrain"), lang().pick("lands", "terrains"))
}

pub fn owned_summary(owned: u32, needed: u32) -> String {
    if owned == needed { has_all().to_owned() } else { has_some(owned, needed) }
}

pub fn format_of(code: &str) -> String {
    if code.is_empty() { no_format().to_owned() } else { format_name(code).to_owned() }
}

/// Each code that a deck can have, and its name.
pub fn formats() -> Vec<(String, String)> {
    std::iter::once("").chain(FORMATS.map(|(code, _)| code)).map(|code| (code.to_owned(), format_of(code))).collect()
}

fn type_name(card_type: CardType) -> &'static str {
    let (english, french) = match card_type {
        CardType::Creature => ("Creatures", "Créatures"),
        CardType::Planeswalker => ("Planeswalkers", "Planeswalkers"),
        CardType::Instant => ("Instants", "Éphémères"),
        CardType::Sorcery => ("Sorceries", "Rituels"),
        CardType::Artifact => ("Artifacts", "Artefacts"),
        CardType::Enchantment => ("Enchantments", "Enchantements"),
        CardType::Battle => ("Battles", "Batailles"),
        CardType::Land => ("Lands", "Terrains"),
        CardType::Other => ("Others", "Autres"),
    };
    lang().pick(english, french)
}

pub fn curve_step(value: u32) -> String {
    if value == MANA_VALUE_TOP { format!("{value}+") } else { value.to_string() }
}

/// By its place in [`MANA_LETTERS`].
pub fn color_name(place: usize) -> &'static str {
    let names: [_; MANA_LETTERS.len()] = lang().pick(
        ["White", "Blue", "Black", "Red", "Green", "Colourless"],
        ["Blanc", "Bleu", "Noir", "Rouge", "Vert", "Incolore"],
    );
    names[place]
}

pub fn group_name(group: &Group) -> String {
    let name = match group {
        Group::Leading(zone) | Group::Aside(zone) => zone_name(*zone),
        Group::ManaValue(value) => return mana_value(&curve_step(*value)),
        Group::Color(place) => color_name(*place),
        Group::Multicolor => lang().pick("Multicoloured", "Multicolore"),
        Group::Colorless => color_name(MANA_LETTERS.len() - 1),
        Group::Tag(tag) => tag,
        Group::Untagged => lang().pick("No tag", "Sans étiquette"),
        Group::Type(card_type) => type_name(*card_type),
    };
    name.to_owned()
}

pub fn grouping_name(grouping: Grouping) -> &'static str {
    match grouping {
        Grouping::Type => "Type",
        Grouping::ManaValue => order_name(SortOrder::ManaValue),
        Grouping::Color => order_name(SortOrder::Color),
        Grouping::Tag => tags(),
    }
}

pub fn sort_name(sort: DeckSort) -> &'static str {
    order_name(match sort {
        DeckSort::Name => SortOrder::Name,
        DeckSort::ManaValue => SortOrder::ManaValue,
        DeckSort::Price => SortOrder::Price,
    })
}

pub fn availability_name(availability: Availability) -> &'static str {
    match availability {
        Availability::Owned => lang().pick("You have it", "Tu l’as"),
        Availability::InUse => lang().pick("In another of your decks", "Dans un autre de tes decks"),
        Availability::Borrowable => lang().pick("Someone can lend it", "Quelqu’un peut la prêter"),
        Availability::Lacking => lang().pick("You lack it", "Elle te manque"),
    }
}

pub fn audience_name(audience: Audience) -> &'static str {
    match audience {
        Audience::Private => lang().pick("Only me", "Moi uniquement"),
        Audience::Friends => lang().pick("My friends", "Mes amis"),
        Audience::Club => lang().pick("The whole club", "Tout le club"),
        Audience::Link => lang().pick("Anyone with the link", "Quiconque a le lien"),
    }
}

impl From<DeckError> for ApiError {
    fn from(error: DeckError) -> Self {
        match error {
            DeckError::NotFound => Self::new(404, "no_such_deck", not_found()),
            DeckError::Name(error) => Self::bad_input(error.explain(the_name())),
            DeckError::Tag(error) => Self::bad_input(error.explain(the_tag())),
            DeckError::TooManyTags => Self::bad_input(too_many_tags(TAGS_MAX)),
            DeckError::NotesTooLong => Self::bad_input(notes_too_long(&lang().number(NOTES_MAX as u64))),
            DeckError::ChangedSincePreview => Self::new(409, "deck_changed", workshop::changed_since_preview()),
            DeckError::Entry(error) => error.into(),
            DeckError::UnknownFormat => {
                Self::bad_input(invalid_choice("format", &FORMATS.map(|(code, _)| code).join(", ")))
            }
            DeckError::TooManyBuilt => Self::new(409, "too_many_built", borrowing::too_many_built(BUILT_MAX)),
            DeckError::TooMany => Self::new(409, "too_many_decks", too_many(&lang().number(DECKS_MAX.into()))),
        }
    }
}
