use crate::base::text::{counted, lang, texts};

texts! {
    search = "Search", "Rechercher";
    placeholder = "Search…", "Rechercher…";
    title = "Card search", "Recherche de cartes";
    page_placeholder = "A card’s name, in English or French", "Un nom de carte, en français ou en anglais";
    clear = "Clear", "Effacer";
    cards = "Cards", "Cartes";
    did_you_mean = "Did you mean", "Tu cherches peut-être";
    see_all = "See all card results", "Voir tous les résultats de cartes";
    start_typing = "Type a card’s name, in English or French.", "Tape un nom de carte, en français ou en anglais.";
    nothing_for(query: &str) = "Nothing found for “{query}”", "Aucun résultat pour « {query} »";
    nothing_hint = "Check the spelling, or try fewer words.", "Vérifie l’orthographe, ou essaie avec moins de mots.";
    only_starter = "Only the starter cards are here so far.", "Seules les cartes de départ sont là pour l’instant.";
    load_more = "Load more", "Charger plus";
    results_for(results: &str, query: &str) = "{results} for “{query}”", "{results} pour « {query} »";
}

pub fn results(count: u32) -> String {
    counted(count.into(), lang().pick("result", "résultat"), lang().pick("results", "résultats"))
}
