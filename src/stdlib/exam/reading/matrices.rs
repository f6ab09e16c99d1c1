//! Finds matrices of white and black cells.

use std::sync::LazyLock;

use regex::{Match, Regex};

use super::Found;
use super::poses::poses;

pub type Matrix = Vec<Vec<u8>>;

/// A row of a matrix: a list, which may span lines, or a line of cells.
static ROW: LazyLock<Regex> = LazyLock::new(|| {
    let row = r"(?xim)
          [\[({] [\s'\x22]* (?: (?:[01]|true|false) [\s,'\x22]* )+ [\])}]
        | ^ [\x20\t|]* (?: (?:[01.\x23]|true|false) [\x20\t,;|]* )+ \r? $";
    Regex::new(row).expect("the pattern is valid")
});

/// The last matrix. One drawn with `.` and `#` counts only if there is no other, because banners
/// and dots of progress look the same.
pub fn last_matrix(text: &str) -> Option<Matrix> {
    let mut text = text.to_owned();
    for pose in poses(&text) {
        text.replace_range(pose.span.clone(), &"p".repeat(pose.span.len()));
    }
    let last = matrices(&text).into_iter().max_by_key(|rows| !is_drawn(&rows[0]))?;
    Some(last.iter().map(cells).collect())
}

/// The same for a text whose positions have no headings, and so look like rows of two cells.
pub fn last_matrix_among_positions(text: &str) -> Option<Found<Matrix>> {
    let mut matrices = matrices(text);
    for rows in matrices.iter_mut().filter(|rows| rows.iter().any(|row| cells(row).len() > 2)) {
        rows.retain(|row| cells(row).len() != 2);
    }
    let rows = matrices.into_iter().max_by_key(|rows| (rows.len() > 1, !is_drawn(&rows[0])))?;
    let span = rows[0].start()..rows[rows.len() - 1].end();
    Some(Found { value: rows.iter().map(cells).collect(), span })
}

fn matrices(text: &str) -> Vec<Vec<Match<'_>>> {
    let rows: Vec<_> = ROW.find_iter(text).collect();
    let matrices = rows.chunk_by(|upper, lower| {
        let gap = &text[upper.end()..lower.start()];
        is_drawn(upper) == is_drawn(lower)
            && gap.matches('\n').count() <= 1
            && gap.chars().all(|letter| letter.is_whitespace() || letter == ',')
    });
    matrices.map(<[_]>::to_vec).collect()
}

fn is_drawn(row: &Match) -> bool {
    row.as_str().contains(['.', '#'])
}

/// `true` and `false` are known by their first letters, which occur nowhere else in a row.
fn cells(row: &Match) -> Vec<u8> {
    let colour = |letter| match letter {
        '0' | '.' | 'f' | 'F' => Some(0),
        '1' | '#' | 't' | 'T' => Some(1),
        _ => None,
    };
    row.as_str().chars().filter_map(colour).collect()
}
