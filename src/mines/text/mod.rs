mod daily;
mod errors;
mod lessons;
mod play;
mod records;
mod review;

pub use daily::*;
pub use lessons::*;
pub use play::*;
pub use records::*;
pub use review::*;

use super::rules::{Level, Setup, Size, Variant};
use crate::base::{
    minutes_and_seconds,
    text::{lang, texts},
};

texts! {
    minesweeper = "Minesweeper", "Démineur";
    tagline = "A retro challenge", "Un défi rétro";
    play = "Play", "Jouer";
    settings = "Settings", "Paramètres";
    how_to_play = "How to play", "Comment jouer";
    history = "History", "Historique";
    statistics = "Statistics", "Statistiques";
    achievements = "Achievements", "Succès";
    back = "Back", "Retour";
    back_to_menu = "Back to the menu", "Retour au menu";
    back_again = "Press back again to leave", "Appuie encore sur Retour pour quitter";
    menu = "Menu", "Menu";
    not_saved = "This browser is not letting the game save. You can play on, but your progress ends with this page.",
        "Ce navigateur empêche le jeu d’enregistrer. Tu peux jouer, mais ta progression s’arrêtera avec cette page.";
    saved_online_only = "This browser is not letting the game save. Results still reach your account while you are online.",
        "Ce navigateur empêche le jeu d’enregistrer. Tes résultats arrivent sur ton compte tant que tu es en ligne.";

    difficulty = "Difficulty", "Difficulté";
    easy = "Easy", "Facile";
    medium = "Medium", "Moyen";
    hard = "Hard", "Difficile";
    expert = "Expert", "Expert";
    custom = "Custom", "Sur mesure";
    width = "Width", "Largeur";
    height = "Height", "Hauteur";
    mines = "Mines", "Mines";
    no_guess = "No guess", "Sans hasard";
    no_guess_help = "Logic alone clears the board.", "La logique suffit pour terminer la grille.";
    resume_game(variant: &str, time: &str) = "Resume: {variant} · {time}", "Reprendre\u{a0}: {variant} · {time}";

    on = "On", "Oui";
    off = "Off", "Non";
    sound = "Sound", "Son";
    sound_help = "Beeps as you dig, flag, win and lose.", "Des bips quand tu creuses, marques, gagnes ou perds.";
    vibration = "Vibration", "Vibrations";
    vibration_help = "A buzz on flags and explosions, where the device can.",
        "Une vibration à chaque drapeau et à chaque explosion, si l’appareil le permet.";
    retro = "Retro effects", "Effets rétro";
    retro_help = "Scan lines, a glow, and a screen that shakes.", "Lignes de balayage, halo et écran qui tremble.";
    outside_ads = "Ads from Google", "Publicités de Google";
    outside_ads_help = "When off, you only see the club’s own announcements.",
        "Sans elles, tu ne vois que les annonces du club.";

    consent_title = "About ads", "À propos des publicités";
    consent_to_google = "The game shows an ad before a hint and between games. May they come from Google, which uses cookies and learns of your visit?",
        "Le jeu affiche une publicité avant un indice et entre deux parties. Peut-elle venir de Google, qui utilise des cookies et sera informé de ta visite\u{a0}?";
    consent_to_house = "The game shows one of the club’s own announcements before a hint, and nobody tracks you. May it show one between games too?",
        "Le jeu affiche une annonce du club avant un indice, sans aucun traceur. Peut-il aussi en afficher une entre deux parties ?";
    house_ads = "Announcements", "Annonces du club";
    house_ads_help = "One of the club’s between games, three times a visit at most.", "Une entre deux parties, trois fois par visite au plus.";
    consent_either_way = "The game is the same either way, and you can change your mind in the settings.",
        "Le jeu reste le même, et tu peux changer d’avis dans les paramètres.";
    accept = "Accept", "Accepter";
    refuse = "Refuse", "Refuser";
    advertisement = "Advertisement", "Publicité";
    from_the_club = "From the club", "Le mot du club";
    watch_ad = "Watch the ad", "Voir la publicité";
    have_a_look = "Have a look", "Aller voir";
    hint_in(seconds: u32) = "Your hint in {seconds} s", "Ton indice dans {seconds}\u{a0}s";
    hint_ready = "Your hint is ready", "Ton indice est prêt";
    skip_ad = "Skip, with no hint", "Passer, sans indice";
    see_hint = "See the hint", "Voir l’indice";
    carry_on = "Continue", "Continuer";
}

pub fn size(size: Size) -> &'static str {
    match size {
        Size::Level(Level::Easy) => easy(),
        Size::Level(Level::Medium) => medium(),
        Size::Level(Level::Hard) => hard(),
        Size::Level(Level::Expert) => expert(),
        Size::Custom(_) => custom(),
    }
}

pub fn setup(Setup { grid, mines }: Setup) -> String {
    format!("{}×{} · {}", grid.width, grid.height, crate::base::text::counted(mines.into(), "mine", "mines"))
}

pub fn variant(variant: Variant) -> String {
    let name = if let Size::Custom(custom) = variant.size { setup(custom) } else { size(variant.size).to_owned() };
    if variant.no_guess { format!("{name} · {}", no_guess()) } else { name }
}

/// `1.05` or `1,05`.
pub fn hundredths(value: u64) -> String {
    format!("{}{}{:02}", value / 100, lang().pick('.', ','), value % 100)
}

/// `1.5`, or `2` rather than `2.0`.
pub fn tenths(value: u64) -> String {
    if value.is_multiple_of(10) {
        (value / 10).to_string()
    } else {
        format!("{}{}{}", value / 10, lang().pick('.', ','), value % 10)
    }
}

pub fn seconds(millis: u32) -> String {
    format!("{}\u{a0}s", tenths((millis / 100).into()))
}

/// `01:05.50`.
pub fn exact_time(millis: u32) -> String {
    format!("{}{}{:02}", minutes_and_seconds(millis / 1000), lang().pick('.', ','), millis % 1000 / 10)
}

pub fn percent(value: u64) -> String {
    format!("{value}{}", lang().pick("%", "\u{a0}%"))
}

/// For a figure that does not exist yet.
pub fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "—".to_owned())
}
