//! How many of each card the open collections hold, kept in memory: a search may ask about 200 of them at each keystroke.

use crate::{
    base::MemberId,
    cards::rules::catalogue::{CardAt, Catalogue},
    collection::store::{self, loans},
    friends::{self, rules::Friend},
    platform::db::{Db, DbResult},
};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

#[derive(Clone, Default)]
pub struct OpenCollections(Arc<Mutex<HashMap<MemberId, LastCount>>>);

/// Locked while it is counted again, so that those who wait share the result.
type LastCount = Arc<tokio::sync::Mutex<Option<Arc<Counted>>>>;

/// It holds for one version of a collection, and one catalogue.
struct Counted {
    version: i64,
    catalogue: Weak<Catalogue>,
    /// Each card's place and its paper copies, in the order of the places.
    copies: Vec<(u32, u32)>,
}

/// A friend whose collection is open.
pub struct Lender {
    pub friend: Friend,
    owned: Arc<Counted>,
    lent: HashMap<CardAt, u32>,
}

impl Lender {
    /// The paper copies that are not out on loan.
    pub fn spare(&self, card: CardAt) -> u32 {
        let copies = &self.owned.copies;
        let owned = copies.binary_search_by_key(&card, |&(at, _)| at as CardAt).map_or(0, |place| copies[place].1);
        owned.saturating_sub(self.lent.get(&card).copied().unwrap_or(0))
    }

    pub fn spare_cards(&self) -> impl Iterator<Item = CardAt> {
        let cards = self.owned.copies.iter().map(|&(at, copies)| (at as CardAt, copies));
        cards.filter(|(card, copies)| self.lent.get(card).is_none_or(|lent| lent < copies)).map(|(card, _)| card)
    }
}

impl OpenCollections {
    pub async fn lenders(&self, db: &Db, catalogue: &Arc<Catalogue>, member: MemberId) -> DbResult<Vec<Lender>> {
        let mut conn = db.read().await?;
        let friends = friends::service::friend_list(&mut conn, member).await?.friends;
        let versions: HashMap<MemberId, i64> = store::open_versions(&mut conn).await?.into_iter().collect();
        let mut lent = HashMap::<MemberId, HashMap<CardAt, u32>>::new();
        for (lender, (card, copies)) in loans::all_lent(&mut conn).await? {
            lent.entry(lender).or_default().extend(catalogue.card_by_oracle_id(card).map(|card| (card, copies)));
        }
        drop(conn);
        let mut lenders = Vec::new();
        for friend in friends {
            let Some(&version) = versions.get(&friend.user_id) else { continue };
            let owned = self.count(db, catalogue, friend.user_id, version).await?;
            lenders.push(Lender { owned, lent: lent.remove(&friend.user_id).unwrap_or_default(), friend });
        }
        Ok(lenders)
    }

    /// Counts ahead of any search, and forgets the collections that have closed.
    pub async fn refresh(self, db: Db, catalogue: Arc<Catalogue>) -> DbResult<()> {
        let versions: HashMap<MemberId, i64> = store::open_versions(&mut db.read().await?).await?.into_iter().collect();
        self.counted().retain(|member, _| versions.contains_key(member));
        for (member, version) in versions {
            self.count(&db, &catalogue, member, version).await?;
        }
        Ok(())
    }

    async fn count(
        &self,
        db: &Db,
        catalogue: &Arc<Catalogue>,
        member: MemberId,
        version: i64,
    ) -> DbResult<Arc<Counted>> {
        let last = self.counted().entry(member).or_default().clone();
        let mut last = last.lock().await;
        let known = last.clone();
        if let Some(known) =
            known.filter(|known| known.version >= version && known.catalogue.ptr_eq(&Arc::downgrade(catalogue)))
        {
            return Ok(known);
        }
        let owned = loans::owned(&mut db.read().await?, member, None).await?;
        let placed = |(card, copies)| Some((catalogue.card_by_oracle_id(card)? as u32, copies));
        let mut copies: Vec<(u32, u32)> = owned.into_iter().filter_map(placed).collect();
        copies.sort_unstable();
        let counted = Arc::new(Counted { version, catalogue: Arc::downgrade(catalogue), copies });
        *last = Some(counted.clone());
        Ok(counted)
    }

    fn counted(&self) -> MutexGuard<'_, HashMap<MemberId, LastCount>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
