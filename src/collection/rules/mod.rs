mod entry;
pub mod import;
mod inventory;
pub mod listing;
mod loan;

pub use entry::{Change, CollectionHit, Copies, Entry, EntryId, EntryKey};
pub use inventory::{Inventory, UndoStep};
pub use listing::{EntryPage, EntrySummary, Overview, Picks, Sort};
pub use loan::{Loan, LoanError, LoanId, LoanStatus, Offer, REQUESTS_MAX, Supply};

pub const ENTRIES_MAX: u32 = 250_000;
pub const PAGE_SIZE: u32 = 50;
/// How many cards one request may ask the count of.
pub const COUNTED_MAX: usize = 60;
