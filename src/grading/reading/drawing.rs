//! Matrices that are drawn in symbols of the solution's own, perhaps with the ant on them.

use crate::stdlib::exam::reading::matrices::Matrix;

/// The cell that shows the ant, and so hides its colour.
pub const ANT: u8 = 2;
/// A drawing has at least this many rows and columns, which a rule or a banner has not.
const MIN_SIDE: usize = 3;

/// The colour of a cell, or [`ANT`] for a symbol that stands for none.
pub fn colour(symbol: &str) -> u8 {
    match symbol.trim() {
        "0" | "0.0" | "false" | "white" | "blanco" | "blanca" => 0,
        "1" | "1.0" | "true" | "black" | "negro" | "negra" => 1,
        "" | "." | "-" | "_" | "·" | "□" | "⬜" | "░" => 0,
        "#" | "*" | "■" | "⬛" | "█" => 1,
        _ => ANT,
    }
}

/// Whether the rows show nothing but colours, or are large enough to show one ant too.
pub fn is_matrix(rows: &Matrix) -> bool {
    let is_large = rows.len() >= MIN_SIDE && rows.iter().all(|row| row.len() >= MIN_SIDE);
    let ants = rows.iter().flatten().filter(|&&cell| cell == ANT).count();
    !rows.is_empty() && rows.iter().all(|row| !row.is_empty()) && ants <= usize::from(is_large)
}

pub fn row(line: &str) -> Vec<u8> {
    let symbols = line.chars().filter(|&c| !c.is_whitespace() && !",|[]'\"\u{fe0f}".contains(c));
    symbols.map(|symbol| colour(symbol.encode_utf8(&mut [0; 4]))).collect()
}

/// The last block of equally long lines that is a matrix.
pub fn last_in(text: &str) -> Option<Matrix> {
    let rows: Matrix = text.lines().map(row).collect();
    let is_row = |row: &[u8]| row.iter().filter(|&&cell| cell == ANT).count() <= 1;
    let blocks =
        rows.chunk_by(|upper, lower| upper.len() == lower.len() && is_row(upper) && is_row(lower));
    let mut large = blocks
        .filter(|block| block.len() >= MIN_SIDE && block[0].len() >= MIN_SIDE)
        .map(<[_]>::to_vec);
    large.rfind(is_matrix)
}

pub fn area(rows: &Matrix) -> usize {
    rows.iter().map(Vec::len).sum()
}
