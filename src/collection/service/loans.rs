//! What friends can lend each other, and the life of a loan.

use super::open_collections::{Lender, OpenCollections};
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
    platform::{db::Conn, request::Call, session},
};
use fixedbitset::FixedBitSet;
use std::{cmp::Reverse, collections::HashMap, sync::Arc};
use uuid::Uuid;

pub use crate::collection::store::loans::end_requests;

/// Each card's offers are the `most_offers` best: those already asked for, then those with the most to spare.
pub async fn supply(
    call: &Call,
    open: &OpenCollections,
    catalogue: &Arc<Catalogue>,
    cards: &[Uuid],
    most_offers: usize,
) -> ApiResult<Vec<Supply>> {
    let member = call.signed_in()?.id;
    let lenders = open.lenders(&call.platform.db, catalogue, member).await?;
    let mut conn = call.platform.db.read().await?;
    let owned = loans::owned(&mut conn, member, Some(cards)).await?;
    let mut current = HashMap::<Uuid, Vec<Loan>>::new();
    for loan in loans::current(&mut conn, member).await? {
        current.entry(loan.oracle_id).or_default().push(loan);
    }
    let supply_of = |&oracle_id: &Uuid| {
        let with = |status, is_lender| {
            let of_card = current.get(&oracle_id).into_iter().flatten();
            of_card.filter(move |loan| (loan.status, loan.is_lender) == (status, is_lender))
        };
        let card = catalogue.card_by_oracle_id(oracle_id);
        let offer = |lender: &Lender| {
            let spare = card.map(|card| lender.spare(card)).filter(|&spare| spare > 0)?;
            let Friend { user_id, name } = lender.friend.clone();
            let asked = with(LoanStatus::Asked, false).find(|loan| loan.other_id == user_id).map(|loan| loan.loan_id);
            Some(Offer { user_id, name, spare, asked })
        };
        let mut offers: Vec<Offer> = lenders.iter().filter_map(offer).collect();
        let borrowable = offers.iter().map(|offer| offer.spare).fold(0, u32::saturating_add);
        if offers.len() > most_offers {
            offers.sort_by_key(|offer| (offer.asked.is_none(), Reverse(offer.spare)));
            offers.truncate(most_offers);
            offers.shrink_to_fit();
        }
        let [lent, borrowed] = [true, false]
            .map(|is_lender| with(LoanStatus::Lent, is_lender).map(|loan| loan.quantity).fold(0, u32::saturating_add));
        Supply { oracle_id, owned: owned.get(&oracle_id).copied().unwrap_or(0), lent, borrowed, borrowable, offers }
    };
    Ok(cards.iter().map(supply_of).collect())
}

/// For `is:owned` and `is:borrowable`. A guest holds nothing.
pub async fn holdings(
    call: &Call,
    open: &OpenCollections,
    catalogue: &Arc<Catalogue>,
    wanted: &[Holding],
) -> ApiResult<Holdings> {
    let mut holdings = Holdings::default();
    let Some(member) = call.member_id() else { return Ok(holdings) };
    let db = &call.platform.db;
    if wanted.contains(&Holding::Owned) {
        let owned = loans::owned(&mut db.read().await?, member, None).await?;
        holdings.owned.extend(owned.into_keys().filter_map(|card| catalogue.card_by_oracle_id(card)));
    }
    if wanted.contains(&Holding::Borrowable) {
        let mut cards = FixedBitSet::with_capacity(catalogue.cards().len());
        cards.extend(open.lenders(db, catalogue, member).await?.iter().flat_map(Lender::spare_cards));
        holdings.borrowable.extend(cards.ones());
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
    let mut conn = call.write().await?;
    let is_open = store::record(&mut conn, lender).await?.is_open && session::is_active(&mut conn, lender).await?;
    if !is_open || !friends::service::are_friends(&mut conn, borrower, lender).await? {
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

/// Every step locks the lender, so that a copy is never lent twice.
async fn lock(call: &Call, id: LoanId) -> ApiResult<(Conn, Loan)> {
    let member = call.signed_in()?.id;
    let mut conn = call.write().await?;
    let seen = loans::find(&mut conn, member, id).await?.ok_or(LoanError::NotFound)?;
    accounts::service::lock_member(&mut conn, if seen.is_lender { member } else { seen.other_id }).await?;
    let loan = loans::find(&mut conn, member, id).await?.ok_or(LoanError::NotFound)?;
    Ok((conn, loan))
}

pub async fn set_status(call: &Call, id: LoanId, wanted: LoanStatus) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let (mut conn, loan) = lock(call, id).await?;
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

/// Refused if the copies have since gone to someone else.
pub async fn undo_return(call: &Call, id: LoanId) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let (mut conn, loan) = lock(call, id).await?;
    if !loan.may_be_reopened()? {
        return Ok(());
    }
    if loan.is_lender && loans::lent(&mut conn, member).await?.contains_key(&loan.oracle_id) {
        require_spare(&mut conn, member, loan.oracle_id, loan.quantity).await?;
    }
    loans::set_status(&mut conn, id, LoanStatus::Lent, call.arrived).await?;
    Ok(conn.commit().await?)
}

/// Once they are no longer friends. Cards that are out on loan stay so.
pub async fn end_requests_with(call: &Call, other: MemberId) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    if other == member {
        return Ok(());
    }
    let mut conn = call.write().await?;
    loans::end_requests(&mut conn, member, Some(other), call.arrived).await?;
    Ok(conn.commit().await?)
}

async fn require_spare(conn: &mut Conn, lender: MemberId, card: Uuid, quantity: u32) -> ApiResult<()> {
    let owned = loans::owned(conn, lender, Some(&[card])).await?.remove(&card).unwrap_or(0);
    let spare = owned.saturating_sub(loans::lent(conn, lender).await?.remove(&card).unwrap_or(0));
    if spare >= quantity { Ok(()) } else { Err(LoanError::TooFew { spare }.into()) }
}
