//! Where a member can find a card: among their own, in their decks, on loan, or with those who lend to them.

use super::{CollectionCache, lenders::Lender};
use crate::{
    base::{ApiResult, Lang, text::lang},
    cards::{
        rules::{catalogue::Catalogue, fold::reduced, search::Holdings},
        service::SearchRequest,
    },
    collection::{
        rules::{Loan, LoanStatus, Offer, Place, Shortage, Supply, Whereabouts},
        store::{loans, stock},
    },
    friends::rules::Friend,
    platform::{request::Call, zone::Zone},
};
use fixedbitset::FixedBitSet;
use std::{cmp::Reverse, collections::HashMap, sync::Arc};
use uuid::Uuid;

/// For each card of a list. The card's own page has them all.
pub const OFFERS_SHOWN: usize = 3;

/// Each card's offers are the `most_offers` best: those already asked for, then those with the most to spare. With
/// none, no lender is looked at.
pub async fn of_cards(
    call: &Call,
    cache: &CollectionCache,
    catalogue: &Arc<Catalogue>,
    cards: &[Uuid],
    most_offers: usize,
) -> ApiResult<Vec<Supply>> {
    let member = call.signed_in()?.id;
    let lenders = if most_offers == 0 {
        Vec::new()
    } else {
        Lender::all_for(member, &call.platform.db, cache, catalogue).await?
    };
    among(call, catalogue, &lenders, cards, most_offers).await
}

/// The same, for a caller that has already read the lenders.
pub(super) async fn among(
    call: &Call,
    catalogue: &Catalogue,
    lenders: &[Lender],
    cards: &[Uuid],
    most_offers: usize,
) -> ApiResult<Vec<Supply>> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.read().await?;
    let stocks = stock::counts(&mut conn, member, Some(cards)).await?;
    let in_decks = stock::in_decks(&mut conn, member).await?;
    let mut current = HashMap::<Uuid, Vec<Loan>>::new();
    for loan in loans::current(&mut conn, member).await? {
        current.entry(loan.oracle_id).or_default().push(loan);
    }
    let supply_of = |&oracle_id: &Uuid| {
        let with = |status, is_lender| {
            let of_card = current.get(&oracle_id).into_iter().flatten();
            of_card.filter(move |loan| (loan.status, loan.is_lender) == (status, is_lender))
        };
        let copies = |status, is_lender| with(status, is_lender).map(|loan| loan.quantity).fold(0, u32::saturating_add);
        let stock = stocks.get(&oracle_id).copied().unwrap_or_default();
        let mut supply = Supply {
            oracle_id,
            owned: stock.owned(),
            spare: stock.spare(copies(LoanStatus::Lent, true)),
            lent: copies(LoanStatus::Lent, true),
            borrowed: copies(LoanStatus::Lent, false),
            asked: copies(LoanStatus::Asked, false),
            decks: in_decks.get(&oracle_id).cloned().unwrap_or_default(),
            ..Supply::default()
        };
        let Some(card) = catalogue.card_by_oracle_id(oracle_id) else { return supply };
        for (lender, spare) in lenders.iter().map(|lender| (lender, lender.spare(card))).filter(|offer| offer.1 > 0) {
            let Friend { user_id, name } = lender.member.clone();
            let asked = with(LoanStatus::Asked, false).find(|loan| loan.other_id == user_id).map(|loan| loan.loan_id);
            supply.borrowable = supply.borrowable.saturating_add(spare);
            supply.unclaimed = supply.unclaimed.saturating_add(lender.unclaimed(card));
            supply.offers.push(Offer { user_id, name, spare, asked, has_declined: lender.declined.contains(&card) });
        }
        if supply.offers.len() > most_offers {
            supply.offers.sort_by_key(|offer| (offer.asked.is_none(), Reverse(offer.spare)));
            supply.offers.truncate(most_offers);
            supply.offers.shrink_to_fit();
        }
        supply
    };
    Ok(cards.iter().map(supply_of).collect())
}

/// The caller's copies of these cards, of every kind.
pub async fn places(call: &Call, cards: &[Uuid]) -> ApiResult<Vec<Place>> {
    let member = call.signed_in()?.id;
    Ok(stock::places(&mut call.platform.db.read().await?, member, cards).await?)
}

pub async fn whereabouts(
    call: &Call,
    cache: &CollectionCache,
    catalogue: &Arc<Catalogue>,
    zone: &Zone,
    card: Uuid,
) -> ApiResult<Whereabouts> {
    let supply = of_cards(call, cache, catalogue, &[card], usize::MAX).await?.pop().unwrap_or_default();
    let mut loans = super::loans::current(call, zone).await?;
    loans.retain(|loan| loan.oracle_id == card && loan.status == LoanStatus::Lent);
    Ok(Whereabouts { supply, places: places(call, &[card]).await?, loans })
}

/// In the order of their names.
pub async fn shortages(call: &Call, cache: &CollectionCache, catalogue: &Arc<Catalogue>) -> ApiResult<Vec<Shortage>> {
    let member = call.signed_in()?.id;
    let cards = Vec::from_iter(stock::in_decks(&mut call.platform.db.read().await?, member).await?.into_keys());
    let shortage = |supply: Supply| {
        let taken = supply.decks.iter().map(|deck| deck.quantity).fold(0, u32::saturating_add);
        let card = catalogue.card(supply.oracle_id).filter(|_| taken > supply.at_home())?;
        let (name, french_name) = (card.name.clone(), card.french_name());
        Some(Shortage {
            oracle_id: supply.oracle_id,
            name,
            french_name,
            at_home: supply.at_home(),
            decks: supply.decks,
        })
    };
    let mut shortages: Vec<Shortage> =
        of_cards(call, cache, catalogue, &cards, 0).await?.into_iter().filter_map(shortage).collect();
    shortages.sort_by_cached_key(|card| {
        reduced(card.french_name.as_ref().filter(|_| lang() == Lang::Fr).unwrap_or(&card.name))
    });
    Ok(shortages)
}

/// Loads what the search asks about the caller's cards, and about their lenders'. A guest holds nothing.
pub async fn with_holdings(
    call: &Call,
    cache: &CollectionCache,
    mut request: SearchRequest,
) -> ApiResult<SearchRequest> {
    let Some(member) = &call.member else { return Ok(request) };
    let (db, catalogue) = (&call.platform.db, &request.catalogue);
    let mut holdings = Holdings::default();
    if request.mentions("owned") || request.mentions("spare") {
        let own = Lender::own(member, db, cache, catalogue).await?;
        holdings.owned.extend(own.stocks.all().filter(|(_, stock)| stock.owned() > 0).map(|(card, _)| card));
        holdings.spare.extend(own.spare_cards());
    }
    if request.mentions("borrowable") {
        let mut cards = FixedBitSet::with_capacity(catalogue.cards().len());
        cards.extend(Lender::all_for(member.id, db, cache, catalogue).await?.iter().flat_map(Lender::spare_cards));
        holdings.borrowable.extend(cards.ones());
    }
    if request.mentions("binder") {
        holdings.binders = cache.inventory(db, catalogue, member.id).await?.cards_by_binder(catalogue);
    }
    request.holdings = Some(holdings);
    Ok(request)
}
