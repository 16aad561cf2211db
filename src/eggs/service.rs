use super::{
    rules::{EggEntry, EggList, Find, FinderCounts, NarratorLines, NarratorRequest, StoredFind},
    store, text,
};
use crate::{
    accounts,
    base::{ApiResult, DAY_SECONDS, text::lang},
    platform::{self, Platform, db::DbResult, request::Call},
};

pub use super::store::{adopt as adopt_guest_finds, count_of_guest as count_guest_finds};

const GUEST_SECONDS: u32 = 400 * DAY_SECONDS;

pub async fn finds(call: &Call) -> DbResult<Vec<StoredFind>> {
    let Some(visitor) = call.visitor() else { return Ok(Vec::new()) };
    store::finds(&mut call.platform.db.read().await?, &visitor).await
}

async fn finder_counts(call: &Call) -> DbResult<FinderCounts> {
    let mut conn = call.platform.db.read().await?;
    let finders = store::finders(&mut conn).await?.into_iter().collect();
    Ok(FinderCounts { finders, members: accounts::service::count_members(&mut conn).await? })
}

pub async fn collection(call: &Call, eggs: &EggList) -> ApiResult<Vec<EggEntry>> {
    let finds = finds(call).await?;
    Ok(eggs.collection(&finds, &finder_counts(call).await?, lang()))
}

/// A find is taken on trust: only the browser can see the gesture.
pub async fn find(call: &Call, eggs: &EggList, slug: String) -> ApiResult<Find> {
    let egg = eggs.get(&slug)?;
    let visitor = call.writer()?;
    let mut conn = call.write().await?;
    let is_new = store::add(&mut conn, &visitor, &slug, call.arrived).await?;
    let finds = store::finds(&mut conn, &visitor).await?;
    conn.commit().await?;
    let finder_counts = finder_counts(call).await?;
    let found = eggs.count_among(&finds);
    let total = eggs.total();
    Ok(Find {
        slug,
        prize: egg.prize(egg.found_at(&finds).unwrap_or(call.arrived), &finder_counts, lang()),
        difficulty: egg.difficulty,
        found,
        total,
        is_new,
        narration: text::narration(egg.reward_type, found == total),
    })
}

pub async fn narrate(
    call: &Call,
    eggs: &EggList,
    context: NarratorRequest,
    page: &str,
    slug: Option<String>,
) -> ApiResult<NarratorLines> {
    let finds = finds(call).await?;
    let named = slug.map(|slug| eggs.get(&slug)).transpose()?;
    let subject = match context {
        // His reaction tells the kind of reward, which only a finder may know.
        NarratorRequest::EasterEggFound => named
            .or_else(|| eggs.iter().max_by_key(|egg| egg.found_at(&finds)))
            .filter(|egg| egg.found_at(&finds).is_some()),
        _ => named.or_else(|| eggs.next_to_find(&finds, page)),
    };
    let lines = match (context, subject) {
        (NarratorRequest::EasterEggFound, Some(egg)) => {
            vec![text::narration(egg.reward_type, eggs.count_among(&finds) == eggs.total())]
        }
        (NarratorRequest::EasterEggFound, None) => vec![text::on_any_find().to_owned()],
        (NarratorRequest::Hint, Some(egg)) => text::hints(egg),
        (NarratorRequest::Hint, None) => vec![text::nothing_left().to_owned()],
        (NarratorRequest::Arrival, Some(egg)) if egg.is_on(page) => vec![text::something_here().to_owned()],
        (NarratorRequest::Arrival, Some(_)) if finds.is_empty() && page == "home" => vec![text::welcome().to_owned()],
        (NarratorRequest::Arrival, _) => Vec::new(),
    };
    Ok(NarratorLines { topic: subject.map(|egg| egg.slug.clone()).unwrap_or_default(), lines })
}

/// Forgets the finds of guests whose cookie has expired.
pub async fn sweep(platform: Platform) -> DbResult<()> {
    let mut conn = platform.db.write().await?;
    store::sweep_guests(&mut conn, platform::now().minus_seconds(GUEST_SECONDS)).await?;
    conn.commit().await
}
