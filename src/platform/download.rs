//! A large reply waits in a temporary file, so that a slow reader holds neither memory nor a database connection.

use super::{failure::bug, slots::Slot};
use crate::base::ApiResult;
use axum::body::Body;
use futures_util::StreamExt;
use std::{
    fs::File,
    io::{BufWriter, Seek},
};
use tokio_util::io::ReaderStream;

const CHUNK_BYTES: usize = 64 * 1024;

pub type Draft = BufWriter<File>;

pub fn draft() -> ApiResult<Draft> {
    Ok(BufWriter::with_capacity(CHUNK_BYTES, tempfile::tempfile().map_err(bug)?))
}

/// The slot is given back once all is sent, or the connection is dropped.
pub fn send(draft: Draft, slot: Slot) -> ApiResult<Body> {
    let mut file = draft.into_inner().map_err(bug)?;
    file.rewind().map_err(bug)?;
    let chunks = ReaderStream::with_capacity(tokio::fs::File::from_std(file), CHUNK_BYTES);
    Ok(Body::from_stream(chunks.inspect(move |_| {
        let _held = &slot;
    })))
}
