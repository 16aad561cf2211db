//! Pairings and results.

use super::{change, find, organise};
use crate::{
    accounts::service::require_organiser,
    base::ApiResult,
    nights::{
        rules::{Night, NightError, NightId, PlayerId, Score, Table, TableId},
        store,
    },
    platform::{self, request::Call},
};

/// Gives the round's tables, also when it was already paired. Without `seating`, they are drawn.
pub async fn pair(call: &Call, id: NightId, round: u32, seating: Option<Vec<Vec<PlayerId>>>) -> ApiResult<Vec<Table>> {
    let night = match seating {
        Some(seating) => organise(call, id, |night| night.pair(round, &seating, call.arrived)).await?.0,
        None => draw(call, id, round).await?,
    };
    Ok(night.tables_of(round).cloned().collect())
}

/// The draw holds no lock, and so is made again if a player or a result has changed meanwhile.
async fn draw(call: &Call, id: NightId, round: u32) -> ApiResult<Night> {
    require_organiser(call)?;
    loop {
        let seen = find(call, id).await?;
        if !seen.may_pair(round)? {
            return Ok(seen);
        }
        let (seating, seen) = platform::blocking(move || (seen.draw_tables(&mut rand::rng()), seen)).await;
        let rule = |night: &mut Night| {
            let is_unchanged =
                (&night.plan, &night.players, &night.tables) == (&seen.plan, &seen.players, &seen.tables);
            is_unchanged.then(|| night.pair(round, &seating?, call.arrived)).transpose()
        };
        if let (night, Some(())) = organise(call, id, rule).await? {
            return Ok(night);
        }
    }
}

pub async fn reseat(call: &Call, id: NightId, round: u32, seating: Vec<Vec<PlayerId>>) -> ApiResult<()> {
    organise(call, id, |night| night.reseat(round, &seating)).await.map(drop)
}

pub async fn take_back(call: &Call, id: NightId, round: u32) -> ApiResult<()> {
    organise(call, id, |night| night.take_back(round)).await.map(drop)
}

/// An organiser's is a ruling, unless they give it `as_player`. Gives the table as it then stands.
pub async fn give_result(call: &Call, table: TableId, score: Score, as_player: bool) -> ApiResult<Table> {
    let member = call.signed_in()?;
    let id = night_of(call, table).await?;
    let rule = |night: &mut Night| {
        match member.is_organiser && !as_player {
            true => night.rule(table, score)?,
            false => night.report(member.id, table, score, call.arrived)?,
        }
        night.tables.iter().find(|each| each.table_id == table).cloned().ok_or(NightError::NoSuchTable)
    };
    Ok(change(&call.platform, call.write().await?, id, rule).await?.1)
}

pub async fn clear_result(call: &Call, table: TableId) -> ApiResult<()> {
    require_organiser(call)?;
    organise(call, night_of(call, table).await?, |night| night.clear_result(table)).await.map(drop)
}

async fn night_of(call: &Call, table: TableId) -> ApiResult<NightId> {
    Ok(store::id_of_table(&mut call.platform.db.read().await?, table).await?.ok_or(NightError::NoSuchTable)?)
}
