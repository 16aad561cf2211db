mod controls;
mod match_details;
mod printings;
mod reading;
mod select;
mod undo_button;
mod unmatched_lines;
mod write_queue;

pub use controls::{OptionsButton, PrintingButton, RemoveButton, RowEdit, Stepper};
pub use match_details::{Figures, MatchDetails, MoreLines};
pub use printings::{PrintingChoice, PrintingDialog, printing_code};
pub use reading::CardReading;
pub use select::Select;
pub use undo_button::UndoButton;
pub use unmatched_lines::UnmatchedLines;
pub use write_queue::{WriteQueue, new_key};
