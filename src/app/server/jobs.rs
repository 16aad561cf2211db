//! What a server does by itself. `/admin` names a job while it is failing.

use crate::{
    accounts, admin,
    app::{membership, room_race},
    battle, cards, collection, decks, eggs, entries, nights,
    platform::{Platform, db::daily_backup, now},
    state::AppState,
};
use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);

pub fn start(platform: &Platform, state: &AppState) {
    follow_other_nodes(platform, state);
    follow_the_catalogue(platform, state);
    keep_time(platform, state);
    sweep(platform);
}

fn follow_other_nodes(platform: &Platform, state: &AppState) {
    let name = ("relay other nodes' changes", "relayer les changements des autres serveurs");
    platform.every(SECOND, name, async |platform| platform.bus.relay().await);
    platform.every(2 * SECOND, ("poll for changes", "guetter les changements"), async |platform| {
        platform.bus.poll_if_deaf().await
    });
    let site = state.live_site.clone();
    platform.every(SECOND, ("follow the settings", "suivre les réglages"), move |platform| {
        let site = site.clone();
        async move { site.refresh(&platform.db).await.map(drop) }
    });
    let card_service = state.card_service.clone();
    platform.every(SECOND, ("refresh the catalogue", "recharger le catalogue"), move |platform| {
        let card_service = card_service.clone();
        async move { card_service.refresh(&platform.db).await }
    });
}

fn follow_the_catalogue(platform: &Platform, state: &AppState) {
    let card_service = state.card_service.clone();
    platform.every(
        2 * SECOND,
        ("match collections' lines", "reconnaître les lignes des collections"),
        move |platform| collection::service::rematch::rematch_all(platform, card_service.clone()),
    );
    let card_service = state.card_service.clone();
    platform.every(2 * SECOND, ("match decks' lines", "reconnaître les lignes des decks"), move |platform| {
        decks::service::rematch::rematch_all(platform, card_service.clone())
    });
    let (card_service, cache) = (state.card_service.clone(), state.collection_cache.clone());
    platform.every(5 * SECOND, ("count open collections", "compter les cartes à prêter"), move |platform| {
        cache.clone().refresh(platform.db, card_service.catalogue())
    });
}

fn keep_time(platform: &Platform, state: &AppState) {
    platform.every(SECOND, ("settle battles", "clore les battles"), battle::service::play::settle_due);
    platform.every(
        5 * SECOND,
        ("give nights their screens back", "rendre leur écran aux soirées"),
        room_race::clear_screens,
    );
    let site = state.live_site.clone();
    platform.every(10 * MINUTE, ("plan weekly nights", "planifier les soirées hebdomadaires"), move |platform| {
        nights::service::series::extend_all(platform, site.get().time_zone.clone())
    });
    let site = state.live_site.clone();
    platform.every(10 * MINUTE, ("sync the cards", "mettre les cartes à jour"), move |platform| {
        let is_on = site.get().refreshes_cards;
        async move { if is_on { admin::service::catalogue::refresh_if_due(platform, now()).await } else { Ok(()) } }
    });
    platform.every(60 * MINUTE, ("back up the database", "sauvegarder la base de données"), daily_backup::make_if_due);
}

fn sweep(platform: &Platform) {
    platform.every(
        MINUTE,
        ("sweep collections' history", "purger l’historique des collections"),
        collection::service::history::sweep,
    );
    platform.every(
        10 * MINUTE,
        ("finish deleting accounts", "finir de supprimer des comptes"),
        membership::finish_deletions,
    );
    let name = ("sweep old catalogues", "purger les anciens catalogues");
    platform.every(10 * MINUTE, name, async |platform| cards::import::sweep(&platform.db).await);
    platform.every(10 * MINUTE, ("sweep sessions", "purger les sessions"), accounts::service::sweep);
    platform.every(60 * MINUTE, ("sweep write keys", "purger les clés d’écriture"), entries::service::sweep_write_keys);
    platform.every(60 * MINUTE, ("sweep guests' finds", "purger les trouvailles des visiteurs"), eggs::service::sweep);
}
