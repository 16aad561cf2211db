use crate::{
    base::{ApiError, text::texts},
    mines::rules::{CUSTOM_HEIGHTS, CUSTOM_WIDTHS, MOST_STEPS, MinesError, daily::GRACE_SECONDS},
};

texts! {
    unknown_level = "There is no such level. Choose one from the menu.", "Ce niveau n’existe pas. Choisis-en un dans le menu.";
    custom_sides(least: u8, widest: u8, tallest: u8) = "A board is {least} to {widest} cells wide, and {least} to {tallest} high.",
        "Une grille fait de {least} à {widest} cases de large, et de {least} à {tallest} de haut.";
    custom_mines(most: u16) = "A board of this size takes 1 to {most} mines.", "Une grille de cette taille accepte de 1 à {most} mines.";
    too_dense(most: u16) = "With no guess, a board of this size takes {most} mines at most.",
        "Sans hasard, une grille de cette taille accepte {most} mines au plus.";
    off_board = "This cell is not on the board.", "Cette case n’est pas sur la grille.";
    not_started = "This game was never started: no cell was revealed.", "Cette partie n’a pas commencé\u{a0}: aucune case n’a été révélée.";
    too_many_steps(most: usize) = "A game of more than {most} moves cannot be recorded.",
        "Une partie de plus de {most} coups ne peut pas être enregistrée.";
    impossible_step(number: usize) = "Move {number} of this game could not have been played.",
        "Le coup {number} de cette partie est impossible.";
    needs_a_guess = "This board needs a guess, so it is no no-guess game.", "Cette grille oblige à deviner\u{a0}: ce n’est pas une partie sans hasard.";
    impossible_tally = "The guest’s statistics contradict each other, so they were left out.",
        "Les statistiques obtenues sans compte se contredisent\u{a0}: elles n’ont pas été reprises.";
    other_member = "This belongs to another member than the one signed in.", "Ces données appartiennent à un autre compte que celui qui est connecté.";
    unknown_game = "You have no such game.", "Cette partie ne figure pas dans ton historique.";
    day_over = "This board belongs to another day. Today’s are waiting for you.", "Cette grille est celle d’un autre jour. Celles d’aujourd’hui t’attendent.";
    day_shown = "These boards closed before the club’s time zone changed. The next ones open at midnight.",
        "Ces grilles ont fermé avant que le club change de fuseau horaire. Les prochaines ouvrent à minuit.";
    review_sealed(minutes: u32) = "Others may still play this board. Its review opens {minutes} minutes after the club’s midnight.",
        "D’autres peuvent encore jouer cette grille. Son analyse sera disponible {minutes} minutes après minuit, heure du club.";
    unknown_month = "There is no table for that month.", "Il n’y a pas de classement pour ce mois.";
    broken_link = "This link names no board. It may have been cut short: ask for it again.",
        "Ce lien ne désigne aucune grille. Il a peut-être été tronqué\u{a0}: redemande-le.";
}

impl From<MinesError> for ApiError {
    fn from(error: MinesError) -> Self {
        let sides = || custom_sides(*CUSTOM_WIDTHS.start(), *CUSTOM_WIDTHS.end(), *CUSTOM_HEIGHTS.end());
        match error {
            MinesError::UnknownLevel => Self::bad_input(unknown_level()),
            MinesError::CustomSides => Self::bad_input(sides()),
            MinesError::CustomMines { most } => Self::bad_input(custom_mines(most)),
            MinesError::TooDenseForLogic { most } => Self::bad_input(too_dense(most)),
            MinesError::OffBoard => Self::new(400, "off_board", off_board()),
            MinesError::NotStarted => Self::new(400, "impossible_game", not_started()),
            MinesError::TooManySteps => Self::new(400, "too_many_moves", too_many_steps(MOST_STEPS)),
            MinesError::ImpossibleStep(number) => Self::new(400, "impossible_game", impossible_step(number)),
            MinesError::NeedsAGuess => Self::new(400, "impossible_game", needs_a_guess()),
            MinesError::ImpossibleTally => Self::bad_input(impossible_tally()),
            MinesError::OtherMember => Self::new(403, "other_member", other_member()),
            MinesError::UnknownGame => Self::new(404, "unknown_game", unknown_game()),
            MinesError::DayOver => Self::new(409, "day_over", day_over()),
            MinesError::DayShown => Self::new(409, "day_over", day_shown()),
            MinesError::ReviewSealed => Self::new(403, "replay_sealed", review_sealed(GRACE_SECONDS / 60)),
            MinesError::UnknownMonth => Self::bad_input(unknown_month()),
            MinesError::BrokenLink => Self::bad_input(broken_link()),
        }
    }
}
