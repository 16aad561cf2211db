//! The two servers, each pinned to one core and on a SQLite file of its own. Only Linux will do.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
};
use tempfile::TempDir;

const SERVER_CORE: &str = "0";
const CLIENT_CORE: &str = "1";
/// The unit of `/proc/PID/stat`.
const TICKS_PER_SECOND: f64 = 100.0;

pub struct Server {
    pub address: SocketAddr,
    pub is_socket_io: bool,
    /// What a spectator is sent.
    pub state: Value,
    pub process: Child,
    _folder: TempDir,
}

pub fn pin_client() -> Result<()> {
    let pinned = Command::new("taskset").args(["-pc", CLIENT_CORE, &std::process::id().to_string()]).output();
    ensure!(pinned.context("cannot run taskset")?.status.success(), "this benchmark needs two cores");
    Ok(())
}

impl Server {
    pub fn empty_taverne(binary: &Path) -> Result<Self> {
        Self::start(false, Value::Null, |command, database| {
            command.arg(binary).args(["--addr", "127.0.0.1:0", "--rate-limits", "off"]).env("RUST_LOG", "warn");
            command.args(["--database-url", &format!("sqlite://{}", database.display())]);
        })
    }

    /// With a battle of four under way.
    pub fn taverne(binary: &Path) -> Result<Self> {
        let mut server = Self::empty_taverne(binary)?;
        let players =
            ["Ada", "Marco", "Noor", "Zoe"].into_iter().map(|name| server.sign_up(name)).collect::<Result<Vec<_>>>()?;
        let setup = json!({"mode": "standalone", "max_players": 4, "visibility": "public"});
        let battle = json!({"battle_id": server.post("battle/battle-create", &players[0], &setup)?["battle_id"]});
        for (action, who) in
            [("battle-join", &players[1..]), ("battle-start", &players[..1]), ("chrono-start", &players)]
        {
            who.iter().try_for_each(|player| server.post(&format!("battle/{action}"), player, &battle).map(drop))?;
        }
        let watch = format!("GET /api/battle/public-spectator-watch?battle_id={}", battle["battle_id"]);
        server.state = request_json(server.address, &watch, "", &Value::Null)?.0;
        Ok(server)
    }

    pub fn socket_io(script: &Path, state: Value) -> Result<Self> {
        let payload = state.to_string();
        Self::start(true, state, |command, database| {
            command.arg("node").arg(script).arg(database).arg(&payload).env("NODE_ENV", "production");
        })
    }

    fn start(is_socket_io: bool, state: Value, complete: impl FnOnce(&mut Command, &Path)) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let mut command = Command::new("taskset");
        complete(command.args(["-c", SERVER_CORE]), &folder.path().join("bench.db"));
        let process = command.stdout(Stdio::piped()).spawn()?;
        let mut server = Self { address: ([127, 0, 0, 1], 0).into(), is_socket_io, state, process, _folder: folder };
        let mut output =
            BufReader::new(server.process.stdout.as_mut().context("no output")?).lines().map_while(Result::ok);
        let address = output.find_map(|line| line.split_once("open at http://")?.1.parse().ok());
        server.address = address.context("a server did not start")?;
        Ok(server)
    }

    /// Gives the new member's cookie.
    pub fn sign_up(&self, name: &str) -> Result<String> {
        let form = json!({"name": name, "password": "correct horse"});
        Ok(request_json(self.address, "POST /api/accounts/sign-up", "", &form)?.1)
    }

    pub fn post(&self, route: &str, cookie: &str, body: &Value) -> Result<Value> {
        Ok(request_json(self.address, &format!("POST /api/{route}"), cookie, body)?.0)
    }

    pub fn socket_url(&self) -> String {
        match self.is_socket_io {
            true => format!("ws://{}/socket.io/?EIO=4&transport=websocket", self.address),
            false => format!("ws://{}/api/battle/live?battle_id={}", self.address, self.state["battle_id"]),
        }
    }

    pub fn resident_kilobytes(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no VmRSS")?;
        Ok(resident.trim_end_matches("kB").trim().parse::<f64>()? * 1.024)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

pub fn cpu_seconds(process: u32) -> Result<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    let times = stat.rsplit_once(')').context("no name")?.1.split_whitespace().skip(11).take(2);
    Ok(times.map(str::parse::<f64>).sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
}

/// Gives the reply's JSON, and the cookie that it sets.
pub fn request_json(address: SocketAddr, request: &str, cookie: &str, body: &Value) -> Result<(Value, String)> {
    let mut stream = TcpStream::connect(address)?;
    let body = body.to_string();
    let mut reply = String::new();
    let head = format!("{request} HTTP/1.0\r\nCookie: {cookie}\r\nContent-Length: {}", body.len());
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes())?;
    stream.read_to_string(&mut reply)?;
    let (head, body) = reply.split_once("\r\n\r\n").context("no reply")?;
    ensure!(head.split(' ').nth(1) == Some("200"), "{request}: {reply}");
    let cookie = head.lines().find_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next());
    Ok((serde_json::from_str(body)?, cookie.unwrap_or_default().to_owned()))
}
