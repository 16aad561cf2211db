use crate::{
    base::text::{counted, lang, texts},
    cards::text::local_name,
    decks::rules::{DeckEntry, Verdict, legality::Problem},
};

texts! {
    legality = "Legality", "Légalité";
    legal(format: &str) = "Legal in {format}", "Légal en {format}";
    pick_format = "Choose a format to have the deck checked.", "Choisis un format pour vérifier la légalité du deck.";
    too_few(cards: u32, least: u32) = "The deck needs at least {least} cards, and has {cards}.", "Il faut au moins {least} cartes, et le deck en a {cards}.";
    wrong_size(cards: u32, exactly: u32) = "The deck needs exactly {exactly} cards, and has {cards}.", "Il faut exactement {exactly} cartes, et le deck en a {cards}.";
    large_sideboard(cards: u32, most: u32) = "The sideboard has {cards} cards, of {most} at most.", "La réserve compte {cards} cartes, alors que le maximum est de {most}.";
    too_many(name: &str, copies: u32, most: u32) = "{name}: {copies} copies, of {most} at most.", "{name} : {copies} exemplaires, alors que le maximum est de {most}.";
    restricted(name: &str, copies: u32) = "{name} is restricted to one copy, not {copies}.", "{name} : carte restreinte à un seul exemplaire, et le deck en a {copies}.";
    banned(name: &str) = "{name} is banned.", "{name} : carte bannie.";
    not_legal(name: &str) = "{name} is not legal in this format.", "{name} : carte non légale dans ce format.";
    unknown(name: &str) = "{name} is not in the catalogue, and cannot be checked.", "{name} n’est pas dans le catalogue : impossible de vérifier.";
    unmatched(cards: &str) = "Not matched, so not checked: {cards}.", "Impossible de reconnaître {cards} : la vérification n’en tient pas compte.";
    at_fault = "Not allowed", "Non conforme";
    no_commander = "It has no commander. Move one to the commander zone.", "Le deck n’a pas de commandant. Places-en un dans la zone de commandement.";
    takes_no_commander = "This format has no commander.", "Ce format se joue sans commandant.";
    cannot_be_commander(name: &str) = "{name} cannot be a commander.", "{name} ne peut pas être ton commandant.";
    not_partners = "These commanders are not partners, so they cannot lead together.", "Ces commandants ne sont pas partenaires : ils ne peuvent pas mener le même deck.";
    no_signature_spell = "Each planeswalker needs one signature spell beside it, in the commander zone.",
        "Chaque planeswalker doit avoir un sort signature avec lui, dans la zone de commandement.";
    cannot_be_companion(name: &str) = "{name} cannot be a companion in this format.", "{name} ne peut pas être ton compagnon dans ce format.";
    several_companions = "A deck has one companion at most.", "Un deck ne peut avoir qu’un seul compagnon.";
    breaks_condition(name: &str, companion: &str) = "{name} breaks the condition of the companion, {companion}.",
        "{name} ne respecte pas la condition du compagnon, {companion}.";
    too_few_for(companion: &str, cards: u32, least: u32) = "With {companion}, the deck needs at least {least} cards, and has {cards}.",
        "Avec {companion}, il faut au moins {least} cartes, et le deck en a {cards}.";
    not_checked(name: &str) = "{name} changes the rules of deck-building: that part is not checked.",
        "{name} modifie les règles de construction : ce point n’est pas vérifié.";
    partly_checked = "Not fully checked", "Vérifié en partie";
    off_color(name: &str, identity: &str) = "{name} ({identity}) is outside the commander’s colour identity.",
        "{name} ({identity}) ne respecte pas l’identité couleur du commandant.";
}

/// With its icon. Nothing for a deck with no format.
pub fn verdict(verdict: Verdict, format: &str) -> Option<(&'static str, String)> {
    match verdict {
        Verdict::NoFormat => None,
        Verdict::Legal => Some(("check", legal(&super::format_of(format)))),
        Verdict::PartlyChecked => Some(("info", partly_checked().to_owned())),
        Verdict::Problems(problems) => Some(("alert", count(problems))),
    }
}

fn count(problems: usize) -> String {
    counted(problems as u64, lang().pick("problem", "problème"), lang().pick("problems", "problèmes"))
}

pub fn explain(problem: &Problem, entries: &[DeckEntry]) -> String {
    let name = |entry: usize| local_name(&entries[entry].card.name, &entries[entry].card.french_name);
    match *problem {
        Problem::TooFew { cards, least } => too_few(cards, least),
        Problem::WrongSize { cards, exactly } => wrong_size(cards, exactly),
        Problem::LargeSideboard { cards, most } => large_sideboard(cards, most),
        Problem::TooManyCopies { entry, copies, most } => too_many(name(entry), copies, most),
        Problem::Restricted { entry, copies } => restricted(name(entry), copies),
        Problem::Banned(entry) => banned(name(entry)),
        Problem::NotLegal(entry) => not_legal(name(entry)),
        Problem::Unknown(entry) => unknown(name(entry)),
        Problem::Unmatched { cards } => unmatched(&crate::entries::text::cards(cards.into())),
        Problem::NoCommander => no_commander().to_owned(),
        Problem::TakesNoCommander => takes_no_commander().to_owned(),
        Problem::CannotBeCommander(entry) => cannot_be_commander(name(entry)),
        Problem::NotPartners => not_partners().to_owned(),
        Problem::NoSignatureSpell => no_signature_spell().to_owned(),
        Problem::OffColor { entry, ref identity } => off_color(name(entry), identity),
        Problem::CannotBeCompanion(entry) => cannot_be_companion(name(entry)),
        Problem::SeveralCompanions => several_companions().to_owned(),
        Problem::BreaksCondition { entry, companion } => breaks_condition(name(entry), name(companion)),
        Problem::TooFewForCompanion { companion, cards, least } => too_few_for(name(companion), cards, least),
        Problem::NotChecked(entry) => not_checked(name(entry)),
    }
}
