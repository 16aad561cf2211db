//! The pictures of image rewards, which only their finders may see.

use super::{
    rules::{EggList, RewardType},
    service,
};
use crate::{
    base::{ApiError, ApiResult, wire},
    platform::{picture::Picture, request::Call, site_file::SiteFile},
    state::AppState,
};
use axum::{
    Extension,
    extract::{RawQuery, State},
};
use std::{collections::HashMap, sync::Arc};

const PORTRAIT: &str = include_str!("portrait.svg");

/// By slug.
#[derive(Clone)]
pub struct Pictures(HashMap<String, Picture>);

impl Pictures {
    pub fn read(eggs: &EggList, file: &SiteFile) -> anyhow::Result<Self> {
        let pictures = eggs.iter().filter(|egg| egg.reward_type == RewardType::Image).map(|egg| {
            Ok((egg.slug.clone(), egg.picture.as_ref().map_or(Ok(Picture::svg(PORTRAIT)), |name| file.picture(name))?))
        });
        pictures.collect::<anyhow::Result<_>>().map(Self)
    }
}

#[derive(serde::Deserialize)]
struct PictureQuery {
    slug: String,
}

pub async fn picture(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    RawQuery(query): RawQuery,
) -> ApiResult<Picture> {
    let PictureQuery { slug } = wire::from_form(query.unwrap_or_default().as_bytes())?;
    let is_found = service::finds(&call).await?.iter().any(|find| find.slug == slug);
    state.site().egg_pictures.0.get(&slug).filter(|_| is_found).cloned().ok_or_else(ApiError::page_not_found)
}
