use crate::{
    base::text::texts,
    collection::{
        rules::Asked,
        text::{binders::binder_name, whereabouts::in_your_deck},
    },
    decks::rules::pull_list::Source,
    entries::text::cards,
};

// Built decks
texts! {
    built = "Built", "Monté";
    built_hint = "Its cards are sleeved: they are no longer spare, nor offered to anyone.",
        "Ses cartes sont sous pochettes : elles ne sont plus libres, ni proposées au prêt.";
    built_but_short(cards: &str) = "Built, but you are short of {cards}", "Monté, mais il te manque {cards}";
    shortages(cards: &str) = "Your built decks need more copies than you have, for {cards}",
        "Il te manque des exemplaires de {cards} pour tes decks montés";
    you_have(count: u32) = "You have {count}", "Tu en as {count}";
    too_many_built(most: u32) = "{most} of your decks are built already. Take one apart first.",
        "{most} de tes decks sont déjà montés. Démontes-en d’abord un.";
}

// Asking for what is missing
texts! {
    ask_for_all(cards: &str) = "Ask to borrow {cards}", "Emprunter {cards}";
    ask_hint = "All that the club can lend, from as few members as possible.", "Tout ce que le club peut prêter, en sollicitant le moins de membres possible.";
    awaiting(cards: &str) = "Awaiting an answer: {cards}", "En attente de réponse : {cards}";
    nothing_asked = "Nothing was asked: these copies are no longer to be had.",
        "Rien n’a été demandé : ces exemplaires ne sont plus disponibles.";
    asked_of(list: &str) = "Asked: {list}.", "Tu as demandé {list}.";
    cards_of(cards: &str, name: &str) = "{cards} of {name}", "{cards} à {name}";
}

// The pull list
texts! {
    pull_list = "Pull list", "À sortir";
    pull_hint = "Binder by binder, to take to the shelf. Tick what you have pulled.", "Les cartes à sortir, classeur par classeur. Coche-les au fur et à mesure.";
    print = "Print", "Imprimer";
    borrowed = "Borrowed", "Cartes empruntées";
    missing = "Missing", "Cartes manquantes";
}

pub fn source_name(source: &Source) -> String {
    match source {
        Source::Binder(name) => binder_name(name).to_owned(),
        Source::Borrowed => borrowed().to_owned(),
        Source::Deck(name) => in_your_deck(name),
        Source::Missing => missing().to_owned(),
    }
}

/// `Asked: 12 cards of Marco, 1 card of Noor.`
pub fn asked(Asked { asked }: &Asked) -> String {
    let lenders = asked
        .chunk_by(|one, other| one.user_id == other.user_id)
        .map(|of_one| cards_of(&cards(of_one.iter().map(|card| u64::from(card.quantity)).sum()), &of_one[0].name));
    if asked.is_empty() { nothing_asked().to_owned() } else { asked_of(&lenders.collect::<Vec<_>>().join(", ")) }
}
