use crate::cards::rules::{
    bulk,
    catalogue::{Catalogue, sort_cards},
    records::Records,
    scryfall::RecordsBuilder,
};
use anyhow::{Context, Result, ensure};
use flate2::bufread::MultiGzDecoder;
use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
};

pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.file_name().is_some_and(|name| name.to_string_lossy().contains(".jsonl")));
    files.sort();
    ensure!(!files.is_empty(), "{} has no .jsonl or .jsonl.gz file", folder.display());
    Ok(files)
}

pub fn open(file: &Path) -> Result<Box<dyn BufRead>> {
    let mut input = BufReader::new(File::open(file)?);
    let is_packed = input.fill_buf()?.starts_with(&[0x1f, 0x8b]);
    Ok(if is_packed { Box::new(BufReader::new(MultiGzDecoder::new(input))) } else { Box::new(input) })
}

pub fn catalogue(files: &[PathBuf]) -> Result<Catalogue> {
    let mut builder = RecordsBuilder::default();
    for file in files {
        bulk::read(&mut open(file)?, &mut |object| builder.add(&object)).with_context(|| file.display().to_string())?;
    }
    // Through the stored form, as in a server.
    let mut records = builder.finish();
    let mut loaded = Records::default();
    sort_cards(&mut records);
    for batch in records.batches() {
        loaded.append(serde_json::from_str(&serde_json::to_string(&batch)?)?);
    }
    Ok(Catalogue::new(loaded))
}

pub fn queries(file: &Path) -> Result<Vec<String>> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let queries: Vec<String> = text.lines().map(str::trim).filter(|line| !line.is_empty()).map(Into::into).collect();
    ensure!(!queries.is_empty(), "{} has no query", file.display());
    Ok(queries)
}
