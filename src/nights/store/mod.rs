//! A night is read whole, and only its rows that changed are written.

mod read;
pub mod seasons;
pub mod series;
mod write;

pub use read::{
    attended_by, awaiting, between, find, id_of_code, id_of_key, id_of_screen, id_of_table, last_attended, past,
    upcoming,
};
pub use write::{delete, insert, lock, save};

use crate::platform::belongings::Belonging;

pub const BELONGINGS: &[Belonging] = &[
    Belonging::own("night_answers", "night_id, answer, deck"),
    Belonging::shared("night_players", "id, night_id, is_dropped"),
    Belonging::shared("nights", "id, plan").found_by(
        "id IN (SELECT night_id FROM night_players WHERE member_id = $1
                UNION SELECT night_id FROM night_answers WHERE member_id = $1)",
    ),
    Belonging::shared("night_tables", "night_id, round, number, players, reports, ruling").found_by(
        "EXISTS (SELECT 1 FROM night_players p WHERE p.member_id = $1 AND p.night_id = night_tables.night_id
                 AND REPLACE(REPLACE(players, '[', ','), ']', ',') LIKE '%,' || CAST(p.id AS TEXT) || ',%')",
    ),
];
