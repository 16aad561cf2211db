mod entry;
pub mod import;
pub mod listing;
mod loan;
mod replacement;
mod step;

pub use entry::{CollectionHit, Copies, Edit, Entry, EntryId};
pub use listing::{EntryPage, EntrySummary, LastChange, Overview, Pick, Picks, Sort};
pub use loan::{Loan, LoanError, LoanId, LoanStatus, Offer, REQUESTS_MAX, Supply};
pub use replacement::Replacement;
pub use step::{ChangeId, ChangeMade, Step};

pub const ENTRIES_MAX: u32 = 250_000;
pub const PAGE_SIZE: u32 = 50;
/// How many cards one request may ask the count of.
pub const COUNTED_MAX: usize = 60;
