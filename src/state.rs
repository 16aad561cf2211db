//! What the server holds for its whole life. Only a feature's `api` and `http` read it: they hand a service the
//! parts that it needs.

use crate::{
    app::site::{LiveSite, Site},
    base::{ApiResult, MemberId},
    battle::http::BattleFeeds,
    cards::service::CardService,
    collection::service::CollectionCache,
    nights::http::NightFeeds,
    platform::{failure::bug, request::Call},
};
use futures_util::future::BoxFuture;
use std::sync::Arc;

pub struct AppState {
    pub live_site: LiveSite,
    pub card_service: CardService,
    pub collection_cache: CollectionCache,
    pub battle_feeds: BattleFeeds,
    pub night_feeds: NightFeeds,
    /// Ends what the caller's friendship with a member had opened, in the features above `friends`.
    pub after_friendship: for<'a> fn(&'a Call, MemberId) -> BoxFuture<'a, ApiResult<()>>,
}

impl AppState {
    /// The club's settings as they stand now.
    pub fn site(&self) -> Arc<Site> {
        self.live_site.get()
    }
}

/// For a server function, which has no extractors. A plain handler takes `State<Arc<AppState>>`.
pub fn state() -> ApiResult<Arc<AppState>> {
    leptos::prelude::use_context().ok_or_else(|| bug("no request is being served"))
}
