use super::rules::{
    BattleError, BattleState, Criterion, Ending, LINK_BONUS_SECONDS, MAX_PLAYERS, MIN_PLAYERS, Run, Status, Visibility,
};
use crate::base::{
    ApiError,
    text::{counted, field_out_of_range, texts},
};

// The hall
texts! {
    battles = "Battles", "Battles";
    hall_kicker = "Two to four players, live", "De deux à quatre joueurs, en direct";
    hall_lead = "Pick a challenge, gather your table and let the chronos settle it. Anyone can watch, with no account.",
        "Choisis un défi, réunis ta tablée et laisse les chronos trancher. Tout le monde peut regarder, même sans compte.";
    step_open = "Open a lobby", "Ouvre un salon";
    step_share = "Share its code", "Partage son code";
    step_play = "Run your chronos", "Lancez vos chronos";
    your_battle = "Your battle", "Ta battle";
    back_to_battle = "Back to your battle", "Retourner à ta battle";
    join_heading = "Got a code?", "Tu as un code ?";
    join_code = "Join code", "Code du salon";
    join = "Join", "Rejoindre";
    guest_heading = "Pull up a chair", "Prends une chaise";
    guest_hint = "Watching is open to all. To play, all you need is a name and a password.",
        "Tout le monde peut regarder. Pour jouer, il te suffit d’un pseudo et d’un mot de passe.";
    invited(code: &str) = "You are invited to lobby {code}", "On t’attend dans le salon {code}";
    guest_invited(code: &str) = "You are invited to lobby {code}. Sign in to take your seat.",
        "On t’attend dans le salon {code}. Connecte-toi pour y prendre place.";
    sign_in_to_play = "Sign in to play", "Se connecter pour jouer";
    sign_up_to_play = "Create an account", "Créer un compte";
    public_battles = "Public battles", "Battles publiques";
    no_battles = "All quiet for now", "Tout est calme pour l’instant";
    no_battles_hint = "Open a public lobby and it will show up here.", "Ouvre un salon public : il apparaîtra ici.";
    watch = "Watch", "Regarder";
    see_lobby = "See the lobby", "Voir le salon";
}

// The form
texts! {
    create_heading = "Host a battle", "Organise une battle";
    title_label = "Title (optional)", "Titre (facultatif)";
    title_example = "Longest plank, fastest puzzle…", "Gainage, puzzle express…";
    criterion_label = "Won by", "Critère de victoire";
    criterion_hint = "Duration: the longest time wins. Fastest: the shortest.",
        "Durée : le temps le plus long gagne. Vitesse : le plus court.";
    players_label = "Players", "Joueurs";
    visibility_label = "Visibility", "Visibilité";
    visibility_hint = "Anyone can join or watch a public battle. A private one takes its code.",
        "Une battle publique est ouverte à tous. Pour une battle privée, il faut le code.";
    timer_label = "Timer", "Minuteur";
    timer_default = "Default", "Standard";
    timer_fixed = "Fixed", "Fixe";
    timer_range = "Range", "Fourchette";
    timer_default_hint(length: &str) = "Each player gets {length}.", "Chaque joueur dispose de {length}.";
    minutes_label = "Minutes", "Minutes";
    minutes_hint = "0.5 is 30 seconds.", "0,5 pour 30 secondes.";
    up_to_label = "Up to", "Jusqu’à";
    up_to_hint = "Drawn at launch.", "Tirage au lancement.";
    create = "Open the lobby", "Ouvrir le salon";
    mix = "Mix", "Mix";
    duration = "Duration", "Durée";
    links = "Links", "Liens";
    fastest = "Fastest", "Vitesse";
    public = "Public", "Publique";
    private = "Private", "Privée";
}

// A battle
texts! {
    untitled(number: i64) = "Battle #{number}", "Battle nº\u{a0}{number}";
    all_battles = "All battles", "Toutes les battles";
    waiting = "Waiting", "En attente";
    active = "Live", "En cours";
    finished = "Finished", "Terminée";
    cancelled = "Cancelled", "Annulée";
    spectating = "You are watching: names are masked.", "Tu regardes en spectateur : les pseudos sont masqués.";
    reconnecting = "Reconnecting… The battle goes on meanwhile.", "Reconnexion… La battle continue pendant ce temps.";
    seats_taken(taken: usize, seats: u32) = "{taken} of {seats} seats taken", "Places prises : {taken} sur {seats}";
    seat(number: usize) = "Player {number}", "Joueur {number}";
    free_seat = "Free seat", "Place libre";
    host = "Host", "Hôte";
    you = "You", "Toi";
    invite_link = "Invitation link", "Lien d’invitation";
    copy_link = "Copy link", "Copier le lien";
    link_copied = "Link copied.", "Lien copié.";
    copy_by_hand = "The link is selected: copy it from there.", "Le lien est sélectionné : il ne reste qu’à le copier.";
    new_code = "New code", "Nouveau code";
    how_to_win = "How it is won", "Comment gagner";
    won_by_duration = "The longest time wins.", "Le temps le plus long l’emporte.";
    won_by_fastest = "The shortest time wins, among those who finish.",
        "Le temps le plus court l’emporte, parmi ceux qui terminent.";
    won_by_links = "Whoever opens the most links wins, then the longest time.",
        "Le plus grand nombre de liens ouverts l’emporte, puis le temps le plus long.";
    won_by_mix(bonus: u32) = "The longest time wins, and each link opened adds {bonus} seconds.",
        "Le temps le plus long l’emporte, et chaque lien ouvert ajoute {bonus} secondes.";
    on_trust = "Time is on trust: everyone starts and stops their own chrono.",
        "Le temps repose sur la confiance : chacun lance et arrête son propre chrono.";
    launch = "Start the battle", "Lancer la battle";
    leave = "Leave the lobby", "Quitter le salon";
    take_seat = "Take a seat", "Prendre place";
    waiting_for_players = "Waiting for a second player…", "En attente d’un deuxième joueur…";
    waiting_for_host = "Waiting for the host to start…", "L’hôte va lancer la battle…";
    ready_to_launch = "Start whenever you like.", "Lance la battle quand tu veux.";
    your_chrono = "Your chrono", "Ton chrono";
    start_chrono = "Start my chrono", "Lancer mon chrono";
    stop_chrono = "I’m done", "J’ai terminé";
    start_within(time: &str) = "Start within {time}, or you rank last.",
        "Lance-le d’ici {time}, sinon c’est la dernière place.";
    time_left(time: &str) = "{time} left", "Il reste {time}";
    waiting_for_others = "Your run is over. The recap comes when everyone is done.",
        "C’est fini pour toi. Le récap arrive dès que tout le monde a terminé.";
    standings = "Standings", "Classement";
    run_ready = "Not started yet", "Chrono à lancer";
    run_running = "Chrono running", "Chrono en cours";
    run_finished = "Done", "Terminé";
    run_ran_out = "Time ran out", "Temps écoulé";
    run_missed = "Did not start", "Départ manqué";
    run_frozen = "Stopped by the host", "Chrono arrêté par l’hôte";
    link = "link", "lien";
    many_links = "links", "liens";
    score(points: u32) = "score {points}", "score {points}";
    end_battle = "End the battle", "Clore la battle";
    end_question = "End the battle for everyone?", "Clore la battle pour tout le monde ?";
    end_warning = "Every chrono stops where it is, and the result is marked as ended by the host.",
        "Tous les chronos s’arrêtent net, et le résultat indique que l’hôte a clos la battle.";
    end_now = "End it now", "Clore maintenant";
    you_win = "You win!", "Tu as gagné !";
    wins(name: &str) = "{name} wins", "Victoire de {name}";
    tie = "It’s a tie", "Égalité";
    no_winner = "Nobody finished", "Personne n’a terminé";
    battle_cancelled = "Battle cancelled", "Battle annulée";
    completed = "Every chrono has had its say.", "Tous les chronos ont parlé.";
    ended_by_host = "Ended by the host.", "L’hôte a clos la battle.";
    called_off = "The host called it off.", "L’hôte l’a annulée.";
    nobody_started = "Nobody started their chrono in time.", "Personne n’a lancé son chrono à temps.";
    deserted = "Everyone left the lobby.", "Tout le monde a quitté le salon.";
    idle = "Nothing happened in the lobby for four hours.", "Il ne s’est rien passé dans le salon pendant quatre heures.";
    another_battle = "Another battle", "Une autre battle";
}

// Refusals
texts! {
    the_title = "The title", "Le titre";
    timer_length = "The timer must be between 10 seconds and 24 hours.",
        "Le minuteur doit durer entre 10 secondes et 24 heures.";
    timer_reversed = "The timer’s minimum is above its maximum.", "Le minimum du minuteur dépasse son maximum.";
    no_battle_named = "Give a code (“join_code”) or a “battle_id”.", "Indique un code (« join_code ») ou un « battle_id ».";
    not_found = "This battle does not exist, or is private.", "Cette battle n’existe pas, ou elle est privée.";
    wrong_code = "No battle has this code. Check it with the host.", "Aucune battle n’a ce code. Vérifie-le auprès de l’hôte.";
    not_a_player = "You are not playing in this battle.", "Tu ne participes pas à cette battle.";
    not_the_host = "Only the host can do this.", "Seul l’hôte peut faire cela.";
    in_another_battle = "You are already in a battle. Finish or leave it first.",
        "Tu participes déjà à une battle. Termine-la ou quitte-la d’abord.";
    full = "Every seat in this battle is taken.", "Toutes les places de cette battle sont prises.";
    too_few_players = "A battle takes at least two players.", "Il faut au moins deux joueurs pour lancer une battle.";
    not_launched = "The host has not started this battle.", "L’hôte n’a pas lancé cette battle.";
    already_launched = "This battle has already started.", "Cette battle a déjà commencé.";
    closed = "This battle is over.", "Cette battle est terminée.";
    chrono_not_started = "You have not started your chrono.", "Tu n’as pas lancé ton chrono.";
    run_over = "Your run is over: your chrono can no longer start.", "C’est fini pour toi : ton chrono ne peut plus démarrer.";
}

impl From<BattleError> for ApiError {
    fn from(error: BattleError) -> Self {
        use BattleError::*;
        match error {
            Title(fault) => Self::new(400, "invalid_title", fault.explain(the_title())),
            PlayerCount => Self::bad_input(field_out_of_range("max_players", MIN_PLAYERS.into(), MAX_PLAYERS.into())),
            TimerLength => Self::new(400, "invalid_timer", timer_length()),
            TimerReversed => Self::new(400, "invalid_timer", timer_reversed()),
            NoBattleNamed => Self::bad_input(no_battle_named()),
            NotFound => Self::new(404, "not_found", not_found()),
            WrongCode => Self::new(404, "not_found", wrong_code()),
            NotAPlayer => Self::new(403, "not_a_player", not_a_player()),
            NotTheHost => Self::new(403, "not_the_host", not_the_host()),
            InAnotherBattle => Self::new(409, "in_another_battle", in_another_battle()),
            Full => Self::new(409, "battle_full", full()),
            TooFewPlayers => Self::new(409, "too_few_players", too_few_players()),
            NotLaunched => Self::new(409, "not_started", not_launched()),
            AlreadyLaunched => Self::new(409, "already_started", already_launched()),
            Closed => Self::new(409, "battle_over", closed()),
            ChronoNotStarted => Self::new(409, "chrono_not_started", chrono_not_started()),
            RunOver => Self::new(409, "run_over", run_over()),
        }
    }
}

pub fn title_of(state: &BattleState) -> String {
    state.title.clone().unwrap_or_else(|| untitled(state.battle_id.0))
}

/// `25 min`, `1 min 30 s`.
pub fn length(seconds: u32) -> String {
    let parts = [(seconds / 3600, "h"), (seconds / 60 % 60, "min"), (seconds % 60, "s")];
    let words = parts.into_iter().filter(|(count, _)| *count > 0).map(|(count, unit)| format!("{count}\u{a0}{unit}"));
    words.collect::<Vec<_>>().join(" ")
}

/// `Duration · 25 min · Public`.
pub fn terms_of(state: &BattleState) -> String {
    let criterion = match state.criterion {
        Criterion::Mix => mix(),
        Criterion::Duration => duration(),
        Criterion::Links => links(),
        Criterion::Fastest => fastest(),
    };
    let timer = match (state.timer_seconds, state.timer_min_seconds, state.timer_max_seconds) {
        (None, min, max) if min < max => format!("{} – {}", length(min), length(max)),
        (drawn, fixed, _) => length(drawn.unwrap_or(fixed)),
    };
    let visibility = if state.visibility == Visibility::Public { public() } else { private() };
    format!("{criterion} · {timer} · {visibility}")
}

pub fn victory_rule(criterion: Criterion) -> String {
    match criterion {
        Criterion::Mix => won_by_mix(LINK_BONUS_SECONDS),
        Criterion::Duration => won_by_duration().to_owned(),
        Criterion::Links => won_by_links().to_owned(),
        Criterion::Fastest => won_by_fastest().to_owned(),
    }
}

pub fn links_and_score(opened: u32, points: u32) -> String {
    format!("{} · {}", counted(opened.into(), link(), many_links()), score(points))
}

pub fn verdict_of(state: &BattleState) -> String {
    match state.seated_at(state.winner_seat) {
        Some(_) if state.winner_seat == state.your_seat() => you_win().to_owned(),
        Some(winner) => wins(&winner.name),
        None if state.is_tie => tie().to_owned(),
        None if state.status == Status::Cancelled => battle_cancelled().to_owned(),
        None => no_winner().to_owned(),
    }
}

pub fn status_name(status: Status) -> &'static str {
    match status {
        Status::Waiting => waiting(),
        Status::Active => active(),
        Status::Finished => finished(),
        Status::Cancelled => cancelled(),
    }
}

pub fn run_name(run: Run) -> &'static str {
    match run {
        Run::Ready => run_ready(),
        Run::Running => run_running(),
        Run::Finished => run_finished(),
        Run::RanOut => run_ran_out(),
        Run::Missed => run_missed(),
        Run::Frozen => run_frozen(),
    }
}

pub fn ending_note(ending: Ending) -> &'static str {
    match ending {
        Ending::Completed => completed(),
        Ending::EndedByHost => ended_by_host(),
        Ending::CalledOff => called_off(),
        Ending::NobodyStarted => nobody_started(),
        Ending::Deserted => deserted(),
        Ending::Idle => idle(),
    }
}
