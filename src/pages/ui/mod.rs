mod club;
mod home;
mod parts;

pub use club::{JourneyPage, LegalPage, PrivacyPage, ProjectsPage, SkillsPage, page_preview};
pub use home::HomePage;
