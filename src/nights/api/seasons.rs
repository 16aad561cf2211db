#[cfg(feature = "ssr")]
use crate::{
    base::Day,
    nights::{
        rules::{SeasonTerms, parse_place_points},
        service::seasons,
    },
    platform::request::call,
    state::state,
};
use crate::{
    base::{
        ApiResult,
        wire::{Done, Read, Write},
    },
    nights::rules::{SeasonId, SeasonTable},
};
use leptos::prelude::server;

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct SavedSeason {
    pub season_id: SeasonId,
}

#[server(endpoint = "nights/season", protocol = Read)]
pub async fn load_season(season_id: Option<SeasonId>) -> ApiResult<SeasonTable> {
    seasons::table(&*call()?, &state()?.site().time_zone, season_id).await
}

#[server(endpoint = "nights/save-season", protocol = Write)]
pub async fn save_season(
    season_id: Option<SeasonId>,
    title: String,
    first_day: String,
    last_day: String,
    #[server(default)] place_points: String,
    attendance_points: Option<u32>,
    best_nights: Option<u32>,
) -> ApiResult<SavedSeason> {
    let call = call()?;
    let terms = SeasonTerms {
        title,
        first_day: Day::parse(&first_day).unwrap_or_default(),
        last_day: Day::parse(&last_day).unwrap_or_default(),
        place_points: parse_place_points(&place_points)?,
        attendance_points: attendance_points.unwrap_or(0),
        best_nights,
    };
    let season_id = seasons::save(&call, season_id, terms).await?;
    call.redirect_to(&super::season_page(season_id));
    Ok(SavedSeason { season_id })
}

#[server(endpoint = "nights/delete-season", protocol = Write)]
pub async fn delete_season(season_id: SeasonId) -> ApiResult<Done> {
    seasons::delete(&*call()?, season_id).await.map(|()| Done {})
}
