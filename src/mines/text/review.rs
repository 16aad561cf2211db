use super::exact_time;
use crate::{
    base::text::{lang, texts},
    mines::rules::{
        StepKind,
        review::{Ending, Guess, Summary, Verdict},
    },
};

texts! {
    review = "Review", "Analyse";
    review_opens(time: &str) = "Review opens {time}", "Analyse disponible le {time}";
    watch = "Play", "Lecture";
    speed = "Speed", "Vitesse";
    moves = "Moves", "Coups";
    previous_move = "Previous move", "Coup précédent";
    next_move = "Next move", "Coup suivant";
    previous_mistake = "Previous mistake", "Erreur précédente";
    next_mistake = "Next mistake", "Erreur suivante";
    end_of_game = "End of the game.", "Fin de la partie.";
    review_help = "Jump to a mistake with the orange buttons, or play the game again from its start.",
        "Saute d’une erreur à l’autre avec les boutons orange, ou revois la partie depuis le début.";
    no_mistake = "There is no mistake to jump to.", "Il n’y a aucune erreur à revoir.";
    move_heading(number: usize, name: &str) = "Move {number}: {name}.", "Coup {number}\u{a0}: {name}.";
    move_number(number: usize) = "Move {number}", "Coup {number}";
    pause_at(seconds: &str, number: usize) = "{seconds} · Move {number}", "{seconds} · Coup {number}";

    chances = "% Chances", "% Risques";
    chances_help = "Each number is the per cent chance of a mine. Choose a cell for a closer figure.",
        "Chaque nombre indique le risque de mine, en pourcentage. Choisis une case pour voir sa valeur précise.";
    chance_at(row: u8, column: u8, chance: &str) = "Row {row}, column {column}: {chance} chance of a mine.",
        "Ligne {row}, colonne {column}\u{a0}: risque de mine de {chance}.";
    cell_chance(percent: &str) = "{percent}% chance of a mine", "{percent}\u{a0}% de risque de mine";
    too_tangled = "This position is too tangled to count exactly, so it shows no chances.",
        "Cette position est trop complexe pour un calcul exact\u{a0}: aucun risque n’est affiché.";
    no_chances_here = "Chances show between the first move and the last.", "Les risques s’affichent entre le premier coup et le dernier.";

    needless_guesses = "Needless guesses", "Paris inutiles";
    forced_guesses = "Forced guesses", "Paris forcés";
    wrong_flags = "Wrong flags", "Drapeaux mal placés";
    wasted_clicks = "Wasted clicks", "Clics superflus";
    longest_pauses = "Longest pauses", "Plus longues hésitations";

    fatal(name: &str) = "{name}, and fatal", "{name} (coup fatal)";
    opening_is_safe = "The first cell is always safe.", "La première case est toujours sûre.";
    was_proved = "What was showing proved it.", "Ce qui était visible le prouvait.";
    had_risk(risk: &str) = "Its chance of hitting a mine was {risk}.", "Le risque de toucher une mine était de {risk}.";
    was_certain_mine = "It was sure to hit a mine.", "Ce coup touchait forcément une mine.";
    trusted_flags = "Opening around a number trusts its flags, and these were not proved.",
        "Révéler les cases autour d’un chiffre, c’est se fier à ses drapeaux, et ceux-ci n’étaient pas prouvés.";
    was_safest = "No cell could be proved safe, and none was safer.", "Aucune case n’était sûre, et aucune n’était moins risquée.";
    safer_existed(row: u8, column: u8, risk: &str) = "No cell could be proved safe, but row {row}, column {column} was safer, at {risk}.",
        "Aucune case n’était sûre, mais celle de la ligne {row}, colonne {column} était moins risquée\u{a0}: {risk}.";
    cannot_judge = "The position was too tangled to count exactly.", "La position était trop complexe pour un calcul exact.";
    holds_a_mine = "This cell holds a mine.", "Cette case cache bien une mine.";
    holds_no_mine = "This cell holds no mine.", "Cette case ne cache aucune mine.";
    gained_nothing = "It did not bring the board any nearer to cleared.", "Ce clic n’a pas fait avancer la grille.";

    won_by_logic = "Won by logic alone", "Victoire par pure logique";
    won_with_hint = "Won with a hint and no guess", "Victoire avec un indice, sans aucun pari";
    won_despite(guesses: &str) = "Won, despite {guesses}", "Victoire, malgré {guesses}";
    won_after(guesses: &str) = "Won, with {guesses} and no needless one", "Victoire, avec {guesses} et aucun pari inutile";
    won_unjudged = "Won, through positions too tangled to judge", "Victoire, avec des positions trop complexes pour être évaluées";
    unfinished = "Not finished", "Partie inachevée";
    lost_to_needless = "Lost to a needless guess", "Défaite sur un pari inutile";
    last_was_fatal(guesses: &str) = "{guesses}; the last was fatal", "{guesses}\u{a0}; le dernier a été fatal";
    lost_to_coin = "Lost to a forced 50/50", "Défaite sur un 50/50 forcé";
    lost_to_safest = "Lost to a forced guess, the safest there was", "Défaite sur un pari forcé, le moins risqué de tous";
    lost_to_riskier = "Lost to a forced guess that was not the safest", "Défaite sur un pari forcé qui n’était pas le moins risqué";
    lost_to_certain = "Lost to a mine that the numbers gave away", "Défaite sur une mine que les chiffres trahissaient";
    lost_unjudged = "Lost in a position too tangled to judge", "Défaite dans une position trop complexe pour être évaluée";
    after_guesses(ending: &str, guesses: &str) = "{ending}, after {guesses}", "{ending}, après {guesses}";

    try_from_here = "Try again from here", "Reprendre d’ici";
    same_board = "Same board again", "Rejouer cette grille";
    practice = "Practice", "Entraînement";
    practice_note = "Practice: it counts in no record or statistic.", "Entraînement\u{a0}: ni record ni statistique.";
    challenge = "A challenge", "Un défi";
    challenge_a_friend = "Challenge a friend", "Défier un ami";
    challenge_help = "Whoever opens this link plays the same board from the same opening. They need no account.",
        "Quiconque ouvre ce lien joue la même grille, avec la même ouverture. Aucun compte n’est nécessaire.";
    challenge_link = "Link to the challenge", "Lien du défi";
    time_to_beat(time: &str) = "Time to beat: {time}", "Temps à battre\u{a0}: {time}";
    board_to_beat = "Can you clear this board?", "Sauras-tu terminer cette grille\u{a0}?";
    challenge_won(time: &str) = "You beat the challenge’s {time}.", "Tu as battu le temps du défi, {time}.";
    challenge_won_later(time: &str) = "Faster than the challenge’s {time}, but not at the first try.",
        "Plus rapide que le temps du défi, {time}, mais pas du premier coup.";
    challenge_missed(time: &str) = "The challenge’s {time} still stands.", "Le temps du défi, {time}, tient toujours.";
}

pub fn challenge_result(millis: u32, goal: u32, is_first_try: bool) -> String {
    match (millis / 10 < goal / 10, is_first_try) {
        (true, true) => challenge_won(&exact_time(goal)),
        (true, false) => challenge_won_later(&exact_time(goal)),
        (false, _) => challenge_missed(&exact_time(goal)),
    }
}

pub fn verdict_name(verdict: Verdict, is_fatal: bool) -> String {
    let (english, french) = match verdict {
        Verdict::Opening => ("the opening", "l’ouverture"),
        Verdict::Hint => ("a hint", "un indice"),
        Verdict::ProvedSafe => ("proved safe", "coup sûr"),
        Verdict::Forced(guess) if guess.is_coin_toss() => ("a forced 50/50", "50/50 forcé"),
        Verdict::Forced(guess) if guess.is_certain_mine() => ("a proved mine", "mine certaine"),
        Verdict::Forced(_) => ("a forced guess", "pari forcé"),
        Verdict::Needless(_) => ("a needless guess", "pari inutile"),
        Verdict::Unjudged => ("not judged", "non évalué"),
        Verdict::RightFlag => ("a flag", "drapeau"),
        Verdict::WrongFlag => ("a wrong flag", "drapeau mal placé"),
        Verdict::WrongFlagRemoved => ("a wrong flag removed", "drapeau mal placé retiré"),
        Verdict::Wasted => ("a wasted click", "clic superflu"),
    };
    let name = lang().pick(english, french);
    if is_fatal { fatal(name) } else { name.to_owned() }
}

pub fn verdict(verdict: Verdict, kind: StepKind) -> String {
    let risk = |guess: Guess| {
        let risk =
            if guess.is_certain_mine() { was_certain_mine().into() } else { had_risk(&lang().percent(guess.risk)) };
        if kind == StepKind::Chord { format!("{risk} {}", trusted_flags()) } else { risk }
    };
    match verdict {
        Verdict::Opening => opening_is_safe().to_owned(),
        Verdict::Hint => String::new(),
        Verdict::ProvedSafe => was_proved().to_owned(),
        Verdict::Forced(guess) if guess.is_safest() => format!("{} {}", risk(guess), was_safest()),
        Verdict::Forced(guess @ Guess { safest, least_risk, .. }) => {
            format!("{} {}", risk(guess), safer_existed(safest.y + 1, safest.x + 1, &lang().percent(least_risk)))
        }
        Verdict::Needless(guess) => risk(guess),
        Verdict::Unjudged => cannot_judge().to_owned(),
        Verdict::RightFlag => holds_a_mine().to_owned(),
        Verdict::WrongFlag | Verdict::WrongFlagRemoved => holds_no_mine().to_owned(),
        Verdict::Wasted => gained_nothing().to_owned(),
    }
}

/// `three needless guesses`.
fn guesses(count: usize, (one, many): (&str, &str)) -> String {
    let words =
        lang().pick("one two three four five six seven eight nine", "un deux trois quatre cinq six sept huit neuf");
    let number = words.split(' ').nth(count.wrapping_sub(1)).map_or_else(|| count.to_string(), str::to_owned);
    format!("{number} {}", if count == 1 { one } else { many })
}

pub fn summary(Summary { ending, needless, forced, unjudged, is_hinted }: Summary) -> String {
    let mistakes =
        guesses(needless, lang().pick(("needless guess", "needless guesses"), ("pari inutile", "paris inutiles")));
    let ending = match ending {
        Ending::Won if needless > 0 => return won_despite(&mistakes),
        Ending::Won if unjudged > 0 => won_unjudged(),
        Ending::Won if forced > 0 => {
            let names = lang().pick(("forced guess", "forced guesses"), ("pari forcé", "paris forcés"));
            return won_after(&guesses(forced, names));
        }
        Ending::Won if is_hinted => won_with_hint(),
        Ending::Won => won_by_logic(),
        Ending::NeedlessGuess if needless == 1 => return lost_to_needless().to_owned(),
        Ending::NeedlessGuess => return last_was_fatal(&(mistakes[..1].to_uppercase() + &mistakes[1..])),
        Ending::ForcedGuess(guess) if guess.is_certain_mine() => lost_to_certain(),
        Ending::ForcedGuess(guess) if guess.is_coin_toss() => lost_to_coin(),
        Ending::ForcedGuess(guess) if guess.is_safest() => lost_to_safest(),
        Ending::ForcedGuess(_) => lost_to_riskier(),
        Ending::UnjudgedMove => lost_unjudged(),
        Ending::Unfinished => unfinished(),
    };
    if needless > 0 { after_guesses(ending, &mistakes) } else { ending.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::rules::Position;

    #[test]
    fn one_sentence_sums_up_a_game() {
        let forced = |risk, least_risk| Ending::ForcedGuess(Guess { risk, least_risk, safest: Position::default() });
        for (ending, needless, forced, sentence) in [
            (Ending::Won, 0, 0, "Won by logic alone"),
            (Ending::Won, 0, 1, "Won, with one forced guess and no needless one"),
            (Ending::Won, 12, 1, "Won, despite 12 needless guesses"),
            (Ending::NeedlessGuess, 1, 2, "Lost to a needless guess"),
            (Ending::NeedlessGuess, 3, 0, "Three needless guesses; the last was fatal"),
            (forced(0.5, 0.5), 0, 1, "Lost to a forced 50/50"),
            (forced(0.5, 0.5), 2, 1, "Lost to a forced 50/50, after two needless guesses"),
            (forced(0.2, 0.2), 0, 1, "Lost to a forced guess, the safest there was"),
            (forced(0.5, 0.2), 0, 1, "Lost to a forced guess that was not the safest"),
            (forced(1.0, 0.5), 0, 1, "Lost to a mine that the numbers gave away"),
            (Ending::Unfinished, 1, 0, "Not finished, after one needless guess"),
        ] {
            assert_eq!(summary(Summary { ending, needless, forced, unjudged: 0, is_hinted: false }), sentence);
        }
        let won = Summary { ending: Ending::Won, needless: 0, forced: 0, unjudged: 0, is_hinted: true };
        assert_eq!(summary(won), "Won with a hint and no guess");
        assert_eq!(summary(Summary { unjudged: 1, ..won }), "Won, through positions too tangled to judge");
    }
}
