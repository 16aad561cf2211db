pub use crate::base::text::sign_up;
use crate::base::{
    Theme,
    text::{lang, texts},
};
use crate::mines::rules::{Status, daily::Leaderboard};

texts! {
    skip = "Skip to the content", "Aller au contenu";
    main_menu = "Main menu", "Menu principal";
    home = "Home", "Accueil";
    cards = "Cards", "Cartes";
    nights = "Nights", "Soirées";
    room_race = "A race for the room", "Une course pour la salle";
    room_race_hint = "Up to 32 members race on one minesweeper board, which you host. The room’s screen shows it, then goes back to the night.",
        "Jusqu’à 32 membres s’affrontent sur une même grille de démineur, et tu donnes le départ. L’écran de la salle montre la course, puis revient à la soirée.";
    open_room_race = "Open the lobby", "Ouvrir le salon";
    home_pages = "Home and nights", "Accueil et soirées";
    card_pages = "Card pages", "Pages des cartes";
    search = "Search", "Recherche";
    decks = "Decks", "Decks";
    collection = "Collection", "Collection";
    loans = "Loans", "Prêts";
    sign_in_to_add = "Sign in to add it to a deck or your collection", "Connecte-toi pour l’ajouter à un deck ou à ta collection";
    battles = "Battles", "Battles";
    battle_pages = "Battle pages", "Pages des battles";
    links = "Links", "Liens";
    friends = "Friends", "Amis";
    my_page = "What members see of me", "Ce que les membres voient de moi";
    members = "Members", "Membres";
    record = "Record", "Palmarès";
    name_for_spectators = "My name in battles", "Mon pseudo dans les battles";
    minesweeper = "Minesweeper", "Démineur";
    eggs = "Easter eggs", "Easter eggs";
    egg_collection = "My easter eggs", "Mes easter eggs";
    settings = "Settings", "Paramètres";
    account_of(name: &str) = "{name}: my account", "{name} : mon compte";
    language = "Language", "Langue";
    theme = "Theme", "Thème";
    spider = "A spider", "Une araignée";
    signed_in_as = "Signed in as", "Tu es ici sous le nom de";
    guest_pitch = "You are here as a guest. An account lets you keep decks and a collection, and take part in battles.",
        "Tu es de passage. Un compte te permet de garder tes decks et ta collection, et de participer aux battles.";
    sign_out = "Sign out", "Se déconnecter";
    device_only_data = "This device holds a minesweeper game under way, or results that have not reached the server yet. Signing out now would lose them.",
        "Cet appareil garde une partie de démineur en cours, ou des résultats qui ne sont pas encore arrivés au serveur. Si tu te déconnectes maintenant, tu les perdras.";
    sign_in_to_return = "Sign in again to come back to this page. A chrono or a daily try that you had started runs on meanwhile.",
        "Reconnecte-toi pour revenir à cette page. Si tu avais lancé un chrono ou une grille du jour, le temps continue de tourner.";
    action_refused = "Your last action did not go through. ", "Ta dernière action n’a pas abouti. ";
    stay_guest = "Carry on as a guest", "Continuer sans compte";
    visitor_changed = "Your last action did not go through: someone signed in or out in another tab.",
        "Ta dernière action n’a pas abouti : quelqu’un s’est connecté ou déconnecté dans un autre onglet.";
    requests(count: usize) = "Requests to answer: {count}", "Demandes en attente : {count}";
    invitation_needed = "This club is by invitation", "Ce club fonctionne sur invitation";
    invitation_not_needed = "This invitation has been used or has expired, but this club lets anyone sign up.",
        "Cette invitation a déjà servi ou a expiré, mais ce club est ouvert à tout le monde.";
    sign_in_title = "Welcome back", "Te revoilà !";
    sign_in_lead = "Your seat is where you left it.", "Ta place t’attend.";
    sign_up_title = "Pull up a chair", "Prends une chaise";
    invited_to(club: &str) = "You are invited to join {club}. A name and a password are all it takes.",
        "On t’invite à rejoindre {club}. Un pseudo et un mot de passe suffisent.";
    sign_up_lead = "A name and a password are all it takes.", "Un pseudo et un mot de passe suffisent.";
    name = "Name", "Pseudo";
    name_hint = "What other members will call you, in any script.", "Celui que verront les autres membres, dans l’alphabet de ton choix.";
    password = "Password", "Mot de passe";
    password_hint(least: usize) = "At least {least} characters.", "Au moins {least} caractères.";
    show_password = "Show the password", "Afficher le mot de passe";
    remember = "Remember me", "Se souvenir de moi";
    keep_guest_data = "Take the minesweeper games and easter eggs of this device’s guest into my account",
        "Reprendre dans mon compte les parties de démineur et les easter eggs obtenus sans compte sur cet appareil";
    no_account = "No account yet? ", "Pas encore de compte ? ";
    has_account = "Already a member? ", "Déjà membre ? ";
    card_credit = "Card data and images: ", "Données et images des cartes : ";
    symbol_credit = ". Symbols: Mana, by Andrew Gioia.", ". Symboles : Mana, d’Andrew Gioia.";
}

// A member's account
texts! {
    account = "My account", "Mon compte";
    admin = "Run the club", "Gérer le club";
    account_pitch = "Sign in to change your password, download your data or delete your account.",
        "Connecte-toi pour changer ton mot de passe, télécharger tes données ou supprimer ton compte.";
    forgot_password = "Lost your password? Whoever runs the club can send you a link.",
        "Mot de passe perdu ? La personne qui gère le club peut t’envoyer un lien.";
    current_password = "Current password", "Mot de passe actuel";
    new_password = "New password", "Nouveau mot de passe";
    change_password = "Change my password", "Changer mon mot de passe";
    password_changed = "Your password is changed, and your other devices are signed out.",
        "Ton mot de passe a été changé, et tes autres appareils ont été déconnectés.";
    reset_lead(name: &str) = "Choose the one that {name} will sign in with from now on.", "Choisis celui avec lequel {name} se connectera désormais.";
    incomplete_link = "This link is incomplete", "Ce lien est incomplet";
    incomplete_link_hint = "To choose a new password, open the whole link that you were sent, or ask whoever runs the club for another.",
        "Pour choisir un nouveau mot de passe, ouvre en entier le lien que tu as reçu, ou demandes-en un autre à la personne qui gère le club.";
    save_and_sign_in = "Save and sign in", "Enregistrer et se connecter";
    your_data = "Your data", "Tes données";
    your_data_hint = "Your decks, collection, loans, games, battles, links, friends and eggs, in one JSON file.",
        "Tes decks, ta collection, tes prêts, parties, battles, liens, amis et easter eggs, dans un seul fichier JSON.";
    download_data = "Download my data", "Télécharger mes données";
    leave_club = "Leave the club", "Quitter le club";
    deletion_hint = "Your battles and loans stay for the others, under “Former member”. All the rest goes.",
        "Tes battles et tes prêts restent visibles des autres, sous le nom « Ancien membre ». Tout le reste disparaît.";
    delete_account = "Delete my account", "Supprimer mon compte";
    deletion_warning = "Your decks, collection, games and links go for good. Type your password to confirm.",
        "Tes decks, ta collection, tes parties et tes liens disparaissent pour de bon. Saisis ton mot de passe pour confirmer.";
    delete_for_good = "Delete for good", "Supprimer pour de bon";
}

// The home page's highlights
texts! {
    nothing_planned = "No night is planned yet", "Aucune soirée prévue";
    plan_one = "Plan one", "Planifier";
    calendar = "Calendar", "Agenda";
    shared_decks = "Decks open to the club", "Decks ouverts au club";
    bring_a_list = "A list from another site", "Une liste d’un autre site";
    import = "Import", "Importer";
    in_the_catalogue = "In the catalogue", "Au catalogue";
    try_a_query = "Try a query", "À essayer";
    board_of_the_day(level: &str) = "Today · {level}", "Aujourd’hui · {level}";
    unclaimed = "Unclaimed", "À prendre";
    no_battle = "All quiet", "Tout est calme";
    host_one = "Host one", "Lancer";
    your_finds = "Your finds", "Tes trouvailles";
    club_pages = "The club’s pages", "Les pages du club";
}

pub fn best_time(millis: u32) -> String {
    format!("{}{}{:02}\u{a0}s", millis / 1000, lang().pick('.', ','), millis % 1000 / 10)
}

// The dashboard and the demo
texts! {
    dashboard = "Dashboard", "Tableau de bord";
    dashboard_pitch = "Your chrono, your invitations, your decks and the day’s boards, all in one place.",
        "Ton chrono, tes invitations, tes decks et les grilles du jour, au même endroit.";
    greeting(name: &str) = "Hello, {name}", "Salut, {name}";
    todays_boards = "Today’s boards", "Grilles du jour";
    recent_decks = "Recent decks", "Decks récents";
    no_decks = "No deck yet. Build one from any card’s page.", "Pas encore de deck. Crées-en un depuis la page d’une carte.";
    needs_you = "Waiting for you", "À faire";
    nothing_needs_you = "No request to answer, and no loan is due.", "Aucune demande en attente, aucun prêt à échéance.";
    asks_to_be_friends(name: &str) = "{name} sent you a friend request", "{name} t’a envoyé une demande d’ami";
    asks_to_borrow(name: &str) = "{name} would like to borrow from you", "{name} aimerait t’emprunter des cartes";
    and_more(count: usize) = "And {count} more", "Et {count} de plus";
    lately = "Lately at the club", "Ces derniers jours au club";
    nothing_lately = "All quiet this month. Share a deck, or be the first to clear today’s board.",
        "Rien de neuf ce mois-ci. Partage un deck, ou ouvre le bal sur la grille du jour.";
    today = "Today", "Aujourd’hui";
    yesterday = "Yesterday", "Hier";
    won_alone(name: &str, night: &str) = "{name} won the night “{night}”", "{name} a remporté la soirée « {night} »";
    won_together(names: &str, night: &str) = "First place at “{night}” was shared by {names}", "Première place partagée à la soirée « {night} » : {names}";
    battled(names: &str) = "Your battle against {names}", "Ta battle contre {names}";
    worked_on(name: &str, deck: &str) = "{name} worked on the deck “{deck}”", "{name} a retouché le deck « {deck} »";
    leads_the_board(name: &str, level: &str) = "{name} leads today’s board ({level})", "{name} est en tête sur la grille du jour ({level})";
    joined(name: &str) = "{name} joined the club", "{name} a rejoint le club";
    to_play = "To play", "À jouer";
    under_way = "Under way", "En cours";
    lost = "Lost", "Perdue";
    cleared(rank: usize) = "Cleared, rank {rank}", "Terminée, rang {rank}";
    demo_club = "Demo club.", "Club de démo.";
    demo_hint = "Everything here is thrown away when it stops. Open a lobby, and a practice bot joins you.",
        "Tout y est effacé à l’arrêt. Ouvre un salon : un robot d’entraînement t’y rejoint.";
    get_all_cards = "Get all the cards", "Charger les cartes";
    enter_demo = "Enter in one click", "Entrer en un clic";
}

pub fn won_the_night(names: &str, winners: usize, night: &str) -> String {
    if winners == 1 { won_alone(names, night) } else { won_together(names, night) }
}

pub fn daily_standing(board: &Leaderboard) -> String {
    match (board.places.iter().find(|place| place.is_own), board.own) {
        (Some(place), _) => cleared(place.rank),
        (None, None) => to_play().to_owned(),
        (None, Some(Status::Lost)) => lost().to_owned(),
        (None, Some(_)) => under_way().to_owned(),
    }
}

/// Wizards of the Coast sets this wording, in English.
pub fn fan_content(site_name: &str) -> String {
    format!(
        "{site_name} is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards. \
         Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC."
    )
}

pub fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::System => lang().pick("System", "Système"),
        Theme::Dark => lang().pick("Dark", "Sombre"),
        Theme::Light => lang().pick("Light", "Clair"),
    }
}
