pub mod binder;
pub mod completion;
mod edit;
mod entry;
pub mod import;
mod inventory;
pub mod lenders;
pub mod listing;
mod loan;
mod picks;
mod price;
mod replacement;
mod sharing;
mod step;
mod supply;

pub use binder::Binder;
pub use edit::{Details, Edit, EditError, NOTE_MAX};
pub use entry::{CollectionHit, Copies, Entry, EntryId};
pub use inventory::{EntrySummary, Inventory, SharedDetails, quantity_of};
pub use listing::{EntryPage, Filter, LastChange, ListedEntry, Overview, Selection, Sort};
pub use loan::{Asked, AskedCard, Loan, LoanError, LoanId, LoanStatus, REQUESTS_MAX, by_request};
pub use picks::{Pick, Picks, copies_and_search};
pub use price::price;
pub use replacement::Replacement;
pub use sharing::{Sharing, WishMatch, Wishes};
pub use step::{ChangeId, ChangeMade, Step};
pub use supply::{DeckUse, Offer, Place, Shortage, Stock, Supply, Whereabouts};

pub const ENTRIES_MAX: u32 = 250_000;
pub const PAGE_SIZE: u32 = 50;
/// How many cards one request may ask the count of.
pub const COUNTED_MAX: usize = 60;
