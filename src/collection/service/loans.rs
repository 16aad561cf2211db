//! What friends can lend each other, and the life of a loan.

use crate::{
    accounts,
    base::{ApiResult, MemberId},
    cards::rules::{CardError, catalogue::Catalogue, query::Holding, search::Holdings},
    collection::{
        rules::{Loan, LoanError, LoanId, LoanStatus, Offer, REQUESTS_MAX, Supply},
        store::{self, loans},
    },
    entries::rules::{EntryCard, checked_quantity},
    friends::{self, rules::Friend},
    platform::{
        db::{Conn, DbResult},
        request::Call,
    },
};
use std::collections::HashMap;
use uuid::Uuid;

pub use crate::collection::store::loans::end_requests;

/// The member's friends who have opened their collection.
async fn lenders(conn: &mut Conn, member: MemberId) -> DbResult<Vec<Friend>> {
    let mut lenders = Vec::new();
    for friend in friends::service::friend_list(conn, member).await?.friends {
        if store::record(conn, friend.user_id).await?.is_open {
            lenders.push(friend);
        }
    }
    Ok(lenders)
}

/// The lender's paper copies that are not out on loan, of these cards or of all.
async fn spare(conn: &mut Conn, lender: MemberId, cards: Option<&[Uuid]>) -> DbResult<HashMap<Uuid, u32>> {
    let mut spare = loans::owned(conn, lender, cards).await?;
    let lent = loans::lent(conn, lender).await?;
    spare.retain(|card, copies| {
        *copies = copies.saturating_sub(lent.get(card).copied().unwrap_or(0));
        *copies > 0
    });
    Ok(spare)
}

pub async fn supply(call: &Call, cards: &[Uuid]) -> ApiResult<Vec<Supply>> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.read().await?;
    let owned = loans::owned(&mut conn, member, Some(cards)).await?;
    let current = loans::current(&mut conn, member).await?;
    let mut lending = Vec::new();
    for friend in lenders(&mut conn, member).await? {
        lending.push((spare(&mut conn, friend.user_id, Some(cards)).await?, friend));
    }
    let supply_of = |&oracle_id: &Uuid| {
        let with = |status, is_lender| {
            current
                .iter()
                .filter(move |loan| (loan.oracle_id, loan.status, loan.is_lender) == (oracle_id, status, is_lender))
        };
        let offer = |(spare, friend): &(HashMap<Uuid, u32>, Friend)| {
            let asked =
                with(LoanStatus::Asked, false).find(|loan| loan.other_id == friend.user_id).map(|loan| loan.loan_id);
            Some(Offer { user_id: friend.user_id, name: friend.name.clone(), spare: *spare.get(&oracle_id)?, asked })
        };
        let [lent, borrowed] = [true, false]
            .map(|is_lender| with(LoanStatus::Lent, is_lender).map(|loan| loan.quantity).fold(0, u32::saturating_add));
        Supply {
            oracle_id,
            owned: owned.get(&oracle_id).copied().unwrap_or(0),
            lent,
            borrowed,
            offers: lending.iter().filter_map(offer).collect(),
        }
    };
    Ok(cards.iter().map(supply_of).collect())
}

/// For `is:owned` and `is:borrowable`. A guest holds nothing.
pub async fn holdings(call: &Call, catalogue: &Catalogue, wanted: &[Holding]) -> ApiResult<Holdings> {
    let mut holdings = Holdings::default();
    let Some(member) = &call.member else { return Ok(holdings) };
    let mut conn = call.platform.db.read().await?;
    let places = |cards: HashMap<Uuid, u32>| cards.into_keys().filter_map(|card| catalogue.card_by_oracle_id(card));
    if wanted.contains(&Holding::Owned) {
        holdings.owned.extend(places(loans::owned(&mut conn, member.id, None).await?));
    }
    if wanted.contains(&Holding::Borrowable) {
        for friend in lenders(&mut conn, member.id).await? {
            holdings.borrowable.extend(places(spare(&mut conn, friend.user_id, None).await?));
        }
    }
    Ok(holdings)
}

/// Those under way, then the latest that are over.
pub async fn list(call: &Call) -> ApiResult<Vec<Loan>> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.read().await?;
    Ok([loans::current(&mut conn, member).await?, loans::settled(&mut conn, member).await?].concat())
}

pub async fn ask(
    call: &Call,
    catalogue: &Catalogue,
    lender: MemberId,
    oracle_id: Uuid,
    quantity: u32,
) -> ApiResult<()> {
    let borrower = call.signed_in()?.id;
    let quantity = checked_quantity(quantity)?;
    let mut conn = call.platform.db.write().await?;
    if lenders(&mut conn, borrower).await?.iter().all(|friend| friend.user_id != lender) {
        return Err(LoanError::NotOffered.into());
    }
    let card = catalogue.card_by_oracle_id(oracle_id).ok_or(CardError::NoSuchCard)?;
    accounts::service::lock_member(&mut conn, lender).await?;
    require_spare(&mut conn, lender, oracle_id, quantity).await?;
    let card = EntryCard::at(catalogue, catalogue.printings_of(card).start);
    loans::ask(&mut conn, [lender, borrower], &card, quantity, call.arrived).await?;
    let current = loans::current(&mut conn, borrower).await?;
    if current.iter().filter(|loan| !loan.is_lender && loan.status == LoanStatus::Asked).count() > REQUESTS_MAX as usize
    {
        return Err(LoanError::TooManyRequests.into());
    }
    Ok(conn.commit().await?)
}

pub async fn set_status(call: &Call, id: LoanId, wanted: LoanStatus) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.write().await?;
    let seen = loans::find(&mut conn, member, id).await?.ok_or(LoanError::NotFound)?;
    // Every step locks the lender, so that a copy is never lent twice.
    accounts::service::lock_member(&mut conn, if seen.is_lender { member } else { seen.other_id }).await?;
    let loan = loans::find(&mut conn, member, id).await?.ok_or(LoanError::NotFound)?;
    if !loan.may_become(wanted)? {
        return Ok(());
    }
    if wanted == LoanStatus::Lent {
        if !friends::service::are_friends(&mut conn, member, loan.other_id).await? {
            return Err(LoanError::NotOffered.into());
        }
        require_spare(&mut conn, member, loan.oracle_id, loan.quantity).await?;
    }
    loans::set_status(&mut conn, id, wanted, call.arrived).await?;
    Ok(conn.commit().await?)
}

async fn require_spare(conn: &mut Conn, lender: MemberId, card: Uuid, quantity: u32) -> ApiResult<()> {
    let spare = spare(conn, lender, Some(&[card])).await?.remove(&card).unwrap_or(0);
    if spare >= quantity { Ok(()) } else { Err(LoanError::TooFew { spare }.into()) }
}
