use crate::base::text::texts;

texts! {
    admin = "Run the club", "Gérer le club";
    pitch = "This page is for the site’s owner.", "Cette page est réservée à la personne qui gère le site.";
    claim_title = "Take the keys", "Prends les clés";
    claim_pitch = "This link makes you the site’s owner. Create your account or sign in, and you come back here.",
        "Ce lien te confie la gestion du site. Crée ton compte ou connecte-toi, et tu reviens ici.";
    claim_lead = "The owner downloads the cards, decides who may sign up, and looks after members and links. This link works once.",
        "Qui gère le site télécharge les cartes, décide qui peut s’inscrire, et veille sur les membres et les liens. Ce lien ne sert qu’une fois.";
    claim = "Become the owner", "Prendre la gestion du site";

    catalogue = "Card catalogue", "Catalogue de cartes";
    starter(cards: &str) = "The site only knows its {cards} starter cards. Scryfall’s catalogue takes a few minutes to download.",
        "Le site ne connaît que ses {cards} cartes de départ. Le catalogue de Scryfall se télécharge en quelques minutes.";
    knows(cards: &str) = "The site knows {cards} cards.", "Le site connaît {cards} cartes.";
    download = "Download from Scryfall", "Télécharger depuis Scryfall";
    downloading = "Downloading… You may leave this page.", "Téléchargement… Tu peux quitter cette page.";
    writing = "Saving the cards…", "Enregistrement des cartes…";
    done = "The last download is in place.", "Le dernier téléchargement est en place.";
    up_to_date = "The catalogue is up to date: Scryfall renews it once a day.", "Le catalogue est à jour : Scryfall le renouvelle une fois par jour.";
    failed(cause: &str) = "The last download failed, and the catalogue is as it was: {cause}",
        "Le dernier téléchargement a échoué, et le catalogue n’a pas changé : {cause}";
    server_stopped = "the server stopped.", "le serveur s’est arrêté.";

    signing_up = "Signing up", "Inscriptions";
    invitation_only = "Only with an invitation", "Uniquement sur invitation";
    invite = "Create an invitation link", "Créer un lien d’invitation";
    invitation_link = "Invitation link", "Lien d’invitation";
    works_once(days: u32) = "It works once, within {days} days, and is not shown again.", "Il sert une fois, dans les {days} jours, et ne sera plus affiché.";

    members = "Members", "Membres";
    find_member = "Find a member", "Chercher un membre";
    owner = "Owner", "Gère le site";
    organiser = "Organiser", "Organise";
    organiser_of(name: &str) = "Organiser: {name} may run the club’s nights", "Organise : {name} peut gérer les soirées du club";
    suspended = "Suspended", "Compte suspendu";
    reset = "Password link", "Lien de mot de passe";
    reset_link = "Link to choose a new password", "Lien pour choisir un nouveau mot de passe";
    suspend = "Suspend", "Suspendre";
    suspend_question = "Suspend this member?", "Suspendre ce membre ?";
    suspend_warning(name: &str) = "{name} is signed out everywhere, leaves any battle, and cannot sign in until you restore them. Their data stays.",
        "Les sessions de {name} sont fermées, sa battle en cours est abandonnée, et son compte reste bloqué jusqu’à ce que tu le rétablisses. Ses données restent.";
    restore = "Restore", "Rétablir";

    lobbies = "Open lobbies", "Salons ouverts";
    close_lobby = "Close the lobby", "Fermer le salon";
    close_question = "Close this lobby?", "Fermer ce salon ?";
    close_warning(title: &str) = "“{title}” is cancelled for everyone in it.", "« {title} » est annulée pour tous ses joueurs.";

    links = "Members’ links", "Liens des membres";
    find_link = "Find a link", "Chercher un lien";
    remove = "Remove", "Retirer";
    remove_question = "Remove this link?", "Retirer ce lien ?";
    remove_warning(title: &str) = "“{title}” leaves the register, and its short address stops working.",
        "« {title} » quitte le registre, et son adresse courte ne fonctionne plus.";
    nothing = "Nothing to show.", "Rien à afficher.";
    newest_only(count: usize) = "These are the {count} newest. Search to find the others.", "Voici les {count} plus récents. Cherche pour trouver les autres.";
}
