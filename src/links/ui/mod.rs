mod buttons;
mod editor;
mod page;
mod random_picker;
mod register;

pub use page::LinkPage;
pub use random_picker::RandomPicker;
pub use register::RegisterPage;
