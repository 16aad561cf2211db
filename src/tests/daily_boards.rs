use super::{
    harness::{Client, Reply, TestApp, execute},
    mines::progress,
};
use crate::base::{Day, Member, MemberId, Timestamp};
use crate::mines::rules::{
    Cell, Level, MinesError, Position,
    logic::prove,
    month::Month,
    server_game::{OpenCell, ServerGame, ServerGameView},
};
use crate::mines::{
    rules::{Action, Move},
    service::{daily, progress as history, server_game},
};
use crate::platform::{db::sql, request::Call, zone::Zone};
use serde_json::{Value, json};

/// These two are 26 hours apart, so moving from the first to the second always turns the day.
const WEST: &str = "time_zone = 'Etc/GMT+12'";
const EAST: &str = "time_zone = 'Pacific/Kiritimati'";

async fn start(member: &Client) -> Value {
    member.post("/api/mines/daily-start", json!({"level": "hard"})).await.ok()
}

async fn view(member: &Client) -> ServerGameView {
    serde_json::from_value(start(member).await).unwrap()
}

async fn play(member: &Client, game: &ServerGameView, action: &str, at: Position) -> Reply {
    member.post("/api/mines/move", json!({"game_id": game.game_id, "action": action, "x": at.x, "y": at.y})).await
}

/// Wins from what the replies say and nothing else, and gives the mines.
async fn win(member: &Client) -> Vec<Position> {
    win_at(member, Level::Hard).await
}

async fn win_at(member: &Client, level: Level) -> Vec<Position> {
    let started = member.post("/api/mines/daily-start", json!({"level": level})).await.ok();
    let mut game: ServerGameView = serde_json::from_value(started).unwrap();
    loop {
        let proof = prove(level.setup(), &game.cells(&[]), Position::default()).expect("it needs a guess");
        let moved = play(member, &game, "reveal", proof.cell).await.ok();
        game.open.extend(serde_json::from_value::<Vec<OpenCell>>(moved["open"].clone()).unwrap());
        if moved["status"] == "won" {
            let cells = game.grid().positions().zip(game.cells(&[]));
            return cells.filter(|(_, cell)| *cell == Cell::Hidden).map(|(at, _)| at).collect();
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn everyone_gets_the_same_opening_and_one_attempt_that_resumes() {
    let mut app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let bob = app.member("Bob").await;
    let (hers, again, his) = tokio::join!(view(&ada), view(&ada), view(&bob));
    assert_eq!((hers.width, hers.height, hers.mine_count, hers.game_id), (16, 16, 40, again.game_id));
    assert!(hers.open.len() >= 9 && hers.open == his.open && hers.game_id != his.game_id);

    let hidden = hers.grid().positions().zip(hers.cells(&[])).find(|(_, cell)| *cell == Cell::Hidden).unwrap().0;
    assert_eq!(play(&ada, &hers, "flag", hidden).await.ok(), json!({"status": "playing", "open": []}));
    assert_eq!(play(&ada, &hers, "reveal", hidden).await.ok(), json!({"status": "playing", "open": []}));
    app.restart().await;
    assert_eq!((view(&ada).await.flags, view(&bob).await.flags), (vec![hidden], vec![]));

    for (x, y) in [(16, 0), (0, -1), (256, 0)] {
        let off_board = json!({"game_id": hers.game_id, "action": "reveal", "x": x, "y": y});
        ada.post("/api/mines/move", off_board).await.assert_refused(400, "off_board");
    }
    assert!(play(&ada, &hers, "hint", hidden).await.message().contains("reveal, flag, unflag, chord"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_win_ranks_and_a_loss_gives_nothing_away_until_the_day_turns() {
    let mut app = TestApp::with_site(WEST).await;
    let ada = app.member("Ada").await;
    let bob = app.member("Bob").await;
    let mines = win(&ada).await;
    assert_eq!(mines.len(), 40);
    let opening = start(&bob).await;
    let his = view(&bob).await;
    assert_eq!(play(&bob, &his, "reveal", mines[0]).await.ok(), json!({"status": "lost", "open": []}));
    assert_eq!(play(&bob, &his, "reveal", mines[1]).await.ok(), json!({"status": "lost", "open": []}));

    let mut after = start(&bob).await;
    assert_eq!((after["status"].take(), after["exploded"].take()), (json!("lost"), json!([mines[0]])));
    let fields =
        ["exploded", "flags", "game_id", "height", "millis", "mine_count", "open", "outcome", "status", "width"];
    assert_eq!((after.as_object().unwrap().len(), &after["open"]), (fields.len(), &opening["open"]));
    assert!(fields.iter().all(|field| after.get(field).is_some()));

    let board = bob.get("/api/mines/daily").await.ok()["boards"][2].take();
    assert_eq!(
        (&board["own"], &board["players"], board["places"].as_array().unwrap().len()),
        (&json!("lost"), &json!(2), 1)
    );
    assert_eq!(
        (&board["places"][0]["name"], &board["places"][0]["millis"]),
        (&json!("Ada"), &start(&ada).await["millis"])
    );

    let kept = progress(&bob).await;
    assert!(kept["tally"]["games"] == 1 && !kept.to_string().contains("seed"));
    let replay = format!("/api/mines/replay?id={}", kept["history"][0]["id"].as_str().unwrap());
    bob.get(&replay).await.assert_refused(403, "replay_sealed");

    let day = bob.get("/api/mines/daily").await.ok()["day"].take();
    app.restart_with_site(EAST).await;
    let reload = async |level| bob.post("/api/mines/daily-start", json!({"level": level, "day": day})).await;
    assert_eq!(reload("hard").await.ok()["status"], "lost");
    reload("easy").await.assert_refused(409, "day_over");
    assert_eq!(bob.get(&replay).await.ok()["variant"], "hard-no-guess");
    assert_eq!(kept["history"][0]["needless_guesses"], 1);
    assert_eq!(bob.get("/api/mines/daily").await.ok()["boards"][2]["players"], 0);
    assert_ne!(win(&bob).await, mines);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_sites_have_different_boards_on_the_same_day() {
    let (one, other) = tokio::join!(TestApp::start(), TestApp::start());
    assert_ne!(win(&one.member("Ada").await).await, win(&other.member("Ada").await).await);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_batch_with_a_bad_move_plays_none() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let game = view(&ada).await;
    let mut moves: Vec<_> = game.grid().positions().map(|at| json!({"action": "flag", "at": at})).collect();
    moves.push(json!({"action": "flag", "at": {"x": 16, "y": 0}}));
    let reply = ada.post("/api/mines/moves", json!({"game_id": game.game_id, "moves": moves})).await;
    assert_eq!((reply.refusal(), view(&ada).await.flags), ((400, "off_board".into()), vec![]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_is_timed_from_the_end_of_its_request() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let bob = app.member("Bob").await;
    let mine = win(&ada).await[0];
    let game = view(&bob).await;
    let late = futures_util::stream::once(async move {
        tokio::time::sleep(std::time::Duration::from_millis(500)).await;
        serde_json::to_vec(&json!({"game_id": game.game_id, "action": "reveal", "x": mine.x, "y": mine.y}))
    });
    bob.send("POST", "/api/mines/move", axum::body::Body::from_stream(late)).await.ok();
    assert!(view(&bob).await.millis >= 500);
}

/// Moves all that was played to another day.
async fn backdate(app: &TestApp, from: Day, to: Day) {
    for update in [
        "UPDATE mines_daily_boards SET day = $2 WHERE day = $1",
        "UPDATE mines_daily_attempts SET day = $2 WHERE day = $1",
    ] {
        execute(&app.platform.db, sql(update).int(from.0).int(to.0)).await;
    }
}

async fn month(member: &Client, day: Day) -> Month {
    serde_json::from_value(member.get(&format!("/api/mines/month?day={}", day.0)).await.ok()).unwrap()
}

async fn today(member: &Client) -> Day {
    serde_json::from_value(member.get("/api/mines/daily").await.ok()["day"].take()).unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_month_counts_points_and_gives_its_boards_once_nobody_can_play_them() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let bob = app.member("Bob").await;
    let day = today(&ada).await;
    let mines = win_at(&ada, Level::Expert).await;
    assert_eq!(mines.len(), 99);
    win(&bob).await;
    let hers = view(&ada).await;
    let points =
        |month: &Month| month.table.iter().map(|row| format!("{} {}", row.name, row.points)).collect::<Vec<_>>();
    let current = month(&ada, day).await;
    assert_eq!((points(&current), current.boards, current.later), (vec!["Ada 8".into(), "Bob 6".into()], vec![], None));

    backdate(&app, day, Day(20250131)).await;
    let past = month(&ada, Day(20250115)).await;
    assert_eq!(
        (points(&past), past.earlier, past.later),
        (vec!["Ada 8".into(), "Bob 6".into()], None, Some(Day(20250201)))
    );
    let boards: Vec<_> = past.boards.iter().map(|board| (board.level, board.is_cleared)).collect();
    assert_eq!(boards, [(Level::Hard, false), (Level::Expert, true)]);
    let practice = past.boards[1].practice().start(Default::default()).unwrap();
    assert!(mines.iter().all(|&at| practice.game().field().unwrap().has_mine(at)));
    let current = month(&ada, day).await;
    assert_eq!((current.table, current.earlier), (vec![], Some(Day(20250101))));

    // She could now read the mines of the try that she left unfinished.
    let safe = prove(Level::Hard.setup(), &hers.cells(&[]), Position::default()).unwrap().cell;
    play(&ada, &hers, "reveal", safe).await.assert_refused(409, "day_over");
    for day in [0, 20251301, 99990101, u32::MAX] {
        ada.get(&format!("/api/mines/month?day={day}")).await.assert_refused(400, "bad_input");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_streak_counts_the_days_with_a_board_cleared() {
    let app = TestApp::start().await;
    let ada = app.member("Ada").await;
    let day = today(&ada).await;
    let streak = async || ada.get("/api/mines/daily").await.ok()["streak"].take();
    for past in [20250130, 20250131, 20250201] {
        win_at(&ada, Level::Easy).await;
        backdate(&app, day, Day(past)).await;
    }
    start(&ada).await;
    assert_eq!(streak().await, json!({"days": 0, "best": 3, "includes_today": false}));
    win_at(&ada, Level::Easy).await;
    win_at(&ada, Level::Medium).await;
    assert_eq!(streak().await, json!({"days": 1, "best": 3, "includes_today": true}));
}

fn call_at(app: &TestApp, who: &Client, time: Timestamp) -> Call {
    let member = Member::plain(MemberId(who.id.as_i64().unwrap()), String::new());
    let mut call = Call::on_behalf_of(member, app.platform.clone());
    call.arrived = time;
    call
}

fn dig_all(game: &mut ServerGame) -> Result<(), MinesError> {
    let mut digs = Level::Hard.setup().grid.positions().map(|at| Move { action: Action::Reveal, at });
    digs.try_for_each(|dig| game.play(dig, game.started_at).map(drop))
}

#[tokio::test(flavor = "multi_thread")]
async fn a_board_that_was_shown_stays_closed_when_the_club_moves_west() {
    let app = TestApp::start().await;
    let [paris, toronto] = ["Europe/Paris", "America/Toronto"].map(|name| Zone::try_from(name.to_owned()).unwrap());
    let (ada, bob, noor) = (app.member("Ada").await, app.member("Bob").await, app.member("Noor").await);
    for (date, shown_by) in [(10, "review"), (12, "month"), (14, "nothing")] {
        let evening = paris.parse_time(&format!("2027-01-{date}T20:00")).unwrap();
        let early = |who| call_at(&app, who, evening);
        let late = |who| call_at(&app, who, evening.plus_seconds(5 * 3600));
        let hers = daily::start(&early(&ada), &paris, Level::Hard, None).await.unwrap();
        let his = daily::start(&early(&bob), &paris, Level::Hard, None).await.unwrap();
        let outcome = server_game::play(&early(&ada), &paris, hers.game_id, dig_all).await.unwrap().1.outcome.unwrap();
        match shown_by {
            "review" => drop(history::replay(&late(&ada), &paris, &outcome.id).await.unwrap()),
            "month" => drop(daily::month(&late(&ada), &paris, None).await.unwrap()),
            _ => {}
        }
        let refusals = [
            daily::start(&late(&noor), &toronto, Level::Hard, None).await.err(),
            daily::start(&late(&bob), &toronto, Level::Hard, None).await.err(),
            server_game::play(&late(&bob), &toronto, his.game_id, dig_all).await.err(),
        ];
        let names_the_zone = refusals.map(|refusal| refusal.map(|refusal| refusal.message.contains("time zone")));
        assert_eq!(names_the_zone, [(shown_by != "nothing").then_some(true); 3], "{shown_by}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_board_is_played_until_half_past_midnight_and_shown_from_then_on() {
    let app = TestApp::start().await;
    let paris = Zone::try_from("Europe/Paris".to_owned()).unwrap();
    let (ada, bob) = (app.member("Ada").await, app.member("Bob").await);
    let call = |who: &Client, time: &str| call_at(&app, who, paris.parse_time(time).unwrap());
    let (evening, day) = ("2027-01-14T23:59", Some(Day(20270114)));
    let hers = daily::start(&call(&ada, evening), &paris, Level::Hard, None).await.unwrap();
    let his = daily::start(&call(&bob, evening), &paris, Level::Hard, None).await.unwrap();
    let outcome =
        server_game::play(&call(&ada, evening), &paris, hers.game_id, dig_all).await.unwrap().1.outcome.unwrap();
    assert_eq!(outcome.sealed_until, paris.parse_time("2027-01-15T00:30"));

    let hidden = his.grid().positions().zip(his.cells(&[])).find(|(_, cell)| *cell == Cell::Hidden).unwrap().0;
    for (time, action, is_closed) in
        [("2027-01-15T00:29:59", Action::Flag, false), ("2027-01-15T00:30", Action::Unflag, true)]
    {
        let mark = |game: &mut ServerGame| game.play(Move { action, at: hidden }, game.started_at);
        let is_moved = server_game::play(&call(&bob, time), &paris, his.game_id, mark).await.is_ok();
        let is_resumed = daily::start(&call(&bob, time), &paris, Level::Hard, day).await.is_ok();
        let is_reviewed = history::replay(&call(&ada, time), &paris, &outcome.id).await.is_ok();
        let is_listed = !daily::month(&call(&ada, time), &paris, day).await.unwrap().boards.is_empty();
        assert_eq!([!is_moved, !is_resumed, is_reviewed, is_listed], [is_closed; 4], "{time}");
    }
}
