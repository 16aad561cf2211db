//! Plays Scryfall's bulk data on loopback. The command-line tests and the benchmark use it too.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

/// How the listing or the file is served.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    Well,
    /// In ten pieces, over two and a half seconds.
    Slowly,
    CutOff,
    /// Half of it, then silence until the client hangs up.
    Stalled,
    TooManyRequests {
        retry_after: u32,
    },
    Down,
    NotJson,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub path: String,
    /// In lower case.
    pub head: String,
    pub at: Instant,
}

#[derive(Default)]
struct State {
    edition: u32,
    file: Arc<Vec<u8>>,
    /// Listed only once there is one.
    tags: Option<Arc<Vec<u8>>>,
    manners: VecDeque<Manner>,
    requests: Vec<Request>,
    hang_ups: usize,
}

#[derive(Clone)]
pub struct StandIn {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl StandIn {
    pub fn serving(file: Vec<u8>) -> io::Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let stand_in = Self { url: format!("http://{}", listener.local_addr()?), state: Arc::default() };
        stand_in.publish(file);
        let server = stand_in.clone();
        thread::spawn(move || {
            for connection in listener.incoming().flatten() {
                let server = server.clone();
                thread::spawn(move || server.answer(connection));
            }
        });
        Ok(stand_in)
    }

    pub fn publish(&self, file: Vec<u8>) {
        let mut state = self.state();
        state.edition += 1;
        state.file = Arc::new(file);
    }

    pub fn publish_tags(&self, file: Vec<u8>) {
        let mut state = self.state();
        state.edition += 1;
        state.tags = Some(Arc::new(file));
    }

    /// For the next requests of the listing or a file, in turn.
    pub fn behave(&self, manners: &[Manner]) {
        self.state().manners = manners.iter().copied().collect();
    }

    pub fn requests(&self) -> Vec<Request> {
        self.state().requests.clone()
    }

    pub fn downloads(&self) -> usize {
        self.state().requests.iter().filter(|request| request.path == "/file").count()
    }

    /// How many stalled replies the client has given up on.
    pub fn hang_ups(&self) -> usize {
        self.state().hang_ups
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer(&self, mut connection: TcpStream) -> io::Result<()> {
        let lines = BufReader::new(&connection).lines().map_while(Result::ok);
        let head = lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n").to_lowercase();
        let path = head.split(' ').nth(1).unwrap_or_default().to_owned();
        self.state().requests.push(Request { path: path.clone(), head, at: Instant::now() });
        let body = match path.as_str() {
            "/bulk-data" => Arc::new(self.listing().into_bytes()),
            "/latest" => return write_head(&mut connection, "302 Found\r\nLocation: /file", 0),
            "/file" => self.state().file.clone(),
            "/tags" => self.state().tags.clone().unwrap_or_default(),
            _ => return write_head(&mut connection, "404 Not Found", 0),
        };
        let manner = self.state().manners.pop_front().unwrap_or(Manner::Well);
        self.send(connection, &body, manner)
    }

    fn send(&self, mut connection: TcpStream, body: &[u8], manner: Manner) -> io::Result<()> {
        let (status, body): (String, &[u8]) = match manner {
            Manner::TooManyRequests { retry_after } => (format!("429 Too Many\r\nRetry-After: {retry_after}"), b""),
            Manner::Down => ("503 Service Unavailable".into(), b""),
            Manner::NotJson => ("200 OK".into(), b"<html>"),
            _ => ("200 OK".into(), body),
        };
        write_head(&mut connection, &status, body.len())?;
        match manner {
            Manner::Slowly => body.chunks(body.len().div_ceil(10)).try_for_each(|piece| {
                thread::sleep(Duration::from_millis(250));
                connection.write_all(piece)
            }),
            Manner::CutOff => connection.write_all(&body[..body.len() / 2]),
            Manner::Stalled => {
                _ = connection.write_all(&body[..body.len() / 2]);
                _ = connection.read(&mut [0]);
                self.state().hang_ups += 1;
                Ok(())
            }
            _ => connection.write_all(body),
        }
    }

    fn listing(&self) -> String {
        let state = self.state();
        let entry = |kind: &str, path: &str| {
            serde_json::json!({
                "object": "bulk_data", "type": kind, "jsonl_download_uri": format!("{}{path}", self.url),
                "updated_at": format!("2026-08-{:02}T09:00:00.000+00:00", state.edition),
                "compressed_size": state.file.len(),
            })
        };
        let mut data = vec![entry("default_cards", "/english-only"), entry("all_cards", "/latest")];
        data.extend(state.tags.as_ref().map(|_| entry("oracle_tags", "/tags")));
        serde_json::json!({"object": "list", "data": data}).to_string()
    }
}

fn write_head(connection: &mut TcpStream, status: &str, length: usize) -> io::Result<()> {
    connection
        .write_all(format!("HTTP/1.1 {status}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n").as_bytes())
}
