//! The few lines of a source that a diagnostic shows, made safe for miette and for a terminal.
//!
//! miette prints the whole of a long line, panics far along one, passes control characters on, counts
//! columns in bytes and loses a label at the end of a file. So it never sees the source itself.

use std::ops::Range;

use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::{Label, Source, Sources};
use crate::language::Language;
use crate::text::{printable, printable_char, shortened};

/// How many characters of a line are shown before a label, and from its start on.
const LEAD: usize = 70;
const REACH: usize = 90;
/// Labels this many lines apart, or fewer, are shown with the lines between them.
const NEAR: usize = 3;

/// A window on one line of a source.
struct Row {
    name: String,
    line: usize,
    first_column: usize,
    bytes: Range<usize>,
}

#[derive(Default)]
pub struct Excerpt {
    text: String,
    rows: Vec<Row>,
    language: Language,
    pub labels: Vec<LabeledSpan>,
}

impl Excerpt {
    /// Cuts the labelled lines out of their sources, as one excerpt for each group of near labels.
    pub fn around(labels: &[Label], sources: &Sources, language: Language) -> Vec<Excerpt> {
        let mut sorted: Vec<(bool, &Label)> =
            labels.iter().enumerate().map(|(index, label)| (index == 0, label)).collect();
        sorted.sort_by_key(|(_, label)| label.span);
        let near = |(_, upper): &(bool, &Label), (_, lower): &(bool, &Label)| {
            let source = &sources[upper.span.file];
            let (from, to) = (upper.span.range().start, lower.span.range().start);
            upper.span.file == lower.span.file
                && match source.line_of(to) - source.line_of(from) {
                    0 => to - from < LEAD,
                    lines => lines <= NEAR,
                }
        };
        let mut groups: Vec<_> = sorted.chunk_by(near).collect();
        groups.sort_by_key(|group| !group.iter().any(|&(primary, _)| primary));
        groups
            .into_iter()
            .map(|group| Excerpt::of(group, &sources[group[0].1.span.file], language))
            .collect()
    }

    fn of(group: &[(bool, &Label)], source: &Source, language: Language) -> Excerpt {
        let line_of = |label: &Label| source.line_of(label.span.range().start);
        let mut excerpt = Excerpt { language, ..Excerpt::default() };
        for line in line_of(group[0].1)..=line_of(group[group.len() - 1].1) {
            let here: Vec<_> = group.iter().filter(|(_, label)| line_of(label) == line).collect();
            excerpt.add_row(source, line, &here);
        }
        excerpt
    }

    fn add_row(&mut self, source: &Source, line: usize, labels: &[&(bool, &Label)]) {
        let whole = source.line_range(line);
        let start_of = |label: &&(bool, &Label)| {
            source.text.floor_char_boundary(label.1.span.range().start).min(whole.end)
        };
        let first = labels.first().map_or(whole.start, start_of);
        let last = labels.last().map_or(whole.start, start_of);
        let lead = source.text[whole.start..first].char_indices().nth_back(LEAD);
        let reach = source.text[last..whole.end].char_indices().nth(REACH);
        let from = lead.map_or(whole.start, |(offset, _)| whole.start + offset);
        let to = reach.map_or(whole.end, |(offset, _)| last + offset);

        let row_start = self.text.len();
        let mut offsets = Vec::new();
        for (offset, letter) in source.text[from..to].char_indices() {
            offsets.push((from + offset, self.text.len()));
            let cut_here = offset == 0 && from > whole.start;
            self.text.push(if cut_here { '…' } else { printable_char(letter) });
        }
        let row_end = self.text.len();
        let shown = |offset: usize| {
            let at = offsets.iter().find(|&&(in_source, _)| in_source >= offset);
            at.map_or(row_end, |&(_, in_excerpt)| in_excerpt)
        };
        if to < whole.end {
            self.text.push('…');
        }
        for &&(primary, label) in labels {
            let start = shown(label.span.range().start);
            let mut end = shown(label.span.range().end.max(label.span.range().start + 1));
            if start == end {
                // The label is past the line's last character, so it needs one to stand under.
                self.text.push(' ');
                end += self.text[end..].chars().next().map_or(1, char::len_utf8);
            }
            let text = (!label.text.is_empty())
                .then(|| printable(&shortened(&label.text.text(self.language), 200)));
            self.labels.push(match primary {
                true => LabeledSpan::new_primary_with_span(text, start..end),
                false => LabeledSpan::new_with_span(text, start..end),
            });
        }
        self.rows.push(Row {
            name: printable(source.title(self.language)),
            line,
            first_column: source.line_and_column(from).1 - 1,
            bytes: row_start..self.text.len(),
        });
        self.text.push('\n');
    }
}

impl SourceCode for Excerpt {
    /// Gives all of the excerpt for a snippet, and the true line and column for a snippet's header,
    /// which is what miette asks for without context.
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        lines_before: usize,
        _lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let offset = if lines_before == 0 { span.offset() } else { 0 };
        let row = self.rows.iter().rfind(|row| row.bytes.start <= offset);
        let row = row.ok_or(MietteError::OutOfBounds)?;
        let column = row.first_column + self.text[row.bytes.start..offset].chars().count();
        Ok(Box::new(MietteSpanContents::new_named(
            row.name.clone(),
            self.text.as_bytes(),
            (0..self.text.len()).into(),
            row.line,
            column,
            self.rows.len(),
        )))
    }
}
