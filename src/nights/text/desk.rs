//! What only an organiser reads.

use crate::base::text::texts;

texts! {
    plan_night = "Plan a night", "Planifier une soirée";
    edit_night = "Edit the night", "Modifier la soirée";
    title = "Title", "Titre";
    starts_at = "Date and time", "Date et heure";
    in_zone(zone: &str) = "In the club’s time zone: {zone}.", "À l’heure du club : {zone}.";
    place = "Place", "Lieu";
    kind = "Kind", "Formule";
    format = "Format", "Format";
    any_format = "Any", "Tous formats";
    seats = "Seats", "Places";
    no_limit = "No limit", "Sans limite";
    round_minutes = "Minutes a round", "Minutes par ronde";
    rounds = "Rounds", "Rondes";
    automatic = "Automatic", "Automatique";
    win_points = "Points for a win", "Points par victoire";
    draw_points = "Points for a draw", "Points par nul";
    is_weekly = "Repeat every week", "Répéter chaque semaine";
    later_weeks = "The later weeks", "Les semaines suivantes";
    keep_weeks = "Leave as they are", "Les laisser";
    change_weeks = "Change them too", "Les modifier aussi";
    end_weeks = "Remove them", "Les supprimer";
    save = "Save", "Enregistrer";

    desk = "Organiser", "Organisation";
    results_in(done: usize, tables: usize) = "Results: {done} of {tables}", "Résultats : {done} sur {tables}";
    checked_in(count: usize) = "Checked in: {count}", "Sur place : {count}";
    pair_round(round: u32) = "Pair round {round}", "Apparier la ronde {round}";
    forced_repeat = "Some tables repeat an earlier meeting or bye: no seating was found without.",
        "Certaines tables répètent une rencontre ou une exemption : aucun placement ne l’évitait.";
    start_clock = "Start", "Lancer";
    resume_clock = "Resume", "Reprendre";
    pause_clock = "Pause", "Pause";
    add_minutes(minutes: u32) = "+{minutes} min", "+{minutes} min";
    reset_clock = "Reset the clock", "Remettre l’horloge à zéro";
    reset_question = "Reset the clock?", "Remettre l’horloge à zéro ?";
    reset_warning = "It stops, and shows the round’s whole length again.", "Elle s’arrête, et affiche de nouveau toute la durée de la ronde.";
    more = "More actions", "Autres actions";
    pair_by_hand = "Pair by hand", "Apparier à la main";
    swap_seats = "Swap seats", "Échanger des places";
    take_back = "Take back the round", "Retirer la ronde";
    take_back_question = "Take back this round?", "Retirer cette ronde ?";
    take_back_warning = "Its tables go, and you can pair it again.", "Ses tables disparaissent, et tu pourras l’apparier de nouveau.";
    print = "Print the pairings", "Imprimer les appariements";
    finish = "Finish the night", "Terminer la soirée";
    finish_question = "Finish the night now?", "Terminer la soirée maintenant ?";
    finish_warning = "It has had fewer rounds than planned. You can reopen it.", "Elle compte moins de rondes que prévu. Tu pourras la rouvrir.";
    one_more_round = "Pair one more round", "Apparier une ronde de plus";
    start_early = "Pair round 1", "Apparier la ronde 1";
    early_question = "Start this night now?", "Lancer cette soirée maintenant ?";
    early_warning(when: &str) = "It is planned for: {when}.", "Date prévue : {when}.";
    cancel_night = "Call off the night", "Déprogrammer la soirée";
    cancel_question = "Call off this night?", "Déprogrammer cette soirée ?";
    cancel_warning = "It shows as cancelled, in calendars too, and counts in no season. You can reopen it.",
        "Elle apparaît comme annulée, dans les agendas aussi, et ne compte dans aucune saison. Tu pourras la rouvrir.";
    reopen = "Reopen the night", "Rouvrir la soirée";
    hide_race = "Take the race off the screen", "Retirer la course de l’écran";

    screen = "The room’s screen", "Écran de la salle";
    screen_hint = "Open this link on the projector. It needs no sign-in and shows the players’ names, so keep it to the room.",
        "Ouvre ce lien sur le vidéoprojecteur. Il ne demande pas de connexion et montre le nom des joueurs : garde-le pour la salle.";
    screen_link = "The screen’s link", "Lien de l’écran";
    open_screen = "Open the screen", "Ouvrir l’écran";
    no_projector = "With no projector, members can scan your phone.", "Sans vidéoprojecteur, les membres peuvent scanner ton téléphone.";
    renew = "Make a new link and code", "Renouveler le lien et le code";
    renewed = "The old link and code no longer work.", "L’ancien lien et l’ancien code ne fonctionnent plus.";

    seating = "Seating", "Placement";
    swap_hint = "Tap two seats to swap them. A player alone at a table has the bye.",
        "Touche deux places pour les échanger. Une personne seule à sa table est exemptée.";
    by_hand_hint = "Tap the players in the order of their seats. A player alone at a table has the bye.",
        "Touche les joueurs dans l’ordre de leurs places. Une personne seule à sa table est exemptée.";
    sitting_out = "Not playing this round", "Sans table pour cette ronde";
    sit_out = "Move here", "Mettre ici";
    empty_seat = "Empty seat", "Place libre";
    new_table = "New table", "Nouvelle table";

    add_player = "Add a player", "Ajouter un joueur";
    who = "A member’s name, or a walk-in’s", "Pseudo d’un membre, ou nom d’une personne sans compte";
    add_walk_in = "Add with no account", "Ajouter sans compte";
    added(name: &str) = "{name} is checked in.", "{name} est sur place.";
    check_in = "Check in", "Pointer";
    check_in_of(name: &str) = "Check in {name}", "Pointer {name}";
    member = "Member", "Membre";
    player = "Player", "Joueur";
    manage(name: &str) = "Manage {name}", "Gérer {name}";
    link_or_rename = "Link to a member, or rename", "Lier à un membre, ou renommer";
    rename = "Rename, with no account", "Renommer, sans compte";
    drop = "Drop from the next rounds", "Retirer des prochaines rondes";
    bring_back = "Bring back", "Réintégrer";
    remove = "Remove from the night", "Supprimer de la soirée";
}
