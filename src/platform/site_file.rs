//! Reads the owner's TOML file. Each feature owns its section's type, and `app` assembles them.

use anyhow::{Context, anyhow};
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use std::path::Path;

/// Changes whenever the file does, for what keeps a copy of our pages.
#[derive(Clone, Default)]
pub struct Edition(pub String);

pub fn load<T: DeserializeOwned>(path: &Path) -> anyhow::Result<(T, Edition)> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read the site file {}", path.display()))?;
    let site = parse(&bytes).with_context(|| format!("the site file {} has a mistake", path.display()))?;
    Ok((site, Edition(super::hex(&Sha256::digest(bytes)[..6]))))
}

/// A mistake is reported with its line.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> anyhow::Result<T> {
    let text = std::str::from_utf8(bytes).map_err(|error| {
        let line = 1 + memchr::memchr_iter(b'\n', &bytes[..error.valid_up_to()]).count();
        anyhow!("line {line} is not UTF-8: save the file again with that encoding")
    })?;
    Ok(toml::from_str(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))?)
}
