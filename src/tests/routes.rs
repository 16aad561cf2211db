//! Every route, tried as a guest, a stranger and the owner of the data. A new route needs a row.

use super::harness::{Client, PASSWORD, TestApp};
use crate::app::{App, server};
use serde_json::json;
use std::collections::BTreeSet;

/// The route, what to send (a path for a page, else a query or a JSON body), and the statuses.
type Row = (&'static str, &'static str, [u16; 3]);

const ANYONE: [u16; 3] = [200, 200, 200];
const BATTLE: &str = r#"{"battle_id":BATTLE}"#;

/// The owner hosts a private lobby, alone.
#[rustfmt::skip]
const ROWS: &[Row] = &[
    ("GET /healthz", "", ANYONE),
    ("GET /v/{version}/{*name}", "/v/dev/../../Cargo.toml", [404, 404, 404]),
    ("GET /", "", ANYONE),
    ("GET /{*missing}", "/nowhere", [404, 404, 404]),
    ("GET /search", "?q=cultivate", ANYONE),
    ("GET /cards/{oracle_id}", "/cards/CARD", ANYONE),
    ("GET /battles", "?battle_id=BATTLE", [404, 404, 200]),
    ("GET /battle-gooning", "?watch=BATTLE", [404, 404, 200]),
    ("GET /minesweeper", "", ANYONE),
    ("GET /minesweeper/play", "?level=hard", ANYONE),
    ("GET /minesweeper/how-to-play", "", ANYONE),
    ("GET /eggs", "", ANYONE),
    ("GET /settings", "", ANYONE),
    ("GET /sign-in", "", ANYONE),
    ("GET /sign-up", "", ANYONE),

    ("POST /api/accounts/sign-up", r#"{"name":"OWNER","password":"PASSWORD"}"#, [409, 409, 409]),
    ("POST /api/accounts/sign-in", r#"{"name":"OWNER","password":"not the one"}"#, [401, 401, 401]),
    ("POST /api/accounts/sign-out", "", ANYONE),
    ("GET /api/accounts/has-guest-data", "", ANYONE),
    ("POST /api/settings/choose", r#"{"theme":"dark"}"#, ANYONE),

    ("GET /api/search/quick", "?q=cultivate", ANYONE),
    ("GET /api/cards/search", "?q=cultivate", ANYONE),
    ("GET /api/cards/card", "?oracle_id=CARD", ANYONE),

    ("GET /api/eggs/list", "", ANYONE),
    ("POST /api/eggs/find", r#"{"slug":"konami-master"}"#, ANYONE),

    ("POST /api/battle/battle-create", r#"{"mode":"standalone","max_players":3,"visibility":"public"}"#, [401, 200, 409]),
    ("POST /api/battle/battle-create-form", r#"{"max_players":3,"visibility":"public","criterion":"duration","timer":"default"}"#, [401, 200, 409]),
    ("POST /api/battle/battle-join", BATTLE, [401, 404, 200]),
    ("POST /api/battle/battle-start", BATTLE, [401, 404, 409]),
    ("POST /api/battle/battle-leave", BATTLE, [401, 404, 200]),
    ("POST /api/battle/battle-end", BATTLE, [401, 404, 200]),
    ("POST /api/battle/chrono-start", BATTLE, [401, 404, 409]),
    ("POST /api/battle/chrono-stop", BATTLE, [401, 404, 409]),
    ("POST /api/battle/regenerate-code", BATTLE, [401, 404, 200]),
    ("GET /api/battle/battle-status", "?battle_id=BATTLE", [401, 404, 200]),
    ("GET /api/battle/battle-view", "?battle_id=BATTLE", [404, 404, 200]),
    ("GET /api/battle/battle-hall", "", ANYONE),
    ("GET /api/battle/public-list", "", ANYONE),
    ("GET /api/battle/public-spectator-list", "", ANYONE),
    ("GET /api/battle/public-spectator-watch", "?battle_id=BATTLE", [404, 404, 404]),
    ("GET /api/battle/live", "?battle_id=BATTLE", [404, 404, 101]),
];

#[tokio::test(flavor = "multi_thread")]
async fn every_route_has_a_row() {
    let pages = leptos_axum::generate_route_list(App).into_iter().map(|page| page.path().to_owned());
    let plain = server::open_routes().into_iter().chain(server::plain_routes()).map(|(path, _)| path.to_owned());
    let functions = leptos::server_fn::axum::server_fn_paths().map(|(path, _)| path.to_owned());
    let routes: BTreeSet<String> = pages.chain(plain).chain(functions).collect();
    let rows: BTreeSet<String> = ROWS.iter().map(|(route, ..)| route.split_once(' ').unwrap().1.to_owned()).collect();
    assert_eq!(routes.symmetric_difference(&rows).collect::<Vec<_>>(), [""; 0]);
}

/// Everything private to the owner has this in its name.
const SECRET: &str = "Sesame";

/// Gives the owner's data, as the placeholders of [`ROWS`] and their values.
async fn furnish(owner: &Client) -> Vec<(&'static str, String)> {
    let lobby = json!({"mode": "standalone", "max_players": 2, "visibility": "private", "title": SECRET});
    let battle = owner.post("/api/battle/battle-create", lobby).await.ok();
    let card = owner.get("/api/search/quick?q=cultivate").await.ok()["cards"][0].clone();
    vec![("BATTLE", battle["battle_id"].to_string()), ("CARD", card["oracle_id"].as_str().unwrap().to_owned())]
}

#[tokio::test(flavor = "multi_thread")]
async fn each_route_admits_only_whom_it_should() {
    let app = TestApp::with("", &["--rate-limits", "off"]).await;
    for (index, (route, input, expected)) in ROWS.iter().enumerate() {
        let owner_name = format!("{SECRET} {index}");
        let callers = [app.guest(), app.member(&format!("Stranger {index}")).await, app.member(&owner_name).await];
        let mut values = furnish(&callers[2]).await;
        values.extend([("OWNER", owner_name), ("PASSWORD", PASSWORD.to_owned())]);
        let input = values.iter().fold(input.to_string(), |input, (name, value)| input.replace(name, value));
        let (method, path) = route.split_once(' ').unwrap();
        let (target, body) = match input.chars().next() {
            Some('/') => (input, String::new()),
            Some('?') => (format!("{path}{input}"), String::new()),
            _ => (path.to_owned(), input),
        };
        let mut statuses = [0; 3];
        for (who, caller) in callers.iter().enumerate() {
            if expected.contains(&101) {
                statuses[who] = caller.socket(&target).await.err().unwrap_or(101);
                continue;
            }
            let reply = caller.send(method, &target, body.clone()).await;
            assert!(who == 2 || !reply.text.contains(SECRET), "{route} shows the owner's data: {}", reply.text);
            statuses[who] = reply.status;
        }
        assert_eq!(statuses, *expected, "{route}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_battle_routes_answer_at_their_alias() {
    let app = TestApp::start().await;
    let owner = app.member("Ada").await;
    let battle = &furnish(&owner).await[0].1;
    assert_eq!(
        owner.get(&format!("/api/gooning-battle/battle-status?battle_id={battle}")).await.ok()["status"],
        "waiting"
    );
    assert!(owner.socket(&format!("/api/gooning-battle/live?battle_id={battle}")).await.is_ok());
}
