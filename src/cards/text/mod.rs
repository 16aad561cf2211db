mod query;

#[cfg(feature = "ssr")]
pub use query::warning;

use super::rules::{
    CardError, PAGE_SIZE_MAX,
    order::SortOrder,
    records::Rarity,
    view::{Legality, Price},
};
use crate::base::{
    ApiError,
    text::{field_out_of_range, field_too_small, lang, texts},
};

texts! {
    no_such_card = "This card is not in the catalogue.", "Cette carte n’est pas dans le catalogue.";
    busy = "Too many slow searches are waiting. Try again in a moment.", "Trop de recherches lentes sont en attente. Réessaie dans un instant.";
    legalities = "Legality", "Légalité";
    printings = "Printings", "Éditions";
    set = "Set", "Extension";
    year = "Year", "Année";
    rarity = "Rarity", "Rareté";
    price = "Price", "Prix";
    foil = "Foil", "Foil";
    dollars = "Dollars", "Dollars";
    illustrated_by(artist: &str) = "Illustrated by {artist}", "Illustration : {artist}";
    turn_over = "Turn over", "Retourner";
    on_scryfall = "See on Scryfall", "Voir sur Scryfall";
    rulings = "Rulings", "Précisions de règles";
    on_cardmarket = "Buy on Cardmarket", "Acheter sur Cardmarket";
    oracle_text = "Oracle text", "Texte Oracle";
    oracle_hint = "This English text is the one that rules.", "C’est ce texte anglais qui fait foi.";
    tokens = "Tokens", "Jetons";
    sort_by = "Sort by", "Trier par";
    view_as = "View", "Affichage";
    as_list = "List", "Liste";
    as_pictures = "Pictures", "Images";
    approximate_hint = "≈ marks the English printing’s price, for a translation that has none.",
        "≈ signale le prix de l’édition anglaise, quand la traduction n’en a pas.";
    starter_notice(month: &str) = "This site only has its starter cards so far, without rules text, priced in {month}.",
        "Ce site n’a encore que ses cartes de départ, sans texte de règles, avec les prix relevés en {month}.";
    starter_how = "To get them all, its owner can use /admin, run", "Pour les avoir toutes, la personne qui le gère peut passer par /admin, lancer";
    starter_source = "or import Scryfall’s files with", "ou importer les fichiers de Scryfall avec";
    generic_mana(amount: &str) = "{amount} generic mana", "{amount} mana générique";
    one_mana(kind: &str) = "{kind} mana", "mana {kind}";
    phyrexian_mana(kind: &str) = "Phyrexian {kind} mana", "mana {kind} phyrexian";
    half_mana(kind: &str) = "half a {kind} mana", "un demi-mana {kind}";
    or = " or ", " ou ";
}

pub fn color_name(letter: &str) -> Option<&'static str> {
    let (english, french) = match letter {
        "W" => ("white", "blanc"),
        "U" => ("blue", "bleu"),
        "B" => ("black", "noir"),
        "R" => ("red", "rouge"),
        "G" => ("green", "vert"),
        "C" => ("colourless", "incolore"),
        "S" => ("snow", "neigeux"),
        "2" => ("two generic", "deux génériques"),
        _ => return None,
    };
    Some(lang().pick(english, french))
}

/// What a screen reader says for a symbol, given without its braces.
pub fn symbol_name(symbol: &str) -> String {
    let kinds =
        |symbol: &str| symbol.split('/').map(color_name).collect::<Option<Vec<_>>>().map(|names| names.join(or()));
    let word = |english: &str, french: &str| Some(lang().pick(english, french).to_owned());
    let name = match symbol {
        "T" => word("tap", "engager"),
        "Q" => word("untap", "dégager"),
        "E" => word("energy", "énergie"),
        "P" => word("paw print", "empreinte de patte"),
        "H" => word("Phyrexian mana", "mana phyrexian"),
        "TK" => word("ticket", "ticket"),
        "A" => word("acorn", "gland"),
        "CHAOS" => word("chaos", "chaos"),
        "PW" => word("planeswalker", "planeswalker"),
        "X" | "Y" | "Z" | "½" | "∞" => Some(generic_mana(symbol)),
        _ if symbol.parse::<u32>().is_ok() => Some(generic_mana(symbol)),
        _ => match (symbol.strip_suffix("/P"), symbol.strip_prefix('H')) {
            (Some(colors), _) => kinds(colors).map(|kind| phyrexian_mana(&kind)),
            (_, Some(color)) => kinds(color).map(|kind| half_mana(&kind)),
            _ => kinds(symbol).map(|kind| one_mana(&kind)),
        },
    };
    name.unwrap_or_else(|| symbol.to_owned())
}

pub fn rarity_name(rarity: Rarity) -> &'static str {
    match rarity {
        Rarity::Common => lang().pick("Common", "Commune"),
        Rarity::Uncommon => lang().pick("Uncommon", "Peu commune"),
        Rarity::Rare => "Rare",
        Rarity::Special => lang().pick("Special", "Spéciale"),
        Rarity::Mythic => lang().pick("Mythic", "Mythique"),
        Rarity::Bonus => "Bonus",
    }
}

pub fn order_name(order: SortOrder) -> &'static str {
    match order {
        SortOrder::Name => lang().pick("Name", "Nom"),
        SortOrder::ManaValue => lang().pick("Mana value", "Valeur de mana"),
        SortOrder::Price => price(),
        SortOrder::Released => lang().pick("Release date", "Date de sortie"),
        SortOrder::Rarity => rarity(),
        SortOrder::Color => lang().pick("Colour", "Couleur"),
        SortOrder::Power => lang().pick("Power", "Force"),
        SortOrder::Toughness => lang().pick("Toughness", "Endurance"),
        SortOrder::Popularity => lang().pick("Most played", "Les plus jouées"),
    }
}

pub fn legality_name(legality: Legality) -> &'static str {
    match legality {
        Legality::Legal => lang().pick("Legal", "Légale"),
        Legality::Restricted => lang().pick("Restricted", "Restreinte"),
        Legality::Banned => lang().pick("Banned", "Bannie"),
        Legality::NotLegal => lang().pick("Not legal", "Non légale"),
    }
}

/// Empty when there is no price.
pub fn euros(price: Option<Price>) -> String {
    let written = |price: Price| {
        [if price.approximate { "≈\u{a0}" } else { "" }, &lang().money(price.cents.into(), "€")].concat()
    };
    price.map(written).unwrap_or_default()
}

impl From<CardError> for ApiError {
    fn from(error: CardError) -> Self {
        match error {
            CardError::NoSuchCard => Self::new(404, "no_such_card", no_such_card()),
            CardError::Busy => Self::new(429, "busy", busy()),
            CardError::PageOutOfRange => Self::bad_input(field_too_small("page", 1)),
            CardError::PageSizeOutOfRange => Self::bad_input(field_out_of_range("page_size", 1, PAGE_SIZE_MAX.into())),
        }
    }
}

/// The name in the visitor's language, where the card has one.
pub fn local_name<'a>(name: &'a str, french_name: &'a Option<String>) -> &'a str {
    lang().pick(None, french_name.as_deref()).unwrap_or(name)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_kind_of_symbol_has_a_name() {
        for (symbol, name) in [
            ("G", "green mana"),
            ("2", "2 generic mana"),
            ("X", "X generic mana"),
            ("W/U", "white or blue mana"),
            ("2/B", "two generic or black mana"),
            ("R/G/P", "Phyrexian red or green mana"),
            ("S", "snow mana"),
            ("T", "tap"),
            ("NEW", "NEW"),
        ] {
            assert_eq!(super::symbol_name(symbol), name);
        }
    }
}
