//! The chrono's widget, the modal, the alerts and the record.

use crate::base::text::texts;

texts! {
    chrono = "Chrono", "Chrono";
    launch_chrono = "Start the chrono", "Lancer le chrono";
    solo = "Solo", "Solo";
    battle = "Battle", "Battle";
    solo_chrono = "Solo chrono", "Chrono solo";
    solo_history = "Solo chronos", "Chronos solo";
    stopped_at(time: &str) = "Chrono stopped at {time}.", "Chrono arrêté à {time}.";
    lobby_count(taken: usize, seats: u32) = "Lobby {taken}/{seats}", "Salon {taken}/{seats}";
    your_turn = "Go!", "À toi !";
    lobby_code(code: &str) = "Code {code}", "Code {code}";
    leads(name: &str, score: &str) = "{name} leads: {score}", "{name} mène : {score}";
    level_at(score: &str) = "Tied at {score}", "Égalité à {score}";
    nobody_leads = "Nobody leads yet", "Personne ne mène encore";
    invitation = "Invitation", "Invitation";
    invites_you(host: &str) = "{host} invites you to a battle", "{host} t’invite à une battle";
    ignore = "Ignore", "Ignorer";
    news = "New", "Nouveauté";
    tutorial = "Tutorial", "Tutoriel";
    see = "View", "Voir";
    launched = "The battle has started: start your chrono!", "La battle a commencé : lance ton chrono !";
    race_launched = "The race is about to start!", "La course va commencer !";
    rival_finished(name: &str) = "{name} has finished.", "{name} a terminé.";
    rival_ran_out(name: &str) = "{name} has run out of time.", "Temps écoulé pour {name}.";
    rival_exploded(name: &str) = "{name} hit a mine.", "{name} a sauté sur une mine.";
    rival_gave_up(name: &str) = "{name} has given up.", "{name} a abandonné.";
    stop_is_kept = "Your “I’m done” has not reached the server yet. It is kept with its time, and sent again until it does.",
        "Ton « J’ai terminé » n’est pas encore arrivé au serveur. L’heure est notée, et l’envoi sera retenté jusqu’à ce qu’il aboutisse.";
    one_finished = "A rival has finished", "Un adversaire a terminé";
    only_you_left = "You are the last one playing", "Il ne reste que toi en jeu";
    others_finished = "The others have finished", "Les autres ont terminé";
    still_running = "Your chrono is still running, and the recap waits for everyone.", "Ton chrono tourne encore, et le récap attend tout le monde.";
    keep_going = "Keep going", "Continuer";
    one_minute_left = "One minute left!", "Plus qu’une minute !";
    minutes_left(minutes: u32) = "{minutes} minutes left.", "Plus que {minutes} minutes.";
    solo_ran_out = "Time is up for your solo chrono.", "Temps écoulé pour ton chrono solo.";
}

// The record
texts! {
    record = "Record", "Palmarès";
    record_pitch = "Your past battles, your wins, and how you fare against each friend.",
        "Tes battles passées, tes victoires, et ton bilan face à chaque ami.";
    played = "Played", "Jouées";
    victories = "Wins", "Victoires";
    ties = "Ties", "Égalités";
    defeats = "Losses", "Défaites";
    victory = "Won", "Victoire";
    draw = "Tie", "Égalité";
    defeat = "Lost", "Défaite";
    not_counted = "Not counted", "Non comptée";
    head_to_head = "Head to head", "Face-à-face";
    never_met = "No battle yet", "Aucune battle";
    tally(wins: u32, ties: u32, losses: u32) = "{wins} won · {ties} tied · {losses} lost", "{wins} V · {ties} N · {losses} D";
    past_battles = "Past battles", "Battles passées";
    no_past_battles = "No battle to your name yet", "Aucune battle à ton actif";
    against(names: &str) = "against {names}", "contre {names}";
}
