//! Scores, standings and a member's record.

use crate::{
    base::text::{lang, texts},
    nights::rules::{Outcome, Score, Tally, TieBreak},
};

texts! {
    result = "Result", "Résultat";
    report = "Report the result", "Saisir le résultat";
    change = "Change my report", "Corriger mon résultat";
    confirm = "Confirm", "Confirmer";
    contest = "Contest", "Contester";
    contested = "Contested", "Contesté";
    contested_hint = "The reports differ. The organiser has the last word.", "Les résultats saisis ne concordent pas. L’organisation tranchera.";
    reported_by(names: &str) = "Reported by {names}", "Saisi par {names}";
    says(name: &str, result: &str) = "{name} says: {result}", "D’après {name} : {result}";
    ruled = "Entered by the organiser", "Saisi par l’organisation";
    no_result = "No result", "Pas de résultat";
    wins(name: &str) = "{name} wins", "{name} gagne";
    draw = "Draw", "Match nul";
    other_score = "Another score", "Autre score";
    games_won(name: &str) = "Games won by {name}", "Manches gagnées par {name}";
    games_drawn = "Games drawn", "Manches nulles";
    send = "Save the score", "Enregistrer le score";
    clear = "Clear the result", "Effacer le résultat";

    rank = "Rank", "Rang";
    player = "Player", "Joueur";
    points_short = "Pts", "Pts";
    record_short = "W–L–D", "V–D–N";
    final_standings = "Final standings", "Classement final";
    no_standings = "No standings yet", "Pas encore de classement";
    no_standings_hint = "They appear with the first result.", "Il apparaît dès le premier résultat.";
    tap_hint = "Tap a player to see how their place is worked out.", "Touche un joueur pour voir le calcul de sa place.";
    download = "Download as CSV", "Télécharger en CSV";
    tie_breakers = "Tie-breakers", "Critères de départage";
    match_points = "Match points", "Points de match";
    omw = "Opponents’ match-win rate (OMW)", "Matchs gagnés par les adversaires (OMW)";
    gw = "Game-win rate (GW)", "Manches gagnées (GW)";
    ogw = "Opponents’ game-win rate (OGW)", "Manches gagnées par les adversaires (OGW)";
    points_rule(win: u32, draw: u32) = "{win} for a win and {draw} for a draw. A bye is a win.", "{win} par victoire et {draw} par nul. Une exemption vaut une victoire.";
    omw_rule(floor: &str) = "The mean of the opponents’ match-win rates: their points, over those that they could have won, and at least {floor}.",
        "La moyenne du taux de victoire des adversaires : leurs points, divisés par le total qu’ils pouvaient obtenir ({floor} au minimum).";
    gw_rule(floor: &str) = "3 for a game won and 1 for a game drawn, out of 3 for each game played, and at least {floor}.",
        "3 points par manche gagnée et 1 par manche nulle, divisés par 3 points par manche jouée ({floor} au minimum).";
    ogw_rule = "The mean of the opponents’ game-win rates.", "La moyenne du taux de manches gagnées des adversaires.";
    ahead_of(name: &str, reason: &str) = "Ahead of {name}. Decided by: {reason}.", "Devant {name}, sur le critère « {reason} ».";
    behind(name: &str, reason: &str) = "Behind {name}. Decided by: {reason}.", "Derrière {name}, sur le critère « {reason} ».";
    level_with(name: &str) = "Level with {name} on everything.", "À égalité parfaite avec {name}.";

    attended = "Nights", "Soirées";
    won = "Won", "Victoires";
    lost = "Lost", "Défaites";
    drawn = "Drawn", "Nuls";
    matches = "Matches", "Matchs";
    decks = "Decks played", "Decks joués";
    head_to_head = "Head to head", "Face-à-face";
    placed(rank: u32, players: u32) = "No. {rank} of {players}", "Nº {rank} sur {players}";
    open_night = "Open the night", "Ouvrir la soirée";
    win = "Won", "Victoire";
    loss = "Lost", "Défaite";
    tally_in_words(won: u32, lost: u32, drawn: u32) = "{won} won, {lost} lost, {drawn} drawn", "Victoires : {won}, défaites : {lost}, nuls : {drawn}";
}

/// `2–1`, or `0–0–3` when games were drawn.
pub fn games(Score { wins, draws }: &Score) -> String {
    let figures = wins.iter().chain(Some(draws).filter(|&&draws| draws > 0));
    figures.map(u32::to_string).collect::<Vec<_>>().join("–")
}

/// `Ada wins 2–1`. `names` are those of the table's players.
pub fn score(score: &Score, names: &[String]) -> String {
    let winner = (0..score.wins.len()).find(|&seat| score.outcome(seat) == Outcome::Win);
    let outcome = winner.and_then(|seat| names.get(seat)).map_or_else(|| draw().to_owned(), |name| wins(name));
    let mut best_first = score.clone();
    best_first.wins.sort_by(|one, other| other.cmp(one));
    if names.len() == 2 { format!("{outcome} {}", games(&best_first)) } else { outcome }
}

pub fn outcome(outcome: Outcome) -> &'static str {
    [win, draw, loss][outcome as usize]()
}

pub fn tally(Tally { won, drawn, lost }: Tally) -> String {
    format!("{won}–{lost}–{drawn}")
}

/// Only a player who has had no opponent has a rate of 0.
pub fn rate(share: f64) -> String {
    if share > 0.0 { lang().percent(share) } else { "–".to_owned() }
}

pub fn tie_break(tie_break: TieBreak) -> &'static str {
    [match_points, omw, gw, ogw][tie_break as usize]()
}
