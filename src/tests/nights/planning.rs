use super::{Night, TestApp, in_hours, merged, owner};
use crate::{
    nights::service::series::extend_all,
    platform::{db::sql, zone::Zone},
    tests::{
        friends::befriend,
        harness::{Client, execute, pluck},
    },
};
use serde_json::{Value, json};

async fn upcoming(client: &Client) -> Vec<Value> {
    let list = client.get("/api/nights/list").await.ok();
    list["upcoming"].as_array().unwrap().iter().map(|row| row[0].clone()).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_owner_gives_and_takes_the_organisers_role() {
    let app = TestApp::start().await;
    let (owner, ada) = (owner(&app).await, app.member("Ada").await);
    owner.post("/api/admin/organiser", json!({"member_id": ada.id, "on": true})).await.ok();
    let night = Night::plan(&ada, json!({})).await;
    assert_eq!(ada.page("/admin/members").await.status, 403);
    owner.post("/api/admin/organiser", json!({"member_id": ada.id, "on": false})).await.ok();
    night.post("add-player", json!({"name": "Zoé"})).await.assert_refused(403, "not_organiser");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_plan_is_refused_with_its_cause_and_a_retry_plans_nothing_twice() {
    let app = TestApp::start().await;
    let owner = owner(&app).await;
    let usual = json!({"title": "Thursday", "starts_at": in_hours(5), "kind": "swiss", "key": "once"});
    for (fault, cause) in [
        (json!({"title": " "}), "The title cannot be empty."),
        (json!({"starts_at": "Thursday"}), "“starts_at” must be a date and a time"),
        (json!({"starts_at": "2027-01-07"}), "“starts_at” must be a date and a time"),
        (json!({"starts_at": "0027-01-07T19:00:00Z"}), "between 2000 and 2099"),
        (json!({"kind": "draft"}), "swiss, pods, casual"),
        (json!({"format": "chess"}), "“format” must be one of"),
        (json!({"seats": 257}), "seats must be between 2 and 256"),
        (json!({"round_minutes": 0}), "minutes must be between 1 and 600"),
    ] {
        let refused = owner.post("/api/nights/create", merged(usual.clone(), fault)).await;
        assert!(refused.status == 400 && refused.message().contains(cause), "{}", refused.text);
    }
    let (first, second) =
        tokio::join!(owner.post("/api/nights/create", usual.clone()), owner.post("/api/nights/create", usual.clone()));
    assert_eq!((first.ok(), upcoming(&owner).await.len()), (second.ok(), 1));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_weekly_night_keeps_four_weeks_planned_until_it_is_ended() {
    let app = TestApp::start().await;
    let owner = owner(&app).await;
    let plan = json!({"title": "Thursday", "starts_at": in_hours(5), "kind": "swiss", "is_weekly": true});
    let night = Night::plan(&owner, plan.clone()).await;
    let titles = async || upcoming(&owner).await.iter().map(|night| night["plan"]["title"].clone()).collect::<Value>();
    let ids = pluck(&upcoming(&owner).await.into(), "night_id");
    assert_eq!(ids.as_array().unwrap().len(), 4);

    let edit = async |changes: Value| night.post("edit", merged(plan.clone(), changes)).await.ok();
    edit(json!({"title": "Prerelease"})).await;
    assert_eq!(titles().await, json!(["Prerelease", "Thursday", "Thursday", "Thursday"]));
    // One week is moved to four days later, and only then are the others made to follow it.
    let moved = json!({"night_id": ids[1], "title": "Monday", "starts_at": in_hours(5 + 11 * 24)});
    edit(moved.clone()).await;
    edit(merged(moved, json!({"later_weeks": "same"}))).await;
    assert_eq!(titles().await, json!(["Prerelease", "Monday", "Monday", "Monday"]));
    let starts: Vec<_> =
        upcoming(&owner).await.iter().map(|night| night["plan"]["starts_at"].as_i64().unwrap()).collect();
    assert_eq!([starts[2] - starts[1], starts[3] - starts[2]], [7 * 24 * 3_600_000; 2]);

    // As if a week had gone by.
    let mut due = upcoming(&owner).await[3]["plan"].clone();
    due["starts_at"] = json!(starts[3] + 3_600_000);
    execute(&app.platform.db, sql("UPDATE night_series SET next_week = $1").json(&json!({"number": 4, "plan": due})))
        .await;
    for _ in 0..2 {
        extend_all(app.platform.clone(), Zone::try_from("UTC".to_owned()).unwrap()).await.unwrap();
    }
    assert_eq!(upcoming(&owner).await.len(), 5);

    night.post("answer", json!({"night_id": ids[2], "answer": "yes"})).await.ok();
    edit(json!({"night_id": ids[1], "starts_at": in_hours(5 + 7 * 24), "later_weeks": "ended"})).await;
    edit(json!({"later_weeks": "same"})).await;
    assert_eq!(pluck(&upcoming(&owner).await.into(), "phase"), json!(["planned", "planned", "cancelled"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn visitors_and_calendars_get_when_and_where_and_no_name() {
    let app = TestApp::with_site("time_zone = 'Europe/Paris'").await;
    let title = format!("Draft; pizza, \\ <b> {}", "é".repeat(50));
    let plan = json!({"title": title, "starts_at": "2099-07-02T19:30", "place": "The back room", "seats": 8});
    let night = Night::plan(&owner(&app).await, plan).await;
    night.post_as(&app.member("Sesame").await, "answer", json!({"answer": "yes"})).await.ok();
    night.add(json!({"name": "Sesame too"})).await;
    for path in ["/", "/nights", &format!("/nights/{}", night.id)] {
        let page = app.guest().page(path).await.text;
        assert!(
            page.contains("Thursday 2 July 2099, 19:30 · The back room") && page.contains("2 of 8 seats taken"),
            "{path}"
        );
        assert!(!page.contains("Sesame") && !page.contains("\\ <b>"), "{path}");
    }
    let feed = app.guest().get("/nights.ics").await;
    assert_eq!(feed.header("content-type"), "text/calendar; charset=utf-8");
    assert!(feed.text.split("\r\n").all(|line| line.len() <= 75) && !feed.text.contains("Sesame"));
    let unfolded = feed.text.replace("\r\n ", "");
    let summary = format!("SUMMARY:Draft\\; pizza\\, \\\\ <b> {}", "é".repeat(50));
    for line in [&summary, "DTSTART:20990702T173000Z", "LOCATION:The back room", "STATUS:CONFIRMED"] {
        assert!(unfolded.contains(&format!("\r\n{line}\r\n")), "{line} in {unfolded}");
    }
    night.post("set-status", json!({"status": "cancelled"})).await.ok();
    assert!(app.guest().get("/nights.ics").await.text.contains("STATUS:CANCELLED"));
    assert_eq!(app.guest().get("/api/nights/next").await.ok(), Value::Null);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_named_deck_is_checked_against_the_nights_format_and_kept_from_rivals() {
    let app = TestApp::start().await;
    let night = Night::plan(&owner(&app).await, json!({"format": "commander"})).await;
    let (ada, bob) = (app.member("Ada").await, app.member("Bob").await);
    let deck = ada.send("POST", "/api/decks/import", "60 Mountain").await.ok()["id"].clone();
    ada.post("/api/decks/describe", json!({"deck_id": deck, "name": "Sesame", "format": "modern"})).await.ok();
    night.post_as(&bob, "name-deck", json!({"deck_id": deck})).await.assert_refused(404, "no_such_deck");
    night.post_as(&ada, "name-deck", json!({"deck_id": deck})).await.ok();
    night.add(json!({"user_id": ada.id})).await;
    let own = ada.get(&night.path("decks")).await.ok();
    assert!(own[0]["problems"][0].as_str().unwrap().contains("100"), "{own}");
    let of_all = format!("{}&of_all=true", night.path("decks"));
    let seen = night.organiser.get(&of_all).await.ok();
    assert_eq!((&seen[0]["verdict"], &seen[0]["problems"]), (&own[0]["verdict"], &json!([])));
    bob.get(&of_all).await.assert_refused(403, "not_organiser");
    for path in [night.path("night"), night.path("standings"), night.path("decks"), format!("/members/{}", ada.id)] {
        assert!(!bob.get(&path).await.text.contains("Sesame"), "{path}");
    }
    night.post("set-status", json!({"status": "finished"})).await.ok();
    assert_eq!(bob.get(&night.path("standings")).await.ok()[0]["deck"], "Sesame");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_next_night_says_what_to_bring_and_to_give_back() {
    let app = TestApp::start().await;
    let owner = owner(&app).await;
    Night::plan(&owner, json!({"starts_at": in_hours(48)})).await;
    let (ada, bob) = (app.member("Ada").await, app.member("Bob").await);
    befriend(&bob, &ada, "Ada").await;
    let card = ada.get("/api/search/quick?q=cultivate").await.ok()["cards"][0].clone();
    ada.post("/api/collection/add", json!({"key": "k", "printing_id": card["id"]})).await.ok();
    ada.post("/api/collection/open", json!({"is_open": true})).await.ok();
    bob.post("/api/loans/ask", json!({"user_id": ada.id, "oracle_id": card["oracle_id"]})).await.ok();
    let errands = async |client: &Client, list: &str| client.get("/api/nights/next").await.ok()[list].clone();
    assert_eq!(errands(&ada, "to_bring").await, json!([]));
    let loan = ada.get("/api/loans/list").await.ok()[0]["loan_id"].clone();
    ada.post("/api/loans/set-status", json!({"loan_id": loan, "status": "lent"})).await.ok();
    assert_eq!(errands(&ada, "to_bring").await, json!([{"name": "Bob", "cards": ["1 × Cultivate"]}]));
    assert!(bob.page("/dashboard").await.text.contains("To give back to Ada"));

    ada.post("/api/loans/set-due", json!({"loan_id": loan, "due_on": 20990101})).await.ok();
    assert_eq!(errands(&bob, "to_give_back").await, json!([]));
    let handed_over = Night::plan(&owner, json!({})).await;
    handed_over.add(json!({"user_id": ada.id})).await;
    Night::plan(&owner, json!({"starts_at": in_hours(99)})).await.add(json!({"user_id": bob.id})).await;
    assert_eq!(errands(&bob, "summary").await["night_id"], handed_over.id);
    handed_over.post("set-status", json!({"status": "finished"})).await.ok();
    assert_eq!(errands(&ada, "to_bring").await, json!([]));
}
