//! The life of a loan, once it is asked for. Each step takes several loans, and is all or nothing.

use crate::{
    base::{ApiResult, Day, MemberId},
    collection::{
        rules::{Loan, LoanError, LoanId, LoanStatus},
        store::{self, loans, stock},
    },
    entries::rules::{CardNames, Kind},
    platform::{db::Conn, request::Call, zone::Zone},
};
use std::collections::{BTreeSet, HashMap};
use uuid::Uuid;

pub use crate::collection::store::loans::end_requests;

/// Those that await an answer or are out.
pub async fn current(call: &Call, zone: &Zone) -> ApiResult<Vec<Loan>> {
    let member = call.signed_in()?.id;
    let mut current = loans::current(&mut call.platform.db.read().await?, member).await?;
    let today = zone.day(call.arrived);
    current.iter_mut().for_each(|loan| loan.is_late = loan.is_late_on(today));
    Ok(current)
}

/// Those under way, with where the lender keeps each card, then the latest that are over.
pub async fn list(call: &Call, zone: &Zone) -> ApiResult<Vec<Loan>> {
    let member = call.signed_in()?.id;
    let mut current = current(call, zone).await?;
    let mut conn = call.platform.db.read().await?;
    let cards = BTreeSet::from_iter(current.iter().filter(|loan| loan.is_lender).map(|loan| loan.oracle_id));
    let cards = Vec::from_iter(cards);
    let mut binders = HashMap::<Uuid, BTreeSet<String>>::new();
    for place in stock::places(&mut conn, member, &cards).await?.into_iter().filter(|place| place.kind == Kind::Paper) {
        binders.entry(place.oracle_id).or_default().insert(place.binder);
    }
    let spares = spares(&mut conn, member, &cards).await?;
    for loan in current.iter_mut().filter(|loan| loan.is_lender) {
        loan.binders.extend(binders.get(&loan.oracle_id).into_iter().flatten().cloned());
        loan.spare = loan.is_to_answer().then(|| spares.get(&loan.oracle_id).copied().unwrap_or(0));
    }
    Ok([current, loans::settled(&mut conn, member).await?].concat())
}

/// Those that await the caller's answer.
pub async fn to_answer(call: &Call) -> ApiResult<Vec<Loan>> {
    let member = call.signed_in()?.id;
    let current = loans::current(&mut call.platform.db.read().await?, member).await?;
    Ok(current.into_iter().filter(Loan::is_to_answer).collect())
}

/// Every step locks the lenders' collections, in one order, so that a copy is never lent twice.
async fn lock(call: &Call, ids: &[LoanId]) -> ApiResult<(Conn, Vec<Loan>)> {
    let member = call.signed_in()?.id;
    let mut conn = call.write().await?;
    let seen = find_all(&mut conn, member, ids).await?;
    for lender in BTreeSet::from_iter(seen.iter().map(|loan| if loan.is_lender { member } else { loan.other_id })) {
        store::lock(&mut conn, lender).await?;
    }
    let loans = find_all(&mut conn, member, ids).await?;
    Ok((conn, loans))
}

async fn find_all(conn: &mut Conn, member: MemberId, ids: &[LoanId]) -> ApiResult<Vec<Loan>> {
    let mut found = Vec::new();
    for id in BTreeSet::from_iter(ids.iter().copied()) {
        found.push(loans::find(conn, member, id).await?.ok_or(LoanError::NotFound)?);
    }
    Ok(found)
}

pub async fn set_status(call: &Call, ids: &[LoanId], wanted: LoanStatus) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let (mut conn, found) = lock(call, ids).await?;
    let mut changing = Vec::new();
    for loan in found {
        if loan.may_become(wanted)? {
            changing.push(loan);
        }
    }
    if wanted == LoanStatus::Lent {
        let cards = Vec::from_iter(BTreeSet::from_iter(changing.iter().map(|loan| loan.oracle_id)));
        let mut spares = spares(&mut conn, member, &cards).await?;
        changing.iter().try_for_each(|loan| take_spare(&mut spares, loan))?;
    }
    for loan in changing {
        loans::set_status(&mut conn, loan.loan_id, wanted, call.arrived).await?;
    }
    Ok(conn.commit().await?)
}

/// Refused if the copies have since gone to someone else.
pub async fn undo_return(call: &Call, ids: &[LoanId]) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let (mut conn, found) = lock(call, ids).await?;
    let mut lent = loans::lent(&mut conn, member).await?;
    let cards = Vec::from_iter(found.iter().map(|loan| loan.oracle_id));
    let stocks = stock::counts(&mut conn, member, Some(&cards)).await?;
    for loan in found {
        if !loan.may_be_reopened()? {
            continue;
        }
        if loan.is_lender {
            let lent = lent.entry(loan.oracle_id).or_default();
            let spare = stocks.get(&loan.oracle_id).map_or(0, |stock| stock.owned()).saturating_sub(*lent);
            if *lent > 0 && spare < loan.quantity {
                return Err(LoanError::TooFew { card: (loan.name, loan.french_name), spare }.into());
            }
            *lent = lent.saturating_add(loan.quantity);
        }
        loans::set_status(&mut conn, loan.loan_id, LoanStatus::Lent, call.arrived).await?;
    }
    Ok(conn.commit().await?)
}

pub async fn set_due(call: &Call, ids: &[LoanId], due_on: Option<Day>) -> ApiResult<()> {
    let (mut conn, found) = lock(call, ids).await?;
    if due_on.is_some_and(|day| !day.exists() || !(2000..3000).contains(&day.year())) {
        return Err(LoanError::NoSuchDay.into());
    }
    for loan in found {
        loan.may_get_due_date()?;
        loans::set_due(&mut conn, loan.loan_id, due_on).await?;
    }
    Ok(conn.commit().await?)
}

/// Once they are no longer friends. Cards that are out on loan stay so, as do requests to one who lends to the club.
pub async fn end_requests_with(call: &Call, other: MemberId) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    if other == member {
        return Ok(());
    }
    let mut conn = call.write().await?;
    loans::end_requests(&mut conn, member, Some(other), call.arrived).await?;
    Ok(conn.commit().await?)
}

/// From the database itself, rather than from what is kept in memory.
async fn spares(conn: &mut Conn, lender: MemberId, cards: &[Uuid]) -> ApiResult<HashMap<Uuid, u32>> {
    let lent = loans::lent(conn, lender).await?;
    let stocks = stock::counts(conn, lender, Some(cards)).await?.into_iter();
    Ok(stocks.map(|(card, stock)| (card, stock.spare(lent.get(&card).copied().unwrap_or(0)))).collect())
}

fn take_spare(spares: &mut HashMap<Uuid, u32>, loan: &Loan) -> Result<(), LoanError> {
    let spare = spares.entry(loan.oracle_id).or_default();
    let too_few = || LoanError::TooFew { card: (loan.name.clone(), loan.french_name.clone()), spare: *spare };
    *spare = spare.checked_sub(loan.quantity).ok_or_else(too_few)?;
    Ok(())
}

pub(super) async fn require_spare(
    conn: &mut Conn,
    lender: MemberId,
    oracle_id: Uuid,
    card: CardNames,
    quantity: u32,
) -> ApiResult<()> {
    let spare = spares(conn, lender, &[oracle_id]).await?.remove(&oracle_id).unwrap_or(0);
    if spare >= quantity { Ok(()) } else { Err(LoanError::TooFew { card, spare }.into()) }
}
