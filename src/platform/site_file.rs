//! Reads the owner's TOML file. Each feature owns its section's type, and `app` assembles them.

use anyhow::{Context, anyhow};
use serde::de::DeserializeOwned;
use std::path::Path;

pub fn load<T: DeserializeOwned>(path: &Path) -> anyhow::Result<T> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read the site file {}", path.display()))?;
    parse(&bytes).with_context(|| format!("the site file {} has a mistake", path.display()))
}

/// A mistake is reported with its line.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> anyhow::Result<T> {
    let text = std::str::from_utf8(bytes).map_err(|error| {
        let line = 1 + memchr::memchr_iter(b'\n', &bytes[..error.valid_up_to()]).count();
        anyhow!("line {line} is not UTF-8: save the file again with that encoding")
    })?;
    Ok(toml::from_str(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))?)
}
