use crate::{
    base::ApiResult,
    battle::{
        rules::{PastBattle, Record, Rivalry},
        store,
    },
    friends::{self, rules::Friend},
    platform::{
        self,
        db::{Db, DbResult},
        request::Call,
    },
};
use std::cmp::Reverse;

pub use crate::battle::store::record::score;

const MOST_SHOWN: u32 = 50;
const BATTLES_PER_TRANSACTION: usize = 50;

pub async fn of_caller(call: &Call) -> ApiResult<Record> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.snapshot().await?;
    let scores = store::record::head_to_head(&mut conn, member).await?;
    let friends = friends::service::friend_list(&mut conn, member).await?.friends;
    let rivalry = |friend: Friend| Rivalry { score: scores.get(&friend.user_id).copied().unwrap_or_default(), friend };
    let mut head_to_head: Vec<Rivalry> = friends.into_iter().map(rivalry).collect();
    head_to_head.sort_by_key(|rivalry| Reverse(rivalry.score.played()));
    Ok(Record {
        now: call.arrived,
        score: store::record::score(&mut conn, member).await?,
        head_to_head,
        battles: store::record::past_battles(&mut conn, member, MOST_SHOWN).await?,
        solos: store::solo::latest(&mut conn, member, MOST_SHOWN).await?,
    })
}

/// The caller's own, newest first.
pub async fn latest(call: &Call) -> ApiResult<Vec<PastBattle>> {
    let member = call.signed_in()?.id;
    Ok(store::record::past_battles(&mut call.platform.db.read().await?, member, MOST_SHOWN).await?)
}

/// Completes migration 0012, which SQL alone cannot: the rules decide each outcome.
pub async fn fill_in_outcomes(db: &Db) -> DbResult<()> {
    let battles = store::record::lacking_outcomes(&mut db.read().await?).await?;
    for some in battles.chunks(BATTLES_PER_TRANSACTION) {
        let mut conn = db.write().await?;
        for &id in some {
            match store::lock(&mut conn, id).await {
                Ok(Some(battle)) => store::save(&mut conn, &battle, platform::now()).await?,
                Ok(None) => {}
                // One damaged row must not keep the site from starting.
                Err(sqlx::Error::Decode(error)) => tracing::warn!(%id, %error, "a battle is left out of the records"),
                Err(error) => return Err(error),
            }
        }
        conn.commit().await?;
    }
    Ok(())
}
