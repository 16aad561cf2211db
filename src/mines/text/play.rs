use crate::{
    base::text::texts,
    mines::rules::{Cell, Position, Status},
};

texts! {
    minefield = "Minefield", "Champ de mines";
    mines_left = "Mines left", "Mines restantes";
    time = "Time", "Temps";
    new_game = "New game", "Nouvelle partie";
    zoom = "Zoom", "Zoom";
    mode = "Mode", "Mode";
    reveal = "Reveal", "Révéler";
    flag = "Flag", "Marquer";
    hint = "Hint", "Indice";
    hint_too_soon = "Reveal a cell first: it is always safe.", "Révèle d’abord une case\u{a0}: elle est toujours sûre.";
    hint_spent = "You have had this game’s hint.", "Tu as déjà eu l’indice de cette partie.";
    touch_tip = "Long press: flag · Pinch: zoom", "Appui long\u{a0}: drapeau · Pincer\u{a0}: zoom";
    mouse_tip = "Right click or F: flag · Click a number: open around it",
        "Clic droit ou F\u{a0}: drapeau · Clic sur un chiffre\u{a0}: révéler autour";

    pause = "Pause", "Pause";
    paused = "Paused", "En pause";
    leave_question = "The chrono is stopped. Carry on, or leave this game?", "Le chrono est arrêté. Tu reprends, ou tu quittes la partie\u{a0}?";
    ended_elsewhere = "That game ended in another tab.", "Cette partie s’est terminée dans un autre onglet.";
    resume = "Resume", "Reprendre";
    leave_for_now = "Save and leave", "Enregistrer et quitter";
    give_up = "Give up (a loss)", "Abandonner (défaite)";

    won = "You win!", "Victoire\u{a0}!";
    lost = "Game over", "Perdu\u{a0}!";
    best_time = "Best time", "Meilleur temps";
    new_record = "New record", "Nouveau record";
    efficiency = "Efficiency", "Efficacité";
    hinted_win = "A hinted game sets no best time.", "Une partie avec indice ne compte pas pour les records.";
    play_again = "Play again", "Rejouer";

    cell_at(row: u16, column: u16, content: &str) = "{content}, row {row}, column {column}",
        "{content}, ligne {row}, colonne {column}";
    cells_opened(count: usize) = "{count} cells opened", "{count} cases révélées";
    hidden = "Hidden", "Cachée";
    flagged = "Flag", "Drapeau";
    awaited = "Opening", "En attente";
    empty = "Empty", "Vide";
    mine = "Mine", "Mine";
    exploded = "Exploded mine", "Mine explosée";
    wrong_flag = "Wrong flag", "Drapeau mal placé";
    highlighted = "highlighted", "en surbrillance";
    reconnecting = "Connection lost. Your moves are kept, and will be sent in order.",
        "Connexion perdue. Tes coups sont conservés et seront envoyés dans l’ordre.";
}

pub fn end_message(status: Status) -> &'static str {
    match status {
        Status::Ready | Status::Playing => "",
        Status::Won => won(),
        Status::Lost => lost(),
    }
}

/// What a screen reader says of a cell.
pub fn cell(cell: Cell, at: Position) -> String {
    let content = match cell {
        Cell::Hidden => hidden(),
        Cell::Flagged => flagged(),
        Cell::Awaited => awaited(),
        Cell::Open(0) => empty(),
        Cell::Open(mines) => &mines.to_string(),
        Cell::Mine => mine(),
        Cell::Exploded => exploded(),
        Cell::WrongFlag => wrong_flag(),
    };
    cell_at(u16::from(at.y) + 1, u16::from(at.x) + 1, content)
}
