use crate::{
    base::{
        ApiResult,
        wire::{Done, Write},
    },
    nights::rules::{NightId, PlayerId, Table, TableId},
};
#[cfg(feature = "ssr")]
use crate::{
    nights::{rules::Score, service::rounds},
    platform::request::call,
};
use leptos::prelude::server;

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Round {
    pub round: u32,
    pub tables: Vec<Table>,
}

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Reported {
    /// Another player has reported something else, which the organiser must settle.
    pub is_contested: bool,
}

#[server(endpoint = "nights/pair", protocol = Write)]
pub async fn pair_round(night_id: NightId, round: u32, tables: Option<Vec<Vec<PlayerId>>>) -> ApiResult<Round> {
    rounds::pair(&*call()?, night_id, round, tables).await.map(|tables| Round { round, tables })
}

#[server(endpoint = "nights/reseat", protocol = Write)]
pub async fn reseat_round(night_id: NightId, round: u32, tables: Vec<Vec<PlayerId>>) -> ApiResult<Done> {
    rounds::reseat(&*call()?, night_id, round, tables).await.map(|()| Done {})
}

#[server(endpoint = "nights/take-back", protocol = Write)]
pub async fn take_back_round(night_id: NightId, round: u32) -> ApiResult<Done> {
    rounds::take_back(&*call()?, night_id, round).await.map(|()| Done {})
}

#[server(endpoint = "nights/result", protocol = Write)]
pub async fn give_result(
    table_id: TableId,
    wins: Vec<u32>,
    draws: Option<u32>,
    #[server(default)] as_player: bool,
) -> ApiResult<Reported> {
    let table = rounds::give_result(&*call()?, table_id, Score { wins, draws: draws.unwrap_or(0) }, as_player).await?;
    Ok(Reported { is_contested: table.is_contested() })
}

#[server(endpoint = "nights/clear-result", protocol = Write)]
pub async fn clear_result(table_id: TableId) -> ApiResult<Done> {
    rounds::clear_result(&*call()?, table_id).await.map(|()| Done {})
}
