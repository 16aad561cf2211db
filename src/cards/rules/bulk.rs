//! Reads a bulk file one card at a time: a JSON array, or JSON Lines.

use super::scryfall::Object;
use serde::de::{Deserializer, Error as _, SeqAccess, Visitor};
use std::{
    fmt,
    io::{self, BufRead, Read},
};

/// A card is a few kilobytes. This keeps a foreign file with no line ends out of memory.
const LINE_BYTES_MAX: u64 = 4 << 20;

#[derive(Debug, PartialEq)]
pub struct BulkError {
    pub line: usize,
    pub cards_read: usize,
    pub kind: BulkErrorKind,
}

#[derive(Debug, PartialEq)]
pub enum BulkErrorKind {
    Empty,
    CutOff,
    NotJson,
    Unreadable(String),
    Malformed(String),
}

impl fmt::Display for BulkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, cards_read, kind } = self;
        let place = format!("line {line}, card {}", cards_read + 1);
        match kind {
            BulkErrorKind::Empty => write!(f, "line {line}: the file ends with no card in it"),
            BulkErrorKind::CutOff => write!(f, "{place}: the file is cut off here; download it again"),
            BulkErrorKind::NotJson => {
                write!(f, "line {line}: this is not a Scryfall bulk file (JSON or JSON Lines in UTF-8, gzipped or not)")
            }
            BulkErrorKind::Unreadable(why) => write!(f, "{place}: the file cannot be read: {why}"),
            BulkErrorKind::Malformed(why) => write!(f, "{place}: {why}"),
        }
    }
}

impl std::error::Error for BulkError {}

impl From<io::Error> for BulkErrorKind {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::UnexpectedEof { Self::CutOff } else { Self::Unreadable(error.to_string()) }
    }
}

impl From<serde_json::Error> for BulkErrorKind {
    fn from(error: serde_json::Error) -> Self {
        if error.is_io() || error.is_eof() {
            return io::Error::from(error).into();
        }
        let message = error.to_string();
        Self::Malformed(message.rsplit_once(" at line ").map_or(&*message, |(why, _)| why).to_owned())
    }
}

type Sink<'a> = &'a mut dyn FnMut(Object) -> Result<(), String>;

struct Reader<'a> {
    sink: Sink<'a>,
    line: usize,
    cards_read: usize,
}

/// Hands each card to `sink`, which may refuse it with a reason.
pub fn read(input: &mut dyn BufRead, sink: Sink) -> Result<(), BulkError> {
    let mut reader = Reader { sink, line: 1, cards_read: 0 };
    let outcome = match reader.first_byte(input) {
        Ok(Some(b'[')) => reader.array(input),
        Ok(Some(b'{')) => reader.lines(input),
        Ok(Some(_)) => Err(BulkErrorKind::NotJson),
        Ok(None) => Ok(()),
        Err(error) => Err(error.into()),
    };
    let outcome = outcome.and(if reader.cards_read == 0 { Err(BulkErrorKind::Empty) } else { Ok(()) });
    outcome.map_err(|kind| BulkError { line: reader.line, cards_read: reader.cards_read, kind })
}

impl Reader<'_> {
    /// Passes over a byte order mark and blank lines.
    fn first_byte(&mut self, input: &mut dyn BufRead) -> io::Result<Option<u8>> {
        loop {
            match input.fill_buf()?.first() {
                Some(b'\n') => self.line += 1,
                Some(0xef | 0xbb | 0xbf | b' ' | b'\t' | b'\r') => {}
                other => return Ok(other.copied()),
            }
            input.consume(1);
        }
    }

    fn take(&mut self, object: Object) -> Result<(), String> {
        (self.sink)(object)?;
        self.cards_read += 1;
        Ok(())
    }

    fn lines(&mut self, input: &mut dyn BufRead) -> Result<(), BulkErrorKind> {
        let mut line = Vec::new();
        while input.take(LINE_BYTES_MAX).read_until(b'\n', &mut line)? > 0 {
            if line.len() as u64 == LINE_BYTES_MAX {
                return Err(BulkErrorKind::NotJson);
            }
            if !line.trim_ascii().is_empty() {
                let object = serde_json::from_slice(&line).map_err(|error| match BulkErrorKind::from(error) {
                    BulkErrorKind::CutOff if line.ends_with(b"\n") => {
                        BulkErrorKind::Malformed("this line is not a whole Scryfall card".into())
                    }
                    kind => kind,
                })?;
                self.take(object).map_err(BulkErrorKind::Malformed)?;
            }
            self.line += 1;
            line.clear();
        }
        Ok(())
    }

    fn array(&mut self, input: &mut dyn BufRead) -> Result<(), BulkErrorKind> {
        // serde_json reads byte by byte, which is only quick on a concrete `BufReader`.
        let mut json = serde_json::Deserializer::from_reader(io::BufReader::new(input));
        (&mut json).deserialize_seq(&mut *self).and_then(|()| json.end()).map_err(|error| {
            self.line += error.line().saturating_sub(1);
            error.into()
        })
    }
}

impl<'de> Visitor<'de> for &mut Reader<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array of cards")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut cards: A) -> Result<(), A::Error> {
        while let Some(object) = cards.next_element()? {
            self.take(object).map_err(A::Error::custom)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::rules::{samples, scryfall::RecordsBuilder};

    fn check(file: &str) -> Result<usize, String> {
        let mut builder = RecordsBuilder::default();
        read(&mut file.as_bytes(), &mut |object| builder.add(&object)).map_err(|error| error.to_string())?;
        Ok(builder.finish().printings.len())
    }

    #[test]
    fn every_shape_of_file_gives_the_same_cards() {
        let cards = samples::lines();
        for file in [
            cards.join("\n"),
            format!("\u{feff}\r\n{}\r\n\r\n", cards.join("\r\n")),
            format!("[\n{}\n]\n", cards.join(",\n")),
            format!("\u{feff}[{}]", cards.join(",")),
            format!("{0}\n{0}", cards.join("\n")),
        ] {
            assert_eq!(check(&file), Ok(cards.len()));
        }
    }

    #[test]
    fn a_bad_file_is_refused_with_the_place() {
        let card = &samples::lines()[0];
        for (file, complaint) in [
            (String::new(), "line 1: the file ends with no card"),
            ("[]".into(), "line 1: the file ends with no card"),
            ("\nName,Count\nForest,4".into(), "line 2: this is not a Scryfall bulk file"),
            (format!("{card}\n{}", &card[..40]), "line 2, card 2: the file is cut off"),
            (format!("[\n{card},\n{card}"), "line 3, card 3: the file is cut off"),
            (format!("{card}\n{{\"object\":\"ruling\"}}"), "line 2, card 2: this is a Scryfall \"ruling\" object"),
            (format!("[\n{card},\n{{\"title\":1}}]"), "line 3, card 2: this is not a Scryfall card"),
            ("{\n  \"meta\": {}\n}".into(), "line 1, card 1: this line is not a whole Scryfall card"),
            (r#"{"object":"card","name":"Opt","set":"x"}"#.into(), "line 1, card 1: the card \"Opt\" has no id"),
            ("[1]".into(), "line 1, card 1: invalid type: integer `1`, expected a Scryfall card object"),
        ] {
            let error = check(&file).unwrap_err();
            assert!(error.starts_with(complaint), "{error}");
        }
    }
}
