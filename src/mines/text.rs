use super::rules::{Cell, Level, Position};
use crate::base::text::texts;

texts! {
    minesweeper = "Minesweeper", "Démineur";
    tagline = "A retro challenge", "Un défi rétro";
    play = "Play", "Jouer";
    how_to_play = "How to play", "Comment jouer";
    back_to_menu = "Back to the menu", "Retour au menu";
    menu = "Menu", "Menu";
    difficulty = "Difficulty", "Difficulté";
    easy = "Easy", "Facile";
    medium = "Medium", "Moyen";
    hard = "Hard", "Difficile";
    board_size(width: u8, height: u8, mines: u16) = "{width}×{height} · {mines} mines", "{width}×{height} · {mines} mines";

    minefield = "Minefield", "Champ de mines";
    mines_left = "Mines left", "Mines restantes";
    time = "Time", "Temps";
    new_game = "New game", "Nouvelle partie";
    mode = "Mode", "Mode";
    reveal = "Reveal", "Révéler";
    flag = "Flag", "Marquer";
    touch_tip = "Long press: flag", "Appui long\u{a0}: drapeau";
    mouse_tip = "Right click: flag · F2: new game", "Clic droit\u{a0}: drapeau · F2\u{a0}: rejouer";
    won = "You win!", "Victoire\u{a0}!";
    lost = "Game over", "Perdu\u{a0}!";
    play_again = "Play again", "Rejouer";

    cell_at(row: u16, column: u16, content: &str) = "{content}, row {row}, column {column}",
        "{content}, ligne {row}, colonne {column}";
    hidden = "Hidden", "Cachée";
    flagged = "Flag", "Drapeau";
    empty = "Empty", "Vide";
    mine = "Mine", "Mine";
    exploded = "Exploded mine", "Mine explosée";
    wrong_flag = "Wrong flag", "Drapeau mal placé";

    numbers_title = "Numbers", "Les chiffres";
    numbers_lesson = "A number counts the mines in the eight cells around it. Reveal every safe cell to win. Your first cell and its neighbours are always safe.",
        "Un chiffre compte les mines des huit cases qui l’entourent. Révèle toutes les cases sûres pour gagner. Ta première case et ses voisines sont toujours sans mine.";
    flags_title = "Flags", "Les drapeaux";
    flags_lesson = "Found a mine? Flag it with a long press, a right click or the F key. A flag protects its cell from a stray tap.",
        "Tu as repéré une mine\u{a0}? Marque-la d’un appui long, d’un clic droit ou avec la touche F. Un drapeau protège sa case d’un geste maladroit.";
    modes_title = "Modes", "Les modes";
    modes_lesson = "Two buttons choose what a tap does. In Reveal mode it digs. In Flag mode it plants or removes a flag.",
        "Deux boutons règlent l’effet d’un appui. En mode Révéler, il creuse. En mode Marquer, il pose ou retire un drapeau.";
    shortcuts_title = "Shortcuts", "Les raccourcis";
    shortcuts_lesson = "Tap a number that has all its flags to open the cells around it. On a keyboard, the arrows move, Enter or Space digs and F2 starts again.",
        "Touche un chiffre qui a tous ses drapeaux pour ouvrir les cases voisines. Au clavier, les flèches te déplacent, Entrée ou Espace creuse et F2 relance une partie.";
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => easy(),
        Level::Medium => medium(),
        Level::Hard => hard(),
    }
}

/// What a screen reader says of a cell.
pub fn cell(cell: Cell, at: Position) -> String {
    let content = match cell {
        Cell::Hidden => hidden().to_owned(),
        Cell::Flagged => flagged().to_owned(),
        Cell::Open(0) => empty().to_owned(),
        Cell::Open(mines) => mines.to_string(),
        Cell::Mine => mine().to_owned(),
        Cell::Exploded => exploded().to_owned(),
        Cell::WrongFlag => wrong_flag().to_owned(),
    };
    cell_at(u16::from(at.y) + 1, u16::from(at.x) + 1, &content)
}
