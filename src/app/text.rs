use crate::base::{
    Theme,
    text::{lang, texts},
};

texts! {
    skip = "Skip to the content", "Aller au contenu";
    main_menu = "Main menu", "Menu principal";
    home = "Home", "Accueil";
    cards = "Cards", "Cartes";
    card_pages = "Card pages", "Pages des cartes";
    search = "Search", "Recherche";
    decks = "Decks", "Decks";
    collection = "Collection", "Collection";
    sign_in_to_add = "Sign in to add it to a deck or your collection", "Connecte-toi pour l’ajouter à un deck ou à ta collection";
    battles = "Battles", "Battles";
    minesweeper = "Minesweeper", "Démineur";
    eggs = "Easter eggs", "Easter eggs";
    egg_collection = "My easter eggs", "Mes easter eggs";
    settings = "Settings", "Paramètres";
    settings_of(name: &str) = "{name}: account and settings", "{name} : compte et paramètres";
    language = "Language", "Langue";
    theme = "Theme", "Thème";
    spider = "A spider", "Une araignée";
    signed_in_as = "Signed in as", "Tu es ici sous le nom de";
    guest_pitch = "You are here as a guest. An account lets you keep decks and a collection, and take part in battles.",
        "Tu es de passage. Un compte te permet de garder tes decks et ta collection, et de participer aux battles.";
    sign_up = "Create an account", "Créer un compte";
    sign_out = "Sign out", "Se déconnecter";
    unsent_results = "Some of your results have not reached the server yet. Signing out now would lose them.",
        "Certains de tes résultats ne sont pas encore arrivés au serveur. Te déconnecter maintenant les ferait perdre.";
    sign_in_title = "Welcome back", "Te revoilà !";
    sign_in_lead = "Your seat is where you left it.", "Ta place t’attend.";
    sign_up_title = "Pull up a chair", "Prends une chaise";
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
