//! Texts, and places in them.

use std::ops::{Index, Range};
use std::path::PathBuf;

use crate::language::{Language, key};
use std::sync::{Arc, OnceLock};

/// A script or an input, with every line ending in a plain `\n`.
#[derive(Debug, PartialEq)]
pub struct Source {
    /// What diagnostics call it.
    pub name: String,
    /// Where it was read from, unless it was typed or is bundled.
    pub path: Option<PathBuf>,
    pub text: String,
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let mut text = text.into();
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Source { name: name.into(), path: None, text, line_starts: OnceLock::new() }
    }

    /// A text that a script has computed, for a diagnostic to quote.
    pub fn computed(text: &str) -> Self {
        // A source drops carriage returns, which would shift a label.
        Source::new(key!(computed_text).in_english(), text.replace("\r\n", " \n"))
    }

    /// Its name as a diagnostic shows it.
    pub fn title(&self, language: Language) -> &str {
        let computed = key!(computed_text);
        let is_computed = self.path.is_none() && self.name == computed.in_english();
        if is_computed { computed.text(language) } else { &self.name }
    }

    pub fn with_path(self, path: PathBuf) -> Self {
        Source { path: Some(path), ..self }
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let later = self.text.match_indices('\n').map(|(offset, _)| offset + 1);
            std::iter::once(0).chain(later).collect()
        })
    }

    /// The line that holds a byte, counted from 0.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start <= offset) - 1
    }

    /// The bytes of a line without its ending. Lines past the last are empty.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        let starts = self.line_starts();
        let start = starts.get(line).copied().unwrap_or(self.text.len());
        start..starts.get(line + 1).map_or(self.text.len(), |next| next - 1)
    }

    /// The line and the column of a byte as people count them: from 1, in characters.
    pub fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let line = self.line_of(offset);
        let before = &self.text[self.line_range(line).start..self.text.floor_char_boundary(offset)];
        (line + 1, before.chars().count() + 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(u32);

/// All the texts that a run has read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sources(Vec<Arc<Source>>);

impl Sources {
    pub fn add(&mut self, source: Source) -> FileId {
        self.0.push(Arc::new(source));
        FileId(self.0.len() as u32 - 1)
    }

    /// In the order in which they were read.
    pub fn files(&self) -> impl Iterator<Item = FileId> + use<> {
        (0..self.0.len() as u32).map(FileId)
    }

    pub fn text(&self, span: Span) -> &str {
        &self[span.file].text[span.range()]
    }

    /// `file:line:column`.
    pub fn locate(&self, span: Span) -> String {
        let source = &self[span.file];
        let (line, column) = source.line_and_column(span.range().start);
        format!("{}:{line}:{column}", source.name)
    }
}

impl Index<FileId> for Sources {
    type Output = Arc<Source>;

    fn index(&self, file: FileId) -> &Arc<Source> {
        &self.0[file.0 as usize]
    }
}

/// A range of one text, in bytes. The limit on a file's size keeps them within 32 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub file: FileId,
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(file: FileId, range: Range<usize>) -> Self {
        Span { file, start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn contains(self, inner: Span) -> bool {
        self.file == inner.file && self.start <= inner.start && inner.end <= self.end
    }

    /// From the start of this span to the end of a later one.
    pub fn to(self, last: Span) -> Span {
        Span { end: last.end, ..self }
    }
}

/// Where the bytes of a string literal's value stand in the source, after escapes and dropped indents.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextMap {
    /// Offsets in the value and in the source from which the two run in step.
    anchors: Vec<(usize, usize)>,
}

impl TextMap {
    pub fn anchor(&mut self, in_value: usize, in_source: usize) {
        self.anchors.push((in_value, in_source));
    }

    fn source_offset(&self, in_value: usize) -> Option<usize> {
        let after = self.anchors.partition_point(|&(value, _)| value <= in_value);
        let (value, source) = self.anchors[after.checked_sub(1)?];
        Some(source + (in_value - value))
    }
}

/// Where a value was written, precisely enough to point inside it if it is a string literal.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub span: Span,
    pub letters: Option<TextMap>,
}

impl Place {
    /// The place of some bytes of the value, or of all of it if it was computed.
    pub fn narrowed(&self, bytes: Range<usize>) -> Span {
        let within = |map: &TextMap| {
            let last = bytes.end.saturating_sub(1).max(bytes.start);
            Some(map.source_offset(bytes.start)?..map.source_offset(last)? + 1)
        };
        let range = self.letters.as_ref().and_then(within);
        range.map_or(self.span, |range| Span::new(self.span.file, range))
    }
}
