use super::{kind_name, money};
use crate::{
    base::text::texts,
    collection::rules::binder::Spending,
    entries::{rules::Kind, text::cards},
};

texts! {
    binders = "Binders", "Classeurs";
    binder = "Binder", "Classeur";
    no_binder = "In no binder", "Hors classeur";
    every_binder = "Every binder", "Tous";
    new_binder = "New binder…", "Nouveau classeur…";
    name = "Name of the binder", "Nom du classeur";
    none_hint = "To start a binder, select cards in the list and move them into it. An import brings its own.",
        "Pour créer un classeur, sélectionne des cartes dans la liste et déplace-les. Un import crée aussi les classeurs de son fichier.";
    edit(name: &str) = "Edit {name}", "Modifier {name}";
    edit_title = "Edit the binder", "Modifier le classeur";
    rename = "Rename", "Renommer";
    merge_into(name: &str) = "Merge into “{name}”", "Fusionner avec « {name} »";
    merge_hint = "Give it another binder’s name to merge the two.", "Donne-lui le nom d’un autre classeur pour les fusionner.";
    newcomers_become(kind: &str) = "Paper cards that go into this binder become “{kind}”.", "Les cartes papier rangées dans ce classeur passent en « {kind} ».";
    as_binder = "As the binder", "Selon le classeur";
    holds = "Its cards are", "Nature de ses cartes";
    holds_of(name: &str) = "Kind of the cards in {name}", "Nature des cartes de {name}";
    renamed = "The binder is renamed.", "Classeur renommé.";
    merged = "The binders are merged.", "Classeurs fusionnés.";
    emptied = "The binder is emptied.", "Classeur vidé.";
    empty = "Empty it", "Vider le classeur";
    empty_hint = "Its cards stay in your collection, in no binder.", "Ses cartes restent dans ta collection, hors classeur.";
    whole_collection = "The whole collection", "Toute la collection";
    paid_and_worth(paid: &str, cards: &str, worth: &str, change: &str) = "Paid {paid} for {cards}, now worth {worth} ({change})",
        "Achat de {cards} : {paid}, pour une cote actuelle de {worth} ({change})";
    paid_only(paid: &str, cards: &str) = "Paid {paid} for {cards} with no price to compare", "Achat de {cards} sans cote connue : {paid}";
    currency_hint = "A price paid in dollars is compared with prices in dollars. One with no currency counts as euros.",
        "Un prix payé en dollars est comparé à la cote en dollars. Sans devise, il compte en euros.";
    more(count: usize) = "Smaller binders left out: {count}. A search for binder:name finds their cards.",
        "Petits classeurs non affichés : {count}. La recherche binder:nom trouve leurs cartes.";
    found_hint = "Proxies and wishes are not valued. Only “Paper” can be lent.",
        "Les proxies et les souhaits ne comptent pas dans la valeur. Seules les cartes « Papier » peuvent être prêtées.";
}

// Sets
texts! {
    sets = "Sets", "Extensions";
    sets_hint = "Each card of a set counts once, whatever its variant or language.", "Chaque carte d’une extension compte une fois, quelle que soit sa variante ou sa langue.";
    no_sets = "No set begun yet", "Aucune extension commencée";
    find_set = "Find a set", "Chercher une extension";
    not_owned = "Cards to find", "Cartes à trouver";
    not_owned_in(name: &str) = "Cards to find in {name}", "Cartes à trouver dans {name}";
}

pub fn binder_name(name: &str) -> &str {
    if name.is_empty() { no_binder() } else { name }
}

/// Nothing for an ordinary binder.
pub fn newcomers(kind: Kind) -> Option<String> {
    (kind != Kind::Paper).then(|| newcomers_become(kind_name(kind)))
}

pub fn spending(Spending { currency, quantity, paid_cents, worth_cents }: &Spending) -> String {
    let (paid, cards) = (money(*paid_cents, currency), cards(*quantity));
    let Some(worth) = *worth_cents else { return paid_only(&paid, &cards) };
    // The joiner keeps the sign on the amount's line.
    let change = format!(
        "{}\u{2060}{}",
        if worth < *paid_cents { '−' } else { '+' },
        money(worth.abs_diff(*paid_cents), currency)
    );
    paid_and_worth(&paid, &cards, &money(worth, currency), &change)
}
