use crate::{
    base::text::{counted, lang, texts},
    mines::rules::month::Streak,
};

texts! {
    daily = "Daily boards", "Grilles du jour";
    daily_board = "Daily board", "Grille du jour";
    daily_rules = "The same board and opening for everyone, and never a guess. You have one try: no hint, no pause, and the chrono runs from the moment you start. A board closes half an hour after midnight.",
        "La même grille et la même ouverture pour tout le monde, sans aucun hasard. Tu n’as qu’un essai\u{a0}: ni indice ni pause, et le chrono tourne dès le départ. Une grille ferme une demi-heure après minuit.";
    daily_for_members = "The daily boards rank the club’s members. Sign in to take your turn.",
        "Les grilles du jour sont réservées aux membres du club. Connecte-toi pour tenter ta chance.";
    next_boards_in(time: &str) = "New boards in {time}", "Nouvelles grilles dans {time}";
    start = "Start", "Commencer";
    see_board = "See my board", "Voir ma grille";
    nobody_yet = "Nobody has cleared it yet.", "Personne ne l’a encore terminée.";
    player = "player", "participant";
    players = "players", "participants";
    leaderboard = "Leaderboard", "Classement";
    sealed_result(time: &str) = "Others may still play this board, so its review opens {time}.",
        "D’autres peuvent encore jouer cette grille\u{a0}: son analyse sera disponible le {time}.";

    mines_stay_hidden = "Until then, the other mines stay hidden.", "D’ici là, les autres mines restent cachées.";
    no_streak = "Clear a board today to start a streak.", "Termine une grille aujourd’hui pour lancer une série.";
    streak_of(days: &str) = "Streak: {days}.", "Série\u{a0}: {days}.";
    keep_streak = "Clear a board today to keep it.", "Termine une grille aujourd’hui pour la prolonger.";
    longest_streak(days: &str) = "Best: {days}.", "Record\u{a0}: {days}.";

    month_table = "Table of the month", "Classement du mois";
    month_and_past = "The month’s table and past days", "Classement du mois et jours passés";
    rank = "Rank", "Rang";
    member = "Member", "Membre";
    boards_cleared = "Boards", "Grilles";
    points = "Points", "Points";
    points_rule(levels: &str, first: u32, second: u32, third: u32) =
        "Points for each board cleared: {levels}. Its three fastest get {first}, {second} and {third} more, and equal times share a place.",
        "Points par grille terminée\u{a0}: {levels}. Les trois plus rapides gagnent {first}, {second} et {third} de plus ; à temps égal, on est ex æquo.";
    nobody_this_month = "Nobody has cleared a daily board this month.", "Personne n’a terminé de grille du jour ce mois-ci.";
    past_days = "Past days", "Jours passés";
    past_days_help = "Play any of these boards as practice. ✓ marks those that you cleared on their day.",
        "Rejoue ces grilles pour t’entraîner. ✓ signale celles que tu as terminées le jour même.";
    no_past_days = "A board that anyone has played comes here the next day, for practice.",
        "Chaque grille jouée se retrouve ici dès le lendemain, pour l’entraînement.";
}

pub fn streak(Streak { days, best, includes_today }: Streak) -> String {
    let length = |days: u32| counted(days.into(), lang().pick("day", "jour"), lang().pick("days", "jours"));
    let mut sentences = vec![if days == 0 { no_streak().to_owned() } else { streak_of(&length(days)) }];
    sentences.extend((days > 0 && !includes_today).then(|| keep_streak().to_owned()));
    sentences.extend((best > days).then(|| longest_streak(&length(best))));
    sentences.join(" ")
}
