pub mod daily;
pub mod progress;
pub mod server_game;

use crate::platform::belongings::Belonging;

/// A daily game's log is not for download: it holds everyone's mines.
pub const BELONGINGS: &[Belonging] = &[
    Belonging::own("mines_players", "tally, preferences"),
    Belonging::own("mines_history", "ended_at, outcome"),
    Belonging::own("mines_receipts", ""),
    Belonging::own("mines_daily_attempts", "day, level, game_id"),
    Belonging::own("mines_held_games", "id, started_at, status, millis"),
];
