#[cfg(feature = "ssr")]
use crate::{
    base::{ApiError, text::field_out_of_range},
    collection::{
        rules::COUNTED_MAX,
        service::{self, loans},
    },
    platform::request::call,
    state::state,
};
use crate::{
    base::{
        ApiResult, MemberId,
        wire::{Done, Read, Write},
    },
    collection::rules::{Loan, LoanId, LoanStatus, Supply},
};
use leptos::prelude::server;
use uuid::Uuid;

/// For each of `cards`, by oracle id: what the member has, and what their friends can lend.
#[server(endpoint = "collection/supply", protocol = Read)]
pub async fn load_supply(#[server(default)] cards: Vec<Uuid>) -> ApiResult<Vec<Supply>> {
    if cards.len() > COUNTED_MAX {
        return Err(ApiError::bad_input(field_out_of_range("cards", 0, COUNTED_MAX as u64)));
    }
    let state = state()?;
    loans::supply(&*call()?, &state.open_collections, &state.card_service.catalogue(), &cards, usize::MAX).await
}

#[server(endpoint = "collection/open", protocol = Write)]
pub async fn open_collection(is_open: bool) -> ApiResult<Done> {
    service::set_open(&*call()?, is_open).await.map(|()| Done {})
}

#[server(endpoint = "loans/list", protocol = Read)]
pub async fn list_loans() -> ApiResult<Vec<Loan>> {
    loans::list(&*call()?).await
}

#[server(endpoint = "loans/ask", protocol = Write)]
pub async fn ask_loan(user_id: MemberId, oracle_id: Uuid, quantity: Option<u32>) -> ApiResult<Done> {
    let catalogue = state()?.card_service.catalogue();
    loans::ask(&*call()?, &catalogue, user_id, oracle_id, quantity.unwrap_or(1)).await.map(|()| Done {})
}

#[server(endpoint = "loans/set-status", protocol = Write)]
pub async fn set_loan_status(loan_id: LoanId, status: LoanStatus) -> ApiResult<Done> {
    loans::set_status(&*call()?, loan_id, status).await.map(|()| Done {})
}

#[server(endpoint = "loans/undo-return", protocol = Write)]
pub async fn undo_loan_return(loan_id: LoanId) -> ApiResult<Done> {
    loans::undo_return(&*call()?, loan_id).await.map(|()| Done {})
}
