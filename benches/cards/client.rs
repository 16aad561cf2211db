//! One kept-alive HTTP connection. It shares the machine with the server, so it does as little as it can.

use anyhow::{Context, Result, ensure};
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    time::Duration,
};

pub struct Client {
    stream: BufReader<TcpStream>,
    line: String,
    body: Vec<u8>,
}

impl Client {
    pub fn connect(address: SocketAddr) -> Result<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(Duration::from_secs(30)))?;
        Ok(Self { stream: BufReader::with_capacity(1 << 16, stream), line: String::new(), body: Vec::new() })
    }

    pub fn get(&mut self, path: &str) -> Result<&[u8]> {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n"))
    }

    pub fn post(&mut self, path: &str, form: &str) -> Result<&[u8]> {
        let headers = format!("Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {}", form.len());
        self.send(&format!("POST {path} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n\r\n{form}"))
    }

    pub fn total(&mut self, query: &str) -> Result<u64> {
        let page: serde_json::Value = serde_json::from_slice(self.get(&search_path(query))?)?;
        page["total"].as_u64().context("a search gave no total")
    }

    /// Any status but 200 is an error.
    fn send(&mut self, request: &str) -> Result<&[u8]> {
        self.stream.get_mut().write_all(request.as_bytes())?;
        let is_ok = self.next_line()?.starts_with("http/1.1 200");
        let mut length = None;
        while !self.next_line()?.is_empty() {
            if let Some(number) = self.line.strip_prefix("content-length:") {
                length = Some(number.trim().parse()?);
            }
        }
        self.body.clear();
        match length {
            Some(length) => self.read_body(length)?,
            None => self.read_chunks()?,
        }
        ensure!(is_ok, "{}: {}", request.lines().next().unwrap_or_default(), String::from_utf8_lossy(&self.body));
        Ok(&self.body)
    }

    fn next_line(&mut self) -> Result<&str> {
        self.line.clear();
        ensure!(self.stream.read_line(&mut self.line)? > 0, "the server hung up");
        self.line.make_ascii_lowercase();
        Ok(self.line.trim_end())
    }

    fn read_body(&mut self, length: usize) -> Result<()> {
        let start = self.body.len();
        self.body.resize(start + length, 0);
        Ok(self.stream.read_exact(&mut self.body[start..])?)
    }

    fn read_chunks(&mut self) -> Result<()> {
        loop {
            let length = usize::from_str_radix(self.next_line()?, 16)?;
            self.read_body(length)?;
            self.next_line()?;
            if length == 0 {
                return Ok(());
            }
        }
    }
}

pub fn search_path(query: &str) -> String {
    format!("/api/cards/search?page_size=60&q={}", escaped(query))
}

pub fn escaped(text: &str) -> String {
    let escape = |byte: u8| if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02X}") };
    text.bytes().map(escape).collect()
}
