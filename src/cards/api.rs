use super::rules::view::CardDetail;
use crate::base::{ApiResult, wire::Read};
#[cfg(feature = "ssr")]
use crate::{base::text::lang, cards::rules::CardError, state::state};
use leptos::prelude::server;

/// Ids are taken as text: one that is malformed names no card, like any other.
#[server(endpoint = "cards/card", protocol = Read)]
pub async fn load_card(oracle_id: String, printing: Option<String>) -> ApiResult<CardDetail> {
    let catalogue = state()?.card_service.catalogue();
    let card = oracle_id.parse().ok().and_then(|id| catalogue.card_by_oracle_id(id)).ok_or(CardError::NoSuchCard)?;
    Ok(catalogue.detail(card, printing.and_then(|id| id.parse().ok()), lang()))
}
