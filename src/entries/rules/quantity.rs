use super::EntryError;
use serde::{Deserialize, Serialize};

pub const QUANTITY_MAX: u32 = 999_999;

/// A change of quantity. Steps from two tabs add up, where two totals would overwrite each other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Amount {
    To(u32),
    /// Stops at one copy: removing an entry is a separate action.
    By(i32),
}

impl Amount {
    pub fn applied_to(self, current: u32) -> Result<u32, EntryError> {
        checked_quantity(match self {
            Self::To(quantity) => quantity,
            Self::By(step) => current.saturating_add_signed(step).max(1),
        })
    }
}

pub fn checked_quantity(quantity: u32) -> Result<u32, EntryError> {
    if (1..=QUANTITY_MAX).contains(&quantity) { Ok(quantity) } else { Err(EntryError::QuantityOutOfRange) }
}

/// Gives how many were taken.
pub fn take_up_to(stock: &mut u32, wanted: u32) -> u32 {
    let taken = wanted.min(*stock);
    *stock -= taken;
    taken
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quantity_stays_within_its_bounds() {
        for (current, amount, quantity) in [
            (3, Amount::To(1), Some(1)),
            (3, Amount::To(QUANTITY_MAX), Some(QUANTITY_MAX)),
            (3, Amount::To(0), None),
            (3, Amount::To(QUANTITY_MAX + 1), None),
            (3, Amount::By(2), Some(5)),
            (3, Amount::By(-1), Some(2)),
            (3, Amount::By(i32::MIN), Some(1)),
            (3, Amount::By(i32::MAX), None),
            (QUANTITY_MAX, Amount::By(1), None),
        ] {
            assert_eq!(amount.applied_to(current).ok(), quantity, "{current} {amount:?}");
        }
    }
}
