//! Reads a bulk file one card at a time: a JSON array, or JSON Lines.

use super::scryfall::Object;
use serde::de::{Deserializer, Error as _, SeqAccess, Visitor};
use std::{
    fmt,
    io::{self, BufRead, Read},
};

/// A card is a few kilobytes. This keeps a foreign file with no line ends out of memory.
const LINE_BYTES_MAX: u64 = 4 << 20;

/// Past this many malformed cards, and more of them than good ones, the rest of the file is not read.
const HOPELESS: usize = 1000;

#[derive(Debug, PartialEq)]
pub struct BulkError {
    /// Not known for a malformed card inside an array.
    pub line: Option<usize>,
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
        let line = line.map(|line| format!("line {line}")).unwrap_or("in the array".to_owned());
        let place = format!("{line}, card {}", cards_read + 1);
        match kind {
            BulkErrorKind::Empty => write!(f, "{line}: the file ends with no card in it"),
            BulkErrorKind::CutOff => write!(f, "{place}: the file is cut off here; download it again"),
            BulkErrorKind::NotJson => {
                write!(f, "{line}: this is not a Scryfall bulk file (JSON or JSON Lines in UTF-8, gzipped or not)")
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

pub type Sink<'a> = &'a mut dyn FnMut(Object) -> Result<(), String>;

struct Reader<'a> {
    sink: Sink<'a>,
    line: usize,
    cards_read: usize,
    skipped: Vec<BulkError>,
}

/// Hands each card to `sink`, which may refuse it with a reason. Gives the few malformed cards that were skipped; a file
/// with more is refused for the first.
pub fn read(input: &mut dyn BufRead, sink: Sink) -> Result<Vec<BulkError>, BulkError> {
    let mut reader = Reader { sink, line: 1, cards_read: 0, skipped: Vec::new() };
    let outcome = match reader.first_byte(input) {
        Ok(Some(b'[')) => reader.array(input),
        Ok(Some(b'{')) => reader.lines(input),
        Ok(Some(_)) => Err(BulkErrorKind::NotJson),
        Ok(None) => Ok(()),
        Err(error) => Err(error.into()),
    };
    let Reader { line, cards_read, mut skipped, .. } = reader;
    if skipped.len() > tolerated(cards_read) {
        return Err(skipped.swap_remove(0));
    }
    let outcome = outcome.and(if cards_read == 0 { Err(BulkErrorKind::Empty) } else { Ok(skipped) });
    outcome.map_err(|kind| BulkError { line: Some(line), cards_read, kind })
}

/// One in a hundred. A small file may have ten, if they are no more than a quarter of it.
fn tolerated(cards: usize) -> usize {
    (cards / 100).max((cards / 4).min(10))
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

    /// Gives whether to read on.
    fn take(&mut self, object: Result<Object, BulkErrorKind>, line: Option<usize>) -> bool {
        if let Err(kind) = object.and_then(|object| (self.sink)(object).map_err(BulkErrorKind::Malformed)) {
            self.skipped.push(BulkError { line, cards_read: self.cards_read, kind });
        }
        self.cards_read += 1;
        self.skipped.len() <= HOPELESS.max(self.cards_read / 2)
    }

    fn lines(&mut self, input: &mut dyn BufRead) -> Result<(), BulkErrorKind> {
        let mut line = Vec::new();
        while input.take(LINE_BYTES_MAX).read_until(b'\n', &mut line)? > 0 {
            if line.len() as u64 == LINE_BYTES_MAX {
                return Err(BulkErrorKind::NotJson);
            }
            if !line.trim_ascii().is_empty() {
                let object = match serde_json::from_slice(&line).map_err(BulkErrorKind::from) {
                    Err(BulkErrorKind::CutOff) if !line.ends_with(b"\n") => return Err(BulkErrorKind::CutOff),
                    Err(BulkErrorKind::CutOff) => {
                        Err(BulkErrorKind::Malformed("this line is not a whole Scryfall card".into()))
                    }
                    object => object,
                };
                if !self.take(object, Some(self.line)) {
                    break;
                }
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
        // Through a `Value`, as the array could not be read on after a field of the wrong type.
        while let Some(card) = cards.next_element()? {
            if !self.take(serde_json::from_value(card).map_err(Into::into), None) {
                return Err(A::Error::custom("most of its cards are malformed"));
            }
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
    fn a_few_malformed_cards_are_skipped_and_many_refuse_the_file() {
        let good = samples::lines();
        let malformed = [r#"{"object":"card","cmc":"three"}"#, r#"{"object":"card","name":"Opt","set":"x"}"#, "{}"];
        for (copies, expected) in [(1, Some(3)), (10, None)] {
            let bad = malformed.repeat(copies);
            let cards: Vec<&str> = bad.into_iter().chain(good.iter().map(String::as_str)).collect();
            for file in [cards.join("\n"), format!("[{}]", cards.join(","))] {
                let mut builder = RecordsBuilder::default();
                let skipped = read(&mut file.as_bytes(), &mut |object| builder.add(&object));
                assert_eq!(skipped.ok().map(|skipped| skipped.len()), expected);
                assert_eq!(builder.finish().printings.len(), good.len());
            }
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
            (format!("[\n{card},\n{{\"title\":1}}]"), "in the array, card 2: this is not a Scryfall card"),
            ("{\n  \"meta\": {}\n}".into(), "line 1, card 1: this line is not a whole Scryfall card"),
            (r#"{"object":"card","name":"Opt","set":"x"}"#.into(), "line 1, card 1: the card \"Opt\" has no id"),
            ("[1]".into(), "in the array, card 1: invalid type: integer `1`, expected a Scryfall card object"),
        ] {
            let error = check(&file).unwrap_err();
            assert!(error.starts_with(complaint), "{error}");
        }
    }
}
