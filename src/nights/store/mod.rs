//! A night is read whole, and only its rows that changed are written.

mod read;
pub mod seasons;
pub mod series;
mod write;

pub use read::*;
pub use write::*;

use crate::platform::belongings::Belonging;

pub const BELONGINGS: &[Belonging] = &[
    Belonging::own("night_answers", "night_id, answer, deck"),
    Belonging::shared("night_players", "id, night_id, is_dropped"),
    Belonging::shared("nights", "id, plan").found_by(NIGHTS_OF_MEMBER),
    Belonging::shared("night_tables", "night_id, round, number, players, reports, ruling").found_by(
        "EXISTS (SELECT 1 FROM night_players p WHERE p.member_id = $1 AND p.night_id = night_tables.night_id
                 AND REPLACE(REPLACE(players, '[', ','), ']', ',') LIKE '%,' || CAST(p.id AS TEXT) || ',%')",
    ),
];

/// Those that the member `$1` has answered or come to.
const NIGHTS_OF_MEMBER: &str = "id IN (SELECT night_id FROM night_players WHERE member_id = $1
                                       UNION SELECT night_id FROM night_answers WHERE member_id = $1)";
