use crate::base::text::texts;

texts! {
    welcome = "The door is open", "La porte est ouverte";
    welcome_back(name: &str) = "Good to see you, {name}", "Ça fait plaisir de te voir, {name}";
    card_name = "Card name", "Nom de la carte";
    card_example = "Cultivate, Sol Ring…", "Culture, Anneau solaire…";
    look_up = "Look it up", "Chercher";

    the_club = "The club", "Le club";
    visit = "Have a look", "Aller voir";
    visit_named(title: &str) = "Have a look: {title}", "Aller voir : {title}";

    cards = "Cards", "Cartes";
    cards_about = "Find a Magic card by its English or French name, from the first few letters.",
        "Retrouve une carte Magic par son nom français ou anglais, dès les premières lettres.";
    cards_action = "Find a card", "Trouver une carte";
    mines = "Minesweeper", "Démineur";
    mines_about = "Four levels, a chrono and a first click that is always safe. The second is up to you.",
        "Quatre niveaux, un chrono et un premier clic toujours sûr. Pour le deuxième, à toi de voir.";
    mines_action = "Clear a board", "Déminer une grille";
    battles = "Battles", "Battles";
    battles_about = "Open a lobby, share its code and start your chronos. Public battles can be watched live.",
        "Ouvre un salon, partage son code et lance ton chrono. Les battles publiques se suivent en direct.";
    battles_action = "Play or watch", "Jouer ou regarder";
    eggs = "Easter eggs", "Easter eggs";
    eggs_about = "This house keeps a few secrets, each with its reward. Poke at things.",
        "La maison a ses petits secrets, chacun avec sa récompense. Touche à tout.";
    eggs_action = "See your finds", "Voir tes trouvailles";

    invitation = "A name and a password are all it takes to join battles and keep your finds on every device.",
        "Un pseudo et un mot de passe suffisent pour rejoindre les battles et garder tes trouvailles sur tous tes appareils.";
    join = "Become a regular", "Rejoindre les habitués";
}
