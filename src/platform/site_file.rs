//! Reads the owner's TOML file. Each feature owns its section's type, and `app` assembles them.

use super::picture::Picture;
use anyhow::{Context, anyhow};
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};

/// The default one is empty.
#[derive(Default)]
pub struct SiteFile {
    path: PathBuf,
    text: String,
}

impl SiteFile {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let bytes = std::fs::read(path).with_context(|| format!("cannot read the site file {}", path.display()))?;
        let unread = Self { path: path.to_owned(), text: String::new() };
        Ok(Self { text: decode(&bytes).map_err(|error| unread.mistake(error))?, ..unread })
    }

    /// A mistake is reported with its line.
    pub fn parse<T: DeserializeOwned>(&self) -> anyhow::Result<T> {
        toml::from_str(&self.text).map_err(|error| self.mistake(error.into()))
    }

    pub fn digest(&self) -> String {
        super::short_digest(self.text.as_bytes())
    }

    /// Reads a picture that the file names, from the file's own folder.
    pub fn picture(&self, name: &str) -> anyhow::Result<Picture> {
        Picture::read(&self.path.parent().unwrap_or(&self.path).join(name))
            .map_err(|error| self.mistake_at(name, error))
    }

    /// For what is only found wrong once the file has been parsed.
    pub fn mistake_at(&self, value: &str, error: anyhow::Error) -> anyhow::Error {
        self.mistake(match self.line_of(value) {
            Some(line) => error.context(format!("line {line}")),
            None => error,
        })
    }

    /// The first line that holds this value or opens this table.
    pub fn line_of(&self, value: &str) -> Option<usize> {
        let spellings = [format!("\"{value}\""), format!("'{value}'"), format!("[{value}]")];
        let holds =
            |line: &str| !line.trim_start().starts_with('#') && spellings.iter().any(|each| line.contains(each));
        self.text.lines().position(holds).map(|index| index + 1)
    }

    fn mistake(&self, error: anyhow::Error) -> anyhow::Error {
        error.context(format!("the site file {} has a mistake", self.path.display()))
    }
}

fn decode(bytes: &[u8]) -> anyhow::Result<String> {
    let text = std::str::from_utf8(bytes).map_err(|error| {
        let line = 1 + memchr::memchr_iter(b'\n', &bytes[..error.valid_up_to()]).count();
        anyhow!("line {line} is not UTF-8: save the file again with that encoding")
    })?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}
