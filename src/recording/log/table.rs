//! A table of presses, as the game wrote it or as a spreadsheet saved it again.

use super::LONGEST_RUN;
use super::number::DecimalMark;
use csv::StringRecord;

pub const MOST_MIB: usize = 32;
/// Titles and export details above the header are passed over.
const MOST_LINES_ABOVE: usize = 50;
/// How workbooks begin: .xlsx, .ods and .numbers are zip files, and .xls is a compound file.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

#[derive(Debug, thiserror::Error)]
pub enum LogError {
    #[error("the file is empty; a log starts with a row that names a `time_ms` column")]
    Empty,
    #[error("a log can be at most {MOST_MIB} MiB")]
    TooLarge,
    #[error(
        "this is a spreadsheet's workbook or an archive, and a log is plain text; in the \
         spreadsheet, save or export the sheet as CSV"
    )]
    Workbook,
    #[error("there is no `{0}` column; a log is a CSV file whose first row names its columns")]
    NoColumn(&'static str),
    #[error("two columns are called `{0}`; remove or rename one")]
    TwoColumns(&'static str),
    #[error("line {line}: {problem}")]
    Row { line: usize, problem: String },
}

#[derive(Clone, Copy)]
pub(super) struct LogColumn {
    name: &'static str,
    index: usize,
}

pub(super) struct Table {
    header: Vec<String>,
    /// Each with its line in the file. None is blank.
    rows: Vec<(usize, StringRecord)>,
    separator: u8,
    decimal: Option<DecimalMark>,
}

impl Table {
    pub fn read(bytes: &[u8]) -> Result<Self, LogError> {
        if WORKBOOKS.iter().any(|start| bytes.starts_with(start)) {
            return Err(LogError::Workbook);
        }
        if bytes.len() > MOST_MIB << 20 {
            return Err(LogError::TooLarge);
        }
        // The reader counts lines by `\n` alone.
        let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        if text.trim().is_empty() {
            return Err(LogError::Empty);
        }
        let (above, separator, header) = find_header(&text).ok_or(LogError::NoColumn("time_ms"))?;
        let body = text.splitn(above + 2, '\n').nth(above + 1).unwrap_or_default();
        let mut rows = Vec::new();
        // In a single column, a comma can only be part of a number.
        for record in records(body, if header.len() == 1 { b'\t' } else { separator }) {
            let start = record.position().map_or(0, |position| position.byte() as usize);
            let blank_lines = body[start..].bytes().take_while(|&byte| byte == b'\n').count();
            let line =
                above + 1 + blank_lines + record.position().map_or(0, |at| at.line() as usize);
            let is_row = |text: &str| text.split(separator as char).count() == header.len();
            if record.iter().any(|cell| cell.lines().skip(1).any(is_row)) {
                let problem = "a quotation mark opens here and swallows the rows below".into();
                return Err(LogError::Row { line, problem });
            }
            if record.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
                let problem = "there are more cells than columns; if a number has a decimal \
                               comma, write a point, as in 152.4";
                return Err(LogError::Row { line, problem: problem.into() });
            }
            if record.iter().any(|cell| !cell.is_empty()) {
                rows.push((line, record));
            }
        }
        let times = rows.iter().flat_map(|(_, row)| {
            row.iter().zip(&header).filter(|(_, name)| name.ends_with("ms")).map(|(cell, _)| cell)
        });
        let decimal = DecimalMark::of(times.collect::<Vec<_>>().iter().copied());
        let table = Self { header, rows, separator, decimal };
        table.expect_one_run()?;
        Ok(table)
    }

    /// A report's sheet of presses holds run after run, each timed from its own beat 0.
    fn expect_one_run(&self) -> Result<(), LogError> {
        for name in ["player", "session", "date_utc", "level"] {
            let Some(column) = self.column(name)? else { continue };
            let mut named = self.rows().filter(|row| !row.text(column).is_empty());
            if let Some(first) = named.next()
                && let Some(other) = named.find(|row| row.text(column) != first.text(column))
            {
                return Err(other.bad(column, "starts another run; keep one run to a file"));
            }
        }
        Ok(())
    }

    pub fn column(&self, name: &'static str) -> Result<Option<LogColumn>, LogError> {
        let wanted = plain(name);
        let mut found = (0..self.header.len()).filter(|&index| self.header[index] == wanted);
        match (found.next(), found.next()) {
            (_, Some(_)) => Err(LogError::TwoColumns(name)),
            (index, None) => Ok(index.map(|index| LogColumn { name, index })),
        }
    }

    pub fn required(&self, name: &'static str) -> Result<LogColumn, LogError> {
        self.column(name)?.ok_or(LogError::NoColumn(name))
    }

    pub fn rows(&self) -> impl Iterator<Item = Cells<'_>> {
        self.rows.iter().map(|(line, cells)| Cells { table: self, line: *line, cells })
    }
}

pub(super) struct Cells<'a> {
    table: &'a Table,
    line: usize,
    cells: &'a StringRecord,
}

impl Cells<'_> {
    pub fn text(&self, column: LogColumn) -> &str {
        let cell = self.cells.get(column.index).unwrap_or_default();
        // The reader leaves the quotes on a cell that has a space before it.
        cell.trim_matches('"')
    }

    pub fn number(&self, column: LogColumn) -> Result<f64, LogError> {
        let cell = self.text(column);
        let (point, comma) = (DecimalMark::Point.read(cell), DecimalMark::Comma.read(cell));
        let number = match self.table.decimal {
            Some(DecimalMark::Comma) => comma,
            None if point != comma && (self.table.separator != b',' || cell.contains(',')) => {
                let cause = "could have a decimal mark or a thousands separator; save the file \
                             as comma-separated CSV with plain numbers, such as 1502.4";
                return Err(self.bad(column, cause));
            }
            _ => point,
        };
        match number {
            Some(number) if number.abs() <= LONGEST_RUN.ms() => Ok(number),
            Some(_) => Err(self.bad(column, "is too large; times are milliseconds from beat 0")),
            None if point.or(comma).is_some() => Err(self.bad(
                column,
                "mixes up decimal points and commas, as a spreadsheet in another language can; \
                 use the log as the game wrote it, or plain numbers such as 1502.4",
            )),
            None => Err(self.bad(column, "is not a number such as 1502.4 or -19.5")),
        }
    }

    pub fn bad(&self, column: LogColumn, cause: &str) -> LogError {
        let (name, cell) = (column.name, self.text(column));
        let problem = if cell.is_empty() {
            format!("`{name}` is empty; fill it in or remove the row")
        } else {
            let shown: String = cell.chars().take(40).collect();
            format!("`{name}` is `{}`, which {cause}", shown.replace(char::is_control, " "))
        };
        LogError::Row { line: self.line, problem }
    }
}

/// The number of lines above the header, its separator, and its names.
fn find_header(text: &str) -> Option<(usize, u8, Vec<String>)> {
    text.lines().take(MOST_LINES_ABOVE).enumerate().find_map(|(above, line)| {
        b",;\t".iter().find_map(|&separator| {
            let names: Vec<_> = records(line, separator).next()?.iter().map(plain).collect();
            let whole_line = names.len() == 1 && line.contains([',', ';', '\t']);
            (!whole_line && names.contains(&plain("time_ms"))).then_some((above, separator, names))
        })
    })
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    // Text in memory, with rows of any length, gives the reader nothing to fail on.
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

/// `Time (ms)` and `time_ms` are the same name.
fn plain(name: &str) -> String {
    name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}
