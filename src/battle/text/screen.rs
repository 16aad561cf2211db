//! A race's projector view.

use crate::base::text::texts;

texts! {
    projector = "Projector view", "Écran de projection";
    screen = "Screen", "Écran";
    open_projector = "Open the projector view", "Ouvrir l’écran de projection";
    projector_link = "Link to the projector view", "Lien de l’écran de projection";
    projector_hint = "Whoever has this link sees the code and everyone’s name, with no sign-in.",
        "Quiconque a ce lien voit le code et tous les pseudos, sans se connecter.";
    scan_to_race = "Scan to join the race", "Scanne pour rejoindre la course";
    nobody_yet = "Nobody has joined yet.", "Personne pour l’instant.";
    time_left_label = "Time left", "Temps restant";
    screen_reconnecting = "Reconnecting…", "Reconnexion…";
    percent(share: u32) = "{share}%", "{share}\u{a0}%";
}
