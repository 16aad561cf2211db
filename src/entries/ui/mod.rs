mod printings;
mod row;
mod select;
mod unmatched_lines;
mod write_queue;

pub use printings::{PrintingChoice, PrintingDialog};
pub use row::{EntryRow, RowEdit, RowRemark};
pub use select::Select;
pub use unmatched_lines::{Figures, MatchDetails, MoreLines, UnmatchedLines};
pub use write_queue::{WriteQueue, new_key};
