pub mod daily;
pub mod held;
pub mod progress;
