//! What is worked out from a collection, kept in memory until that changes. A search may ask at each keystroke about
//! 100,000 entries, or about 200 members' cards.

use crate::{
    base::MemberId,
    cards::rules::catalogue::{CardAt, Catalogue},
    collection::{
        rules::{EntryId, Inventory, Stock},
        store::{self, entries, stock},
    },
    platform::{
        self,
        db::{Db, DbResult},
    },
};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::{Duration, Instant},
};

/// The largest takes 14 MB, and a small one is soon read again.
const INVENTORIES_MAX: usize = 8;
const KEPT_IDLE: Duration = Duration::from_secs(600);

#[derive(Clone, Default)]
pub struct CollectionCache {
    inventories: Arc<Cache<Inventory>>,
    stocks: Arc<Cache<Stocks>>,
}

/// A member's copies of each card, in the order of the cards' places.
#[derive(Default)]
pub struct Stocks(Vec<(u32, Stock)>);

impl Stocks {
    pub fn of(&self, card: CardAt) -> Stock {
        self.0
            .binary_search_by_key(&card, |&(at, _)| at as CardAt)
            .map_or_else(|_| Stock::default(), |place| self.0[place].1)
    }

    pub fn all(&self) -> impl Iterator<Item = (CardAt, Stock)> {
        self.0.iter().map(|&(at, stock)| (at as CardAt, stock))
    }
}

impl CollectionCache {
    pub async fn inventory(&self, db: &Db, catalogue: &Arc<Catalogue>, member: MemberId) -> DbResult<Arc<Inventory>> {
        let version = store::record(&mut db.read().await?, member).await?.version;
        let load = async {
            let text = entries::inventory_text(&mut db.read().await?, member).await?;
            let reader = catalogue.clone();
            let inventory = platform::blocking(move || entries::read_inventory(&text, &reader)).await;
            let lost = inventory.entries.iter().filter(|entry| entry.printing.is_none());
            let lost: Vec<EntryId> = lost.map(|entry| entry.id).collect();
            Ok(Inventory {
                version,
                lost_names: entries::search_names(&mut db.read().await?, member, &lost).await?,
                ..inventory
            })
        };
        let inventory = self.inventories.get(member, version, catalogue, load).await;
        self.inventories.keep_latest(INVENTORIES_MAX);
        inventory
    }

    /// `version` is the record's `stock_version`.
    pub async fn stocks(
        &self,
        db: &Db,
        catalogue: &Arc<Catalogue>,
        member: MemberId,
        version: i64,
    ) -> DbResult<Arc<Stocks>> {
        let load = async {
            let counts = stock::counts(&mut db.read().await?, member, None).await?;
            let placed = |(card, stock)| Some((catalogue.card_by_oracle_id(card)? as u32, stock));
            let mut stocks: Vec<(u32, Stock)> = counts.into_iter().filter_map(placed).collect();
            stocks.sort_unstable_by_key(|&(card, _)| card);
            Ok(Stocks(stocks))
        };
        self.stocks.get(member, version, catalogue, load).await
    }

    /// Counts the open collections ahead of any search, and forgets what nobody asks about.
    pub async fn refresh(self, db: Db, catalogue: Arc<Catalogue>) -> DbResult<()> {
        self.inventories.forget_idle();
        self.stocks.forget_idle();
        let open = store::open(&mut db.read().await?).await?;
        for (member, record) in open {
            self.stocks(&db, &catalogue, member.user_id, record.stock_version).await?;
        }
        Ok(())
    }
}

#[derive(Default)]
struct Cache<T>(Mutex<HashMap<MemberId, (Instant, Slot<T>)>>);

/// Locked while it is loaded, so that those who wait share the result.
type Slot<T> = Arc<tokio::sync::Mutex<Option<Loaded<T>>>>;

/// It holds for one version of a collection, and one catalogue.
struct Loaded<T> {
    version: i64,
    catalogue: Weak<Catalogue>,
    value: Arc<T>,
}

impl<T> Cache<T> {
    async fn get(
        &self,
        member: MemberId,
        version: i64,
        catalogue: &Arc<Catalogue>,
        load: impl Future<Output = DbResult<T>>,
    ) -> DbResult<Arc<T>> {
        let slot = {
            let mut slots = self.slots();
            let (asked_at, slot) = slots.entry(member).or_insert_with(|| (Instant::now(), Slot::default()));
            *asked_at = Instant::now();
            slot.clone()
        };
        let mut slot = slot.lock().await;
        let catalogue = Arc::downgrade(catalogue);
        if let Some(known) =
            slot.as_ref().filter(|known| known.version >= version && known.catalogue.ptr_eq(&catalogue))
        {
            return Ok(known.value.clone());
        }
        let value = Arc::new(load.await?);
        *slot = Some(Loaded { version, catalogue, value: value.clone() });
        Ok(value)
    }

    fn keep_latest(&self, most: usize) {
        let mut slots = self.slots();
        let mut times: Vec<Instant> = slots.values().map(|(asked_at, _)| *asked_at).collect();
        times.sort_unstable();
        if let Some(oldest_kept) = times.iter().rev().nth(most - 1) {
            slots.retain(|_, (asked_at, _)| *asked_at >= *oldest_kept);
        }
    }

    fn forget_idle(&self) {
        self.slots().retain(|_, (asked_at, _)| asked_at.elapsed() < KEPT_IDLE);
    }

    fn slots(&self) -> MutexGuard<'_, HashMap<MemberId, (Instant, Slot<T>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
