use crate::{
    base::{
        ApiError,
        text::{lang, texts},
    },
    cards::text::local_name,
    collection::rules::{Loan, LoanError, LoanStatus, REQUESTS_MAX},
    friends::rules::Circle,
};

texts! {
    loans = "Loans", "Prêts";
    pitch = "Borrow the cards that a deck lacks from your friends and the club, and know who has yours.",
        "Emprunte à tes amis et au club les cartes qui manquent à tes decks, et garde un œil sur celles que tu prêtes.";
    open = "Who may see my spare cards, and ask to borrow them", "Qui peut voir mes cartes libres et demander à les emprunter";
    none = "No loan yet", "Aucun prêt pour l’instant";
    none_hint = "When a member opens their collection to you, your decks and each card’s page show what they can lend.",
        "Quand un membre t’ouvre sa collection, tes decks et la page de chaque carte montrent ce qu’il peut prêter.";
    to_answer = "Asked of you", "On te demande";
    lent = "You have lent", "Tu as prêté";
    borrowed = "You have borrowed", "Tu as emprunté";
    waiting = "You have asked for", "Tu as demandé";
    history = "Past loans", "Prêts passés";
    accept = "Lend", "Prêter";
    decline = "Decline", "Refuser";
    withdraw = "Withdraw", "Retirer ma demande";
    mark_returned = "Mark as returned", "Marquer comme rendu";
    marked_returned(card: &str) = "Marked as returned: {card}", "Marqué comme rendu : {card}";
    not_returned = "Not returned", "Pas rendu";
    accept_all = "Lend all", "Tout prêter";
    accept_spare = "Lend those that are spare", "Prêter celles qui sont libres";
    now_lent(cards: &str) = "Lent: {cards}.", "Prêt accordé : {cards}.";
    now_declined(cards: &str) = "Declined: {cards}.", "Prêt refusé : {cards}.";
    decline_all = "Decline all", "Tout refuser";
    withdraw_all = "Withdraw all", "Retirer mes demandes";
    mark_all_returned = "All are back", "Tout est rendu";
    card_by_card = "Card by card", "Carte par carte";
    return_by = "Return by", "À rendre le";
    due(day: &str) = "To return by {day}", "À rendre le {day}";
    late(day: &str) = "Late: due on {day}", "En retard : à rendre le {day}";
    only_spare(count: u32) = "Spare now: {count}", "Exemplaires libres : {count}";
    others_have = "To borrow", "À emprunter";
    ask(name: &str, spare: u32) = "Ask {name} (has {spare})", "Demander à {name} ({spare} dispo.)";
    ask_again(name: &str) = "{name} declined · Ask again", "Refusé par {name} · Redemander";
    asked(name: &str) = "Asked of {name}", "Demandé à {name}";
    asked_by(name: &str) = "Asked by {name}", "Demandé par {name}";
    lent_to(name: &str) = "Lent to {name}", "Prêt à {name}";
    borrowed_from(name: &str) = "Borrowed from {name}", "Emprunt à {name}";
    was_withdrawn = "withdrawn", "demande retirée";
    was_declined = "declined", "demande refusée";
    was_returned = "returned", "rendu";

    not_found = "You have no such loan.", "Ce prêt ne fait pas partie des tiens.";
    not_offered = "This member’s collection is not open to you.", "La collection de ce membre ne t’est pas ouverte.";
    too_few(card: &str, spare: u32) = "Too few copies of {card} are spare: {spare}. The others are lent, in a built deck or not for lending.",
        "{card} : pas assez d’exemplaires libres (il en reste {spare}). Les autres sont en prêt, dans un deck monté ou hors prêt.";
    no_such_day = "The day to return it by must be a real date, from the year 2000 on.", "La date de retour doit être une date valide, à partir de l’an 2000.";
    other_side = "This step is the other member’s to take.", "C’est à l’autre membre de s’en charger.";
    settled = "This loan has moved on since: look at it again.", "Ce prêt a changé entre-temps : vérifie où il en est.";
    too_many(most: u32) = "You may await an answer for {most} cards at most. Ask for fewer, or withdraw some first.",
        "Tu ne peux pas avoir plus de {most} cartes en attente de réponse. Demandes-en moins, ou retire d’abord des demandes.";
}

pub fn lending_state(circle: Circle) -> &'static str {
    match circle {
        Circle::Private => lang().pick("Lending: closed", "Prêt : personne"),
        Circle::Friends => lang().pick("Lending: friends", "Prêt : amis"),
        Circle::Club => lang().pick("Lending: the club", "Prêt : tout le club"),
    }
}

/// Nothing for a loan that has no date, or that is over.
pub fn deadline(loan: &Loan) -> Option<String> {
    let day = loan.due_on.filter(|_| loan.status.is_current())?.in_words(lang());
    Some(if loan.is_late { late(&day) } else { due(&day) })
}

/// `2 × Sol Ring`.
pub fn card(loan: &Loan) -> String {
    format!("{} × {}", loan.quantity, local_name(&loan.name, &loan.french_name))
}

/// The one card of a request, or how many it has.
pub fn contents(loans: &[Loan]) -> String {
    match loans {
        [only] => card(only),
        _ => crate::entries::text::cards(loans.iter().map(|loan| u64::from(loan.quantity)).sum()),
    }
}

pub fn describe(loan: &Loan) -> String {
    let start = match (matches!(loan.status, LoanStatus::Lent | LoanStatus::Returned), loan.is_lender) {
        (true, true) => lent_to(&loan.other_name),
        (true, false) => borrowed_from(&loan.other_name),
        (false, true) => asked_by(&loan.other_name),
        (false, false) => asked(&loan.other_name),
    };
    match loan.status {
        LoanStatus::Asked | LoanStatus::Lent => start,
        LoanStatus::Withdrawn => format!("{start}, {}", was_withdrawn()),
        LoanStatus::Declined => format!("{start}, {}", was_declined()),
        LoanStatus::Returned => format!("{start}, {}", was_returned()),
    }
}

impl From<LoanError> for ApiError {
    fn from(error: LoanError) -> Self {
        match error {
            LoanError::NotFound => Self::new(404, "no_such_loan", not_found()),
            LoanError::NotOffered => Self::new(403, "not_offered", not_offered()),
            LoanError::TooFew { card, spare } => {
                Self::new(409, "too_few_copies", too_few(local_name(&card.0, &card.1), spare))
            }
            LoanError::NoSuchDay => Self::bad_input(no_such_day()),
            LoanError::OtherSide => Self::new(403, "other_side", other_side()),
            LoanError::Settled => Self::new(409, "loan_moved_on", settled()),
            LoanError::TooManyRequests => Self::new(409, "too_many_requests", too_many(REQUESTS_MAX)),
        }
    }
}
