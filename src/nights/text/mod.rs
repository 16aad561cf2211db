//! What every page of a night says. The organiser's words, and those about results and seasons, have their own files.

pub mod desk;
mod errors;
pub mod results;
pub mod seasons;

use super::rules::{Answer, Attendee, Kind, NightSummary, Phase, Plan};
use crate::{
    accounts::text::former_member,
    base::text::{counted, lang, texts},
    cards::rules::view::format_name,
};

texts! {
    nights = "Club nights", "Soirées du club";
    upcoming = "Coming up", "À venir";
    past = "Past nights", "Soirées passées";
    older = "Older nights", "Soirées plus anciennes";
    newer = "Newer nights", "Soirées plus récentes";
    nothing_planned = "No night is planned", "Aucune soirée n’est prévue";
    nothing_planned_hint = "Subscribe to the calendar, and the next one will come to you.", "Abonne-toi au calendrier, et la prochaine viendra à toi.";
    nothing_planned_for_organiser = "Plan one, and members can say whether they are coming.", "Planifies-en une, et les membres pourront dire s’ils viennent.";
    calendar = "Calendar", "Calendrier";
    calendar_hint = "Add this address to your calendar as a subscription, and it stays up to date.",
        "Ajoute cette adresse à ton agenda comme abonnement : il restera à jour.";
    calendar_address = "The calendar’s address", "Adresse du calendrier";
    download_calendar = "Download the file", "Télécharger le fichier";
    all_nights = "All nights", "Toutes les soirées";
    next_night = "Next club night", "Prochaine soirée";
    tonight = "Club night under way", "Soirée en cours";
    weekly = "every week", "chaque semaine";
    swiss = "Swiss", "Rondes suisses";
    pods = "Commander pods", "Tables de Commander";
    casual = "Casual", "Jeu libre";
    under_way = "Under way", "En cours";
    over = "Over", "Terminée";
    cancelled = "Cancelled", "Annulée";
    seats_taken(taken: u32, seats: u32) = "{taken} of {seats} seats taken", "Places prises : {taken} sur {seats}";
    expected(count: u32) = "{count} coming", "Inscriptions : {count}";
    sign_in_hint = "Sign in to say that you are coming, and to see who else is.", "Connecte-toi pour dire que tu viens, et voir qui sera là.";
    sign_in_for_results = "Sign in to see the results.", "Connecte-toi pour voir les résultats.";
    reconnecting = "Connection lost. Reconnecting…", "Connexion perdue. Reconnexion…";

    are_you_coming = "Are you coming?", "Tu viens ?";
    yes = "Yes", "Oui";
    maybe = "Maybe", "Peut-être";
    no = "No", "Non";
    you_are_coming = "You are coming", "Tu viens";
    you_might_come = "You might come", "Tu viens peut-être";
    you_are_not_coming = "You are not coming", "Tu ne viens pas";
    waiting_place(place: u32) = "Waiting list, no. {place}", "Liste d’attente, nº {place}";
    waiting_hint = "You get a seat as soon as one is free.", "Tu auras une place dès qu’il s’en libère une.";
    your_deck = "Your deck", "Ton deck";
    no_deck = "None named", "Aucun";
    deck_hint = "Organisers see its name now, and the club once the night is over.",
        "L’organisation voit son nom dès maintenant, et le club une fois la soirée terminée.";
    deck_deleted = "This deck has been deleted", "Ce deck a été supprimé";
    open_deck = "Open the deck", "Ouvrir le deck";
    to_bring(name: &str) = "To bring for {name}", "À apporter pour {name}";
    to_give_back(name: &str) = "To give back to {name}", "À rendre à {name}";
    and_more(count: usize) = "and {count} more", "et {count} de plus";

    check_in = "Check in", "Je suis là";
    check_in_title = "Check in", "Signaler ton arrivée";
    check_in_pitch = "Sign in to check in. With no account, give your name to the organiser.",
        "Connecte-toi pour signaler ton arrivée. Sans compte, donne ton nom à l’organisation.";
    code = "In the room? Scan the screen, or type its code", "Dans la salle ? Scanne l’écran, ou tape son code";
    checked_in = "You are checked in", "Ton arrivée est notée";
    wait_for_pairings = "Keep the site open: your phone buzzes when you have a table.",
        "Garde le site ouvert : ton téléphone vibrera quand tu auras une table.";
    sitting_out = "You have no table this round. You are paired in the next one.", "Tu n’as pas de table pour cette ronde. Tu en auras une à la prochaine.";
    you_dropped = "You have dropped, and are no longer paired.", "Tu as arrêté de jouer : tu n’auras plus de table.";
    drop_out = "Stop playing", "Arrêter de jouer";
    drop_question = "Stop playing for tonight?", "Arrêter pour ce soir ?";
    drop_warning = "You are not paired again. Your results stand, and you can return.",
        "Tu n’auras plus de table. Tes résultats sont conservés, et tu peux reprendre plus tard.";
    come_back = "Play again", "Reprendre";
    race_is_on = "A minesweeper race is on for the whole room.", "Toute la salle fait une course de démineur.";
    go_to_race = "Go to the race", "Accéder à la course";

    sections = "Parts of the night", "Rubriques de la soirée";
    tables = "Tables", "Tables";
    standings = "Standings", "Classement";
    players_tab = "Players", "Joueurs";
    round = "Round", "Ronde";
    round_number(round: u32) = "Round {round}", "Ronde {round}";
    round_of(round: u32, rounds: u32) = "Round {round} of {rounds}", "Ronde {round} sur {rounds}";
    table_number(number: u32) = "Table {number}", "Table {number}";
    bye = "Bye", "Exempt";
    your_bye = "You have the bye: it counts as a win.", "Pas d’adversaire pour cette ronde : cela compte comme une victoire.";
    against = "against", "contre";
    rematch = "Rematch", "Déjà rencontrés";
    second_bye = "Second bye", "2e exemption";
    no_tables = "No round has been paired", "Aucune ronde n’est appariée";
    no_tables_hint = "The tables appear here as soon as the organiser pairs one.", "Les tables s’affichent ici dès que l’organisation apparie la première ronde.";
    clock = "The round’s clock", "Horloge de la ronde";
    overtime = "Overtime", "Prolongations";
    paused = "Paused", "En pause";
    not_started = "Not started", "Pas encore lancée";
    time_is_up = "Time! Finish the current turn.", "Le temps est écoulé ! Termine le tour en cours.";
    here = "Checked in", "Sur place";
    coming = "Coming", "Viennent";
    waiting = "Waiting list", "Liste d’attente";
    not_coming = "Not coming", "Ne viennent pas";
    walk_in = "No account", "Sans compte";
    dropped = "Dropped", "Abandon";
    see_table = "See my table", "Voir ma table";
    awaited(tables: &str) = "Still playing: {tables}", "Encore en jeu : {tables}";
    nobody_yet = "Nobody yet", "Personne pour l’instant";
    nobody_yet_hint = "Those who answer or check in appear here.", "Les réponses et les arrivées s’affichent ici.";
    scan_to_check_in = "Scan to check in", "Scanne en arrivant";
    check_in_qr = "QR code to check in", "QR code pour signaler son arrivée";
    page_of(page: usize, pages: usize) = "{page} of {pages}", "{page} sur {pages}";
}

/// An empty name is that of a deleted account.
pub fn name(name: &str) -> String {
    if name.is_empty() { former_member() } else { name }.to_owned()
}

pub fn players(count: u32) -> String {
    counted(count.into(), lang().pick("player", "joueur"), lang().pick("players", "joueurs"))
}

pub fn kind(kind: Kind) -> &'static str {
    [swiss, pods, casual][kind as usize]()
}

pub fn kind_and_format(plan: &Plan) -> String {
    match (plan.kind, plan.format.as_str()) {
        (_, "") | (Kind::Pods, "commander") => kind(plan.kind).to_owned(),
        (_, format) => format!("{} · {}", kind(plan.kind), format_name(format)),
    }
}

pub fn phase(phase: Phase) -> Option<&'static str> {
    [None, Some(under_way()), Some(over()), Some(cancelled())][phase as usize]
}

pub fn when_and_where(night: &NightSummary) -> String {
    let when = night.starts.in_words(lang());
    if night.plan.place.is_empty() { when } else { format!("{when} · {}", night.plan.place) }
}

/// Its kind, its format and how full it is.
pub fn terms(night: &NightSummary) -> String {
    let attendance = match (night.phase, night.plan.seats) {
        (Phase::Cancelled, _) | (Phase::Planned | Phase::UnderWay, None) if night.attendance == 0 => None,
        (Phase::Cancelled, _) => None,
        (Phase::Over, _) | (Phase::UnderWay, None) => Some(players(night.attendance)),
        (_, Some(seats)) => Some(seats_taken(night.attendance, seats)),
        (_, None) => Some(expected(night.attendance)),
    };
    let weekly = (night.is_weekly && night.phase != Phase::Over).then(|| weekly().to_owned());
    [Some(kind_and_format(&night.plan)), weekly, attendance].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn answer(answer: Answer) -> &'static str {
    [yes, maybe, no][answer as usize]()
}

pub fn own_answer(own: &Attendee) -> String {
    let plain = [you_are_coming, you_might_come, you_are_not_coming][own.answer as usize];
    own.waiting_place.map_or_else(|| plain().to_owned(), waiting_place)
}

/// A bye has the number 0.
pub fn table(number: u32) -> String {
    if number == 0 { bye().to_owned() } else { table_number(number) }
}

/// The first few of these tables' numbers.
pub fn some_tables(numbers: &[u32]) -> String {
    const SHOWN: usize = 8;
    let more = (numbers.len() > SHOWN).then(|| "…".to_owned());
    numbers.iter().take(SHOWN).map(u32::to_string).chain(more).collect::<Vec<_>>().join(", ")
}
