//! The one reader of collections: it finds the header, then reads each row by its columns' names.

use super::{
    grid::{self, HEAD_ROWS, Row},
    sources::{self, COLUMNS, Field, Source},
    words,
};
use crate::{
    cards::rules::fold::reduced,
    collection::rules::import::ROWS_MAX,
    entries::{
        files::{clean, parse_quantity, whole_number},
        rules::{FileError, Finish, Kind, Line},
    },
};
use std::collections::HashMap;

#[derive(Debug, Default)]
pub struct Sheet {
    pub source: &'static str,
    pub rows: usize,
    /// Its header. With none, a row is one copy.
    pub quantity_column: Option<String>,
    pub lines: Vec<Line>,
    /// The grades, languages and finishes that nobody knows, each with the first line that has it.
    pub unknown_words: HashMap<String, Line>,
}

struct Layout {
    source: &'static Source,
    columns: Vec<(Field, usize)>,
}

/// `is_card` finds the names in a sheet whose header does not tell.
pub fn read(bytes: &[u8], is_card: impl Fn(&str) -> bool) -> Result<Sheet, FileError> {
    let fitness = |rows: &[Row]| match header_among(rows) {
        Some((_, layout)) => HEAD_ROWS + layout.columns.len(),
        None => Layout::of(&[]).column_of_names(rows, &is_card).map_or(0, |(_, count)| count),
    };
    let rows = grid::read(bytes, fitness)?;
    let (start, layout) = match header_among(&rows) {
        Some((place, layout)) => {
            (place + 1, layout.unambiguous(&rows[place])?.with_names(&rows[place + 1..], &is_card))
        }
        None if rows.is_empty() => (0, Layout::of(&[])),
        None => guess_layout(&rows, &is_card)?,
    };
    let header = start.checked_sub(1).map(|place| &rows[place]);
    let mut data: Vec<&Row> =
        rows[start..].iter().filter(|row| header.is_none_or(|header| header.cells != row.cells)).collect();
    data.pop_if(|last| layout.is_sum(last));
    let quantity_column = header.and_then(|header| layout.cells(header, Field::Quantity).next()).map(clean);
    if data.len() > ROWS_MAX {
        return Err(FileError::TooManyRows { most: ROWS_MAX });
    }
    let mut sheet = Sheet { source: layout.source.name, rows: data.len(), quantity_column, ..Sheet::default() };
    let mut faces = HashMap::new();
    for row in data {
        // Two stray quotes make one cell of all the rows between them.
        if layout.cells(row, Field::Name).any(|name| name.contains('\n')) {
            return Err(FileError::OpenQuote { line: row.line });
        }
        let line = layout.line(row);
        let first_face = line
            .id
            .filter(|_| layout.source.repeats_faces)
            .map(|id| faces.entry(id).or_insert_with(|| line.name.clone()));
        if first_face.is_none_or(|first| *first == line.name) {
            layout.add_lines(row, line, &mut sheet);
        }
        // One row may give several lines.
        if sheet.lines.len() > ROWS_MAX {
            return Err(FileError::TooManyRows { most: ROWS_MAX });
        }
    }
    Ok(sheet)
}

fn headers(row: &Row) -> Vec<String> {
    row.cells.iter().map(|cell| reduced(&clean(cell))).collect()
}

/// The first of the rows that name the most columns, so that a title is not taken for the header.
fn header_among(rows: &[Row]) -> Option<(usize, Layout)> {
    let layouts = rows.iter().take(HEAD_ROWS).map(|row| Layout::of(&headers(row))).enumerate();
    layouts
        .filter(|(_, layout)| layout.names_cards())
        .max_by_key(|(place, layout)| (layout.columns.len(), std::cmp::Reverse(*place)))
}

fn guess_layout(rows: &[Row], is_card: &impl Fn(&str) -> bool) -> Result<(usize, Layout), FileError> {
    let (names, _) = Layout::of(&[]).column_of_names(rows, is_card).ok_or(FileError::NoCardColumn)?;
    // In `Sol Ring,foil`, the second word is no header.
    let starts_with_card = rows[0].cells.get(names).is_some_and(|cell| is_card(&clean(cell)));
    let mut layout =
        if starts_with_card { Layout::of(&[]) } else { Layout::of(&headers(&rows[0])).unambiguous(&rows[0])? };
    let start = usize::from(!layout.columns.is_empty());
    // They could be quantities as well as collector numbers.
    let has_numbers = rows.last().is_some_and(|row| row.cells.iter().any(|cell| parse_quantity(cell).is_some()));
    if start == 0 && has_numbers {
        return Err(FileError::UnnamedNumbers);
    }
    layout.columns.push((Field::Name, names));
    Ok((start, layout))
}

impl Layout {
    fn of(headers: &[String]) -> Self {
        let source = sources::recognise(headers);
        let column = |&(field, names): &(Field, &str)| {
            Some((field, names.split(' ').find_map(|name| headers.iter().position(|header| header == name))?))
        };
        let quantities = sources::quantity_columns(headers).into_iter().map(|column| (Field::Quantity, column));
        Self { source, columns: source.columns.iter().chain(&COLUMNS).filter_map(column).chain(quantities).collect() }
    }

    fn has(&self, is_wanted: fn(&Field) -> bool) -> bool {
        self.columns.iter().any(|(field, _)| is_wanted(field))
    }

    fn has_name_or_id(&self) -> bool {
        self.has(|field| matches!(field, Field::Name | Field::Id | Field::ShopId(_)))
    }

    fn names_cards(&self) -> bool {
        self.has_name_or_id()
            || self.has(|field| matches!(field, Field::SetCode | Field::SetName))
                && self.has(|field| *field == Field::Number)
    }

    /// Beside sets and numbers, names may stand under a header of the member's own.
    fn with_names(mut self, rows: &[Row], is_card: &impl Fn(&str) -> bool) -> Self {
        if !self.has_name_or_id() {
            self.columns.extend(self.column_of_names(rows, is_card).map(|(column, _)| (Field::Name, column)));
        }
        self
    }

    /// Of the columns with no known meaning, that in which a good part of the first rows are cards, and how many.
    fn column_of_names(&self, rows: &[Row], is_card: &impl Fn(&str) -> bool) -> Option<(usize, usize)> {
        let head = &rows[..rows.len().min(HEAD_ROWS)];
        let count =
            |column| head.iter().filter(|row| row.cells.get(column).is_some_and(|cell| is_card(&clean(cell)))).count();
        let columns = 0..head.iter().map(|row| row.cells.len()).max()?.min(50);
        columns
            .rev()
            .filter(|column| self.columns.iter().all(|(_, known)| known != column))
            .map(|column| (column, count(column)))
            .max_by_key(|&(_, count)| count)
            .filter(|&(_, count)| 3 * count >= head.len())
    }

    /// A wrong choice between two quantities would go unnoticed.
    fn unambiguous(self, header: &Row) -> Result<Self, FileError> {
        let quantities: Vec<&str> = self.cells(header, Field::Quantity).collect();
        match quantities[..] {
            [one, other, ..] => Err(FileError::TwoColumns(clean(one), clean(other))),
            _ => Ok(self),
        }
    }

    /// The row that adds up those above it.
    fn is_sum(&self, row: &Row) -> bool {
        let name = self.cells(row, Field::Name).find(|name| !name.is_empty());
        let label = name.or_else(|| row.cells.iter().find(|cell| !cell.trim().is_empty())).unwrap_or_default();
        ["total", "totals", "grandtotal", "totaux", "sum", "somme"].contains(&reduced(label).as_str())
    }

    fn cells<'a>(&self, row: &'a Row, wanted: Field) -> impl Iterator<Item = &'a str> {
        self.columns
            .iter()
            .filter(move |(field, _)| *field == wanted)
            .map(|&(_, column)| row.cells.get(column).unwrap_or_default().trim())
    }

    fn line(&self, row: &Row) -> Line {
        let cell = |field| self.cells(row, field).next().unwrap_or_default();
        let text = |field| clean(super::export::unescape(cell(field)));
        let quantity = Some(cell(Field::Quantity)).filter(|cell| !cell.is_empty()).map_or(Some(1), parse_quantity);
        let shop_id = self.columns.iter().find_map(|&(field, _)| match field {
            Field::ShopId(shop) => Some((shop, whole_number(cell(field)).filter(|&id| id > 0)?)),
            _ => None,
        });
        let kind = if words::is_yes(cell(Field::Proxy)) { Some(Kind::Proxy) } else { words::kind(cell(Field::Kind)) };
        Line {
            line: row.line,
            quantity: quantity.unwrap_or(0),
            bad_quantity: quantity.is_none().then(|| text(Field::Quantity)),
            name: text(Field::Name),
            set_code: text(Field::SetCode),
            set_name: text(Field::SetName),
            number: text(Field::Number),
            id: cell(Field::Id).parse().ok(),
            shop_id,
            kind: kind.unwrap_or(self.source.kind),
            ..Line::default()
        }
    }

    /// Adds the row's copies with their finish, grade and language, in several lines if they differ.
    fn add_lines(&self, row: &Row, line: Line, sheet: &mut Sheet) {
        let foils = self.cells(row, Field::FoilCount).filter_map(whole_number).reduce(u32::saturating_add);
        let mut lines = match foils {
            Some(foils) => {
                spread(vec![line], vec![(foils, Finish::Foil), (u32::MAX, Finish::Nonfoil)], |line, finish| {
                    line.finish = Some(finish)
                })
            }
            None => vec![line],
        };
        for field in [Field::Finish, Field::Condition, Field::Language] {
            let Some(cell) = self.cells(row, field).next() else { continue };
            lines = spread(lines, words::counted_words(cell), |line, word| {
                let is_known = match field {
                    Field::Finish => words::finish(word).map(|finish| line.finish = Some(finish)),
                    Field::Condition => {
                        words::condition(word, self.source.conditions).map(|condition| line.condition = condition)
                    }
                    _ => words::language(word).map(|language| line.language = Some(language)),
                };
                if is_known.is_none() && !word.is_empty() {
                    sheet.unknown_words.entry(clean(word)).or_insert_with(|| line.clone());
                }
            });
        }
        sheet.lines.extend(lines);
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
