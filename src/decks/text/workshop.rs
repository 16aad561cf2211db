use crate::base::text::{counted, lang, texts};

// Tuning
texts! {
    tuning = "Tuning", "Analyse";
    mana = "Mana", "Mana";
    lands = "Lands", "Terrains";
    average = "Average mana value", "Valeur de mana moyenne";
    at_mana_value(value: &str, cards: &str) = "Mana value {value}: {cards}", "Valeur de mana {value} : {cards}";
    colors = "Colours", "Couleurs";
    color = "Colour", "Couleur";
    symbols = "Symbols", "Symboles";
    sources = "Sources", "Sources";
    colors_hint = "Symbols are those of the costs. A source is any card that makes the colour; one that only fetches a land is not.",
        "Les symboles sont ceux des coûts de mana. Une source est une carte qui produit la couleur ; celle qui ne fait que chercher un terrain n’en est pas une.";
    no_tokens = "The catalogue knows of no token that this deck makes.", "D’après le catalogue, ce deck ne crée aucun jeton.";
    game_changers = "Game Changers", "Game Changers";
    game_changers_unknown = "Not checked: this site’s catalogue is too old to list them.", "Non vérifié : le catalogue de ce site est trop ancien pour les connaître.";
    no_game_changer = "None: the deck may be in bracket 1 or 2.", "Aucun : le deck peut être de palier 1 ou 2.";
    bracket(count: usize, lowest: u8) = "With {count}, the deck is in bracket {lowest} or above.", "Avec {count}, le deck est au moins de palier {lowest}.";
    bracket_hint = "Only Game Changers are counted. Two-card combos, mass land denial, extra turns and how fast the deck wins are not judged, and may raise it.",
        "Seuls les Game Changers sont comptés. Les combos à deux cartes, la destruction massive de terrains, les tours supplémentaires et la vitesse du deck ne sont pas évalués, et peuvent relever le palier.";
}

// Odds
texts! {
    odds = "Odds", "Probabilités";
    at_least = "At least", "Au moins";
    of_group = "Among", "Parmi";
    by_turn = "By turn", "D’ici au tour";
    draws_first_turn = "I draw on turn 1 (second player, or multiplayer)", "Je pioche au tour 1 (en second, ou en multijoueur)";
    matching(query: &str) = "Matching “{query}”", "Résultats de « {query} »";
    odds_basis(seen: u32, library: u32) = "Cards seen: {seen} of {library}, with no mulligan.", "Cartes vues : {seen} sur {library}, sans mulligan.";
}

// The sample hand
texts! {
    sample_hand = "Sample hand", "Main d’essai";
    deal = "Draw a hand", "Tirer une main";
    mulligan = "Mulligan", "Mulligan";
    draw = "Draw a card", "Piocher";
    put_back(cards: &str) = "Choose {cards} to put under the library.", "Choisis {cards} à mettre au-dessous de ta bibliothèque.";
    put_under(name: &str) = "Put {name} under the library", "Mettre {name} au-dessous de ta bibliothèque";
    hand_status(hand: usize, library: u32) = "In hand: {hand}. In the library: {library}.", "En main : {hand}. Dans la bibliothèque : {library}.";
    free_mulligan = "The first mulligan is free.", "Le premier mulligan est gratuit.";
    unmatched_card = "A card that was not matched", "Une carte non reconnue";
}

// The shopping list
texts! {
    to_get = "To get", "À trouver";
    shopping_list = "Shopping list", "Liste d’achats";
    cheapest_hint = "Each card is in its cheapest printing.", "Chaque carte est dans son édition la moins chère.";
    not_listed(lines: &str) = "Not matched, so not in this list: {lines}.", "Impossible de reconnaître {lines} : cette liste n’en tient pas compte.";
    copy_list = "Copy for Cardmarket", "Copier pour Cardmarket";
    list_copied = "Copied. Paste it into a wants list on Cardmarket.", "Liste copiée. Colle-la dans tes Wants sur Cardmarket.";
}

// Editing as text, and comparing
texts! {
    edit_as_text = "Edit as text", "Modifier en mode texte";
    text_hint = "One card a line. A line that gives no printing, finish or #tag keeps those that it has.",
        "Une carte par ligne. Une ligne sans édition, finition ou #étiquette conserve celles de la carte.";
    see_changes = "See the changes", "Voir les changements";
    start_over = "Start again from the deck", "Repartir du deck";
    replace_by_file = "Or replace the list by a file", "Ou remplace la liste par un fichier";
    back_to_text = "Back to the text", "Revenir au texte";
    apply = "Apply the changes", "Appliquer les changements";
    nothing_changes = "Nothing changes.", "Rien ne change.";
    added = "Added", "Ajouts";
    removed = "Removed", "Retraits";
    changed = "Another printing, finish or tag", "Autre édition, finition ou étiquette";
    discarded = "Unmatched lines that go", "Lignes non reconnues retirées";
    changed_since_preview = "The deck has changed since this preview, perhaps in another tab. Go back to the text, and see the changes again.",
        "Le deck a changé depuis cet aperçu, peut-être dans un autre onglet. Reviens au texte, puis revois les changements.";
    old_draft = "You began this text before the deck’s latest changes, which it would reverse.",
        "Tu as commencé ce texte avant les derniers changements du deck : il les écraserait.";
    applied = "The list is saved. One undo brings the old one back.", "La liste est enregistrée. Un seul retour en arrière rétablit l’ancienne.";
    compare = "Compare with another deck", "Comparer avec un autre deck";
    other_deck = "The other deck", "L’autre deck";
    choose_deck = "Choose a deck…", "Choisis un deck…";
    paste_link = "Or paste a deck’s link", "Ou colle le lien d’un deck";
    not_a_deck_link = "This is not the link of a deck on this site.", "Ce n’est pas le lien d’un deck de ce site.";
    only_in(name: &str) = "Only in “{name}”", "Seulement dans « {name} »";
}

pub fn in_common(count: u32) -> String {
    counted(
        count.into(),
        lang().pick("card in common", "carte en commun"),
        lang().pick("cards in common", "cartes en commun"),
    )
}
