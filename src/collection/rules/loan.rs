//! Cards that go from one member to another, and come back.

use crate::{
    base::{Day, MemberId, Timestamp, id_type},
    entries::rules::CardNames,
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

id_type!(LoanId);

/// Requests that one member may have waiting.
pub const REQUESTS_MAX: u32 = 500;

#[derive(Clone, Debug, PartialEq)]
pub enum LoanError {
    NotFound,
    /// Their collection is not open to the caller.
    NotOffered,
    TooFew {
        card: CardNames,
        spare: u32,
    },
    NoSuchDay,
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
    /// The same for the loans that were asked together.
    pub request_id: LoanId,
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
    /// The last day to return it.
    pub due_on: Option<Day>,
    pub is_late: bool,
    /// For the lender only: the binders that hold the card.
    pub binders: Vec<String>,
    /// For the lender only, while it awaits their answer: the copies that they can spare.
    pub spare: Option<u32>,
}

/// What one request for a whole deck asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Asked {
    pub asked: Vec<AskedCard>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AskedCard {
    pub user_id: MemberId,
    /// The lender's.
    pub name: String,
    pub oracle_id: Uuid,
    pub quantity: u32,
}

/// Those of one request that stand alike, together. Late ones come first, and the rest keep their order.
pub fn by_request(loans: impl IntoIterator<Item = Loan>) -> Vec<Vec<Loan>> {
    let mut requests: Vec<Vec<Loan>> = Vec::new();
    for loan in loans {
        match requests.iter_mut().find(|request| request[0].group() == loan.group()) {
            Some(request) => request.push(loan),
            None => requests.push(vec![loan]),
        }
    }
    requests.sort_by_key(|request| !request.iter().any(|loan| loan.is_late));
    requests
}

impl Loan {
    /// What [`by_request`] goes by.
    pub fn group(&self) -> (LoanId, u8) {
        (self.request_id, self.status as u8)
    }

    /// Its copies have stopped being spare since they were asked for.
    pub fn is_short(&self) -> bool {
        self.spare.is_some_and(|spare| spare < self.quantity)
    }

    pub fn is_late_on(&self, today: Day) -> bool {
        self.status == LoanStatus::Lent && self.due_on.is_some_and(|due_on| due_on < today)
    }

    pub fn may_get_due_date(&self) -> Result<(), LoanError> {
        match (self.is_lender, self.status.is_current()) {
            (false, _) => Err(LoanError::OtherSide),
            (_, false) => Err(LoanError::Settled),
            _ => Ok(()),
        }
    }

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
                request_id: LoanId(1),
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
                due_on: None,
                is_late: false,
                binders: Vec::new(),
                spare: None,
            };
            assert_eq!(loan.may_become(wanted), outcome, "{status:?} to {wanted:?}");
        }
    }
}
