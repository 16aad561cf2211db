use crate::{
    accounts::{self, service::require_organiser},
    base::{ApiResult, Day},
    nights::{
        rules::{NightError, Season, SeasonId, SeasonTable, SeasonTerms},
        store::{self, seasons},
    },
    platform::{request::Call, zone::Zone},
};
use std::cmp::Reverse;

/// Without `id`, the latest season to have begun.
pub async fn table(call: &Call, zone: &Zone, id: Option<SeasonId>) -> ApiResult<SeasonTable> {
    call.signed_in()?;
    let conn = &mut call.platform.db.snapshot().await?;
    let mut all = seasons::all(conn).await?;
    all.sort_by_key(|season| Reverse((season.terms.first_day, season.season_id)));
    let has_begun = |season: &&Season| season.terms.first_day <= zone.day(call.arrived);
    let season = match id {
        Some(id) => Some(all.iter().find(|season| season.season_id == id).ok_or(NightError::NoSuchSeason)?),
        None => all.iter().find(has_begun).or(all.last()),
    };
    let Some(season) = season.cloned() else { return Ok(SeasonTable::default()) };
    let midnight = |day: Day| zone.parse_time(&day.iso()).ok_or(NightError::SeasonDates);
    let (from, to) = (midnight(season.terms.first_day)?, zone.end_of_day(midnight(season.terms.last_day)?));
    let mut nights = store::between(conn, call.arrived, from, to).await?;
    nights.retain(|night| !night.players.is_empty());
    Ok(SeasonTable {
        rows: season.terms.rows(&nights),
        nights: nights.len() as u32,
        season: Some(season),
        seasons: all,
    })
}

/// Without `id` it is a new one, unless the very same exists.
pub async fn save(call: &Call, id: Option<SeasonId>, terms: SeasonTerms) -> ApiResult<SeasonId> {
    require_organiser(call)?;
    let terms = terms.checked()?;
    let mut conn = call.write().await?;
    accounts::service::lock_member(&mut conn, call.signed_in()?.id).await?;
    let same = seasons::all(&mut conn).await?.into_iter().find(|season| season.terms == terms);
    let id = match id.or(same.map(|season| season.season_id)) {
        Some(id) => seasons::save(&mut conn, id, &terms).await?.then_some(id).ok_or(NightError::NoSuchSeason)?,
        None => seasons::insert(&mut conn, &terms).await?,
    };
    conn.commit().await?;
    Ok(id)
}

/// Its nights stay.
pub async fn delete(call: &Call, id: SeasonId) -> ApiResult<()> {
    require_organiser(call)?;
    let mut conn = call.write().await?;
    seasons::delete(&mut conn, id).await?;
    Ok(conn.commit().await?)
}
