//! The cells of a CSV file or of a workbook, whatever they mean.

use crate::{
    collection::rules::{NOTE_MAX, import::ROWS_MAX},
    entries::{
        files::{clean_up_to, decode, is_archive},
        rules::{BYTES_MAX, FileError},
    },
};
use calamine::{Data, Reader, Xlsx};
use csv_core::ReadFieldResult;
use std::{
    borrow::Cow,
    io::{Cursor, Read},
};

/// A header is looked for among this many rows.
pub const HEAD_ROWS: usize = 30;
const COLUMNS_MAX: usize = 200;
/// The longest cell that is kept whole, in characters: a note, and the apostrophe that may escape it.
const CELL_MAX: usize = NOTE_MAX + 1;
const CELL_BYTES_MAX: usize = 4 * CELL_MAX;
const SHEETS_MAX: usize = 20;

/// Never blank.
#[derive(Clone)]
pub struct Row {
    pub line: u32,
    pub cells: csv::StringRecord,
}

/// The rows of a CSV file are read as they are needed, as they may be many times larger than their text.
pub enum Grid<'a> {
    Csv { text: Cow<'a, str>, delimiter: u8 },
    Worksheet(Vec<Row>),
}

impl<'a> Grid<'a> {
    /// `fitness` rates each worksheet or delimiter by its first rows, and the best is taken.
    pub fn read(bytes: &'a [u8], fitness: impl Fn(&[Row]) -> usize) -> Result<Self, FileError> {
        if is_archive(bytes) {
            // The last of equals is taken, hence `rev`.
            return Ok(Self::Worksheet(
                worksheets(bytes)?.into_iter().rev().max_by_key(|rows| fitness(rows)).unwrap_or_default(),
            ));
        }
        let mut text = decode(bytes)?;
        let head = &text[..text.floor_char_boundary(100_000)];
        let first_line = head.lines().next().unwrap_or_default().trim_start_matches('"');
        let announced = first_line.strip_prefix("sep=").and_then(|rest| rest.bytes().next()).filter(u8::is_ascii);
        // Between equals the tab wins, which leaves the commas of a lone column of names alone.
        let delimiters = [b'|', b',', b';', b'\t'].into_iter().chain(announced);
        let delimiter =
            delimiters.max_by_key(|&delimiter| fitness(&records(head, delimiter).take(HEAD_ROWS).collect::<Vec<_>>()));
        let delimiter = delimiter.unwrap_or(b',');
        // After a space, a quote would be taken for part of the cell.
        let spaced = format!("{} \"", char::from(delimiter));
        let tight = format!("{}\"", char::from(delimiter));
        if text.contains(&spaced) && !text.contains(&format!("{spaced}\"")) {
            text = text.replace(&spaced, &tight).into();
        }
        if memchr::memchr_iter(b'"', text.as_bytes()).count() % 2 == 1
            && let Some(row) = records(&text, delimiter).find(|row| row.cells.as_slice().trim_end().contains('\n'))
        {
            return Err(FileError::OpenQuote { line: row.line });
        }
        Ok(Self::Csv { text, delimiter })
    }

    pub fn rows(&self) -> Box<dyn Iterator<Item = Row> + '_> {
        match self {
            Self::Csv { text, delimiter } => Box::new(records(text, *delimiter)),
            Self::Worksheet(rows) => Box::new(rows.iter().cloned()),
        }
    }
}

/// Field by field: the `csv` crate would keep every field of a row, even a row of fifty million.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
    let mut rest = text.as_bytes();
    let mut field = vec![0; CELL_BYTES_MAX];
    let mut overflow = vec![0; CELL_BYTES_MAX];
    let rows = std::iter::from_fn(move || {
        let empty_lines = rest.iter().take_while(|byte| b"\r\n".contains(byte)).filter(|&&byte| byte == b'\n').count();
        let mut row = Row { line: (reader.line() as usize + empty_lines) as u32, cells: csv::StringRecord::new() };
        let mut length = 0;
        loop {
            let output = if length < field.len() { &mut field[length..] } else { &mut overflow };
            let (outcome, read, written) = reader.read_field(rest, output);
            rest = &rest[read..];
            length = (length + written).min(field.len());
            match outcome {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::End => return None,
                ReadFieldResult::Field { record_end } => {
                    if row.cells.len() < COLUMNS_MAX {
                        row.cells.push_field(&String::from_utf8_lossy(&field[..length]));
                    }
                    if record_end {
                        return Some(row);
                    }
                    length = 0;
                }
            }
        }
    });
    rows.filter(|row| !row.cells.as_slice().trim().is_empty() && !row.cells.as_slice().starts_with("sep="))
}

fn worksheets(bytes: &[u8]) -> Result<Vec<Vec<Row>>, FileError> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| FileError::DamagedWorkbook)?;
    // Cells may share one long text, or lie far apart, so the archive's size does not bound theirs.
    let mut sheets = Vec::new();
    let mut bytes_left = 2 * BYTES_MAX;
    for name in workbook.sheet_names().into_iter().take(SHEETS_MAX) {
        // Cell by cell: a whole range would be allocated up to its farthest cell. A chart has none.
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut rows: Vec<Row> = Vec::new();
        while let Some(cell) = cells.next_cell().map_err(|_| FileError::DamagedWorkbook)? {
            let (row, column) = cell.get_position();
            let text = Data::from(cell.get_value().clone()).to_string();
            bytes_left = bytes_left.checked_sub(text.len()).ok_or(FileError::TooLarge)?;
            if text.trim().is_empty() || column as usize >= COLUMNS_MAX {
                continue;
            }
            if rows.last().is_none_or(|last| last.line != row.saturating_add(1)) {
                rows.push(Row { line: row.saturating_add(1), cells: csv::StringRecord::new() });
            }
            if rows.len() > ROWS_MAX + HEAD_ROWS {
                return Err(FileError::TooManyRows { most: ROWS_MAX });
            }
            if let Some(Row { cells, .. }) = rows.last_mut() {
                let padding = size_of::<usize>() * (column as usize + 1).saturating_sub(cells.len());
                bytes_left = bytes_left.checked_sub(padding).ok_or(FileError::TooLarge)?;
                (cells.len()..column as usize).for_each(|_| cells.push_field(""));
                cells.push_field(&clean_up_to(&text, CELL_MAX));
            }
        }
        sheets.push(rows);
    }
    Ok(sheets)
}

/// By unpacking it, since the sizes that an archive states may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), FileError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| FileError::DamagedWorkbook)?;
    let mut bytes_left = BYTES_MAX as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| FileError::DamagedWorkbook)?;
        let size = std::io::copy(&mut part.take(bytes_left + 1), &mut std::io::sink())
            .map_err(|_| FileError::DamagedWorkbook)?;
        bytes_left = bytes_left.checked_sub(size).ok_or(FileError::TooLarge)?;
    }
    Ok(())
}
