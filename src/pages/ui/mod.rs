mod club;
mod home;
mod parts;

pub use club::{JourneyPage, LegalPage, PrivacyPage, ProjectsPage, SkillsPage};
pub use home::HomePage;
