use super::rules::MANA_MAX;
use crate::base::text::{counted, lang, texts};

texts! {
    search = "Search", "Rechercher";
    placeholder = "Search…", "Rechercher…";
    title = "Card search", "Recherche de cartes";
    page_placeholder = "A name, or t:dragon mv<=4", "Un nom, ou t:dragon mv<=4";
    clear = "Clear", "Effacer";
    cards = "Cards", "Cartes";
    decks = "Decks", "Decks";
    collection = "Collection", "Collection";
    did_you_mean = "Did you mean", "Tu cherches peut-être";
    see_all = "See all card results", "Voir tous les résultats de cartes";
    see_all_short = "See all results", "Voir tous les résultats";
    start_typing = "Type a card’s name, in English or French.", "Tape un nom de carte, en français ou en anglais.";
    enter_for_syntax = "Press Enter to run this search.", "Appuie sur Entrée pour lancer cette recherche.";
    nothing = "Nothing found", "Aucun résultat";
    nothing_for(query: &str) = "Nothing found for “{query}”", "Aucun résultat pour « {query} »";
    nothing_hint = "Check the spelling, or try fewer words.", "Vérifie l’orthographe, ou essaie avec moins de mots.";
    filters_hint = "The filters may be too narrow.", "Les filtres sont peut-être trop stricts.";
    without_filters = "Search without filters", "Chercher sans filtres";
    only_starter = "Only the starter cards are here so far.", "Seules les cartes de départ sont disponibles pour l’instant.";
    load_more = "Load more", "Charger plus";
    results_for(results: &str, query: &str) = "{results} for “{query}”", "{results} pour « {query} »";
    show(results: &str) = "Show {results}", "Voir {results}";
    filters = "Filters", "Filtres";
    colors = "Colours", "Couleurs";
    only_these = "Only these colours", "Seulement ces couleurs";
    mana_value = "CMC", "CMC";
    min_mana = "Lowest mana value", "Valeur de mana minimale";
    max_mana = "Highest mana value", "Valeur de mana maximale";
    legal_in = "Legal in", "Format légal";
    any_format = "Any format", "Tous les formats";
    all_printings = "All printings", "Toutes les éditions";
    reset = "Reset", "Réinitialiser";
    ascending = "Ascending order", "Ordre croissant";
    descending = "Descending order", "Ordre décroissant";
    syntax = "Syntax", "Syntaxe";
    syntax_title = "Search syntax", "Syntaxe de recherche";
    syntax_lead = "Bring your Scryfall habits, or pick some up here. Every example is a link: try it, then make it yours.",
        "Garde tes habitudes de Scryfall, ou découvre sa syntaxe ici. Chaque exemple est un lien : essaie-le, puis adapte-le.";
    add_card = "Add a card", "Ajouter une carte";
    add(name: &str) = "Add {name}", "Ajouter {name}";
    dead_end(term: &str) = "It is “{term}” that leaves nothing.", "C’est « {term} » qui élimine tous les résultats.";
    without_term(term: &str, results: &str) = "Search without “{term}”: {results}", "Chercher sans « {term} » : {results}";
    topics = "Topics", "Sommaire";
}

pub fn results(count: u32) -> String {
    counted(count.into(), lang().pick("result", "résultat"), lang().pick("results", "résultats"))
}

pub fn mana_step(value: u8) -> String {
    if value == MANA_MAX { format!("{value}+") } else { value.to_string() }
}

/// `3`, `2–4`, `5+`.
pub fn mana_range(least: u8, most: u8) -> String {
    match most {
        MANA_MAX => format!("{least}+"),
        _ if least == most => least.to_string(),
        _ => format!("{least}–{most}"),
    }
}
