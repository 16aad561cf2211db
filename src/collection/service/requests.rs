//! Asking to borrow: one card of one member, or all that a deck lacks of whoever has it.

use super::{CollectionCache, lenders::Lender, loans::require_spare};
use crate::{
    base::{ApiResult, MemberId},
    cards::rules::{
        CardError,
        catalogue::{CardAt, Catalogue},
    },
    collection::{
        rules::{
            Asked, AskedCard, Loan, LoanError, LoanStatus, REQUESTS_MAX,
            lenders::{Spares, plan},
        },
        store::{
            self,
            loans::{self, Request},
        },
    },
    entries::rules::{EntryCard, WriteKey, checked_quantity},
    friends,
    platform::{db::Conn, request::Call, session},
};
use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};
use uuid::Uuid;

/// It joins the request that already awaits this lender, if there is one.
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
    let circle = store::lock(&mut conn, lender).await?.unwrap_or_default().sharing.lending;
    let is_open = circle.admits(friends::service::are_friends(&mut conn, borrower, lender).await?);
    if !is_open || lender == borrower || !session::is_active(&mut conn, lender).await? {
        return Err(LoanError::NotOffered.into());
    }
    let card = card_at(catalogue, catalogue.card_by_oracle_id(oracle_id).ok_or(CardError::NoSuchCard)?);
    require_spare(&mut conn, lender, oracle_id, (card.name.clone(), card.french_name.clone()), quantity).await?;
    let mut waiting = waiting(&mut conn, borrower).await?;
    waiting.retain(|loan| loan.other_id == lender);
    let (id, due_on) = waiting.first().map_or((None, None), |latest| (Some(latest.request_id), latest.due_on));
    waiting.retain(|loan| loan.oracle_id == oracle_id);
    if waiting.iter().map(|loan| u64::from(loan.quantity)).sum::<u64>() == u64::from(quantity) {
        return Ok(());
    }
    // Withdrawn rather than changed, so that the lender only ever accepts what they saw.
    for loan in waiting {
        loans::set_status(&mut conn, loan.loan_id, LoanStatus::Withdrawn, call.arrived).await?;
    }
    let mut request = Request { id, lender, borrower, key: None, due_on, at: call.arrived };
    loans::insert(&mut conn, &mut request, &card, quantity).await?;
    commit(conn, borrower).await
}

/// Asks for as much of `missing` as can be had, less what the caller has borrowed or asked for. It leaves alone the copies
/// for which anyone is waiting, so that none is promised twice.
pub async fn ask_for_all(
    call: &Call,
    cache: &CollectionCache,
    catalogue: &Arc<Catalogue>,
    key: String,
    missing: Vec<(Uuid, u32)>,
) -> ApiResult<Asked> {
    let borrower = call.signed_in()?.id;
    let key = WriteKey::parse(key)?;
    let known = |(card, copies): (Uuid, u32)| Some((catalogue.card_by_oracle_id(card)?, copies));
    let (cards, mut needed): (Vec<CardAt>, Vec<u32>) = missing.into_iter().filter_map(known).unzip();
    let mut lenders = Lender::all_for(borrower, &call.platform.db, cache, catalogue).await?;
    lenders.retain(|lender| cards.iter().any(|&card| lender.spare(card) > 0));

    let mut conn = call.write().await?;
    let mut circles = HashMap::new();
    // In one order, so that two requests cannot wait for each other.
    for member in BTreeSet::from_iter(lenders.iter().map(|lender| lender.member.user_id).chain([borrower])) {
        circles.insert(member, store::lock(&mut conn, member).await?.unwrap_or_default().sharing.lending);
    }
    if loans::asked_with(&mut conn, borrower, &key).await?.is_empty() {
        lenders.retain(|lender| circles[&lender.member.user_id].admits(lender.is_friend));
        Lender::read_claims(&mut lenders, &mut conn, catalogue).await?;
        for loan in loans::current(&mut conn, borrower).await?.into_iter().filter(|loan| !loan.is_lender) {
            if let Some(place) = cards.iter().position(|&card| catalogue.cards()[card].oracle_id == loan.oracle_id) {
                needed[place] = needed[place].saturating_sub(loan.quantity);
            }
        }
        let spares = |lender: &Lender| -> Spares {
            cards.iter().map(|&card| lender.unclaimed(card)).enumerate().filter(|spare| spare.1 > 0).collect()
        };
        let plan = plan(&needed, &Vec::from_iter(lenders.iter().map(spares)));
        if plan.iter().map(Vec::len).sum::<usize>() > REQUESTS_MAX as usize {
            return Err(LoanError::TooManyRequests.into());
        }
        for (lender, asked) in lenders.iter().map(|lender| lender.member.user_id).zip(plan) {
            let mut request = Request { id: None, lender, borrower, key: Some(&key), due_on: None, at: call.arrived };
            for (place, quantity) in asked {
                loans::insert(&mut conn, &mut request, &card_at(catalogue, cards[place]), quantity).await?;
            }
        }
    }
    let card = |loan: Loan| AskedCard {
        user_id: loan.other_id,
        name: loan.other_name,
        oracle_id: loan.oracle_id,
        quantity: loan.quantity,
    };
    let asked = loans::asked_with(&mut conn, borrower, &key).await?.into_iter().map(card).collect();
    commit(conn, borrower).await.map(|()| Asked { asked })
}

fn card_at(catalogue: &Catalogue, card: CardAt) -> EntryCard {
    EntryCard::at(catalogue, catalogue.printings_of(card).start)
}

/// The latest first.
async fn waiting(conn: &mut Conn, borrower: MemberId) -> ApiResult<Vec<Loan>> {
    let current = loans::current(conn, borrower).await?.into_iter();
    Ok(current.filter(|loan| !loan.is_lender && loan.status == LoanStatus::Asked).collect())
}

async fn commit(mut conn: Conn, borrower: MemberId) -> ApiResult<()> {
    if waiting(&mut conn, borrower).await?.len() > REQUESTS_MAX as usize {
        return Err(LoanError::TooManyRequests.into());
    }
    Ok(conn.commit().await?)
}
