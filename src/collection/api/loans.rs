#[cfg(feature = "ssr")]
use crate::{
    base::{
        ApiError,
        text::{field_out_of_range, missing_field},
    },
    collection::{
        rules::COUNTED_MAX,
        service::{self, loans, requests, supply, wishes},
    },
    platform::request::call,
    state::state,
};
use crate::{
    base::{
        ApiResult, Day, MemberId,
        wire::{Done, Read, Write},
    },
    collection::rules::{Loan, LoanId, LoanStatus, Sharing, Shortage, Supply, Whereabouts, Wishes},
    friends::rules::Circle,
};
use leptos::prelude::server;
use uuid::Uuid;

/// For each of `cards`, by oracle id: what the member has, and what others can lend them.
#[server(endpoint = "collection/supply", protocol = Read)]
pub async fn load_supply(#[server(default)] cards: Vec<Uuid>) -> ApiResult<Vec<Supply>> {
    supply_of(cards, usize::MAX).await
}

#[cfg(feature = "ssr")]
pub(super) async fn supply_of(cards: Vec<Uuid>, most_offers: usize) -> ApiResult<Vec<Supply>> {
    if cards.len() > COUNTED_MAX {
        return Err(ApiError::bad_input(field_out_of_range("cards", 0, COUNTED_MAX as u64)));
    }
    let state = state()?;
    supply::of_cards(&*call()?, &state.collection_cache, &state.card_service.catalogue(), &cards, most_offers).await
}

#[server(endpoint = "collection/whereabouts", protocol = Read)]
pub async fn load_whereabouts(oracle_id: Uuid) -> ApiResult<Whereabouts> {
    let state = state()?;
    let catalogue = state.card_service.catalogue();
    supply::whereabouts(&*call()?, &state.collection_cache, &catalogue, &state.site().time_zone, oracle_id).await
}

#[server(endpoint = "collection/shortages", protocol = Read)]
pub async fn list_shortages() -> ApiResult<Vec<Shortage>> {
    let state = state()?;
    supply::shortages(&*call()?, &state.collection_cache, &state.card_service.catalogue()).await
}

#[server(endpoint = "collection/wishes", protocol = Read)]
pub async fn load_wishes() -> ApiResult<Wishes> {
    let state = state()?;
    wishes::matches(&*call()?, &state.collection_cache, &state.card_service.catalogue()).await
}

#[server(endpoint = "collection/sharing", protocol = Read)]
pub async fn load_sharing() -> ApiResult<Sharing> {
    service::sharing(&*call()?).await
}

#[server(endpoint = "collection/open", protocol = Write)]
pub async fn open_collection(is_open: bool, audience: Option<Circle>) -> ApiResult<Done> {
    let lending = if is_open { audience.unwrap_or(Circle::Friends) } else { Circle::Private };
    service::share(&*call()?, |sharing| Sharing { lending, ..sharing }).await.map(|()| Done {})
}

#[server(endpoint = "collection/share-wishlist", protocol = Write)]
pub async fn share_wishlist(audience: Circle) -> ApiResult<Done> {
    service::share(&*call()?, |sharing| Sharing { wishlist: audience, ..sharing }).await.map(|()| Done {})
}

#[server(endpoint = "loans/list", protocol = Read)]
pub async fn list_loans() -> ApiResult<Vec<Loan>> {
    loans::list(&*call()?, &state()?.site().time_zone).await
}

#[server(endpoint = "loans/ask", protocol = Write)]
pub async fn ask_loan(user_id: MemberId, oracle_id: Uuid, quantity: Option<u32>) -> ApiResult<Done> {
    let catalogue = state()?.card_service.catalogue();
    requests::ask(&*call()?, &catalogue, user_id, oracle_id, quantity.unwrap_or(1)).await.map(|()| Done {})
}

/// A step names one loan or several.
#[cfg(feature = "ssr")]
fn one_or_more(loan_id: Option<LoanId>, mut loan_ids: Vec<LoanId>) -> ApiResult<Vec<LoanId>> {
    loan_ids.extend(loan_id);
    if loan_ids.is_empty() { Err(ApiError::bad_input(missing_field("loan_id"))) } else { Ok(loan_ids) }
}

#[server(endpoint = "loans/set-status", protocol = Write)]
pub async fn set_loan_status(
    loan_id: Option<LoanId>,
    #[server(default)] loan_ids: Vec<LoanId>,
    status: LoanStatus,
) -> ApiResult<Done> {
    loans::set_status(&*call()?, &one_or_more(loan_id, loan_ids)?, status).await.map(|()| Done {})
}

#[server(endpoint = "loans/undo-return", protocol = Write)]
pub async fn undo_loan_return(loan_id: Option<LoanId>, #[server(default)] loan_ids: Vec<LoanId>) -> ApiResult<Done> {
    loans::undo_return(&*call()?, &one_or_more(loan_id, loan_ids)?).await.map(|()| Done {})
}

/// Without a day, they have none.
#[server(endpoint = "loans/set-due", protocol = Write)]
pub async fn set_loan_due(
    loan_id: Option<LoanId>,
    #[server(default)] loan_ids: Vec<LoanId>,
    due_on: Option<Day>,
) -> ApiResult<Done> {
    loans::set_due(&*call()?, &one_or_more(loan_id, loan_ids)?, due_on).await.map(|()| Done {})
}
