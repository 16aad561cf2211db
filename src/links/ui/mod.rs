mod editor;
mod page;
mod parts;
mod picks;
mod register;

pub use page::LinkPage;
pub use picks::Picks;
pub use register::RegisterPage;
