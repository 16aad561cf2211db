use super::{files::is_archive, rules::FileError};
use crate::{
    base::ApiResult,
    platform::{body, failure::bug, request::Call, slots::Slot},
};
use axum::body::Body;
use std::{
    io::{Read, Seek, SeekFrom, Write},
    time::Duration,
};
use tempfile::SpooledTempFile;

const UPLOAD_TIMEOUT: Duration = Duration::from_secs(300);
const SMALL_BYTES: usize = 5000;

/// A member's file. A large one waits for its turn on the disk.
pub struct Upload {
    file: SpooledTempFile,
    /// Whether reading it is a heavy job. An archive may unpack to any size.
    pub is_large: bool,
}

impl Upload {
    /// The slot is to be held until the reply. `too_large` is for a file of more than `most` bytes.
    pub async fn receive(call: &Call, body: Body, most: usize, too_large: FileError) -> ApiResult<(Self, Slot)> {
        let slot = call.platform.slots.transfer(call.signed_in()?.id)?;
        let mut file = SpooledTempFile::new(SMALL_BYTES);
        if !body::copy(body, &mut file, most, UPLOAD_TIMEOUT).await? {
            return Err(too_large.into());
        }
        let mut start = Vec::new();
        file.rewind().and_then(|()| (&mut file).take(4).read_to_end(&mut start)).map_err(bug)?;
        Ok((Self { is_large: file.is_rolled() || is_archive(&start), file }, slot))
    }

    /// A small one of the server's own.
    pub fn of_text(text: &str) -> ApiResult<Self> {
        let mut file = SpooledTempFile::new(text.len());
        file.write_all(text.as_bytes()).map_err(bug)?;
        Ok(Self { file, is_large: false })
    }

    pub fn into_bytes(mut self) -> ApiResult<Vec<u8>> {
        let mut bytes = Vec::with_capacity(self.file.seek(SeekFrom::End(0)).map_err(bug)? as usize);
        self.file.rewind().and_then(|()| self.file.read_to_end(&mut bytes)).map_err(bug)?;
        Ok(bytes)
    }
}
