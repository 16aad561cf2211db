//! A picture of the owner's, held in memory.

use anyhow::{Context, ensure};
use axum::{
    body::Bytes,
    response::{IntoResponse, Response},
};
use http::header;
use std::path::Path;

const LARGEST_BYTES: u64 = 2_000_000;
/// An SVG file may style itself, but run nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

#[derive(Clone, Debug)]
pub struct Picture {
    media_type: &'static str,
    bytes: Bytes,
}

impl Picture {
    pub const fn svg(source: &'static str) -> Self {
        Self { media_type: "image/svg+xml", bytes: Bytes::from_static(source.as_bytes()) }
    }

    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let name = path.display();
        let unreadable = || format!("cannot read the picture {name}");
        ensure!(path.metadata().with_context(unreadable)?.len() <= LARGEST_BYTES, "{name} is larger than 2 MB");
        let bytes = std::fs::read(path).with_context(unreadable)?;
        Self::of(bytes.into()).with_context(|| format!("{name} is not an SVG, PNG, JPEG, WebP or GIF picture"))
    }

    pub fn of(bytes: Bytes) -> Option<Self> {
        let media_type = match bytes[..] {
            [0x89, b'P', b'N', b'G', ..] => "image/png",
            [0xff, 0xd8, ..] => "image/jpeg",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "image/webp",
            [b'G', b'I', b'F', b'8', ..] => "image/gif",
            _ if bytes.iter().take(4).any(|&byte| byte == b'<') && memchr::memmem::find(&bytes, b"<svg").is_some() => {
                "image/svg+xml"
            }
            _ => return None,
        };
        Some(Self { media_type, bytes })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn is_vector(&self) -> bool {
        self.media_type == "image/svg+xml"
    }

    pub fn digest(&self) -> String {
        super::short_digest(&self.bytes)
    }
}

impl IntoResponse for Picture {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, self.media_type), (header::CONTENT_SECURITY_POLICY, POLICY)], self.bytes)
            .into_response()
    }
}
