mod club;
mod home;
mod parts;

pub use club::{JourneyRoute, LegalRoute, PrivacyRoute, ProjectsRoute, SkillsRoute};
pub use home::HomePage;
