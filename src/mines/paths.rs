use super::rules::{Key, Variant, practice::Practice};

pub const HOME: &str = "/minesweeper";
pub const PLAY: &str = "/minesweeper/play";
pub const SETTINGS: &str = "/minesweeper/settings";
pub const HOW_TO_PLAY: &str = "/minesweeper/how-to-play";
pub const HISTORY: &str = "/minesweeper/history";
pub const REVIEW: &str = "/minesweeper/review";
pub const PRACTICE: &str = "/minesweeper/practice";
pub const LESSON: &str = "/minesweeper/lesson";
pub const STATISTICS: &str = "/minesweeper/statistics";
pub const ACHIEVEMENTS: &str = "/minesweeper/achievements";
pub const DAILY: &str = "/minesweeper/daily";
pub const DAILY_PLAY: &str = "/minesweeper/daily/play";
pub const MONTH: &str = "/minesweeper/daily/month";

/// Each is kept for offline play, and so must render the same whatever its query and its visitor.
#[cfg(feature = "ssr")]
pub const PAGES: [&str; 13] = [
    HOME,
    PLAY,
    SETTINGS,
    HOW_TO_PLAY,
    HISTORY,
    REVIEW,
    PRACTICE,
    LESSON,
    STATISTICS,
    ACHIEVEMENTS,
    DAILY,
    DAILY_PLAY,
    MONTH,
];

pub const MANIFEST: &str = "/minesweeper/app.webmanifest";
pub const WORKER: &str = "/minesweeper/worker.js";
pub const AD_FRAME: &str = "/minesweeper/ad";

pub fn play(variant: Variant) -> String {
    format!("{PLAY}?level={}", variant.code())
}

pub fn review(game: &Key) -> String {
    format!("{REVIEW}?id={}", game.0)
}

pub fn practice(practice: &Practice) -> String {
    format!("{PRACTICE}?{}", serde_html_form::to_string(practice).unwrap_or_default())
}
