mod add;
mod list;
mod page;
mod printings;
mod row;
mod select;
mod writes;

pub use add::AddToCollection;
pub use page::CollectionRoute;
pub use printings::{PrintingDialog, Reprinting};
pub use row::{EntryRow, RowEdit};
pub use select::Select;
pub use writes::{Writes, new_key};
