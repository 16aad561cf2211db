use crate::cards::rules::view::Price;
use serde::{Deserialize, Serialize};

/// What some cards are worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    /// Of a euro.
    pub cents: u64,
    pub approximate: bool,
    /// The copies that have no price.
    pub unpriced: u64,
}

impl Cost {
    pub fn of(copies: impl Iterator<Item = (Option<Price>, u32)>) -> Self {
        let mut cost = Self::default();
        for (price, quantity) in copies {
            match price {
                Some(price) => {
                    cost.cents += u64::from(price.cents) * u64::from(quantity);
                    cost.approximate |= price.approximate;
                }
                None => cost.unpriced += u64::from(quantity),
            }
        }
        cost
    }
}
