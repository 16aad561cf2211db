use crate::{
    base::{
        self,
        text::{lang, texts},
    },
    mines::rules::{
        Explanation, Position,
        lesson::{Pattern, Slip},
        logic::{Proof, Reason},
    },
};

texts! {
    numbers_title = "Numbers", "Les chiffres";
    numbers_lesson = "A number counts the mines in the eight cells around it. Reveal every safe cell to win. Your first cell and its neighbours are always safe.",
        "Un chiffre indique le nombre de mines dans les huit cases qui l’entourent. Révèle toutes les cases sûres pour gagner. Ta première case et ses voisines sont toujours sans mine.";
    flags_title = "Flags", "Les drapeaux";
    flags_lesson = "Found a mine? Flag it with a long press or a right click. A flag protects its cell from a stray tap. Tap a number that has all its flags to open the cells around it.",
        "Tu as repéré une mine\u{a0}? Marque-la d’un appui long ou d’un clic droit. Un drapeau protège sa case d’un geste maladroit. Touche un chiffre qui a tous ses drapeaux pour révéler les cases voisines.";
    modes_title = "Modes", "Les modes";
    modes_lesson = "Two buttons choose what a tap does. In Reveal mode it digs. In Flag mode it plants or removes a flag.",
        "Deux boutons règlent l’effet d’un appui. En mode Révéler, il creuse. En mode Marquer, il pose ou retire un drapeau.";
    hints_title = "Hints", "Les indices";
    hints_lesson = "Stuck? Once a game, a short ad earns you a safe cell, with the numbers that prove it. A hinted game sets no best time.",
        "Tu sèches\u{a0}? Une fois par partie, une courte publicité t’offre une case sûre, avec les chiffres qui le prouvent. Une partie avec indice ne compte pas pour les records.";
    keys = "Keyboard", "Clavier";
    arrow_keys = "Arrows", "Flèches";
    enter_key = "Enter", "Entrée";
    move_cursor = "Move", "Se déplacer";

    lesson = "First lesson", "Première leçon";
    lesson_offer = "New here? Learn in five positions", "Tu débutes\u{a0}? Apprends en cinq positions";
    take_lesson = "Try it: a lesson in five positions", "À toi\u{a0}: une leçon en cinq positions";
    well_done = "That’s it!", "Bien joué\u{a0}!";
    lesson_over = "You know the patterns", "Tu connais les schémas de base";
    after_lesson = "These five clear most of any board. Try them on an easy one that needs no guess.",
        "Ces cinq-là viennent à bout de l’essentiel d’une grille. Essaie-les sur une grille facile, sans hasard.";

    hint_opened(row: u8, column: u8) = "Row {row}, column {column} is safe.", "Ligne {row}, colonne {column}\u{a0}: case sûre.";
    flag_was_wrong = "Your flag there was wrong.", "Ton drapeau y était de trop.";
    nothing_provable = "No cell could be proved safe, so this one is a gift.",
        "Aucun raisonnement ne donnait de case sûre\u{a0}: celle-ci est offerte.";
    safe_move_existed(row: u8, column: u8) = "There was a safe move: row {row}, column {column}.",
        "Il y avait un coup sûr\u{a0}: ligne {row}, colonne {column}.";
    no_safe_move = "No cell could be proved safe, so you had to guess.",
        "Aucun raisonnement ne donnait de case sûre, il fallait deviner.";
    certain_mine = "No cell could be proved safe, but the numbers did prove that this one was a mine.",
        "Aucun raisonnement ne donnait de case sûre, mais les chiffres prouvaient que celle-ci était minée.";

    satisfied(number: u8, its_mines: &str) = "The {number} beside it already has {its_mines}, as the highlighted numbers prove.",
        "Le {number} voisin a déjà {its_mines}, comme le prouvent les chiffres en surbrillance.";
    shared(number: u8, other: u8, mines: &str) = "The {other} needs at least {mines} in the shaded cells, and that is all that the {number} beside the safe cell can have.",
        "Le {other} impose au moins {mines} dans les cases hachurées, et le {number} voisin de la case sûre n’en admet pas plus.";
    combined = "A mine there would leave one of the highlighted numbers with too many or too few.",
        "Avec une mine ici, l’un des chiffres en surbrillance en aurait trop ou pas assez.";
    counted(mines: u16) = "Count the mines ({mines} in all): the highlighted numbers need every one of them elsewhere.",
        "Compte les mines ({mines} en tout)\u{a0}: les chiffres en surbrillance les réclament toutes ailleurs.";
}

fn its_mines(number: u8) -> String {
    match number {
        1 => lang().pick("its mine", "sa mine").to_owned(),
        _ => format!("{} {number} mines", lang().pick("its", "ses")),
    }
}

fn why(proof: &Proof) -> String {
    match proof.reason {
        Reason::Satisfied { number } => satisfied(number, &its_mines(number)),
        Reason::Shared { number, other } => shared(number, other, &base::text::counted(number.into(), "mine", "mines")),
        Reason::Combined => combined().to_owned(),
        Reason::Counted { mines } => counted(mines),
    }
}

pub fn sure_move(at: Position, proof: Option<&Proof>) -> String {
    format!("{} {}", safe_move_existed(at.y + 1, at.x + 1), proof.map(why).unwrap_or_default())
}

pub fn explanation(explanation: &Explanation) -> String {
    match explanation {
        Explanation::Hint { at, proof, was_flagged } => {
            let why = proof.as_ref().map_or_else(|| nothing_provable().to_owned(), why);
            let sentences = format!("{} {why}", hint_opened(at.y + 1, at.x + 1));
            if *was_flagged { format!("{sentences} {}", flag_was_wrong()) } else { sentences }
        }
        Explanation::Loss { proof: Some(proof), .. } => sure_move(proof.cell, Some(proof)),
        Explanation::Loss { proof: None, was_certain_mine: true } => certain_mine().to_owned(),
        Explanation::Loss { proof: None, was_certain_mine: false } => no_safe_move().to_owned(),
    }
}

/// Its name, and what to do.
pub fn pattern(pattern: Pattern) -> (&'static str, &'static str) {
    let (english, french) = match pattern {
        Pattern::LoneOne => (
            (
                "A lone 1",
                "A number counts the mines around it. The highlighted 1 touches a single hidden cell, so that is its mine. Flag it.",
            ),
            (
                "Un 1 isolé",
                "Un chiffre indique combien de mines l’entourent. Le 1 en surbrillance ne touche qu’une case cachée\u{a0}: c’est sa mine. Marque-la.",
            ),
        ),
        Pattern::SatisfiedOne => (
            (
                "A 1 that has its mine",
                "The highlighted 1 already touches the flagged mine, so it can have no other. Reveal its other hidden cell.",
            ),
            (
                "Un 1 déjà servi",
                "Le 1 en surbrillance touche déjà la mine marquée\u{a0}: il ne peut pas en avoir d’autre. Révèle son autre case cachée.",
            ),
        ),
        Pattern::OneOne => (
            (
                "The 1-1",
                "The 1 at the edge has its mine in one of two cells. The next 1 touches both, so its third cell is safe. Reveal it.",
            ),
            (
                "Le 1-1",
                "Le 1 du bord ne touche que deux cases cachées : l’une d’elles est sa mine. Le 1 suivant touche les deux\u{a0}: sa troisième case est sûre. Révèle-la.",
            ),
        ),
        Pattern::OneTwo => (
            (
                "The 1-2",
                "The two cells that they share hold one mine at most. So the 2’s third cell is a mine, and the 1’s is safe. Flag one, reveal the other.",
            ),
            (
                "Le 1-2",
                "Leurs deux cases communes cachent une mine au plus. La troisième case du 2 est donc minée, et celle du 1 est sûre. Marque l’une, révèle l’autre.",
            ),
        ),
        Pattern::OneTwoOne => (
            (
                "The 1-2-1",
                "It is a 1-2 from each side. Flag the cell above each highlighted 1, and reveal the one above the 2.",
            ),
            (
                "Le 1-2-1",
                "C’est un 1-2 de chaque côté. Marque la case au-dessus de chaque 1 en surbrillance, et révèle celle au-dessus du 2.",
            ),
        ),
    };
    lang().pick(english, french)
}

pub fn slip(slip: Slip) -> &'static str {
    match slip {
        Slip::DugAMine => {
            lang().pick("That would hit a mine. Flag it instead.", "Tu toucherais une mine. Marque-la plutôt.")
        }
        Slip::FlaggedASafeCell => {
            lang().pick("That cell is safe. Reveal it instead.", "Cette case est sûre. Révèle-la plutôt.")
        }
        Slip::Guessed => lang().pick("Nothing proves that one yet.", "Rien ne le prouve encore."),
    }
}
