mod add;
mod import;
mod list;
mod loans;
mod page;
mod picker;
mod query;

pub use add::{AddToCollection, add_copies};
pub use import::ImportPage;
pub use loans::{LoanOffers, LoansPage, loans_in_brief};
pub use page::CollectionPage;
pub use picker::CardPicker;
