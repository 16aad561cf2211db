use crate::{
    base::{ApiError, text::texts},
    collection::rules::{Loan, LoanError, LoanStatus, REQUESTS_MAX},
};

texts! {
    loans = "Loans", "Prêts";
    pitch = "Borrow the cards that a deck lacks from your friends, and know who has yours.",
        "Emprunte à tes amis les cartes qui manquent à un deck, et sache qui a les tiennes.";
    open = "Let my friends see which cards I have, and ask to borrow them", "Laisser mes amis voir quelles cartes j’ai, et demander à les emprunter";
    none = "No loan yet", "Aucun prêt pour l’instant";
    none_hint = "When a friend opens their collection, your decks and each card’s page show what they can lend.",
        "Quand un ami ouvre sa collection, tes decks et la page de chaque carte montrent ce qu’il peut prêter.";
    to_answer = "Asked of you", "On te demande";
    lent = "You have lent", "Tu as prêté";
    borrowed = "You have borrowed", "Tu as emprunté";
    waiting = "You have asked for", "Tu as demandé";
    history = "Past loans", "Prêts passés";
    accept = "Lend", "Prêter";
    decline = "Decline", "Refuser";
    withdraw = "Withdraw", "Annuler";
    mark_returned = "Mark as returned", "Marquer comme rendu";
    marked_returned(card: &str) = "Marked as returned: {card}", "Marqué comme rendu : {card}";
    not_returned = "Not returned", "Pas rendu";
    friends_have = "Your friends have it", "Tes amis l’ont";
    ask(name: &str, spare: u32) = "Ask {name} (has {spare})", "Demander à {name} (en a {spare})";
    asked(name: &str) = "Asked of {name}", "Demandé à {name}";
    lent_count(count: u32) = "{count} lent", "{count} en prêt";
    borrowed_count(count: u32) = "{count} borrowed", "{count} en emprunt";

    asked_by(name: &str) = "Asked by {name}", "Demandé par {name}";
    lent_to(name: &str) = "Lent to {name}", "Prêté à {name}";
    borrowed_from(name: &str) = "Borrowed from {name}", "Emprunté à {name}";
    was_withdrawn = "withdrawn", "annulé";
    was_declined = "declined", "refusé";
    was_returned = "returned", "rendu";

    not_found = "You have no such loan.", "Ce prêt n’est pas parmi les tiens.";
    not_offered = "Cards are only lent between friends, from a collection that is open to them.",
        "Les cartes ne se prêtent qu’entre amis, depuis une collection qui leur est ouverte.";
    too_few(spare: u32) = "Not enough copies are left to lend: {spare}.", "Il ne reste pas assez d’exemplaires à prêter : {spare}.";
    other_side = "This step is the other member’s to take.", "C’est à l’autre membre de faire cela.";
    settled = "This loan has moved on since: look at it again.", "Ce prêt a changé entre-temps : regarde-le à nouveau.";
    too_many(most: u32) = "{most} of your requests are unanswered. Withdraw some first.", "{most} de tes demandes sont sans réponse. Annules-en d’abord quelques-unes.";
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
            LoanError::TooFew { spare } => Self::new(409, "too_few_copies", too_few(spare)),
            LoanError::OtherSide => Self::new(403, "other_side", other_side()),
            LoanError::Settled => Self::new(409, "loan_moved_on", settled()),
            LoanError::TooManyRequests => Self::new(409, "too_many_requests", too_many(REQUESTS_MAX)),
        }
    }
}
