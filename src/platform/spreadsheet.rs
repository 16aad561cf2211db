//! CSV that a spreadsheet opens as it is, and in which a member's text stays text.

use std::io::Write;

/// A spreadsheet runs a cell that starts with one of these. The apostrophe is the escape, so it is escaped too.
const RISKY: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];

pub struct CsvWriter<W: Write>(csv::Writer<W>);

impl<W: Write> CsvWriter<W> {
    pub fn new(mut file: W, header: &[&str]) -> csv::Result<Self> {
        // Without a BOM, Excel garbles the accents.
        file.write_all("\u{feff}".as_bytes())?;
        let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(file);
        writer.write_record(header)?;
        Ok(Self(writer))
    }

    pub fn add(&mut self, cells: impl IntoIterator<Item = String>) -> csv::Result<()> {
        self.0.write_record(cells.into_iter().map(escape))
    }

    pub fn finish(self) -> std::io::Result<W> {
        self.0.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

fn escape(cell: String) -> String {
    if cell.starts_with(RISKY) { format!("'{cell}") } else { cell }
}

pub fn unescape(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(RISKY)).unwrap_or(cell)
}
