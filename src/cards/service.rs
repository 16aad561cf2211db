//! The catalogue that this server answers from, kept in step with the database.

use super::{
    rules::{catalogue::Catalogue, records::Records, starter},
    store::{self, Generation},
};
use crate::platform::{
    self,
    db::{Db, DbResult},
};
use std::sync::{Arc, PoisonError, RwLock};

const BATCHES_PER_READ: u32 = 16;

#[derive(Clone)]
pub struct Library(Arc<RwLock<Held>>);

struct Held {
    catalogue: Arc<Catalogue>,
    /// The last generation read, even if it turned out to be damaged.
    generation: Option<Generation>,
}

impl Library {
    pub async fn open(db: &Db) -> DbResult<Self> {
        let library = Self(Arc::new(RwLock::new(Held { catalogue: Arc::new(starter::catalogue()), generation: None })));
        library.refresh(db).await?;
        Ok(library)
    }

    pub fn catalogue(&self) -> Arc<Catalogue> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).catalogue.clone()
    }

    /// Loads the database's catalogue if it is another one. Searches use the old one meanwhile.
    pub async fn refresh(&self, db: &Db) -> DbResult<()> {
        loop {
            let held = self.0.read().unwrap_or_else(PoisonError::into_inner).generation;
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
        let _old = std::mem::replace(&mut *self.0.write().unwrap_or_else(PoisonError::into_inner), held);
    }
}

async fn current(db: &Db) -> DbResult<Option<Generation>> {
    Ok(store::current(&mut db.read().await?).await?.map(|(generation, _)| generation))
}

async fn load(db: &Db, generation: Generation) -> DbResult<serde_json::Result<Records>> {
    let mut records = Records::default();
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
