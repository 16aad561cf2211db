use super::{name, some_tables};
use crate::{
    base::{
        ApiError,
        text::{lang, texts},
    },
    nights::rules::{Kind, NightError, PLAYERS_MAX, Setting, YEARS},
};

texts! {
    the_title = "The title", "Le titre";
    the_place = "The place", "Le lieu";
    the_name = "The name", "Le nom";
    out_of_range(what: &str, least: u32, most: u32) = "{what} must be between {least} and {most}.", "{what} doit être compris entre {least} et {most}.";
    no_such_time(first: u32, last: u32) = "“starts_at” must be a date and a time between {first} and {last}, such as 2027-01-07T19:30:00+01:00.",
        "« starts_at » doit être une date et une heure entre {first} et {last}, comme 2027-01-07T19:30:00+01:00.";
    kind_in_use = "A round has been paired, so the night’s kind cannot change.", "Une ronde est déjà appariée : la formule ne peut plus changer.";
    not_found = "There is no such night.", "Cette soirée n’existe pas.";
    wrong_code = "No night has this code. Check it on the room’s screen.", "Ce code ne correspond à aucune soirée. Vérifie-le sur l’écran de la salle.";
    wrong_screen = "This link opens no night’s screen. Ask the organiser for the current one.", "Ce lien n’ouvre l’écran d’aucune soirée. Demande le bon à l’organisation.";
    cancelled = "This night is cancelled.", "Cette soirée est annulée.";
    over = "This night is over.", "Cette soirée est terminée.";
    nobody_named = "Give a walk-in’s “name”, or a member’s “user_id”.", "Indique le nom (« name ») d’une personne sans compte, ou le « user_id » d’un membre.";
    no_such_player = "This player is not part of this night.", "Ce joueur ne participe pas à cette soirée.";
    name_taken(name: &str) = "{name} is already among the players. For someone else of that name, add an initial.",
        "{name} figure déjà parmi les joueurs. Pour une autre personne de ce nom, ajoute une initiale.";
    walk_in_has_your_name = "Someone with no account was added under your name. If it is you, ask the organiser to link it to your account.",
        "Une personne sans compte est inscrite sous ton nom. Si c’est toi, demande à l’organisation de la lier à ton compte.";
    too_many_players(most: usize) = "A night takes {most} players at most.", "Une soirée compte {most} joueurs au plus.";
    no_seat_left = "Every seat is taken or promised. The organiser can still add you.", "Toutes les places sont prises ou réservées. L’organisation peut tout de même t’ajouter.";
    has_played(name: &str) = "{name} has had a table, and cannot be removed. Drop them instead.", "{name} a déjà joué : tu peux seulement l’enlever des prochaines rondes.";
    has_no_rounds = "A casual night has no rounds.", "Une soirée de jeu libre n’a pas de rondes.";
    too_few_players(least: usize) = "A round takes at least {least} players.", "Il faut au moins {least} joueurs pour une ronde.";
    not_the_next(round: u32) = "The next round to pair is round {round}.", "La prochaine ronde à apparier est la ronde {round}.";
    not_the_latest(round: u32) = "Round {round} is not the latest one.", "La ronde {round} n’est pas la dernière.";
    already_paired(round: u32) = "Round {round} is already paired, with other tables.", "La ronde {round} est déjà appariée, avec d’autres tables.";
    swiss_table = "A table takes two players, or one for a bye.", "Une table compte deux joueurs, ou un seul s’il est exempt.";
    pod_table = "A table takes three to five players, or one for a bye.", "Une table compte trois à cinq joueurs, ou un seul s’il est exempt.";
    nobody_seated = "A round needs at least one table.", "Il faut au moins une table pour une ronde.";
    seated_twice(name: &str) = "{name} has two seats.", "{name} occupe deux places.";
    has_dropped(name: &str) = "{name} has dropped. Bring them back first.", "{name} a arrêté de jouer. Il faut d’abord l’intégrer de nouveau aux rondes.";
    no_result(number: u32) = "Table {number} has no result.", "La table {number} n’a pas de résultat.";
    no_results(numbers: &str) = "Tables {numbers} have no result.", "Les tables {numbers} n’ont pas de résultat.";
    contested(number: u32) = "Table {number}’s result is contested. Enter the right one.", "Le résultat de la table {number} est contesté. Saisis le bon.";
    has_result(number: u32) = "Table {number} has a result. Clear it first.", "La table {number} a un résultat. Efface-le d’abord.";
    no_such_table = "This table no longer exists: the seats have changed.", "Cette table n’existe plus : les places ont changé.";
    not_at_table = "Only this table’s players and the organiser can give its result.", "Seuls les joueurs de cette table et l’organisation peuvent saisir son résultat.";
    bye_has_no_result = "A bye is a win, and takes no result.", "Une exemption vaut une victoire, et n’a pas de résultat.";
    score_length(players: usize) = "“wins” takes one number for each of the table’s {players} players.", "« wins » attend un nombre pour chacun des {players} joueurs de la table.";
    ruled = "The organiser has entered this result. Ask them to change it.", "L’organisation a saisi ce résultat. Demande-lui de le changer.";
    round_closed = "The next round has been paired. Ask the organiser to change this result.", "La ronde suivante est appariée. Demande à l’organisation de changer ce résultat.";
    no_such_season = "There is no such season.", "Cette saison n’existe pas.";
    season_dates = "A season needs a first day, and a last day that is not before it.", "Indique le premier et le dernier jour de la saison, dans cet ordre.";
    place_points = "The points by place are whole numbers that never go up, as in 10, 7, 5.", "Les points selon la place doivent être des nombres entiers, du plus grand au plus petit, comme 10, 7, 5.";
}

/// The subject of a sentence.
fn setting(setting: Setting) -> &'static str {
    let (english, french) = match setting {
        Setting::Seats => ("The number of seats", "Le nombre de places"),
        Setting::RoundMinutes | Setting::ClockMinutes => ("The number of minutes", "Le nombre de minutes"),
        Setting::Rounds => ("The number of rounds", "Le nombre de rondes"),
        Setting::WinPoints => ("The points for a win", "Le nombre de points par victoire"),
        Setting::DrawPoints => ("The points for a draw", "Le nombre de points par nul"),
        Setting::Games => ("A number of games", "Un nombre de manches"),
        Setting::SeasonPoints => ("A number of points", "Un nombre de points"),
        Setting::BestNights => ("The number of nights that count", "Le nombre de soirées retenues"),
    };
    lang().pick(english, french)
}

fn without_result(tables: &[u32]) -> String {
    match tables {
        [only] => no_result(*only),
        _ => no_results(&some_tables(tables)),
    }
}

impl From<NightError> for ApiError {
    fn from(error: NightError) -> Self {
        use NightError::*;
        match error {
            Title(fault) => Self::new(400, "invalid_title", fault.explain(the_title())),
            Place(fault) => Self::bad_input(fault.explain(the_place())),
            Name(fault) => Self::new(400, "invalid_name", fault.explain(the_name())),
            OutOfRange(what, range) => Self::bad_input(out_of_range(setting(what), *range.start(), *range.end())),
            NoSuchTime => Self::bad_input(no_such_time(*YEARS.start(), *YEARS.end())),
            KindInUse => Self::new(409, "already_paired", kind_in_use()),
            NotFound => Self::new(404, "not_found", not_found()),
            WrongCode => Self::new(404, "not_found", wrong_code()),
            WrongScreen => Self::new(404, "not_found", wrong_screen()),
            Cancelled => Self::new(409, "night_cancelled", cancelled()),
            Over => Self::new(409, "night_over", over()),
            NobodyNamed => Self::bad_input(nobody_named()),
            NoSuchPlayer => Self::new(404, "no_such_player", no_such_player()),
            NameTaken(taken) => Self::new(409, "name_taken", name_taken(&name(&taken))),
            WalkInHasYourName => Self::new(409, "name_taken", walk_in_has_your_name()),
            TooManyPlayers => Self::new(409, "night_full", too_many_players(PLAYERS_MAX)),
            NoSeatLeft => Self::new(409, "night_full", no_seat_left()),
            HasPlayed(player) => Self::new(409, "has_played", has_played(&name(&player))),
            HasNoRounds => Self::new(409, "wrong_kind", has_no_rounds()),
            TooFewPlayers(least) => Self::new(409, "too_few_players", too_few_players(least)),
            NotTheNextRound(round) => Self::new(409, "wrong_round", not_the_next(round)),
            NotTheLatestRound(round) => Self::new(409, "wrong_round", not_the_latest(round)),
            AlreadyPaired(round) => Self::new(409, "already_paired", already_paired(round)),
            TableSize(kind) => Self::bad_input(if kind == Kind::Pods { pod_table() } else { swiss_table() }),
            NobodySeated => Self::bad_input(nobody_seated()),
            SeatedTwice(player) => Self::bad_input(seated_twice(&name(&player))),
            HasDropped(player) => Self::new(409, "has_dropped", has_dropped(&name(&player))),
            NoResult(tables) => Self::new(409, "no_result", without_result(&tables)),
            Contested(table) => Self::new(409, "contested", contested(table)),
            HasResult(table) => Self::new(409, "has_result", has_result(table)),
            NoSuchTable => Self::new(404, "no_such_table", no_such_table()),
            NotAtTable => Self::new(403, "not_at_table", not_at_table()),
            ByeHasNoResult => Self::bad_input(bye_has_no_result()),
            ScoreLength(players) => Self::bad_input(score_length(players)),
            Ruled => Self::new(409, "ruled", ruled()),
            RoundClosed => Self::new(409, "round_closed", round_closed()),
            NoSuchSeason => Self::new(404, "not_found", no_such_season()),
            SeasonDates => Self::bad_input(season_dates()),
            PlacePoints => Self::bad_input(place_points()),
        }
    }
}
