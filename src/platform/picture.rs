//! A picture of the owner's, held in memory.

use anyhow::{Context, ensure};
use axum::{
    body::Bytes,
    response::{IntoResponse, Response},
};
use http::header;
use roxmltree::{Document, ParsingOptions};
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

    /// Decodes all of it, as a file that was cut short begins like a whole one.
    pub fn can_be_shown(&self) -> bool {
        if !self.is_vector() {
            return image::load_from_memory(&self.bytes).is_ok();
        }
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        Document::parse_with_options(&String::from_utf8_lossy(&self.bytes), options)
            .is_ok_and(|drawing| drawing.root_element().has_tag_name(("http://www.w3.org/2000/svg", "svg")))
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

#[cfg(test)]
mod tests {
    use super::*;
    use image::{ImageFormat, RgbImage};

    fn can_be_shown(bytes: &[u8]) -> bool {
        Picture::of(bytes.to_vec().into()).unwrap().can_be_shown()
    }

    #[test]
    fn a_picture_that_was_cut_short_cannot_be_shown() {
        for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif] {
            let mut file = std::io::Cursor::new(Vec::new());
            RgbImage::from_fn(16, 16, |x, y| [x as u8 * 16, y as u8 * 16, 0].into())
                .write_to(&mut file, format)
                .unwrap();
            let bytes = file.into_inner();
            assert_eq!([&bytes[..], &bytes[..bytes.len() / 2]].map(can_be_shown), [true, false], "{format:?}");
        }
    }

    #[test]
    fn a_drawing_is_read_as_a_browser_reads_it() {
        for (drawing, is_shown) in [
            (&b"\xef\xbb\xbf<svg xmlns='http://www.w3.org/2000/svg'/>"[..], true),
            (b"<!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'>]><svg xmlns='&ns;'/>", true),
            (b"<?xml version='1.0' encoding='iso-8859-1'?><svg xmlns='http://www.w3.org/2000/svg' id='d\xe9'/>", true),
            (b"<svg xmlns='http://www.w3.org/2000/svg'><circle", false),
            (b"<svg/>", false),
            (b"<html><svg xmlns='http://www.w3.org/2000/svg'/></html>", false),
        ] {
            assert_eq!(can_be_shown(drawing), is_shown, "{}", drawing.escape_ascii());
        }
    }
}
