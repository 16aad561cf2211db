use super::rules::{FriendError, MOST_PENDING};
use crate::base::{ApiError, text::texts};

texts! {
    friends = "Friends", "Amis";
    pitch = "Add the people you play with, invite them to a battle in one tap, and keep the score between you.",
        "Ajoute tes partenaires de jeu, invite-les à une battle d’un geste et suis vos face-à-face.";
    their_name = "A member’s name", "Pseudo d’un membre";
    send_request = "Send a request", "Envoyer une demande";
    incoming = "Friend requests", "Demandes d’ami";
    outgoing = "Waiting for their answer", "En attente de réponse";
    your_friends = "Your friends", "Tes amis";
    nobody = "No friends here yet", "Pas encore d’amis ici";
    nobody_hint = "Send a request above, or from the recap of a battle.",
        "Envoie une demande ci-dessus, ou depuis le récap d’une battle.";
    accept = "Accept", "Accepter";
    decline = "Decline", "Refuser";
    withdraw = "Withdraw", "Retirer ma demande";
    remove = "Remove", "Retirer";
    remove_question = "Remove this friend?", "Retirer ce membre de tes amis ?";
    remove_warning(name: &str) = "{name} will not be told. To be friends again, one of you will have to ask.",
        "{name} n’en saura rien. Pour redevenir amis, il faudra une nouvelle demande.";
    only_me = "Nobody", "Personne";
    my_friends = "My friends", "Mes amis";
    whole_club = "The whole club", "Tout le club";
    browse_members = "Browse the members", "Parcourir les membres";
    add = "Add as friend", "Ajouter en ami";
    requested = "Request sent", "Demande envoyée";
    already_friend = "Friend", "Ami";
    no_such_member = "No member has this name.", "Aucun membre ne porte ce pseudo.";
    ambiguous(names: &str) = "Several members have a name like this: {names}. Type it with its accents.",
        "Plusieurs membres ont un pseudo proche : {names}. Écris-le avec ses accents.";
    yourself = "That is your own name.", "C’est ton propre pseudo.";
    no_request = "This member has not asked to be your friend, or has withdrawn the request.",
        "Ce membre ne t’a pas envoyé de demande, ou l’a retirée.";
    too_many_pending(most: usize) = "{most} of your requests are still unanswered. Withdraw some first.",
        "{most} de tes demandes sont encore sans réponse. Retires-en d’abord quelques-unes.";
}

impl From<FriendError> for ApiError {
    fn from(error: FriendError) -> Self {
        match error {
            FriendError::NoSuchMember => Self::new(404, "no_such_member", no_such_member()),
            FriendError::Ambiguous(names) => Self::new(409, "ambiguous_name", ambiguous(&names.join(", "))),
            FriendError::Yourself => Self::bad_input(yourself()),
            FriendError::NoRequest => Self::new(404, "no_request", no_request()),
            FriendError::TooManyPending => Self::new(409, "too_many_requests", too_many_pending(MOST_PENDING)),
        }
    }
}
