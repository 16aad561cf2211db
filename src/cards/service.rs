//! The catalogue that this server answers from, kept in step with the database.

use super::{
    rules::{catalogue::Catalogue, records::Records, starter},
    store::{self, Generation},
};
use crate::platform::{self, db::Db};
use anyhow::Context;
use std::sync::{Arc, PoisonError, RwLock};

const BATCHES_PER_READ: u32 = 16;

#[derive(Clone)]
pub struct Library(Arc<RwLock<(Option<Generation>, Arc<Catalogue>)>>);

impl Library {
    pub async fn open(db: &Db) -> anyhow::Result<Self> {
        let library = Self(Arc::new(RwLock::new((None, Arc::new(starter::catalogue())))));
        library.refresh(db).await?;
        Ok(library)
    }

    pub fn catalogue(&self) -> Arc<Catalogue> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).1.clone()
    }

    /// Loads the database's catalogue if it is another one. Searches use the old one meanwhile.
    pub async fn refresh(&self, db: &Db) -> anyhow::Result<()> {
        loop {
            let held = self.0.read().unwrap_or_else(PoisonError::into_inner).0;
            let Some(generation) = current(db).await?.filter(|&current| Some(current) != held) else { return Ok(()) };
            let records = load(db, generation).await?;
            // Otherwise a newer import has come, and may have swept part of this one from under us.
            if current(db).await? == Some(generation) {
                let catalogue = platform::blocking(move || Arc::new(Catalogue::new(records))).await;
                tracing::info!(
                    cards = catalogue.cards().len(),
                    printings = catalogue.printings().len(),
                    "catalogue loaded"
                );
                let old = std::mem::replace(
                    &mut *self.0.write().unwrap_or_else(PoisonError::into_inner),
                    (Some(generation), catalogue),
                );
                platform::blocking(move || drop(old)).await;
                return Ok(());
            }
        }
    }
}

async fn current(db: &Db) -> anyhow::Result<Option<Generation>> {
    Ok(store::current(&mut db.read().await?).await?.map(|(generation, _)| generation))
}

async fn load(db: &Db, generation: Generation) -> anyhow::Result<Records> {
    let mut records = Records::default();
    for from in (0..).step_by(BATCHES_PER_READ as usize) {
        let batches = store::batches(&mut db.read().await?, generation, from, BATCHES_PER_READ).await?;
        if batches.is_empty() {
            break;
        }
        let parse = move || batches.iter().map(|json| serde_json::from_str(json)).collect::<Result<Vec<_>, _>>();
        let parsed = platform::blocking(parse).await.context("the stored catalogue is damaged: import it again")?;
        parsed.into_iter().for_each(|batch| records.append(batch));
    }
    Ok(records)
}
