//! The list of battles, its forms and its slides.

use crate::base::text::texts;

texts! {
    battles = "Battles", "Battles";
    battles_kicker = "From a duel to the whole room, live", "Du duel à toute la salle, en direct";
    battles_lead = "Pick a challenge, gather your table and let the chronos settle it. Anyone can watch, with no account.",
        "Choisis un défi, réunis ta tablée et laisse les chronos trancher. Tout le monde peut regarder, même sans compte.";
    your_battle = "Your battle", "Ta battle";
    back_to_battle = "Back to your battle", "Revenir à ta battle";
    join_heading = "Got a code?", "Tu as un code ?";
    other_lobbies = "You can also pick an open lobby on this page.",
        "Tu peux aussi choisir un salon ouvert sur cette page.";
    join_code = "Join code", "Code du salon";
    join = "Join", "Rejoindre";
    guest_heading = "Pull up a chair", "Prends une chaise";
    guest_hint = "Watching is open to all. To play, all you need is a name and a password.",
        "Tout le monde peut regarder. Pour jouer, il te suffit d’un pseudo et d’un mot de passe.";
    invited(code: &str) = "You are invited to lobby {code}", "On t’attend dans le salon {code}";
    cannot_join = "This invitation cannot be used", "Impossible d’utiliser cette invitation";
    see_battle = "See the battle", "Voir la battle";
    members_only = "Sign in to take your seat. Joining this club takes an invitation link from whoever runs it.",
        "Connecte-toi pour prendre place. Pour rejoindre ce club, il faut un lien d’invitation de la personne qui le gère.";
    sign_in_to_play = "Sign in to play", "Se connecter pour jouer";
    public_battles = "Public battles", "Battles publiques";
    no_battles = "All quiet for now", "Tout est calme pour l’instant";
    no_battles_hint = "Open a public lobby and it will show up here.", "Ouvre un salon public : il apparaîtra ici.";
    watch = "Watch", "Regarder";
    see_lobby = "See the lobby", "Voir le salon";
    how_it_works = "How it works", "Comment ça marche";
    waiting_battles = "Or pick a waiting battle", "Ou choisis une battle en attente";
    newcomer_hint = "Pick a name and a password, and your seat is ready.", "Choisis un pseudo et un mot de passe : ta place t’attend.";
    your_name = "Name", "Pseudo";
    your_password = "Password", "Mot de passe";
    password_hint(least: usize) = "At least {least} characters.", "Au moins {least} caractères.";
    has_account = "Already a member?", "Déjà membre ?";
}

// The forms
texts! {
    create_heading = "Host a battle", "Organise une battle";
    title_label = "Title (optional)", "Titre (facultatif)";
    title_example = "Longest plank, fastest puzzle…", "Gainage, puzzle express…";
    criterion_label = "Won by", "Critère de victoire";
    players_label = "Players", "Joueurs";
    visibility_label = "Visibility", "Visibilité";
    visibility_hint = "Anyone can join or watch a public battle. A private one needs its code.",
        "Une battle publique est ouverte à tout le monde. Pour une battle privée, il faut le code.";
    timer_label = "Timer", "Minuteur";
    timer_default = "Default", "Standard";
    timer_fixed = "Fixed", "Fixe";
    timer_range = "Range", "Fourchette";
    minutes_label = "Minutes", "Minutes";
    minutes_hint = "0.5 is 30 seconds.", "0,5 pour 30 secondes.";
    up_to_label = "Up to", "Jusqu’à";
    up_to_hint = "Drawn at launch.", "Durée tirée au sort au lancement.";
    create = "Open the lobby", "Ouvrir le salon";
    mix = "Mix", "Mix";
    duration = "Duration", "Durée";
    links = "Links", "Liens";
    fastest = "Fastest", "Vitesse";
    public = "Public", "Publique";
    private = "Private", "Privée";
    criterion_hint = "Duration: the longest time wins. Fastest: the shortest. Links: the most opened from the register. Mix: time, plus a bonus for each link.",
        "Durée : le temps le plus long l’emporte. Vitesse : le plus court. Liens : le plus de liens du registre ouverts. Mix : le temps, plus un bonus par lien.";
    timer_default_hint(length: &str) = "A chrono runs for {length} at most.", "Un chrono tourne pendant {length} au plus.";
    mode_label = "Mode", "Mode";
    free_for_all = "Free PvP", "PvP libre";
    pve = "PvE link", "PvE sur un lien";
    race = "Mines race", "Course de démineur";
    level_label = "Board", "Grille";
    race_hint = "One board for all, which needs no guess. Ten minutes, twenty on Expert, with no hint and no pause.",
        "La même grille pour tout le monde, sans hasard. Dix minutes, vingt en Expert, sans indice ni pause.";
    racers_label = "Seats", "Places";
    host_watches = "I host without playing", "J’organise sans jouer";
    no_link_yet = "No link chosen yet", "Aucun lien choisi";
    pve_hint = "Everyone plays the same link, and the longest time wins.", "Tout le monde joue sur le même lien, et le temps le plus long l’emporte.";
    browse_register = "Browse the register", "Parcourir le registre";
    hide_scores = "Hide names and scores from spectators", "Masquer les pseudos et les scores aux spectateurs";
}

// The slides
texts! {
    slide_lobby = "Gather two to four players, or 32 for a race", "Réunis deux à quatre joueurs, ou 32 pour une course";
    slide_lobby_body = "Open a lobby, then share its code, show its QR code or invite a friend.",
        "Ouvre un salon, puis partage son code, montre son QR code ou invite un ami.";
    slide_modes = "Choose the challenge", "Choisis le défi";
    slide_modes_body = "Anything you like, one link from the club’s register, or a race on one minesweeper board.",
        "Ce que tu veux, un lien du registre du club, ou une course sur une même grille de démineur.";
    slide_chrono = "Run your own chrono", "À chacun son chrono";
    slide_chrono_body = "It follows you on every page and device. Stop it with “I’m done”, or from your phone.",
        "Il te suit sur toutes les pages et tous tes appareils. Arrête-le avec « J’ai terminé », ou depuis ton téléphone.";
    slide_watch = "Anyone can watch", "Tout le monde peut regarder";
    slide_watch_body = "Spectators follow public battles live and react, with no account. Your name stays masked unless you say otherwise.",
        "Les spectateurs suivent les battles publiques en direct et réagissent, sans compte. Ton pseudo reste masqué, sauf si tu en décides autrement.";
    next = "Next", "Suivant";
    previous = "Back", "Précédent";
    got_it = "Got it", "J’ai compris";
}
