use crate::{
    base::text::{lang, texts},
    mines::rules::Achievement,
};

texts! {
    victory = "Win", "Victoire";
    defeat = "Loss", "Défaite";
    with_hint = "with a hint", "avec indice";
    no_games = "No game yet", "Aucune partie pour l’instant";
    no_games_help = "Your latest hundred games will be here, each with its review.",
        "Tes cent dernières parties s’afficheront ici, chacune avec son analyse.";
    clear_all = "Clear all", "Tout effacer";
    clear_question = "Clear the history?", "Effacer l’historique\u{a0}?";
    clear_warning = "The games and their reviews go for good. Your statistics and achievements stay.",
        "Les parties et leurs analyses disparaissent pour de bon. Tes statistiques et tes succès sont conservés.";

    games_played = "Games played", "Parties jouées";
    wins = "Wins", "Victoires";
    losses = "Losses", "Défaites";
    win_rate = "Win rate", "Taux de victoire";
    best_of(level: &str) = "Best time: {level}", "Record\u{a0}: {level}";
    tiles_revealed = "Tiles revealed", "Tuiles révélées";
    flags_placed = "Flags placed", "Drapeaux placés";
    perfect_games = "Perfect games", "Parties parfaites";
    best_streak = "Best win streak", "Meilleure série";
    other_bests = "Other best times", "Autres records";

    by_level = "By level", "Par niveau";
    level_games = "Games", "Parties";
    level_wins = "Won", "Gagnées";
    level_win_rate = "Success rate", "Réussite";
    level_unplayed = "Finish a game at this level to start its charts.", "Termine une partie à ce niveau pour voir ses graphiques.";
    no_timed_win = "No win without a hint yet.", "Pas encore de victoire sans indice.";
    no_judged_game = "They are counted from your next game on.", "Ils seront comptés dès ta prochaine partie.";
    latest = "Latest", "Dernière";
    median = "Median", "Médiane";
    lowest = "Lowest", "Minimum";
    highest = "Highest", "Maximum";
    charts_help(most: usize) = "One bar a game, up to the latest {most}, oldest first. Time, 3BV/s and efficiency are those of wins with no hint, daily and no-guess boards included.",
        "Une barre par partie, {most} au plus, de la plus ancienne à la plus récente. Temps, 3BV/s et efficacité sont ceux des victoires sans indice, grilles du jour et sans hasard comprises.";

    earned = "Unlocked", "Débloqué";
    no_custom_feats = "Custom boards count only for “First win” and “Veteran”.",
        "Les grilles personnalisées ne comptent que pour « Première victoire » et « Vétéran ».";
    earned_count(earned: usize, all: usize) = "{earned} / {all} unlocked", "Débloqués : {earned} / {all}";
    achievement_earned(names: &str) = "Unlocked: {names}", "Débloqué\u{a0}: {names}";
}

/// Its name, and how it is earned.
pub fn achievement(achievement: Achievement) -> (&'static str, &'static str) {
    let (english, french) = match achievement {
        Achievement::FirstWin => (("First win", "Win a game"), ("Première victoire", "Gagne une partie")),
        Achievement::SpeedDemon => (
            ("Speed demon", "Win in under 60 s, with no hint"),
            ("Démon de la vitesse", "Gagne en moins de 60\u{a0}s, sans indice"),
        ),
        Achievement::Perfectionist => (
            ("Perfectionist", "Win with no hint and no wrong flag"),
            ("Perfectionniste", "Gagne sans indice ni drapeau mal placé"),
        ),
        Achievement::StreakOfThree => {
            (("Win streak 3", "Win 3 games in a row"), ("Série de victoires 3", "Gagne 3 parties de suite"))
        }
        Achievement::StreakOfFive => {
            (("Win streak 5", "Win 5 games in a row"), ("Série de victoires 5", "Gagne 5 parties de suite"))
        }
        Achievement::Veteran => (("Veteran", "Play 50 games"), ("Vétéran", "Joue 50 parties")),
        Achievement::Master => (("Master", "Win 25 games"), ("Maître", "Gagne 25 parties")),
        Achievement::HardMode => (("Hard mode", "Win on Hard"), ("Mode difficile", "Gagne en Difficile")),
    };
    lang().pick(english, french)
}
