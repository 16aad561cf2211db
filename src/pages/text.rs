use crate::base::text::texts;

texts! {
    welcome = "Welcome", "Bienvenue";
    welcome_back(name: &str) = "Good to see you, {name}", "Ça fait plaisir de te voir, {name}";
    card_name = "Card name", "Nom de la carte";
    card_example = "Cultivate, Sol Ring…", "Culture, Anneau solaire…";
    look_up = "Look it up", "Chercher";

    the_club = "The club", "Le club";
    visit = "Have a look", "Aller voir";
    visit_named(title: &str) = "Have a look: {title}", "Aller voir : {title}";

    features_here = "The site’s features follow here.", "Les activités du site s’affichent ici.";
    nights = "Club nights", "Soirées";
    nights_about = "See when we meet, say that you are coming, and get your table and your results on your phone.",
        "Vois quand on se retrouve, annonce ta venue, et reçois ta table et tes résultats sur ton téléphone.";
    nights_action = "See the calendar", "Voir l’agenda";
    decks = "Decks and loans", "Decks et prêts";
    decks_about = "Keep your decks and your collection, see what each deck lacks, and borrow it from whoever has it spare.",
        "Range tes decks et ta collection, vois ce qui manque à chaque deck, et emprunte-le à qui l’a en trop.";
    decks_action = "Build a deck", "Monter un deck";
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

    invitation = "With an account, you can come to our nights, keep your decks and borrow cards.",
        "Avec un compte, tu peux venir à nos soirées, garder tes decks et emprunter des cartes.";
    join = "Become a regular", "Rejoindre les habitués";
}
