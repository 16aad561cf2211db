use crate::{
    base::{
        ApiError,
        text::{field_out_of_range, invalid_choice, texts},
    },
    battle::rules::{BattleError, MIN_PLAYERS},
};

texts! {
    the_title = "The title", "Le titre";
    timer_length = "The timer must be between 10 seconds and 24 hours.",
        "Le minuteur doit durer entre 10 secondes et 24 heures.";
    timer_reversed = "The timer’s minimum is above its maximum.", "Le minimum du minuteur dépasse son maximum.";
    no_battle_named = "Give the battle’s code, or its number.", "Indique le code de la battle, ou son numéro.";
    not_found = "This battle does not exist, or is private.", "Cette battle n’existe pas, ou elle est privée.";
    wrong_code = "No battle has this code. Check it with the host.", "Ce code ne correspond à aucune battle. Vérifie-le auprès de l’hôte.";
    not_a_player = "You are not playing in this battle.", "Tu ne participes pas à cette battle.";
    not_the_host = "Only the host can do this.", "Cette action est réservée à l’hôte.";
    in_another_battle = "You are already in a battle. Finish or leave it first.",
        "Tu participes déjà à une battle. Termine-la ou quitte-la d’abord.";
    full = "Every seat in this battle is taken.", "Toutes les places de cette battle sont prises.";
    too_few_players = "A battle takes at least two players.", "Il faut au moins deux joueurs pour lancer une battle.";
    not_launched = "The host has not started this battle.", "L’hôte n’a pas lancé cette battle.";
    already_launched = "This battle has already started.", "Cette battle a déjà commencé.";
    closed = "This battle is over.", "Cette battle est terminée.";
    chrono_not_started = "You have not started your chrono.", "Tu n’as pas lancé ton chrono.";
    run_over = "Your run is over: your chrono can no longer start.", "C’est fini pour toi : ton chrono ne peut plus démarrer.";
    stop_too_late = "The battle ended before your “I’m done” got through, so it could not be counted.",
        "La battle s’est terminée avant l’arrivée de ton « J’ai terminé » : il n’a pas pu être compté.";
    no_link_named = "A PvE battle needs a link from the register. Choose one first.",
        "Une battle PvE se joue sur un lien du registre. Choisis-en un d’abord.";
    no_such_chrono = "There is no such chrono. Scan its QR code again.", "Ce chrono n’existe pas. Scanne à nouveau son QR code.";
    no_such_screen = "No race has this screen. Ask the host for its link.", "Cet écran ne correspond à aucune course. Demande son lien à l’hôte.";
    host_must_play = "host_plays can only be false in a minesweeper race.", "host_plays ne peut être faux que dans une course de démineur.";
    not_a_friend = "You can only invite your friends.", "Tu ne peux inviter que tes amis.";
    removed = "The host removed you from this lobby. You need an invitation to come back.",
        "L’hôte a retiré ta place dans ce salon. Il te faut une invitation pour revenir.";
    removing_yourself = "The host cannot remove themselves. Leave the lobby instead.", "L’hôte ne peut pas se retirer ainsi. Quitte plutôt le salon.";
    counting_down = "The countdown has not ended.", "Le compte à rebours n’est pas terminé.";
    not_over = "This battle has not been played to its end.", "Cette battle n’a pas été jouée jusqu’au bout.";
    not_a_race = "This battle is not a minesweeper race.", "Cette battle n’est pas une course de démineur.";
    race_has_no_chrono = "In a race, the server starts and stops the chronos.", "Dans une course, c’est le serveur qui lance et arrête les chronos.";
}

impl From<BattleError> for ApiError {
    fn from(error: BattleError) -> Self {
        use BattleError::*;
        match error {
            Title(fault) => Self::new(400, "invalid_title", fault.explain(the_title())),
            PlayerCount { most } => Self::bad_input(field_out_of_range("max_players", MIN_PLAYERS.into(), most.into())),
            HostMustPlay => Self::bad_input(host_must_play()),
            TimerLength => Self::new(400, "invalid_timer", timer_length()),
            TimerReversed => Self::new(400, "invalid_timer", timer_reversed()),
            NoBattleNamed => Self::bad_input(no_battle_named()),
            NotFound => Self::new(404, "not_found", not_found()),
            WrongCode => Self::new(404, "not_found", wrong_code()),
            NotAPlayer => Self::new(403, "not_a_player", not_a_player()),
            NotTheHost => Self::new(403, "not_the_host", not_the_host()),
            InAnotherBattle => Self::new(409, "in_another_battle", in_another_battle()),
            Full => Self::new(409, "battle_full", full()),
            TooFewPlayers => Self::new(409, "too_few_players", too_few_players()),
            NotLaunched => Self::new(409, "not_started", not_launched()),
            AlreadyLaunched => Self::new(409, "already_started", already_launched()),
            Closed => Self::new(409, "battle_over", closed()),
            ChronoNotStarted => Self::new(409, "chrono_not_started", chrono_not_started()),
            NoLinkNamed => Self::bad_input(no_link_named()),
            UnknownEmoji => Self::bad_input(invalid_choice("emoji", "🔥, 👏, 😂, 💀, 🏆, 👀")),
            NoSuchChrono => Self::new(404, "not_found", no_such_chrono()),
            NoSuchScreen => Self::new(404, "not_found", no_such_screen()),
            NotAFriend => Self::new(403, "not_a_friend", not_a_friend()),
            Removed => Self::new(403, "removed", removed()),
            RemovingYourself => Self::bad_input(removing_yourself()),
            CountingDown => Self::new(409, "not_started", counting_down()),
            NotOver => Self::new(409, "not_over", not_over()),
            NotARace => Self::new(409, "wrong_mode", not_a_race()),
            RaceHasNoChrono => Self::new(409, "wrong_mode", race_has_no_chrono()),
            Move(fault) => fault.into(),
            StopTooLate => Self::new(409, "stop_too_late", stop_too_late()),
            RunOver => Self::new(409, "run_over", run_over()),
        }
    }
}
