//! The one reader of collections: it reads each row by its columns' meanings.

use super::{
    grid::{Grid, Row},
    layout::{self, Layout},
    sources::Field,
    words,
};
use crate::platform::spreadsheet::unescape;
use crate::{
    collection::rules::{NOTE_MAX, import::ROWS_MAX, price},
    entries::{
        files::{as_token, clean, clean_up_to, parse_quantity, split_finish, whole_number},
        rules::{Annotations, FileError, Finish, Kind, Line},
    },
};
use std::collections::{BTreeSet, HashMap};

const PLAYSET: u32 = 4;
/// Past this many, more would tell the member nothing new.
const UNKNOWN_WORDS_MAX: usize = 1000;

#[derive(Debug, Default)]
pub struct Sheet {
    pub source: &'static str,
    pub rows: usize,
    /// Its header. With none, a row is one copy.
    pub quantity_column: Option<String>,
    pub added_foil_column: Option<String>,
    pub ignored_columns: Vec<String>,
    pub lines: Vec<Line>,
    /// The grades, languages, finishes, kinds and prices that nobody knows, each with the first line that has it.
    pub unknown_words: HashMap<String, Line>,
}

/// `is_card` finds the names in a sheet whose header does not tell.
pub fn read(bytes: &[u8], is_card: impl Fn(&str) -> bool) -> Result<Sheet, FileError> {
    let grid = Grid::read(bytes, |rows| layout::fitness(rows, &is_card))?;
    let layout = Layout::find(&grid, &is_card)?;
    let mut sheet = Sheet {
        source: layout.source.name,
        quantity_column: layout.header_of(Field::Quantity),
        added_foil_column: layout.header_of(Field::CountOf(Finish::Foil)).filter(|_| layout.adds_foils),
        ..Sheet::default()
    };
    let mut filled_columns = BTreeSet::new();
    let mut faces = HashMap::new();
    let mut data = layout.data(&grid).peekable();
    while let Some(row) = data.next() {
        if data.peek().is_none() && layout.is_sum(&row) {
            break;
        }
        if has_swallowed_rows(&row, layout.cell(&row, Field::Name), &is_card) {
            return Err(FileError::OpenQuote { line: row.line });
        }
        sheet.rows += 1;
        filled_columns
            .extend(row.cells.iter().enumerate().filter(|(_, cell)| !cell.trim().is_empty()).map(|(at, _)| at));
        let line = line_of(&layout, &row);
        let first_face = line
            .id
            .filter(|_| layout.source.repeats_faces)
            .map(|id| faces.entry(id).or_insert_with(|| line.name.clone()));
        if first_face.is_none_or(|first| *first == line.name) {
            sheet.add_lines(&layout, &row, line);
        }
        // One row may give several lines, or none.
        if sheet.rows.max(sheet.lines.len()) > ROWS_MAX {
            return Err(FileError::TooManyRows { most: ROWS_MAX });
        }
    }
    let name = |column: usize| {
        let header = layout.header.as_ref().and_then(|header| header.cells.get(column)).map(clean);
        header.filter(|header| !header.is_empty()).unwrap_or_else(|| format!("#{}", column + 1))
    };
    sheet.ignored_columns = filled_columns.into_iter().filter(|&column| !layout.reads(column)).map(name).collect();
    Ok(sheet)
}

/// Two stray quotes make one cell of all the rows between them. A name that was only wrapped holds no other cell or card.
fn has_swallowed_rows(row: &Row, name: &str, is_card: &impl Fn(&str) -> bool) -> bool {
    name.contains('\n')
        && !is_card(&clean(name))
        && (name.contains([',', ';', '\t', '|']) || row.cells.len() == 1 && name.lines().any(is_card))
}

fn line_of(layout: &Layout, row: &Row) -> Line {
    let cell = |field| layout.cell(row, field);
    let text = |field| clean(unescape(cell(field)));
    let quantity = match cell(Field::Quantity) {
        written if layout.adds_foils && (written.is_empty() || whole_number(written) == Some(0)) => Some(0),
        "" => Some(1),
        written => parse_quantity(written),
    };
    let each = if words::answer(cell(Field::Playset)) == Some(true) { PLAYSET } else { 1 };
    let annotations = Annotations {
        binder: text(Field::Binder),
        note: clean_up_to(unescape(cell(Field::Note)), NOTE_MAX),
        ..Annotations::default()
    };
    let name = text(Field::Name);
    let is_token = layout
        .cells(row, Field::TokenHint)
        .any(|hint| ["token", "jeton"].iter().any(|word| hint.to_lowercase().starts_with(word)));
    Line {
        line: row.line,
        finish: split_finish(&name).1,
        quantity: quantity.unwrap_or(0) * each,
        bad_quantity: quantity.is_none().then(|| text(Field::Quantity)),
        name: if is_token { as_token(name) } else { name },
        set_code: text(Field::SetCode),
        set_name: text(Field::SetName),
        number: text(Field::Number),
        id: cell(Field::Id).parse().ok(),
        shop_id: layout.shop_id(row),
        kind: layout.source.kind,
        annotations,
        ..Line::default()
    }
}

/// Sets what the word says on the line. Nothing if it is not understood.
fn read_word(layout: &Layout, row: &Row, field: Field, word: &str, line: &mut Line) -> Option<()> {
    match field {
        Field::Finish => line.finish = Some(words::finish(word)?),
        Field::Extras => {
            let finish = word.split(['/', ',']).filter(|extra| extra.len() > 3).filter_map(words::finish).max();
            line.finish = finish.or(line.finish);
        }
        Field::Condition => line.condition = words::condition(word, layout.source.conditions)?,
        Field::Language => line.language = Some(words::language(word)?),
        Field::Kind => line.kind = words::kind(word)?,
        Field::Proxy if words::answer(word)? => line.kind = Kind::Proxy,
        Field::Paid => {
            let (cents, currency) = price(word)?;
            let column = clean(unescape(layout.cell(row, Field::Currency)));
            line.annotations.paid_cents = Some(cents);
            line.annotations.paid_currency = if currency.is_empty() { column } else { currency };
        }
        _ => {}
    }
    Some(())
}

impl Sheet {
    /// Adds the row's copies with their details, in several lines if they differ.
    fn add_lines(&mut self, layout: &Layout, row: &Row, line: Line) {
        let mut lines = self.by_finish(layout, row, line);
        for field in
            [Field::Finish, Field::Extras, Field::Condition, Field::Language, Field::Kind, Field::Proxy, Field::Paid]
        {
            let Some(cell) = layout.cells(row, field).next() else { continue };
            lines = spread(lines, words::counted_words(cell), |line, word| {
                // A column of finishes does not overrule those that count them.
                let is_counted = field == Field::Finish && line.finish > Some(Finish::Nonfoil);
                if !is_counted && read_word(layout, row, field, word, line).is_none() {
                    self.note_unknown(word, line);
                }
            });
        }
        self.lines.extend(lines);
    }

    /// Splits the line as the columns that count foils say.
    fn by_finish(&mut self, layout: &Layout, row: &Row, mut line: Line) -> Vec<Line> {
        if !layout.has(|field| matches!(field, Field::CountOf(_))) || line.bad_quantity.is_some() {
            return vec![line];
        }
        let mut counts = Vec::new();
        for finish in [Finish::Foil, Finish::Etched] {
            for cell in layout.cells(row, Field::CountOf(finish)) {
                match whole_number(cell) {
                    Some(count) => counts.push((count, finish)),
                    None => self.note_unknown(cell, &line),
                }
            }
        }
        if layout.adds_foils {
            line.quantity = counts.iter().map(|&(count, _)| count).fold(line.quantity, u32::saturating_add);
        }
        counts.push((u32::MAX, Finish::Nonfoil));
        // A checklist also has rows for the cards of which there is no copy.
        let lines = Vec::from_iter((line.quantity > 0).then_some(line));
        spread(lines, counts, |line, finish| line.finish = Some(finish))
    }

    fn note_unknown(&mut self, word: &str, line: &Line) {
        if !word.is_empty() && self.unknown_words.len() < UNKNOWN_WORDS_MAX {
            self.unknown_words.entry(clean(word)).or_insert_with(|| line.clone());
        }
    }
}

/// Gives the first so many copies the first value, and so on. Those left over stay as they are.
fn spread<T: Copy>(lines: Vec<Line>, mut values: Vec<(u32, T)>, mut set: impl FnMut(&mut Line, T)) -> Vec<Line> {
    values.retain(|(count, _)| *count > 0);
    values.reverse();
    let mut waiting = lines;
    let mut done = Vec::new();
    waiting.reverse();
    while let Some(mut line) = waiting.pop() {
        if let Some((count, value)) = values.pop() {
            if line.quantity > count {
                waiting.push(Line { quantity: line.quantity - count, ..line.clone() });
                line.quantity = count;
            }
            values.extend((count > line.quantity).then_some((count - line.quantity, value)));
            set(&mut line, value);
        }
        done.push(line);
    }
    done
}
