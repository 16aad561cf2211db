//! The real program, on a SQLite database of its own.

use crate::client::Client;
use anyhow::{Context, Result, ensure};
use std::{
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};
use tempfile::TempDir;

pub struct Site {
    binary: PathBuf,
    folder: TempDir,
}

pub struct Server {
    pub address: SocketAddr,
    process: Process,
}

struct Process(Child);

impl Site {
    pub fn importing(binary: &Path, files: &[PathBuf]) -> Result<Self> {
        let site = Self { binary: binary.to_owned(), folder: tempfile::tempdir()? };
        let import = site.command().args(["cards", "import"]).args(files).output();
        let import = import.with_context(|| format!("cannot run {}", binary.display()))?;
        ensure!(import.status.success(), "{}", String::from_utf8_lossy(&import.stderr));
        Ok(site)
    }

    /// Returns once it answers.
    pub fn serve(&self, flags: &[&str]) -> Result<Server> {
        let mut process = Process(self.command().args(flags).stdout(Stdio::piped()).spawn()?);
        let mut said = BufReader::new(process.0.stdout.as_mut().context("no output")?).lines().map_while(Result::ok);
        let address = said.find_map(|line| line.split_once("open at http://")?.1.parse().ok());
        let server = Server { address: address.context("the server did not start")?, process };
        server.client()?.get("/healthz")?;
        Ok(server)
    }

    fn command(&self) -> Command {
        let database = format!("sqlite://{}", self.folder.path().join("bench.db").display());
        let mut command = Command::new(&self.binary);
        command.env_clear().envs([
            ("TAVERNE_DATABASE_URL", database.as_str()),
            ("TAVERNE_ADDR", "127.0.0.1:0"),
            ("TAVERNE_RATE_LIMITS", "off"),
            ("RUST_LOG", "warn"),
        ]);
        command
    }
}

impl Server {
    pub fn client(&self) -> Result<Client> {
        Client::connect(self.address)
    }

    /// The most memory that it has held, in megabytes. Only Linux tells.
    pub fn peak_memory(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.0.id()))?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
        Ok(peak.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
