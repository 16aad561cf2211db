mod editing;
mod errors;
mod health;
mod setup;

pub use editing::*;
pub use health::*;
pub use setup::*;

use crate::{accounts::rules::Invitation, base::text::texts};

texts! {
    admin = "Run the club", "Gérer le club";
    pitch = "This page is for those who run the club.", "Cette page est réservée à l’équipe du club.";
    claim_title = "Take the keys", "Prends les clés";
    claim_pitch = "This link makes you the site’s owner. Create your account or sign in, and you come back here.",
        "Ce lien te confie la gestion du site. Crée ton compte ou connecte-toi, et tu reviendras ici.";
    claim_lead = "Five short steps follow: the club’s name, its time zone, who may join, the cards and a first invitation. This link works once.",
        "Cinq courtes étapes suivent : le nom du club, son fuseau horaire, les inscriptions, les cartes et une première invitation. Ce lien ne sert qu’une fois.";
    claim = "Become the owner", "Prendre la gestion du site";

    overview = "Overview", "Résumé";
    club = "Club", "Club";
    cards = "Cards", "Cartes";
    pages = "Pages", "Pages";
    saved = "Saved.", "C’est enregistré.";
    nights = "Club nights", "Soirées du club";
    run_nights = "Plan and run them", "Les planifier et les animer";

    invitations = "Invitations", "Invitations";
    invitations_hint = "One link or QR code can let in a whole table, or a whole club.",
        "Un seul lien ou QR code peut faire entrer toute une table, ou tout un club.";
    invitation = "Invitation", "Invitation";
    invitation_from(name: &str) = "Invitation from {name}", "Invitation créée par {name}";
    invite = "New invitation", "Nouvelle invitation";
    uses = "Number of uses", "Nombre d’utilisations";
    last_day = "Last day", "Dernier jour";
    label = "Note (optional)", "Mémo (facultatif)";
    label_hint = "To tell it from the others, such as “Shop poster”. Guests do not see it.",
        "Pour la distinguer des autres, par exemple « Affiche en boutique ». Les invités ne le voient pas.";
    create = "Create the invitation", "Créer l’invitation";
    invitation_terms(used: u32, uses: u32, day: &str) = "Used {used} of {uses} · until {day}", "Utilisations : {used} sur {uses} · jusqu’au {day}";
    invitation_link = "Invitation link", "Lien d’invitation";
    invitation_qr = "QR code of the invitation", "QR code de l’invitation";
    download_qr = "Download the QR code", "Télécharger le QR code";
    show_invitation = "Link and QR code", "Lien et QR code";
    revoke = "Revoke", "Révoquer";
    revoke_question = "Revoke this invitation?", "Révoquer cette invitation ?";
    revoke_warning = "Its link and its QR code stop working. Those who have joined stay.",
        "Son lien et son QR code ne fonctionneront plus. Les personnes déjà inscrites restent membres.";
    works_once(days: u32) = "It works once, within {days} days, and is not shown again.", "Il sert une fois, dans les {days} jours, et ne sera plus affiché.";

    members = "Members", "Membres";
    find_member = "Find a member", "Chercher un membre";
    organisers_hint = "Organisers run nights, invite and post the notice, and nothing more.",
        "L’équipe d’organisation gère les soirées, invite et épingle un message, et rien de plus.";
    owner = "Owner", "Gère le site";
    organiser = "Organiser", "Organise";
    make_organiser = "Make organiser", "Confier l’organisation";
    end_role = "End the role", "Retirer ce rôle";
    end_role_question = "Take this role away?", "Retirer ce rôle ?";
    end_role_warning(name: &str) = "{name} can no longer run nights, and the invitations that they made stop working for good.",
        "{name} ne gérera plus les soirées, et ses invitations cesseront définitivement de fonctionner.";
    suspended = "Suspended", "Compte suspendu";
    reset = "Password link", "Lien de secours";
    reset_link = "Link to choose a new password", "Lien pour choisir un nouveau mot de passe";
    suspend = "Suspend", "Suspendre";
    suspend_question = "Suspend this member?", "Suspendre ce membre ?";
    suspend_warning(name: &str) = "{name} is signed out everywhere, leaves any battle, and cannot sign in until you restore them. Their data stays.",
        "Les sessions de {name} sont fermées, sa battle en cours est abandonnée, et son compte reste bloqué jusqu’à ce que tu le rétablisses. Ses données restent.";
    restore = "Restore", "Rétablir";

    lobbies = "Open lobbies", "Salons ouverts";
    close_lobby = "Close the lobby", "Fermer le salon";
    close_question = "Close this lobby?", "Fermer ce salon ?";
    close_warning(title: &str) = "“{title}” is cancelled for everyone in it.", "« {title} » sera annulée pour tout le monde.";

    links = "Members’ links", "Liens des membres";
    find_link = "Find a link", "Chercher un lien";
    remove = "Remove", "Retirer";
    remove_question = "Remove this link?", "Retirer ce lien ?";
    remove_warning(title: &str) = "“{title}” leaves the register, and its short address stops working.",
        "« {title} » disparaîtra du registre, et son lien court ne fonctionnera plus.";
    nothing = "Nothing to show.", "Rien à afficher.";
    newest_only(count: usize) = "These are the {count} newest. Search to find the others.", "Voici les {count} plus récents. Cherche pour trouver les autres.";
}

pub fn invitation_name(Invitation { label, maker, .. }: &Invitation) -> String {
    if label.is_empty() { invitation_from(maker) } else { label.clone() }
}
