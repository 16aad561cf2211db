//! The catalogue that this server answers from, kept in step with the database.

use super::{
    rules::{
        CardError,
        catalogue::Catalogue,
        query::{Fault, QueryError},
        records::Records,
        search::{Ask, Found, Window},
        starter,
        view::SearchPage,
    },
    store::{self, Generation},
    text,
};
use crate::{
    base::{ApiResult, Day, text::lang},
    platform::{
        self,
        db::{Db, DbResult},
    },
};
use std::{
    sync::{Arc, PoisonError, RwLock},
    time::{Duration, Instant},
};
use tokio::sync::Semaphore;

const BATCHES_PER_READ: u32 = 4;
/// A dev build is about twenty times slower.
const BRIEFLY: Duration = Duration::from_millis(if cfg!(debug_assertions) { 60 } else { 3 });
/// Each lane's places, and the time that a search gets in it.
const LANES: [(usize, Duration); 2] = [(64, Duration::from_millis(200)), (8, Duration::from_secs(2))];

#[derive(Clone)]
pub struct Library {
    held: Arc<RwLock<Held>>,
    lanes: [Lane; 2],
}

/// A queue of searches that run one at a time, off the async threads.
#[derive(Clone)]
struct Lane {
    places: Arc<Semaphore>,
    turn: Arc<Semaphore>,
    time: Duration,
}

struct Held {
    catalogue: Arc<Catalogue>,
    /// The last generation read, even if it turned out to be damaged.
    generation: Option<Generation>,
}

impl Library {
    pub async fn open(db: &Db) -> DbResult<Self> {
        let library = Self {
            held: Arc::new(RwLock::new(Held { catalogue: Arc::new(starter::catalogue()), generation: None })),
            lanes: LANES.map(|(places, time)| Lane {
                places: Arc::new(Semaphore::new(places)),
                turn: Arc::new(Semaphore::new(1)),
                time,
            }),
        };
        library.refresh(db).await?;
        Ok(library)
    }

    pub fn catalogue(&self) -> Arc<Catalogue> {
        self.held.read().unwrap_or_else(PoisonError::into_inner).catalogue.clone()
    }

    /// A search is tried on the spot, briefly. The rare one that needs longer starts again in the next
    /// lane, so that it can only hold up others as slow as itself.
    pub async fn search(
        &self,
        query: String,
        filters: String,
        is_typing: bool,
        window: Window,
    ) -> ApiResult<SearchPage> {
        let (catalogue, today, lang) = (self.catalogue(), Day::of(platform::now()), lang());
        let ask = Ask { query: &query, filters: &filters, is_typing, today, lang };
        let mut found = find_within(BRIEFLY, &catalogue, &ask, window);
        for Lane { places, turn, time } in self.lanes.clone() {
            if !found.as_ref().is_err_and(|error| error.fault == Fault::TooSlow) {
                break;
            }
            let _place = places.try_acquire().map_err(|_| CardError::Busy)?;
            let (catalogue, query, filters) = (catalogue.clone(), query.clone(), filters.clone());
            found = platform::blocking_in_turn(&turn, move || {
                find_within(time, &catalogue, &Ask { query: &query, filters: &filters, is_typing, today, lang }, window)
            })
            .await;
        }
        Ok(catalogue.page(&ask, window, found?, text::warning))
    }

    /// Loads the database's catalogue if it is another one. Searches use the old one meanwhile.
    pub async fn refresh(&self, db: &Db) -> DbResult<()> {
        loop {
            let held = self.held.read().unwrap_or_else(PoisonError::into_inner).generation;
            let Some(generation) = current(db).await?.filter(|&current| Some(current) != held) else { return Ok(()) };
            let records = load(db, generation).await?;
            // Otherwise a newer import has come, and may have swept part of this one from under us.
            if current(db).await? == Some(generation) {
                let library = self.clone();
                platform::blocking(move || library.hold(generation, records)).await;
            }
        }
    }

    fn hold(&self, generation: Generation, records: serde_json::Result<Records>) {
        let catalogue = match records {
            Ok(records) => {
                tracing::info!(cards = records.cards.len(), printings = records.printings.len(), "catalogue loaded");
                Arc::new(Catalogue::new(records))
            }
            // The rest of the site has no reason to stop.
            Err(error) => {
                tracing::error!(%error, "the stored catalogue is damaged: import it again");
                self.catalogue()
            }
        };
        let held = Held { catalogue, generation: Some(generation) };
        // Freed once the lock is released, as that takes a while.
        let _old = std::mem::replace(&mut *self.held.write().unwrap_or_else(PoisonError::into_inner), held);
    }
}

fn find_within(time: Duration, catalogue: &Catalogue, ask: &Ask, window: Window) -> Result<Found, QueryError> {
    let deadline = Instant::now() + time;
    catalogue.find(ask, window, &|| Instant::now() > deadline)
}

async fn current(db: &Db) -> DbResult<Option<Generation>> {
    Ok(store::current(&mut db.read().await?).await?.map(|(generation, _)| generation))
}

async fn load(db: &Db, generation: Generation) -> DbResult<serde_json::Result<Records>> {
    let mut records = Records::expecting(store::batch_count(&mut db.read().await?, generation).await?);
    for from in (0..).step_by(BATCHES_PER_READ as usize) {
        let batches = store::batches(&mut db.read().await?, generation, from, BATCHES_PER_READ).await?;
        if batches.is_empty() {
            break;
        }
        let parse = move || batches.iter().map(|json| serde_json::from_str(json)).collect::<Result<Vec<_>, _>>();
        match platform::blocking(parse).await {
            Ok(parsed) => parsed.into_iter().for_each(|batch| records.append(batch)),
            Err(damage) => return Ok(Err(damage)),
        }
    }
    Ok(Ok(records))
}
