use super::{cards::with_samples, imports::import};
use crate::platform::slots::SlotKind;

#[tokio::test(flavor = "multi_thread")]
async fn a_download_counts_until_it_is_read() {
    let app = with_samples().await;
    let ada = app.member("Ada").await;
    import(&ada, "", "Name\nForest").await.ok();
    let unread =
        [ada.open("GET", "/api/collection/export", "").await, ada.open("GET", "/api/accounts/export", "").await];
    assert!(unread.iter().all(|reply| reply.status() == 200));
    for route in ["/api/collection/export", "/api/accounts/export"] {
        ada.get(route).await.assert_refused(429, "busy");
        assert_eq!(app.member(&route[5..9]).await.get(route).await.status, 200);
    }
    drop(unread);
    assert_eq!(app.platform.slots.count(SlotKind::Transfer), 0);
}
