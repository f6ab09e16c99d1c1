//! CSV files that are safe to open in a spreadsheet.

/// The rows, which must be equally long, as a CSV file.
pub fn csv(rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("the rows are equally long");
    }
    let bytes = writer.into_inner().expect("writing to memory succeeds");
    String::from_utf8(bytes).expect("the cells are text")
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
pub fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
