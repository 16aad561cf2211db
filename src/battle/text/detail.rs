//! One battle, from its lobby to its recap.

use crate::base::text::texts;

texts! {
    untitled(number: i64) = "Battle #{number}", "Battle nº\u{a0}{number}";
    all_battles = "All battles", "Toutes les battles";
    waiting = "Waiting", "En attente";
    active = "Live", "En cours";
    finished = "Finished", "Terminée";
    cancelled = "Cancelled", "Annulée";
    reconnecting = "Reconnecting… The battle goes on meanwhile.", "Reconnexion… La battle continue pendant ce temps.";
    seats_taken(taken: usize, seats: u32) = "{taken} of {seats} seats taken", "Places prises : {taken} sur {seats}";
    seat(number: usize) = "Player {number}", "Joueur {number}";
    free_seat = "Free seat", "Place libre";
    host = "Host", "Hôte";
    you = "You", "Toi";
    invite_link = "Invitation link", "Lien d’invitation";
    new_code = "New code", "Nouveau code";
    how_to_win = "How it is won", "Comment gagner";
    won_by_duration = "The longest time wins.", "Le temps le plus long l’emporte.";
    won_by_fastest = "The shortest time wins, among those who finish.",
        "Le temps le plus court l’emporte, à condition de terminer.";
    won_by_links = "Whoever opens the most links wins, then the longest time.",
        "Le plus grand nombre de liens ouverts l’emporte, puis le temps le plus long.";
    won_by_mix(bonus: u32) = "The longest time wins, and each link opened adds {bonus} seconds.",
        "Le temps le plus long l’emporte, et chaque lien ouvert ajoute {bonus} secondes.";
    on_trust = "Time is on trust: everyone starts and stops their own chrono.",
        "On se fait confiance : chacun lance et arrête son propre chrono.";
    launch = "Start the battle", "Lancer la battle";
    leave = "Leave the lobby", "Quitter le salon";
    take_seat = "Take a seat", "Prendre place";
    waiting_for_players = "Waiting for a second player…", "En attente d’un deuxième joueur…";
    waiting_for_host = "Waiting for the host to start…", "L’hôte va lancer la battle…";
    ready_to_launch = "Start whenever you like.", "Lance la battle quand tu veux.";
    your_chrono = "Your chrono", "Ton chrono";
    start_chrono = "Start my chrono", "Lancer mon chrono";
    stop_chrono = "I’m done", "J’ai terminé";
    start_within(time: &str) = "Start within {time}, or you rank last.",
        "Lance-le d’ici {time}, sinon c’est la dernière place.";
    time_left(time: &str) = "{time} left", "Il reste {time}";
    waiting_for_others = "Your run is over. The recap comes when everyone is done.",
        "C’est fini pour toi. Le récap arrive dès que tout le monde a terminé.";
    standings = "Standings", "Classement";
    run_ready = "Not started yet", "Chrono à lancer";
    run_running = "Chrono running", "Chrono en cours";
    run_finished = "Done", "Terminé";
    run_ran_out = "Time ran out", "Temps écoulé";
    run_missed = "Did not start", "Départ manqué";
    run_frozen = "Stopped by the host", "Chrono arrêté par l’hôte";
    run_gave_up = "Gave up", "Abandon";
    link = "link", "lien";
    many_links = "links", "liens";
    score(total: &str) = "mix score {total}", "score mix {total}";
    end_battle = "End the battle", "Clore la battle";
    end_question = "End the battle for everyone?", "Clore la battle pour tout le monde ?";
    end_counts = "Every chrono stops where it is. The result can no longer change, so it counts.",
        "Tous les chronos s’arrêtent net. Le résultat ne peut plus changer : il compte.";
    end_does_not_count = "Every chrono stops where it is. The result is still open, so it will count in nobody’s record.",
        "Tous les chronos s’arrêtent net. Rien n’est encore joué : le résultat ne comptera dans aucun palmarès.";
    share_first(names: &str) = "Tied for first: {names}", "En tête ex æquo : {names}";
    you_win = "You win!", "Tu as gagné !";
    wins(name: &str) = "{name} wins", "Victoire de {name}";
    tie = "It’s a tie", "Égalité";
    no_winner = "Nobody finished", "Personne n’a terminé";
    battle_cancelled = "Battle cancelled", "Battle annulée";
    completed = "Every chrono has had its say.", "Tous les chronos ont parlé.";
    ended_by_host = "Ended by the host.", "L’hôte a clos la battle.";
    called_off = "The host called it off.", "L’hôte l’a annulée.";
    closed_by_owner = "Whoever runs the club closed this lobby.", "La personne qui gère le club a fermé ce salon.";
    nobody_started = "Nobody started their chrono in time.", "Personne n’a lancé son chrono à temps.";
    deserted = "Everyone left the lobby.", "Tout le monde a quitté le salon.";
    idle = "Nothing happened in the lobby for four hours.", "Il ne s’est rien passé dans le salon pendant quatre heures.";
    another_battle = "Another battle", "Une autre battle";
    spectating = "You are watching. Names are masked, unless a player chose to show theirs.",
        "Tu es dans le public. Les pseudos sont masqués, sauf pour qui a choisi de montrer le sien.";
    scores_hidden = "You are watching. The host hides the names, and the scores until the end.",
        "Tu es dans le public. L’hôte masque les pseudos, ainsi que les scores jusqu’à la fin.";
    anonymous = "Anonymous", "Anonyme";
    masked_link = "Hidden link", "Lien masqué";
    masked_content = "Register content hidden", "Contenu registre masqué";
    join_qr = "QR code of the invitation link", "QR code du lien d’invitation";
    invite_a_friend = "Invite a friend", "Inviter un ami";
    no_friends = "You have no friends here yet.", "Tu n’as pas encore d’amis ici.";
    add_friends = "Add some", "En ajouter";
    invite = "Invite", "Inviter";
    invite_named(name: &str) = "Invite {name}", "Inviter {name}";
    invitation_sent = "Invited", "Invitation envoyée";
    seated = "In the lobby", "Dans le salon";
    remove_player(name: &str) = "Remove {name}", "Retirer {name}";
    remove = "Remove", "Retirer";
    remove_question = "Remove this player?", "Retirer ce joueur ?";
    remove_warning(name: &str) = "{name} loses their seat, and can only come back if you invite them.",
        "{name} perd sa place, et ne pourra revenir que sur ton invitation.";
    removed_players = "Removed from this lobby", "Membres retirés du salon";
    no_longer_seated = "You are no longer in that lobby.", "Tu n’es plus dans ce salon.";
    show_my_name = "Show my name to battle spectators", "Montrer mon pseudo aux spectateurs des battles";
    open_register = "Open the register", "Ouvrir le registre";
    reactions = "Reactions", "Réactions";
    offer_rematch = "Offer a rematch", "Proposer une revanche";
    join_rematch = "Join the rematch", "Rejoindre la revanche";
    your_rivals = "Your opponents", "Tes adversaires";
    off_record = "The result could still have changed, so it counts in nobody’s record.",
        "Le résultat pouvait encore changer : il ne compte dans aucun palmarès.";
    no_result = "With no winner, it counts in nobody’s record.", "Faute de vainqueur, cette battle ne compte dans aucun palmarès.";
}

// The race
texts! {
    won_by_race = "The first to clear the board wins. A mine ends your run; if nobody clears it, the most cells opened wins.",
        "Pour gagner, termine la grille avant les autres. Une mine t’élimine ; si personne ne termine, le plus grand nombre de cases révélées l’emporte.";
    server_times = "The server holds the board and times every move.", "Le serveur gère la grille et chronomètre chaque coup.";
    get_ready = "Same board for everyone. Get ready!", "La même grille pour tout le monde. Prépare-toi !";
    out_of_the_race = "Your run is over. Your cells still count if nobody clears the board.",
        "C’est fini pour toi. Tes cases comptent encore si personne ne termine la grille.";
    give_up = "Give up", "Abandonner";
    give_up_question = "Give up this race?", "Abandonner cette course ?";
    give_up_warning = "You rank last, whatever you have opened. The others race on.",
        "Tu prends la dernière place, quel que soit ton nombre de cases révélées. Les autres continuent.";
    run_exploded = "Hit a mine", "A sauté sur une mine";
    run_outrun = "Too late", "Trop tard";
    run_cleared = "Board cleared", "Grille terminée";
    cells_of(cells: u32, whole: u32) = "{cells} of {whole} cells", "{cells}/{whole} cases";
    race_cleared = "First to clear the board.", "La première grille terminée l’emporte.";
    race_not_cleared = "Nobody cleared the board: the most cells opened wins.", "Personne n’a terminé la grille : le plus grand nombre de cases révélées l’emporte.";
    hosted_by(name: &str) = "Hosted by {name}, who is not playing", "Organisée par {name}, qui ne joue pas";
    still_racing(racing: usize, all: usize) = "{racing} of {all} still racing", "Encore en course\u{a0}: {racing} sur {all}";
    your_rank(rank: usize, all: usize) = "Your place: {rank} of {all}", "Ta place\u{a0}: {rank} sur {all}";
    and_others(names: &str, others: usize) = "{names} and {others} others", "{names} et {others} autres";
    watch_replays = "Review the games", "Analyser les parties";
}

// The QR stop
texts! {
    stop_from_phone = "Stop it from a phone", "L’arrêter depuis un téléphone";
    stop_qr = "QR code that stops this chrono", "QR code pour arrêter ce chrono";
    stop_qr_hint = "Whoever scans it can stop this chrono, with no sign-in.", "Quiconque le scanne peut arrêter ce chrono, sans se connecter.";
    stop_title = "Stop a chrono", "Arrêter un chrono";
    stop_question = "Stop this chrono?", "Arrêter ce chrono ?";
    stopped = "This chrono has stopped", "Ce chrono est arrêté";
}
