pub const HOME: &str = "/minesweeper";
pub const PLAY: &str = "/minesweeper/play";
pub const SETTINGS: &str = "/minesweeper/settings";
pub const HOW_TO_PLAY: &str = "/minesweeper/how-to-play";
pub const HISTORY: &str = "/minesweeper/history";
pub const REPLAY: &str = "/minesweeper/replay";
pub const STATISTICS: &str = "/minesweeper/statistics";
pub const ACHIEVEMENTS: &str = "/minesweeper/achievements";
pub const DAILY: &str = "/minesweeper/daily";
pub const DAILY_PLAY: &str = "/minesweeper/daily/play";

/// Each is kept for offline play, and so must render the same whatever its query and its visitor.
#[cfg(feature = "ssr")]
pub const PAGES: [&str; 10] =
    [HOME, PLAY, SETTINGS, HOW_TO_PLAY, HISTORY, REPLAY, STATISTICS, ACHIEVEMENTS, DAILY, DAILY_PLAY];

pub const MANIFEST: &str = "/minesweeper/app.webmanifest";
pub const WORKER: &str = "/minesweeper/worker.js";
pub const AD_FRAME: &str = "/minesweeper/ad";
