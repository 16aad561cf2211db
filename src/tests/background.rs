//! What must go on, or fail loudly, with nobody watching.

use super::harness::{TestApp, eventually};
use crate::platform::{
    bus::Bus,
    db::{Db, DbResult, sql},
    feed::Feeds,
};
use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

async fn panic_at_first(runs: Arc<AtomicU32>) -> DbResult<()> {
    assert!(runs.fetch_add(1, Ordering::SeqCst) > 0, "the panic that this test is about");
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_job_and_a_feed_outlive_a_panic() {
    let app = TestApp::start().await;
    let (runs, loads) = (Arc::<AtomicU32>::default(), Arc::<AtomicU32>::default());
    let counted = runs.clone();
    app.platform.every(Duration::from_millis(1), ("panic", "paniquer"), move |_| panic_at_first(counted.clone()));
    let feed = Feeds::default().follow(&app.platform, "topic".into(), move || panic_at_first(loads.clone()));
    eventually(async || runs.load(Ordering::SeqCst) > 1 && feed.borrow().is_some()).await;
}

/// Nothing relays for this bus, which is all that a pooler changes.
#[tokio::test(flavor = "multi_thread")]
async fn a_node_that_cannot_hear_postgres_polls() {
    let app = TestApp::start().await;
    let bus = Bus::new(app.platform.db.clone());
    let changes = bus.subscribe("topic");
    bus.poll_if_deaf().await.unwrap();
    assert!(!changes.has_changed().unwrap());
    bus.poll_if_deaf().await.unwrap();
    assert_eq!(changes.has_changed().unwrap(), matches!(app.platform.db, Db::Postgres(_)));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_value_that_cannot_be_written_fails_its_query() {
    let app = TestApp::start().await;
    let mut conn = app.platform.db.read().await.unwrap();
    let select = || sql("SELECT CAST($1 AS TEXT) AS value");
    assert!(select().word(None::<String>).exists(&mut conn).await.unwrap());
    assert!(select().word([1]).run(&mut conn).await.is_err());
    assert!(select().json(&HashMap::from([([1], 1)])).rows(&mut conn).await.is_err());
    assert!(select().word(1).all(&mut conn, |_| Ok(())).await.is_err());
}
