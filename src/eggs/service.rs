use super::{
    rules::{EggList, Entry, Find, Prize},
    store, text,
};
use crate::{
    base::{ApiResult, text::lang},
    platform::request::Call,
};

pub async fn collection(call: &Call, eggs: &EggList) -> ApiResult<Vec<Entry>> {
    let Some(visitor) = call.visitor() else {
        return Ok(eggs.collection(&[], lang()));
    };
    let mut conn = call.platform.db.read().await?;
    let found = store::slugs(&mut conn, &visitor).await?;
    Ok(eggs.collection(&found, lang()))
}

/// A find is taken on trust: only the browser can see the gesture.
pub async fn find(call: &Call, eggs: &EggList, slug: String) -> ApiResult<Find> {
    let egg = eggs.get(&slug)?;
    let visitor = call.writer()?;
    let mut conn = call.platform.db.write().await?;
    let is_new = store::add(&mut conn, &visitor, &slug, call.arrived).await?;
    let found = store::slugs(&mut conn, &visitor).await?;
    conn.commit().await?;
    let Prize { name, reward_type, reward } = egg.prize(lang());
    Ok(Find {
        slug,
        name,
        reward_type,
        reward,
        difficulty: egg.difficulty,
        found: eggs.count_among(&found),
        total: eggs.total(),
        is_new,
        narration: text::narration(reward_type).to_owned(),
    })
}
