//! The catalogue that this server answers from, kept in step with the database.

use super::{
    rules::{
        CardError,
        catalogue::Catalogue,
        fold::reduced,
        query::{Fault, QueryError},
        records::Records,
        search::{Holdings, SearchInput, Window},
        view::{DeadEnd, SearchPage},
    },
    store::Generation,
    stored::{self, current},
    text,
};
use crate::{
    base::{ApiResult, Day, Lang, text::lang},
    platform::{
        self,
        allocator::LargeJob,
        db::{Db, DbResult},
    },
};
use std::{
    sync::{Arc, PoisonError, RwLock},
    time::{Duration, Instant},
};
use tokio::sync::Semaphore;

/// A dev build is about twenty times slower.
const INLINE_TIME_LIMIT: Duration = Duration::from_millis(if cfg!(debug_assertions) { 60 } else { 3 });
/// How many searches each queue takes, and the time that one gets in it.
const QUEUES: [(usize, Duration); 2] = [(64, Duration::from_millis(200)), (8, Duration::from_secs(2))];

/// The catalogue in memory, and the queues for slow searches.
#[derive(Clone)]
pub struct CardService {
    loaded: Arc<RwLock<LoadedCatalogue>>,
    queues: [SearchQueue; 2],
}

/// A queue of searches that run one at a time, off the async threads.
#[derive(Clone)]
struct SearchQueue {
    slots: Arc<Semaphore>,
    running: Arc<Semaphore>,
    time: Duration,
}

struct LoadedCatalogue {
    catalogue: Arc<Catalogue>,
    /// The last generation read, even if it turned out to be damaged.
    generation: Option<Generation>,
}

impl CardService {
    /// `starter` serves for as long as the database has no catalogue.
    pub async fn open(db: &Db, starter: Catalogue) -> DbResult<Self> {
        let card_service = Self {
            loaded: Arc::new(RwLock::new(LoadedCatalogue { catalogue: Arc::new(starter), generation: None })),
            queues: QUEUES.map(|(slots, time)| SearchQueue {
                slots: Arc::new(Semaphore::new(slots)),
                running: Arc::new(Semaphore::new(1)),
                time,
            }),
        };
        card_service.refresh(db).await?;
        Ok(card_service)
    }

    pub fn catalogue(&self) -> Arc<Catalogue> {
        self.loaded.read().unwrap_or_else(PoisonError::into_inner).catalogue.clone()
    }

    /// With a number that grows with each import, and is 0 for the starter.
    pub fn with_generation(&self) -> (Arc<Catalogue>, i64) {
        let loaded = self.loaded.read().unwrap_or_else(PoisonError::into_inner);
        (loaded.catalogue.clone(), loaded.generation.map_or(0, i64::from))
    }

    pub async fn search(&self, request: Arc<SearchRequest>, window: Window) -> ApiResult<SearchPage> {
        let found = self
            .answer(request.clone(), move |catalogue, input, must_stop| catalogue.find(input, window, must_stop))
            .await?;
        Ok(request.catalogue.page(&request.input(), window, found, text::warning))
    }

    /// For a search that found nothing. It is only a hint, so being too slow or too busy for it is no error.
    pub async fn dead_end(&self, request: Arc<SearchRequest>) -> Option<DeadEnd> {
        let found = self.answer(request, |catalogue, input, must_stop| match catalogue.dead_end(input, must_stop) {
            None if must_stop() => Err(Fault::TooSlow.into()),
            found => Ok(found),
        });
        found.await.ok().flatten()
    }

    /// A search first gets a moment on the caller's thread. The rare one that needs longer starts again in the next
    /// queue, so that it can only hold up others as slow as itself.
    pub async fn answer<T: Send + 'static>(
        &self,
        request: Arc<SearchRequest>,
        search: impl Fn(&Catalogue, &SearchInput, &dyn Fn() -> bool) -> Result<T, QueryError> + Clone + Send + 'static,
    ) -> ApiResult<T> {
        let run_for = move |time: Duration| {
            let deadline = Instant::now() + time;
            search(&request.catalogue, &request.input(), &|| Instant::now() > deadline)
        };
        let mut found = run_for(INLINE_TIME_LIMIT);
        for SearchQueue { slots, running, time } in self.queues.clone() {
            if !found.as_ref().is_err_and(|error| error.fault == Fault::TooSlow) {
                break;
            }
            let _slot = slots.try_acquire().map_err(|_| CardError::Busy)?;
            let run_for = run_for.clone();
            found = platform::blocking_in_turn(&running, move || run_for(time)).await;
        }
        Ok(found?)
    }

    /// Loads the database's catalogue if it is another one. Searches use the old one meanwhile.
    pub async fn refresh(&self, db: &Db) -> DbResult<()> {
        loop {
            let loaded = self.loaded.read().unwrap_or_else(PoisonError::into_inner).generation;
            let Some(generation) = current(db).await?.filter(|&current| Some(current) != loaded) else { return Ok(()) };
            let _job = LargeJob::begin();
            let records = stored::records(db, generation).await?;
            // Otherwise a newer import has come, and may have deleted part of this one while it was read.
            if current(db).await? == Some(generation) {
                let card_service = self.clone();
                platform::blocking(move || card_service.install(generation, records)).await;
            }
        }
    }

    fn install(&self, generation: Generation, records: serde_json::Result<Records>) {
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
        let loaded = LoadedCatalogue { catalogue, generation: Some(generation) };
        // Freed once the lock is released, as that takes a while.
        let _old = std::mem::replace(&mut *self.loaded.write().unwrap_or_else(PoisonError::into_inner), loaded);
    }
}

/// A query, with all that answering it takes.
pub struct SearchRequest {
    pub catalogue: Arc<Catalogue>,
    pub query: String,
    pub filters: String,
    is_typing: bool,
    today: Day,
    lang: Lang,
    pub holdings: Option<Holdings>,
}

impl SearchRequest {
    pub fn new(catalogue: Arc<Catalogue>, query: String, filters: String, is_typing: bool) -> Self {
        Self { catalogue, query, filters, is_typing, today: Day::of(platform::now()), lang: lang(), holdings: None }
    }

    /// Whether the query may have a term with this word, such as `owned`. The caller then loads `holdings`.
    pub fn mentions(&self, word: &str) -> bool {
        reduced(&format!("{} {}", self.query, self.filters)).contains(word)
    }

    pub fn input(&self) -> SearchInput<'_> {
        let Self { query, filters, is_typing, today, lang, holdings, .. } = self;
        SearchInput { query, filters, is_typing: *is_typing, today: *today, lang: *lang, holdings: holdings.as_ref() }
    }
}
