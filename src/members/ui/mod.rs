mod list;
mod profile;

pub use list::MembersPage;
pub use profile::ProfilePage;
