//! A whole site for one test: on a SQLite file, or on a new database of the PostgreSQL that
//! `TAVERNE_TEST_POSTGRES` names (see `scripts/with-postgres`).

use crate::{
    app::server::Server,
    platform::{
        self, Platform,
        db::{Db, Query},
        settings::Settings,
    },
};
use axum::{Router, body::Body};
use clap::Parser;
use futures_util::StreamExt;
use http::{HeaderMap, Request, header};
use serde_json::Value;
use std::{
    collections::BTreeMap,
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::Duration,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::RwLock,
};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, tungstenite};
use tower::ServiceExt;

pub const PASSWORD: &str = "correct horse";
const PATIENCE: Duration = Duration::from_secs(30);

/// While Leptos lists routes, a resource that starts loading anywhere in the process waits for ever. So pages read
/// this lock, and the listing writes it.
pub static ROUTE_LISTING: RwLock<()> = RwLock::const_new(());

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    settings: Settings,
}

pub struct TestApp {
    pub platform: Platform,
    pub folder: Arc<tempfile::TempDir>,
    router: Arc<Mutex<Router>>,
}

impl TestApp {
    pub async fn start() -> Self {
        Self::with("", &[]).await
    }

    pub async fn with_site(site: &str) -> Self {
        Self::with(site, &[]).await
    }

    pub async fn with(site: &str, flags: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let site_file = folder.path().join("site.toml");
        std::fs::write(&site_file, site).unwrap();
        let url = new_database(&folder.path().join("test.db")).await;
        let own = ["taverne", "--database-url", &url, "--site", site_file.to_str().unwrap()];
        Self::on(Flags::parse_from(own.iter().chain(flags)).settings, Arc::new(folder)).await
    }

    pub async fn demo() -> Self {
        let plain = Self::start().await;
        plain.platform.stop().await;
        Self::on(Settings { is_demo: true, ..Settings::clone(&plain.platform.settings) }, plain.folder).await
    }

    /// Another server on the same database.
    pub async fn second_node(&self) -> Self {
        Self::on(Settings::clone(&self.platform.settings), self.folder.clone()).await
    }

    /// That browser, at this server.
    pub fn visited_by(&self, client: &Client) -> Client {
        Client { router: self.router.clone(), ..client.clone() }
    }

    pub async fn on_database(&self, url: String) -> Self {
        Self::on(Settings { database_url: Some(url), ..Settings::clone(&self.platform.settings) }, self.folder.clone())
            .await
    }

    async fn on(settings: Settings, folder: Arc<tempfile::TempDir>) -> Self {
        let Server { platform, router } = Server::start(settings).await.unwrap();
        Self { platform, folder, router: Arc::new(Mutex::new(router)) }
    }

    pub async fn restart_with_site(&mut self, site: &str) {
        std::fs::write(self.folder.path().join("site.toml"), site).unwrap();
        self.restart().await;
    }

    pub async fn restart(&mut self) {
        self.platform.stop().await;
        let server = Server::start(Settings::clone(&self.platform.settings)).await.unwrap();
        (self.platform, *self.router.lock().unwrap()) = (server.platform, server.router);
    }

    pub fn guest(&self) -> Client {
        Client { id: Value::Null, router: self.router.clone(), cookies: Arc::default(), headers: HeaderMap::new() }
    }

    pub async fn member(&self, name: &str) -> Client {
        let guest = self.guest();
        let entered = guest.form("/api/accounts/sign-up", &[("name", name), ("password", PASSWORD)]).await.ok();
        Client { id: entered["member_id"].clone(), ..guest }
    }
}

/// Gives its URL. `file` is for SQLite.
pub async fn new_database(file: &std::path::Path) -> String {
    use sqlx::Connection;
    let Ok(server) = std::env::var("TAVERNE_TEST_POSTGRES") else { return format!("sqlite://{}", file.display()) };
    let name = format!("test_{}", platform::random_token());
    let mut conn = sqlx::PgConnection::connect(&server).await.unwrap();
    sqlx::raw_sql(sqlx::AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut conn).await.unwrap();
    server.replacen("/postgres?", &format!("/{name}?"), 1)
}

/// Changes the database without going through the site.
pub async fn execute(db: &Db, query: Query) {
    let mut conn = db.write().await.unwrap();
    query.run(&mut conn).await.unwrap();
    conn.commit().await.unwrap();
}

/// One field of each item of a list.
pub fn pluck(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// Waits for what a background job does.
pub async fn eventually(mut holds: impl AsyncFnMut() -> bool) {
    let waiting = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(PATIENCE, waiting).await.expect("it never came to hold");
}

/// One browser, with its cookies.
#[derive(Clone)]
pub struct Client {
    /// The member that it signed up as.
    pub id: Value,
    router: Arc<Mutex<Router>>,
    pub cookies: Arc<Mutex<BTreeMap<String, String>>>,
    headers: HeaderMap,
}

impl Client {
    pub fn of(router: Router) -> Self {
        Self {
            id: Value::Null,
            router: Arc::new(Mutex::new(router)),
            cookies: Arc::default(),
            headers: HeaderMap::new(),
        }
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.insert(name, value.parse().unwrap());
        client
    }

    pub fn in_french(&self) -> Self {
        self.with_header("accept-language", "fr")
    }

    pub async fn sign_in(&self, name: &str, password: &str) -> Reply {
        self.form("/api/accounts/sign-in", &[("name", name), ("password", password)]).await
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "").await
    }

    pub async fn page(&self, path: &str) -> Reply {
        self.with_header("accept", "text/html").get(path).await
    }

    pub async fn post(&self, path: &str, json: Value) -> Reply {
        self.with_header("content-type", "application/json").send("POST", path, json.to_string()).await
    }

    pub async fn form(&self, path: &str, fields: &[(&str, &str)]) -> Reply {
        let form = serde_html_form::to_string(fields).unwrap();
        self.with_header("content-type", "application/x-www-form-urlencoded").send("POST", path, form).await
    }

    /// The reply, with its body still to read.
    pub async fn open(&self, method: &str, path: &str, body: impl Into<Body>) -> http::Response<Body> {
        let mut request = Request::builder().method(method).uri(path).body(body.into()).unwrap();
        *request.headers_mut() = self.all_headers();
        let router = self.router.lock().unwrap().clone();
        let _rendering = if path.starts_with("/api/") { None } else { Some(ROUTE_LISTING.read().await) };
        router.oneshot(request).await.unwrap()
    }

    pub async fn send(&self, method: &str, path: &str, body: impl Into<Body>) -> Reply {
        let (parts, body) = self.open(method, path, body).await.into_parts();
        for line in parts.headers.get_all(header::SET_COOKIE) {
            let cookie = cookie::Cookie::parse(line.to_str().unwrap()).unwrap();
            let mut cookies = self.cookies.lock().unwrap();
            match cookie.value() {
                "" => cookies.remove(cookie.name()),
                value => cookies.insert(cookie.name().into(), value.into()),
            };
        }
        let text = String::from_utf8_lossy(&axum::body::to_bytes(body, usize::MAX).await.unwrap()).into_owned();
        Reply { status: parts.status.as_u16(), headers: parts.headers, text }
    }

    /// The error is the status of the refusal.
    pub async fn socket(&self, path: &str) -> Result<Socket, u16> {
        use tungstenite::client::IntoClientRequest;
        let listener = TcpListener::bind(SocketAddr::from(([127, 0, 0, 1], 0))).await.unwrap();
        let mut request = format!("ws://{}{path}", listener.local_addr().unwrap()).into_client_request().unwrap();
        request.headers_mut().extend(self.all_headers());
        tokio::spawn(axum::serve(listener, self.router.lock().unwrap().clone()).into_future());
        match tokio_tungstenite::connect_async(request).await {
            Ok((stream, _)) => Ok(Socket(stream)),
            Err(tungstenite::Error::Http(refusal)) => Err(refusal.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    fn all_headers(&self) -> HeaderMap {
        let mut headers = self.headers.clone();
        for (name, value) in self.cookies.lock().unwrap().iter() {
            headers.append(header::COOKIE, format!("{name}={value}").parse().unwrap());
        }
        headers
    }
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("{} and no JSON: {}", self.status, self.text))
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.json()
    }

    #[track_caller]
    pub fn refusal(&self) -> (u16, String) {
        (self.status, self.json()["error"].as_str().unwrap_or_default().to_owned())
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, code: &str) {
        assert_eq!(self.refusal(), (status, code.to_owned()));
    }

    #[track_caller]
    pub fn message(&self) -> String {
        self.json()["message"].as_str().unwrap_or_default().to_owned()
    }

    pub fn header(&self, name: &str) -> &str {
        platform::request::header_text(&self.headers, name)
    }
}

#[derive(Debug)]
pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn closed(&mut self) {
        let draining = async { while let Some(Ok(_)) = self.0.next().await {} };
        tokio::time::timeout(PATIENCE, draining).await.expect("it stayed open");
    }

    /// The next message that passes.
    pub async fn until(&mut self, passes: impl Fn(&Value) -> bool) -> Value {
        let deadline = tokio::time::Instant::now() + PATIENCE;
        loop {
            let message = tokio::time::timeout_at(deadline, self.0.next()).await.expect("no such message came");
            let state = serde_json::from_slice(&message.unwrap().unwrap().into_data());
            if let Some(state) = state.ok().filter(&passes) {
                return state;
            }
        }
    }
}
