#[cfg(feature = "ssr")]
use crate::{
    base::text::field_out_of_range,
    collection::{
        rules::COUNTED_MAX,
        service::{self, loans},
    },
    platform::request::call,
    state::state,
};
use crate::{
    base::{
        ApiError, MemberId,
        wire::{Done, Read, Write},
    },
    collection::rules::{Loan, LoanId, LoanStatus, Supply},
};
use leptos::prelude::server;
use uuid::Uuid;

/// For each of `cards`, by oracle id: what the member has, and what their friends can lend.
#[server(prefix = "/api/collection", endpoint = "supply", protocol = Read)]
pub async fn load_supply(#[server(default)] cards: Vec<Uuid>) -> Result<Vec<Supply>, ApiError> {
    if cards.len() > COUNTED_MAX {
        return Err(ApiError::bad_input(field_out_of_range("cards", 0, COUNTED_MAX as u64)));
    }
    loans::supply(&*call()?, &cards).await
}

#[server(prefix = "/api/collection", endpoint = "open", protocol = Write)]
pub async fn open_collection(is_open: bool) -> Result<Done, ApiError> {
    service::set_open(&*call()?, is_open).await.map(|()| Done {})
}

#[server(prefix = "/api/loans", endpoint = "list", protocol = Read)]
pub async fn list_loans() -> Result<Vec<Loan>, ApiError> {
    loans::list(&*call()?).await
}

#[server(prefix = "/api/loans", endpoint = "ask", protocol = Write)]
pub async fn ask_loan(user_id: MemberId, oracle_id: Uuid, quantity: Option<u32>) -> Result<Done, ApiError> {
    let call = call()?;
    let catalogue = state()?.library.catalogue();
    loans::ask(&call, &catalogue, user_id, oracle_id, quantity.unwrap_or(1)).await.map(|()| Done {})
}

#[server(prefix = "/api/loans", endpoint = "set-status", protocol = Write)]
pub async fn set_loan_status(loan_id: LoanId, status: LoanStatus) -> Result<Done, ApiError> {
    loans::set_status(&*call()?, loan_id, status).await.map(|()| Done {})
}
