use crate::collection::rules::Amount;
use uuid::Uuid;

#[derive(Clone, Copy)]
pub enum RowEdit {
    Quantity(Amount),
    Printing(Uuid),
    Remove,
}
