//! What a member's dashboard tells them. It is worded here, so that the browser needs none of those features' code.

mod lately;
mod needs;

use super::api::Dashboard;
use crate::{
    base::ApiResult,
    platform::{request::Call, zone::Zone},
};

pub async fn load(call: &Call, zone: &Zone) -> ApiResult<Dashboard> {
    Ok(Dashboard { needs: needs::load(call, zone).await?, lately: lately::load(call, zone).await? })
}
