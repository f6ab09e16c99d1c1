//! Tables, aligned for a terminal or written for a spreadsheet.

use indexmap::IndexSet;
use unicode_width::UnicodeWidthStr;

use super::percent::is_percentage;
use super::{TABLE, members};
use crate::language::Language;
use crate::progress::ProgressCallback;
use crate::spreadsheet;
use crate::text::{escape_controls, printable};
use crate::vm::prelude::*;
use crate::vm::value::{Differences, Object};
use crate::vm::view::{Report, View};

const GAP: &str = "  ";

/// What a cell counts as besides its text, which is the same on every platform.
const CELL_BYTES: usize = 32;

#[derive(PartialEq)]
pub struct Table {
    /// The header comes first, and all are equally long.
    rows: Vec<Vec<Cell>>,
    /// Of each column on a terminal.
    widths: Vec<usize>,
}

#[derive(Clone, Default, PartialEq)]
struct Cell {
    text: String,
    is_number: bool,
}

impl Cell {
    fn new(value: &Value, language: Language) -> Result<Cell> {
        let kind = value.type_of();
        let text = if kind == Type::Empty { String::new() } else { value.printed(language)? };
        Ok(Cell { is_number: kind == Type::Int || is_percentage(&text), text })
    }

    /// The text on one line, with nothing that commands a terminal.
    fn shown(&self) -> String {
        printable(&escape_controls(&self.text))
    }
}

impl Table {
    pub fn new(rows: &Value, language: Language) -> Result<Table> {
        let Some(rows) = rows.items() else {
            let help = message!(table_help);
            return Err(rows.is_not(message!(a_list_of_rows)).help(help));
        };
        // Rows can be one list many times over, so a table may be far larger than its value.
        let mut bytes = 0;
        let mut cell = |value: &Value| {
            let cell = Cell::new(value, language)?;
            bytes += CELL_BYTES + cell.text.len();
            check_bytes(bytes as u128).map(|()| cell)
        };
        let rows = match rows.first() {
            Some(first) if first.items().is_some() => from_lists(&rows, &mut cell)?,
            _ => from_named(&rows, language, &mut cell)?,
        };
        let width = |column: usize| rows.iter().map(|row| row[column].shown().width()).max();
        let widths: Vec<usize> = (0..rows[0].len()).filter_map(width).collect();
        // One wide cell widens its whole column.
        check_bytes(rows.len() as u128 * widths.iter().sum::<usize>() as u128)?;
        Ok(Table { rows, widths })
    }

    /// Whether a column has numbers below its header, and nothing else.
    fn is_numeric(&self, column: usize) -> bool {
        let cells = self.rows[1..].iter().map(|row| &row[column]);
        let mut filled = cells.filter(|cell| !cell.text.is_empty()).peekable();
        filled.peek().is_some() && filled.all(|cell| cell.is_number)
    }

    /// A table of no records has no header either.
    fn lines(&self) -> impl Iterator<Item = &Vec<Cell>> {
        self.rows.iter().filter(|row| !row.is_empty())
    }
}

fn check_bytes(bytes: u128) -> Result<()> {
    limits::check_size(Bounded::Table, bytes)
}

fn from_lists(
    rows: &[Value],
    mut cell: impl FnMut(&Value) -> Result<Cell>,
) -> Result<Vec<Vec<Cell>>> {
    let columns = rows[0].length().unwrap_or(0) as usize;
    let read = |(index, row): (usize, &Value)| {
        let values = row.items().ok_or_else(|| wrong_row(index, row))?;
        limits::use_fuel(values.len() + 1)?;
        if values.len() != columns {
            return Err(Fault::new(TABLE, message!(rows_differ))
                .label(message!(table_row_length, index, cells = values.len(), columns))
                .help(message!(table_row_length.help)));
        }
        values.iter().map(&mut cell).collect()
    };
    rows.iter().enumerate().map(read).collect()
}

/// Each name is a column, in the order in which they first appear.
fn from_named(
    rows: &[Value],
    language: Language,
    mut cell: impl FnMut(&Value) -> Result<Cell>,
) -> Result<Vec<Vec<Cell>>> {
    let (mut names, mut body) = (IndexSet::new(), Vec::new());
    for (index, row) in rows.iter().enumerate() {
        if !matches!(row.type_of(), Type::Record | Type::Map) {
            return Err(wrong_row(index, row));
        }
        let mut cells = Vec::new();
        for (name, value) in members(row, |name| name.printed(language))? {
            let (column, _) = names.insert_full(name);
            cells.resize(names.len(), Cell::default());
            cells[column] = cell(value)?;
        }
        check_bytes(rows.len() as u128 * (names.len() * CELL_BYTES) as u128)?;
        limits::use_fuel(names.len() + 1)?;
        body.push(cells);
    }
    body.iter_mut().for_each(|cells| cells.resize(names.len(), Cell::default()));
    let header = names.into_iter().map(|text| Cell { text, is_number: false }).collect();
    Ok(std::iter::once(header).chain(body).collect())
}

fn wrong_row(index: usize, row: &Value) -> Fault {
    Fault::new(TABLE, message!(table_row_kind, index, kind = row.kind()))
        .label(message!(row_is, y = index, value = row.brief()))
        .help(message!(table_row_kind.help))
}

impl Report for Table {
    fn text(&self, _language: Language) -> String {
        let numeric: Vec<bool> = (0..self.widths.len()).map(|it| self.is_numeric(it)).collect();
        let aligned = |(column, cell): (usize, &Cell)| {
            let text = cell.shown();
            let padding = " ".repeat(self.widths[column] - text.width());
            if cell.is_number || numeric[column] { padding + &text } else { text + &padding }
        };
        let line = |row: &Vec<Cell>| {
            let cells: Vec<String> = row.iter().enumerate().map(aligned).collect();
            cells.join(GAP).trim_end().to_owned() + "\n"
        };
        self.lines().map(line).collect()
    }

    fn ending(&self) -> &'static str {
        "csv"
    }

    fn file(&self, _title: Option<&str>, _: Language, _: ProgressCallback) -> Result<String> {
        let field = |Cell { text, is_number }: &Cell| match is_number {
            true => text.clone(),
            false => spreadsheet::as_text(text.clone()),
        };
        Ok(spreadsheet::csv(self.lines().map(|row| row.iter().map(field))))
    }
}

impl Object for Table {
    const NAME: &str = "table";
    const NOUN: Key = key!(a_table);

    /// Scripts print this in English whatever their language, and people's golden files hold it.
    fn display(&self, _language: Language) -> String {
        let (rows, columns) = (self.rows.len() - 1, self.widths.len());
        message!(table_printed, rows, columns).in_english()
    }

    fn equals(&self, other: &Table) -> bool {
        self == other
    }

    fn view(&self) -> View<'_> {
        View::Report(self)
    }

    fn differences(&self, expected: &Table, report: &mut Differences) {
        for (row, (ours, theirs)) in self.rows.iter().zip(&expected.rows).enumerate() {
            for (column, (ours, theirs)) in ours.iter().zip(theirs).enumerate() {
                report.compare(
                    || message!(differing.row_and_column, row, column),
                    &*ours.text,
                    &*theirs.text,
                );
            }
        }
    }
}
