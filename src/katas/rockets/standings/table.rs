//! A tournament's table and its who-beats-whom matrix, in the terminal.

use unicode_width::UnicodeWidthStr;

use crate::engines::rockets::{Standing, Standings};
use crate::language::{Language, Message, key, message};
use crate::text::escape_controls;
use crate::text::shortened;

/// A matrix of more bots than this would not fit a terminal.
const MATRIX_BOTS: usize = 24;

/// A longer name is cut short, so that one bot cannot push the others' figures off the screen.
const WIDEST_NAME: usize = 70;

/// The table, best first, and below it the matrix.
pub fn table(standings: &Standings, rules: Message, language: Language) -> String {
    let lines = standings.table();
    let mut text = format!(
        "{}\n\n",
        message!(standings.played, rounds = standings.rounds(), rules).text(language)
    );
    text += &ranking(standings, &lines, language);
    text += "\n";
    text += &matrix(standings, &lines, language);
    text
}

/// A bot's name, short enough for a table and safe for a terminal.
pub fn table_name(name: &str) -> String {
    escape_controls(&shortened(name, WIDEST_NAME))
}

fn ranking(standings: &Standings, lines: &[Standing], language: Language) -> String {
    let duels = standings.rounds() * (lines.len() as u64 - 1);
    let any_margin = lines.iter().any(|line| line.margin > 0);
    let any_forfeit = lines.iter().any(|line| line.forfeits > 0);
    let columns = [
        key!(standings.bot),
        key!(standings.points),
        key!(standings.margin),
        key!(standings.per_duel),
        key!(standings.forfeits),
    ];
    let [bot, points, margin, each, forfeits] = columns.map(|key| key.text(language));
    let heading = ["", bot, points, margin, each, forfeits];
    let cells = |line: &Standing| {
        [
            line.rank.to_string(),
            table_name(&line.name),
            line.points.to_string(),
            format!("±{}", line.margin),
            format!("{:.2}", line.points as f64 / duels as f64),
            line.forfeits.to_string(),
        ]
    };
    let shown = [true, true, true, any_margin, true, any_forfeit];
    let rows = std::iter::once(heading.map(String::from)).chain(lines.iter().map(cells));
    let rows = rows.map(|row| row.into_iter().zip(shown).filter(|c| c.1).map(|c| c.0).collect());
    let mut text = aligned(&rows.collect::<Vec<_>>(), "  ");
    if any_margin {
        text += &format!("\n{}\n", key!(standings.luck).text(language));
    }
    text
}

fn matrix(standings: &Standings, lines: &[Standing], language: Language) -> String {
    let best = &lines[..lines.len().min(MATRIX_BOTS)];
    let numbers = (1..=best.len()).map(|number| number.to_string());
    let mut rows = vec![[String::new(), String::new()].into_iter().chain(numbers).collect()];
    for (index, line) in best.iter().enumerate() {
        let cell = |other: &Standing| match standings.points_against(line.entry, other.entry) {
            Some(points) => format!("{:.1}", points as f64 / standings.rounds() as f64),
            None => "-".to_owned(),
        };
        let label = [(index + 1).to_string(), table_name(&line.name)];
        rows.push(label.into_iter().chain(best.iter().map(cell)).collect());
    }
    let caption = key!(standings.matrix).text(language);
    let cut = match best.len() < lines.len() {
        true => format!(" ({})", message!(standings.only_best, count = MATRIX_BOTS).text(language)),
        false => String::new(),
    };
    format!("{caption}{cut}:\n\n{}", aligned(&rows, " "))
}

/// Lays out rows whose second column is a name and whose others are numbers.
fn aligned(rows: &[Vec<String>], gap: &str) -> String {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(widest).collect();
    let padded = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(widths[column] - cell.width());
        if column == 1 { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(padded).collect::<Vec<_>>().join(gap);
    rows.iter().map(|row| line(row) + "\n").collect()
}
