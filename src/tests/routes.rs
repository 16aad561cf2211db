//! Every route, tried as a guest, a stranger, a member who has asked to be a friend, a friend and the owner of the
//! data. A new route needs a row. Here the owner has opened nothing: `sight.rs` has what each audience then sees.

use super::{
    friends::befriend,
    harness::{Client, PASSWORD, ROUTE_LISTING, TestApp},
    mines::lost_game,
};
use crate::app::{App, server};
use serde_json::json;
use std::collections::BTreeSet;

/// The route, what to send (a path for a page, else a query or a JSON body), and the statuses of a guest, of any
/// other member, friend or not, and of the owner.
type Row = (&'static str, &'static str, [u16; 3]);

const ANYONE: [u16; 3] = [200, 200, 200];
const MEMBERS: [u16; 3] = [401, 200, 200];
const OWNER_ONLY: [u16; 3] = [401, 404, 200];
const NAMED_MEMBER: [u16; 3] = [401, 403, 200];
/// None of these callers owns the site: `admin.rs` tries the one who does.
const SITE_OWNER: [u16; 3] = [401, 403, 403];
/// Nor is any an organiser: `nights/` tries one.
const ORGANISERS: [u16; 3] = [401, 403, 403];
const NIGHT: &str = r#"{"night_id":NIGHT,"player_id":1,"table_id":TABLE,"round":1,"tables":[]}"#;
const BATTLE: &str = r#"{"battle_id":BATTLE}"#;

/// The owner hosts a private lobby, alone, has Cultivate in a deck and in their collection, has played the
/// minesweeper, listed a link and started a solo chrono.
#[rustfmt::skip]
const ROWS: &[Row] = &[
    ("GET /healthz", "", ANYONE),
    ("GET /v/{version}/{*name}", "/v/dev/../../Cargo.toml", [404, 404, 404]),
    ("GET /", "", ANYONE),
    ("GET /projects", "", ANYONE),
    ("GET /journey", "", ANYONE),
    ("GET /skills", "", ANYONE),
    ("GET /legal", "", ANYONE),
    ("GET /privacy", "", ANYONE),
    // Only a site with a logo of its own has it.
    ("GET /logo", "", [404, 404, 404]),
    ("GET /{*missing}", "/nowhere", [404, 404, 404]),
    ("GET /search", "?q=cultivate", ANYONE),
    ("GET /search/syntax", "", ANYONE),
    // Only a browser is sent a redirect.
    ("GET /cards", "", ANYONE),
    ("GET /cards/{oracle_id}", "/cards/CARD", ANYONE),
    ("GET /decks", "", ANYONE),
    ("GET /decks/{id}", "/decks/DECK", [200, 404, 200]),
    ("GET /decks/import", "", ANYONE),
    ("GET /decks/new", "", ANYONE),
    ("GET /collection/import", "", ANYONE),
    ("GET /collection/binders", "", ANYONE),
    ("GET /collection/sets", "", ANYONE),
    ("GET /collection/wishes", "", ANYONE),
    ("GET /members", "?q=nobody", ANYONE),
    ("GET /members/{id}", "/members/MEMBER", [200, 404, 200]),
    ("GET /loans", "", ANYONE),
    ("GET /collection", "?q=cultivate", ANYONE),
    ("GET /battles", "?battle_id=BATTLE", [404, 404, 200]),
    ("GET /battle-gooning", "?watch=BATTLE", [404, 404, 200]),
    ("GET /dashboard", "", ANYONE),
    ("GET /record", "", ANYONE),
    ("GET /friends", "", ANYONE),
    ("GET /links", "?q=go", ANYONE),
    ("GET /links/{id}", "/links/LINK", ANYONE),
    ("GET /l/{code}", "/l/SHORT", [302, 302, 302]),
    ("GET /battles/replay", "?battle_id=0", [404, 404, 404]),
    // No link names a battle that is not a race: `battles/room.rs` opens one that does.
    ("GET /battles/screen", "?token=TOKEN", [404, 404, 404]),
    ("GET /stop", "?token=TOKEN", ANYONE),
    ("GET /qr.svg", "?origin=https://elsewhere.example&path=/", [400, 400, 400]),
    ("GET /minesweeper", "", ANYONE),
    ("GET /minesweeper/play", "?level=hard", ANYONE),
    ("GET /minesweeper/how-to-play", "", ANYONE),
    ("GET /minesweeper/settings", "", ANYONE),
    ("GET /minesweeper/history", "", ANYONE),
    ("GET /minesweeper/review", "", ANYONE),
    ("GET /minesweeper/practice", "", ANYONE),
    ("GET /minesweeper/lesson", "", ANYONE),
    ("GET /minesweeper/daily/month", "", ANYONE),
    ("GET /minesweeper/statistics", "", ANYONE),
    ("GET /minesweeper/achievements", "", ANYONE),
    ("GET /minesweeper/daily", "", ANYONE),
    ("GET /minesweeper/daily/play", "", ANYONE),
    ("GET /minesweeper/app.webmanifest", "", ANYONE),
    ("GET /minesweeper/worker.js", "", ANYONE),
    // Only a site that shows Google's ads has it.
    ("GET /minesweeper/ad", "", [404, 404, 404]),
    ("GET /ads.txt", "", [404, 404, 404]),
    ("GET /notifications/worker.js", "", ANYONE),
    ("GET /eggs", "", ANYONE),
    ("GET /settings", "", ANYONE),
    ("GET /sign-in", "", ANYONE),
    ("GET /sign-up", "", ANYONE),
    ("GET /account", "", ANYONE),
    ("GET /reset-password", "?token=x", ANYONE),
    ("GET /admin", "", [200, 403, 403]),
    ("GET /admin/setup", "", [200, 403, 403]),
    ("GET /admin/club", "", [200, 403, 403]),
    ("GET /admin/cards", "", [200, 403, 403]),
    ("GET /admin/pages", "", [200, 403, 403]),
    ("GET /admin/announcements", "", [200, 403, 403]),
    ("GET /admin/members", "", [200, 403, 403]),

    ("POST /api/admin/claim", r#"{"token":"x"}"#, [401, 410, 410]),
    ("GET /api/admin/health", "", SITE_OWNER),
    ("GET /api/admin/catalogue", "", SITE_OWNER),
    ("GET /api/admin/settings", "", SITE_OWNER),
    ("POST /api/admin/change-settings", r#"{"name":"Ours"}"#, SITE_OWNER),
    ("POST /api/admin/card-refresh", r#"{"on":true}"#, SITE_OWNER),
    ("POST /api/admin/logo", super::settings::LOGO, SITE_OWNER),
    ("POST /api/admin/remove-logo", "", SITE_OWNER),
    ("GET /api/admin/pages", "", SITE_OWNER),
    ("POST /api/admin/preview-page", r#"{"kind":"home","draft":{}}"#, SITE_OWNER),
    ("POST /api/admin/save-page", r#"{"kind":"home"}"#, SITE_OWNER),
    ("GET /api/admin/announcements", "", SITE_OWNER),
    ("POST /api/admin/save-announcements", r#"{"announcements":[]}"#, SITE_OWNER),
    ("POST /api/admin/download-cards", "", SITE_OWNER),
    ("POST /api/admin/invite", "", ORGANISERS),
    ("GET /api/admin/invitations", "", ORGANISERS),
    ("POST /api/admin/revoke-invitation", r#"{"invitation_id":1}"#, ORGANISERS),
    ("POST /api/admin/post-notice", r#"{"text":{}}"#, ORGANISERS),
    ("GET /api/notice", "", ANYONE),
    ("GET /api/dashboard", "", MEMBERS),
    ("GET /api/admin/members", "", SITE_OWNER),
    ("POST /api/admin/reset-link", r#"{"member_id":MEMBER}"#, SITE_OWNER),
    ("POST /api/admin/suspend", r#"{"member_id":MEMBER,"on":true}"#, SITE_OWNER),
    ("POST /api/admin/organiser", r#"{"member_id":MEMBER,"on":true}"#, SITE_OWNER),
    ("GET /api/admin/lobbies", "", SITE_OWNER),
    ("POST /api/admin/close-lobby", BATTLE, SITE_OWNER),
    ("GET /api/admin/links", "", SITE_OWNER),
    ("POST /api/admin/remove-link", r#"{"link_id":LINK}"#, SITE_OWNER),

    ("POST /api/accounts/sign-up", r#"{"name":"OWNER","password":"PASSWORD"}"#, [409, 409, 409]),
    ("POST /api/accounts/sign-in", r#"{"name":"OWNER","password":"not the one"}"#, [401, 401, 401]),
    ("POST /api/accounts/sign-out", "", ANYONE),
    // Only a demo club has it.
    ("POST /api/accounts/enter-demo", "", [404, 404, 404]),
    ("POST /api/accounts/change-password", r#"{"password":"PASSWORD","new_password":"PASSWORD"}"#, MEMBERS),
    ("POST /api/accounts/reset-password", r#"{"token":"x","password":"PASSWORD"}"#, [410, 410, 410]),
    ("POST /api/accounts/delete", r#"{"password":"PASSWORD"}"#, MEMBERS),
    ("GET /api/accounts/export", "", MEMBERS),
    ("GET /api/accounts/is-invitation-only", "", ANYONE),
    ("GET /api/accounts/check-link", "?purpose=reset&token=x", ANYONE),
    ("GET /api/accounts/check-visitor", "", ANYONE),
    ("GET /api/accounts/requests", "", MEMBERS),
    ("GET /api/accounts/has-guest-data", "", ANYONE),
    ("POST /api/settings/choose", r#"{"theme":"dark"}"#, ANYONE),

    ("GET /api/search/quick", "?q=cultivate", ANYONE),
    ("GET /api/search/syntax", "", ANYONE),
    ("GET /api/cards/search", "?q=cultivate", ANYONE),
    ("GET /api/cards/card", "?oracle_id=CARD", ANYONE),
    ("GET /api/cards/pick", "?q=cultivate", ANYONE),

    ("GET /api/decks/list", "", MEMBERS),
    ("GET /api/decks/deck", "?deck_id=DECK", OWNER_ONLY),
    ("POST /api/decks/create", r#"{"name":"Ramp"}"#, MEMBERS),
    ("POST /api/decks/describe", r#"{"deck_id":DECK,"name":"Ramp"}"#, OWNER_ONLY),
    ("POST /api/decks/delete", r#"{"deck_id":DECK}"#, OWNER_ONLY),
    ("POST /api/decks/add", r#"{"key":"k","deck_id":DECK,"printing_id":"PRINTING"}"#, OWNER_ONLY),
    ("POST /api/decks/change", r#"{"key":"k","deck_id":DECK,"entry_id":SLOT,"zone":"maybe"}"#, OWNER_ONLY),
    ("POST /api/decks/remove", r#"{"deck_id":DECK,"entry_id":SLOT}"#, OWNER_ONLY),

    ("GET /api/decks/unmatched", "?deck_id=LISTED", OWNER_ONLY),
    ("GET /api/decks/of-friends", "", MEMBERS),
    ("GET /api/decks/gallery", "", MEMBERS),
    ("GET /api/decks/with-card", "?oracle_id=CARD", MEMBERS),
    ("GET /api/decks/analysis", "?deck_id=DECK", OWNER_ONLY),
    ("GET /api/decks/shopping-list", "?deck_id=DECK", OWNER_ONLY),
    ("GET /api/decks/pull-list", "?deck_id=DECK", OWNER_ONLY),
    ("GET /api/decks/search", "?deck_id=DECK&q=t:land", OWNER_ONLY),
    ("GET /api/decks/compare", "?deck_id=DECK&other_id=LISTED", OWNER_ONLY),
    ("POST /api/decks/set-text", "?deck_id=DECK\n1 Cultivate", OWNER_ONLY),
    ("POST /api/decks/choose-view", r#"{"view":{"grouping":"tag"}}"#, ANYONE),
    ("GET /api/decks/export", "?deck_id=DECK", OWNER_ONLY),
    ("POST /api/decks/import", "1 Cultivate", MEMBERS),
    ("POST /api/decks/share", r#"{"deck_id":DECK,"audience":"friends"}"#, OWNER_ONLY),
    ("POST /api/decks/copy", r#"{"deck_id":DECK}"#, OWNER_ONLY),
    ("POST /api/decks/undo", r#"{"key":"k","deck_id":DECK}"#, OWNER_ONLY),
    ("POST /api/decks/correct", r#"{"deck_id":LISTED,"stray_id":IN_LIST}"#, OWNER_ONLY),

    ("GET /api/loans/list", "", MEMBERS),
    ("POST /api/loans/ask", r#"{"user_id":MEMBER,"oracle_id":"CARD"}"#, [401, 403, 403]),
    ("POST /api/loans/set-status", r#"{"loan_id":LOAN,"status":"lent"}"#, OWNER_ONLY),
    ("POST /api/loans/undo-return", r#"{"loan_id":LOAN}"#, [401, 404, 409]),

    ("POST /api/loans/set-due", r#"{"loan_id":LOAN,"due_on":20300101}"#, OWNER_ONLY),
    ("POST /api/loans/ask-for-deck", r#"{"deck_id":DECK,"key":"k"}"#, OWNER_ONLY),
    ("GET /api/members", "", MEMBERS),
    ("GET /api/members/profile", "?user_id=MEMBER", OWNER_ONLY),
    ("POST /api/members/choose", r#"{"record":"club"}"#, MEMBERS),
    ("GET /api/collection/binders", "", MEMBERS),
    ("GET /api/collection/sets", "", MEMBERS),
    ("GET /api/collection/wishes", "", MEMBERS),
    ("GET /api/collection/sharing", "", MEMBERS),
    ("GET /api/collection/shortages", "", MEMBERS),
    ("GET /api/collection/whereabouts", "?oracle_id=CARD", MEMBERS),
    ("POST /api/collection/share-wishlist", r#"{"audience":"club"}"#, MEMBERS),
    // To anyone else, the entry is not there.
    ("POST /api/collection/change-many", r#"{"selection":{"entries":[COPIES]},"total":1,"change":{"note":"a"}}"#, [401, 409, 200]),
    ("POST /api/collection/remove-many", r#"{"selection":{"entries":[COPIES]},"total":1}"#, [401, 409, 200]),
    ("POST /api/collection/import", "Name\nShock", MEMBERS),
    ("GET /api/collection/import-progress", "", MEMBERS),
    ("POST /api/collection/undo-import", "", [401, 409, 200]),
    ("POST /api/collection/correct", r#"{"stray_id":UNMATCHED}"#, OWNER_ONLY),
    ("POST /api/collection/undo", r#"{"change_id":CHANGE}"#, [401, 409, 200]),
    ("POST /api/collection/undo-last", r#"{"key":"k"}"#, [401, 409, 200]),
    ("GET /api/collection/unmatched", "?q=1", MEMBERS),
    ("GET /api/collection/export", "", MEMBERS),
    ("GET /api/collection/overview", "", MEMBERS),
    ("GET /api/collection/supply", "?cards=CARD", MEMBERS),
    ("POST /api/collection/open", r#"{"is_open":true}"#, MEMBERS),
    ("GET /api/collection/list", "", MEMBERS),
    ("GET /api/collection/owned", "?cards=CARD", MEMBERS),
    ("POST /api/collection/add", r#"{"key":"k","printing_id":"PRINTING"}"#, MEMBERS),
    ("POST /api/collection/change", r#"{"key":"k","entry_id":COPIES,"finish":"foil"}"#, OWNER_ONLY),
    // An entry that the caller does not have is as good as removed.
    ("POST /api/collection/remove", r#"{"entry_id":COPIES}"#, MEMBERS),

    ("GET /nights", "", ANYONE),
    ("GET /nights.ics", "", ANYONE),
    ("GET /nights/{id}", "/nights/NIGHT", ANYONE),
    ("GET /nights/check-in", "?code=ZZZZZZ", ANYONE),
    ("GET /nights/seasons", "", ANYONE),
    ("GET /nights/screen", "?token=TOKEN", [404, 404, 404]),
    ("GET /api/nights/screen", "?token=TOKEN", [404, 404, 404]),
    ("GET /api/nights/screen-live", "?token=TOKEN", [404, 404, 404]),
    ("GET /api/nights/list", "", ANYONE),
    ("GET /api/nights/next", "", ANYONE),
    ("GET /api/nights/night", "?night_id=NIGHT", ANYONE),
    ("GET /api/nights/check-code", "?code=ZZZZZZ", [404, 404, 404]),
    ("GET /api/nights/live", "?night_id=NIGHT", [401, 101, 101]),
    ("GET /api/nights/seat-live", "?night_id=NIGHT", [401, 101, 101]),
    ("GET /api/nights/seat", "?night_id=NIGHT", MEMBERS),
    ("GET /api/nights/tables", "?night_id=NIGHT&round=1", MEMBERS),
    ("GET /api/nights/standings", "?night_id=NIGHT", MEMBERS),
    ("GET /api/nights/standings.csv", "?night_id=NIGHT", MEMBERS),
    ("GET /api/nights/decks", "?night_id=NIGHT", MEMBERS),
    ("GET /api/nights/season", "", MEMBERS),
    ("POST /api/nights/answer", r#"{"night_id":SPARE,"answer":"yes"}"#, MEMBERS),
    ("POST /api/nights/name-deck", r#"{"night_id":SPARE,"deck_id":DECK}"#, OWNER_ONLY),
    ("POST /api/nights/check-in", r#"{"code":"ZZZZZZ"}"#, [401, 404, 404]),
    ("POST /api/nights/set-playing", r#"{"night_id":NIGHT,"is_playing":true}"#, [401, 404, 404]),
    ("POST /api/nights/result", r#"{"table_id":TABLE,"wins":[2,0]}"#, [401, 403, 403]),
    ("GET /api/nights/links", "?night_id=NIGHT", ORGANISERS),
    ("GET /api/nights/find-members", "", ORGANISERS),
    ("POST /api/nights/create", r#"{"title":"Go","starts_at":"2030-01-01T19:00:00Z","kind":"swiss"}"#, ORGANISERS),
    ("POST /api/nights/edit", r#"{"night_id":NIGHT,"title":"Go","starts_at":"2030-01-01T19:00:00Z","kind":"swiss"}"#, ORGANISERS),
    ("POST /api/nights/join-race", NIGHT, [401, 409, 409]),
    ("POST /api/nights/set-status", r#"{"night_id":NIGHT,"status":"cancelled"}"#, ORGANISERS),
    ("POST /api/nights/add-player", NIGHT, ORGANISERS),
    ("POST /api/nights/identify-player", NIGHT, ORGANISERS),
    ("POST /api/nights/drop", NIGHT, ORGANISERS),
    ("POST /api/nights/remove-player", NIGHT, ORGANISERS),
    ("POST /api/nights/pair", r#"{"night_id":NIGHT,"round":1}"#, ORGANISERS),
    ("POST /api/nights/reseat", NIGHT, ORGANISERS),
    ("POST /api/nights/take-back", NIGHT, ORGANISERS),
    ("POST /api/nights/clear-result", NIGHT, ORGANISERS),
    ("POST /api/nights/clock", NIGHT, ORGANISERS),
    ("POST /api/nights/renew-links", NIGHT, ORGANISERS),
    ("POST /api/nights/hide-race", NIGHT, ORGANISERS),
    ("POST /api/nights/start-race", r#"{"night_id":NIGHT,"level":"easy"}"#, ORGANISERS),
    ("POST /api/nights/save-season", r#"{"title":"Go","first_day":"2030-01-01","last_day":"2030-01-01"}"#, ORGANISERS),
    ("POST /api/nights/delete-season", r#"{"season_id":1}"#, ORGANISERS),

    ("GET /api/mines/ads", "", ANYONE),
    ("GET /api/mines/progress", "?member_id=MEMBER", NAMED_MEMBER),
    ("POST /api/mines/record", r#"{"member_id":MEMBER,"log":LOG}"#, NAMED_MEMBER),
    ("POST /api/mines/adopt", r#"{"member_id":MEMBER,"key":"k","tally":{},"preferences":{}}"#, NAMED_MEMBER),
    ("POST /api/mines/prefer", r#"{"member_id":MEMBER,"choice":{"sound":false}}"#, NAMED_MEMBER),
    ("POST /api/mines/clear-history", r#"{"member_id":MEMBER,"until":0}"#, NAMED_MEMBER),
    ("GET /api/mines/replay", "?id=past", OWNER_ONLY),
    ("GET /api/mines/daily", "", MEMBERS),
    ("GET /api/mines/month", "", MEMBERS),
    ("POST /api/mines/daily-start", r#"{"level":"easy"}"#, MEMBERS),
    ("POST /api/mines/move", r#"{"game_id":GAME,"action":"flag","x":0,"y":0}"#, OWNER_ONLY),
    ("POST /api/mines/moves", r#"{"game_id":GAME,"moves":[]}"#, OWNER_ONLY),

    ("GET /api/friends", "", MEMBERS),
    ("POST /api/friends/request", r#"{"name":"Nobody"}"#, [401, 404, 404]),
    ("POST /api/friends/accept", r#"{"user_id":MEMBER}"#, [401, 404, 404]),
    ("POST /api/friends/decline", r#"{"user_id":MEMBER}"#, MEMBERS),
    ("POST /api/friends/remove", r#"{"user_id":MEMBER}"#, MEMBERS),

    ("GET /api/links/list", "", ANYONE),
    ("GET /api/links/link", "?link_id=LINK", ANYONE),
    ("GET /api/links/random", "", ANYONE),
    ("GET /api/links/favourites", "", MEMBERS),
    ("POST /api/links/add", r#"{"title":"Go","url":"go.example/MEMBER"}"#, [401, 409, 200]),
    ("POST /api/links/edit", r#"{"link_id":LINK,"title":"Go","url":"go.example/MEMBER"}"#, NAMED_MEMBER),
    ("POST /api/links/delete", r#"{"link_id":LINK}"#, NAMED_MEMBER),
    ("POST /api/links/favourite", r#"{"link_id":LINK,"on":true}"#, MEMBERS),

    ("GET /api/home/glance", "", ANYONE),
    ("GET /api/pages/page", "?kind=journey", ANYONE),
    ("GET /api/eggs/narrator", "?context=hint", ANYONE),
    ("GET /api/eggs/picture", "?slug=journeys-end", [404, 404, 404]),
    ("GET /api/eggs/list", "", ANYONE),
    ("POST /api/eggs/find", r#"{"slug":"konami-master"}"#, ANYONE),

    ("POST /api/battle/battle-create", r#"{"mode":"standalone","max_players":3,"visibility":"public"}"#, [401, 200, 409]),
    ("POST /api/battle/battle-create-form", r#"{"mode":"standalone","max_players":3,"visibility":"public","criterion":"duration","timer":"default"}"#, [401, 200, 409]),
    ("POST /api/battle/battle-join", BATTLE, [401, 404, 200]),
    ("POST /api/battle/battle-start", BATTLE, [401, 404, 409]),
    ("POST /api/battle/battle-leave", BATTLE, [401, 404, 200]),
    ("POST /api/battle/battle-end", BATTLE, [401, 404, 200]),
    ("POST /api/battle/chrono-start", BATTLE, [401, 404, 409]),
    ("POST /api/battle/chrono-stop", BATTLE, [401, 404, 409]),
    ("POST /api/battle/battle-give-up", BATTLE, [401, 404, 409]),
    ("GET /api/battle/check-code", "?join_code=ZZZZZZ", ANYONE),
    ("GET /api/battle/removed-players", "?battle_id=BATTLE", OWNER_ONLY),
    ("POST /api/battle/regenerate-code", BATTLE, [401, 404, 200]),
    ("GET /api/battle/battle-status", "?battle_id=BATTLE", [401, 404, 200]),
    ("GET /api/battle/battle-view", "?battle_id=BATTLE", [404, 404, 200]),
    ("POST /api/battle/battle-remove", r#"{"battle_id":BATTLE,"user_id":0}"#, OWNER_ONLY),
    ("POST /api/battle/battle-rematch", BATTLE, [401, 404, 409]),
    ("POST /api/battle/battle-invite-friend", r#"{"battle_id":BATTLE,"user_id":0}"#, [401, 404, 403]),
    ("POST /api/battle/battle-invite-dismiss", BATTLE, MEMBERS),
    ("GET /api/battle/pending-invites", "", MEMBERS),
    ("GET /api/battle/battle-random-link", "", MEMBERS),
    ("GET /api/battle/battle-favorite-links", "", MEMBERS),
    ("POST /api/battle/battle-show-name-public", r#"{"enabled":true}"#, MEMBERS),
    ("GET /api/battle/name-setting", "", MEMBERS),
    ("POST /api/battle/race-move", r#"{"battle_id":BATTLE,"action":"flag","x":0,"y":0}"#, [401, 404, 409]),
    ("POST /api/battle/race-moves", r#"{"battle_id":BATTLE,"moves":[]}"#, [401, 404, 409]),
    ("GET /api/battle/race-replays", "?battle_id=BATTLE", [404, 404, 409]),
    ("GET /api/battle/screen", "?token=TOKEN", [404, 404, 404]),
    ("GET /api/battle/screen-live", "?token=TOKEN", [404, 404, 404]),
    ("GET /api/battle/desk", "", MEMBERS),
    ("GET /api/battle/desk-live", "", [401, 101, 101]),
    ("GET /api/battle/record", "", MEMBERS),
    ("POST /api/battle/solo-start", "", MEMBERS),
    ("POST /api/battle/solo-stop", r#"{"chrono_id":SOLO}"#, OWNER_ONLY),
    ("GET /api/battle/qr-chrono", "?token=TOKEN", ANYONE),
    ("POST /api/battle/qr-stop", r#"{"token":"TOKEN"}"#, ANYONE),
    ("POST /api/battle/public-spectator-react", r#"{"battle_id":BATTLE,"emoji":"🔥"}"#, [404, 404, 200]),
    ("GET /api/battle/public-list", "", ANYONE),
    ("GET /api/battle/public-spectator-list", "", ANYONE),
    ("GET /api/battle/public-spectator-watch", "?battle_id=BATTLE", [404, 404, 404]),
    ("GET /api/battle/live", "?battle_id=BATTLE", [404, 404, 101]),
];

#[tokio::test(flavor = "multi_thread")]
async fn every_route_has_a_row() {
    let _listing = ROUTE_LISTING.write().await;
    let pages = leptos_axum::generate_route_list(App).into_iter().map(|page| page.path().to_owned());
    let plain = server::open_routes().into_iter().chain(server::plain_routes()).map(|(path, _)| path.to_owned());
    let functions = leptos::server_fn::axum::server_fn_paths().map(|(path, _)| path.to_owned());
    let routes: BTreeSet<String> = pages.chain(plain).chain(functions).collect();
    let rows: BTreeSet<String> = ROWS.iter().map(|(route, ..)| route.split_once(' ').unwrap().1.to_owned()).collect();
    assert_eq!(routes.symmetric_difference(&rows).collect::<Vec<_>>(), [""; 0]);
}

/// Everything private to the owner has this in its name.
pub const SECRET: &str = "Sesame";

/// Gives the owner's data, as the placeholders of [`ROWS`] and their values.
pub async fn furnish(owner: &Client, borrower: &Client) -> Vec<(&'static str, String)> {
    let unmatched = format!("1 {SECRET}");
    owner.send("POST", "/api/collection/import", format!("Name\n{unmatched}")).await.ok();
    let listed = owner.send("POST", "/api/decks/import", unmatched).await.ok()["id"].clone();
    let in_list = owner.get(&format!("/api/decks/deck?deck_id={listed}")).await.ok()["strays"][0]["id"].to_string();
    let unmatched = owner.get("/api/collection/overview").await.ok()["strays"][0]["id"].to_string();
    let lobby = json!({"mode": "standalone", "max_players": 2, "visibility": "private", "title": SECRET});
    let battle = owner.post("/api/battle/battle-create", lobby).await.ok();
    let card = owner.get("/api/search/quick?q=cultivate").await.ok()["cards"][0].clone();
    let deck = owner.post("/api/decks/create", json!({"name": SECRET})).await.ok()["id"].clone();
    owner.post("/api/decks/add", json!({"key": "deck", "deck_id": deck, "printing_id": card["id"]})).await.ok();
    owner
        .post(
            "/api/collection/add",
            json!({"key": "collection", "printing_id": card["id"], "binder": SECRET, "note": SECRET}),
        )
        .await
        .ok();
    let in_deck = owner.get(&format!("/api/decks/deck?deck_id={deck}")).await.ok();
    let in_collection = owner.get("/api/collection/list").await.ok();
    let daily = owner.post("/api/mines/daily-start", json!({"level": "easy"})).await.ok();
    owner.post("/api/mines/record", json!({"member_id": owner.id, "log": lost_game("past")})).await.ok();
    let link =
        owner.post("/api/links/add", json!({"title": "Go", "url": format!("go.example/{}", owner.id)})).await.ok();
    let solo = owner.post("/api/battle/solo-start", json!({"title": SECRET})).await.ok();
    owner.post("/api/collection/open", json!({"is_open": true})).await.ok();
    borrower.post("/api/loans/ask", json!({"user_id": owner.id, "oracle_id": card["oracle_id"]})).await.ok();
    owner.post("/api/collection/open", json!({"is_open": false})).await.ok();
    vec![
        ("LOAN", owner.get("/api/loans/list").await.ok()[0]["loan_id"].to_string()),
        ("CHANGE", owner.get("/api/collection/overview").await.ok()["last_change"]["change_id"].to_string()),
        ("LISTED", listed.to_string()),
        ("IN_LIST", in_list),
        ("UNMATCHED", unmatched),
        ("LINK", link["id"].to_string()),
        ("SHORT", link["code"].as_str().unwrap().to_owned()),
        ("SOLO", solo["chrono_id"].to_string()),
        ("TOKEN", solo["stop_token"].as_str().unwrap().to_owned()),
        ("BATTLE", battle["battle_id"].to_string()),
        ("MEMBER", owner.id.to_string()),
        ("GAME", daily["game_id"].to_string()),
        ("LOG", lost_game("new").to_string()),
        ("CARD", card["oracle_id"].as_str().unwrap().to_owned()),
        ("PRINTING", card["id"].as_str().unwrap().to_owned()),
        ("DECK", deck.to_string()),
        ("SLOT", in_deck["entries"][0]["id"].to_string()),
        ("COPIES", in_collection["entries"][0]["id"].to_string()),
    ]
}

#[tokio::test(flavor = "multi_thread")]
async fn each_route_admits_only_whom_it_should() {
    let app = TestApp::with("", &["--rate-limits", "off", "--scryfall-url", "http://127.0.0.1:0"]).await;
    let borrower = app.member("Borrower").await;
    let nights = super::nights::furnish(&app).await;
    for (index, (route, input, expected)) in ROWS.iter().enumerate() {
        // A friend may know the owner's name, and nothing else. They stay off the list of members.
        let owner_name = format!("Owner {index}");
        let stranger = app.member(&format!("Stranger {index}")).await;
        let friend = app.member(&format!("Friend {index}")).await;
        let member = app.member(&format!("Member {index}")).await;
        let callers = [app.guest(), stranger, member, friend, app.member(&owner_name).await];
        let [.., member, friend, owner] = &callers;
        member.post("/api/friends/request", json!({"name": owner_name})).await.ok();
        befriend(friend, owner, &owner_name).await;
        befriend(&borrower, owner, &owner_name).await;
        owner.post("/api/members/choose", json!({"is_listed": false})).await.ok();
        let mut values = furnish(owner, &borrower).await;
        values.extend(nights.clone());
        let mut expected = [expected[0], expected[1], expected[1], expected[1], expected[2]];
        if ["POST /api/friends/accept", "GET /api/members/profile", "GET /members/{id}"].contains(route) {
            expected[3] = 200;
        }
        values.extend([("OWNER", owner_name), ("PASSWORD", PASSWORD.to_owned())]);
        let input = values.iter().fold(input.to_string(), |input, (name, value)| input.replace(name, value));
        let (method, path) = route.split_once(' ').unwrap();
        let (target, body) = match input.chars().next() {
            Some('/') => (input, String::new()),
            Some('?') => {
                let (query, body) = input.split_once('\n').unwrap_or((&input, ""));
                (format!("{path}{query}"), body.to_owned())
            }
            _ => (path.to_owned(), input),
        };
        let mut statuses = [0; 5];
        for (who, caller) in callers.iter().enumerate() {
            if expected.contains(&101) {
                statuses[who] = caller.socket(&target).await.err().unwrap_or(101);
                continue;
            }
            let reply = caller.send(method, &target, body.clone()).await;
            // A member's own list of requests has the name that they typed.
            let knows_name =
                who > 2 || who == 2 && (route.contains("/friends") || *route == "GET /api/accounts/export");
            let shows_too_much = who < 4 && reply.text.contains(SECRET)
                || !knows_name && reply.text.contains(&values.iter().find(|(name, _)| *name == "OWNER").unwrap().1);
            assert!(!shows_too_much, "{route} shows the owner's data: {}", reply.text);
            statuses[who] = reply.status;
        }
        assert_eq!(statuses, expected, "{route}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_organiser_invites_and_posts_the_notice_and_does_nothing_else_of_the_owners() {
    let app = TestApp::with("", &["--scryfall-url", "http://127.0.0.1:0"]).await;
    let (owner, organiser) = (super::admin::owner(&app).await, app.member("Noor").await);
    owner.post("/api/admin/organiser", json!({"member_id": organiser.id, "on": true})).await.ok();
    let mut allowed = Vec::new();
    for (route, input, _) in ROWS.iter().filter(|(route, ..)| route.contains("/admin") && !route.ends_with("/claim")) {
        let (method, path) = route.split_once(' ').unwrap();
        let body = ["MEMBER", "BATTLE", "LINK"].iter().fold(input.to_string(), |body, name| body.replace(name, "1"));
        match organiser.send(method, path, body).await.status {
            200 => allowed.push(path.trim_start_matches("/api/admin/")),
            status => assert_eq!(status, 403, "{route}"),
        }
    }
    assert_eq!(allowed, ["/admin", "invite", "invitations", "revoke-invitation", "post-notice"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_cards_address_leads_to_the_search() {
    let app = TestApp::start().await;
    let reply = app.guest().page("/cards").await;
    assert_eq!((reply.status, reply.header("location")), (302, "/search"));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_battle_routes_answer_at_their_alias() {
    let app = TestApp::start().await;
    let owner = app.member("Ada").await;
    let lobby = json!({"mode": "standalone", "max_players": 2, "visibility": "private"});
    let battle = &owner.post("/api/battle/battle-create", lobby).await.ok()["battle_id"];
    assert_eq!(
        owner.get(&format!("/api/gooning-battle/battle-status?battle_id={battle}")).await.ok()["status"],
        "waiting"
    );
    assert!(owner.socket(&format!("/api/gooning-battle/live?battle_id={battle}")).await.is_ok());
}
