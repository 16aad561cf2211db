use crate::{
    base::text::{counted, lang, texts},
    nights::rules::SeasonTerms,
};

texts! {
    season = "Season", "Saison";
    pitch = "Sign in to see the season’s table.", "Connecte-toi pour voir le classement de la saison.";
    new_season = "New season", "Nouvelle saison";
    edit_season = "Edit the season", "Modifier la saison";
    first_day = "First day", "Premier jour";
    last_day = "Last day", "Dernier jour";
    place_points = "Points by place", "Points selon la place";
    place_points_hint = "For the first, the second and so on.", "Pour la première place, la deuxième, et ainsi de suite.";
    attendance_points = "Points for coming", "Points de présence";
    best_nights = "Best nights that count", "Meilleures soirées retenues";
    all = "All", "Toutes";
    delete = "Delete the season", "Supprimer la saison";
    delete_question = "Delete this season?", "Supprimer cette saison ?";
    delete_warning = "Its nights and their results stay.", "Ses soirées et leurs résultats sont conservés.";
    no_season = "No season yet", "Pas encore de saison";
    no_season_hint = "An organiser sets its dates and its points, and its nights add up by themselves.",
        "L’organisation fixe ses dates et son barème, et les points des soirées s’additionnent automatiquement.";
    no_nights = "No night of this season is over", "Aucune soirée de cette saison n’est terminée";
    no_nights_hint = "A night counts once it is finished.", "Une soirée compte dès qu’elle est terminée.";
    by_night = "Points by night, best first", "Points par soirée, de la meilleure à la moins bonne";
    between(first: &str, last: &str) = "From {first} to {last}", "Du {first} au {last}";
    for_places(points: &str) = "By place: {points}.", "Selon la place : {points}.";
    for_coming(points: u32) = "For coming: {points}.", "Pour la présence : {points}.";
    only_best(count: u32) = "Each player’s best nights count, up to {count}.", "Seules les meilleures soirées de chaque membre comptent ({count} au plus).";
}

pub fn place_points_list(points: &[u32]) -> String {
    points.iter().map(u32::to_string).collect::<Vec<_>>().join(", ")
}

pub fn dates_and_nights(terms: &SeasonTerms, nights: u32) -> String {
    let nights = counted(nights.into(), lang().pick("night", "soirée"), lang().pick("nights", "soirées"));
    format!("{} · {nights}", between(&terms.first_day.in_words(lang()), &terms.last_day.in_words(lang())))
}

pub fn rule(terms: &SeasonTerms) -> String {
    let places = (!terms.place_points.is_empty()).then(|| for_places(&place_points_list(&terms.place_points)));
    let sentences = [places, Some(for_coming(terms.attendance_points)), terms.best_nights.map(only_best)];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
