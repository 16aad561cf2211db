//! Reads a stored catalogue back into records.

use super::{
    rules::records::{Batch, Records, Tag},
    store::{self, Generation},
};
use crate::platform::{
    self,
    db::{Db, DbResult},
};

const BATCHES_PER_READ: u32 = 4;

pub async fn current(db: &Db) -> DbResult<Option<Generation>> {
    Ok(store::current(&mut db.read().await?).await?.map(|(generation, _)| generation))
}

/// Whole only if the generation is still the current one afterwards: a newer import deletes it.
pub async fn records(db: &Db, generation: Generation) -> DbResult<serde_json::Result<Records>> {
    let mut records = Records::expecting(store::batch_count(&mut db.read().await?, generation).await?);
    for from in (0..).step_by(BATCHES_PER_READ as usize) {
        match batches(db, generation, from, BATCHES_PER_READ).await? {
            Ok(batches) if batches.is_empty() => break,
            Ok(batches) => batches.into_iter().for_each(|batch| records.append(batch)),
            Err(error) => return Ok(Err(error)),
        }
    }
    Ok(Ok(records))
}

/// The current catalogue's. Damaged ones are given up, since importing is how a catalogue is repaired.
pub async fn tags(db: &Db) -> DbResult<Vec<Tag>> {
    while let Some(generation) = current(db).await? {
        let mut tags = Vec::new();
        for position in 0.. {
            match batches(db, generation, position, 1).await?.map(|mut batches| batches.pop()) {
                Ok(Some(Batch::Tags(more))) => tags.extend(more),
                Ok(_) => break,
                Err(_) => return Ok(Vec::new()),
            }
        }
        if current(db).await? == Some(generation) {
            return Ok(tags);
        }
    }
    Ok(Vec::new())
}

async fn batches(db: &Db, generation: Generation, from: u32, count: u32) -> DbResult<serde_json::Result<Vec<Batch>>> {
    let batches = store::batches(&mut db.read().await?, generation, from, count).await?;
    Ok(platform::blocking(move || batches.iter().map(|json| serde_json::from_str(json)).collect()).await)
}
