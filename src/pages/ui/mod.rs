mod club;
mod home;
mod parts;

pub use club::{journey, legal, privacy, projects, skills};
pub use home::HomePage;
