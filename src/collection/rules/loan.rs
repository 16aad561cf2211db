//! Cards that go from one member to another, and come back.

use crate::base::{MemberId, Timestamp, id_type};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

id_type!(LoanId);

/// Requests that one member may have waiting.
pub const REQUESTS_MAX: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoanError {
    NotFound,
    /// Not a friend, or their collection is closed.
    NotOffered,
    TooFew {
        spare: u32,
    },
    OtherSide,
    Settled,
    TooManyRequests,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LoanStatus {
    Asked,
    Withdrawn,
    Declined,
    Lent,
    Returned,
}

impl LoanStatus {
    pub fn is_current(self) -> bool {
        matches!(self, Self::Asked | Self::Lent)
    }
}

/// A loan as one of its two members sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loan {
    pub loan_id: LoanId,
    pub is_lender: bool,
    pub other_id: MemberId,
    pub other_name: String,
    /// They have deleted their account.
    pub other_has_left: bool,
    pub oracle_id: Uuid,
    pub name: String,
    pub french_name: Option<String>,
    pub quantity: u32,
    pub status: LoanStatus,
    pub changed_at: Timestamp,
}

impl Loan {
    pub fn is_to_answer(&self) -> bool {
        self.is_lender && self.status == LoanStatus::Asked
    }

    /// Gives whether anything changes: asking for what is already so is no error.
    pub fn may_become(&self, wanted: LoanStatus) -> Result<bool, LoanError> {
        use LoanStatus::*;
        let (before, is_for_lender) = match wanted {
            Asked => return Err(LoanError::Settled),
            Withdrawn => (Asked, false),
            Declined | Lent => (Asked, true),
            Returned => (Lent, self.is_lender || !self.other_has_left),
        };
        match self.status {
            _ if self.is_lender != is_for_lender => Err(LoanError::OtherSide),
            status if status == wanted => Ok(false),
            status if status == before => Ok(true),
            _ => Err(LoanError::Settled),
        }
    }

    /// Whoever may mark it returned may take that back. Gives whether anything changes.
    pub fn may_be_reopened(&self) -> Result<bool, LoanError> {
        self.may_become(LoanStatus::Returned).map(|is_still_lent| !is_still_lent)
    }
}

/// Where a member can get a card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Supply {
    pub oracle_id: Uuid,
    /// On paper, including those that are lent.
    pub owned: u32,
    pub lent: u32,
    pub borrowed: u32,
    /// What all the member's friends can lend, of whom `offers` may name only some.
    pub borrowable: u32,
    pub offers: Vec<Offer>,
}

impl Supply {
    pub fn available(&self) -> u32 {
        self.owned.saturating_sub(self.lent).saturating_add(self.borrowed)
    }
}

/// A friend's copies that are not out on loan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub user_id: MemberId,
    pub name: String,
    pub spare: u32,
    /// The viewer's request, if one is waiting.
    pub asked: Option<LoanId>,
}

#[cfg(test)]
mod tests {
    use super::{LoanError::*, LoanStatus::*, *};

    #[test]
    fn each_side_has_its_own_steps() {
        for (status, is_lender, wanted, outcome) in [
            (Asked, false, Withdrawn, Ok(true)),
            (Asked, false, Lent, Err(OtherSide)),
            (Asked, true, Declined, Ok(true)),
            (Asked, true, Returned, Err(Settled)),
            (Withdrawn, true, Lent, Err(Settled)),
            (Lent, true, Lent, Ok(false)),
            (Lent, false, Withdrawn, Err(Settled)),
            (Lent, false, Returned, Err(OtherSide)),
            (Lent, true, Returned, Ok(true)),
        ] {
            let loan = Loan {
                loan_id: LoanId(1),
                is_lender,
                other_id: MemberId(1),
                other_name: String::new(),
                other_has_left: false,
                oracle_id: Uuid::nil(),
                name: String::new(),
                french_name: None,
                quantity: 1,
                status,
                changed_at: Timestamp(0),
            };
            assert_eq!(loan.may_become(wanted), outcome, "{status:?} to {wanted:?}");
        }
    }
}
