//! Getting a deck's cards together: from the shelf, from lenders, or from a shop.

use super::{
    analysis::{DeckLink, entries},
    viewing,
};
use crate::{
    base::{ApiResult, text::lang},
    cards::rules::catalogue::Catalogue,
    collection::{
        rules::Asked,
        service::{CollectionCache, requests, supply},
    },
    decks::rules::{
        Needs,
        pull_list::{self, PullGroup},
    },
    platform::request::Call,
};
use std::sync::Arc;

pub async fn needs(
    call: &Call,
    cache: &CollectionCache,
    catalogue: &Arc<Catalogue>,
    deck: DeckLink<'_>,
) -> ApiResult<Needs> {
    let entries = entries(call, catalogue, deck).await?;
    let supplies = viewing::supplies(call, cache, catalogue, &entries, 0).await?;
    Ok(Needs::of(catalogue, deck.0, &entries, &supplies))
}

pub async fn ask_for_missing(
    call: &Call,
    cache: &CollectionCache,
    catalogue: &Arc<Catalogue>,
    deck: DeckLink<'_>,
    key: String,
) -> ApiResult<Asked> {
    let lacks = needs(call, cache, catalogue, deck).await?.lacks;
    // Loans are counted again under the lenders' locks, as one may be granted meanwhile.
    let missing = lacks.into_iter().map(|lack| (lack.supply.oracle_id, lack.missing + lack.supply.borrowed)).collect();
    requests::ask_for_all(call, cache, catalogue, key, missing).await
}

pub async fn pull_list(
    call: &Call,
    cache: &CollectionCache,
    catalogue: &Arc<Catalogue>,
    deck: DeckLink<'_>,
) -> ApiResult<Vec<PullGroup>> {
    let entries = entries(call, catalogue, deck).await?;
    let supplies = viewing::supplies(call, cache, catalogue, &entries, 0).await?;
    let places = supply::places(call, &Vec::from_iter(supplies.keys().copied())).await?;
    Ok(pull_list::of(deck.0, &entries, &supplies, places, lang()))
}
