//! Where a sheet's header is, and what its columns mean.

use super::{
    grid::{Grid, HEAD_ROWS, Row},
    sources::{self, COLUMNS, Field, Source},
};
use crate::{
    cards::rules::fold::reduced,
    collection::rules::import::{ROWS_MAX, SPREADSHEET},
    entries::{
        files::{clean, parse_quantity, whole_number},
        rules::{FileError, Finish, Shop},
    },
};

pub struct Layout {
    pub source: &'static Source,
    columns: Vec<(Field, usize)>,
    pub header: Option<Row>,
    /// The counts of foils come on top of the quantity, rather than being a part of it.
    pub adds_foils: bool,
}

/// How well these first rows pass for a collection's.
pub fn fitness(rows: &[Row], is_card: &impl Fn(&str) -> bool) -> usize {
    match header_among(rows) {
        Some((_, layout)) => HEAD_ROWS + layout.columns.len(),
        None => Layout::of(&[]).column_of_names(rows, is_card).map_or(0, |(_, count)| count),
    }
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

fn guess_layout(grid: &Grid, head: &[Row], is_card: &impl Fn(&str) -> bool) -> Result<Layout, FileError> {
    let (names, _) = Layout::of(&[]).column_of_names(head, is_card).ok_or(FileError::NoCardColumn)?;
    // In `Sol Ring,foil`, the second word is no header.
    let starts_with_card = head[0].cells.get(names).is_some_and(|cell| is_card(&clean(cell)));
    let mut layout =
        if starts_with_card { Layout::of(&[]) } else { Layout::of(&headers(&head[0])).unambiguous(&head[0])? };
    layout.header = (!layout.columns.is_empty()).then(|| head[0].clone());
    // They could be quantities as well as collector numbers.
    let has_numbers = |row: Row| row.cells.iter().any(|cell| parse_quantity(cell).is_some());
    if layout.header.is_none() && grid.rows().take(ROWS_MAX).last().is_some_and(has_numbers) {
        return Err(FileError::UnnamedNumbers);
    }
    layout.columns.push((Field::Name, names));
    Ok(layout)
}

impl Layout {
    /// `is_card` finds the names in a sheet whose header does not tell.
    pub fn find(grid: &Grid, is_card: &impl Fn(&str) -> bool) -> Result<Self, FileError> {
        let head: Vec<Row> = grid.rows().take(2 * HEAD_ROWS).collect();
        let layout = match header_among(&head) {
            Some((place, layout)) => {
                let layout = layout.unambiguous(&head[place])?.with_names(&head[place + 1..], is_card);
                Self { header: Some(head[place].clone()), ..layout }
            }
            None if head.is_empty() => Self::of(&[]),
            None => guess_layout(grid, &head, is_card)?,
        };
        Ok(if layout.source.name == SPREADSHEET { layout.with_foil_counts(grid) } else { layout })
    }

    /// The rows under the header, without its repeats.
    pub fn data<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = Row> + 'a {
        let is_data =
            |row: &Row| self.header.as_ref().is_none_or(|header| row.line > header.line && row.cells != header.cells);
        grid.rows().filter(is_data)
    }

    pub fn header_of(&self, field: Field) -> Option<String> {
        self.cells(self.header.as_ref()?, field).next().map(clean)
    }

    pub fn reads(&self, column: usize) -> bool {
        self.columns.iter().any(|&(field, read)| read == column && field != Field::TokenHint)
    }

    /// A column named "Foil" may hold answers or counts, and a count of foils may be a part of the quantity or not. The
    /// headers and the figures tell.
    fn with_foil_counts(mut self, grid: &Grid) -> Self {
        const FOILS: Field = Field::CountOf(Finish::Foil);
        let quantity_header = reduced(&self.header_of(Field::Quantity).unwrap_or_default());
        let has_count_header = self.has(|field| matches!(field, Field::CountOf(_)));
        let field = if has_count_header { FOILS } else { Field::Finish };
        if !has_count_header && !self.has(|field| *field == Field::Finish) {
            return self;
        }
        let mut has_numbers = false;
        let mut has_several = false;
        let mut exceeds_quantity = false;
        for row in self.data(grid).take(ROWS_MAX).filter(|row| !self.is_sum(row)) {
            let [quantity, foils] = [Field::Quantity, field].map(|field| whole_number(self.cell(&row, field)));
            has_numbers |= foils.is_some();
            has_several |= foils > Some(1);
            exceeds_quantity |= quantity.is_some() && foils > quantity;
        }
        let counts_plain = sources::counts_plain_copies(&quantity_header);
        let holds_counts = !has_count_header && (has_several || exceeds_quantity || has_numbers && counts_plain);
        if holds_counts {
            self.columns.iter_mut().filter(|(own, _)| *own == field).for_each(|(own, _)| *own = FOILS);
        }
        let is_total = quantity_header.contains("total");
        self.adds_foils = if has_count_header {
            counts_plain || exceeds_quantity || quantity_header.is_empty()
        } else {
            holds_counts && (exceeds_quantity || !is_total)
        };
        self
    }

    fn of(headers: &[String]) -> Self {
        let source = sources::recognise(headers);
        let column = |&(field, names): &(Field, &str)| {
            Some((field, names.split(' ').find_map(|name| headers.iter().position(|header| header == name))?))
        };
        let quantities = sources::quantity_columns(headers).into_iter().map(|column| (Field::Quantity, column));
        Self {
            source,
            columns: source.columns.iter().chain(&COLUMNS).filter_map(column).chain(quantities).collect(),
            header: None,
            adds_foils: false,
        }
    }

    pub fn has(&self, is_wanted: fn(&Field) -> bool) -> bool {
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
            .filter(|&column| !self.reads(column))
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
    pub fn is_sum(&self, row: &Row) -> bool {
        let name = self.cells(row, Field::Name).find(|name| !name.is_empty());
        let label = name.or_else(|| row.cells.iter().find(|cell| !cell.trim().is_empty())).unwrap_or_default();
        ["total", "totals", "grandtotal", "totaux", "sum", "somme"].contains(&reduced(label).as_str())
    }

    pub fn cells<'a>(&self, row: &'a Row, wanted: Field) -> impl Iterator<Item = &'a str> {
        self.columns
            .iter()
            .filter(move |(field, _)| *field == wanted)
            .map(|&(_, column)| row.cells.get(column).unwrap_or_default().trim())
    }

    /// Empty if the sheet has no such column.
    pub fn cell<'a>(&self, row: &'a Row, field: Field) -> &'a str {
        self.cells(row, field).next().unwrap_or_default()
    }

    pub fn shop_id(&self, row: &Row) -> Option<(Shop, u32)> {
        self.columns.iter().find_map(|&(field, _)| match field {
            Field::ShopId(shop) => Some((shop, whole_number(self.cell(row, field)).filter(|&id| id > 0)?)),
            _ => None,
        })
    }
}
